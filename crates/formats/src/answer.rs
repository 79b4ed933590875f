//! Answer lines: a solver's reply to one case, as one line of JSON.

use std::io::{self, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use wordsearch_core::{Answer, Board, Cell, FoundWord, GaveUp, Meter, Outcome, Solution};

use crate::id::Id;
use crate::json::{AnswerJson, add, read_answer, read_object};
use crate::lexer::Lexer;
use crate::{Case, ReadError};

/// What a solver said about one case. A field that is `None` or `false` is left out of the line.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct AnswerLine {
    /// The case's `id`. The line always has this field, as `null` if need be.
    #[serde(skip)]
    pub id: Option<String>,
    /// The solver's name.
    #[serde(deserialize_with = "if_it_fits")]
    pub solver: Option<String>,
    /// The answer. `None` is written as `null`: the solver gave up or cannot take the input.
    #[serde(skip)]
    pub answer: Option<Answer>,
    /// The words found before the search of a list was cut short.
    pub partial: Option<Vec<String>>,
    /// The paths that a count had reached when it was cut short.
    pub at_least: Option<u64>,
    /// An estimate of the count, given in place of an answer.
    pub estimate: Option<EstimateFigures>,
    /// The row and column, from 0, of each cell on the word's path.
    pub path: Option<Vec<(usize, usize)>>,
    /// What the words that were found score by Boggle's rules.
    pub points: Option<u64>,
    /// Why the word is absent, or why there is no answer.
    #[serde(deserialize_with = "if_it_fits")]
    pub reason: Option<String>,
    /// Whether there is no answer because time ran out.
    pub timed_out: bool,
    /// The method that answered, for a solver that has several.
    #[serde(deserialize_with = "if_it_fits")]
    pub method: Option<String>,
    /// The steps that the search took.
    #[serde(deserialize_with = "if_it_fits")]
    pub steps: Option<u64>,
    /// The time that the search took.
    pub seconds: Option<f64>,
    /// Whether an outside solver saw that its function left the board altered.
    pub changed_board: bool,
    /// Why the case could not be read. Such a line has no `answer`.
    #[serde(deserialize_with = "if_it_fits")]
    pub error: Option<String>,
    #[serde(skip)]
    id_is_number: bool,
}

/// An estimate of a count. Each figure is a logarithm to base 10.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EstimateFigures {
    /// The estimate itself, unless no path was met.
    pub log10: Option<f64>,
    /// The lower end of its 95% interval.
    pub low: Option<f64>,
    /// The upper end of that interval.
    pub high: Option<f64>,
    /// Whether the interval can be trusted.
    pub reliable: bool,
    /// A bound that the count certainly does not pass.
    pub at_most: Option<f64>,
}

/// A remark of the wrong type is no reason to lose an answer.
fn if_it_fits<'de, T: DeserializeOwned, D: Deserializer<'de>>(
    json: D,
) -> Result<Option<T>, D::Error> {
    Ok(T::deserialize(serde_json::Value::deserialize(json)?).ok())
}

/// The fields that are read as text, since a number in them may have any length.
#[derive(Deserialize)]
struct RawFields<'a> {
    id: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "even_if_null")]
    answer: Option<&'a RawValue>,
}

fn even_if_null<'a, D: Deserializer<'a>>(json: D) -> Result<Option<&'a RawValue>, D::Error> {
    Deserialize::deserialize(json).map(Some)
}

/// Paths, whose cells become rows and columns only as they are written.
struct OnBoard<'a, T>(&'a Board, &'a [T]);

impl Serialize for OnBoard<'_, FoundWord> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map(self.1.iter().map(|found| (&found.word, OnBoard(self.0, &found.path))))
    }
}

impl Serialize for OnBoard<'_, Cell> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|&cell| self.0.coordinates(cell)))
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
        let search = Self::of_search(answer.as_ref().err(), meter, time);
        let mut line = Self {
            id: case.id.clone(),
            id_is_number: case.id_is_number,
            solver: Some(solver.to_owned()),
            answer: answer.ok(),
            method: meter.method().map(String::from),
            ..search
        };
        match solution {
            Solution::Find(Outcome::Found(path)) => {
                let board = case.problem.board();
                line.path = Some(path.iter().map(|&cell| board.coordinates(cell)).collect());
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
    pub fn of_estimate(
        result: Result<EstimateFigures, GaveUp>,
        meter: &Meter,
        time: Duration,
    ) -> Self {
        Self { estimate: result.ok(), ..Self::of_search(result.err().as_ref(), meter, time) }
    }

    fn of_search(gave_up: Option<&GaveUp>, meter: &Meter, time: Duration) -> Self {
        Self {
            reason: gave_up.map(GaveUp::to_string),
            timed_out: matches!(gave_up, Some(GaveUp::TimedOut(_))),
            steps: Some(meter.steps()),
            seconds: Some(time.as_secs_f64()),
            ..Self::default()
        }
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

    /// Reads a line that has an `answer` or an `error`.
    pub fn from_line(line: &str) -> Result<Self, ReadError> {
        let RawFields { id, answer } = read_object(line).map_err(ReadError::unplaced)?;
        let rest: Self = read_object(line).map_err(ReadError::unplaced)?;
        if rest.seconds.is_some_and(|seconds| Duration::try_from_secs_f64(seconds).is_err()) {
            return Err(ReadError::new("`seconds` is not a time"));
        }
        let wrong_type = || ReadError::new("it has an answer of the wrong type");
        let answer = match answer.map(RawValue::get) {
            None if rest.error.is_none() => return Err(ReadError::new("there is no `answer`")),
            None | Some("null") => None,
            Some(json) => Some(Self::read_answer(json).ok_or_else(wrong_type)?),
        };
        let (id, id_is_number) = id.map(Id::read).map(|id| (id.text, id.is_number)).unzip();
        Ok(Self { id, id_is_number: id_is_number == Some(true), answer, ..rest })
    }

    /// Reads the value of `answer`. A list is sorted, and keeps a repeated word for a judge to see.
    pub fn read_answer(json: &str) -> Option<Answer> {
        let mut lexer = Lexer::new(json);
        read_answer(&mut lexer).ok().filter(|_| lexer.rest().is_empty())
    }

    /// Writes the value of `answer`. A count has all its digits.
    pub fn write_answer(answer: &Answer) -> Option<String> {
        serde_json::to_string(&AnswerJson(answer)).ok()
    }

    /// Writes the line, without a line end.
    pub fn to_line(&self) -> String {
        let mut line = Vec::with_capacity(128);
        self.write(None, &mut line).expect("an answer has only strings and numbers");
        String::from_utf8(line).expect("JSON is UTF-8")
    }

    /// Writes the line, without a line end, and with the paths of `words` as the key `paths`.
    pub fn write_with_paths(
        &self,
        board: &Board,
        words: &[FoundWord],
        out: impl Write,
    ) -> io::Result<()> {
        Ok(self.write(Some(OnBoard(board, words)), out)?)
    }

    fn write(&self, paths: Option<OnBoard<FoundWord>>, out: impl Write) -> serde_json::Result<()> {
        let answer = self.answer.as_ref().map(AnswerJson);
        let mut json = serde_json::Serializer::new(out);
        let mut keys = json.serialize_map(None)?;
        keys.serialize_entry("id", &Id::write(self.id.as_deref(), self.id_is_number))?;
        add(&mut keys, "solver", &self.solver)?;
        add(&mut keys, "answer", &(answer.is_some() || self.error.is_none()).then_some(answer))?;
        add(&mut keys, "paths", &paths)?;
        add(&mut keys, "partial", &self.partial)?;
        add(&mut keys, "at_least", &self.at_least)?;
        add(&mut keys, "estimate", &self.estimate)?;
        add(&mut keys, "path", &self.path)?;
        add(&mut keys, "points", &self.points)?;
        add(&mut keys, "reason", &self.reason)?;
        add(&mut keys, "timed_out", &self.timed_out.then_some(true))?;
        add(&mut keys, "method", &self.method)?;
        add(&mut keys, "steps", &self.steps)?;
        add(&mut keys, "seconds", &self.seconds)?;
        add(&mut keys, "changed_board", &self.changed_board.then_some(true))?;
        add(&mut keys, "error", &self.error)?;
        keys.end()
    }
}
