//! The line under the maze that tells what just happened.

use crate::text::printable;

/// A line for the user, which stays until the next key.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Notice {
    #[default]
    None,
    News(String),
    /// News that leaves the mode's own words in sight.
    Aside(String),
    Warning(String),
}

impl Notice {
    pub fn news(text: impl ToString) -> Notice {
        let text = printable(&text.to_string());
        if text.is_empty() { Notice::None } else { Notice::News(text) }
    }

    pub fn warning(text: impl ToString) -> Notice {
        Notice::Warning(printable(&text.to_string()))
    }
}
