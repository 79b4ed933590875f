//! The fields of a case line's object.
//!
//! Reading an easy case takes longer than solving it. So the marks and the plain strings are
//! passed here, while the board is being built. `serde_json` reads all else, and names any fault.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use wordsearch_core::{Board, Folding, WordList};

use crate::ReadError;
use crate::bounded::{LONG_TEXT, Rows, collect_words};
use crate::json::read_object;
use crate::lexer::{Lexer, plain_string};
use crate::literal::Literal;

/// Most fields stay unparsed, so that a huge one never becomes a tree of JSON values.
#[derive(Default)]
pub(crate) struct Fields<'a> {
    pub(crate) id: Option<&'a RawValue>,
    pub(crate) family: Option<&'a RawValue>,
    pub(crate) params: Option<&'a RawValue>,
    pub(crate) board: Option<Result<Board, ReadError>>,
    pub(crate) adjacency: Option<&'a RawValue>,
    pub(crate) word: Option<Cow<'a, str>>,
    /// A `word` that is not a string.
    pub(crate) odd_word: Option<&'a RawValue>,
    pub(crate) words: Option<Result<WordList, ReadError>>,
    pub(crate) count: Option<&'a RawValue>,
    pub(crate) expected: Option<&'a RawValue>,
    /// The keys that mean nothing to us, with their values.
    pub(crate) others: Vec<(Cow<'a, str>, &'a RawValue)>,
}

const KEYS: [&str; 9] =
    ["board", "word", "id", "expected", "words", "count", "adjacency", "family", "params"];

impl<'a> Fields<'a> {
    /// Takes the fields of the object in `text`. Filling them in place spares a copy.
    pub(crate) fn fill(&mut self, text: &'a str, folding: Folding) -> Result<(), ReadError> {
        let (mut json, mut is_seen, mut repeated) = (Cursor(text), [false; KEYS.len()], None);
        let object = json.sequence('{', '}', |json| {
            let key = json.string()?;
            if let Some(index) = KEYS.iter().position(|&known| known == key)
                && std::mem::replace(&mut is_seen[index], true)
            {
                repeated = Some(KEYS[index]);
            }
            json.mark(':')?;
            self.read_value(key, json, text, folding)
        });
        if object.is_none() || !json.0.trim_ascii_start().is_empty() {
            read_object::<IgnoredAny>(text)?;
            return Err(ReadError::new("bad JSON: a string has half of a surrogate pair"));
        }
        repeated.map_or(Ok(()), |key| Err(ReadError::new(format!("duplicate field `{key}`"))))
    }

    fn read_value(
        &mut self,
        key: Cow<'a, str>,
        json: &mut Cursor<'a>,
        text: &str,
        folding: Folding,
    ) -> Option<()> {
        let slot = match &*key {
            "board" => {
                let board = json.list(text, Cursor::board, |list| list.board());
                return board.map(|board| self.board = board);
            }
            "words" => {
                let words = json.list(text, |json| json.words(folding), |list| list.words(folding));
                return words.map(|words| self.words = words);
            }
            "word" if json.0.trim_ascii_start().starts_with('"') => {
                return json.string().map(|word| self.word = Some(word));
            }
            "word" => &mut self.odd_word,
            "id" => &mut self.id,
            "family" => &mut self.family,
            "params" => &mut self.params,
            "adjacency" => &mut self.adjacency,
            "count" => &mut self.count,
            "expected" => &mut self.expected,
            _ => return json.value().map(|raw| self.others.push((key, raw))),
        };
        json.value().map(|raw| *slot = raw)
    }
}

/// The rest of a JSON text. Each method gives `None` if what it reads does not come next.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl<'a> Cursor<'a> {
    #[inline(always)]
    fn mark(&mut self, mark: char) -> Option<()> {
        let rest = self.0.strip_prefix(mark);
        self.0 = rest.or_else(|| self.0.trim_ascii_start().strip_prefix(mark))?;
        Some(())
    }

    fn value<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let mut values = serde_json::Deserializer::from_str(self.0).into_iter();
        let value = values.next()?.ok()?;
        self.0 = &self.0[values.byte_offset()..];
        Some(value)
    }

    #[inline(always)]
    fn string(&mut self) -> Option<Cow<'a, str>> {
        let mut inside = *self;
        inside.mark('"')?;
        let Some((string, rest)) = plain_string(inside.0) else {
            return self.value::<String>().map(Cow::Owned);
        };
        self.0 = rest;
        Some(string.into())
    }

    /// Brackets, and between them any number of what `item` reads, with commas.
    #[inline(always)]
    fn sequence(
        &mut self,
        opener: char,
        closer: char,
        mut item: impl FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        self.mark(opener)?;
        let mut has_more = !self.0.trim_ascii_start().starts_with(closer);
        while has_more {
            item(self)?;
            has_more = self.mark(',').is_some();
        }
        self.mark(closer)
    }

    /// A list, or `null`. It is read `quickly` if it has no fault. If it has, or may pass a
    /// limit, it is read `in_full`, which names the place in `text`.
    #[inline(always)]
    fn list<T>(
        &mut self,
        text: &str,
        quickly: impl FnOnce(&mut Self) -> Option<T>,
        in_full: impl FnOnce(&mut Literal) -> Result<T, ReadError>,
    ) -> Option<Option<Result<T, ReadError>>> {
        let mut ahead = *self;
        if let Some(list) = (text.len() < LONG_TEXT).then(|| quickly(&mut ahead)).flatten() {
            *self = ahead;
            return Some(Some(Ok(list)));
        }
        let lexer = self.value::<Option<&RawValue>>()?.map(|raw| Lexer::for_part(text, raw.get()));
        Some(lexer.map(|mut lexer| in_full(&mut Literal::new(&mut lexer).quoted())))
    }

    fn words(&mut self, folding: Folding) -> Option<WordList> {
        let mut words = Vec::with_capacity(32);
        self.sequence('[', ']', |json| json.string().map(|word| words.push(word)))?;
        collect_words(words.iter().map(Ok), folding).ok()
    }

    fn board(&mut self) -> Option<Board> {
        let mut rows = Rows::new();
        let mut tiles = Vec::new();
        self.sequence('[', ']', |json| match json.string() {
            Some(row) => rows.push_letters(&row).ok(),
            None => {
                json.sequence('[', ']', |json| json.string().map(|tile| tiles.push(tile)))?;
                rows.push(tiles.drain(..).map(Ok)).ok()
            }
        })?;
        rows.finish().ok()
    }
}
