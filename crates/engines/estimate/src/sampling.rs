//! What all the populations of one word on one board have in common.

use wordsearch_core::{Board, Meter, Stop, Symbol};
use wordsearch_deduce::tables::{Grid, Spot, tally};

use crate::free_space::FreeSpace;
use crate::guide::Guide;
use crate::starts::Starts;

/// A guide is not worth more entries than this on a board that hardly restricts the word.
const MOST_ENTRIES_ON_AN_OPEN_BOARD: usize = 4 << 20;
/// Such a board lets at least this share of all paths spell the word, to judge by its letters.
const LEAST_SHARE_ON_AN_OPEN_BOARD: f64 = 0.01;

pub(crate) struct Sampling<'a> {
    pub(crate) grid: Grid,
    /// By spot. A cell that no path can use may have [`Symbol::NONE`].
    pub(crate) symbols: Vec<Symbol>,
    pub(crate) word: &'a [Symbol],
    pub(crate) starts: Starts,
    /// These two tell the prefixes that have many ways to finish. Favouring those changes no
    /// expected weight, and makes the results vary far less.
    pub(crate) guide: Option<Guide>,
    pub(crate) free_space: Option<FreeSpace>,
    /// Whether the board is all of the word's one letter, and has no part that is special. The ends
    /// of a strip are special if the word is long for its width.
    pub(crate) is_uniform: bool,
    /// The natural logarithm of a number that is certainly no less than the count.
    pub(crate) at_most: f64,
}

impl<'a> Sampling<'a> {
    /// For all prefixes, as backtracking meets them.
    pub(crate) fn of_prefixes(
        board: &Board,
        word: &'a [Symbol],
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        Self::new(board, Grid::new(board).spread(board, meter)?, word, None, meter)
    }

    /// For whole paths. Prefixes that cannot finish may be left out.
    pub(crate) fn of_paths(
        board: &Board,
        word: &'a [Symbol],
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let grid = Grid::new(board);
        let mut symbols = grid.spread(board, meter)?;
        let (supply, largest_region) = match is_one_letter(board, word) {
            true => (vec![board.cell_count()], board.cell_count()),
            false => keep_large_regions(&grid, &mut symbols, word, board.symbol_count(), meter)?,
        };
        // Paths get in their own way if the word needs this much of the board.
        let is_crowded = 4 * word.len() >= largest_region;
        let free_space =
            is_crowded.then(|| FreeSpace::new(&grid, &symbols, largest_region)).flatten();

        let cells = || word.iter().map(|letter| supply.get(letter.index()).copied().unwrap_or(0));
        let share: f64 = cells().map(|cells| cells as f64 / board.cell_count() as f64).product();
        let is_vast_and_open = share >= LEAST_SHARE_ON_AN_OPEN_BOARD
            && cells().sum::<usize>() > MOST_ENTRIES_ON_AN_OPEN_BOARD;
        let guide = match is_vast_and_open {
            true => None,
            false => Guide::new(&grid, &symbols, word, &supply, false, meter)?,
        };
        let mut sampling = Self::new(board, symbols, word, guide, meter)?;
        // The true numbers of walks have given the bound, but they steer badly in a crowd. Of a
        // run of one letter, no walks tell anything that the free space does not tell better.
        if free_space.is_some() {
            sampling.free_space = free_space;
            sampling.guide = match word.iter().all(|&letter| letter == word[0]) {
                true => None,
                false => Guide::new(&grid, &sampling.symbols, word, &supply, true, meter)?,
            };
        }
        Ok(sampling)
    }

    fn new(
        board: &Board,
        symbols: Vec<Symbol>,
        word: &'a [Symbol],
        guide: Option<Guide>,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let grid = Grid::new(board);
        let figure = |spot: Spot| match symbols[spot.index()] == word[0] {
            true => guide.as_ref().map_or(1.0, |guide| guide.walks(0, spot)),
            false => 0.0,
        };
        let starts = Starts::new(&grid, figure, meter)?;
        let is_uniform = is_one_letter(board, word) && grid.size().1.pow(2) >= word.len();
        let at_most = starts.walks.ln();
        let mut sampling =
            Self { grid, symbols, word, starts, guide, free_space: None, is_uniform, at_most };
        sampling.at_most += sampling.walks_per_figure(0);
        Ok(sampling)
    }

    /// The natural logarithm of the most that a prefix can lead to from `position`, for each unit
    /// of its figure in the guide.
    pub(crate) fn walks_per_figure(&self, position: usize) -> f64 {
        if let Some(guide) = &self.guide {
            return guide.walks_per_figure(position);
        }
        // Every move but one is open at each letter. Twice that covers the first letter's extra
        // move, and the shorter prefixes too if those are counted.
        let (moves, letters_left) = (self.grid.directions() - 1, self.word.len() - 1 - position);
        2_f64.ln() + letters_left as f64 * (moves as f64).ln()
    }
}

fn is_one_letter(board: &Board, word: &[Symbol]) -> bool {
    board.symbol_count() == 1 && word.iter().all(|letter| letter.index() == 0)
}

/// Blanks every cell but those in a connected region of the word's letters that is as large as
/// the word. Returns how many cells are left of each symbol, and the size of the largest region.
fn keep_large_regions(
    grid: &Grid,
    symbols: &mut [Symbol],
    word: &[Symbol],
    symbol_count: usize,
    meter: &mut Meter,
) -> Result<(Vec<usize>, usize), Stop> {
    meter.spend(word.len() as u64)?;
    let uses = tally(word, symbol_count);
    let mut is_seen = vec![false; symbols.len()];
    let (mut supply, mut largest, mut region) = (vec![0; symbol_count], 0, Vec::new());
    for seed in grid.spots() {
        let mut visit = |spot: Spot, region: &mut Vec<Spot>| {
            if !std::mem::replace(&mut is_seen[spot.index()], true) {
                match uses.get(symbols[spot.index()].index()) {
                    Some(1..) => region.push(spot),
                    _ => symbols[spot.index()] = Symbol::NONE,
                }
            }
        };
        meter.spend(1)?;
        region.clear();
        visit(seed, &mut region);
        let mut explored = 0;
        while let Some(&spot) = region.get(explored) {
            meter.spend(2)?;
            grid.around(spot).for_each(|next| visit(next, &mut region));
            explored += 1;
        }
        largest = largest.max(region.len());
        for spot in &region {
            meter.spend(1)?;
            match region.len() < word.len() {
                true => symbols[spot.index()] = Symbol::NONE,
                false => supply[symbols[spot.index()].index()] += 1,
            }
        }
    }
    Ok((supply, largest))
}
