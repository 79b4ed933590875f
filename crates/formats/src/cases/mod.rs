//! A stream of whole problems, in any of their forms.

mod labels;
mod paste;
mod pieces;

use std::collections::VecDeque;
use std::io::Read;

use serde_json::value::RawValue;
use wordsearch_core::{Adjacency, Folding};

use self::paste::Paste;
use self::pieces::{Kind, Piece, Pieces};
use crate::case::Rules;
use crate::limits::{MAX_CASES_TOGETHER, too_many_cases};
use crate::reading::json_fault;
use crate::{Case, ReadError, Reading};

type Queue = VecDeque<Result<Reading<Case>, ReadError>>;

/// The problems in a stream: case lines, JSON over many lines, or text pasted from LeetCode.
///
/// A case line is yielded as soon as it has arrived. A fault costs only its own case. JSON means
/// exactly what it says, so only a pasted problem can have notes.
///
/// ```
/// use wordsearch_core::Answer;
///
/// let pasted = "Input: board = [[\"a\",\"b\"]], word = \"ba\"\nOutput: true";
/// let cases = wordsearch_formats::Cases::new(pasted.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(cases[0].value.expected, Some(Answer::Present(true)));
/// # Ok::<(), wordsearch_formats::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Cases<R> {
    pieces: Pieces<R>,
    paste: Paste,
    ready: Queue,
}

impl<R: Read> Cases<R> {
    /// The cases in `source`, which is UTF-8 or UTF-16 and need not be buffered.
    pub fn new(source: R) -> Self {
        Self { pieces: Pieces::new(source), paste: Paste::default(), ready: Queue::new() }
    }

    /// Sets the moves for the cases that do not state their own.
    #[must_use]
    pub fn with_adjacency(mut self, adjacency: Adjacency) -> Self {
        self.paste.rules.adjacency = adjacency;
        self
    }

    /// Sets how every case compares letters.
    #[must_use]
    pub fn with_folding(mut self, folding: Folding) -> Self {
        self.paste.rules.folding = folding;
        self
    }

    fn take_in(&mut self, piece: &Piece) {
        if piece.kind == Kind::Pasted {
            return self.paste.read(piece, &mut self.ready);
        }
        self.paste.finish(&mut self.ready);
        let cases = match piece.kind {
            Kind::Array => read_array(&piece.text, self.paste.rules),
            _ => {
                vec![Case::from_json(piece.text.trim_end().trim_end_matches(','), self.paste.rules)]
            }
        };
        self.ready.extend(cases.into_iter().map(|case| match case {
            Ok(value) => Ok(Reading { value, notes: Vec::new() }),
            Err(error) => Err(error.within(piece.line)),
        }));
    }
}

fn read_array(text: &str, rules: Rules) -> Vec<Result<Case, ReadError>> {
    let objects = match serde_json::from_str::<Vec<&RawValue>>(text) {
        Ok(objects) if objects.len() > MAX_CASES_TOGETHER => return vec![Err(too_many_cases())],
        Ok(objects) => objects,
        Err(error) => return vec![Err(json_fault(&error))],
    };
    let read = |(object, number): (&RawValue, usize)| {
        let case = Case::from_json(object.get(), rules);
        case.map_err(|error| error.unplaced().advising(&format!("in case {number} of the array")))
    };
    objects.into_iter().zip(1..).map(read).collect()
}

impl<R: Read> Iterator for Cases<R> {
    type Item = Result<Reading<Case>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            match self.pieces.next() {
                Some(Ok(piece)) => self.take_in(&piece),
                ending => {
                    self.paste.finish(&mut self.ready);
                    self.ready.extend(ending.and_then(Result::err).map(Err));
                    break;
                }
            }
        }
        self.ready.pop_front()
    }
}
