//! Unsaved work, kept where the next launch finds it.
//!
//! A draft is an ordinary `.maze` file. The lock file beside it says where the work came from.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::claim::{Claim, Label, absolute, files_ending_in};
use super::file::{FileRef, without_error_code};
use super::open::open;
use super::paths::describe;
use super::save::save;
use crate::format::{Case, Form, Legend, Overrides, Pack};
use crate::platform;
use crate::text::printable;

/// A draft that this process owns. Its name and its file never change, so no kill can leave it
/// with another maze's file or with none.
pub struct Draft {
    claim: Claim,
    pub name: String,
    pub file: Option<FileRef>,
}

/// An earlier run's draft, and what it holds.
pub struct Recovered {
    pub draft: Draft,
    pub pack: Pack,
    pub written: SystemTime,
}

impl Draft {
    pub fn create(folder: &Path, name: String, file: Option<FileRef>) -> Result<Draft> {
        let label = Label {
            name: Some(name.clone()),
            path: file.as_ref().and_then(|file| absolute(&file.path)),
            version: file.as_ref().and_then(|file| file.version),
            saving: None,
        };
        let claim = Claim::new(folder, &label).map_err(without_error_code);
        let claim =
            claim.with_context(|| format!("cannot keep a draft in {}", describe(folder)))?;
        Ok(Draft { claim, name, file })
    }

    /// The drafts in a folder, whoever owns them, the newest last.
    pub fn list(folder: &Path) -> Vec<PathBuf> {
        let mut drafts = files_ending_in("maze", folder);
        drafts.sort();
        drafts.into_iter().map(|(_, path)| path).collect()
    }

    /// Takes over a draft, if its owner is gone and it can be read.
    pub fn recover(path: &Path) -> Option<Recovered> {
        let claim = Claim::inherit(path.with_extension("lock"))?;
        let written = path.metadata().and_then(|file| file.modified()).ok()?;
        let level =
            |case: &Case| Some(Arc::new(case.keyed(case.level(Overrides::default()).ok()?)));
        let pack =
            open(path, &Legend::default()).ok()?.cases.iter().map(level).collect::<Option<_>>()?;
        let Label { name, path, version, .. } = claim.label();
        let name = printable(name.as_deref().unwrap_or("draft"));
        let file = path.map(|path| FileRef { path: path.into(), version });
        Some(Recovered { draft: Draft { claim, name, file }, pack, written })
    }

    pub fn write(&self, pack: &Pack) -> Result<()> {
        let path = self.claim.draft_path();
        save(&FileRef::current(&path), &Form::Maze.write_pack(pack))?;
        platform::make_private(&path);
        Ok(())
    }

    /// Deletes it. One that cannot be deleted is only offered once more.
    pub fn remove(self) {
        let _ = fs::remove_file(self.claim.draft_path());
    }
}
