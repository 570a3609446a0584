//! What a frame is drawn from.

use ratatui::layout::Size as Room;

use super::action::Action;
use super::busy::PROGRESS_PERIOD;
use super::dialog::view::DialogView;
use super::editor::Editor;
use super::keymap::{self, KeyHint, Scope};
use super::message::JobKind;
use super::modes::Active;
use super::notice::Notice;
use super::play::Play;
use super::replay::{Quiz, Race, Replay};
use super::review::ReviewMode;
use super::state::App;
use crate::layout::{Board, Panes};
use crate::maze::{Level, Pos};
use crate::scene::Scene;

pub struct AppView<'a> {
    pub screen: Room,
    pub panes: Panes,
    pub board: Board,
    pub document: DocumentView<'a>,
    pub scene: Scene<'a>,
    pub mode: ModeView<'a>,
    pub dialog: Option<DialogView<'a>>,
    pub waiting: Option<WorkView>,
    pub notice: &'a Notice,
    pub hints: Vec<KeyHint>,
}

#[derive(Clone, Copy)]
pub struct DocumentView<'a> {
    pub name: &'a str,
    pub is_modified: bool,
    pub level: &'a Level,
    pub cursor: Pos,
    /// The index of that level, and how many there are.
    pub index: usize,
    pub levels: usize,
}

#[derive(Clone, Copy)]
pub enum ModeView<'a> {
    Editor(&'a Editor),
    Replay(&'a Replay),
    Race(&'a Race),
    Quiz(&'a Quiz),
    Play(&'a Play),
    Review(&'a ReviewMode),
}

/// Work that has taken long enough to be worth a word.
#[derive(Clone, Copy)]
pub struct WorkView {
    pub kind: JobKind,
    pub done: u64,
    pub total: Option<u64>,
}

impl App {
    /// Where the maze lies on the screen, unless the screen is too small.
    pub fn board(&self) -> Option<Board> {
        let mode = self.modes.current();
        mode.viewport().board(mode.stage(&self.workspace.current().document, self.screen))
    }

    /// `None` where the screen is too small.
    pub(crate) fn view(&self) -> Option<AppView<'_>> {
        let (buffer, mode, board) = (self.workspace.current(), self.modes.current(), self.board()?);
        let (document, waiting) = (&buffer.document, self.waiting());
        Some(AppView {
            screen: self.screen,
            panes: mode.viewport().panes(mode.stage(document, self.screen))?,
            board,
            document: DocumentView {
                name: &buffer.name,
                is_modified: buffer.is_modified(),
                level: document.level(),
                cursor: document.cursor,
                index: document.index(),
                levels: document.pack().len(),
            },
            scene: mode.scene(document, board.window()),
            mode: match &self.modes.active {
                Active::Editor => ModeView::Editor(&self.modes.editor),
                Active::Replay(replay) => ModeView::Replay(replay),
                Active::Race(race) => ModeView::Race(race),
                Active::Quiz(quiz) => ModeView::Quiz(quiz),
                Active::Play(play) => ModeView::Play(play),
                Active::Review(review) => ModeView::Review(review),
            },
            dialog: self.dialogs.top().map(|dialog| dialog.view(self.screen, document)),
            waiting,
            notice: &self.notice,
            hints: self.hints(waiting),
        })
    }

    fn waiting(&self) -> Option<WorkView> {
        let busy = self.busy.as_ref().filter(|busy| self.now >= busy.since + PROGRESS_PERIOD)?;
        let (done, total) = busy.task.progress().steps();
        Some(WorkView { kind: busy.kind, done, total })
    }

    /// The keys that matter now, the weightiest first. The last is the one to keep.
    fn hints(&self, waiting: Option<WorkView>) -> Vec<KeyHint> {
        match (waiting, self.dialogs.top()) {
            (Some(waiting), _) if waiting.kind.can_be_cancelled() => {
                vec![KeyHint { keys: keymap::key_for(Action::Back).to_owned(), word: "cancel" }]
            }
            (Some(_), _) => Vec::new(),
            (None, Some(dialog)) => keymap::hints(&Vec::from_iter(
                dialog.scopes().into_iter().filter(|&scope| scope != Scope::Everywhere),
            )),
            (None, None) => {
                let innermost = self.modes.current().scopes()[0];
                [innermost, Scope::Everywhere]
                    .into_iter()
                    .flat_map(|scope| keymap::hints(&[scope]))
                    .collect()
            }
        }
    }
}
