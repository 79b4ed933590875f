//! The words that a search has yet to find.
//!
//! A word that has been found is *retired*, and so is a branch of the tree once all its words
//! are. A search enters no retired branch, so it speeds up as it goes.

use wordsearch_core::{Meter, Stop};

use crate::coded_board::CodedBoard;
use crate::tree::{CodeSet, NodeId, ROOT, Tree, WORD};

/// On a smaller board, looking for the words that it cannot hold costs more than it saves.
const FEWEST_CELLS_TO_PRUNE: usize = 256;

/// What is left of a tree. Its memory is used again for the next search.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wanted {
    /// For each node, the next codes that lead to no word that is still wanted.
    retired: Vec<CodeSet>,
    /// The nodes that have retired codes.
    touched: Vec<NodeId>,
    unseen: Vec<NodeId>,
}

impl Wanted {
    /// Wants every word of `tree`.
    pub(crate) fn reset(&mut self, tree: &Tree) {
        self.touched.drain(..).for_each(|node| self.retired[node as usize] = 0);
        if self.retired.len() < tree.nodes().len() {
            self.retired = vec![0; tree.nodes().len()];
        }
    }

    /// The codes after `node` that lead to a word that has not been retired.
    #[inline(always)]
    pub(crate) fn after(&self, tree: &Tree, node: NodeId) -> CodeSet {
        tree.node(node).next() & !self.retired[node as usize]
    }

    /// For each node, the codes that [`after`](Self::after) leaves out.
    #[inline(always)]
    pub(crate) fn retired(&self) -> &[CodeSet] {
        &self.retired
    }

    /// Retires `codes` after `node`, and then each branch that this leaves bare.
    #[inline]
    pub(crate) fn retire(&mut self, tree: &Tree, mut node: NodeId, mut codes: CodeSet) {
        loop {
            if self.retired[node as usize] == 0 {
                self.touched.push(node);
            }
            self.retired[node as usize] |= codes;
            if node == ROOT || self.after(tree, node) != 0 {
                return;
            }
            let (parent, code) = tree.parent(node);
            (node, codes) = (parent, 1 << code);
        }
    }

    /// Retires words with a letter that the board lacks, if it lacks many. They would never be
    /// found, and so would keep their branches open to the end.
    pub(crate) fn prune(
        &mut self,
        tree: &Tree,
        board: &CodedBoard,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        if board.heads.len() < FEWEST_CELLS_TO_PRUNE {
            return Ok(());
        }
        let (missing, first_codes) = (!(board.code_set() | WORD), tree.node(ROOT).next());
        if 8 * (first_codes & missing).count_ones() < first_codes.count_ones() {
            return Ok(());
        }
        self.unseen.clear();
        self.unseen.push(ROOT);
        // Stopping early leaves some of those words wanted, which costs only time.
        for _ in 0..16 * board.heads.len() {
            let Some(id) = self.unseen.pop() else { break };
            meter.spend(2)?;
            let node = tree.node(id);
            if node.next() & missing != 0 {
                self.retire(tree, id, missing);
            }
            let is_on_board = |&child: &NodeId| missing >> tree.parent(child).1 & 1 == 0;
            self.unseen.extend(node.children().filter(is_on_board));
        }
        Ok(())
    }
}
