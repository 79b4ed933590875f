//! The worklist search itself, a vector of paths at a time.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x8, u64x4};
use wordsearch_core::{Meter, Stop};

use super::graph::Graph;
use super::lane::Lane;
use crate::alphabet::{BLANK, END};
use crate::tree::{CodeSet, Find, Node, PackedNode, ROOT, Tree};
use crate::vectors::{MOST_LANES, POWERS_OF_TWO, append, load, store};

/// The most paths on a worklist. This bounds its memory.
const MOST_PATHS: usize = 1 << 15;

/// The most steps on one board, about a millisecond's worth. Real boards need far fewer.
const MOST_STEPS: usize = 1 << 20;

/// Beyond this many steps for each node of the tree, it is quicker to retire words.
const MOST_STEPS_PER_NODE: usize = 16;

/// A pass can double the list, and writes whole vectors. The rest of the slack keeps the same row
/// of different columns out of the same cache set.
const ROWS: usize = 2 * MOST_PATHS + 14 * MOST_LANES;

type Column<T> = [T; ROWS];

/// The paths that can still be extended. The columns are the next codes and the first child of
/// each one's [`Node`], the vertices that it has not used, and those that it has yet to move to.
type Paths<T> = [Column<T>; 4];

/// The memory for the columns. Only the rows that a board needs are ever touched.
#[derive(Clone, Default)]
pub(super) struct Worklist<T> {
    columns: Vec<T>,
    nodes: Vec<PackedNode>,
}

/// Where one move from each path leads.
struct Steps<'a, T> {
    id: &'a mut Column<T>,
    node: &'a mut Column<PackedNode>,
    vertex: &'a mut Column<T>,
    free: &'a mut Column<T>,
    /// The vertex's neighbours that the node can go on to.
    onward: &'a mut Column<T>,
}

impl<T: Lane> Worklist<T> {
    /// Adds the words on `graph` to `finds`, and returns whether that is all of them.
    #[inline(always)]
    pub(super) fn search<S: Simd>(
        &mut self,
        simd: S,
        (tree, graph): (&Tree, &Graph),
        finds: &mut Vec<Find>,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        if self.columns.is_empty() {
            (self.columns, self.nodes) = (vec![T::default(); 9 * ROWS], vec![0; ROWS]);
        }
        let columns = self.columns.as_chunks_mut().0.split_first_chunk_mut::<4>();
        let (Some((paths, [id, vertex, free, onward, hits])), Some(node)) =
            (columns, self.nodes.first_chunk_mut())
        else {
            unreachable!("there is room for every column")
        };
        let (mut steps, holders) =
            (Steps { id, node, vertex, free, onward }, Holders::new(simd, graph));
        let root = tree.node(ROOT);
        let mut count = start(paths, root, holders.of::<T>(root.next()) & graph.starts);
        let most_steps = MOST_STEPS.min(MOST_STEPS_PER_NODE * (tree.nodes().len() + T::VERTICES));
        let (mut step_count, mut hit_count) = (0, 0);
        while count > 0 {
            step_count += count;
            if count > MOST_PATHS || step_count > most_steps {
                return Ok(false);
            }
            meter.spend(count as u64)?;
            let kept = steps.take_first_moves(simd, paths, count, graph);
            steps.fetch(count, (tree, graph), holders);
            (count, hit_count) = steps.keep(simd, count, graph, (paths, kept), (hits, hit_count));
            if count == 0 || hit_count > MOST_PATHS {
                let found = &hits[..std::mem::take(&mut hit_count)];
                finds.extend(found.iter().map(|&hit| Find(hit.into() as u32)));
            }
        }
        Ok(true)
    }
}

/// Makes an empty path for each start, so that the first pass takes them all. Counts them.
#[inline(always)]
fn start<T: Lane>(
    [next, first_child, free, moves]: &mut Paths<T>,
    root: Node,
    starts: u64,
) -> usize {
    let (rows, mut left) = (..T::VERTICES, starts);
    next[rows].fill(T::of(root.next()));
    first_child[rows].fill(T::of(root.first_child()));
    free[rows].fill(T::of(u64::MAX));
    for moves in &mut moves[rows] {
        *moves = T::of(left & left.wrapping_neg());
        left &= left.wrapping_sub(1);
    }
    starts.count_ones() as usize
}

impl<T: Lane> Steps<'_, T> {
    /// Takes each path's first move. Keeps the paths that have others, and counts them.
    #[inline(always)]
    fn take_first_moves<S: Simd>(
        &mut self,
        simd: S,
        paths: &mut Paths<T>,
        count: usize,
        graph: &Graph,
    ) -> usize {
        let splat = |number: u32| T::Vector::<S>::splat(simd, T::of(number));
        store(splat(0), &mut paths[3], count);
        let mut kept = 0;
        for row in (0..count).step_by(T::Vector::<S>::LEN) {
            let field = |column: usize| -> T::Vector<S> { load(simd, &paths[column], row) };
            let [next, first_child, free, moves] = [field(0), field(1), field(2), field(3)];
            let others = moves & (moves - splat(1));
            let vertex = T::position(moves ^ others) & splat(T::VERTICES as u32 - 1);

            // A vector looks bytes up in a table of 16, so the vertices' codes take several tables.
            let mut code = splat(0);
            for (first, table) in (0..).step_by(16).zip(graph.codes[..T::VERTICES].chunks(16)) {
                let table = SimdBase::block_splat(SimdBase::from_slice(simd, table));
                let found = T::Vector::<S>::from_bytes(table)
                    .swizzle_dyn_within_blocks((vertex & splat(15)).to_bytes());
                code = if first == 0 {
                    found
                } else {
                    (vertex & splat(48)).simd_eq(splat(first)).select(found, code)
                };
            }
            let earlier_children =
                (next & ((splat(1) << (code & splat(31))) - splat(1))).count_ones();

            // Lanes past the last path step to the root with nothing free, which leads nowhere.
            let is_past = moves.simd_eq(splat(0));
            store(is_past.select(splat(0), first_child + earlier_children), self.id, row);
            store(is_past.select(splat(0), free ^ moves ^ others), self.free, row);
            store(vertex, self.vertex, row);
            kept = append(paths, kept, [next, first_child, free, others], others.simd_ne(splat(0)));
        }
        kept
    }

    /// Reads each step's node. No read waits for another, so the cache misses overlap.
    #[inline(always)]
    fn fetch<S: Simd>(
        &mut self,
        count: usize,
        (tree, graph): (&Tree, &Graph),
        holders: Holders<S>,
    ) {
        let (nodes, lanes) = (tree.nodes(), T::Vector::<S>::LEN);
        for first in (0..count).step_by(lanes) {
            for row in first..first + lanes {
                let node = nodes[self.id[row].into() as usize];
                let neighbours = graph.neighbours[self.vertex[row].into() as usize % T::VERTICES];
                self.node[row] = node;
                self.onward[row] = T::of(holders.of::<T>(Node(node).next()) & neighbours);
            }
        }
    }

    /// Adds the steps that can go on to the paths, and those that end a word to the hits.
    /// Returns the new number of each.
    #[inline(always)]
    fn keep<S: Simd>(
        &self,
        simd: S,
        count: usize,
        graph: &Graph,
        (paths, mut path_count): (&mut Paths<T>, usize),
        (hits, mut hit_count): (&mut Column<T>, usize),
    ) -> (usize, usize) {
        let splat = |number: u64| T::Vector::<S>::splat(simd, T::of(number));
        for row in (0..count).step_by(T::Vector::<S>::LEN) {
            let field = |column: &Column<T>| -> T::Vector<S> { load(simd, column, row) };
            let [next, high_half] = T::halves(simd, self.node, row);
            let first_child = high_half & splat(Node::ID_MASK.into());
            let may_end = splat(graph.ends) >> (field(self.vertex) & splat(T::VERTICES as u64 - 1));
            let is_word = (next >> u32::from(END) & may_end).simd_ne(splat(0));
            let find = high_half ^ first_child | field(self.id);
            hit_count = append(std::array::from_mut(hits), hit_count, [find], is_word);
            let (free, moves) = (field(self.free), field(self.onward) & field(self.free));
            path_count = append(
                paths,
                path_count,
                [next, first_child, free, moves],
                moves.simd_ne(splat(0)),
            );
        }
        (path_count, hit_count)
    }
}

/// Turns a set of codes into the vertices that hold them, 32 at a time. For each vertex it has the
/// byte of a set that holds its code, and the bit in that byte.
#[derive(Clone, Copy)]
struct Holders<S: Simd> {
    simd: S,
    halves: [(u8x32<S>, u8x32<S>); 2],
}

impl<S: Simd> Holders<S> {
    #[inline(always)]
    fn new(simd: S, graph: &Graph) -> Self {
        let powers = u64x4::splat(simd, POWERS_OF_TWO).to_bytes();
        let mut halves = [(powers, powers); 2];
        for (half, first) in halves.iter_mut().zip([0, 32]) {
            let codes: u8x32<S> = load(simd, &graph.codes, first);
            let bits = powers.swizzle_dyn_within_blocks(codes & 7);
            *half = (codes >> 3, codes.simd_eq(BLANK).select(u8x32::splat(simd, 0), bits));
        }
        Self { simd, halves }
    }

    #[inline(always)]
    fn of<T: Lane>(self, codes: CodeSet) -> u64 {
        let (set, mut others) = (u32x8::splat(self.simd, codes).to_bytes(), 0);
        for half in 0..T::VERTICES / 32 {
            let (bytes, bits) = self.halves[half];
            others |= (set.swizzle_dyn_within_blocks(bytes) & bits).simd_eq(0).to_bitmask()
                << (32 * half);
        }
        T::of(!others).into()
    }
}
