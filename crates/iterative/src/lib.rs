//! Depth-first search with the call stack made explicit.
//!
//! Recursion remembers two things for each cell of the path: where it is, and which neighbours
//! are left to try. Keeping those in a growable stack removes the limit on depth. The cells are
//! visited in the same order as by `recursive`, in the same O(cells · 3^length) time with four
//! neighbours. Space is one bit for each cell and one frame for each letter.

#![forbid(unsafe_code)]

use bitvec::bitvec;
use bitvec::slice::BitSlice;
use smallvec::{SmallVec, smallvec};
use wordsearch_core::{About, Adjacency, Board, Cell, Meter, OnPath, Solver, Stop, Symbol, Word};

/// Words up to this long, which is nearly all real ones, keep their stack off the heap.
const INLINE_DEPTH: usize = 32;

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
#[derive(Clone, Copy, Default)]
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
    let moves = &Adjacency::King.moves()[..MOVES];
    let mut visited = bitvec![0; letters.len()];
    let mut stack: SmallVec<[Frame; INLINE_DEPTH]> = smallvec![Frame::default(); word.len()];
    let mut path: SmallVec<[Cell; INLINE_DEPTH]> = smallvec![Cell::default(); word.len()];
    let (visited, stack, path): (&mut BitSlice, _, _) =
        (&mut visited, &mut stack[..], &mut path[..]);

    for start in board.cells().filter(|cell| letters[cell.index()] == word[0]) {
        let ((mut row, mut column), mut depth) = (board.coordinates(start), 0);
        'path: loop {
            // The call: step onto the cell, and see which moves go on from it.
            let cell = Cell::on_board(row * columns + column);
            meter.step(depth, cell)?;
            path[depth] = cell;
            let mut untried = 0_u32;
            if let Some(&letter) = word.get(depth + 1) {
                for (number, &(down, right)) in moves.iter().enumerate() {
                    let (row, column) =
                        (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                    if row < rows && column < columns {
                        let index = row * columns + column;
                        untried |=
                            u32::from((letters[index] == letter) & !visited[index]) << number;
                    }
                }
            } else {
                on_path(path)?;
            }
            if untried != 0 {
                visited.set(cell.index(), true);
            }

            // The returns: back up to the nearest cell with a move left.
            while untried == 0 {
                if depth == 0 {
                    break 'path;
                }
                depth -= 1;
                Frame { row, column, untried } = stack[depth];
                if untried == 0 {
                    visited.set(path[depth].index(), false);
                }
            }

            let (down, right) = moves[untried.trailing_zeros() as usize];
            stack[depth] = Frame { row, column, untried: untried & (untried - 1) };
            (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            depth += 1;
        }
    }
    Ok(())
}
