//! A board of any size.
//!
//! Sweeping a letter costs as much as tens of steps here, so only the start of the word is swept:
//! as many letters as it takes for chance matches to die out. Beyond those, backtracking reads the
//! board itself. If it spends what a sweep of the whole word would cost, it gets that sweep, and
//! carries on from where it is.

mod letters;
mod planes;

use fearless_simd::{Level, Simd, dispatch};
use wordsearch_core::{Cell, Meter, Stop};

use self::letters::Letters;
use self::planes::Planes;
use crate::goal::{Ending, Gap, Goal};
use crate::grid::Grid;
use crate::matching::{Code, cells_of};
use crate::walker::Walker;

/// The planes of the word may take this part of the memory limit.
const SHARE_OF_MEMORY: usize = 4;
/// A step of backtracking takes about as long as sweeping this many blocks.
const BLOCKS_PER_STEP: usize = 4;

/// What is kept of a large board from word to word of a list.
pub(crate) struct Large {
    letters: Letters,
    planes: Planes,
    /// It is made for the first word that a sweep does not refute.
    walker: Option<Walker>,
}

impl Large {
    pub(crate) fn new<T>(grid: Grid<'_, T>) -> Self {
        let planes = Planes::new(grid);
        Self { letters: Letters::new(planes.blocks), planes, walker: None }
    }

    pub(crate) fn search<T: Code>(
        &mut self,
        level: Level,
        grid: Grid<'_, T>,
        word: &[T],
        goal: &mut Goal<'_, '_>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        let room = meter.memory_limit() / SHARE_OF_MEMORY;
        let (most, mut swept) = (word.len().min(room / self.planes.bytes_each()).max(1), 0);
        loop {
            let is_first = swept == 0;
            let gap = dispatch!(level, simd => {
                swept = match is_first {
                    true => most.min(self.letters_worth_sweeping(simd, grid, word, goal, meter)?),
                    false => most,
                };
                self.sweep(simd, grid, &word[..swept], meter)
            })?;
            if let Some(gap) = gap {
                return Ok(Ending::Gap(gap));
            }
            let walker = self.walker.get_or_insert_with(|| Walker::new(grid));
            if is_first {
                walker.begin(word.len(), goal.first_start());
            }
            // A search that is lost in a word whose planes do not all fit is lost beyond them.
            let is_last = swept == most || most < word.len();
            let whole_sweep = most * (1 + self.planes.blocks / BLOCKS_PER_STEP);
            let patience = if is_last { usize::MAX } else { word.len() + whole_sweep };
            let sight = &self.planes.sight(grid, word, swept);
            if let Some(ending) = walker.run(sight, patience, goal, meter)? {
                return Ok(ending);
            }
        }
    }

    /// Follows how many walks would spell the start of the word if the board's letters lay at random.
    #[inline(always)]
    fn letters_worth_sweeping<T: Code>(
        &mut self,
        simd: impl Simd,
        grid: Grid<'_, T>,
        word: &[T],
        goal: &Goal<'_, '_>,
        meter: &mut Meter,
    ) -> Result<usize, Stop> {
        let (cells, blocks) = (64.0 * grid.blocks.len() as f32, self.planes.blocks);
        let ways_on = grid.layout.ways_on() as f32;
        let (few_walks, per_holder) = (0.5 + (blocks / BLOCKS_PER_STEP) as f32, ways_on / cells);
        let mut walks = cells / (ways_on - 1.0);
        for (position, &code) in word.iter().enumerate() {
            walks *= per_holder * self.letters.get(simd, grid.blocks, code, meter)?.0.supply as f32;
            if walks < few_walks {
                return Ok(position + 1);
            }
            if walks > 8.0 * cells {
                // If they multiply this soon, most moves fit, and a plain search finds a path.
                return Ok(if goal.wants_one() && position < 4 { 1 } else { word.len() });
            }
        }
        Ok(word.len())
    }

    /// Makes the planes of `word`.
    #[inline(always)]
    fn sweep<T: Code>(
        &mut self,
        simd: impl Simd,
        grid: Grid<'_, T>,
        word: &[T],
        meter: &mut Meter,
    ) -> Result<Option<Gap>, Stop> {
        let Self { letters, planes, .. } = self;
        planes.make_room(word.len());
        letters.begin_sweep();
        for (position, &code) in word.iter().enumerate().rev() {
            let (letter, holders) = letters.get(simd, grid.blocks, code, meter)?;
            meter.spend(planes.blocks as u64)?;
            let could_return = word.get(position + 2) == Some(&code);
            // The number of moves is a constant so that loops over them unroll.
            let has_cells = match grid.layout.has_diagonals() {
                _ if position + 1 == word.len() => planes.begin(position, holders),
                false => planes.step_back::<_, 4>(simd, position, holders, could_return),
                true => planes.step_back::<_, 8>(simd, position, holders, could_return),
            };
            meter.show_plane(position, || {
                cells_of(planes.words_of(position)).map(Cell::new).collect()
            });
            letter.demand += 1;
            if !has_cells || letter.demand > letter.supply {
                return Ok(Some(Gap { position, available: letter.supply as usize }));
            }
        }
        Ok(None)
    }
}
