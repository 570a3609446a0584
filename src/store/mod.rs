//! Files on disk: opening, atomic saves, drafts, and the built-in collection.

pub mod collection;
mod drafts;
mod paths;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, anyhow, bail};
use atomic_write_file::AtomicWriteFile;

use crate::format::{self, Reading};
pub use drafts::{Draft, Recovered, draft_folder};
pub use paths::{completions, expand};

/// A file's length and the time of its last change, which show whether somebody else wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileVersion(u64, u64);

impl FileVersion {
    /// `None` where there is no such file.
    pub fn of(path: &Path) -> Option<FileVersion> {
        let metadata = fs::metadata(path).ok()?;
        let changed =
            metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(FileVersion(metadata.len(), changed.unwrap_or_default().as_nanos() as u64))
    }
}

/// The file that a maze is saved to, as it was when it was last read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRef {
    pub path: PathBuf,
    pub version: Option<FileVersion>,
}

/// Whether a path stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// How messages name a path.
pub fn describe(path: &Path) -> String {
    if is_stdin(path) {
        "standard input".to_owned()
    } else {
        crate::text::printable(&path.to_string_lossy())
    }
}

/// Reads the mazes in a file, or on standard input for `-`.
pub fn open(path: &Path) -> Result<Reading> {
    let text = if is_stdin(path) {
        format::decode(io::stdin().lock(), None)
    } else {
        File::open(path).and_then(|file| format::decode(&file, Some(file.metadata()?.len())))
    };
    let text = text
        .map_err(without_error_code)
        .with_context(|| format!("cannot read {}", describe(path)))?;
    format::read(&text).with_context(|| describe(path))
}

/// Replaces a file all at once or not at all. It keeps its permissions, and a link stays a link.
pub fn save(path: &Path, text: &str) -> Result<FileRef> {
    let write = || -> Result<()> {
        let target = paths::follow_links(path);
        if let Ok(metadata) = fs::metadata(&target) {
            if !metadata.is_file() {
                bail!("it is not an ordinary file");
            } else if metadata.permissions().readonly() {
                bail!("it is read-only");
            }
            // Renaming over a file needs no leave to write it, so ask for that first.
            File::options().write(true).open(&target).map_err(without_error_code)?;
        } else if target.is_symlink() {
            bail!("its links lead round in a circle");
        }
        let mut file = AtomicWriteFile::open(&target).map_err(|error| match error.kind() {
            ErrorKind::NotFound => anyhow!("its folder does not exist"),
            _ => without_error_code(error),
        })?;
        file.write_all(text.as_bytes()).and_then(|()| file.commit()).map_err(without_error_code)
    };
    write().with_context(|| format!("cannot save {}", describe(path)))?;
    Ok(FileRef { path: path.to_owned(), version: FileVersion::of(path) })
}

/// The system's words for an error, without its number.
fn without_error_code(error: io::Error) -> anyhow::Error {
    let words = error.to_string();
    let words = words.split(" (os error").next().unwrap_or_default();
    anyhow!(if error.raw_os_error().is_some() { words.to_lowercase() } else { words.to_owned() })
}
