//! A document, and how it stands with its file.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use crate::app::document::{Document, Revision};
use crate::app::loaded::{LoadedPack, Origin};
use crate::format::{Form, Pack};
use crate::store::{self, FileRef};

/// The most words of a title that go into a suggested name.
const WORDS_IN_A_NAME: usize = 6;

pub struct Buffer {
    pub document: Document,
    /// What the top line calls it.
    pub name: String,
    /// The only file that a save replaces unasked, at the version that this buffer knows.
    pub(super) file: Option<FileRef>,
    /// Where a name for it is suggested.
    folder: PathBuf,
    /// What was last read from its file or written to it, by this buffer or another. Without a
    /// file, it is the maze that can be had again from where this one came.
    saved: Option<Pack>,
    /// Whether it differed from that at a revision. Comparing large grids takes time.
    compared: Cell<Option<(Revision, bool)>>,
    /// Whether its file was named, but has never been seen to hold anything.
    pub(super) file_is_new: bool,
    pub(super) has_written: bool,
    /// The revision at which it was just as a paste or the generator left it.
    pub(super) untouched_at: Option<Revision>,
    /// The levels that were last pasted into it.
    pub(super) pasted: Pack,
    /// The revision that the user chose to discard.
    pub(super) discarded_at: Option<Revision>,
    /// Why the last save failed, if it did.
    pub(super) failure: Option<String>,
}

impl Buffer {
    pub(super) fn new(LoadedPack { pack, index, as_read, origin, .. }: LoadedPack) -> Buffer {
        let is_kept_nowhere = matches!(origin, Origin::Generated | Origin::Pasted);
        let saved = (!is_kept_nowhere).then(|| as_read.unwrap_or_else(|| pack.clone()));
        let (path, file) = match origin {
            Origin::File(file) => (file.path.clone(), Some(file)),
            Origin::Imported(path) => (path, None),
            Origin::Blank | Origin::Generated => ("untitled".into(), None),
            Origin::Pasted => ("pasted".into(), None),
        };
        let document = Document::new(pack, index);
        let is_empty = |file: &FileRef| file.version.is_none_or(|version| version.length == 0);
        Buffer {
            file_is_new: file.as_ref().is_some_and(is_empty),
            untouched_at: is_kept_nowhere.then(|| document.revision()),
            document,
            name: store::file_name(&path),
            file,
            folder: path.parent().map(Path::to_owned).unwrap_or_default(),
            saved,
            compared: Cell::new(None),
            has_written: false,
            pasted: Pack::new(),
            discarded_at: None,
            failure: None,
        }
    }

    /// Work that a draft held, and that is in no file.
    pub(super) fn restored(pack: Pack, name: String, file: Option<FileRef>) -> Buffer {
        let origin = file.map_or(Origin::Blank, Origin::File);
        Buffer {
            name,
            saved: None,
            ..Buffer::new(LoadedPack { pack, origin, ..LoadedPack::blank() })
        }
    }

    pub fn is_modified(&self) -> bool {
        let revision = self.document.revision();
        let known = self.compared.get().filter(|&(at, _)| at == revision);
        let differs = known.map_or_else(
            || self.saved.as_ref() != Some(self.document.pack()),
            |(_, differs)| differs,
        );
        self.compared.set(Some((revision, differs)));
        differs
    }

    /// What leaving it would lose, if anything.
    pub(super) fn risk(&self) -> Option<String> {
        let name = &self.name;
        if self.is_modified() {
            Some(format!("{name} has unsaved changes. {}", self.failure.as_deref().unwrap_or("")))
        } else if self.has_written && self.file.as_ref().is_some_and(|file| !file.is_unchanged()) {
            Some(format!(
                "{name} has changed on disk since you saved it, so this maze is in no file."
            ))
        } else {
            None
        }
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.untouched_at == Some(self.document.revision())
    }

    /// Whether a paste takes the place of the level that is shown, and not of the whole buffer.
    pub(super) fn takes_pastes(&self) -> bool {
        self.file.is_some()
            || self.document.pack().len() > 1 && self.is_modified() && !self.is_untouched()
    }

    /// Whether the level that is shown is in the file, or is just as it was pasted.
    pub(super) fn is_level_expendable(&self) -> bool {
        let shown = &self.document.pack()[self.document.index()];
        let is_in_file = !self.file_is_new
            && self.file.as_ref().is_some_and(FileRef::is_unchanged)
            && self.saved.as_ref().is_some_and(|saved| saved.contains(shown));
        is_in_file || self.pasted.contains(shown) || self.is_untouched()
    }

    pub(super) fn is_discarded(&self) -> bool {
        self.discarded_at == Some(self.document.revision())
    }

    pub(super) fn is_at(&self, path: &Path) -> bool {
        self.file.as_ref().is_some_and(|file| file.is_at(path))
    }

    /// From now on it belongs to this file.
    pub(super) fn attach(&mut self, file: FileRef) {
        self.name = store::file_name(&file.path);
        self.folder = file.path.parent().map(Path::to_owned).unwrap_or_default();
        self.file = Some(file);
    }

    /// Notes what its file was last seen to hold. `None` is something other than a maze.
    pub(super) fn set_saved(&mut self, pack: Option<Pack>) {
        (self.saved, self.compared, self.file_is_new) = (pack, Cell::new(None), false);
    }

    /// A path in its own folder for a file in this form, from its file, its title or its name.
    pub(super) fn suggested_path(&self, extension: &str) -> PathBuf {
        let title = self.document.level().title.to_lowercase();
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words: Vec<&str> = words.take(WORDS_IN_A_NAME).collect();
        let stem = Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy();
        let stem = match &self.file {
            Some(file) if extension == Form::Maze.extension() => return file.path.clone(),
            Some(_) => stem.into_owned(),
            None if words.is_empty() => stem.replace(' ', "-"),
            None => words.join("-"),
        };
        self.folder.join(format!("{stem}.{extension}"))
    }
}
