//! The depth-first search: over the board and down the tree at once, one path at a time.
//!
//! It takes any board and any alphabet, to any depth.

use wordsearch_core::{Cell, Meter, Stop};

use crate::alphabet::{BLANK, Code};
use crate::batches::Batches;
use crate::coded_board::{CodedBoard, Geometry, Grid};
use crate::tree::{CodeSet, NodeId, ROOT, Tree, WORD};
use crate::vectors::Instructions;
use crate::wanted::Wanted;

/// One cell of the path.
#[derive(Clone, Copy, Debug)]
struct Prefix {
    /// What the path spells up to here.
    node: NodeId,
    /// The cell's place in the grid.
    place: usize,
    /// One bit for each move from here that is still worth trying.
    untried: u32,
}

/// What a move adds to a place in the grid, and to a cell's number.
#[derive(Clone, Copy, Debug, Default)]
struct Move {
    places: isize,
    cells: isize,
}

/// The memory of a [`DepthFirst`], which can be used again.
#[derive(Clone, Debug, Default)]
pub(crate) struct DepthFirstMemory {
    pub(crate) instructions: Instructions,
    /// The cells of the path are [`BLANK`] here.
    grid: Grid,
    prefixes: Vec<Prefix>,
    path: Vec<Cell>,
    wanted: Wanted,
}

/// A search in progress. After a [`Stop`] it can go on from where it was.
pub(crate) struct DepthFirst<'a> {
    tree: &'a Tree,
    board: &'a CodedBoard,
    memory: &'a mut DepthFirstMemory,
    moves: [Move; 8],
    /// The codes with which paths have yet to start.
    first_codes: CodeSet,
    /// The cell from which to look for the first of those.
    start: usize,
    /// Work other than steps that is done and not yet charged to the meter.
    unpaid: u64,
}

impl<'a> DepthFirst<'a> {
    pub(crate) fn new(
        tree: &'a Tree,
        board: &'a CodedBoard,
        memory: &'a mut DepthFirstMemory,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        memory.prefixes.clear();
        memory.path.clear();
        memory.wanted.reset(tree);
        memory.wanted.prune(tree, board, meter)?;
        memory.grid.load(board, meter)?;
        let Geometry { columns, adjacency, .. } = board.geometry;
        let mut moves = [Move::default(); 8];
        for (slot, &(down, right)) in moves.iter_mut().zip(adjacency.moves()) {
            let cells = down * columns as isize + right;
            *slot = Move { places: cells + down, cells };
        }
        let first_codes = tree.node(ROOT).next() & !WORD;
        Ok(Self { tree, board, memory, moves, first_codes, start: 0, unpaid: 0 })
    }

    /// Lets the quicker search of `batches.rs` go first. It usually leaves this one nothing to do.
    pub(crate) fn take_batches(
        &mut self,
        meter: &mut Meter,
        on_word: &mut impl FnMut(NodeId, &[Cell]),
    ) -> Result<(), Stop> {
        self.take_empty_word(on_word);
        let DepthFirstMemory { instructions, grid, wanted, .. } = self.memory;
        let batches = Batches { tree: self.tree, wanted, board: self.board, grid };
        if let Some(level) = instructions.vectors
            && batches.run(level, meter, on_word)?
        {
            self.first_codes = 0;
        }
        Ok(())
    }

    /// Passes each word's node to `on_word`, once, with a path.
    pub(crate) fn for_each_word(
        &mut self,
        meter: &mut Meter,
        mut on_word: impl FnMut(NodeId, &[Cell]),
    ) -> Result<(), Stop> {
        self.take_empty_word(&mut on_word);
        while let Some(node) = self.next_word(meter)? {
            on_word(node, self.path());
            self.memory.wanted.retire(self.tree, node, WORD);
        }
        Ok(())
    }

    fn take_empty_word(&mut self, on_word: &mut impl FnMut(NodeId, &[Cell])) {
        if self.wanted(ROOT) & WORD != 0 {
            on_word(ROOT, &[]);
            self.memory.wanted.retire(self.tree, ROOT, WORD);
        }
    }

    /// Goes on until the path spells a word that has not been retired.
    pub(crate) fn next_word(&mut self, meter: &mut Meter) -> Result<Option<NodeId>, Stop> {
        self.memory.instructions.scalar.run(
            #[inline(always)]
            || self.search(meter),
        )
    }

    #[inline(always)]
    fn search(&mut self, meter: &mut Meter) -> Result<Option<NodeId>, Stop> {
        loop {
            if self.unpaid > 0 {
                meter.spend(std::mem::take(&mut self.unpaid))?;
            }
            let (parent, cell, place) = match self.next_move() {
                Some(next) => next,
                None if self.first_codes == 0 => return Ok(None),
                None => match self.next_start() {
                    Some((cell, place)) => (ROOT, cell, place),
                    None => continue,
                },
            };
            let child = self.descend(parent, cell, place);
            if child.is_some() {
                meter.step(self.memory.path.len(), Cell::new(cell))?;
            }
            self.cross_off_move();
            let Some(node) = child else { continue };

            let wanted = self.wanted(node);
            let untried = self.moves_onto(wanted, place);
            if untried | wanted & WORD != 0 {
                self.memory.grid.codes[place] = BLANK;
                self.memory.prefixes.push(Prefix { node, place, untried });
                self.memory.path.push(Cell::on_board(cell));
            }
            if wanted & WORD != 0 {
                return Ok(Some(node));
            }
        }
    }

    /// Backs out of dead ends. Returns the prefix to extend, and the cell and place to try next.
    #[inline(always)]
    fn next_move(&mut self) -> Option<(NodeId, usize, usize)> {
        while let (Some(prefix), Some(cell)) =
            (self.memory.prefixes.last(), self.memory.path.last())
        {
            if prefix.untried != 0 {
                let Move { places, cells } =
                    self.moves[prefix.untried.trailing_zeros() as usize % 8];
                let cell = cell.index().wrapping_add_signed(cells);
                return Some((prefix.node, cell, prefix.place.wrapping_add_signed(places)));
            }
            self.step_back();
        }
        None
    }

    /// The next cell that holds the first of `first_codes`, and its place. If there is none, goes
    /// on to the next code. Starting letter by letter keeps one branch of the tree in the cache.
    #[inline(always)]
    fn next_start(&mut self) -> Option<(usize, usize)> {
        let code = self.first_codes.trailing_zeros() as Code;
        if holds(self.wanted(ROOT), code) {
            if let Some(skipped) = memchr::memchr(code, &self.board.heads[self.start..]) {
                self.start += skipped;
                let columns = self.board.geometry.columns;
                return Some((self.start, self.start + self.start / columns + columns + 2));
            }
            self.unpaid += self.board.heads.len() as u64 / 64;
        }
        (self.first_codes, self.start) = (self.first_codes & (self.first_codes - 1), 0);
        None
    }

    #[inline(always)]
    fn cross_off_move(&mut self) {
        match self.memory.prefixes.last_mut() {
            Some(prefix) => prefix.untried &= prefix.untried - 1,
            None => self.start += 1,
        }
    }

    #[inline(always)]
    fn step_back(&mut self) {
        if let (Some(prefix), Some(cell)) = (self.memory.prefixes.pop(), self.memory.path.pop()) {
            self.memory.grid.codes[prefix.place] = self.board.heads[cell.index()];
        }
    }

    /// The node that the whole tile in `cell` leads to, if some wanted word goes that way.
    #[inline(always)]
    fn descend(&mut self, parent: NodeId, cell: usize, place: usize) -> Option<NodeId> {
        let mut node = self.child(parent, self.memory.grid.codes[place])?;
        for &code in self.board.tail(cell) {
            self.unpaid += 1;
            node = self.child(node, code)?;
        }
        Some(node)
    }

    #[inline(always)]
    fn child(&self, node: NodeId, code: Code) -> Option<NodeId> {
        holds(self.wanted(node), code).then(|| self.tree.node(node).child(code))
    }

    /// The moves from `place` onto a free cell that starts with one of `codes`. Testing them all
    /// at once spares the processor a hard guess for each.
    #[inline(always)]
    fn moves_onto(&self, codes: CodeSet, place: usize) -> u32 {
        let fits = |index: usize| {
            let head = self.memory.grid.codes[place.wrapping_add_signed(self.moves[index].places)];
            u32::from(holds(codes, head)) << index
        };
        let straight = fits(0) | fits(1) | fits(2) | fits(3);
        if !self.board.geometry.adjacency.has_diagonals() {
            return straight;
        }
        straight | fits(4) | fits(5) | fits(6) | fits(7)
    }

    /// The codes after `node` that lead to a word that has not been retired.
    #[inline(always)]
    pub(crate) fn wanted(&self, node: NodeId) -> CodeSet {
        self.memory.wanted.after(self.tree, node)
    }

    /// The cells of the path.
    pub(crate) fn path(&self) -> &[Cell] {
        &self.memory.path
    }

    /// The prefix at each cell of the path.
    pub(crate) fn prefixes(&self) -> impl Iterator<Item = NodeId> {
        self.memory.prefixes.iter().map(|prefix| prefix.node)
    }

    /// Cuts the path down to `length` cells, and retires every word that begins with it.
    pub(crate) fn abandon(&mut self, length: usize) {
        while self.path().len() > length {
            self.step_back();
        }
        let branch = self.memory.prefixes[length - 1].node;
        self.memory.wanted.retire(self.tree, branch, CodeSet::MAX);
    }
}

/// Whether `code` is in the set. [`BLANK`] is in none.
#[inline(always)]
fn holds(codes: CodeSet, code: Code) -> bool {
    u64::from(codes) >> code & 1 != 0
}
