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
mod large;
mod matching;
mod small;
mod walker;

use fearless_simd::Level;
use wordsearch_core::{
    About, Board, Cell, Codes, Cpu, GaveUp, Meter, OnPath, OnWord, Outcome, Reason, Solver,
    SolverExt, Stop, Verdict, Word, WordList,
};

pub use crate::goal::Progress;
use crate::goal::{Ending, Gap, Goal};
use crate::large::Large;
use crate::small::{Room, Small};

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
        Self { level: if cpu == Cpu::PORTABLE { Level::baseline() } else { Level::new() } }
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
        let (room, mut path) = (&mut Vec::new(), Vec::new());
        let codes = word.codes(room);
        match meter.ration(steps, |meter| {
            self.search_one(board, codes, &mut Goal::First, &mut path, meter)
        })? {
            Some(Ending::Found) => Ok(Verdict::Found(path)),
            Some(Ending::Exhausted) => Ok(Verdict::Absent(Reason::Exhausted)),
            Some(Ending::Gap(gap)) => Ok(Verdict::Absent(reason(gap, word, codes))),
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
        let room = &mut Vec::new();
        let ending = self.search_one(
            board,
            word.codes(room),
            &mut Goal::every(progress, on_path),
            &mut Vec::new(),
            meter,
        );
        meter.set_paths_reached(progress.paths().max(meter.paths_reached()));
        ending.map(|_| progress.paths())
    }

    fn search_one(
        self,
        board: &Board,
        word: Codes<'_>,
        goal: &mut Goal<'_, '_>,
        path: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        let room = &mut Room::default();
        if Small::takes(board) {
            return Small::new(self.level, board, room).search(word, goal, path, meter);
        }
        let corner = matches!(goal, Goal::First).then_some(room);
        Large::new(self.level, board, corner).search(word, goal, path, meter)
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
        let (room, mut letters, mut path) = (&mut Room::default(), Vec::new(), Vec::new());
        let (small, mut large) = match Small::takes(board) {
            true => {
                (Some(Small::new(self.level, board, room)), Large::new(self.level, board, None))
            }
            false => (None, Large::new(self.level, board, Some(room))),
        };
        for (index, word) in list.iter().enumerate() {
            meter.set_word(index);
            let Some(codes) = board.codes_of(word, &mut letters).filter(|codes| !codes.is_empty())
            else {
                match self.find(board, word, meter) {
                    Outcome::Found(path) => on_word(index, &path),
                    Outcome::Absent(_) => {}
                    Outcome::Undecided(why) => return Err(meter.give_up(why)),
                }
                continue;
            };
            let ending = match &small {
                Some(small) => small.search(codes, &mut Goal::First, &mut path, meter)?,
                None => large.search(codes, &mut Goal::First, &mut path, meter)?,
            };
            if let Ending::Found = ending {
                on_word(index, &path);
            }
        }
        Ok(())
    }
}

/// A shortage of the letter is the plainer reason, so it is given where there is one.
#[inline(always)]
fn reason(Gap { position, available }: Gap, word: Word<'_>, codes: Codes<'_>) -> Reason {
    let code = codes.at(position);
    let (letter, needed) = match (char::from_u32(code), codes) {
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

#[inline(always)]
fn times<T: PartialEq>(letters: &[T], letter: T) -> usize {
    letters.iter().filter(|&other| *other == letter).count()
}
