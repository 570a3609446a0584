//! The number of a step of the replay.

use super::source::{Pick, Prompt, Source, Syntax};
use crate::app::message::{Message, ModeMessage};

pub struct StepNumber {
    pub last: u32,
}

impl Source for StepNumber {
    fn title(&self) -> &'static str {
        "Go to step"
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(Prompt::new("Step", Syntax::Short, ""))
    }

    fn submit(&self, typed: &str) -> Pick {
        match typed.trim().parse() {
            Ok(step) if step <= self.last => Pick::Send(Message::Mode(ModeMessage::GoToStep(step))),
            _ => Pick::Refuse(format!("the steps go from 0 to {}", self.last)),
        }
    }
}
