//! Which search a word gets, by the size of the board.

use fearless_simd::Level;
use wordsearch_core::{Board, Codes, Meter, Stop};

use crate::goal::{Ending, Goal};
use crate::grid::{Grid, Layout};
use crate::large::Large;
use crate::matching::Code;
use crate::small;

/// On a board this large, a look at a corner adds about a tenth to a search for a rare word.
const BLOCKS_WORTH_A_CORNER: usize = 32;
const CORNER_STEPS_PER_LETTER: u64 = 12;

/// A longer word is not likely to fit a corner.
const LETTERS_PER_BLOCK: usize = 20;

/// Searches one board for any number of words.
pub(crate) struct Searcher<'a> {
    level: Level,
    board: &'a Board,
    large: Option<Box<Large>>,
    /// How many more words the larger corner has had than it has lacked.
    corner_lead: isize,
}

impl<'a> Searcher<'a> {
    #[inline(always)]
    pub(crate) fn new(level: Level, board: &'a Board) -> Self {
        Self { level, board, large: None, corner_lead: 0 }
    }

    #[inline(always)]
    pub(crate) fn search(
        &mut self,
        word: Codes<'_>,
        goal: &mut Goal<'_, '_>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        match (self.board.blocks_of_codes(), word) {
            (Codes::Narrow(cells), Codes::Narrow(word)) => self.search_in(cells, word, goal, meter),
            (Codes::Wide(cells), Codes::Wide(word)) => self.search_in(cells, word, goal, meter),
            _ => unreachable!("a word's codes have the form of its board's"),
        }
    }

    #[inline(always)]
    fn search_in<T: Code>(
        &mut self,
        cells: &[T],
        word: &[T],
        goal: &mut Goal<'_, '_>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        let grid = &Grid { blocks: cells.as_chunks().0, layout: Layout::of(self.board) };
        match grid.blocks.len() {
            ..=2 if small::takes(*grid) => small::search(self.level, grid, word, goal, meter),
            _ => self.search_larger(grid, word, goal, meter),
        }
    }

    #[inline(never)]
    fn search_larger<T: Code>(
        &mut self,
        grid: &Grid<'_, T>,
        word: &[T],
        goal: &mut Goal<'_, '_>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        if word.len() > self.board.cell_count() {
            return Ok(Ending::Exhausted);
        }
        if goal.wants_one() && self.is_in_a_corner(grid, word, goal, meter)? {
            return Ok(Ending::Found);
        }
        if small::takes(*grid) {
            return small::search(self.level, grid, word, goal, meter);
        }
        let large = self.large.get_or_insert_with(|| Box::new(Large::new(*grid)));
        large.search(self.level, *grid, word, goal, meter)
    }

    /// Where paths abound, one lies in a corner, and the rest of the board need not be read.
    fn is_in_a_corner<T: Code>(
        &mut self,
        grid: &Grid<'_, T>,
        word: &[T],
        goal: &mut Goal<'_, '_>,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let mut is_in = |corner: Grid<'_, T>| {
            if word.len() > LETTERS_PER_BLOCK * corner.blocks.len() {
                return Ok(false);
            }
            let steps = CORNER_STEPS_PER_LETTER * word.len() as u64;
            let search = |meter: &mut Meter| small::search(self.level, &corner, word, goal, meter);
            Ok(matches!(meter.ration(steps, search)?, Some(Ending::Found)))
        };
        // Paths multiply if a cell has more than one way on, on average.
        let holders =
            |letter: T| grid.blocks[0].iter().map(|&code| u8::from(code == letter)).sum::<u8>();
        let ends = usize::from(holders(word[0]) + holders(word[word.len() - 1]));
        if ends * grid.layout.ways_on() > 2 * 64
            && is_in(grid.corner::<8>(&mut [[T::PADDING; 64]]))?
        {
            return Ok(true);
        }
        if grid.blocks.len() < BLOCKS_WORTH_A_CORNER || self.corner_lead <= -3 {
            return Ok(false);
        }
        let is_found = is_in(grid.corner::<32>(&mut [[T::PADDING; 64]; small::MOST_BLOCKS]))?;
        self.corner_lead += if is_found { 1 } else { -1 };
        Ok(is_found)
    }
}
