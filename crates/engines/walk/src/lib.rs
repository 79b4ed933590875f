//! Randomised search for long words.
//!
//! Three techniques take turns, each good where the others are poor:
//!
//! - **Retreat**: depth-first search that drops a tail of random length when it is trapped.
//!   Best on large, loose boards.
//! - **Repair**: lays the word with its runs cut short, then lengthens them in place. Best on
//!   words with long runs.
//! - **Beam**: grows many paths side by side, steered by belief propagation or by their own
//!   earlier moves. Best when the word fills most of the board, or follows a regular route.
//!
//! A word is called absent only when [`wordsearch_deduce`] proves it. The same
//! input and [seed](wordsearch_core::Budget::with_seed) always give the same path and step count.

#![forbid(unsafe_code)]

mod beam;
mod chance;
mod either_colour;
mod rare_letters;
mod repair;
mod retreat;
mod runs;
mod space;
mod techniques;
mod walker;

use std::sync::Arc;

use fastrand::Rng;
use wordsearch_core::{About, Board, GaveUp, Meter, OnPath, Solver, Stop, Verdict, Word};
use wordsearch_deduce::tables::{Grid, layers_of};
use wordsearch_deduce::{Candidates, Deduction, Rules, deduce};
use wordsearch_schedule::{Schedule, Share};

use crate::either_colour::EitherColour;
use crate::runs::Runs;
use crate::space::Space;
use crate::techniques::{TECHNIQUES, Technique};

/// Enough for one technique to walk the word a few times over.
const FIRST_ROUND_PER_LETTER: u64 = 64;

/// An engine works on one thread at a time, and one of each technique keeps about two threads
/// busy. More threads get more copies, each with a seed of its own.
const THREADS_PER_COPY: usize = 2;
/// The copies divide the memory limit, and beyond this many no beam would have room.
const MOST_COPIES: usize = 16;
/// A copy has 64 bytes of tables for each cell. They may take about a quarter of the limit.
const BYTES_PER_CELL_OF_A_COPY: usize = 256;

/// Randomised search with retreats and repairs. It may search an absent word for ever.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Walk {
    only: Option<&'static Technique>,
    /// A bit for each of the [`TECHNIQUES`] that is switched off.
    off: u32,
}

impl Walk {
    /// The solver, with every technique.
    pub fn new() -> Self {
        Self::default()
    }

    /// Each technique as a solver of its own, such as `walk-beam`, to measure its worth.
    pub fn techniques() -> impl ExactSizeIterator<Item = Self> {
        TECHNIQUES.iter().map(|technique| Self { only: Some(technique), off: 0 })
    }

    /// The same less the technique with this name, such as `walk-beam`, or less all of them for
    /// `walk`. It is `None` for any other name.
    pub fn without(self, name: &str) -> Option<Self> {
        let is_named = |&index: &usize| name == "walk" || name == TECHNIQUES[index].name;
        let bits: u32 = (0..TECHNIQUES.len()).filter(is_named).map(|index| 1 << index).sum();
        (bits != 0).then_some(Self { off: self.off | bits, ..self })
    }

    /// The names of the techniques that are switched off.
    pub fn names_off(self) -> impl Iterator<Item = &'static str> {
        let off = (0..TECHNIQUES.len()).filter(move |index| self.off >> index & 1 == 1);
        off.map(|index| TECHNIQUES[index].name)
    }

    /// Adds the techniques to `schedule`, with `share` between them. They search the candidates
    /// that deduction left, or the bare board if there was no room for those.
    pub fn add_engines<'a>(
        self,
        schedule: &mut Schedule<'a>,
        share: Share,
        candidates: &'a Candidates<'_>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let (board, word) = (candidates.board(), candidates.word());
        let grid = Grid::new(board);
        let fitting = meter.memory_limit() / BYTES_PER_CELL_OF_A_COPY / grid.spot_limit();
        let copies =
            meter.threads().get().div_ceil(THREADS_PER_COPY).min(fitting).clamp(1, MOST_COPIES);
        meter.spend(word.len() as u64)?;
        let bare = Space {
            grid,
            symbols: grid.spread(board, meter)?.into(),
            word: word.symbols(),
            runs: Arc::new(Runs::new(&word, !board.adjacency().has_diagonals())),
            memory: meter.memory_limit() / copies,
            layers: None,
        };
        let layer_sets =
            layers_of(candidates).map_or(vec![None], |sets| sets.iter().map(Some).collect());
        let techniques = self.only.map_or(TECHNIQUES, std::slice::from_ref);
        let in_runs = bare.runs.fraction_in_long_runs().into();
        let mut seeds = Rng::with_seed(meter.seed());
        let (mut engines, mut shares) = (Vec::new(), Vec::new());
        for technique in std::iter::repeat_n(techniques, copies).flatten() {
            // Switching one technique off leaves the others their seeds.
            let mut seeds = seeds.fork();
            if self.names_off().any(|name| name == technique.name) {
                continue;
            }
            let share = layer_sets[0].map_or(technique.share_without_layers, |_| technique.share);
            let alike = vec![Share::even(1.0); technique.engines.len()];
            shares.extend(share(in_runs).divided(&alike));
            for start in technique.engines {
                let start = |&layers| (start(Space { layers, ..bare.clone() }, seeds.fork()), 0);
                let searchers = layer_sets.iter().map(start).collect();
                engines.push(Box::new(EitherColour { method: technique.method, searchers }));
            }
        }
        share.divided(&shares).zip(engines).for_each(|(share, engine)| schedule.add(share, engine));
        Ok(())
    }
}

impl Solver for Walk {
    fn about(&self) -> About {
        let whole = ("walk", "randomised search: three techniques in turn");
        let (name, idea) = self.only.map_or(whole, |technique| (technique.name, technique.idea));
        About::new(name, idea)
            .with_limits("proves absence only by deduction, and otherwise runs until stopped")
            .incomplete()
            .first_path_only()
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        let Verdict::Found(path) = self.search_first(board, word, meter)? else { return Ok(()) };
        on_path(&path)?;
        Err(meter
            .give_up(GaveUp::Unsupported("walk finds one path, and cannot count or list them")))
    }

    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        meter.set_method("deduce");
        let candidates = match deduce(board, word, Rules::all(), meter)? {
            Deduction::Absent(reason) => return Ok(Verdict::Absent(reason)),
            Deduction::Open(candidates) => candidates,
        };
        let mut schedule = Schedule::new(FIRST_ROUND_PER_LETTER * word.len() as u64);
        self.add_engines(&mut schedule, Share::even(1.0), &candidates, meter)?;
        schedule.run(meter)
    }
}
