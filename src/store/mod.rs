//! Files on disk: opening, atomic saves, drafts, and the built-in collection.

mod claim;
pub mod collection;
mod drafts;
mod file;
mod open;
mod paths;
mod save;

pub use claim::{Claim, clear_debris, draft_folder};
pub use drafts::{Draft, Recovered};
pub use file::FileRef;
pub use open::{Contents, level_index, open, read_text};
pub use paths::{completions, describe, expand, file_name, is_stdin};
pub use save::{SaveResult, save};
