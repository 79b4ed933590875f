//! A case line's board, built while its JSON is being parsed.
//!
//! This is the quick way for a board that is well formed. It explains no fault: on any, the line
//! is read again with [`Literal`](crate::literal::Literal), which names the place and the cause.

use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};
use wordsearch_core::Board;

use crate::ReadError;
use crate::bounded::Rows;

pub(crate) struct JsonBoard(pub(crate) Board);

impl<'de> Deserialize<'de> for JsonBoard {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_seq(ListOfRows)
    }
}

struct ListOfRows;

impl<'de> Visitor<'de> for ListOfRows {
    type Value = JsonBoard;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<JsonBoard, A::Error> {
        let mut rows = Rows::default();
        while list.next_element_seed(NextRow(&mut rows))?.is_some() {}
        rows.finish().map(JsonBoard).map_err(Error::custom)
    }
}

struct NextRow<'a>(&'a mut Rows);

impl<'de> DeserializeSeed<'de> for NextRow<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for NextRow<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string of letters or a list of tiles")
    }

    fn visit_str<E: Error>(self, letters: &str) -> Result<(), E> {
        self.0.push_letters(letters).map_err(Error::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut tiles: A) -> Result<(), A::Error> {
        let fault = |error: A::Error| ReadError::new(error.to_string());
        let tiles = std::iter::from_fn(|| tiles.next_element::<&str>().map_err(fault).transpose());
        self.0.push(tiles).map_err(Error::custom)
    }
}
