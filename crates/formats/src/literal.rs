//! Boards and word lists written as list literals. Nothing here recurses.

use std::borrow::Cow;

use wordsearch_core::{Board, Folding, WordList, letters};

use crate::board::{Rows, doubts};
use crate::lexer::{Lexer, Token, closing_bracket, closing_quotes};
use crate::text::is_integer;
use crate::word_list::collect_words;
use crate::{ReadError, Reading};

/// How far to look for the end of a type such as `[][]string`.
const LONGEST_TYPE: usize = 32;

/// Methods that change a string's type and keep its letters, as `.upper()` does not.
const CONVERSIONS: [&str; 10] = [
    "to_string",
    "to_owned",
    "to_vec",
    "into",
    "chars",
    "collect",
    "as_bytes",
    "toCharArray",
    "toList",
    "toString",
];

/// Reads the lists that start at the lexer's place, leaving it after them.
pub(crate) struct Literal<'l, 'a> {
    lexer: &'l mut Lexer<'a>,
    /// Whether the items are in quotes. A mixture means a `None`, a `...` or a lost quote.
    is_quoted: Option<bool>,
    has_string_rows: bool,
}

enum Element<'a> {
    Item(Cow<'a, str>),
    /// A list has opened, and this bracket will close it.
    List(char),
}

impl<'l, 'a> Literal<'l, 'a> {
    pub(crate) fn new(lexer: &'l mut Lexer<'a>) -> Self {
        Self { lexer, is_quoted: None, has_string_rows: false }
    }

    /// Refuses items without quotes.
    pub(crate) fn quoted(self) -> Self {
        Self { is_quoted: Some(true), ..self }
    }

    /// The `board` that was just read, with a note if it may have been meant otherwise.
    pub(crate) fn with_doubts(&self, board: Board) -> Reading<Board> {
        let note = if self.has_string_rows {
            doubts::separated_rows(&board).or_else(|| doubts::one_column(&board))
        } else if self.is_quoted == Some(true) && board.columns() > 1 {
            doubts::padded_tile(&board)
        } else {
            doubts::long_tiles(&board)
        };
        Reading { value: board, notes: note.into_iter().collect() }
    }

    /// A list of rows, each a string of letters or a list of tiles.
    pub(crate) fn board(&mut self) -> Result<Board, ReadError> {
        let closer = self.open("a board in brackets")?;
        let mut rows = Rows::default();
        while let Some(row) = self.element(closer)? {
            let start = *self.lexer;
            self.has_string_rows |= matches!(row, Element::Item(_));
            let pushed = match row {
                Element::Item(row) => rows.push(letters(&row).map(Ok)),
                Element::List(closer) => rows.push(self.items(closer)),
            };
            pushed.map_err(|error| start.place(error))?;
        }
        rows.finish().map_err(|error| self.lexer.place(error))
    }

    /// Lists of tiles with no list around them, as a loop prints the rows of a board.
    pub(crate) fn loose_rows(&mut self) -> Result<Board, ReadError> {
        let mut rows = Rows::default();
        while matches!(self.lexer.peek()?, Token::Open(_)) {
            let closer = self.open("a row")?;
            let start = *self.lexer;
            rows.push(self.items(closer)).map_err(|error| start.place(error))?;
            self.skip_comma()?;
        }
        rows.finish()
    }

    pub(crate) fn words(&mut self, folding: Folding) -> Result<WordList, ReadError> {
        let closer = self.open("a list of words in brackets")?;
        collect_words(self.items(closer), folding).map_err(|error| self.lexer.place(error))
    }

    fn open(&mut self, wanted: &str) -> Result<char, ReadError> {
        skip_constructor(self.lexer);
        match self.lexer.next_token()? {
            Token::Open(opener) => Ok(closing_bracket(opener)),
            _ => Err(self.lexer.expected(wanted)),
        }
    }

    fn items(&mut self, closer: char) -> impl Iterator<Item = Result<Cow<'a, str>, ReadError>> {
        std::iter::from_fn(move || {
            self.element(closer).transpose().map(|element| match element? {
                Element::Item(item) => Ok(item),
                Element::List(_) => Err(self.lexer.expected("a string, not a deeper list,")),
            })
        })
    }

    /// The next element of a list, or `None` after its `closer`. Commas are optional, as in NumPy.
    fn element(&mut self, closer: char) -> Result<Option<Element<'a>>, ReadError> {
        self.skip_comma()?;
        skip_constructor(self.lexer);
        let (item, is_quoted) = match self.lexer.next_token()? {
            Token::Close(found) if found == closer => return Ok(None),
            Token::Open(opener) => return Ok(Some(Element::List(closing_bracket(opener)))),
            Token::Quoted(item) => (item, true),
            Token::Bare("..." | "…") => {
                return Err(self.lexer.expected("a list printed in full"));
            }
            Token::Bare(item) if !matches!(item, "null" | "None") => (item.into(), false),
            _ => return Err(self.lexer.expected(&format!("a string or `{closer}`"))),
        };
        if *self.is_quoted.get_or_insert(is_quoted) != is_quoted {
            let wanted = if is_quoted { "no quotes, as before," } else { "a string in quotes" };
            return Err(self.lexer.expected(wanted));
        }
        skip_method_calls(self.lexer);
        Ok(Some(Element::Item(item)))
    }

    /// Only a comma: MATLAB ends a row with `;`, which must not pass for one.
    fn skip_comma(&mut self) -> Result<(), ReadError> {
        if self.lexer.next_character() == Some(',') {
            self.lexer.next_token()?;
        }
        Ok(())
    }
}

/// Skips what a language puts before a list or a string: `vec!`, `new char[][]`, `[]byte`, `b`.
pub(crate) fn skip_constructor(lexer: &mut Lexer<'_>) {
    let mut ahead = *lexer;
    for _ in 0..LONGEST_TYPE {
        if matches!(ahead.next_character(), Some('"' | '\'' | ']')) {
            return;
        }
        match ahead.next_token() {
            Ok(Token::Bare("new")) => {}
            Ok(Token::Bare("b" | "u" | "L")) if ahead.rest().starts_with(['"', '\'']) => {
                *lexer = ahead
            }
            // A name counts only if a bracket touches it, or a bare tile would pass for one.
            Ok(Token::Bare(_)) if ahead.rest().starts_with(['[', '{', '(']) => *lexer = ahead,
            Ok(Token::Open('[')) if skip_dimension(&mut ahead) => *lexer = ahead,
            _ => return,
        }
    }
}

/// Skips the rest of a `[]` or `[3]` that is part of a type: `{` or a name comes after the last.
fn skip_dimension(lexer: &mut Lexer<'_>) -> bool {
    let mut ahead = *lexer;
    let mut token = ahead.next_token();
    if matches!(token, Ok(Token::Bare(length)) if is_integer(length)) {
        token = ahead.next_token();
    }
    *lexer = ahead;
    let near = &ahead.rest()[..ahead.rest().floor_char_boundary(LONGEST_TYPE)];
    let after = near.trim_start_matches(|c: char| "[] ".contains(c) || c.is_ascii_digit());
    token == Ok(Token::Close(']'))
        && after.trim_start_matches(|c: char| c.is_ascii_lowercase()).starts_with('{')
}

/// Skips any of the [`CONVERSIONS`].
pub(crate) fn skip_method_calls(lexer: &mut Lexer<'_>) {
    while lexer.rest().starts_with('.') {
        let mut ahead = *lexer;
        let call = [ahead.next_token(), ahead.next_token(), ahead.next_token()];
        match call {
            [Ok(Token::Bare(name)), Ok(Token::Open('(')), Ok(Token::Close(')'))]
                if CONVERSIONS.contains(&&name[1..]) =>
            {
                *lexer = ahead
            }
            _ => return,
        }
    }
}

/// A lexer at the list that makes up a pasted statement, after any `name =` or `array(`.
///
/// Returns `None` if no list starts there.
pub(crate) fn statement(text: &str) -> Option<Lexer<'_>> {
    let mut lexer = Lexer::starting_at(text, name_length(text));
    skip_constructor(&mut lexer);
    let (before, list) = text.split_at(text.len() - lexer.rest().len());
    if before.ends_with("array") && list.starts_with('(') {
        lexer.next_token().ok()?;
    }
    matches!(lexer.peek(), Ok(Token::Open(_))).then_some(lexer)
}

/// The bytes of a leading `board =`, `Board:`, `{"board":` or `vector<string> board`.
fn name_length(text: &str) -> usize {
    let mut lexer = Lexer::new(text);
    if lexer.peek() == Ok(Token::Open('{')) {
        _ = lexer.next_token();
    }
    let key = [(); 3].map(|()| (lexer.next_token(), lexer.rest().len()));
    if let [(Ok(Token::Quoted(_)), _), (Ok(Token::Assign), rest), (Ok(Token::Open('[')), _)] = key {
        return text.len() - rest;
    }
    let head = &text[..text.find(|c| closing_quotes(c).is_some()).unwrap_or(text.len())];
    let name = &head[..head.find(['[', '{', '(']).unwrap_or(0)];
    match head.find('=').or(name.rfind(": ")).or(name.rfind(":\n")).or(name.rfind(":\r")) {
        Some(sign) => sign + 1,
        None if name.contains("vector<") => name.len(),
        None => 0,
    }
}

/// Checks that only the end of a statement is left: `;`, or NumPy's `, dtype='<U1')`.
pub(crate) fn finish_statement(lexer: &mut Lexer<'_>, what: &str) -> Result<(), ReadError> {
    loop {
        match lexer.next_token()? {
            Token::End => return Ok(()),
            Token::Separator(_) | Token::Close(')' | '}') => {}
            Token::Bare("dtype") => _ = (lexer.next_token()?, lexer.next_token()?),
            _ => return Err(lexer.expected(&format!("nothing after the {what}"))),
        }
    }
}

/// Whether a quote comes right after an opening bracket, as only a list literal has it.
pub(crate) fn has_quoted_list(text: &str) -> bool {
    text.split(['[', '{', '(']).skip(1).any(|inside| {
        let mut lexer = Lexer::new(inside);
        matches!(lexer.next_token(), Ok(Token::Quoted(_)))
    })
}
