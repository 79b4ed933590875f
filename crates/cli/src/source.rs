//! An open input, whatever it comes from.

use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use wordsearch_formats::{Case, Cases, Encoding, Lines, ReadError, Reading, Remedy};

use crate::options::{Matching, Moves};
use crate::{interrupt, progress, terminal};

/// An open file, standard input or inline text. A read that is waiting ends at Ctrl-C.
pub(crate) struct Source {
    /// What messages call it.
    pub(crate) name: String,
    /// Its size in bytes, if that is known.
    pub(crate) length: Option<u64>,
    reader: Box<dyn Read + Send>,
    encoding: Encoding,
}

impl Source {
    /// Opens `path`. `None` and `-` are standard input.
    pub(crate) fn open(path: Option<&Path>, encoding: Encoding) -> Result<Self> {
        let name = name_of(path);
        let Some(path) = path.filter(|&path| !is_standard_input(Some(path))) else {
            if io::stdin().is_terminal() {
                terminal::note("reading from the keyboard; end with Ctrl-D on a line of its own");
                progress::set_typing(true);
            }
            return Ok(Self::from_file(name, standard_input()?, encoding));
        };
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        if file.metadata().is_ok_and(|about| about.is_dir()) {
            bail!("cannot read {name}: it is a folder");
        }
        Ok(Self::from_file(name, file, encoding))
    }

    /// Text that was given on the command line after `option`.
    pub(crate) fn inline(option: &str, text: &str) -> Self {
        let (length, reader) = (Some(text.len() as u64), Box::new(Cursor::new(text.to_owned())));
        Self { name: option.into(), length, reader, encoding: Encoding::default() }
    }

    fn from_file(name: String, file: File, encoding: Encoding) -> Self {
        let length = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Self { name, length, reader: Box::new(Interruptible(file)), encoding }
    }

    /// Reads it all with `reader`, and shows the reader's notes.
    pub(crate) fn read_with<T>(
        self,
        reader: impl FnOnce(&str) -> Result<Reading<T>, ReadError>,
    ) -> Result<T> {
        let name = self.name.clone();
        let reading = reader(&self.text()?).map_err(Refusal).context(name.clone())?;
        show_notes(&name, &reading.notes);
        Ok(reading.value)
    }

    pub(crate) fn text(self) -> Result<String> {
        self.encoding.read_text(self.reader).map_err(Refusal).context(self.name)
    }

    pub(crate) fn lines(self) -> Lines<impl Read + Send> {
        Lines::in_encoding(self.reader, self.encoding)
    }

    /// Its cases under these rules. Notes on how they were read are shown as they come.
    pub(crate) fn cases(self, moves: &Moves, matching: &Matching) -> CaseStream {
        let cases = Cases::from_lines(Lines::in_encoding(self.reader, self.encoding));
        let cases = cases.with_adjacency(moves.adjacency()).with_folding(matching.folding());
        CaseStream { name: self.name, cases }
    }
}

/// The cases of a [`Source`].
pub(crate) struct CaseStream {
    pub(crate) name: String,
    cases: Cases<Box<dyn Read + Send>>,
}

impl CaseStream {
    /// Whether the next case has surely arrived.
    pub(crate) fn has_case_ready(&self) -> bool {
        self.cases.has_case_ready()
    }

    /// The next case, still in its wrapping. A case is large, and this spares a loop its moves.
    #[inline(always)]
    pub(crate) fn next_reading(&mut self) -> Option<Result<Reading<Case>, ReadError>> {
        let next = self.cases.next();
        if let Some(Ok(reading)) = &next {
            show_notes(&self.name, &reading.notes);
        }
        next
    }
}

impl Iterator for CaseStream {
    type Item = Result<Case, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_reading()?.map(|reading| reading.value).map_err(Refusal))
    }
}

/// A reader's error, which prints with the option or the command that may mend it.
#[derive(Debug)]
pub(crate) struct Refusal(pub(crate) ReadError);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let advice = match self.0.remedy() {
            Some(Remedy::Encoding) => "; name its encoding, as in --encoding latin1",
            Some(Remedy::Shape) => "; choose with --size",
            Some(Remedy::Cases) => {
                "; a whole problem goes to `wordsearch solve`, with the names `board` and `word` or `words`"
            }
            _ => "",
        };
        write!(f, "{}{advice}", self.0)
    }
}

impl std::error::Error for Refusal {}

/// Tells the user how the source of this `name` was read.
#[inline]
fn show_notes(name: &str, notes: &[String]) {
    notes.iter().for_each(|note| terminal::note(format_args!("{name}: {note}")));
}

/// What messages call the file at `path`.
pub(crate) fn name_of(path: Option<&Path>) -> String {
    let file = path.filter(|_| !is_standard_input(path));
    file.map_or_else(|| "standard input".into(), |path| path.display().to_string())
}

pub(crate) fn is_standard_input(path: Option<&Path>) -> bool {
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
                let length = self.0.read(buffer)?;
                if length == 0 && self.0.is_terminal() {
                    progress::set_typing(false);
                }
                return Ok(length);
            }
        }
        Err(io::Error::other("interrupted"))
    }
}
