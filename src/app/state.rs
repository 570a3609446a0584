//! The app's parts, and the delivery of messages between them.

use std::time::Instant;

use ratatui::layout::Size as Room;

use super::action::Action;
use super::busy::Busy;
use super::context::Context;
use super::dialog::{self, Dialogs};
use super::event::Effect;
use super::jobs::Jobs;
use super::message::{Departure, FileMessage, Message, Outcome, Popup};
use super::modes::Modes;
use super::notice::Notice;
use super::workspace::Workspace;

pub struct App {
    pub(super) workspace: Workspace,
    pub(super) modes: Modes,
    pub(super) dialogs: Dialogs,
    pub(super) busy: Option<Busy>,
    pub(super) notice: Notice,
    pub(super) jobs: Jobs,
    pub(super) effects: Vec<Effect>,
    pub(super) screen: Room,
    pub(super) now: Instant,
    pub(super) has_quit: bool,
}

impl App {
    /// Lends the modes and the dialogs their context.
    pub(super) fn with_context<T>(
        &mut self,
        act: impl FnOnce(&mut Modes, &mut Dialogs, &mut Context) -> T,
    ) -> T {
        let App { workspace, modes, dialogs, notice, jobs, screen, now, .. } = self;
        let (document, name) = workspace.editable();
        act(
            modes,
            dialogs,
            &mut Context { document, name, jobs, notice, screen: *screen, now: *now },
        )
    }

    /// Delivers a message, and each that follows from it.
    pub(super) fn send(&mut self, message: impl Into<Option<Message>>) {
        let mut next = message.into();
        while let Some(message) = next {
            next = self.deliver(message);
        }
    }

    fn deliver(&mut self, message: Message) -> Option<Message> {
        match message {
            Message::Action(action) => return self.act(action),
            Message::File(message) => return self.workspace.handle(message),
            Message::Editor(message) => {
                return self.with_context(|modes, _, context| modes.tell_editor(message, context));
            }
            Message::Mode(message) => {
                return self.with_context(|modes, _, context| modes.receive(message, context));
            }
            Message::Wait(work) => {
                let mut busy = Busy::start(work, &mut self.jobs, self.now);
                let result = busy.task.take();
                self.busy = result.is_none().then_some(busy);
                return result;
            }
            Message::Show(popup) => {
                let document = &self.workspace.current().document;
                self.dialogs.push(dialog::open(popup, self.modes.current(), document));
            }
            Message::Switched(notice) => {
                self.dialogs.clear();
                self.with_context(|modes, _, context| modes.start_over(context));
                self.notice = notice;
            }
            Message::Copy(text, notice) => {
                // A terminal that does not know the request may print it.
                self.effects.extend([Effect::Copy(text), Effect::Repaint]);
                self.notice = notice;
            }
            Message::Tell(notice) => self.notice = notice,
            Message::Exit => self.has_quit = true,
        }
        None
    }

    /// Gives an action to the mode, and sees to those that mean the same everywhere.
    fn act(&mut self, action: Action) -> Option<Message> {
        match (self.with_context(|modes, _, context| modes.handle(action, context)), action) {
            (Outcome::Send(message) | Outcome::CloseAndSend(message), _) => Some(message),
            (Outcome::Ignored, Action::Help) => Some(Message::Show(Popup::Help)),
            (Outcome::Ignored, Action::Palette) => Some(Message::Show(Popup::Palette)),
            (Outcome::Ignored, Action::File(action)) => {
                Some(Message::File(FileMessage::Action(action)))
            }
            (Outcome::Ignored, Action::Quit) => {
                Some(Message::File(FileMessage::Leave(Departure::Quit)))
            }
            (Outcome::Ignored, Action::Suspend) => {
                self.effects.push(Effect::Suspend);
                None
            }
            (Outcome::Ignored, Action::Repaint) => {
                self.effects.push(Effect::Repaint);
                None
            }
            _ => None,
        }
    }
}
