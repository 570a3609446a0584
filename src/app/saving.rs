//! Saving and exporting, and the questions that stand between unsaved work and its loss.

use std::path::{Path, PathBuf};

use super::action::FileAction;
use super::busy::JobKind;
use super::dialog::{Answer, Deed, Dialog, Field, Question};
use super::document::Origin;
use super::jobs::Weight;
use super::loaded::LoadedLevel;
use super::{App, Effect};
use crate::format::Form;
use crate::store::{self, FileRef, FileVersion, SaveResult, file_name};

/// Terminals cap what they pass to the clipboard, and few pass more than this.
const CLIPBOARD_CELLS: usize = 256 * 256;

/// What the user was about to do when the question of saving came up.
#[derive(Clone)]
pub(crate) enum Next {
    Stay,
    Quit,
    Replace(Box<LoadedLevel>),
}

/// Why a file is written.
#[derive(Clone)]
pub(crate) enum Output {
    Save(Next),
    Export(Form),
}

impl Output {
    pub fn form(&self) -> Form {
        match *self {
            Output::Save(_) => Form::Maze,
            Output::Export(form) => form,
        }
    }
}

impl App {
    pub(super) fn file(&mut self, action: FileAction) {
        match action {
            FileAction::Save => self.save(Next::Stay),
            FileAction::SaveAs => self.ask_for(Field::Destination(Output::Save(Next::Stay))),
            FileAction::Open => self.ask_for(Field::Source),
            FileAction::New => self.ask_for(Field::NewSize),
            FileAction::Export => self.choose_form(),
        }
    }

    /// Goes on to `next`, after a question if that would lose work.
    pub(super) fn guard(&mut self, next: Next) {
        if !self.document.is_modified() {
            return self.proceed(next);
        }
        // A save that failed just before must not look as if it had worked.
        let warning = self
            .notice
            .take()
            .filter(|notice| notice.is_warning)
            .map_or(String::new(), |notice| notice.text);
        let text = format!("{} has unsaved changes. {warning}", self.document.origin.name);
        let title = if matches!(next, Next::Quit) {
            "Save before quitting?"
        } else {
            "Save this maze first?"
        };
        self.ask(
            title,
            text,
            [
                Answer::new("sy", "Save", Deed::Save(next.clone())),
                Answer::new("dn", "Discard", Deed::Proceed(next)),
            ],
        );
    }

    pub(super) fn proceed(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Replace(arrival) => self.replace(*arrival),
            Next::Quit => {
                // Removing a draft cannot fail.
                let _ = self.autosave.order(None)();
                self.has_quit = true;
            }
        }
    }

    pub(super) fn save(&mut self, next: Next) {
        let output = Output::Save(next);
        match self.document.origin.home.clone() {
            None => self.ask_for(Field::Destination(output)),
            Some(home)
                if FileVersion::of(&home.path)
                    .is_some_and(|version| Some(version) != home.version) =>
            {
                let text = format!(
                    "{} has changed on disk since it was opened. Replacing it loses those changes.",
                    store::describe(&home.path)
                );
                self.ask_to_replace("Changed on disk", text, home.path, output);
            }
            Some(home) => self.write(home.path, output),
        }
    }

    /// Writes to a path that the user typed, after a question if another file is there.
    pub(super) fn write_as(&mut self, mut path: PathBuf, output: Output) {
        if path.extension().is_none() && !path.exists() {
            path.set_extension(output.form().extension());
        }
        match output {
            Output::Save(next) if self.document.origin.is_at(&path) => self.save(next),
            _ if path.exists() => self.ask_to_replace(
                "Replace the file?",
                format!("{} already exists.", store::describe(&path)),
                path,
                output,
            ),
            _ => self.write(path, output),
        }
    }

    fn ask_to_replace(&mut self, title: &'static str, text: String, path: PathBuf, output: Output) {
        let another = Deed::AskFor(Field::Destination(output.clone()));
        self.ask(
            title,
            text,
            [
                Answer::new("n", "New name", another),
                Answer::new("ry", "Replace", Deed::Write(path, output)),
            ],
        );
    }

    pub(super) fn write(&mut self, path: PathBuf, output: Output) {
        let (level, form) = (self.document.level().clone(), output.form());
        let folder = self.autosave.folder.clone();
        let kind =
            if matches!(output, Output::Save(_)) { JobKind::Saving } else { JobKind::Exporting };
        self.wait_for(
            kind,
            Weight::Heavy,
            move |_| -> anyhow::Result<FileRef> { let _claim = folder.map(|folder| store::Claim::for_saving(&folder, &path)); match store::save(&FileRef::current(&path), &form.write(&level))? {
                SaveResult::Written(file) => Ok(file),
                SaveResult::Occupied(_, contents) => anyhow::bail!("it has just come to hold {contents}"),
            }},
            move |app, saved| match (saved, output) {
                (Err(error), _) => app.warn(format!("Not saved: {error:#}. Your work is still here.")),
                (Ok(home), Output::Export(_)) => {
                    // An export over the maze's own file leaves the maze unsaved.
                    if app.document.origin.is_at(&home.path) {
                        app.document.origin.saved = None;
                    }
                    app.report_export(form, &store::describe(&home.path));
                }
                (Ok(home), Output::Save(next)) => {
                    let path = home.path.clone();
 app.say(format!("Saved {}.", store::describe(&path)));
                    app.document.origin = Origin {
                        name: file_name(&home.path),
                        home: Some(home),
                        saved: Some(app.document.revision()),
                    };
                    // A maze that was read from this file before the save is out of date.
                    let is_stale = |origin: &Origin| origin.is_at(&path);
                    if !matches!(&next, Next::Replace(arrival) if arrival.origin.as_ref().is_some_and(is_stale)) {
                        app.proceed(next);
                    }
                }
            },
        );
    }

    pub(super) fn choose_destination(&mut self, form: Form) {
        let file = Answer::new("f", "File", Deed::AskFor(Field::Destination(Output::Export(form))));
        let text = format!("Export as {}: {}.", form.name(), form.description());
        self.ask("Where to?", text, [file, Answer::new("c", "Clipboard", Deed::Copy(form))]);
    }

    pub(super) fn copy_out(&mut self, form: Form) {
        if self.document.maze().size().cells() > CLIPBOARD_CELLS {
            return self
                .warn("This maze is too large for a terminal's clipboard. Export it to a file.");
        }
        self.effects.push(Effect::Copy(form.write(self.document.level())));
        self.report_export(form, "the clipboard, if the terminal allows it");
    }

    fn report_export(&mut self, form: Form, destination: &str) {
        let loss =
            form.loss(self.document.maze()).map_or(String::new(), |loss| format!(" Note: {loss}."));
        self.say(format!("Exported to {destination}.{loss}"));
    }

    /// A name for a file in this form, from the title or else the old name.
    pub(super) fn suggested_name(&self, form: Form) -> String {
        let Origin { name, home, .. } = &self.document.origin;
        let title = self.document.level().title.to_lowercase();
        let words: Vec<&str> = title
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .take(6)
            .collect();
        let stem =
            Path::new(name).file_stem().unwrap_or_default().to_string_lossy().replace(' ', "-");
        format!(
            "{}.{}",
            if home.is_some() || words.is_empty() { stem } else { words.join("-") },
            form.extension()
        )
    }

    fn ask(&mut self, title: &'static str, text: String, answers: [Answer; 2]) {
        let answers = answers
            .into_iter()
            .chain([Answer::new("c", "Cancel", Deed::Proceed(Next::Stay))])
            .collect();
        self.dialog = Some(Dialog::Question(Question::new(title, text, answers)));
    }
}
