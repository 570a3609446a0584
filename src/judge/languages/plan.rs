//! What a language says about itself.

use std::ffi::OsString;
use std::path::Path;

use crate::judge::method::{Method, pattern};

pub struct Language {
    pub name: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// A pattern for comments and literals.
    pub not_code: &'static str,
    /// A pattern for [`Method::all`].
    pub definition: &'static str,
    /// A pattern for what its tools print about the harness, which is no concern of the user's.
    pub noise: &'static str,
    /// What is typed before a package's name to install it, where a harness can miss one.
    pub installer: &'static str,
    pub plan: fn(&Input) -> Plan,
}

/// Comments and literals as C has them.
pub const C_NOT_CODE: &str = r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#;

/// A solution, as a language sees it.
pub struct Input<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// The text with blanks for its comments and literals, byte for byte.
    pub code: &'a str,
    pub method: &'a Method,
    /// Where the user keeps it, and where to put a compiled program.
    pub folder: &'a Path,
    pub binary: &'a Path,
}

/// How to turn a solution into a process that answers cases, within an empty folder.
pub struct Plan {
    /// Each with its name.
    pub files: Vec<(String, String)>,
    /// The first that builds and starts is taken.
    pub recipes: Vec<Recipe>,
}

/// Two commands, each as its words. There is no first for a language that needs no building.
pub struct Recipe {
    pub build: Vec<OsString>,
    pub run: Vec<OsString>,
}

/// A command from the words of a line, and then some arguments that may hold blanks.
pub fn words(line: &str, more: &[&dyn AsRef<std::ffi::OsStr>]) -> Vec<OsString> {
    let more = more.iter().map(|argument| argument.as_ref().to_owned());
    line.split_whitespace().map(OsString::from).chain(more).collect()
}

impl Input<'_> {
    pub fn has(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(self.code)
    }

    /// The text, with a replacement for the first group of each match of a pattern in its code.
    pub fn edited(&self, edits: &[(&str, &str)]) -> String {
        let mut places = Vec::new();
        for &(wanted, replacement) in edits {
            let wanted = pattern(wanted);
            let groups = wanted.captures_iter(self.code).filter_map(|found| found.get(1));
            places.extend(groups.map(|group| (group.range(), replacement)));
        }
        places.sort_by_key(|(range, _)| range.start);
        let mut text = self.text.to_owned();
        places.into_iter().rev().for_each(|(range, new)| text.replace_range(range, new));
        text
    }
}
