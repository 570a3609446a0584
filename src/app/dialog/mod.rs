//! Whatever lies over the screen and takes the keys.

mod compare;
mod component;
mod finish;
mod forms;
mod help;
mod legend;
mod levels;
mod new_maze;
mod palette;
mod paths;
mod picker;
mod question;
mod source;
mod stack;
mod step;
mod values;
pub mod view;

use super::document::Document;
use super::message::Popup;
use super::mode::Mode;
pub use component::Dialog;
use picker::Picker;
pub use stack::Dialogs;

/// The dialog that a popup asks for, over this mode and this document.
pub fn open(popup: Popup, mode: &dyn Mode, document: &Document) -> Box<dyn Dialog> {
    match popup {
        Popup::Help => Box::new(help::Help::new(mode.all_scopes())),
        Popup::Palette => Picker::boxed(palette::Palette(mode.scopes())),
        Popup::Compare => Box::new(compare::Compare),
        Popup::Value(field) => Picker::boxed(values::Value::new(field, document)),
        Popup::NewMaze(target) => Picker::boxed(new_maze::NewMaze::new(target, document)),
        Popup::Finish(area) => {
            Picker::boxed(finish::Finish { room: document.maze().clone(), area })
        }
        Popup::Finished(ways) => Picker::boxed(finish::Finished(ways)),
        Popup::Open => Picker::boxed(paths::OpenFile),
        Popup::Legend(unread) => Box::new(legend::LegendBox::new(unread)),
        Popup::Levels => Box::new(levels::Levels::default()),
        Popup::Forms => Picker::boxed(forms::Forms),
        Popup::TraceForms => Picker::boxed(forms::TraceForms),
        Popup::Step(last) => Picker::boxed(step::StepNumber { last }),
        Popup::Destination(write, suggestion) => {
            Picker::boxed(paths::Destination { write, suggestion })
        }
        Popup::Question(text) => Box::new(question::QuestionBox::new(text)),
    }
}
