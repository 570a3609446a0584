//! The mazes that are built in.

use std::path::Path;
use std::sync::Arc;

use crate::format::{self, Case, Overrides, Pack};

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../assets/mazes/", $name, ".maze")))),*]
    };
}

const FILES: [(&str, &str); 15] = embed![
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
    "ice-cave",
];

/// The problem's first example.
pub const FIRST: (&str, &str) = FILES[0];

/// The built-in file with this name and its text, unless a real file has the name too.
pub fn in_place_of(path: &Path) -> Option<(&'static str, &'static str)> {
    FILES
        .into_iter()
        .find(|&(name, _)| path.as_os_str() == name && path.symlink_metadata().is_err())
}

fn read(text: &str) -> Option<Pack> {
    let keyed = |case: &Case| Some(Arc::new(case.keyed(case.level(Overrides::default()).ok()?)));
    format::read(text).ok()?.cases.iter().map(keyed).collect()
}

/// Each file's name and levels, the first example first. They are read one by one, as asked.
pub fn packs() -> impl Iterator<Item = (&'static str, Pack)> {
    FILES.into_iter().filter_map(|(name, text)| Some((name, read(text)?)))
}
