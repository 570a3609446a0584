//! The textbook's binary heap, which is also Java's `PriorityQueue`.
//!
//! What a mistake leads to can depend on the order of equal keys, and Rust's own heap has another.

pub(super) struct Heap<K, V>(Vec<(K, V)>);

impl<K, V> Default for Heap<K, V> {
    fn default() -> Self {
        Heap(Vec::new())
    }
}

impl<K: Ord, V> Heap<K, V> {
    pub fn push(&mut self, key: K, value: V) {
        let mut at = self.0.len();
        self.0.push((key, value));
        while at > 0 && self.0[at].0 < self.0[(at - 1) / 2].0 {
            self.0.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
    }

    /// A value with the least key.
    pub fn pop(&mut self) -> Option<V> {
        let (_, value) = (!self.0.is_empty()).then(|| self.0.swap_remove(0))?;
        let mut at = 0;
        loop {
            let children = (2 * at + 1..self.0.len()).take(2);
            match children.min_by_key(|&child| &self.0[child].0) {
                Some(child) if self.0[child].0 < self.0[at].0 => {
                    self.0.swap(at, child);
                    at = child;
                }
                _ => return Some(value),
            }
        }
    }
}
