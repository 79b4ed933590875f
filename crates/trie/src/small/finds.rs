//! The words found on one board, and how repeats among them are struck out.

use crate::tree::{Find, Tree};

/// The words that a search has come upon, some of them several times.
#[derive(Clone, Default)]
pub(crate) struct Finds {
    pub(crate) list: Vec<Find>,
    /// For each node, the round in which it was last seen.
    seen: Vec<u8>,
    round: u8,
}

impl Finds {
    /// Replaces every repeat by [`Find::NONE`], without a branch on which they are.
    pub(crate) fn strike_repeats(&mut self, tree: &Tree) {
        if self.seen.len() < tree.nodes().len() {
            self.seen = vec![0; tree.nodes().len()];
        }
        // The marks must be wiped before a round's number comes up again.
        if self.round == u8::MAX {
            self.seen.fill(0);
            self.round = 0;
        }
        self.round += 1;

        let (seen, round) = (&mut self.seen[..], self.round);
        let mut strike = |find: Find| {
            let is_repeat = std::mem::replace(&mut seen[find.node() as usize], round) == round;
            std::hint::select_unpredictable(is_repeat, Find::NONE, find)
        };
        let (blocks, rest) = self.list.as_chunks_mut::<4>();
        blocks.iter_mut().for_each(|block| {
            let [a, b, c, d] = *block;
            *block = [strike(a), strike(b), strike(c), strike(d)]
        });
        rest.iter_mut().for_each(|find| *find = strike(*find));
    }
}
