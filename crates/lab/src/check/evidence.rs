//! Showing a failure so that a person can see it, and run it again.

use wordsearch::Outcome;
use wordsearch_formats::{Case, Drawing};

use super::examiner::Failure;
use super::puzzle::{Puzzle, Rules, ask_auto, settle};
use crate::reply::Miss;
use crate::text::{counted, printable};

/// Larger cases are described, and not printed.
const MOST_LETTERS_PRINTED: usize = 10_000;

impl Failure {
    pub(super) fn is_fault(&self) -> bool {
        matches!(self.miss, Miss::Wrong(_) | Miss::Failed(_))
    }

    pub(super) fn headline(&self) -> String {
        printable(&match &self.miss {
            Miss::Wrong(how) => format!("wrong: the solver {how}"),
            Miss::Failed(how) => format!("failed: the solver {how}"),
            Miss::TimedOut => "slow: the solver ran out of time on a small case. \
                If it is not in a loop, see that it answers each line as it arrives, and flushes"
                .into(),
            Miss::Declined(why) => format!("undecided: the solver gave no answer ({why})"),
        })
    }

    /// Paragraphs: what the fault depends on, the board, and the case in both forms.
    pub(super) fn evidence(&self, rules: Rules) -> Vec<String> {
        if matches!(&self.miss, Miss::Declined(why) if why.contains("has no method")) {
            return vec!["A check calls `exist`, or with --lists `findWords`.".into()];
        }
        let mut paragraphs = Vec::new();
        if !self.puzzle.is_judge_size(rules) {
            let (side, length) = rules.judge_limits();
            paragraphs.push(format!(
                "This case is outside LeetCode's limits of {side}×{side} and 1 to {length} letters; \
                 --leetcode keeps within them."
            ));
        }
        if !self.earlier.is_empty() {
            paragraphs.push(format!(
                "A new process answers this rightly. It goes wrong after {}, so state leaks from \
                 one call into the next.",
                counted(self.earlier.len(), "earlier case")
            ));
            if matches!(self.miss, Miss::Failed(_)) {
                paragraphs.push(
                    "A solver must give one line for each case, until its input ends.".into(),
                );
            }
        } else if self.is_fault() && !self.repeats {
            paragraphs.push("The fault did not show again, so the case is not shrunk.".into());
        }
        paragraphs.push(self.picture(rules));
        paragraphs.extend(self.listings(rules));
        paragraphs
    }

    fn picture(&self, rules: Rules) -> String {
        let board = self.puzzle.board(rules);
        let only_word = self.puzzle.texts().next().filter(|_| self.puzzle.words.len() == 1);
        let drawing = Drawing::new(&board);
        let Some(word) = self.word.clone().or(only_word) else { return drawing.to_string() };
        match (settle(&board, &word), ask_auto(&board, &word)) {
            (Outcome::Found(path), _) => {
                format!("\"{word}\" is on the board:\n{}", drawing.with_path(&path))
            }
            // The best solver's reason says more than the oracle's.
            (_, Outcome::Absent(reason)) | (Outcome::Absent(reason), _) => {
                format!("\"{word}\" is not on the board: {reason}.\n{drawing}")
            }
            _ => drawing.to_string(),
        }
    }

    pub(super) fn listings(&self, rules: Rules) -> Vec<String> {
        if self.puzzle.letters().count() > MOST_LETTERS_PRINTED {
            return Vec::new();
        }
        let case = |puzzle: &Puzzle, expected| {
            let mut case = Case::new(puzzle.problem(rules));
            case.expected = expected;
            case
        };
        let earlier = self.earlier.iter().map(|puzzle| case(puzzle, puzzle.answer(rules)));
        let cases: Vec<Case> =
            earlier.chain([case(&self.puzzle, Some(self.right.clone()))]).collect();
        let all = |write: fn(&Case) -> String| {
            cases.iter().map(|it| write(it).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
        };
        vec![
            format!(
                "As {}:\n{}",
                if cases.len() > 1 { "case lines" } else { "a case line" },
                all(Case::to_line)
            ),
            format!("As LeetCode shows it:\n{}", all(Case::to_leetcode)),
            format!("For LeetCode's test-case box:\n{}", all(Case::to_judge_lines)),
        ]
    }
}
