//! The buffer on the screen, and those that undo and redo lead to.

use std::mem::replace;
use std::path::Path;

use super::buffer::Buffer;
use crate::app::document::{Revision, bytes_of};
use crate::app::memory::FOR_UNDO;
use crate::format::Pack;
use crate::store::FileRef;

pub(super) struct Buffers {
    pub current: Buffer,
    earlier: Vec<Buffer>,
    /// Each with the revision of the buffer before it from which redo leads there.
    later: Vec<(Revision, Buffer)>,
    /// The revision at which the memory for undo was last added up.
    weighed_at: Option<Revision>,
}

impl Buffers {
    pub fn new(current: Buffer) -> Buffers {
        Buffers { current, earlier: Vec::new(), later: Vec::new(), weighed_at: None }
    }

    /// Like any edit, this ends what could be redone.
    pub fn push(&mut self, buffer: Buffer) {
        self.later.clear();
        self.current.document.forget_redo();
        self.current.document.put_away();
        self.earlier.push(replace(&mut self.current, buffer));
    }

    /// Goes back a buffer, and returns the one that was left.
    pub fn go_back(&mut self) -> Option<&Buffer> {
        let mut left = replace(&mut self.current, self.earlier.pop()?);
        left.document.put_away();
        Some(&self.later.push_mut((self.current.document.revision(), left)).1)
    }

    /// An edit ends the way forward, as it does within a document.
    pub fn can_go_forward(&self) -> bool {
        self.later.last().is_some_and(|(from, _)| *from == self.current.document.revision())
    }

    pub fn go_forward(&mut self) {
        if let Some((_, next)) = self.later.pop() {
            self.current.document.put_away();
            self.earlier.push(replace(&mut self.current, next));
        }
    }

    /// Forgets the oldest buffers and steps while undo holds too much, and says whether it did.
    /// Whatever was in those buffers has been saved or discarded.
    pub fn trim(&mut self) -> bool {
        if self.weighed_at.replace(self.current.document.revision()) == self.weighed_at {
            return false;
        }
        let bytes =
            |buffer: &Buffer| bytes_of(buffer.document.pack()) + buffer.document.history_bytes();
        let others = self.earlier.iter().chain(self.later.iter().map(|(_, buffer)| buffer));
        let held = others.map(bytes).sum::<usize>() + self.current.document.history_bytes();
        let (mut excess, buffers) = (held.saturating_sub(FOR_UNDO), self.earlier.len());
        while excess > 0 && !self.earlier.is_empty() {
            excess = excess.saturating_sub(bytes(&self.earlier.remove(0)));
        }
        self.current.document.forget_oldest(excess) || self.earlier.len() < buffers
    }

    /// Tells every buffer of a file what it was just found to hold.
    pub fn note_read(&mut self, path: &Path, pack: &Pack) {
        self.at(path).for_each(|buffer| buffer.set_saved(Some(pack.clone())));
    }

    /// Tells every buffer of a file what was just written to it. None of them opened that, so none
    /// may replace it unasked.
    pub fn note_written(&mut self, path: &Path, pack: Option<&Pack>) {
        for buffer in self.at(path) {
            buffer.set_saved(pack.cloned());
            buffer.file = buffer.file.take().map(|file| FileRef::vacant(file.path));
            buffer.has_written = false;
        }
    }

    fn at(&mut self, path: &Path) -> impl Iterator<Item = &mut Buffer> {
        let later = self.later.iter_mut().map(|(_, buffer)| buffer);
        let all = self.earlier.iter_mut().chain(later).chain([&mut self.current]);
        all.filter(move |buffer| buffer.is_at(path))
    }
}
