//! The worklist search, one path at a time, for any processor and up to 64 vertices.

use wordsearch_core::{Meter, Stop};

use super::graph::{Graph, MOST_VERTICES, VertexSet};
use super::{Finds, MOST_PATHS, MOST_STEPS};
use crate::alphabet::{BLANK, END};
use crate::tree::{CodeSet, Node, NodeId, ROOT, Tree};

/// A path that can still be extended.
#[derive(Clone, Copy)]
struct Path {
    node: Node,
    /// The vertices that it has not used.
    free: VertexSet,
    /// The vertices that it has yet to move to. Never empty.
    moves: VertexSet,
}

#[derive(Clone, Default)]
pub(super) struct Worklist {
    paths: Vec<Path>,
    next_paths: Vec<Path>,
    hits: Vec<NodeId>,
    holders: Holders,
}

impl Worklist {
    /// Adds the words on `graph` to `finds`. Returns whether that is all of them.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        tree: &Tree,
        graph: &Graph,
        finds: &mut Finds,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        self.holders.load(graph);
        let node = tree.node(ROOT);
        let moves = self.holders.of(node.next()) & graph.starts;
        let root = Path { node, free: VertexSet::MAX, moves };
        self.paths.resize(self.paths.len().max(1), root);
        self.paths[0] = root;

        let (mut count, mut steps) = (usize::from(moves != 0), 0);
        while count > 0 {
            steps += count;
            if count > MOST_PATHS || steps > MOST_STEPS {
                return Ok(false);
            }
            meter.spend(count as u64)?;
            self.next_paths.resize(self.next_paths.len().max(2 * count), root);
            self.hits.resize(self.hits.len().max(count), ROOT);
            let hit_count;
            (count, hit_count) = self.advance(tree, graph, count);
            finds.extend(&self.hits[..hit_count]);
            std::mem::swap(&mut self.paths, &mut self.next_paths);
        }
        Ok(true)
    }

    /// Makes one move from each of `count` paths. Returns the numbers of next paths and of hits.
    #[inline(always)]
    fn advance(&mut self, tree: &Tree, graph: &Graph, count: usize) -> (usize, usize) {
        let (next_paths, hits) = (&mut self.next_paths[..], &mut self.hits[..]);
        let (mut kept, mut hit_count) = (0, 0);
        for &path in &self.paths[..count] {
            let vertex = path.moves.trailing_zeros() as usize % MOST_VERTICES;
            let other_moves = path.moves & (path.moves - 1);
            next_paths[kept] = Path { moves: other_moves, ..path };
            kept += usize::from(other_moves != 0);

            let id = path.node.child(graph.codes[vertex]);
            let node = tree.node(id);
            hits[hit_count] = id;
            hit_count += (u64::from(node.next() >> END) & graph.ends >> vertex) as usize;

            let free = path.free & !(1 << vertex);
            let moves = self.holders.of(node.next()) & graph.neighbours[vertex] & free;
            next_paths[kept] = Path { node, free, moves };
            kept += usize::from(moves != 0);
        }
        (kept, hit_count)
    }
}

/// Turns a set of codes into the vertices that hold them, with one table for each byte of the set.
#[derive(Clone)]
struct Holders([[VertexSet; 256]; 4]);

impl Default for Holders {
    fn default() -> Self {
        Self([[0; 256]; 4])
    }
}

impl Holders {
    #[inline(always)]
    fn load(&mut self, graph: &Graph) {
        let mut by_code = [0; BLANK as usize + 1];
        for (vertex, &code) in graph.codes[..graph.vertex_count].iter().enumerate() {
            by_code[usize::from(code)] |= 1 << vertex;
        }
        for (table, codes) in self.0.iter_mut().zip(by_code.as_chunks::<8>().0) {
            for (bit, &holders) in codes.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | holders);
            }
        }
    }

    #[inline(always)]
    fn of(&self, codes: CodeSet) -> VertexSet {
        let bytes = codes.to_le_bytes();
        (0..4).fold(0, |set, index| set | self.0[index][usize::from(bytes[index])])
    }
}
