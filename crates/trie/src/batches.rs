//! The quick search for boards of any size: depth first, but a batch of paths at a time.
//!
//! It keeps a stack of the paths that can still be extended, and makes one move from each of the
//! top few, in vectors. There is no branch to guess, and no path waits for another.
//!
//! A path remembers only which of the cells near its end it has used, so after a wide loop it can
//! cross itself. Each word's path is therefore checked before it is reported. Long paths and
//! words that cost too much are left to `depth_first.rs`.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use wordsearch_core::{Cell, Meter, Stop, Visit};

use crate::alphabet::Code;
use crate::coded_board::{CodedBoard, Grid};
use crate::tree::{Node, NodeId, ROOT, Tree, WORD};
use crate::vectors::{MOST_LANES, POWERS_OF_TWO, append, load, store};
use crate::wanted::Wanted;

/// The paths that move at once. More would hide more waiting, and look for more words twice.
const BATCH: usize = 64;

/// The rows of the stack. Batches shrink as it fills.
const STACK_ROWS: usize = 12 * BATCH;

/// The most cells whose moves fit a path's history.
const LONGEST: usize = 21;

/// The steps that the search earns for each node of the tree, first cell and word found. It stops
/// when they are spent. Ordinary boards need a small part of them.
const STEPS_PER_NODE: u64 = 32;
const STEPS_PER_START: u64 = 128;
const STEPS_PER_WORD: u64 = 4096;

/// A *window* has a bit for each cell near a path's end, in rows of eight that wrap round. These
/// are the bits of the end itself, and of its neighbour in each direction.
const CENTRE: u8 = 9;
const NEIGHBOURS: [u8; 8] = [0, 1, 2, 8, 10, 16, 17, 18];

/// The row and the column at which a window wraps, four cells from its centre either way.
const FAR_EDGES: u64 = (0x1010_1010_1010_1010_u64 | 0xff << 28).rotate_left(CENTRE as u32);

/// Marks a byte of a path's moves that holds a code.
const OPEN: u8 = 0x80;

/// The paths that can still be extended. The columns are:
///
/// - `node`: the [`Node`] of the prefix that the path spells;
/// - `place`: where it ends in the [`Grid`];
/// - `free`: the window of the cells that it has not used;
/// - `history`: a one, and then three bits for the direction of each move;
/// - `moves`: a byte for each direction, with the code there if the path has yet to try it.
type Stack = [[u64; STACK_ROWS]; 5];

type Column = [u64; BATCH + MOST_LANES];

/// Where one move from each path of a batch leads.
struct Steps {
    id: Column,
    node: Column,
    place: Column,
    free: Column,
    history: Column,
    /// The codes after the node that lead to no wanted word.
    retired: Column,
    /// The code in each direction.
    around: Column,
    /// A bit for each step onto a tile that may have more codes.
    onto_long_tiles: u64,
}

pub(crate) struct Batches<'a> {
    pub(crate) tree: &'a Tree,
    pub(crate) wanted: &'a mut Wanted,
    pub(crate) board: &'a CodedBoard,
    pub(crate) grid: &'a Grid,
}

impl Batches<'_> {
    /// Passes wanted words to `on_word`, with a path, and retires them. Returns whether it has
    /// found all that are on the board.
    pub(crate) fn run(
        mut self,
        level: Level,
        meter: &mut Meter,
        on_word: &mut dyn FnMut(NodeId, &[Cell]),
    ) -> Result<bool, Stop> {
        dispatch!(level, simd => self.search(simd, meter, on_word))
    }

    #[inline(always)]
    fn search<S: Simd>(
        &mut self,
        simd: S,
        meter: &mut Meter,
        on_word: &mut dyn FnMut(NodeId, &[Cell]),
    ) -> Result<bool, Stop> {
        let (stack, mut top) = (&mut [[0; STACK_ROWS]; 5], 0);
        let [id, node, place, free, history, retired, around] = [[0; _]; _];
        let steps =
            &mut Steps { id, node, place, free, history, retired, around, onto_long_tiles: 0 };
        let spelled: &mut [Column; 1] = &mut [[0; _]];
        let (mut first_codes, mut scanned) = (self.board.code_set(), 0);
        let node_count = self.tree.nodes().len() as u64;
        let mut credit = STEPS_PER_WORD + STEPS_PER_NODE * node_count;
        loop {
            // Starting letter by letter keeps one branch of the tree in the cache.
            while top < BATCH && first_codes != 0 {
                let (code, old_top) = (first_codes.trailing_zeros() as Code, top);
                let is_wanted = self.wanted.after(self.tree, ROOT) >> code & 1 != 0;
                if !is_wanted
                    || !self.push_starts(simd, code, &mut scanned, stack, &mut top, meter)?
                {
                    (first_codes, scanned) = (first_codes & (first_codes - 1), 0);
                }
                credit += (top - old_top) as u64 * STEPS_PER_START.min(node_count);
            }
            let count = top.min(BATCH).min(((STACK_ROWS - MOST_LANES - top) / 2).max(1));
            if count == 0 || credit < count as u64 || top + count + MOST_LANES > STACK_ROWS {
                return Ok(count == 0);
            }
            credit -= count as u64;
            meter.spend(count as u64)?;
            let Some(kept) = self.take_first_moves(simd, stack, top - count..top, steps) else {
                return Ok(false);
            };
            self.follow_long_tiles(steps, meter)?;
            self.fetch(count, steps);
            let spelled_count;
            (top, spelled_count) = self.keep(simd, steps, count, (stack, kept), spelled);

            let mut cells = [Cell::default(); LONGEST];
            for row in spelled[0][..spelled_count].iter().map(|&row| row as usize) {
                let id = steps.id[row] as NodeId;
                if self.wanted.after(self.tree, id) & WORD != 0
                    && let Some(path) =
                        self.retrace(steps.place[row], steps.history[row], &mut cells)
                {
                    meter.show(path.iter().enumerate().map(|(at, &cell)| Visit::new(at, cell)));
                    on_word(id, path);
                    self.wanted.retire(self.tree, id, WORD);
                    credit += STEPS_PER_WORD;
                }
            }
        }
    }

    /// Fills a batch with empty paths, whose one move is onto a cell that holds `code`. Returns
    /// whether there may be more such cells after those that are `scanned`.
    #[inline(always)]
    fn push_starts<S: Simd>(
        &self,
        simd: S,
        code: Code,
        scanned: &mut usize,
        [node, place, free, history, moves]: &mut Stack,
        top: &mut usize,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        while *top < BATCH && *scanned + S::u8s::LEN <= self.grid.codes.len() {
            meter.spend(1)?;
            let codes: S::u8s = load(simd, &self.grid.codes, *scanned);
            let mut starts = codes.simd_eq(code).to_bitmask();
            while starts != 0 {
                // The first direction is up and to the left.
                let start = *scanned as u64 + u64::from(starts.trailing_zeros());
                place[*top] = start + u64::from(self.grid.stride) + 1;
                (node[*top], moves[*top]) = (self.tree.node(ROOT).0, u64::from(code | OPEN));
                (free[*top], history[*top]) = (u64::MAX, 1);
                (starts, *top) = (starts & (starts - 1), *top + 1);
            }
            *scanned += S::u8s::LEN;
        }
        Ok(*top >= BATCH)
    }

    /// Takes the first move of each path in `rows`, and keeps the paths that have others. Returns
    /// the row after those, or `None` if a path is too long.
    #[inline(always)]
    fn take_first_moves<S: Simd>(
        &self,
        simd: S,
        stack: &mut Stack,
        rows: std::ops::Range<usize>,
        steps: &mut Steps,
    ) -> Option<usize> {
        let splat = |number: u64| S::u64s::splat(simd, number);
        let (stride, long_heads) =
            (u64::from(self.grid.stride), splat(self.board.long_heads().into()));
        // On a board that fits a window, no two cells ever share a bit.
        let fits = self.board.geometry.rows.max(self.board.geometry.columns) <= 8;
        let forgotten = if fits { 0 } else { FAR_EDGES };
        // Lanes past the last path get no history and no moves.
        let [.., histories, all_moves] = stack;
        store(splat(0), histories, rows.end);
        store(splat(0), all_moves, rows.end);
        let (mut kept, mut histories) = (rows.start, splat(0));
        for row in rows.clone().step_by(S::u64s::LEN) {
            let field = |column: usize| -> S::u64s { load(simd, &stack[column], row) };
            let [node, place, free, history, moves] =
                [field(0), field(1), field(2), field(3), field(4)];
            // The first move is the lowest byte that is open, and `shift` counts the bits below it.
            let open = moves & u64::from_le_bytes([OPEN; 8]);
            let through_first = open ^ (open - 1);
            let shift = (through_first.count_ones() - 8) & 63;
            let (code, direction) = (moves >> shift & 31, shift >> 3);
            let earlier_children = (node & ((splat(1) << code) - 1)).count_ones();
            // The window turns, so that the new end is at its centre.
            let bit = splat(u64::from_le_bytes(NEIGHBOURS)) >> shift & 31;
            let turn = (bit - u64::from(CENTRE)) & 63;
            let turned = free >> turn | free << ((splat(64) - turn) & 63);

            let step = row - rows.start;
            store((node >> 32 & u64::from(Node::ID_MASK)) + earlier_children, &mut steps.id, step);
            store(place + (bit >> 3) * stride + (bit & 7) - (stride + 1), &mut steps.place, step);
            steps.onto_long_tiles |=
                (long_heads >> code & open.min(1)).simd_ne(0).to_bitmask() << step;
            store(turned & !(1 << CENTRE) | forgotten, &mut steps.free, step);
            store(history << 3 | direction, &mut steps.history, step);
            histories |= history;
            let others = moves & !through_first;
            kept = append(stack, kept, [node, place, free, history, others], others.simd_ne(0));
        }
        (histories >> (3 * LONGEST as u32)).simd_eq(0).all_true().then_some(kept)
    }

    /// Goes on down the tree with the other codes of a tile such as `qu`.
    #[inline(always)]
    fn follow_long_tiles(&self, steps: &mut Steps, meter: &mut Meter) -> Result<(), Stop> {
        while steps.onto_long_tiles != 0 {
            let row = steps.onto_long_tiles.trailing_zeros() as usize;
            steps.onto_long_tiles &= steps.onto_long_tiles - 1;
            let tail = self.board.tail(self.grid.cell(steps.place[row]).index());
            meter.spend(tail.len() as u64)?;
            // A step that leaves the tree goes to the root, with no cell free.
            let last = self.tree.follow(steps.id[row] as NodeId, tail);
            steps.id[row] = last.unwrap_or(ROOT).into();
            steps.free[row] &= if last.is_some() { u64::MAX } else { 0 };
        }
        Ok(())
    }

    /// Reads each step's node and neighbours. No read waits for another, so cache misses overlap.
    #[inline(always)]
    fn fetch(&self, count: usize, steps: &mut Steps) {
        let (count, stride) = (count.min(BATCH), self.grid.stride as usize);
        for row in 0..count {
            let rows = &self.grid.codes[steps.place[row] as usize - stride - 1..][..2 * stride + 8];
            let eight = |at: usize| u64::from_le_bytes(*rows[at..].first_chunk().expect("it fits"));
            let (above, level, below) = (eight(0), eight(stride), eight(2 * stride));
            steps.around[row] =
                above & 0xff_ffff | (level & 0xff) << 24 | (level & 0xff_0000) << 16 | below << 40;
        }
        let (nodes, retired) =
            (self.tree.nodes(), &self.wanted.retired()[..self.tree.nodes().len()]);
        for row in 0..count {
            let id = steps.id[row] as usize;
            (steps.node[row], steps.retired[row]) = (nodes[id], retired[id].into());
        }
        steps.node[count..count + MOST_LANES].fill(0);
    }

    /// Pushes the steps that can go on, and lists the rows of those that spell a wanted word.
    /// Returns the new top of the stack, and the length of that list.
    #[inline(always)]
    fn keep<S: Simd>(
        &self,
        simd: S,
        steps: &Steps,
        count: usize,
        (stack, mut top): (&mut Stack, usize),
        spelled: &mut [Column; 1],
    ) -> (usize, usize) {
        let bytes = |eight: u64| -> S::u8s { S::u64s::splat(simd, eight).bitcast() };
        // Bytes are looked up within 16, so every second lane starts at the eighth.
        let lane_starts = S::u8s::from_fn(simd, |byte| byte as u8 & 8);
        let window_bytes = bytes(u64::from_le_bytes(NEIGHBOURS.map(|bit| bit / 8))) + lane_starts;
        let allowed = if self.board.geometry.adjacency.has_diagonals() {
            u64::MAX
        } else {
            0x00ff_00ff_ff00_ff00
        };
        let window_bits = bytes(u64::from_le_bytes(NEIGHBOURS.map(|bit| 1 << (bit % 8))) & allowed);
        let mut spelled_count = 0;
        for row in (0..count).step_by(S::u64s::LEN) {
            let field = |column: &Column| -> S::u64s { load(simd, column, row) };
            let (node, free) = (field(&steps.node), field(&steps.free));
            let wanted = node & !field(&steps.retired) & u64::from(u32::MAX);
            let around: S::u8s = field(&steps.around).bitcast();
            let in_wanted =
                wanted.to_bytes().swizzle_dyn_within_blocks((around >> 3) + lane_starts)
                    & bytes(POWERS_OF_TWO).swizzle_dyn_within_blocks(around & 7);
            let in_free = free.to_bytes().swizzle_dyn_within_blocks(window_bytes) & window_bits;
            let moves: S::u64s =
                in_wanted.min(in_free).simd_eq(0).select(bytes(0), around | OPEN).bitcast();
            let fields = [node, field(&steps.place), free, field(&steps.history), moves];
            top = append(stack, top, fields, moves.simd_ne(0));
            let rows = S::u64s::from_fn(simd, |lane| lane as u64) + row as u64;
            spelled_count =
                append(spelled, spelled_count, [rows], (wanted & u64::from(WORD)).simd_ne(0));
        }
        (top, spelled_count)
    }

    /// The cells of the path that ends at `place`, unless it crosses itself.
    #[inline(always)]
    fn retrace<'c>(
        &self,
        place: u64,
        mut history: u64,
        cells: &'c mut [Cell],
    ) -> Option<&'c [Cell]> {
        let path = &mut cells[..history.ilog2() as usize / 3];
        let (mut cell, columns) = (self.grid.cell(place).index(), self.board.geometry.columns);
        for slot in path.iter_mut().rev() {
            *slot = Cell::on_board(cell);
            let bit = usize::from(NEIGHBOURS[history as usize % 8]);
            cell = (cell + columns + 1).wrapping_sub(bit / 8 * columns + bit % 8);
            history >>= 3;
        }
        // It takes eight moves to go to a window's edge and back.
        let crosses = (8..path.len()).any(|at| path[..at - 7].contains(&path[at]));
        (!crosses).then_some(path)
    }
}
