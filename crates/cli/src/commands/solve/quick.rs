//! Answering easy cases in batches, on the thread that reads them.
//!
//! Most cases take less time than a write to standard output or a hand-over to another thread. So
//! each is first tried here for a few steps. A batch ends before anything that could keep its
//! answers waiting: a case that needs longer, or input that is not yet in the reader's buffer.

use wordsearch::{Meter, Question, Solver};
use wordsearch_formats::Case;

use super::report::{Replies, Style};
use crate::input::show_board;
use crate::interrupt;
use crate::search::Search;
use crate::source::{CaseStream, Refusal};

/// Some tens of microseconds, beside what it takes to look at each cell.
const STEPS: u64 = 4000;
const CELLS_PER_STEP: u64 = 4;

/// After a case that needed longer, this many are not tried here, since they likely will too.
const UNTRIED_AFTER_A_LONG_CASE: usize = 7;

pub(super) enum Work {
    Done(Replies),
    /// A case to search in full, and its number in the input.
    Long(Box<Case>, usize),
}

pub(super) struct Batches {
    cases: CaseStream,
    solver: &'static dyn Solver,
    /// The budget of a whole search. A case that outlasts it here is searched again with its own.
    meter: Meter,
    style: Style,
    shows_boards: bool,
    cases_read: usize,
    next_to_try: usize,
    /// The case that ended the last batch.
    held: Option<Work>,
}

impl Batches {
    pub(super) fn new(
        cases: CaseStream,
        solver: &'static dyn Solver,
        meter: Meter,
        style: Style,
        shows_boards: bool,
    ) -> Self {
        Self {
            cases,
            solver,
            meter,
            style,
            shows_boards,
            cases_read: 0,
            next_to_try: 0,
            held: None,
        }
    }

    /// Adds the reply to `case`, unless it needs longer.
    fn try_case(&mut self, case: &Case, replies: &mut Replies) -> bool {
        let is_one_word = matches!(case.problem.question(), Question::Find(_));
        if !is_one_word || self.cases_read < self.next_to_try {
            return false;
        }
        let steps = STEPS + case.problem.board().cell_count() as u64 / CELLS_PER_STEP;
        let (solver, is_measured) = (self.solver, self.style != Style::Plain);
        let Some(search) = Search::briefly(case, solver, &mut self.meter, steps, is_measured)
        else {
            self.next_to_try = self.cases_read + 1 + UNTRIED_AFTER_A_LONG_CASE;
            return false;
        };
        replies.answer(case, self.cases_read, &search);
        true
    }
}

impl Iterator for Batches {
    type Item = Work;

    fn next(&mut self) -> Option<Work> {
        let mut replies = Replies::new(self.style);
        self.meter.restart();
        while self.held.is_none() {
            let next = self.cases.next_reading();
            if interrupt::has_happened() {
                break;
            }
            self.cases_read += 1;
            if let Some(Ok(case)) = &next {
                self.cases.show_notes(case);
                if self.shows_boards {
                    show_board(case.value.problem.board());
                }
            }
            match next {
                None => break,
                Some(Ok(ref case)) if self.try_case(&case.value, &mut replies) => {}
                Some(Ok(case)) => {
                    self.held = Some(Work::Long(Box::new(case.value), self.cases_read))
                }
                Some(Err(error)) => replies.refusal(&Refusal(error), &self.cases.name),
            }
            // What goes to standard error must stay beside its answer.
            if self.shows_boards || replies.remark.is_some() || !self.cases.has_case_ready() {
                break;
            }
        }
        if replies.tally.cases > 0 { Some(Work::Done(replies)) } else { self.held.take() }
    }
}
