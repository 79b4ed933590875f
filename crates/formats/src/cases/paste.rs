//! Problems as LeetCode shows them: named arguments with an output, or the judge's bare lines.

use std::sync::Arc;

use wordsearch_core::{Answer, Board, Question};

use super::Queue;
use super::labels::{Label, Part, declared_name, holds_rows, label, resumes};
use super::pieces::Piece;
use crate::answer::read_answer;
use crate::case::Rules;
use crate::lexer::{Lexer, Token};
use crate::limits::{MAX_CASES_TOGETHER, check_word, too_many_cases};
use crate::literal::{Literal, skip_constructor, skip_method_calls};
use crate::{Case, ReadError, Reading};

/// The problem that is being put together, a piece at a time.
#[derive(Debug, Default)]
pub(super) struct Paste {
    pub(super) rules: Rules,
    draft: Draft,
    /// A name that was given, whose value is still to come.
    named: Option<Part>,
    /// Whether the lines are a page's explanation or constraints.
    is_in_prose: bool,
}

#[derive(Debug, Default)]
struct Draft {
    first_line: Option<usize>,
    board: Option<Reading<Board>>,
    question: Option<Question>,
    expected: Option<Answer>,
    /// The first fault. The rest of the problem is still read, so that it is reported only once.
    fault: Option<ReadError>,
    parts: Vec<Part>,
    /// After `Input`, an `Output` may follow even the judge's bare lines.
    has_input_label: bool,
}

impl Paste {
    pub(super) fn read(&mut self, piece: &Piece, ready: &mut Queue) {
        let mut lexer = Lexer::new(&piece.text);
        if self.is_in_prose && !resumes(lexer) {
            return;
        }
        self.is_in_prose = false;
        if let Err(error) = self.read_parts(&mut lexer, piece.line, ready) {
            // No problem is open, or it is whole: the line is a fault of its own.
            self.finish(ready);
            ready.push_back(Err(error.within(piece.line)));
        }
    }

    /// Hands over the problem, or what is wrong with it.
    pub(super) fn finish(&mut self, ready: &mut Queue) {
        self.named = None;
        let Draft { first_line, board, question, expected, fault, .. } =
            std::mem::take(&mut self.draft);
        let Some(line) = first_line else { return };
        let case = match (fault, board, question) {
            (Some(fault), ..) => Err(fault),
            (_, Some(Reading { value: board, notes }), Some(question)) => {
                let notes = notes.iter().map(|note| format!("line {line}: {note}")).collect();
                let case = Case::new(self.rules.pose(board, question)).expecting(expected);
                case.map(|value| Reading { value, notes })
            }
            (_, Some(_), None) => Err(ReadError::new("the board has no word or words with it")),
            (_, None, _) => Err(ReadError::new("a word or an output comes with no board")),
        };
        ready.push_back(case.map_err(|error| error.at(line)));
    }

    fn read_parts(
        &mut self,
        lexer: &mut Lexer<'_>,
        line: usize,
        ready: &mut Queue,
    ) -> Result<(), ReadError> {
        loop {
            if ready.len() > MAX_CASES_TOGETHER {
                return Err(too_many_cases());
            }
            let mut ahead = *lexer;
            let token = ahead.next_token();
            let found = match &token {
                Ok(Token::Bare(name)) if self.named != Some(Part::Question) => label(name),
                _ => None,
            };
            match (token, found) {
                (Ok(Token::End), _) => return Ok(()),
                (Ok(Token::Separator(_) | Token::Assign | Token::Bare("**" | "`")), _) => {}
                (_, Some(Label::Part(part))) => self.named = Some(part),
                (_, Some(Label::Start)) => {
                    self.finish(ready);
                    self.draft.has_input_label = true;
                }
                (_, Some(Label::Prose)) => {
                    self.is_in_prose = true;
                    return Ok(());
                }
                (_, Some(Label::Heading)) => {
                    self.finish(ready);
                    return Ok(());
                }
                (Ok(Token::Bare(_)), None)
                    if self.named.is_none()
                        && let Some(name) = declared_name(*lexer) =>
                {
                    ahead = name
                }
                (_, None) if self.read_value(lexer, line, ready)? => continue,
                (_, None) => return Ok(()),
            }
            *lexer = ahead;
        }
    }

    /// Reads one value into the draft, and says whether the rest of the piece can be read.
    fn read_value(
        &mut self,
        lexer: &mut Lexer<'_>,
        line: usize,
        ready: &mut Queue,
    ) -> Result<bool, ReadError> {
        let named = self.named.take();
        let part = match named {
            Some(part) => part,
            None => self.unnamed_part(*lexer)?,
        };
        // A failed run shows `Output` and then `Expected`, and the later one stands.
        if part != Part::Output && self.draft.parts.contains(&part) {
            self.finish(ready);
        }
        let draft = &mut self.draft;
        draft.first_line.get_or_insert(line);
        if !draft.parts.contains(&part) {
            draft.parts.push(part);
        }
        let result = match part {
            Part::Board => {
                let mut literal = Literal::new(lexer);
                literal.board().map(|board| draft.board = Some(literal.with_doubts(board)))
            }
            Part::Question => {
                read_question(lexer, self.rules).map(|question| draft.question = Some(question))
            }
            Part::Output => read_answer(lexer).map(|answer| draft.expected = Some(answer)),
        };
        let result = result.and_then(|()| check_ending(*lexer, named));
        let is_readable = result.is_ok();
        draft.fault = draft.fault.take().or(result.err().map(|error| error.within(line)));
        if !is_readable
            && part == Part::Board
            && lexer.rest().contains("word")
            && !draft.parts.contains(&Part::Question)
        {
            // The word went down with its board, so the next word belongs to the next problem.
            draft.parts.push(Part::Question);
        }
        // The judge's lines have no output to wait for.
        if named.is_none() && part == Part::Question && !draft.has_input_label {
            self.finish(ready);
        }
        Ok(is_readable)
    }

    /// In the judge's form a board comes first, and then a string or a flat list.
    fn unnamed_part(&self, mut lexer: Lexer<'_>) -> Result<Part, ReadError> {
        let awaits_question = self.draft.parts == [Part::Board];
        skip_constructor(&mut lexer);
        match lexer.next_token()? {
            Token::Quoted(_) => Ok(Part::Question),
            Token::Open(_) if awaits_question && !matches!(lexer.peek(), Ok(Token::Open(_))) => {
                Ok(Part::Question)
            }
            Token::Open(_) if holds_rows(lexer) => Ok(Part::Board),
            _ => Err(lexer.expected("a case line or `board = […], word = \"…\"`")),
        }
    }
}

/// Refuses a value that goes on, as `"A" + "D"` does, so that no part of it is taken for the whole.
fn check_ending(mut lexer: Lexer<'_>, named: Option<Part>) -> Result<(), ReadError> {
    let after_value = lexer;
    let goes_on = match lexer.next_token()? {
        Token::Bare("**" | "`") => false,
        Token::Bare(name) => label(name).is_none() && declared_name(after_value).is_none(),
        Token::Quoted(_) | Token::Open(_) => named == Some(Part::Question),
        Token::Close(_) => true,
        _ => false,
    };
    if goes_on { Err(lexer.expected("the value to end")) } else { Ok(()) }
}

fn read_question(lexer: &mut Lexer<'_>, rules: Rules) -> Result<Question, ReadError> {
    skip_constructor(lexer);
    if matches!(lexer.peek()?, Token::Open(_)) {
        return Ok(Question::Words(Arc::new(Literal::new(lexer).words(rules.folding)?)));
    }
    let word = match lexer.next_token()? {
        Token::Quoted(word) => word.into_owned(),
        Token::Bare(word) => word.to_owned(),
        _ => return Err(lexer.expected("a word in quotes")),
    };
    check_word(&word)?;
    skip_method_calls(lexer);
    Ok(Question::Find(word))
}
