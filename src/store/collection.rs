//! The mazes that are built in.

use std::path::Path;

use crate::format::{self, Overrides};
use crate::maze::Level;

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../assets/mazes/", $name, ".maze")))),*]
    };
}

const FILES: [(&str, &str); 14] = embed![
    "example-1",
    "example-2",
    "rolled-over",
    "few-rolls-long-way",
    "second-thoughts",
    "twice-in-the-queue",
    "photo-finish",
    "no-way-back",
    "first-frost",
    "black-ice",
    "glacier",
    "thirty-three",
    "full-size",
    "leaning-wave",
];

/// The maze with this name, unless a file has the name too.
pub fn in_place_of(path: &Path) -> Option<(&'static str, Level)> {
    text_in_place_of(path).and_then(|(name, text)| Some((name, read(text)?)))
}

pub(super) fn text_in_place_of(path: &Path) -> Option<(&'static str, &'static str)> {
    FILES
        .into_iter()
        .find(|&(name, _)| path.as_os_str() == name && path.symlink_metadata().is_err())
}

fn read(text: &str) -> Option<Level> {
    format::read(text).ok()?.cases.first()?.level(Overrides::default()).ok()
}

/// Each maze with its name, the problem's first example first. They are read one by one, as asked.
pub fn levels() -> impl Iterator<Item = (&'static str, Level)> {
    FILES.into_iter().filter_map(|(name, text)| Some((name, read(text)?)))
}
