//! The one way to say what happens next. Modes, dialogs, the workspace and finished jobs all give
//! a [`Message`], and the app delivers it.

use std::path::PathBuf;

use anyhow::Result;

use super::action::{Action, Choice, FileAction};
use super::document::Document;
use super::jobs::Weight;
use super::keymap::Scope;
use super::loaded::{LoadedPack, Unread};
use super::notice::Notice;
use super::solver_cache::AnalysisReport;
use crate::export::TraceForm;
use crate::format::Form;
use crate::maze::{Area, Grid, Level, Maze, Pos, Size};
use crate::scene::Review;
use crate::solver::{Algorithm, Progress, RecordError, Trace, Trail};
use crate::store::SaveResult;
use std::sync::Arc;

/// What a mode or a dialog makes of an action.
pub enum Outcome {
    /// It is somebody else's to handle.
    Ignored,
    Handled,
    Close,
    Send(Message),
    CloseAndSend(Message),
}

pub enum Message {
    /// As if its key had been pressed in the current mode.
    Action(Action),
    Show(Popup),
    Tell(Notice),
    Wait(Work),
    Editor(EditorMessage),
    Mode(ModeMessage),
    File(FileMessage),
    /// Another maze has taken the place of the one on the screen.
    Switched(Notice),
    /// Text for the clipboard, and what to say of it.
    Copy(String, Notice),
    Exit,
}

/// A dialog to open.
pub enum Popup {
    Help,
    Palette,
    Compare,
    Value(Field),
    NewMaze(NewMazeTarget),
    /// What to ask of walls that are added within an area.
    Finish(Area),
    /// Ways to finish the room, to choose from.
    Finished(Vec<FinishedRoom>),
    Levels,
    Open,
    Legend(Box<Unread>),
    Forms,
    TraceForms,
    /// A step of a replay that has so many.
    Step(u32),
    /// Where to write, and the path that is offered.
    Destination(Write, PathBuf),
    Question(QuestionText),
}

pub struct FinishedRoom {
    pub maze: Maze,
    pub added: Vec<Pos>,
    /// Its fewest rolls, and how many stops on that route offer a decoy.
    pub rolls: usize,
    pub choices: usize,
}

/// Where a new maze goes.
#[derive(Clone, Copy)]
pub enum NewMazeTarget {
    OwnDocument,
    InPack,
}

/// Something that is typed for the editor.
#[derive(Clone, Copy)]
pub enum Field {
    Position,
    Size,
    Title,
    Note,
}

#[derive(Debug)]
pub struct QuestionText {
    pub title: &'static str,
    pub text: String,
    /// The commands of this scope are its answers.
    pub answers: Scope,
}

pub enum EditorMessage {
    GoTo(Pos),
    Resize(Size),
    Title(String),
    Note(String),
    AddLevel(Box<Level>),
    AddWalls(Vec<Pos>),
    /// An edit is done. If it was made on another thread, this is the document that it was made in.
    Edited(EditReport, Option<Box<Document>>),
}

/// What an edit leaves besides the changed document.
#[derive(Default)]
pub struct EditReport {
    pub notice: Notice,
    pub copied: Option<Grid>,
}

pub enum ModeMessage {
    Replay,
    /// Opens the replay of an algorithm at a step.
    ReplayAt(Algorithm, u32),
    GoToStep(u32),
    ExportTrace(TraceForm),
    Predict,
    Review(Box<Review>),
    /// The search to run beside the replay's.
    Rival(Result<Arc<Trace>, RecordError>),
    Recorded(Algorithm, Result<Arc<Trace>, RecordError>),
    /// With the best route.
    Analyzed(Arc<AnalysisReport>, Arc<Trail>),
}

pub enum FileMessage {
    Action(FileAction),
    Open(PathBuf),
    Paste(String),
    /// Reads a text again, with the legend that it now has.
    Reread(Box<Unread>),
    Leave(Departure),
    /// Undo has run out in this document.
    GoBack,
    Export(Form),
    AskForPath(Write),
    WriteTo(PathBuf, Write),
    Written(Write, Result<SaveResult>),
    Answer(Choice),
}

/// A way to leave the maze that is on the screen.
#[derive(Clone)]
pub enum Departure {
    Quit,
    Open(Box<LoadedPack>),
    /// Redo has run out in this document.
    GoForward,
}

/// Why a file is written.
#[derive(Clone)]
pub enum Write {
    Save {
        then: Option<Departure>,
    },
    Export(Form),
    /// A search that is already written out.
    Trace(TraceForm, Arc<str>),
}

/// Work that the user waits for.
pub struct Work {
    pub kind: JobKind,
    pub weight: Weight,
    pub run: Box<Callback>,
}

/// Gives `None` if it was cancelled.
pub type Callback = dyn FnOnce(&Progress) -> Option<Message> + Send;

#[derive(Clone, Copy, PartialEq, strum::Display)]
pub enum JobKind {
    Editing,
    Reading,
    Saving,
    Exporting,
    #[strum(to_string = "Recording the search")]
    Recording,
    Analyzing,
    #[strum(to_string = "Searching for a puzzle")]
    Generating,
}

impl JobKind {
    /// An edit or a write that has begun is seen through.
    pub fn can_be_cancelled(self) -> bool {
        !matches!(self, JobKind::Editing | JobKind::Saving | JobKind::Exporting)
    }
}

impl Message {
    pub fn wait_for(
        kind: JobKind,
        weight: Weight,
        run: impl FnOnce(&Progress) -> Option<Message> + Send + 'static,
    ) -> Message {
        Message::Wait(Work { kind, weight, run: Box::new(run) })
    }

    pub fn open(loaded: LoadedPack) -> Message {
        Message::File(FileMessage::Leave(Departure::Open(Box::new(loaded))))
    }

    pub fn warn(text: impl ToString) -> Message {
        Message::Tell(Notice::warning(text))
    }
}

impl Write {
    /// The form of the levels, if it is levels that are written.
    pub fn form(&self) -> Option<Form> {
        match *self {
            Write::Save { .. } => Some(Form::Maze),
            Write::Export(form) => Some(form),
            Write::Trace(..) => None,
        }
    }

    pub fn extension(&self) -> &'static str {
        match *self {
            Write::Save { .. } => Form::Maze.extension(),
            Write::Export(form) => form.extension(),
            Write::Trace(form, _) => form.extension(),
        }
    }
}
