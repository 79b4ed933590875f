//! The parameters of a case: what an experiment varied to make it.

use std::fmt;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Number;
use serde_json::value::RawValue;

use crate::ReadError;
use crate::json::read_object;
use crate::limits::{MAX_PARAMS, past_limit};

/// Bounds the memory that is spent before the names can be counted.
const MAX_MIB: usize = 16;

/// Named values that describe a case, in the order given. No solver sees them.
///
/// ```
/// let mut params = wordsearch_formats::Params::new();
/// params.set("length", 64);
/// params.set("source", "newspaper");
/// assert_eq!(params.get("length").and_then(|length| length.as_number()), Some(64.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Params(Vec<(String, Param)>);

/// The value of one parameter: a number or a text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Param {
    /// A number as JSON has it.
    Number(Number),
    /// Anything else.
    Text(String),
}

impl Params {
    /// No parameters.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value of the parameter with this name.
    pub fn get(&self, name: &str) -> Option<&Param> {
        self.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// Adds a parameter, or replaces the one with this name.
    pub fn set(&mut self, name: &str, value: impl Into<Param>) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, earlier)) => *earlier = value.into(),
            None => self.0.push((name.to_owned(), value.into())),
        }
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Param)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// The `params` of a case line. Anything but an object is one parameter of that name.
    pub(crate) fn read(raw: &RawValue) -> Result<Self, ReadError> {
        if !raw.get().starts_with('{') {
            return Ok(Self(vec![("params".into(), Param::read(raw))]));
        }
        if raw.get().len() > MAX_MIB << 20 {
            return Err(past_limit("`params`", MAX_MIB, "MiB"));
        }
        read_object(raw.get()).map_err(ReadError::unplaced)
    }
}

impl Param {
    /// The value, if it is a number.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => number.as_f64(),
            Self::Text(_) => None,
        }
    }

    /// What is neither a number nor a string, such as `true`, is kept as the text that it was.
    fn read(raw: &RawValue) -> Self {
        match raw.get().parse::<Number>() {
            Ok(number) if !number.is_f64() => Self::Number(number),
            Ok(number) => number.as_f64().map_or(Self::Number(number), Self::from),
            Err(_) => Self::Text(String::deserialize(raw).unwrap_or_else(|_| raw.get().into())),
        }
    }
}

impl From<i32> for Param {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Param {
    fn from(number: usize) -> Self {
        Self::Number(number.into())
    }
}

/// A whole number is the same value with or without its `.0`. An infinity or NaN becomes text.
impl From<f64> for Param {
    fn from(number: f64) -> Self {
        let is_whole = number.fract() == 0.0 && number.abs() < 1e15;
        let exact = if is_whole { Some((number as i64).into()) } else { Number::from_f64(number) };
        exact.map_or_else(|| Self::Text(number.to_string()), Self::Number)
    }
}

impl From<&str> for Param {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl Serialize for Params {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

/// Reads a JSON object. A name that is repeated keeps its last value, and `null` is no value.
impl<'de> Deserialize<'de> for Params {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let map = IndexMap::<String, Option<Box<RawValue>>>::deserialize(deserializer)?;
        if map.len() > MAX_PARAMS {
            return Err(serde::de::Error::custom(past_limit("`params`", MAX_PARAMS, "names")));
        }
        let values = map.into_iter().filter_map(|(name, raw)| Some((name, Param::read(&raw?))));
        Ok(Self(values.collect()))
    }
}
