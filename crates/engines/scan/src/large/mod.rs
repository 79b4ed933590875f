//! A board of any size.
//!
//! Sweeping a letter costs as much as tens of steps here, so only the start of the word is swept:
//! as many letters as it takes for chance matches to die out. Beyond those, backtracking reads the
//! board itself. If it spends what a sweep of the whole word would cost, it gets that sweep, and
//! carries on from where it is.

mod letters;
mod planes;

use fearless_simd::{Level, Simd, dispatch};
use wordsearch_core::{Board, Cell, Codes, Meter, Stop};

use self::letters::Letters;
use self::planes::Planes;
use crate::goal::{Ending, Gap, Goal, make_room};
use crate::matching::{Code, cells_of, next_cell};
use crate::small::{Room, Small};
use crate::walker::{Sight, Walker, bits};

/// The planes of the word may take this part of the memory limit.
const SHARE_OF_MEMORY: usize = 4;
/// A step of backtracking takes about as long as sweeping this many blocks.
const BLOCKS_PER_STEP: usize = 4;

/// On a board this large, a look at one corner adds about a tenth to a search for a rare word.
const CELLS_WORTH_A_CORNER: usize = 2000;
const CORNER_STEPS_PER_LETTER: u64 = 12;

/// A large board, with what is kept from word to word of a list.
pub(crate) struct Large<'a> {
    level: Level,
    board: &'a Board,
    /// Where paths abound, one lies in a corner, and the rest of the board need not be read.
    corner: Option<Small<'a>>,
    /// How many more words the corner has had than it has lacked.
    corner_lead: isize,
    whole: Option<WholeBoard<'a>>,
}

impl<'a> Large<'a> {
    #[inline(always)]
    pub(crate) fn new(
        level: Level,
        board: &'a Board,
        room_for_a_corner: Option<&'a mut Room>,
    ) -> Self {
        let room = room_for_a_corner.filter(|_| board.cell_count() >= CELLS_WORTH_A_CORNER);
        Self {
            level,
            board,
            corner: room.map(|room| Small::corner(level, board, room)),
            corner_lead: 0,
            whole: None,
        }
    }

    /// Only [`Goal::First`] may be sought with a corner.
    pub(crate) fn search(
        &mut self,
        word: Codes<'_>,
        goal: &mut Goal<'_, '_>,
        path: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<Ending, Stop> {
        if let Some(corner) = self.corner.as_ref().filter(|_| self.corner_lead > -3) {
            let steps = CORNER_STEPS_PER_LETTER * word.len() as u64;
            if let Some(Ending::Found) =
                meter.ration(steps, |meter| corner.search(word, goal, path, meter))?
            {
                self.corner_lead += 1;
                return Ok(Ending::Found);
            }
            self.corner_lead -= 1;
        }
        let Self { level, board, .. } = *self;
        let whole = self.whole.get_or_insert_with(|| {
            let planes = Planes::new(board);
            WholeBoard {
                level,
                board,
                letters: Letters::new(board.codes(), planes.blocks),
                planes,
                walker: Walker::default(),
            }
        });
        // The number of moves is a constant so that loops over them unroll.
        match board.adjacency().has_diagonals() {
            _ if word.len() > board.cell_count() => Ok(Ending::Exhausted),
            false => whole.search::<4>(word, goal, path, meter),
            true => whole.search::<8>(word, goal, path, meter),
        }
    }
}

struct WholeBoard<'a> {
    level: Level,
    board: &'a Board,
    letters: Letters<'a>,
    planes: Planes,
    walker: Walker,
}

impl WholeBoard<'_> {
    fn search<const DIRECTIONS: usize>(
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
                self.walker.begin(
                    self.board.cell_count(),
                    self.board.columns(),
                    word.len(),
                    goal.first_start(),
                );
                make_room(path, word.len());
            }
            let whole_sweep = most * (1 + blocks / BLOCKS_PER_STEP);
            let patience = if swept == most { usize::MAX } else { word.len() + whole_sweep };
            let sight = &Swept { cells: self.board.codes(), word, planes: &self.planes, swept };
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
                // If they multiply this soon, most moves fit, and a plain search finds a path.
                return Ok(if wants_one && position < 4 { 1 } else { word.len() });
            }
        }
        Ok(word.len())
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

/// The planes of the word's first letters, and the board itself for the rest.
struct Swept<'a> {
    cells: Codes<'a>,
    word: Codes<'a>,
    planes: &'a Planes,
    swept: usize,
}

impl Sight for Swept<'_> {
    #[inline(always)]
    fn next_start(&self, from: usize) -> Option<usize> {
        next_cell(self.planes.words_of(0), from)
    }

    #[inline(always)]
    fn fitting<const DIRECTIONS: usize>(&self, position: usize, cells: [usize; DIRECTIONS]) -> u8 {
        #[inline(always)]
        fn holds(codes: &[impl Code], letter: u32) -> impl Fn(usize) -> bool {
            move |cell| codes[cell.min(codes.len() - 1)].into() == letter
        }
        match self.cells {
            _ if position < self.swept => bits(cells, self.planes.has(position)),
            Codes::Narrow(codes) => bits(cells, holds(codes, self.word.at(position))),
            Codes::Wide(codes) => bits(cells, holds(codes, self.word.at(position))),
        }
    }
}
