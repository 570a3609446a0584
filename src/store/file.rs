//! Which file, and which state of it.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, io};

use anyhow::anyhow;
use serde::{Deserialize, Serialize};

/// A file's length and the time of its last change, which show whether somebody else wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileVersion {
    pub length: u64,
    /// In nanoseconds since 1970.
    changed: u64,
}

impl FileVersion {
    /// `None` where there is no such file.
    pub fn of(path: &Path) -> Option<FileVersion> {
        let metadata = fs::metadata(path).ok()?;
        let changed =
            metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let changed = changed.unwrap_or_default().as_nanos() as u64;
        Some(FileVersion { length: metadata.len(), changed })
    }
}

/// A path, and the one version of its file that a save may replace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRef {
    pub path: PathBuf,
    pub version: Option<FileVersion>,
}

impl FileRef {
    /// The file as it is now.
    pub fn current(path: &Path) -> FileRef {
        FileRef { path: path.to_owned(), version: FileVersion::of(path) }
    }

    /// A path at which a save may replace nothing.
    pub fn vacant(path: PathBuf) -> FileRef {
        FileRef { path, version: None }
    }

    /// Whether a path, however it is spelt, leads to this file.
    pub fn is_at(&self, path: &Path) -> bool {
        let (own, other) = (self.path.canonicalize(), path.canonicalize());
        self.path == path || own.is_ok_and(|own| other.is_ok_and(|other| own == other))
    }

    /// Whether the disk still has this version.
    pub fn is_unchanged(&self) -> bool {
        FileVersion::of(&self.path) == self.version
    }
}

/// The system's words for an error, without its number.
pub(super) fn without_error_code(error: io::Error) -> anyhow::Error {
    let words = error.to_string();
    let words = words.split(" (os error").next().unwrap_or_default();
    anyhow!(if error.raw_os_error().is_some() { words.to_lowercase() } else { words.to_owned() })
}
