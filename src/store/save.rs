//! Writing files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use atomic_write_file::AtomicWriteFile;

use super::file::{FileRef, without_error_code};
use super::open::Contents;
use super::paths::{describe, follow_links};
use crate::platform;

pub enum SaveResult {
    /// The file as it now is.
    Written(FileRef),
    /// Nothing was written, because the path holds this. Saving to it replaces just this version.
    Occupied(FileRef, Contents),
}

/// Writes a file, unless that would replace something other than the version that `file` names.
pub fn save(file: &FileRef, text: &str) -> Result<SaveResult> {
    let (path, found) = (&file.path, FileRef::current(&file.path));
    let stranger = found.version.filter(|_| found.version != file.version && path.is_file());
    if let Some(version) = stranger.filter(|version| version.length > 0) {
        return Ok(SaveResult::Occupied(found, Contents::of(path, version.length)));
    }
    replace(&follow_links(path), text)
        .with_context(|| format!("cannot save {}", describe(path)))?;
    Ok(SaveResult::Written(FileRef::current(path)))
}

/// Renames a new file over the old one, which replaces it all at once or not at all. Where the
/// new file could not stand in for the old one in every way, the old one is rewritten instead.
fn replace(target: &Path, text: &str) -> Result<()> {
    let old = open_existing(target)?;
    let mut new = AtomicWriteFile::open(target).map_err(|error| match error.kind() {
        ErrorKind::NotFound => anyhow!("its folder does not exist"),
        _ => without_error_code(error),
    })?;
    let written = match old.filter(|old| !platform::can_stand_in_for(new.as_file(), old)) {
        Some(old) => new.discard().and_then(|()| rewrite(old, text.as_bytes())),
        None => new.write_all(text.as_bytes()).and_then(|()| new.commit()),
    };
    written.map_err(without_error_code)
}

/// Renaming over a file needs no leave to write it, so this asks for that first.
fn open_existing(target: &Path) -> Result<Option<File>> {
    match fs::metadata(target) {
        Ok(metadata) if !metadata.is_file() => bail!("it is not an ordinary file"),
        Ok(metadata) if metadata.permissions().readonly() => bail!("it is read-only"),
        Ok(_) => File::options().write(true).open(target).map(Some).map_err(without_error_code),
        Err(_) if target.is_symlink() => bail!("its links lead round in a circle"),
        Err(_) => Ok(None),
    }
}

/// Writes what lies past the old end first, so that a full disk leaves the old text whole.
fn rewrite(mut file: File, bytes: &[u8]) -> io::Result<()> {
    let old_length = file.seek(SeekFrom::End(0))?;
    let (head, tail) = bytes.split_at(old_length.min(bytes.len() as u64) as usize);
    if let Err(error) = file.write_all(tail).and_then(|()| file.sync_data()) {
        return file.set_len(old_length).and(Err(error));
    }
    file.rewind()?;
    file.write_all(head)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}
