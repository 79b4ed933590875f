//! Problems as LeetCode shows them: a board, a word or words, and perhaps an output.
//!
//! Each value comes after its label, or bare and in that order. A problem ends where one of its
//! parts comes again. From a line that is none of this, text is passed over until a problem starts.

use std::collections::VecDeque;
use std::sync::Arc;

use wordsearch_core::{Answer, Board, Question};

use super::labels::{Label, Part, is_filler, next_label, starts_rows};
use crate::board::read_list;
use crate::case::{Defaults, expectation};
use crate::json::read_answer;
use crate::lexer::{Lexer, Token};
use crate::limits::{MAX_CASES_TOGETHER, check_word, too_many_cases};
use crate::literal::{Literal, skip_constructor, skip_conversions};
use crate::reading::Kind;
use crate::{Case, ReadError, Reading};

const KNOWN_FORM: &str = r#"write a problem as `board = [["A","B"]], word = "AB"`"#;

/// The problem that is being put together, and those that are ready.
#[derive(Debug, Default)]
pub(super) struct Paste {
    pub(super) defaults: Defaults,
    pub(super) ready: VecDeque<Result<Reading<Case>, ReadError>>,
    /// Whether lines are being passed over.
    pub(super) is_in_prose: bool,
    /// A page of prose and code gets one message, however much of it looks like half a problem.
    pub(super) has_stray_text: bool,
    draft: Draft,
    /// A label whose value is still to come.
    named: Option<Part>,
    /// Older statements ask for several words on one board.
    last_board: Option<Result<Reading<Board>, ReadError>>,
}

/// The parts so far. After a fault the rest is still read, so that it is reported only once.
#[derive(Debug, Default)]
struct Draft {
    first_line: Option<usize>,
    board: Option<Result<Reading<Board>, ReadError>>,
    question: Option<Result<Question, ReadError>>,
    expected: Option<Result<Answer, ReadError>>,
    /// After `Input`, an `Output` may follow even the judge's bare lines.
    has_input_label: bool,
}

impl Draft {
    fn case(self, defaults: Defaults, line: usize) -> Result<Reading<Case>, ReadError> {
        let (board, question) = (self.board.transpose()?, self.question.transpose()?);
        let board = board.ok_or(ReadError::new("a word or an output comes with no board"))?;
        let question = question.ok_or(ReadError::new("the board has no word or words with it"))?;
        let notes = board.notes.iter().map(|note| format!("line {line}: {note}")).collect();
        let expected = expectation(self.expected.transpose()?, &question)?;
        let value = Case { expected, ..Case::new(defaults.pose(board.value, question)) };
        Ok(Reading { value, notes })
    }
}

impl Paste {
    /// Takes in `text`, which starts on `line`.
    pub(super) fn read(&mut self, text: &str, line: usize) {
        self.is_in_prose = false;
        let Err(error) = self.read_parts(&mut Lexer::new(text), line) else { return };
        self.finish();
        if !self.has_stray_text || self.ready.len() > MAX_CASES_TOGETHER {
            let error = error.or_write(KNOWN_FORM).advising("all such text is passed over");
            self.ready.push_back(Err(error.within(line)));
        }
        (self.is_in_prose, self.has_stray_text) = (true, true);
    }

    /// Hands over the problem, or what is wrong with it.
    pub(super) fn finish(&mut self) {
        self.named = None;
        let draft = std::mem::take(&mut self.draft);
        let is_whole = draft.board.is_some() && (draft.question.is_some() || draft.has_input_label);
        if let Some(line) = draft.first_line.filter(|_| is_whole || !self.has_stray_text) {
            let case = draft.case(self.defaults, line);
            self.ready.push_back(case.map_err(|error| error.or_write(KNOWN_FORM).at(line)));
        }
    }

    fn read_parts(&mut self, lexer: &mut Lexer<'_>, line: usize) -> Result<(), ReadError> {
        while self.ready.len() <= MAX_CASES_TOGETHER {
            let is_value = match self.named {
                Some(Part::Output | Part::Return) => read_answer(&mut { *lexer }).is_ok(),
                named => named == Some(Part::Question),
            };
            match (lexer.peek(), if is_value { None } else { next_label(lexer) }) {
                (Ok(Token::End), _) => return Ok(()),
                (_, Some(Label::Part(part))) => self.named = Some(part),
                (_, Some(Label::Start)) => {
                    self.finish();
                    self.draft.has_input_label = true;
                }
                (_, Some(Label::Prose)) => {
                    self.is_in_prose = true;
                    return Ok(());
                }
                (_, Some(Label::Heading)) => {
                    self.finish();
                    return Ok(());
                }
                (Ok(Token::Separator(_) | Token::Assign), _) => _ = lexer.next_token(),
                (Ok(Token::Bare(token)), _) if is_filler(token) => _ = lexer.next_token(),
                _ if self.read_value(lexer, line)? => {}
                _ => return Ok(()),
            }
        }
        Err(too_many_cases())
    }

    /// Reads one value into the draft, and says whether the rest of the text can be read.
    fn read_value(&mut self, lexer: &mut Lexer<'_>, line: usize) -> Result<bool, ReadError> {
        let named = self.named.take();
        let part = named.map_or_else(|| self.unnamed_part(*lexer), Ok)?;
        // An output may come again: a failed run shows `Output` and then `Expected`, which stands.
        match (part, &self.draft) {
            (Part::Board, Draft { board: Some(_), .. })
            | (Part::Question, Draft { question: Some(_), .. }) => self.finish(),
            (Part::Return, Draft { board: None, first_line, .. }) if *first_line == Some(line) => {
                self.draft.board = self.last_board.clone()
            }
            _ => {}
        }
        let (draft, defaults, start) = (&mut self.draft, self.defaults, lexer.upcoming());
        draft.first_line.get_or_insert(line);
        let place = (&mut *lexer, line, named);
        let fault = match part {
            Part::Board => fill(&mut draft.board, place, read_list),
            Part::Question => {
                fill(&mut draft.question, place, |text| read_question(text, defaults))
            }
            Part::Output | Part::Return => fill(&mut draft.expected, place, read_answer),
        };
        // A list with no name may be a whole test, such as `([["a"]], "a", True)`.
        let is_foreign =
            |fault: &ReadError| fault.kind == Kind::UnknownForm || !start.starts_with('[');
        if named.is_none() && part == Part::Board && fault.as_ref().is_some_and(is_foreign) {
            self.draft = Draft::default();
            return Err(ReadError::unknown_form(start));
        }
        self.last_board = draft.board.clone().or(self.last_board.take());
        // If the word goes down with its board, the next word is the next problem's.
        if let Some(fault) = fault.clone().filter(|_| lexer.rest().contains("word")) {
            draft.question.get_or_insert(Err(fault));
        }
        // The judge's lines have no output to wait for.
        if part == Part::Return
            || named.is_none() && part == Part::Question && !draft.has_input_label
        {
            self.finish();
        }
        Ok(fault.is_none())
    }

    /// In the judge's form a board comes first, and then a string or a flat list.
    fn unnamed_part(&self, start: Lexer<'_>) -> Result<Part, ReadError> {
        let awaits_question = self.draft.board.is_some() && self.draft.question.is_none();
        let mut lexer = start;
        skip_constructor(&mut lexer);
        match lexer.next_token()? {
            Token::Quoted(_) => Ok(Part::Question),
            Token::Open(_) if awaits_question && !matches!(lexer.peek(), Ok(Token::Open(_))) => {
                Ok(Part::Question)
            }
            _ if starts_rows(start) => Ok(Part::Board),
            _ => Err(start.place(ReadError::unknown_form(start.upcoming()))),
        }
    }
}

/// Reads a value into `slot` and returns any fault. One that goes on, as `"A" + "D"` does, is
/// refused, so that no part of it is taken for the whole.
fn fill<T>(
    slot: &mut Option<Result<T, ReadError>>,
    (lexer, line, named): (&mut Lexer<'_>, usize, Option<Part>),
    read: impl FnOnce(&mut Lexer<'_>) -> Result<T, ReadError>,
) -> Option<ReadError> {
    let value = read(lexer).and_then(|value| {
        let mut ahead = *lexer;
        let goes_on = match ahead.next_token()? {
            Token::Bare(next) => !is_filler(next) && next_label(&mut { *lexer }).is_none(),
            Token::Quoted(_) | Token::Open(_) => named == Some(Part::Question),
            token => matches!(token, Token::Close(_)),
        };
        if goes_on { Err(ahead.expected("the value to end")) } else { Ok(value) }
    });
    slot.insert(value.map_err(|error| error.within(line))).as_ref().err().cloned()
}

fn read_question(lexer: &mut Lexer<'_>, defaults: Defaults) -> Result<Question, ReadError> {
    // C++ has `string word{"AB"}`, which is no list.
    if lexer.passed().trim_end().ends_with("word")
        && let [Token::Open(_), Token::Quoted(word), Token::Close(_), _] = lexer.opening()
    {
        (0..3).try_for_each(|_| lexer.next_token().map(drop))?;
        return check_word(&word).map(|()| Question::Find(word.into()));
    }
    skip_constructor(lexer);
    if matches!(lexer.peek()?, Token::Open(_)) {
        return Ok(Question::Words(Arc::new(Literal::new(lexer).words(defaults.folding)?)));
    }
    let word = match lexer.next_token()? {
        Token::Quoted(word) => word.into_owned(),
        Token::Bare(word) => word.to_owned(),
        _ => return Err(lexer.expected("a word in quotes")),
    };
    check_word(&word)?;
    skip_conversions(lexer);
    Ok(Question::Find(word))
}
