//! Checking every path in a solver's reply.

use wordsearch_core::{Cell, Outcome, PathError, Problem, Question, Solution, verify_path};

/// A path that does not spell its word by the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the path for {word:?} is wrong: {fault}")]
pub struct BadPath {
    word: String,
    fault: PathError,
}

/// Verifies each path in `solution`. It says nothing of absences or counts.
pub fn verify_solution(problem: &Problem, solution: &Solution) -> Result<(), BadPath> {
    let verify = |word: &str, path: &[Cell]| {
        verify_path(problem.board(), word, path)
            .map_err(|fault| BadPath { word: word.to_owned(), fault })
    };
    match (problem.question(), solution) {
        (Question::Find(word), Solution::Find(Outcome::Found(path))) => verify(word, path),
        (_, Solution::Words(found)) => {
            found.words.iter().try_for_each(|found| verify(&found.word, &found.path))
        }
        _ => Ok(()),
    }
}
