//! The quickest search, for boards whose cells fit one machine word.
//!
//! Depth-first search spends most of its time on branches that the processor guesses wrong. This
//! one keeps a worklist of paths instead, and extends them all in vectors, with no such branch:
//! every result is written, and the list's length grows only if the result is wanted. It keeps no
//! paths and retires no words, so it hands a repetitive board back to the other searches.

mod finds;
mod graph;
mod lane;
mod worklist;

use fearless_simd::{Level, dispatch};
use wordsearch_core::{Meter, Stop};

pub(crate) use self::finds::Finds;
use self::graph::Graph;
use self::worklist::Worklist;
use crate::coded_board::CodedBoard;
use crate::tree::{ROOT, Tree, WORD};

/// The memory of the search, which can be used again.
#[derive(Clone, Default)]
pub(crate) struct SmallSearch {
    graph: Graph,
    /// The worklist for up to 32 vertices, and that for more.
    narrow: Worklist<u32>,
    wide: Worklist<u64>,
}

impl SmallSearch {
    /// Puts the words on `board` in `finds`, once each. Returns `false` if it cannot.
    pub(crate) fn run(
        &mut self,
        tree: &Tree,
        board: &CodedBoard,
        level: Level,
        finds: &mut Finds,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        if self.graph.load(board).is_none() {
            return Ok(false);
        }
        meter.set_method("worklist");
        finds.list.clear();
        let root = tree.node(ROOT);
        if root.next() & WORD != 0 {
            finds.list.push(root.find(ROOT));
        }
        let (problem, found) = ((tree, &self.graph), &mut finds.list);
        let is_complete = match self.graph.vertex_count {
            ..=32 => dispatch!(level, simd => self.narrow.search(simd, problem, found, meter))?,
            _ => dispatch!(level, simd => self.wide.search(simd, problem, found, meter))?,
        };
        if is_complete {
            finds.strike_repeats(tree);
        }
        Ok(is_complete)
    }
}
