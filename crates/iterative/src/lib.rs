//! Depth-first search with the call stack made explicit.
//!
//! Recursion remembers two things for each cell of the path: where it is, and which neighbour to
//! try next. Keeping those in a growable stack removes the limit on depth. The cells are visited
//! in the same order as by `recursive`, in the same O(cells · 3^length) time with four
//! neighbours. Space is one bit for each cell and one frame for each letter.

#![forbid(unsafe_code)]

use bitvec::bitvec;
use smallvec::SmallVec;
use wordsearch_core::{About, Board, Cell, Meter, OnPath, Solver, Stop, Word};

/// Words up to this long, which is nearly all real ones, keep their stack off the heap.
const INLINE_DEPTH: usize = 32;

/// Depth-first search on an explicit stack, to any depth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Iterative;

/// What one call of a recursive search would hold.
struct Frame {
    row: usize,
    column: usize,
    untried_moves: std::slice::Iter<'static, (isize, isize)>,
}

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
        let (letters, moves) = (board.symbols(), board.adjacency().moves());
        let mut visited = bitvec![0; board.cell_count()];
        let mut stack = SmallVec::<[Frame; INLINE_DEPTH]>::new();
        let mut path = SmallVec::<[Cell; INLINE_DEPTH]>::new();
        let mut starts = board.cells().filter(|cell| letters[cell.index()] == word[0]);

        loop {
            let depth = path.len();
            let next = match stack.last_mut() {
                None => match starts.next() {
                    Some(start) => Some((start, board.coordinates(start))),
                    None => return Ok(()),
                },
                Some(_) if depth == word.len() => {
                    on_path(&path)?;
                    None
                }
                Some(frame) => frame.untried_moves.find_map(|&(down, right)| {
                    let row = frame.row.wrapping_add_signed(down);
                    let column = frame.column.wrapping_add_signed(right);
                    let cell = board.cell_at(row, column)?;
                    let fits = letters[cell.index()] == word[depth] && !visited[cell.index()];
                    fits.then_some((cell, (row, column)))
                }),
            };

            if let Some((cell, (row, column))) = next {
                meter.step(depth, cell)?;
                visited.set(cell.index(), true);
                path.push(cell);
                stack.push(Frame { row, column, untried_moves: moves.iter() });
            } else if let Some(dead_end) = path.pop() {
                visited.set(dead_end.index(), false);
                stack.pop();
            }
        }
    }
}
