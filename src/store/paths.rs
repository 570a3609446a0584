//! Paths as people type them.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use crate::text::printable;

/// The most entries of a folder that are looked at, so that a huge one does not hold up a key.
const MOST_ENTRIES: usize = 5000;

/// The most links that are followed, as on Linux.
const MOST_LINKS: usize = 40;

/// Whether a path stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// How messages name a path.
pub fn describe(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { printable(&path.to_string_lossy()) }
}

/// How messages name a file without its folder.
pub fn file_name(path: &Path) -> String {
    describe(path.file_name().map_or(path, Path::new))
}

/// A typed path, with the home folder for a leading `~/`.
pub fn expand(typed: &str) -> PathBuf {
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

/// The files and folders whose paths begin with what was typed, in order. Folders end in a
/// separator. Hidden names are offered once their dot is typed.
pub fn completions(typed: &str) -> Vec<String> {
    let (folder, begun) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let entries = fs::read_dir(Path::new(".").join(expand(folder))).into_iter().flatten().flatten();
    let mut paths: Vec<String> = entries
        .take(MOST_ENTRIES)
        .filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let kind = entry.file_type().ok().filter(|_| {
                name.starts_with(begun) && (!name.starts_with('.') || begun.starts_with('.'))
            })?;
            let is_folder = kind.is_dir() || kind.is_symlink() && entry.path().is_dir();
            Some(format!(
                "{folder}{name}{}",
                String::from_iter(is_folder.then_some(MAIN_SEPARATOR))
            ))
        })
        .collect();
    paths.sort();
    paths
}

/// Where a chain of links ends, whether or not a file is there yet.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}
