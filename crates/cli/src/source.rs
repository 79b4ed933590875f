//! An open input, whatever it comes from.

use std::fs::{File, Metadata};
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, ensure};
use wordsearch_formats::{Case, Cases, Encoding, Lines, ReadError, Reading, Remedy};

use crate::options::{Matching, Moves};
use crate::{interrupt, progress, terminal};

pub(crate) type Attempt<T> = Result<Reading<T>, ReadError>;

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
        let file = match path.filter(|_| !is_standard_input(path)) {
            Some(path) => File::open(path).with_context(|| format!("cannot read {name}"))?,
            None => standard_input()?,
        };
        let about = file.metadata().ok();
        let is_folder = about.as_ref().is_some_and(Metadata::is_dir);
        ensure!(!is_folder, "cannot read {name}: it is a folder");
        let length = about.filter(Metadata::is_file).map(|about| about.len());
        Ok(Self { name, length, reader: Box::new(Interruptible(file)), encoding })
    }

    /// Text that was given on the command line after `option`.
    pub(crate) fn inline(option: &str, text: &str) -> Self {
        let (length, reader) = (Some(text.len() as u64), Box::new(Cursor::new(text.to_owned())));
        Self { name: option.into(), length, reader, encoding: Encoding::default() }
    }

    /// Reads it all with `reader`, and shows the reader's notes.
    pub(crate) fn read_with<T>(self, reader: impl FnOnce(&str) -> Attempt<T>) -> Result<T> {
        let name = self.name.clone();
        let reading = reader(&self.text()?).map_err(refusal).context(name.clone())?;
        show_notes(&name, &reading.notes);
        Ok(reading.value)
    }

    pub(crate) fn text(self) -> Result<String> {
        self.encoding.read_text(self.reader).map_err(refusal).context(self.name)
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
    pub(crate) cases: Cases<Box<dyn Read + Send>>,
}

impl CaseStream {
    /// The next case, still in its wrapping. A case is large, and this spares a loop its moves.
    #[inline(always)]
    pub(crate) fn next_reading(&mut self) -> Option<Attempt<Case>> {
        let next = self.cases.next();
        if let Some(Ok(reading)) = &next {
            show_notes(&self.name, &reading.notes);
        }
        next
    }
}

impl Iterator for CaseStream {
    type Item = Result<Case>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_reading()?.map(|reading| reading.value).map_err(refusal))
    }
}

/// A reader's error, with the option or the command that may mend it.
pub(crate) fn refusal(error: ReadError) -> Error {
    let advice = match error.remedy() {
        Some(Remedy::Encoding) => "; name its encoding, as in --encoding latin1",
        Some(Remedy::Shape) => "; choose with --size",
        Some(Remedy::Cases) => {
            "; a whole problem goes to `wordsearch solve`, with the names `board` and `word` or `words`"
        }
        _ => "",
    };
    anyhow!("{error}{advice}")
}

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
    if io::stdin().is_terminal() {
        terminal::note("reading from the keyboard; end with Ctrl-D on a line of its own");
        progress::set_typing(true);
    }
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?;
    Ok(handle.into())
}

struct Interruptible(File);

impl Read for Interruptible {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !interrupt::has_happened() {
            // A plain read would be restarted after the signal, and wait on.
            #[cfg(unix)]
            {
                use rustix::event::{PollFd, PollFlags, Timespec, poll};
                let moment = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
                let ready = poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&moment));
                if matches!(ready, Ok(0) | Err(rustix::io::Errno::INTR)) {
                    continue;
                }
            }
            let length = self.0.read(buffer)?;
            if length == 0 && self.0.is_terminal() {
                progress::set_typing(false);
            }
            return Ok(length);
        }
        Err(io::Error::other("interrupted"))
    }
}
