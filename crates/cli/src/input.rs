//! The options that say where boards, lists and cases come from.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use wordsearch::{Board, Folding, WordList};
use wordsearch_formats::{
    BoardTexts, BoggleReader, Drawing, Encoding, Lines, Shape, limits, read_board, read_word_list,
};

use crate::hunspell;
use crate::options::{Matching, Moves};
use crate::source::{Attempt, Source, is_standard_input, name_of};
use crate::terminal::{self, counted};

/// `[FILE]` or `--board TEXT`, and `--encoding`.
#[derive(Args)]
pub(crate) struct Input {
    /// The file to read [default: standard input]
    pub(crate) file: Option<PathBuf>,

    /// The board itself instead of a file, such as ABCE/SFCS/ADEE
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    board: Option<String>,

    /// The encoding of the files read, such as latin1 [default: UTF-8, or as a byte-order mark says]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl Input {
    pub(crate) fn open(&self) -> Result<Source> {
        if let Some(text) = &self.board {
            return Ok(Source::inline("--board", text));
        }
        let is_board = || self.file.as_deref().is_some_and(looks_like_a_board);
        Source::open(self.file.as_deref(), self.encoding()).map_err(|error| match is_board() {
            true => anyhow!("{error:#}; to give a board itself, put --board before it"),
            false => error,
        })
    }

    /// Whether a file or `--board` was given.
    pub(crate) fn is_given(&self) -> bool {
        self.file.is_some() || self.board.is_some()
    }

    pub(crate) fn encoding(&self) -> Encoding {
        self.encoding.unwrap_or_default()
    }

    /// Opens a second file that goes with this input, such as its word list.
    fn open_beside(&self, path: &Path, what: &str, encoding: Option<Encoding>) -> Result<Source> {
        let is_taken = self.board.is_none() && is_standard_input(self.file.as_deref());
        let clashes = is_taken && is_standard_input(Some(path));
        ensure!(!clashes, "the board and the {what} cannot both come from standard input");
        Source::open(Some(path), encoding.unwrap_or(self.encoding()))
    }
}

fn looks_like_a_board(path: &Path) -> bool {
    let has_rows = read_board(&path.to_string_lossy(), None).is_ok_and(|one| one.value.rows() > 1);
    has_rows && !path.exists() && path.extension().is_none()
}

/// An [`Input`] that is one board, with `--size` and `--show-board`.
#[derive(Args)]
pub(crate) struct BoardInput {
    #[command(flatten)]
    pub(crate) input: Input,

    /// Cut a flat run of tiles into rows, or check the board's size
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    size: Option<Shape>,

    /// Print the board as it was read, on standard error
    #[arg(long)]
    show_board: bool,
}

impl BoardInput {
    /// The board, with four neighbours and exact matching.
    pub(crate) fn read(&self) -> Result<Board> {
        let board = self.read_with(|text| read_board(text, self.size))?;
        let (cells, side) = (board.cell_count(), board.cell_count().isqrt());
        let is_flat = self.size.is_none() && board.rows().min(board.columns()) == 1;
        if is_flat && side > 1 && side * side == cells {
            let shape = Shape::of(&board);
            terminal::note(format!("the board is {shape}; for a square add --size {side}x{side}"));
        }
        Ok(board)
    }

    /// The board as `score` reads it.
    pub(crate) fn read_for_boggle(&self) -> Result<Board> {
        self.read_with(|text| {
            let mut reading = BoggleReader::new(self.size).read(text)?;
            if starts_with_two_boards(text, self.size) {
                let shape = Shape::of(&reading.value);
                reading
                    .notes
                    .push(format!("read as one {shape} board, where `score` reads several"));
            }
            Ok(reading)
        })
    }

    fn read_with(&self, read: impl Fn(&str) -> Attempt<Board>) -> Result<Board> {
        let mut has_notes = false;
        let reader = |text: &str| read(text).inspect(|read| has_notes = !read.notes.is_empty());
        let board = self.input.open()?.read_with(reader)?;
        if self.show_board {
            show_board(&board);
        } else if has_notes {
            terminal::remark("hint: --show-board prints the board as it was read");
        }
        Ok(board)
    }
}

fn starts_with_two_boards(text: &str, size: Option<Shape>) -> bool {
    let mut texts = BoardTexts::new(Lines::new(text.as_bytes()), size);
    let owned = std::iter::from_fn(|| Some(texts.next_text()?.ok()?.1.to_owned()));
    let first = Vec::from_iter(owned.filter(|text| !text.is_empty()).take(2));
    let read = |text: &String| BoggleReader::new(size).read(text);
    first.len() == 2 && first.iter().all(|text| read(text).is_ok_and(|one| one.value.rows() > 1))
}

/// `WORD` and a [`BoardInput`].
#[derive(Args)]
pub(crate) struct WordOnBoard {
    /// The word to look for
    word: String,

    #[command(flatten)]
    board: BoardInput,

    /// Take WORD as the name of a file that holds it, for a word too long to type
    #[arg(long)]
    word_from_file: bool,
}

impl WordOnBoard {
    /// The word, and the board with these rules.
    pub(crate) fn read(&self, moves: &Moves, matching: &Matching) -> Result<(String, Board)> {
        let mut word = self.word.clone();
        if self.word_from_file {
            let path = Path::new(&self.word);
            word = self.board.input.open_beside(path, "word", None)?.text()?;
            word.truncate(word.trim_end_matches(['\r', '\n']).len());
            limits::check_word(&word).context(name_of(Some(path)))?;
        }
        limits::check_word(&word)?;
        let board = self.board.read()?.with_adjacency(moves.adjacency());
        Ok((word, board.with_folding(matching.folding())))
    }
}

pub(crate) fn show_board(board: &Board) {
    let (rows, columns) = (counted(board.rows(), "row"), counted(board.columns(), "column"));
    _ = write!(BufWriter::new(io::stderr().lock()), "{rows}, {columns}:\n{}", Drawing::new(board));
}

/// `--dict LIST`.
#[derive(Args)]
pub(crate) struct ListInput {
    /// The file of words to look for [default: the built-in English list]
    #[arg(long, value_name = "LIST")]
    pub(crate) dict: Option<PathBuf>,

    /// The list's encoding, if it is not that of the other files
    #[arg(long, value_name = "NAME", requires = "dict")]
    dict_encoding: Option<Encoding>,
}

impl ListInput {
    /// The options that would read this list and `input` in the same way again.
    pub(crate) fn options(&self, input: &Input) -> Vec<String> {
        let options = [
            self.dict.as_ref().map(|path| format!("--dict={}", path.display())),
            self.dict_encoding.map(|encoding| format!("--dict-encoding={}", encoding.name())),
            input.encoding.map(|encoding| format!("--encoding={}", encoding.name())),
        ];
        options.into_iter().flatten().collect()
    }

    /// The list to use on the boards of `input`.
    pub(crate) fn read(&self, input: &Input, folding: Folding) -> Result<WordList> {
        let Some(path) = self.dict.as_deref() else {
            return Ok(read_word_list(wordsearch_english::TEXT, folding)?.value);
        };
        let choose = |stated| self.dict_encoding.or(stated).unwrap_or(input.encoding());
        let open = || input.open_beside(path, "list", self.dict_encoding);
        let list = match hunspell::rules_beside(path) {
            Some(rules) => hunspell::read(path, &rules, choose, folding)?,
            None => open()?.read_with(|text| read_word_list(text, folding))?,
        };
        ensure!(!list.is_empty(), "{}: the list has no words", name_of(Some(path)));
        Ok(list)
    }
}
