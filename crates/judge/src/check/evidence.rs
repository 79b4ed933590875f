//! Showing a failure so that a person can see it, and run it again.

use wordsearch::{Outcome, Problem, Question, Solution};
use wordsearch_draw::prose::counted;
use wordsearch_formats::{Case, Drawing, escape};

use super::puzzle::{Puzzle, Variant, solve};
use super::tester::Failure;
use crate::reply::Miss;

/// Larger cases are described, and not printed.
const MOST_LETTERS_PRINTED: usize = 2000;
const MUST_FLUSH: &str =
    "If it is not in a loop, see that it answers each line as it arrives, and flushes.";
const MUST_GO_ON: &str = "A solver must give one line for each case, until its input ends.";

impl Failure {
    /// What the solver did, to follow its grade.
    pub(super) fn cause(&self) -> String {
        match &self.miss {
            Miss::Wrong(how) | Miss::Failed(how) => format!("the solver {}", escape(how)),
            Miss::TimedOut => "the solver ran out of time on a small case".into(),
            Miss::Declined(why) => format!("the solver gave no answer ({})", escape(why)),
        }
    }

    /// Paragraphs: what the fault depends on, the board, and the case to paste.
    pub(super) fn evidence(&self, variant: Variant, is_program: bool) -> Vec<String> {
        let mut paragraphs = Vec::new();
        if self.miss == Miss::TimedOut && is_program {
            paragraphs.push(MUST_FLUSH.into());
        }
        if !self.puzzle.is_judge_size(variant) {
            let (side, length) = variant.judge_limits();
            paragraphs.push(format!(
                "This case is outside LeetCode's limits of {side}×{side} and 1 to {length} letters."
            ));
        }
        if !self.earlier.is_empty() {
            paragraphs.push(format!(
                "A new process answers this rightly. It goes wrong after {}, so state leaks from \
                 one call into the next.",
                counted(self.earlier.len(), "earlier case")
            ));
            if is_program && matches!(self.miss, Miss::Failed(_)) {
                paragraphs.push(MUST_GO_ON.into());
            }
        } else if self.is_fault() && !self.repeats {
            paragraphs.push("The fault did not show again, so the case is not shrunk.".into());
        }
        paragraphs.extend(self.is_printable().then(|| self.picture(variant)));
        paragraphs.push(self.listing(variant, is_program));
        paragraphs
    }

    fn picture(&self, variant: Variant) -> String {
        let board = self.puzzle.board(variant);
        let only_word = self.puzzle.texts().next().filter(|_| self.puzzle.words.len() == 1);
        let drawing = Drawing::new(&board);
        let Some(word) = self.word.clone().or(only_word) else { return drawing.to_string() };
        match solve(&Problem::new(board.clone(), Question::Find(word.clone()))) {
            Solution::Find(Outcome::Found(path)) => {
                format!("\"{word}\" is on the board:\n{}", drawing.with_path(&path))
            }
            Solution::Find(Outcome::Absent(reason)) => {
                format!("\"{word}\" is not on the board: {reason}.\n{drawing}")
            }
            _ => drawing.to_string(),
        }
    }

    fn is_printable(&self) -> bool {
        self.puzzle.letters().count() <= MOST_LETTERS_PRINTED
    }

    /// The cases that bring the failure about, in the order to ask them.
    pub(super) fn cases(&self, variant: Variant) -> Vec<Case> {
        let earlier = self.earlier.iter().map(|puzzle| (puzzle, puzzle.answer(variant)));
        let all = earlier.chain([(&self.puzzle, Some(self.right.clone()))]);
        let case = |(puzzle, expected): (&Puzzle, _)| {
            let mut case = Case::new(puzzle.problem(variant));
            case.expected = expected;
            case
        };
        all.map(case).collect()
    }

    /// The cases as a program reads them, or else as the judge's page takes them.
    pub(super) fn listing(&self, variant: Variant, is_program: bool) -> String {
        if !self.is_printable() {
            return "The case is too large to print. The report as JSON or CSV has it.".into();
        }
        let (heading, write): (_, fn(&Case) -> String) = match is_program {
            true if self.earlier.is_empty() => ("As a case line:", Case::to_line),
            true => ("As case lines:", Case::to_line),
            false => ("For LeetCode's test-case box:", Case::to_judge_lines),
        };
        let lines = self.cases(variant).iter().map(write).collect::<Vec<_>>();
        lines.iter().fold(heading.into(), |text, line| text + "\n" + line.trim_end())
    }
}
