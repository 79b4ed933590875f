//! Where boards, lists and cases come from.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use wordsearch::{Board, Folding, WordList};
use wordsearch_formats::{Drawing, Reading, Shape, read_board, read_text, read_word_list};

use crate::{interrupt, terminal};

/// An open file, standard input or inline text. A read that is waiting ends at Ctrl-C.
pub(crate) struct Source {
    /// What messages call it.
    pub(crate) name: String,
    /// Its size in bytes, if that is known.
    pub(crate) length: Option<u64>,
    reader: Box<dyn Read + Send>,
}

impl Source {
    /// Opens `path`. `None` and `-` are standard input.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|&path| !is_standard_input(Some(path))) else {
            if io::stdin().is_terminal() {
                terminal::note("reading from the keyboard; end with Ctrl-D on a line of its own");
            }
            return Ok(Self::from_file("standard input".into(), standard_input()?));
        };
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        if file.metadata().is_ok_and(|about| about.is_dir()) {
            bail!("cannot read {name}: it is a folder");
        }
        Ok(Self::from_file(name, file))
    }

    fn from_file(name: String, file: File) -> Self {
        let length = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Self { name, length, reader: Box::new(Interruptible(file)) }
    }

    /// Reads it all with `reader`, and shows the reader's notes.
    fn read_with<T>(
        mut self,
        reader: impl FnOnce(&str) -> Result<Reading<T>, wordsearch_formats::ReadError>,
    ) -> Result<T> {
        let reading = read_text(&mut self).and_then(|text| reader(&text));
        let Reading { value, notes, .. } = reading.with_context(|| self.name.clone())?;
        notes.iter().for_each(|note| terminal::note(format_args!("{}: {note}", self.name)));
        Ok(value)
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }
}

fn is_standard_input(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == "-")
}

/// Standard input without the standard library's buffer, which would hide bytes from `poll`.
fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?;
    Ok(handle.into())
}

struct Interruptible(File);

impl Interruptible {
    /// Waits a moment for input. A plain read would be restarted after the signal, and wait on.
    #[cfg(unix)]
    fn is_ready(&self) -> bool {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        let moment = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
        let ready = poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&moment));
        !matches!(ready, Ok(0) | Err(rustix::io::Errno::INTR))
    }

    #[cfg(not(unix))]
    fn is_ready(&self) -> bool {
        true
    }
}

impl Read for Interruptible {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !interrupt::has_happened() {
            if self.is_ready() {
                return self.0.read(buffer);
            }
        }
        Err(io::Error::other("interrupted"))
    }
}

/// `[FILE]` or `--board TEXT`.
#[derive(Args)]
pub(crate) struct Input {
    /// The file to read [default: standard input]
    file: Option<PathBuf>,

    /// The board itself instead of a file, such as ABCE/SFCS/ADEE
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    board: Option<String>,
}

impl Input {
    pub(crate) fn open(&self) -> Result<Source> {
        let Some(text) = &self.board else { return Source::open(self.file.as_deref()) };
        let reader = Box::new(io::Cursor::new(text.clone()));
        Ok(Source { name: "--board".into(), length: Some(text.len() as u64), reader })
    }

    /// Opens a second file that goes with this input, such as its word list.
    pub(crate) fn open_beside(&self, path: &Path, what: &str) -> Result<Source> {
        if self.board.is_none()
            && is_standard_input(self.file.as_deref())
            && is_standard_input(Some(path))
        {
            bail!("the board and the {what} cannot both come from standard input");
        }
        Source::open(Some(path))
    }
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
        let board = self.input.open()?.read_with(|text| read_board(text, self.size))?;
        if self.show_board {
            show_board(&board);
        }
        Ok(board)
    }
}

pub(crate) fn show_board(board: &Board) {
    let (rows, columns) =
        (terminal::counted(board.rows(), "row"), terminal::counted(board.columns(), "column"));
    _ = write!(io::stderr().lock(), "{rows}, {columns}:\n{}", Drawing::new(board));
}

/// `--dict LIST`.
#[derive(Args)]
pub(crate) struct Dictionary {
    /// The file of words to look for [default: the built-in English list]
    #[arg(long, value_name = "LIST")]
    dict: Option<PathBuf>,
}

impl Dictionary {
    /// The list to use on the boards of `input`.
    pub(crate) fn read(&self, input: &Input, folding: Folding) -> Result<WordList> {
        let Some(path) = self.dict.as_deref() else {
            return Ok(read_word_list(wordsearch_english::TEXT, folding)?.value);
        };
        let source = input.open_beside(path, "list")?;
        let name = source.name.clone();
        let list = source.read_with(|text| read_word_list(text, folding))?;
        if list.is_empty() {
            bail!("{name}: the list has no words");
        }
        Ok(list)
    }
}
