//! Reads boards, word lists and cases as people write them, and writes answers.
//!
//! | to read | use |
//! |---|---|
//! | bytes as text | [`read_text`], [`Lines`], [`Encoding`] |
//! | one board | [`read_board`] |
//! | Boggle boards | [`BoggleReader`], [`BoardTexts`] |
//! | a word list | [`read_word_list`], [`read_stems`] |
//! | whole problems, as they arrive | [`Cases`], [`Case::from_line`] |
//! | a solver's reply | [`AnswerLine::from_line`] |
//!
//! Each reader takes a few forms, which the manual's page on formats states. Text that fits none
//! is refused with a [`ReadError`] that names the line, and text that fits two is refused or has
//! a note in its [`Reading`]. Input past the [`limits`] is refused before memory is spent on it.
//!
//! ```
//! use wordsearch_formats::read_board;
//!
//! let typed = read_board("ABC/DEF", None)?;
//! let pasted = read_board("board = [['A','B','C'], ['D','E','F']]", None)?;
//! assert_eq!(typed.value, pasted.value);
//! # Ok::<(), wordsearch_formats::ReadError>(())
//! ```

#![forbid(unsafe_code)]

mod answer;
mod board;
mod board_texts;
mod boggle;
mod bounded;
mod case;
mod case_line;
mod cases;
mod cnf;
mod cursor;
mod decode;
mod draw;
mod escape;
mod fields;
mod id;
mod json;
mod lexer;
pub mod limits;
mod lines;
mod literal;
mod params;
mod reading;
mod replace;
mod statement;
mod text;
mod word_list;

pub use answer::{AnswerLine, EstimateFigures};
pub use board::{Shape, read_board};
pub use board_texts::BoardTexts;
pub use boggle::BoggleReader;
pub use case::Case;
pub use cases::Cases;
pub use cnf::{Cnf, TooLargeToEncode};
pub use decode::{Encoding, read_text};
pub use draw::Drawing;
pub use escape::{escape, escape_csv, escape_html, excerpt};
pub use lines::Lines;
pub use params::{Param, Params};
pub use reading::{ReadError, Reading, Remedy};
pub use replace::replace_file;
pub use word_list::{read_stems, read_word_list};
