//! Backtracking from only those cells where a word can start.
//!
//! On ordinary text nearly every start fails within three letters, and a plain search spends its
//! time finding that out, one wrongly guessed branch after another. This one tests 32 cells at
//! once for the word's first three letters (`starts.rs`), and backtracks from the few that pass
//! (`large.rs`). A board of up to 64 cells is tested for the whole word (`small.rs`).
//!
//! The worst case is that of backtracking, O(cells · 3^length) with four neighbours. Space is
//! O(cells + length).

mod grid;
mod large;
mod small;
mod starts;
mod vector;

use std::ops::ControlFlow;

use wordsearch_core::{
    About, AsciiWord, Board, Cell, Cpu, GaveUp, Meter, OnPath, Reason, Solver, Stop, Symbol,
    Verdict, Word,
};

use crate::grid::BLOCKED;
use crate::vector::{Kernel, Vector};

/// A vector scan for starting cells, and backtracking from those.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scan {
    cpu: Cpu,
}

impl Scan {
    /// The most different tiles that a board may have. Of the other two values of a byte, one is
    /// for the border and one for the letters that the board lacks.
    pub const MOST_SYMBOLS: usize = BLOCKED as usize - 1;

    /// A solver that uses the best instructions this machine has.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver held to these instructions, such as [`Cpu::PORTABLE`].
    pub fn with_cpu(cpu: Cpu) -> Self {
        Self { cpu }
    }

    fn search_bytes(
        self,
        board: &Board,
        cells: &[u8],
        word: &[u8],
        meter: &mut Meter,
        take: &mut TakePath<'_>,
    ) -> Result<(), Stop> {
        if word.len() > cells.len() {
            return Ok(());
        }
        let (rows, columns) = (board.rows(), board.columns());
        let diagonals = board.adjacency().has_diagonals();
        vector::run(self.cpu, Search { cells, rows, columns, diagonals, word, meter, take })
    }
}

/// Is given each path, and says whether to look for more. If it says no, it may keep the path.
type TakePath<'a> = dyn FnMut(&mut Vec<Cell>) -> ControlFlow<()> + 'a;

/// One word on one board, with a byte for each cell and each letter.
struct Search<'a> {
    cells: &'a [u8],
    rows: usize,
    columns: usize,
    diagonals: bool,
    word: &'a [u8],
    meter: &'a mut Meter,
    take: &'a mut TakePath<'a>,
}

impl Kernel for Search<'_> {
    type Output = Result<(), Stop>;

    /// The number of moves is a constant so that loops over them unroll.
    #[inline(always)]
    fn run<V: Vector>(self) -> Result<(), Stop> {
        match (self.cells.len() <= small::MOST_CELLS, self.diagonals) {
            (true, false) => small::search::<V, 4>(self),
            (true, true) => small::search::<V, 8>(self),
            (false, false) => large::search::<V, 4>(self),
            (false, true) => large::search::<V, 8>(self),
        }
    }
}

impl Solver for Scan {
    fn about(&self) -> About {
        About::new("scan", "a vector scan for where the word can start, then backtracking")
            .with_limits("undecided on a board of more than 254 different tiles")
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        let missing = board.symbol_count();
        if missing > Self::MOST_SYMBOLS {
            let cause = "the board has more than 254 different tiles";
            return Err(meter.give_up(GaveUp::Unsupported(cause)));
        }
        let byte = |symbol: &Symbol| symbol.index() as u8;
        let cells = Vec::from_iter(board.symbols().iter().map(byte));
        let word = Vec::from_iter(word.iter().map(|symbol| symbol.index().min(missing) as u8));
        let mut reply = Ok(());
        self.search_bytes(board, &cells, &word, meter, &mut |path| {
            reply = on_path(path);
            if reply.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        reply
    }

    #[inline(always)]
    fn search_first_ascii(
        &self,
        board: &Board,
        word: AsciiWord<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        let mut first = None;
        self.search_bytes(board, word.cells(), word.letters(), meter, &mut |path| {
            first = Some(std::mem::take(path));
            ControlFlow::Break(())
        })?;
        Ok(match first {
            Some(path) => Verdict::Found(path),
            None => Verdict::Absent(Reason::Exhausted),
        })
    }
}
