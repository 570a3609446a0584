//! Unsaved work, kept where the next launch finds it.
//!
//! A draft is an ordinary `.maze` file. Beside it lies a `.lock` file, which its owner holds
//! locked and which says where the work came from. The system lets go of the lock however the
//! owner ends, so a draft whose lock can be taken is an orphan.

use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use serde_json::{Value, json};

use super::{FileRef, FileVersion, describe, without_error_code};
use crate::format::{Form, Overrides};
use crate::maze::Level;

/// The platform's folder for drafts.
pub fn draft_folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("maze-tui").join("drafts"))
}

/// A draft that this process owns.
pub struct Draft {
    path: PathBuf,
    lock: File,
}

/// What an orphaned draft holds.
pub struct Recovered {
    pub draft: Draft,
    pub level: Level,
    pub name: String,
    pub home: Option<FileRef>,
    pub written: SystemTime,
}

impl Draft {
    /// Claims a name that no other draft has.
    pub fn create(folder: &Path) -> Result<Draft> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let path = folder.join(format!("{}-{}.maze", now.as_nanos(), std::process::id()));
        let lock =
            fs::create_dir_all(folder).and_then(|()| File::create_new(path.with_extension("lock")));
        let lock = lock.and_then(|lock| lock.lock().map(|()| lock)).map_err(without_error_code);
        Ok(Draft {
            lock: lock.with_context(|| format!("cannot keep a draft in {}", describe(folder)))?,
            path,
        })
    }

    /// Takes the newest orphan that can be read, of those older than `before`.
    pub fn recover(folder: &Path, before: Option<SystemTime>) -> Option<Recovered> {
        let entries = fs::read_dir(folder)
            .ok()?
            .flatten()
            .filter(|entry| entry.path().extension().is_some_and(|ending| ending == "maze"));
        let mut drafts: Vec<_> = entries
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        drafts.sort();
        drafts
            .into_iter()
            .rev()
            .filter(|&(written, _)| before.is_none_or(|before| written < before))
            .find_map(|(written, path)| {
                let mut lock = File::options()
                    .read(true)
                    .write(true)
                    .create(true)
                    .truncate(false)
                    .open(path.with_extension("lock"))
                    .ok()?;
                lock.try_lock().ok()?;
                let level =
                    super::open(&path).ok()?.cases.first()?.level(Overrides::default()).ok()?;
                let mut about = String::new();
                let about: Value = lock
                    .read_to_string(&mut about)
                    .ok()
                    .and_then(|_| serde_json::from_str(&about).ok())
                    .unwrap_or_default();
                let version = about["length"]
                    .as_u64()
                    .zip(about["changed"].as_u64())
                    .map(|(length, changed)| FileVersion(length, changed));
                let home =
                    about["path"].as_str().map(|path| FileRef { path: path.into(), version });
                let name = about["name"].as_str().unwrap_or("draft").to_owned();
                Some(Recovered { draft: Draft { path, lock }, level, name, home, written })
            })
    }

    pub fn write(&mut self, level: &Level, name: &str, home: Option<&FileRef>) -> Result<()> {
        // The next launch may be in another folder.
        let path = home.and_then(|home| std::path::absolute(&home.path).ok());
        let (length, changed) = home
            .and_then(|home| home.version)
            .map(|FileVersion(length, changed)| (length, changed))
            .unzip();
        let about = json!({ "name": name, "path": path.as_deref().and_then(Path::to_str), "length": length, "changed": changed });
        // Until the maze is written, the draft names no file, so it cannot be saved over a wrong one.
        self.lock.set_len(0).and_then(|()| self.lock.rewind()).map_err(without_error_code)?;
        super::save(&self.path, &Form::Maze.write(level))?;
        self.lock.write_all(about.to_string().as_bytes()).map_err(without_error_code)
    }

    /// Deletes it. One that cannot be deleted is only offered once more.
    pub fn remove(self) {
        let _ = fs::remove_file(&self.path)
            .and_then(|()| fs::remove_file(self.path.with_extension("lock")));
    }
}
