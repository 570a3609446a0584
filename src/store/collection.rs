//! The mazes that are built in.

use crate::format::{self, Overrides};
use crate::maze::Level;

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../assets/mazes/", $name, ".maze")))),*]
    };
}

const FILES: [(&str, &str); 13] = embed![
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
];

/// Each maze with its name, the problem's first example first. They are read one by one, as asked.
pub fn levels() -> impl Iterator<Item = (&'static str, Level)> {
    let read = |text| format::read(text).ok()?.cases.first()?.level(Overrides::default()).ok();
    FILES.into_iter().filter_map(move |(name, text)| Some((name, read(text)?)))
}
