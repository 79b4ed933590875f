//! Backtracking within bit planes.
//!
//! A plain search spends its time on paths that fail a few letters later, one wrongly guessed
//! branch after another. This one first works out, for all cells at once, where each letter of the
//! word can lie. A *plane* is a bit for each cell, and a *sweep* makes one for each letter, from the
//! last letter back:
//!
//! ```text
//! fits[i] = cells_with(word[i]) & neighbours(fits[i + 1])
//! ```
//!
//! If a plane is empty, the word is absent. If not, backtracking stays within the planes, and so
//! backs up only where it would use a cell twice.
//!
//! `small/` is the whole idea, for a board that fits one register. `large/` is for any board, and
//! sweeps only as many letters as pay. The worst case is still that of backtracking,
//! O(cells · 3^length) with four neighbours.

#![forbid(unsafe_code)]

mod goal;
mod grid;
mod large;
mod matching;
mod searcher;
mod small;
mod walker;

use fearless_simd::Level;
use wordsearch_core::{
    About, Board, Cell, CodeRoom, Codes, Cpu, GaveUp, Meter, OnPath, OnWord, Outcome, Reason,
    Solver, SolverExt, Stop, Verdict, Word, WordList,
};

pub use crate::goal::Progress;
use crate::goal::{Ending, Gap, Goal};
use crate::matching::times;
use crate::searcher::Searcher;

/// Bit planes of where each letter can lie, and backtracking within them.
#[derive(Clone, Copy, Debug)]
pub struct Scan {
    level: Level,
}

impl Scan {
    /// A solver that uses the best instructions this machine has.
    #[inline]
    pub fn new() -> Self {
        Self { level: Level::new() }
    }

    /// A solver held to these instructions, such as [`Cpu::PORTABLE`].
    pub fn with_cpu(cpu: Cpu) -> Self {
        Self { level: cpu.level() }
    }

    /// [`search_first`](Solver::search_first), which hands over to `otherwise` after `steps` steps.
    ///
    /// An easy search takes little longer than passing a verdict through [`Meter::ration`] would.
    #[doc(hidden)]
    #[inline(always)]
    pub fn search_first_within(
        self,
        steps: u64,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        otherwise: impl FnOnce(&mut Meter) -> Result<Verdict, Stop>,
    ) -> Result<Verdict, Stop> {
        let (room, mut path) = (&mut CodeRoom::default(), Vec::new());
        let (codes, on_path) = (word.codes(room), &mut |cells: &[Cell]| path = cells.to_vec());
        let ending = meter.ration(
            steps,
            #[inline(always)]
            |meter| {
                Searcher::new(self.level, board).search(codes, &mut Goal::First(on_path), meter)
            },
        );
        match ending? {
            Some(Ending::Found) => Ok(Verdict::Found(path)),
            Some(Ending::Exhausted) => Ok(Verdict::Absent(Reason::Exhausted)),
            Some(Ending::Gap(gap)) => Ok(Verdict::Absent(reason(gap, board, word, codes))),
            None => otherwise(meter),
        }
    }

    /// Counts the paths, and passes each to `on_path` if that is given. After a [`Stop`], a second
    /// call with the same `progress` carries on.
    #[doc(hidden)]
    #[inline]
    pub fn resume(
        self,
        board: &Board,
        word: Word<'_>,
        progress: &mut Progress,
        on_path: Option<&mut OnPath<'_>>,
        meter: &mut Meter,
    ) -> Result<u64, Stop> {
        let (room, goal) = (&mut CodeRoom::default(), &mut Goal::every(progress, on_path));
        let ending = Searcher::new(self.level, board).search(word.codes(room), goal, meter);
        meter.set_paths_reached(progress.paths().max(meter.paths_reached()));
        ending.map(|_| progress.paths())
    }
}

impl Default for Scan {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver for Scan {
    fn about(&self) -> About {
        About::new("scan", "bit planes of where each letter can lie, then backtracking within them")
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        self.resume(board, word, &mut Progress::default(), Some(on_path), meter).map(drop)
    }

    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        self.search_first_within(u64::MAX, board, word, meter, |meter| {
            Err(meter.give_up(GaveUp::OutOfSteps))
        })
    }

    fn search_count(&self, board: &Board, word: Word<'_>, meter: &mut Meter) -> Result<u64, Stop> {
        self.resume(board, word, &mut Progress::default(), None, meter)
    }

    fn search_list(
        &self,
        board: &Board,
        list: &WordList,
        meter: &mut Meter,
        on_word: &mut OnWord<'_>,
    ) -> Result<(), Stop> {
        let (mut searcher, room) = (Searcher::new(self.level, board), &mut CodeRoom::default());
        for (index, word) in list.iter().enumerate() {
            meter.set_word(index);
            let Some(codes) = board.codes_of(word, room).filter(|codes| !codes.is_empty()) else {
                match self.find(board, word, meter) {
                    Outcome::Found(path) => on_word(index, &path),
                    Outcome::Absent(_) => {}
                    Outcome::Undecided(why) => return Err(meter.give_up(why)),
                }
                continue;
            };
            searcher.search(codes, &mut Goal::First(&mut |path| on_word(index, path)), meter)?;
        }
        Ok(())
    }
}

/// A shortage of the letter is the plainer reason, so it is given where there is one.
#[inline(always)]
fn reason(
    Gap { position, available }: Gap,
    board: &Board,
    word: Word<'_>,
    codes: Codes<'_>,
) -> Reason {
    let code = codes.at(position);
    let (letter, needed) = match (board.character(code), codes) {
        (Some(letter), Codes::Narrow(codes)) => (letter.into(), times(codes, code as u8)),
        (Some(letter), Codes::Wide(codes)) => (letter.into(), times(codes, code)),
        (None, _) => (word.text_of(word[position]).into(), times(&word, word[position])),
    };
    if needed > available {
        Reason::TooFewLetters { letter, needed, available }
    } else {
        Reason::NoCellLeft { position, letter }
    }
}
