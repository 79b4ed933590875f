//! A board that fits one integer. It is so quick to scan that the whole word is scanned for.

use wordsearch_core::{Cell, Stop, Visit};

use crate::Search;
use crate::grid::BLOCKED;
use crate::vector::{BLOCK, Vector};

pub(crate) const MOST_CELLS: usize = 2 * BLOCK;

/// Bit `n` stands for cell `n`.
type Cells = u64;

/// The scan counts as one step. The word must not be longer than the board.
#[inline(always)]
pub(crate) fn search<V: Vector, const MOVES: usize>(search: Search<'_>) -> Result<(), Stop> {
    let Search { cells, columns, word, meter, take, .. } = search;
    let mut bytes = [[BLOCKED; BLOCK]; 2];
    bytes.as_flattened_mut()[..cells.len()].copy_from_slice(cells);
    let shape = Shape::new(columns);

    // From the last letter back: the cells from which a walk spells the rest of the word.
    meter.spend(1)?;
    let (mut fitting, mut wanted) = ([0; MOST_CELLS], Cells::MAX);
    let fitting = &mut fitting[..word.len()];
    for (fitting, &letter) in fitting.iter_mut().zip(word).rev() {
        let (low, high) = (V::equal(&bytes[0], letter).bits(), V::equal(&bytes[1], letter).bits());
        *fitting = wanted & (Cells::from(high) << BLOCK | Cells::from(low));
        if *fitting == 0 {
            return Ok(());
        }
        wanted = shape.neighbours::<MOVES>(*fitting);
    }

    // A walk may use a cell twice, and only that makes this search back up.
    let mut path = Vec::with_capacity(word.len());
    let (mut untried, mut used) = (fitting[0], 0);
    loop {
        while untried == 0 {
            let Some(last) = path.pop() else { return Ok(()) };
            used ^= bit(last);
            // Cells are tried in order, so those that are left come after the one just given up.
            untried = fitting[path.len()] & !used & (!1 << last.index());
            if let Some(&before) = path.last() {
                untried &= shape.neighbours::<MOVES>(bit(before));
            }
        }
        let cell = Cell::on_board(untried.trailing_zeros() as usize);
        meter.step_with(|| Visit::new(path.len(), cell))?;
        path.push(cell);
        used |= bit(cell);
        untried = match fitting.get(path.len()) {
            Some(&next) => shape.neighbours::<MOVES>(bit(cell)) & next & !used,
            None if take(&mut path).is_break() => return Ok(()),
            None => 0,
        };
    }
}

#[inline(always)]
fn bit(cell: Cell) -> Cells {
    1 << cell.index()
}

struct Shape {
    /// The shift that moves a cell by one row.
    columns: u32,
    not_first_column: Cells,
}

impl Shape {
    #[inline(always)]
    fn new(columns: usize) -> Self {
        /// For each width, the cells of the first column.
        static FIRST_COLUMNS: [Cells; MOST_CELLS + 1] = {
            let (mut masks, mut cell) = ([1; MOST_CELLS + 1], 1);
            while cell < MOST_CELLS {
                let mut width = 1;
                while width <= cell {
                    masks[width] |= ((cell % width == 0) as Cells) << cell;
                    width += 1;
                }
                cell += 1;
            }
            masks
        };
        // A row of 64 gets a shift of 0, which makes each cell its own neighbour. No path reuses one.
        Self { columns: columns as u32 % Cells::BITS, not_first_column: !FIRST_COLUMNS[columns] }
    }

    /// Some bits beyond the board may be set too.
    #[inline(always)]
    fn neighbours<const MOVES: usize>(&self, cells: Cells) -> Cells {
        let beside = (cells & self.not_first_column) >> 1 | cells << 1 & self.not_first_column;
        let movers = if MOVES == 8 { cells | beside } else { cells };
        beside | movers << self.columns | movers >> self.columns
    }
}
