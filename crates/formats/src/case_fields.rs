//! The fields of a case line, as JSON has them.

use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

/// The board is read as `B` and the word as `W`. The other fields stay unparsed, so that a huge one
/// never becomes a tree of JSON values.
pub(crate) struct CaseFields<'a, B, W> {
    pub(crate) id: Option<&'a RawValue>,
    pub(crate) family: Option<&'a RawValue>,
    pub(crate) params: Option<&'a RawValue>,
    pub(crate) board: Option<B>,
    pub(crate) adjacency: Option<&'a RawValue>,
    pub(crate) word: Option<W>,
    pub(crate) words: Option<&'a RawValue>,
    pub(crate) count: Option<&'a RawValue>,
    pub(crate) expected: Option<&'a RawValue>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Name {
    Id,
    Family,
    Params,
    Board,
    Adjacency,
    Word,
    Words,
    Count,
    Expected,
    #[serde(other)]
    Other,
}

impl<'a, B, W: Deserialize<'a>> CaseFields<'a, B, W> {
    pub(crate) const NONE: Self = Self {
        id: None,
        family: None,
        params: None,
        board: None,
        adjacency: None,
        word: None,
        words: None,
        count: None,
        expected: None,
    };

    /// Takes the fields of the object in `text`, and reads its board with `board`. They are filled
    /// in place, since the copies that a derived reader makes are a tenth of a small case's time.
    pub(crate) fn fill(
        &mut self,
        text: &'a str,
        board: impl DeserializeSeed<'a, Value = B>,
    ) -> serde_json::Result<()> {
        let mut json = serde_json::Deserializer::from_str(text);
        json.deserialize_map(Filling { fields: self, board })?;
        json.end()
    }
}

struct Filling<'f, 'a, S: DeserializeSeed<'a>, W> {
    fields: &'f mut CaseFields<'a, S::Value, W>,
    board: S,
}

impl<'a, S: DeserializeSeed<'a>, W: Deserialize<'a>> Visitor<'a> for Filling<'_, 'a, S, W> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a case")
    }

    #[inline]
    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        let (fields, mut board) = (self.fields, Some(self.board));
        let mut is_seen = [false; Name::Other as usize];
        while let Some(name) = object.next_key::<Name>()? {
            if is_seen.get_mut(name as usize).is_some_and(|seen| std::mem::replace(seen, true)) {
                return Err(Error::custom(format!("duplicate field `{name:?}`").to_lowercase()));
            }
            match name {
                Name::Id => fields.id = object.next_value()?,
                Name::Family => fields.family = object.next_value()?,
                Name::Params => fields.params = object.next_value()?,
                Name::Board => {
                    fields.board = board.take().map(|it| object.next_value_seed(it)).transpose()?
                }
                Name::Adjacency => fields.adjacency = object.next_value()?,
                Name::Word => fields.word = object.next_value()?,
                Name::Words => fields.words = object.next_value()?,
                Name::Count => fields.count = object.next_value()?,
                Name::Expected => fields.expected = object.next_value()?,
                Name::Other => _ = object.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}
