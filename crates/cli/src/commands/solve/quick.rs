//! Answering easy cases in batches, on the thread that reads them.
//!
//! Most cases take less time than a write to standard output or a hand-over to another thread. So
//! each is first tried here for a few steps. A batch ends before anything that could keep its
//! answers waiting: a case that needs longer, or input that is not yet in the reader's buffer.

use wordsearch::{Meter, Solver};
use wordsearch_formats::{Case, Reading};

use super::report::{Replies, Style};
use crate::input::show_board;
use crate::interrupt;
use crate::search::Search;
use crate::source::CaseStream;

/// Some tens of microseconds, beside what it takes to look at each cell.
const STEPS: u64 = 20_000;

/// After a case that needed longer, this many are not tried here, since they likely will too.
const UNTRIED_AFTER_A_LONG_CASE: usize = 7;

pub(super) enum Work {
    Done(Replies),
    /// A case to search in full, and its number in the input.
    Long(Box<Case>, usize),
}

/// The work that `cases` make, in their order. The `meter` has the budget of a whole search, and
/// a case that outlasts it here is searched again with its own.
pub(super) fn batches(
    mut cases: CaseStream,
    solver: &'static dyn Solver,
    mut meter: Meter,
    style: Style,
    shows_boards: bool,
) -> impl Iterator<Item = Work> {
    let (mut number, mut next_to_try, mut long) = (0, 0, None);
    std::iter::from_fn(move || {
        let mut replies = Replies::new(style);
        meter.restart();
        while long.is_none() {
            let next = cases.next_reading();
            number += 1;
            match &next {
                _ if interrupt::has_happened() => break,
                None => break,
                Some(Err(error)) => replies.refusal(error, &cases.name),
                Some(Ok(Reading { value: case, .. })) => {
                    if shows_boards {
                        show_board(case.problem.board());
                    }
                    let steps = STEPS + case.problem.board().cell_count() as u64 / 4;
                    if number < next_to_try {
                        long = Some(Work::Long(Box::new(case.clone()), number));
                    } else if let Some(search) =
                        &Search::briefly(case, solver, &mut meter, steps, style != Style::Plain)
                    {
                        replies.answer(case, number, search);
                    } else {
                        next_to_try = number + 1 + UNTRIED_AFTER_A_LONG_CASE;
                        long = Some(Work::Long(Box::new(case.clone()), number));
                    }
                }
            }
            // What goes to standard error must stay beside its answer.
            if shows_boards || replies.remark.is_some() || !cases.cases.has_case_ready() {
                break;
            }
        }
        if replies.statuses.is_empty() { long.take() } else { Some(Work::Done(replies)) }
    })
}
