//! Recursive backtracking, in the two forms that textbooks give.
//!
//! Both try every cell as a start, follow neighbours while the letters match, and undo their
//! last step at a dead end. They differ in how they remember the cells in use: [`Recursive`]
//! keeps a second grid, and [`RecursiveInPlace`] overwrites letters. Neither has any other trick.
//!
//! Time is O(cells · 3^length) with four neighbours, since after the first step one neighbour is
//! always the cell just left. Space is O(cells + length).

#![forbid(unsafe_code)]

mod in_place;
mod visited_grid;

pub use in_place::RecursiveInPlace;
pub use visited_grid::Recursive;
use wordsearch_core::{GaveUp, Meter, Stop};

/// The longest path that the recursion follows before it gives up.
///
/// Each cell is one call, and this many fit a 2 MiB thread stack even in an unoptimised build.
const MAX_DEPTH: usize = 1200;

const LIMITS: &str = "undecided once a path passes 1,200 cells";

fn too_deep(meter: &mut Meter) -> Stop {
    meter.give_up(GaveUp::Unsupported(
        "the path passed 1,200 cells, the most that recursion safely holds",
    ))
}

#[cfg(test)]
mod tests {
    use wordsearch_core::{Adjacency, Board, Budget, Solver, SolverExt};

    use super::*;

    /// `.ci/run` also runs this unoptimised, where calls take the most stack.
    #[test]
    fn the_deepest_search_leaves_room_on_a_default_thread_stack() {
        let search = || {
            let word = "a".repeat(MAX_DEPTH + 1);
            let board = Board::from_rows([&word]).unwrap().with_adjacency(Adjacency::King);
            for solver in [&Recursive as &dyn Solver, &RecursiveInPlace] {
                let find = |word| solver.find(&board, word, &mut Budget::unlimited().start());
                assert_eq!(
                    (find(&word[1..]).is_present(), find(&word).is_present()),
                    (Some(true), None)
                );
            }
        };
        std::thread::Builder::new().stack_size(3 << 19).spawn(search).unwrap().join().unwrap();
    }
}
