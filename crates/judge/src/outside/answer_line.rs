//! Turning what an outside solver printed into a reply, and trusting none of it.

use itertools::Itertools;
use wordsearch::{Answer, Board, Problem, Question, verify_path};
use wordsearch_formats::AnswerLine;

use super::process::excerpt;
use crate::reply::{Clock, Miss, Reply};

/// A program's answer to the `question` that was sent as `id`, or else how the program failed.
pub(super) fn read(text: &str, id: u64, question: &Question) -> Result<AnswerLine, String> {
    let rubbish = |what: &str| format!("printed {what}: {}", excerpt(text));
    let line = AnswerLine::from_line(text).map_err(|cause| match text.trim().starts_with('{') {
        true => rubbish(&format!("a bad answer line ({cause})")),
        false => rubbish("a line that is not JSON"),
    })?;
    if line.id.as_ref().is_some_and(|given| *given != id.to_string()) {
        return Err(rubbish(&format!("the wrong id (the case had \"{id}\")")));
    }
    if let Some(error) = &line.error {
        return Err(format!("reported an error: {}", excerpt(error)));
    }
    match (question, &line.answer) {
        (_, None)
        | (Question::Find(_), Some(Answer::Present(_)))
        | (Question::Count(_), Some(Answer::Count(_)))
        | (Question::Words(_), Some(Answer::Words(_))) => Ok(line),
        _ => Err(rubbish("an answer of the wrong type")),
    }
}

/// The reply in a `line` that came `round_trip` seconds after its problem was sent.
pub(super) fn reply(line: AnswerLine, problem: &Problem, round_trip: f64) -> Result<Reply, Miss> {
    let Some(answer) = line.answer else {
        let reason = excerpt(line.reason.as_deref().unwrap_or("gave no reason"));
        return Err(if line.timed_out { Miss::TimedOut } else { Miss::Declined(reason) });
    };
    let is_proven = match (problem.question(), &answer, line.path) {
        (Question::Find(word), Answer::Present(true), Some(path)) => {
            check_path(&path, problem.board(), word).map(|()| true).map_err(Miss::Wrong)?
        }
        // Any order will do, as it does for the judge, but a word found twice is a known fault.
        (_, Answer::Words(words), _) if let Some(word) = words.iter().duplicates().next() => {
            return Err(Miss::Wrong(format!("listed \"{}\" twice", excerpt(word))));
        }
        _ => false,
    };
    let (seconds, clock) =
        line.seconds.map_or((round_trip, Clock::RoundTrip), |seconds| (seconds, Clock::Own));
    Ok(Reply { answer, is_proven, seconds, clock, steps: line.steps })
}

fn check_path(path: &[(usize, usize)], board: &Board, word: &str) -> Result<(), String> {
    let cells = path.iter().map(|&(row, column)| board.cell_at(row, column));
    let cells: Vec<_> = cells.collect::<Option<_>>().ok_or("gave a path that leaves the board")?;
    verify_path(board, word, &cells).map_err(|fault| format!("gave a bad path: {fault}"))
}
