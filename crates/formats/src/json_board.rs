//! A case line's board, built while its JSON is being parsed.
//!
//! This is the quick way for a board that is well formed. It explains no fault: on any, the line
//! is read again with [`Literal`](crate::literal::Literal), which names the place and the cause.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

use crate::ReadError;
use crate::bounded::Rows;

/// Reads a list of rows into these.
pub(crate) struct ListOfRows<'a>(pub(crate) &'a mut Rows);

impl<'de> DeserializeSeed<'de> for ListOfRows<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for ListOfRows<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(NextRow(self.0))?.is_some() {}
        Ok(())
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
