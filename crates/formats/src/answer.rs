//! Answer lines: a solver's reply to one case, as one line of JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use wordsearch_core::{Answer, Board, Cell, Estimate, FoundWord, GaveUp, Meter, Outcome, Solution};

use crate::id::Id;
use crate::json::{AnswerJson, json_fault, read_answer, read_object};
use crate::lexer::Lexer;
use crate::{Case, ReadError};

/// What a solver said about one case. A field that is `None` is left out of the line.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct AnswerLine {
    /// The case's `id`. The line always has this field, as `null` if need be.
    pub id: Option<String>,
    /// The solver's name.
    pub solver: Option<String>,
    /// The answer. `None` is written as `null`: the solver gave up or cannot take the input.
    pub answer: Option<Answer>,
    /// The words found before the search of a list was cut short.
    pub partial: Option<Vec<String>>,
    /// The paths that a count had reached when it was cut short.
    pub at_least: Option<u64>,
    /// An estimate of the count, given in place of an answer.
    pub estimate: Option<Estimate>,
    /// The row and column, from 0, of each cell on the word's path.
    pub path: Option<Vec<(usize, usize)>>,
    /// A path for each word of a list that was found.
    pub paths: Option<BTreeMap<String, Vec<(usize, usize)>>>,
    /// What the words that were found score by Boggle's rules.
    pub points: Option<u64>,
    /// Why the word is absent, or why there is no answer.
    pub reason: Option<String>,
    /// The method that answered, for a solver that has several.
    pub method: Option<String>,
    /// The steps that the search took.
    pub steps: Option<u64>,
    /// The time that the search took.
    pub seconds: Option<f64>,
    /// Why the case could not be read. Such a line has no `answer`.
    pub error: Option<String>,
    id_is_number: bool,
}

/// The fields that serde can read and write as they stand.
#[derive(Serialize, Deserialize)]
#[serde(remote = "AnswerLine")]
struct Details {
    #[serde(skip)]
    id: Option<String>,
    #[serde(skip)]
    id_is_number: bool,
    #[serde(skip)]
    answer: Option<Answer>,
    #[serde(skip_serializing)]
    solver: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    partial: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "write_estimate", deserialize_with = "read_estimate")]
    estimate: Option<Estimate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<(usize, usize)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paths: Option<BTreeMap<String, Vec<(usize, usize)>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Deserialize)]
struct Incoming<'a> {
    id: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "given")]
    answer: Option<Option<&'a RawValue>>,
}

/// Tells a field that is `null` from one that is left out.
fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(json: D) -> Result<Option<T>, D::Error> {
    T::deserialize(json).map(Some)
}

#[derive(Serialize)]
struct Outgoing<'a> {
    id: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solver: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Option<AnswerJson<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paths: Option<OnBoard<'a, FoundWord>>,
    #[serde(flatten, with = "Details")]
    details: &'a AnswerLine,
}

/// Paths, whose cells become rows and columns only as they are written.
struct OnBoard<'a, T>(&'a Board, &'a [T]);

impl Serialize for OnBoard<'_, FoundWord> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.1.iter().map(|it| (&it.word, OnBoard(self.0, &it.path))))
    }
}

impl Serialize for OnBoard<'_, Cell> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|&cell| self.0.coordinates(cell)))
    }
}

#[derive(Serialize, Deserialize)]
struct EstimateJson {
    log10: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    reliable: bool,
}

fn write_estimate<S: Serializer>(estimate: &Option<Estimate>, json: S) -> Result<S::Ok, S::Error> {
    estimate.map(EstimateJson::from).serialize(json)
}

fn read_estimate<'de, D: Deserializer<'de>>(json: D) -> Result<Option<Estimate>, D::Error> {
    Ok(Option::<EstimateJson>::deserialize(json)?.map(Estimate::from))
}

impl From<Estimate> for EstimateJson {
    fn from(estimate: Estimate) -> Self {
        let (low, high) = estimate.interval().unzip();
        Self { log10: estimate.log10(), low, high, reliable: estimate.is_reliable() }
    }
}

impl From<EstimateJson> for Estimate {
    fn from(json: EstimateJson) -> Self {
        match (json.log10, json.low, json.high) {
            (Some(log10), Some(low), Some(high)) => Self::new(log10, low, high, json.reliable),
            (log10, ..) => Self::nothing(json.reliable && log10.is_none()),
        }
    }
}

impl AnswerLine {
    /// The line for a finished search, whose `meter` gives the steps and the method.
    pub fn new(
        case: &Case,
        solver: &str,
        solution: &Solution,
        meter: &Meter,
        time: Duration,
    ) -> Self {
        let answer = solution.answer();
        let mut line = Self {
            id: case.id.clone(),
            id_is_number: case.id_is_number,
            solver: Some(solver.to_owned()),
            reason: answer.as_ref().err().map(ToString::to_string),
            answer: answer.ok(),
            method: meter.method().map(String::from),
            steps: Some(meter.steps()),
            seconds: Some(time.as_secs_f64()),
            ..Self::default()
        };
        match solution {
            Solution::Find(Outcome::Found(path)) => {
                line.path = Some(coordinates(case.problem.board(), path))
            }
            Solution::Find(Outcome::Absent(reason)) => line.reason = Some(reason.to_string()),
            Solution::Count(Err(_)) => line.at_least = Some(meter.paths_reached()),
            Solution::Words(found) if found.gave_up.is_some() => {
                line.partial = Some(found.words.iter().map(|found| found.word.clone()).collect());
            }
            _ => {}
        }
        line
    }

    /// The line for an estimate of a count, or for why there is none. Its `answer` is `null`.
    pub fn of_estimate(result: Result<Estimate, GaveUp>, meter: &Meter, time: Duration) -> Self {
        Self {
            estimate: result.ok(),
            reason: result.err().map(|why| why.to_string()),
            steps: Some(meter.steps()),
            seconds: Some(time.as_secs_f64()),
            ..Self::default()
        }
    }

    /// Adds [`paths`](Self::paths), if `solution` is about a list on `board`.
    #[must_use]
    pub fn with_paths(self, board: &Board, solution: &Solution) -> Self {
        let Solution::Words(found) = solution else { return self };
        let paths =
            found.words.iter().map(|found| (found.word.clone(), coordinates(board, &found.path)));
        Self { paths: Some(paths.collect()), ..self }
    }

    /// The line for a case that could not be read.
    pub fn from_error(error: &ReadError) -> Self {
        Self {
            id: error.id().map(String::from),
            id_is_number: error.id.as_ref().is_some_and(|id| id.is_number),
            error: Some(error.to_string()),
            ..Self::default()
        }
    }

    /// Reads a line that has an `answer` or an `error`. A list is sorted and loses its repeats.
    pub fn from_line(line: &str) -> Result<Self, ReadError> {
        let Incoming { id, answer } = read_object(line).map_err(ReadError::unplaced)?;
        let details = Details::deserialize(&mut serde_json::Deserializer::from_str(line));
        let details = details.map_err(|error| json_fault(error).unplaced())?;
        if answer.is_none() && details.error.is_none() {
            return Err(ReadError::new("the line has no `answer`"));
        }
        if details.seconds.is_some_and(|seconds| Duration::try_from_secs_f64(seconds).is_err()) {
            return Err(ReadError::new("`seconds` is not a length of time"));
        }
        let answer = answer.flatten().map(|raw| read_answer(&mut Lexer::new(raw.get())));
        let answer = answer.transpose().map_err(ReadError::unplaced)?;
        let (id, id_is_number) = id.map(Id::read).map(|id| (id.text, id.is_number)).unzip();
        Ok(Self { id, id_is_number: id_is_number == Some(true), answer, ..details })
    }

    /// Writes the line, without a line end.
    pub fn to_line(&self) -> String {
        serde_json::to_string(&self.outgoing()).expect("an answer has only strings and numbers")
    }

    /// Writes the line, without a line end, with the paths of `words` unless it has its own.
    /// Unlike [`with_paths`](Self::with_paths), it takes no memory for them.
    pub fn write_with_paths(
        &self,
        board: &Board,
        words: &[FoundWord],
        out: impl Write,
    ) -> io::Result<()> {
        let paths = self.paths.is_none().then_some(OnBoard(board, words));
        Ok(serde_json::to_writer(out, &Outgoing { paths, ..self.outgoing() })?)
    }

    fn outgoing(&self) -> Outgoing<'_> {
        let answer = self.answer.as_ref().and_then(AnswerJson::new);
        Outgoing {
            id: Id::write(self.id.as_deref(), self.id_is_number),
            solver: self.solver.as_deref(),
            answer: (answer.is_some() || self.error.is_none()).then_some(answer),
            paths: None,
            details: self,
        }
    }
}

fn coordinates(board: &Board, path: &[Cell]) -> Vec<(usize, usize)> {
    path.iter().map(|&cell| board.coordinates(cell)).collect()
}
