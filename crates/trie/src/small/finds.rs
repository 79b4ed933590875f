//! The words found on one board, each once.

use crate::tree::{NodeId, Tree};

/// A set of nodes. It is emptied by unmarking its members, so no mark can outlive its board.
#[derive(Clone, Default)]
pub(crate) struct Finds {
    marks: Vec<u64>,
    /// The members, and then room for more.
    nodes: Vec<NodeId>,
    count: usize,
}

impl Finds {
    /// Empties the set and makes it fit `tree`.
    pub(crate) fn reset(&mut self, tree: &Tree) {
        for &node in &self.nodes[..self.count] {
            self.marks[node as usize / 64] = 0;
        }
        self.count = 0;
        let words = tree.nodes().len().div_ceil(64);
        if self.marks.len() < words {
            self.marks = vec![0; words];
        }
    }

    /// Adds those of `hits` that are new, without a branch on which they are.
    #[inline(always)]
    pub(crate) fn extend(&mut self, hits: &[NodeId]) {
        if self.nodes.len() < self.count + hits.len() {
            self.nodes.resize(self.count + hits.len(), 0);
        }
        let (marks, nodes, mut count) = (&mut self.marks[..], &mut self.nodes[..], self.count);
        for &node in hits {
            let mark = &mut marks[node as usize / 64];
            nodes[count] = node;
            count += usize::from(*mark >> (node % 64) & 1 == 0);
            *mark |= 1 << (node % 64);
        }
        self.count = count;
    }

    pub(crate) fn nodes(&self) -> &[NodeId] {
        &self.nodes[..self.count]
    }
}
