//! A stream of whole problems. It is cut into pieces whose brackets balance, without reading ahead,
//! and each piece is JSON or part of a paste.

mod labels;
mod paste;

use std::io::Read;

use serde_json::value::RawValue;
use wordsearch_core::{Adjacency, Folding};

use self::labels::{next_label, resumes};
use self::paste::Paste;
use crate::json::json_fault;
use crate::lexer::Token::{Assign, Bare, Close, End, Open, Quoted, Separator};
use crate::lexer::{Lexer, Token};
use crate::limits::{MAX_CASES_TOGETHER, MAX_NESTING, check_bytes, past_limit, too_many_cases};
use crate::text::{is_blank, is_fence};
use crate::{Case, Lines, ReadError, Reading, case_line};

const CASE_START: &str = "{\"";

/// The problems in a stream: case lines, JSON over many lines, or text pasted from LeetCode.
///
/// A case line is yielded as soon as it has arrived. A fault costs only its own case. JSON means
/// exactly what it says, so its only note is for a key that is ignored and may hold an answer.
///
/// ```
/// use wordsearch_core::Answer;
///
/// let pasted = "Input: board = [[\"a\",\"b\"]], word = \"ba\"\nOutput: true";
/// let cases = wordsearch_formats::Cases::new(pasted.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(cases[0].value.expected, Some(Answer::Present(true)));
/// # Ok::<(), wordsearch_formats::ReadError>(())
/// ```
pub struct Cases<R> {
    lines: Lines<R>,
    /// After a case line, every line is one case or one fault, and nothing waits for its end.
    /// Prose before the first case line rules that out.
    is_case_file: Option<bool>,
    /// The last piece was a case line, so nothing pasted is waiting to be finished.
    follows_case_line: bool,
    /// The ignored keys that have had their note.
    noted_keys: Vec<String>,
    paste: Paste,
}

impl<R: Read> Cases<R> {
    /// The cases in `source`, which is UTF-8 or UTF-16 and need not be buffered.
    pub fn new(source: R) -> Self {
        Self::from_lines(Lines::new(source))
    }

    /// The cases in `lines`, which may have another encoding.
    pub fn from_lines(lines: Lines<R>) -> Self {
        let (noted_keys, paste) = Default::default();
        Self { lines, is_case_file: None, follows_case_line: false, noted_keys, paste }
    }

    /// Sets the moves for the cases that do not state their own.
    #[must_use]
    pub fn with_adjacency(mut self, adjacency: Adjacency) -> Self {
        self.paste.defaults.adjacency = adjacency;
        self
    }

    /// Sets how every case compares letters.
    #[must_use]
    pub fn with_folding(mut self, folding: Folding) -> Self {
        self.paste.defaults.folding = folding;
        self
    }

    /// Whether the next case has surely arrived, so that [`next`](Self::next) will not wait.
    pub fn has_case_ready(&self) -> bool {
        !self.paste.ready.is_empty()
            || self.follows_case_line && self.lines.ready_lines().starts_with(CASE_START)
    }

    /// Takes in the piece that starts with `text`, which is on `line`.
    fn read_piece(&mut self, mut text: String, line: usize) -> Result<(), ReadError> {
        let content = text.trim_matches(is_blank);
        let is_comment = content.starts_with('#') || content.starts_with("//");
        if content.is_empty() || is_comment || is_fence(content) {
            return Ok(());
        }
        if self.paste.is_in_prose && !resumes(Lexer::new(content)) {
            self.is_case_file.get_or_insert(false);
            return Ok(());
        }
        let is_case_line =
            self.is_case_file == Some(true) && next_label(&mut Lexer::new(content)).is_none();
        if !is_case_line || content == "{" {
            self.close_brackets(&mut text)?;
        }
        let is_array = matches!(opening(&text), [Open('['), Open('{'), Quoted(_), Assign]);
        if !(is_case_line || is_array || is_object(&text)) {
            self.paste.read(&text, line);
            return Ok(());
        }
        // A page's code has braces and objects of its own.
        if self.paste.is_in_prose && self.paste.has_stray_text && !text.contains("\"board\"") {
            return Ok(());
        }
        self.paste.finish();
        self.paste.is_in_prose = false;
        self.follows_case_line = self.is_case_file == Some(true);
        if !is_array || is_case_line {
            let case = case_line::read(&text, line, self.paste.defaults, &mut self.noted_keys);
            self.paste.ready.push_back(case);
            return Ok(());
        }
        self.read_array(&text, line).map_err(|error| error.within(line))
    }

    /// Adds lines to `text` until its brackets close, or the next problem shows that one is lost.
    fn close_brackets(&mut self, text: &mut String) -> Result<(), ReadError> {
        let mut depth = depth_after(text, 0)?;
        if depth == 0 && Lexer::new(text).is_at_object() {
            self.is_case_file.get_or_insert(true);
        }
        let may_hold_cases = matches!(opening(text), [Open('['), End | Open('{'), ..]);
        let starts_problem = |next: &str, unclosed: &str| {
            next.starts_with('{') && Lexer::new(next).is_at_object() && !may_hold_cases
                || matches!(opening(next), [Bare("Input" | "Example" | "board"), ..])
                || starts_next_board(next.trim_start(), unclosed)
        };
        while depth > 0 && !self.lines.peek(&mut 0).is_some_and(|next| starts_problem(next, text)) {
            let Some(next) = self.lines.next_line().transpose()? else { break };
            check_bytes(text.len() + 1 + next.len())?;
            text.extend(["\n", next]);
            depth = depth_after(next, depth)?;
        }
        Ok(())
    }

    fn read_array(&mut self, text: &str, line: usize) -> Result<(), ReadError> {
        let objects: Vec<&RawValue> = serde_json::from_str(text).map_err(json_fault)?;
        if objects.len() > MAX_CASES_TOGETHER {
            return Err(too_many_cases());
        }
        let defaults = self.paste.defaults;
        for (object, number) in objects.into_iter().zip(1..) {
            let case = case_line::read(object.get(), line, defaults, &mut self.noted_keys);
            self.paste.ready.push_back(case.map_err(|error| {
                error.unplaced().advising(&format!("in case {number} of the array")).at(line)
            }));
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Cases<R> {
    type Item = Result<Reading<Case>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.paste.ready.is_empty() {
            let line = self.lines.number() + 1;
            let text = match self.lines.next_line() {
                // In a file of case lines, this is all that happens to each.
                Some(Ok(text)) if self.follows_case_line && text.starts_with(CASE_START) => {
                    let defaults = self.paste.defaults;
                    return Some(case_line::read(text, line, defaults, &mut self.noted_keys));
                }
                text => text.map(|text| text.map(String::from)),
            };
            self.follows_case_line = false;
            let read =
                text.map(|text| self.read_piece(text?, line).map_err(|error| error.at(line)));
            if read != Some(Ok(())) {
                self.paste.finish();
                self.paste.ready.extend(read.and_then(Result::err).map(Err));
                break;
            }
        }
        self.paste.ready.pop_front()
    }
}

/// The brackets still open after `line`. A broken line closes them all, so that it ends its piece.
fn depth_after(line: &str, mut depth: usize) -> Result<usize, ReadError> {
    let mut lexer = Lexer::new(line);
    while depth <= MAX_NESTING {
        match lexer.next_token() {
            Ok(Open(_)) => depth += 1,
            Ok(Close(_)) => depth = depth.saturating_sub(1),
            Ok(End) => return Ok(depth),
            Ok(_) => {}
            Err(_) => return Ok(0),
        }
    }
    Err(past_limit("the nesting of brackets", MAX_NESTING, "levels"))
}

fn opening(text: &str) -> [Token<'_>; 4] {
    Lexer::new(text).opening()
}

/// Whether `text` is in braces and is no list, as `{{'A'}}` and `{"AB", "CD"}` are.
fn is_object(text: &str) -> bool {
    match opening(text) {
        [_, Open(_), ..] | [_, Quoted(_), Separator(_) | Close(_), _] => false,
        [first, ..] => first == Open('{'),
    }
}

/// In the judge's form nothing names a problem. So after an `unclosed` list, the next starts with
/// a list that cannot be a row: one of lists, or one with a word just before it.
fn starts_next_board(line: &str, unclosed: &str) -> bool {
    (line.starts_with("[[") || line.starts_with('[') && unclosed.trim_end().ends_with(['"', '\'']))
        && matches!(opening(unclosed), [Open('['), Open('[') | Quoted(_), ..])
}
