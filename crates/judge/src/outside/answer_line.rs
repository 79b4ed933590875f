//! Reading what an outside solver printed, and trusting none of it.

use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;
use wordsearch::{Answer, Board, Count, Problem, Question, verify_path};

use super::process::excerpt;
use crate::reply::{Clock, Miss, Reply};

/// Each field takes any type, so that a wrong one gets a message of its own.
#[derive(Default, Deserialize)]
#[serde(default)]
struct AnswerLine<'a> {
    id: Value,
    error: Value,
    reason: Value,
    /// As text, since a `Value` rounds a count past 64 bits.
    #[serde(borrow, deserialize_with = "even_if_null")]
    answer: Option<&'a RawValue>,
    path: Option<&'a RawValue>,
    seconds: Value,
    steps: Value,
}

fn even_if_null<'a, D: Deserializer<'a>>(field: D) -> Result<Option<&'a RawValue>, D::Error> {
    Deserialize::deserialize(field).map(Some)
}

/// The reply in `line` to the case that was sent as `id` and took `round_trip` seconds.
pub(super) fn read(line: &str, id: u64, problem: &Problem, round_trip: f64) -> Result<Reply, Miss> {
    let rubbish = |why: &str| Miss::Failed(format!("printed {why}: {}", excerpt(line)));
    let no_answer = || rubbish("a line with no \"answer\"");
    let fields: AnswerLine = serde_json::from_str(line).map_err(|error| {
        if error.is_data() { no_answer() } else { rubbish("a line that is not JSON") }
    })?;
    if ![Value::Null, id.into(), id.to_string().into()].contains(&fields.id) {
        return Err(rubbish(&format!("the wrong id (the case had \"{id}\")")));
    }
    if let Some(error) = fields.error.as_str() {
        return Err(Miss::Failed(format!("reported an error: {}", excerpt(error))));
    }
    let answer = match (fields.answer.ok_or_else(no_answer)?.get(), problem.question()) {
        ("null", _) => return Err(undecided(fields.reason.as_str())),
        (text, Question::Find(_)) => text.parse().ok().map(Answer::Present),
        (text, Question::Count(_)) => {
            text.trim_matches('"').parse::<Count>().ok().map(Answer::Count)
        }
        (text, _) => serde_json::from_str(text).ok().map(Answer::Words),
    };
    let answer = answer.ok_or_else(|| rubbish("an answer of the wrong type"))?;
    let (seconds, clock) = match fields.seconds.as_f64() {
        None if fields.seconds.is_null() => (round_trip, Clock::RoundTrip),
        Some(seconds) if seconds >= 0.0 => (seconds, Clock::Own),
        _ => return Err(rubbish("\"seconds\" that are not a time")),
    };
    let is_proven = match (&answer, problem.question(), fields.path) {
        (Answer::Present(true), Question::Find(word), Some(path)) => {
            check_path(path, problem.board(), word).map(|()| true).map_err(Miss::Wrong)?
        }
        _ => false,
    };
    let answer = without_repeats(answer)?;
    Ok(Reply { answer, is_proven, seconds, clock, steps: fields.steps.as_u64() })
}

fn undecided(reason: Option<&str>) -> Miss {
    match reason {
        Some(reason) if reason.starts_with("timed out") => Miss::TimedOut,
        reason => Miss::Declined(excerpt(reason.unwrap_or("gave no reason"))),
    }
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

fn check_path(path: &RawValue, board: &Board, word: &str) -> Result<(), String> {
    let places: Vec<(usize, usize)> = serde_json::from_str(path.get())
        .map_err(|_| "gave a path that is not a list of [row, column]")?;
    let cells = places.iter().map(|&(row, column)| board.cell_at(row, column));
    let cells: Vec<_> = cells.collect::<Option<_>>().ok_or("gave a path that leaves the board")?;
    verify_path(board, word, &cells).map_err(|fault| format!("gave a bad path: {fault}"))
}
