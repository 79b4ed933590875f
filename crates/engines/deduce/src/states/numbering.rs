//! Giving the states of one position their numbers.

use std::hint::select_unpredictable;

use super::Index;

/// Numbers keys from 0 as they come. When two hashes collide a key may get a second number, which
/// costs a spare state and changes no walk.
#[derive(Default)]
pub(super) struct Numbering<Key> {
    /// The keys so far, and then room for more.
    keys: Vec<Key>,
    count: usize,
    latest_by_hash: Vec<Index>,
}

impl<Key: Copy + Default + Eq> Numbering<Key> {
    /// Starts again from 0, with room for `most` calls. Numbers past [`Index::MAX`] mean nothing.
    pub(super) fn restart(&mut self, most: usize) {
        self.keys.resize(self.keys.len().max(most + 1), Key::default());
        let slots = (16 * most).next_power_of_two().min(1 << 18);
        self.latest_by_hash.resize(self.latest_by_hash.len().max(slots), 0);
        self.count = 0;
    }

    /// The key's number, and whether it is new. That is close to a coin toss, so nothing branches.
    #[inline]
    pub(super) fn number(&mut self, key: Key, hash: u64) -> (Index, bool) {
        let slot = (hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize
            & (self.latest_by_hash.len() - 1);
        let latest = usize::from(self.latest_by_hash[slot]);
        let is_new = (latest >= self.count) | (self.keys[latest] != key);
        let number = select_unpredictable(is_new, self.count, latest) as Index;
        (self.latest_by_hash[slot], self.keys[self.count]) = (number, key);
        self.count += usize::from(is_new);
        (number, is_new)
    }

    /// The keys in order of number.
    pub(super) fn keys(&self) -> &[Key] {
        &self.keys[..self.count]
    }
}
