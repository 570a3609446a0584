//! Telling the files of a running copy of the app from those that a dead one left.
//!
//! Each draft, and each save while it lasts, has a `.lock` file in the folder of drafts. Its owner
//! holds it locked, and the system lets go however the owner ends.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::file::FileVersion;
use super::paths::follow_links;
use crate::platform;

/// An empty lock file that is younger than this may be one that its owner is about to lock.
const TIME_TO_LOCK: Duration = Duration::from_secs(60);

/// The platform's folder for drafts.
pub fn draft_folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("maze-tui").join("drafts"))
}

/// What a lock file says. It is written once, before the work that it is about.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Label {
    /// What a draft is called, and the file that it belongs to.
    pub name: Option<String>,
    pub path: Option<String>,
    #[serde(flatten)]
    pub version: Option<FileVersion>,
    /// The file that is being saved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub saving: Option<String>,
}

/// A path as a label holds it. The next launch may be in another folder.
pub(super) fn absolute(path: &Path) -> Option<String> {
    path::absolute(path).ok()?.into_os_string().into_string().ok()
}

/// A lock file that this process holds. It is removed on drop, unless a draft lies beside it.
pub struct Claim {
    path: PathBuf,
    file: File,
}

impl Claim {
    /// Notes that a file is being saved, so that the next launch can clear up after a kill.
    pub fn for_saving(folder: &Path, target: &Path) -> io::Result<Claim> {
        Claim::new(folder, &Label { saving: absolute(&follow_links(target)), ..Label::default() })
    }

    pub(super) fn new(folder: &Path, label: &Label) -> io::Result<Claim> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let path = folder.join(format!("{}-{}.lock", now.as_nanos(), std::process::id()));
        fs::create_dir_all(folder)?;
        platform::make_private(folder);
        let mut claim = Claim { file: File::create_new(&path)?, path };
        platform::make_private(&claim.path);
        // Where the file system has no locks, the process id in the name does their work.
        let _ = claim.file.lock();
        claim.file.write_all(&serde_json::to_vec(label)?)?;
        Ok(claim)
    }

    /// Takes over a lock file, unless its owner is alive.
    pub(super) fn inherit(path: PathBuf) -> Option<Claim> {
        let file = File::options().append(true).create(true).open(&path).ok()?;
        is_orphan(&path, file.try_lock()).then(|| Claim { path, file })
    }

    pub(super) fn label(&self) -> Label {
        let bytes = fs::read(&self.path).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub(super) fn draft_path(&self) -> PathBuf {
        self.path.with_extension("maze")
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if !self.draft_path().exists() {
            let _ = fs::remove_file(&self.path);
        }
        let _ = self.file.unlock();
    }
}

fn is_orphan(lock_file: &Path, attempt: Result<(), TryLockError>) -> bool {
    let owner = || lock_file.file_stem()?.to_str()?.rsplit_once('-')?.1.parse().ok();
    match attempt {
        Ok(()) => true,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => !owner().is_some_and(platform::is_running),
    }
}

/// The files in a folder that have an ending, with the times of their last change.
pub(super) fn files_ending_in(ending: &str, folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths
        .filter(|path| path.extension().is_some_and(|own| own == ending))
        .filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)))
        .collect()
}

/// Removes what killed copies left half written: temporary files, and locks without a draft.
pub fn clear_debris(folder: &Path) {
    for (written, path) in files_ending_in("lock", folder) {
        let is_empty = path.metadata().is_ok_and(|file| file.len() == 0);
        let is_young = written.elapsed().is_ok_and(|age| age < TIME_TO_LOCK);
        if is_empty && is_young {
            continue;
        }
        if let Some(claim) = Claim::inherit(path) {
            let target = claim.label().saving.map_or(claim.draft_path(), PathBuf::from);
            remove_temporaries(&target, written);
        }
    }
}

/// An atomic write of `NAME` goes by way of `.NAME.` and six letters or digits beside it.
fn remove_temporaries(target: &Path, since: SystemTime) -> Option<()> {
    let prefix = format!(".{}.", target.file_name()?.to_str()?);
    for entry in fs::read_dir(target.parent()?).ok()?.flatten() {
        let name = entry.file_name();
        let suffix = name.to_str().and_then(|name| name.strip_prefix(&prefix)).unwrap_or_default();
        let is_temporary = suffix.len() == 6 && suffix.chars().all(|c| c.is_ascii_alphanumeric());
        let written = || entry.metadata().and_then(|file| file.modified());
        if is_temporary && written().is_ok_and(|written| written >= since) {
            let _ = fs::remove_file(entry.path());
        }
    }
    Some(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn without_locks_a_draft_is_an_orphan_once_its_process_is_gone() {
        let is_orphan_of = |process: u32| {
            let no_locks = Err(TryLockError::Error(io::ErrorKind::Unsupported.into()));
            is_orphan(Path::new(&format!("drafts/1-{process}.lock")), no_locks)
        };
        assert!(!is_orphan_of(std::process::id()));
        assert!(is_orphan_of(i32::MAX as u32));
    }
}
