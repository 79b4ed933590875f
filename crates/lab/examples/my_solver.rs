//! A solver of your own: checked, and then raced against the library's.

use wordsearch::{About, Board, Cell, Meter, OnPath, Solver, Stop, Word};
use wordsearch_lab::{Format, Race, workloads};

/// Backtracking that keeps no marks, and looks through its path instead.
struct LookBack;

impl Solver for LookBack {
    fn about(&self) -> About {
        About::new("look-back", "backtracking that searches its own path for repeats")
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        let mut path: Vec<Cell> = Vec::new();
        let mut to_try: Vec<(usize, Cell)> = board.cells().map(|cell| (0, cell)).collect();
        while let Some((depth, cell)) = to_try.pop() {
            path.truncate(depth);
            if board.symbol(cell) != word[depth] || path.contains(&cell) {
                continue;
            }
            meter.step(depth, cell)?;
            path.push(cell);
            if path.len() == word.len() {
                on_path(&path)?;
            } else {
                to_try.extend(board.neighbours(cell).map(|next| (depth + 1, next)));
            }
        }
        Ok(())
    }
}

#[test]
fn conforms() {
    wordsearch_testkit::assert_conforms(&LookBack);
}

#[global_allocator]
static ALLOCATOR: wordsearch_lab::MeasuringAllocator = wordsearch_lab::MeasuringAllocator;

fn main() -> Result<(), wordsearch_lab::Error> {
    let cases = workloads(["text", "few-letters"], 0, &Default::default())?;
    let race = wordsearch::solvers().fold(Race::new(), Race::with_solver).with_solver(&LookBack);
    print!("{}", race.run(&cases, || {})?.report(Format::Terminal));
    Ok(())
}
