//! What all the populations of one word on one board have in common.

use wordsearch_core::{Board, Meter, Stop, Symbol};
use wordsearch_deduce::tables::{Grid, Spot};

use crate::for_each_metered;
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
    /// Whether the board and the word are all of one letter, so that no part of it is special.
    pub(crate) is_uniform: bool,
}

impl<'a> Sampling<'a> {
    /// For all prefixes, as backtracking meets them.
    pub(crate) fn of_prefixes(
        board: &Board,
        word: &'a [Symbol],
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let grid = Grid::new(board);
        let symbols = grid.spread(board, meter)?;
        Self::new(board, symbols, word, None, None, meter)
    }

    /// For whole paths. Prefixes that cannot finish may be left out.
    pub(crate) fn of_paths(
        board: &Board,
        word: &'a [Symbol],
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let grid = Grid::new(board);
        let mut symbols = grid.spread(board, meter)?;
        let (supply, largest_region) = match is_uniform(board, word) {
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
        // Of a run of one letter, walks tell nothing that the free space does not tell better.
        let is_run = word.iter().all(|&letter| letter == word[0]);
        let guide = match is_vast_and_open || free_space.is_some() && is_run {
            true => None,
            false => Guide::new(&grid, &symbols, word, &supply, free_space.is_some(), meter)?,
        };
        Self::new(board, symbols, word, guide, free_space, meter)
    }

    fn new(
        board: &Board,
        symbols: Vec<Symbol>,
        word: &'a [Symbol],
        guide: Option<Guide>,
        free_space: Option<FreeSpace>,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let grid = Grid::new(board);
        let walks = |spot: Spot| match symbols[spot.index()] == word[0] {
            true => guide.as_ref().map_or(1.0, |guide| guide.walks(0, spot)),
            false => 0.0,
        };
        let starts = Starts::new(grid.spots(), walks, meter)?;
        let is_uniform = is_uniform(board, word);
        Ok(Self { grid, symbols, word, starts, guide, free_space, is_uniform })
    }

    /// The natural logarithm of about how many paths there would be, if walks crossed themselves
    /// no more often than on an endless board of one letter.
    pub(crate) fn paths_if_open(&self) -> f64 {
        // The ways on for a walk that does not step back, and in the long run for a path.
        let (for_walks, for_paths): (f64, f64) =
            if self.grid.directions() == 4 { (3.0, 2.638) } else { (7.0, 5.84) };
        let moves = (self.word.len() - 1) as f64;
        match self.guide.as_ref().and_then(Guide::scale) {
            Some(scale) => scale + self.starts.walks().ln() + moves * (for_paths / for_walks).ln(),
            None => (self.starts.len() as f64).ln() + moves * for_paths.ln(),
        }
    }
}

fn is_uniform(board: &Board, word: &[Symbol]) -> bool {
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
    let mut is_wanted = vec![false; symbol_count];
    for_each_metered(word.iter(), 1, meter, |letter| {
        is_wanted.get_mut(letter.index()).into_iter().for_each(|it| *it = true);
    })?;
    let mut is_seen = vec![false; symbols.len()];
    let (mut supply, mut largest, mut region) = (vec![0; symbol_count], 0, Vec::new());
    for seed in grid.spots() {
        let mut visit = |spot: Spot, region: &mut Vec<Spot>| {
            if !std::mem::replace(&mut is_seen[spot.index()], true) {
                match is_wanted.get(symbols[spot.index()].index()) {
                    Some(true) => region.push(spot),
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
        for_each_metered(region.iter(), 1, meter, |spot| match region.len() < word.len() {
            true => symbols[spot.index()] = Symbol::NONE,
            false => supply[symbols[spot.index()].index()] += 1,
        })?;
    }
    Ok((supply, largest))
}
