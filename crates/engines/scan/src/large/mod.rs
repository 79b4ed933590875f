//! A board of any size.
//!
//! Sweeping a letter costs as much as tens of steps here, so only the start of the word is swept:
//! as many letters as it takes for chance matches to die out. Beyond those, backtracking reads the
//! board itself. If it spends what a sweep of the whole word would cost, it gets that sweep, and
//! carries on from where it is.

mod letters;
mod planes;
mod walker;

use fearless_simd::{Level, Simd, dispatch};
use wordsearch_core::{Board, Cell, Codes, Meter, Stop};

use self::letters::Letters;
use self::planes::Planes;
use self::walker::{Sight, Walker};
use crate::goal::{Ending, Gap, Goal};

/// The planes of the word may take this part of the memory limit.
const SHARE_OF_MEMORY: usize = 4;
/// A step of backtracking takes about as long as sweeping this many blocks.
const BLOCKS_PER_STEP: usize = 4;

pub(crate) struct Large<'a> {
    level: Level,
    board: &'a Board,
    letters: Letters<'a>,
    planes: Planes,
    walker: Walker,
}

impl<'a> Large<'a> {
    #[inline(always)]
    pub(crate) fn new(level: Level, board: &'a Board) -> Self {
        let planes = Planes::new(board);
        Self {
            level,
            board,
            letters: Letters::new(board.codes(), planes.blocks),
            planes,
            walker: Walker::default(),
        }
    }

    /// In a list, each search must be given the same `path`.
    #[inline(always)]
    pub(crate) fn search(
        &mut self,
        word: Codes<'_>,
        goal: &mut Goal<'_, '_>,
        path: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        // The number of moves is a constant so that loops over them unroll.
        match self.board.adjacency().has_diagonals() {
            _ if word.len() > self.board.cell_count() => Ok(Ending::Exhausted),
            false => self.search_in::<4>(word, goal, path, meter),
            true => self.search_in::<8>(word, goal, path, meter),
        }
    }

    fn search_in<const DIRECTIONS: usize>(
        &mut self,
        word: Codes<'_>,
        goal: &mut Goal<'_, '_>,
        path: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        let (wants_one, blocks) = (matches!(goal, Goal::First), self.planes.blocks);
        let (room, bytes_each) = (meter.memory_limit() / SHARE_OF_MEMORY, self.planes.bytes_each());
        let most = if word.len().saturating_mul(bytes_each) <= room {
            word.len()
        } else {
            (room / bytes_each).max(1)
        };
        let mut swept = 0;
        loop {
            let is_first = swept == 0;
            let gap = dispatch!(self.level, simd => {
                let wanted = if is_first { self.letters_worth_sweeping::<DIRECTIONS>(simd, word, wants_one, meter)? } else { most };
                swept = wanted.min(most);
                self.sweep::<DIRECTIONS>(simd, word, swept, meter)
            })?;
            if let Some(gap) = gap {
                return Ok(Ending::Gap(gap));
            }
            if is_first {
                self.walker.begin(self.board, word.len(), goal.first_start(), path);
            }
            let whole_sweep = most * (1 + blocks / BLOCKS_PER_STEP);
            let patience = if swept == most { usize::MAX } else { word.len() + whole_sweep };
            let sight = Sight { board: self.board, word, planes: &self.planes, swept };
            if let Some(ending) = dispatch!(self.level, _ => self.walker.run::<DIRECTIONS>(sight, patience, goal, path, meter))?
            {
                return Ok(ending);
            }
        }
    }

    /// Follows how many walks would spell the start of the word if the board's letters lay at random.
    #[inline(always)]
    fn letters_worth_sweeping<const DIRECTIONS: usize>(
        &mut self,
        simd: impl Simd,
        word: Codes<'_>,
        wants_one: bool,
        meter: &mut Meter,
    ) -> Result<usize, Stop> {
        let (cells, blocks) = (self.board.cell_count() as f32, self.planes.blocks);
        let ways_on = (DIRECTIONS - 1) as f32;
        let (few_walks, per_holder) = (0.5 + (blocks / BLOCKS_PER_STEP) as f32, ways_on / cells);
        let mut walks = cells / (ways_on - 1.0);
        for (position, code) in word.iter().enumerate() {
            walks *= per_holder * self.letters.get(simd, code, meter)?.0.supply as f32;
            if walks < few_walks {
                return Ok(position + 1);
            }
            if walks > 8.0 * cells {
                break;
            }
        }
        // Where paths abound, a plain search soon meets one.
        Ok(if wants_one && blocks > 4 * BLOCKS_PER_STEP && walks > cells / 16.0 {
            1
        } else {
            word.len()
        })
    }

    /// Makes the planes of the word's first `length` letters.
    #[inline(always)]
    fn sweep<const DIRECTIONS: usize>(
        &mut self,
        simd: impl Simd,
        word: Codes<'_>,
        length: usize,
        meter: &mut Meter,
    ) -> Result<Option<Gap>, Stop> {
        let Self { letters, planes, .. } = self;
        planes.make_room(length);
        letters.begin_sweep();
        for position in (0..length).rev() {
            let code = word.at(position);
            let (letter, holders) = letters.get(simd, code, meter)?;
            meter.spend(planes.blocks as u64)?;
            let mut has_cells = true;
            if position + 1 == length {
                planes.begin(position, holders);
            } else {
                let could_return = position + 2 < length && word.at(position + 2) == code;
                has_cells =
                    planes.step_back::<_, DIRECTIONS>(simd, position, holders, could_return);
            }
            meter.show_plane(position, || planes.cells_of(position));
            letter.demand += 1;
            if !has_cells || letter.demand > letter.supply {
                return Ok(Some(Gap { position, available: letter.supply as usize }));
            }
        }
        Ok(None)
    }
}
