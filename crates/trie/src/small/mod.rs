//! The fast routes, for boards whose cells fit one machine word.
//!
//! Depth-first search spends most of its time on branches that the processor guesses wrong. These
//! routes keep a worklist of paths instead, and extend them all in a loop with no such branch:
//! every result is written, and the list's length grows only if the result is wanted. They keep
//! no paths and retire no words, so they hand a repetitive board back to the plain search.

mod finds;
mod graph;
mod portable;

use wordsearch_core::{Cpu, Meter, Stop};

use crate::coded_board::CodedBoard;
use crate::tree::Tree;
pub(crate) use finds::Finds;
use graph::Graph;

/// The most paths on a worklist. This bounds its memory.
const MOST_PATHS: usize = 1 << 15;

/// The most steps on one board, some milliseconds' worth. Real boards need far fewer.
const MOST_STEPS: usize = 1 << 20;

/// The memory of the fast routes, which can be used again.
#[derive(Clone, Default)]
pub(crate) struct SmallSearch {
    graph: Graph,
    portable: portable::Worklist,
}

impl SmallSearch {
    /// Adds the words on `board` to `finds`. Returns whether that is all of them.
    pub(crate) fn run(
        &mut self,
        tree: &Tree,
        board: &CodedBoard,
        cpu: Cpu,
        finds: &mut Finds,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        if self.graph.load(board).is_none() {
            return Ok(false);
        }
        meter.set_method("worklist");
        cpu.run(
            #[inline(always)]
            || self.portable.search(tree, &self.graph, finds, meter),
        )
    }
}
