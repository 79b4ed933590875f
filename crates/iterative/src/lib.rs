//! Depth-first search with the call stack made explicit.
//!
//! Recursion remembers two things for each cell of the path: where it is, and which neighbours
//! are left to try. Keeping those in a growable stack removes the limit on depth. The cells are
//! visited in the same order as by `recursive`, in the same O(cells · 3^length) time with four
//! neighbours. Space is one bit for each cell and one frame for each letter.

#![forbid(unsafe_code)]

use bitvec::order::Lsb0;
use bitvec::view::BitView;
use smallvec::{SmallVec, smallvec};
use wordsearch_core::{About, Adjacency, Board, Cell, Meter, OnPath, Solver, Stop, Symbol, Word};

/// Depth-first search on an explicit stack, to any depth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Iterative;

impl Solver for Iterative {
    fn about(&self) -> About {
        About::new("iterative", "depth-first search on an explicit stack")
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        // The number of moves is a constant so that the loop over them unrolls.
        match board.adjacency().has_diagonals() {
            false => search::<4>(board, &word, meter, on_path),
            true => search::<8>(board, &word, meter, on_path),
        }
    }
}

/// What one call of a recursive search would hold.
struct Frame {
    row: usize,
    column: usize,
    /// A bit for each move that leads to the next letter, and has not been tried.
    untried: u32,
}

fn search<const MOVES: usize>(
    board: &Board,
    word: &[Symbol],
    meter: &mut Meter,
    on_path: &mut OnPath<'_>,
) -> Result<(), Stop> {
    let (letters, rows, columns) = (board.symbols(), board.rows(), board.columns());
    // Stepping back from 0 wraps to a huge number, which is off the board.
    let neighbour = |row: usize, column: usize, direction: usize| {
        let (down, right) = Adjacency::King.moves()[direction];
        (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
    };
    // None of these three needs the heap for a word of up to 32 letters on up to 512 cells.
    let mut stack: SmallVec<[Frame; 32]> = SmallVec::new();
    let mut path: SmallVec<[Cell; 32]> = smallvec![Cell::default(); word.len()];
    let mut marks: SmallVec<[u8; 64]> = smallvec![0; letters.len().div_ceil(8)];
    let (path, visited) = (&mut path[..], &mut marks.view_bits_mut::<Lsb0>()[..letters.len()]);

    for start in board.cells().filter(|cell| letters[cell.index()] == word[0]) {
        let ((mut row, mut column), mut depth) = (board.coordinates(start), 0);
        'path: loop {
            // Step onto the cell, and list the moves from it.
            let cell = Cell::on_board(row * columns + column);
            meter.step(depth, cell)?;
            path[depth] = cell;
            let mut untried = 0;
            if let Some(&letter) = word.get(depth + 1) {
                for direction in 0..MOVES {
                    let (row, column) = neighbour(row, column, direction);
                    if row < rows && column < columns {
                        let next = row * columns + column;
                        let fits = (letters[next] == letter) & !visited[next];
                        untried |= u32::from(fits) << direction;
                    }
                }
            } else {
                on_path(path)?;
            }

            // A call is a push. A dead end would be popped at once, so it is left out.
            if untried != 0 {
                visited.set(cell.index(), true);
                stack.push(Frame { row, column, untried });
                depth += 1;
            }

            // A return is a pop. Back up to the nearest cell with a move left.
            let top = loop {
                let Some(top) = stack.last_mut() else { break 'path };
                if top.untried != 0 {
                    break top;
                }
                stack.pop();
                depth -= 1;
                visited.set(path[depth].index(), false);
            };

            // Take its next move, which is the lowest bit.
            let direction = top.untried.trailing_zeros() as usize;
            top.untried &= top.untried - 1;
            (row, column) = neighbour(top.row, top.column, direction);
        }
    }
    Ok(())
}
