//! Opening, saving and drafts.

pub(super) mod autosave;
