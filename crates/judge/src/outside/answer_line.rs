//! Turning what an outside solver printed into a reply, and trusting none of it.

use wordsearch::{Answer, Board, Problem, Question, verify_path};
use wordsearch_formats::AnswerLine;

use super::process::excerpt;
use crate::reply::{Clock, Miss, Reply};

/// The reply in `text` to the case that was sent as `id` and took `round_trip` seconds, and whether
/// the solver says that it changed the board.
pub(super) fn read(
    text: &str,
    id: u64,
    problem: &Problem,
    round_trip: f64,
) -> Result<(Reply, bool), Miss> {
    let rubbish = |what: &str| Miss::Failed(format!("printed {what}: {}", excerpt(text)));
    let line = AnswerLine::from_line(text).map_err(|cause| match text.trim().starts_with('{') {
        true => rubbish(&format!("a bad answer line ({cause})")),
        false => rubbish("a line that is not JSON"),
    })?;
    if line.id.is_some_and(|given| given != id.to_string()) {
        return Err(rubbish(&format!("the wrong id (the case had \"{id}\")")));
    }
    if let Some(error) = line.error {
        return Err(Miss::Failed(format!("reported an error: {}", excerpt(&error))));
    }
    let Some(answer) = line.answer else {
        let reason = excerpt(line.reason.as_deref().unwrap_or("gave no reason"));
        return Err(if line.timed_out { Miss::TimedOut } else { Miss::Declined(reason) });
    };
    let is_proven = match (problem.question(), &answer, line.path) {
        (Question::Find(word), Answer::Present(true), Some(path)) => {
            check_path(&path, problem.board(), word).map(|()| true).map_err(Miss::Wrong)?
        }
        (Question::Find(_), Answer::Present(_), _)
        | (Question::Count(_), Answer::Count(_), _)
        | (Question::Words(_), Answer::Words(_), _) => false,
        _ => return Err(rubbish("an answer of the wrong type")),
    };
    let (seconds, clock) =
        line.seconds.map_or((round_trip, Clock::RoundTrip), |seconds| (seconds, Clock::Own));
    let answer = without_repeats(answer)?;
    Ok((Reply { answer, is_proven, seconds, clock, steps: line.steps }, line.changed_board))
}

/// Any order will do, as it does for the judge, but a word found twice is a known fault.
pub(super) fn without_repeats(answer: Answer) -> Result<Answer, Miss> {
    let Answer::Words(mut words) = answer else { return Ok(answer) };
    words.sort_unstable();
    match words.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(Miss::Wrong(format!("listed \"{}\" twice", excerpt(&pair[0])))),
        None => Ok(Answer::Words(words)),
    }
}

fn check_path(path: &[(usize, usize)], board: &Board, word: &str) -> Result<(), String> {
    let cells = path.iter().map(|&(row, column)| board.cell_at(row, column));
    let cells: Vec<_> = cells.collect::<Option<_>>().ok_or("gave a path that leaves the board")?;
    verify_path(board, word, &cells).map_err(|fault| format!("gave a bad path: {fault}"))
}
