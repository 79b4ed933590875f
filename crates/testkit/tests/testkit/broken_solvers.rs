use std::collections::HashSet;

use wordsearch_core::{About, Board, Cell, GaveUp, Meter, OnPath, Solver, Stop, Word};
use wordsearch_families::oracle;
use wordsearch_formats::Case;
use wordsearch_testkit::{Differential, assert_conforms};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Backtracker {
    Sound,
    NeverClearsMarks,
    CachesFailures,
    WrapsAtTheEdge,
    GivesUpOnLongWords,
    ReportsPathsTwice,
    ForgetsDepthsPast20,
    KeepsSymbolsInAByte,
    MissesCell128,
    StepsBackOnWideBoards,
}

#[derive(Default)]
struct State {
    path: Vec<Cell>,
    marked: HashSet<Cell>,
    failed: HashSet<(Cell, usize)>,
    found: usize,
}

impl Backtracker {
    fn extend(
        self,
        board: &Board,
        word: Word,
        state: &mut State,
        meter: &mut Meter,
        on_path: &mut OnPath,
    ) -> Result<(), Stop> {
        let depth = state.path.len();
        if depth == word.len() {
            state.found += 1;
            on_path(&state.path)?;
            return if self == Self::ReportsPathsTwice { on_path(&state.path) } else { Ok(()) };
        }
        if depth == 20 && self == Self::ForgetsDepthsPast20 {
            return Ok(());
        }
        for cell in self.moves(board, state.path.last().copied()) {
            let (has, wanted) = (board.symbol(cell).index(), word[depth].index());
            if self == Self::StepsBackOnWideBoards && board.columns() == 64 && depth == 3 {
                state.marked.remove(&state.path[1]);
            }
            if has != wanted && !(self == Self::KeepsSymbolsInAByte && has as u8 == wanted as u8)
                || self == Self::MissesCell128 && cell.index() == 128
                || state.failed.contains(&(cell, depth))
                || !state.marked.insert(cell)
            {
                continue;
            }
            meter.step(depth, cell)?;
            let found_before = state.found;
            state.path.push(cell);
            self.extend(board, word, state, meter, on_path)?;
            state.path.pop();
            if self != Self::NeverClearsMarks {
                state.marked.remove(&cell);
            }
            if self == Self::CachesFailures && state.found == found_before {
                state.failed.insert((cell, depth));
            }
        }
        Ok(())
    }

    fn moves(self, board: &Board, from: Option<Cell>) -> Vec<Cell> {
        let Some(from) = from else { return board.cells().collect() };
        let mut moves: Vec<Cell> = board.neighbours(from).collect();
        let following = Cell::new(from.index() + 1);
        if self == Self::WrapsAtTheEdge
            && following.index() < board.cell_count()
            && !moves.contains(&following)
        {
            moves.push(following);
        }
        moves
    }
}

impl Solver for Backtracker {
    fn about(&self) -> About {
        About::new(format!("{self:?}"), "")
    }

    fn search(
        &self,
        board: &Board,
        word: Word,
        meter: &mut Meter,
        on_path: &mut OnPath,
    ) -> Result<(), Stop> {
        if *self == Self::GivesUpOnLongWords && word.len() > 5 {
            return Err(meter.give_up(GaveUp::Unsupported("too long")));
        }
        self.extend(board, word, &mut State::default(), meter, on_path)
    }
}

#[test]
fn the_sound_backtracker_passes() {
    assert_conforms(&Backtracker::Sound);
}

#[test]
fn each_fault_is_caught_and_shrunk_to_a_case_line() {
    use Backtracker::*;
    for broken in
        [NeverClearsMarks, CachesFailures, WrapsAtTheEdge, GivesUpOnLongWords, ReportsPathsTwice]
    {
        let checks = Differential::new([&Sound as &dyn Solver, &broken]).with_seed(7);
        let disagreement = checks.random(2000).expect_err("the fault goes unnoticed");
        assert_eq!(disagreement.solver(), format!("{broken:?}"));

        let message = disagreement.to_string();
        let case = Case::from_line(message.lines().last().unwrap()).unwrap();
        assert!(message.contains("(seed 7)"), "{message}");
        assert!(case.problem.board().cell_count() <= 30, "{message}");
        assert_eq!(case.expected, Some(oracle::solve(&case.problem)));
    }
}

#[test]
fn each_kind_of_run_can_fail() {
    let checks = Differential::new([&Backtracker::NeverClearsMarks as &dyn Solver]);
    assert!(checks.pitfalls().is_err());
    assert!(checks.exhaustive(2, 3).is_err());
    assert!(
        Differential::new([&Backtracker::ForgetsDepthsPast20 as &dyn Solver]).large(20).is_err()
    );
}

#[test]
fn faults_at_the_edges_are_caught() {
    use Backtracker::*;
    for broken in [WrapsAtTheEdge, KeepsSymbolsInAByte, MissesCell128, StepsBackOnWideBoards] {
        let checks = Differential::new([&broken as &dyn Solver]);
        let Err(fault) = checks.edges(1000) else { panic!("{broken:?} goes unnoticed") };
        let message = fault.to_string();
        assert!(message.starts_with(&format!("{broken:?} ")), "{message}");
        assert!(message.contains(", with Board::from_"), "{message}");
    }
}

#[test]
fn a_run_says_who_gave_up_and_on_what() {
    let mix =
        Differential::new([&Backtracker::GivesUpOnLongWords as &dyn Solver]).large(2).unwrap();
    assert_eq!(mix.undecided, 2);
    let report = "\n  GivesUpOnLongWords gave up (too long) on: 1 loose, 1 skewed";
    assert!(mix.to_string().ends_with(report), "{mix}");
}

#[test]
#[should_panic(expected = "WrapsAtTheEdge")]
fn the_one_call_check_panics_on_a_fault() {
    assert_conforms(&Backtracker::WrapsAtTheEdge);
}
