//! Lists as programming languages write them. Nothing here recurses.
//!
//! ```text
//! list    = [constructor] opener {element [","]} closer
//! element = list | string [conversions] | bare text
//! ```

use std::borrow::Cow;

use wordsearch_core::{Board, Folding, WordList};

use crate::ReadError;
use crate::bounded::{Rows, collect_words};
use crate::lexer::{Lexer, Token, pattern};

pattern! {
    /// What stands before a list or a string, up to its opener: a type before a brace, as in
    /// `new char[,] {` and `[][]byte{`; a call, as in `vec![` and `List.of(`; a prefix, as in `b'`.
    CONSTRUCTOR = r#"(?:new\b\s*)?(?:(?:[A-Za-z>][\w.:<>]*|\[[\d,. ]*\]|\(\))*\s*\{|[\w.:!<>&@%]*[\[(]|[buL@]["'])"#;
    /// A call that takes one string and keeps its letters.
    WRAPPER = r#"(?:list|String::from|\[\](?:byte|rune))\(["']"#;
    /// Methods that change a string's type and keep its letters, as `.upper()` does not.
    CONVERSIONS = r#"(?:\.(?:to_string|to_owned|to_vec|into|chars|collect|as_bytes|toCharArray|toList|toString)\(\)|\.split\((?:""|'')\))+"#;
}

/// Reads the lists that start at the lexer's place, leaving it after them.
pub(crate) struct Literal<'l, 'a> {
    lexer: &'l mut Lexer<'a>,
    /// Whether the items are in quotes. A mixture means a `None`, a `...` or a lost quote.
    pub(crate) is_quoted: Option<bool>,
    pub(crate) has_string_rows: bool,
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

    /// A list of rows, each a string of letters or a list of tiles.
    pub(crate) fn board(&mut self) -> Result<Board, ReadError> {
        let closer = self.open("a board in brackets")?;
        let first_row = *self.lexer;
        let board = Rows::build(first_row.rest().len(), |rows| {
            *self.lexer = first_row;
            while let Some(row) = self.element(closer)? {
                let start = *self.lexer;
                self.has_string_rows |= matches!(row, Element::Item(_));
                let pushed = match row {
                    Element::Item(row) => rows.push_letters(&row),
                    Element::List(closer) => rows.push(self.items(closer)),
                };
                pushed.map_err(|error| start.place(error))?;
            }
            Ok(())
        });
        board.map_err(|error| self.lexer.place(error))
    }

    /// Lists with no list around them, as a loop prints a board. Each is a row, except that lists
    /// of one tile side by side, as in `[A] [B]`, make a row together.
    pub(crate) fn loose_rows(&mut self) -> Result<Board, ReadError> {
        let first_row = *self.lexer;
        Rows::build(first_row.rest().len(), |rows| {
            *self.lexer = first_row;
            while matches!(self.lexer.peek()?, Token::Open(_)) {
                let closer = self.open("a row")?;
                let start = *self.lexer;
                let mut tiles_in_list = 0;
                let tiles = std::iter::from_fn(|| {
                    let mut tile = self.items(closer).next();
                    let beside = self.lexer.rest().trim_start_matches([' ', '\t', ',']);
                    if tile.is_none() && tiles_in_list == 1 && beside.starts_with(['[', '(', '{']) {
                        self.lexer.skip_comma();
                        (_, tiles_in_list) = (self.lexer.next_token(), 0);
                        tile = self.items(closer).next().or(Some(Ok("".into())));
                    }
                    tiles_in_list += 1;
                    tile
                });
                rows.push(tiles).map_err(|error| start.place(error))?;
                self.lexer.skip_comma();
            }
            Ok(())
        })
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
                Element::List(_) => Err(self.lexer.unknown_form()),
            })
        })
    }

    /// The next element of a list, or `None` after its `closer`. Commas are optional, as in NumPy.
    fn element(&mut self, closer: char) -> Result<Option<Element<'a>>, ReadError> {
        self.lexer.skip_comma();
        let is_wrapped = may_be_constructor(self.lexer) && self.lexer.skip(&WRAPPER, 1);
        skip_constructor(self.lexer);
        let (item, is_quoted) = match self.lexer.next_token()? {
            Token::Close(found) if found == closer => return Ok(None),
            Token::Open(opener) => return Ok(Some(Element::List(closing_bracket(opener)))),
            Token::Quoted(item) => (item, true),
            Token::Bare("..." | "…") => {
                return Err(self.lexer.expected("a list printed in full"));
            }
            Token::Assign => return Err(self.lexer.unknown_form()),
            Token::Bare(item) if !matches!(item, "null" | "None") => (item.into(), false),
            _ => return Err(self.lexer.expected(&format!("a string or `{closer}`"))),
        };
        if *self.is_quoted.get_or_insert(is_quoted) != is_quoted {
            let wanted = if is_quoted { "no quotes, as before," } else { "a string in quotes" };
            return Err(self.lexer.expected(wanted));
        }
        if is_wrapped && self.lexer.next_token()? != Token::Close(')') {
            return Err(self.lexer.expected("`)`"));
        }
        skip_conversions(self.lexer);
        Ok(Some(Element::Item(item)))
    }
}

fn closing_bracket(opener: char) -> char {
    match opener {
        '[' => ']',
        '{' => '}',
        _ => ')',
    }
}

pub(crate) fn skip_constructor(lexer: &mut Lexer<'_>) {
    _ = may_be_constructor(lexer) && lexer.skip(&CONSTRUCTOR, 1);
}

/// Spares the elements of a large, plain list the patterns, which are slow.
fn may_be_constructor(lexer: &Lexer<'_>) -> bool {
    match lexer.upcoming().as_bytes() {
        [b'"' | b'\'' | b']', ..] | [b'[', b'"' | b'\'' | b'[', ..] => false,
        [0x80..=0xff, ..] => false,
        // A tile without quotes.
        text @ [first, ..] if first.is_ascii_alphanumeric() && !text.starts_with(b"new") => {
            let length = text.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
            !matches!(text[length..], [b',' | b']', ..] | [b' ', b'0'..=b'z', ..])
        }
        _ => true,
    }
}

pub(crate) fn skip_conversions(lexer: &mut Lexer<'_>) {
    _ = lexer.rest().starts_with('.') && lexer.skip(&CONVERSIONS, 0);
}
