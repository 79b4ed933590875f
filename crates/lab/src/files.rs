//! The one rule for every file that is written: replace or add to only what wordsearch wrote, and
//! never a file that the same command reads or saves.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::{Handle, is_same_file};
use wordsearch_formats::replace_file;

use crate::Error;

/// A file is known by this much of its start.
pub(crate) const OPENING_BYTES: u64 = 1 << 20;
/// How every line of results starts. JSON escapes quotes in strings, so this occurs nowhere else.
pub(crate) const RESULTS_START: &str = r#"{"format":"wordsearch-results""#;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// A comparison or a replay, in HTML.
    Page,
    /// An SVG image.
    Plot,
    /// What a race saves.
    Results,
    /// The case lines of `wordsearch worst`.
    WorstCases,
    /// What callgrind counted for `wordsearch profile`.
    Profile,
}

impl FileKind {
    /// Whether a file with this `opening` is of this kind, from this release or an earlier one.
    fn describes(self, opening: &str) -> bool {
        // Any line can have been cut short by an interruption.
        let has_only = |is_ours: &dyn Fn(&str) -> bool, start: &str| {
            let mut lines = opening.lines().map(str::trim);
            lines.clone().any(is_ours) && lines.all(|line| is_ours(line) || start.starts_with(line))
        };
        // A tool such as `jq` may have moved the keys.
        let is_result = |line: &str| line.starts_with('{') && line.contains(&RESULTS_START[1..]);
        let worst = r#"{"id":"worst/"#;
        match self {
            Self::Page => wordsearch_draw::is_our_page(opening),
            Self::Plot => wordsearch_draw::is_our_plot(opening),
            Self::Results => has_only(&is_result, RESULTS_START),
            Self::WorstCases => has_only(&|line| line.starts_with(worst), worst),
            Self::Profile => {
                opening.starts_with("# callgrind format") && opening.contains(" profile --inside")
            }
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Page => "a page",
            Self::Plot => "a plot",
            Self::Results => "a results file",
            Self::WorstCases => "a file of worst cases",
            Self::Profile => "a profile",
        }
    }
}

/// The files that one command uses, so that it writes over none of them.
#[derive(Debug)]
pub struct FilesInUse {
    /// Each with how it is used, as the end of a sentence.
    paths: Vec<(PathBuf, &'static str)>,
    streams: Vec<(Handle, &'static str)>,
}

impl FilesInUse {
    /// The files that are read: these `paths`, and any that is on standard input.
    pub fn reading(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let paths = paths.into_iter().map(|path| (resolved(path.as_ref()), "also reads it"));
        let input = Handle::stdin().map(|handle| (handle, "has it as standard input"));
        Self { paths: paths.collect(), streams: Vec::from_iter(input) }
    }

    /// Adds any file that standard output goes to.
    #[must_use]
    pub fn printing(mut self) -> Self {
        self.streams.extend(Handle::stdout().map(|handle| (handle, "also prints into it")));
        self
    }

    /// Takes `path` for writing. Call it before the work, so that a slip costs nothing.
    /// It is refused if it is in use, holds something else, or has no folder.
    pub fn claim(&mut self, path: &Path, kind: FileKind) -> Result<OutputFile, Error> {
        let file = OutputFile { path: path.to_owned(), kind };
        // A device or a pipe has no content to lose.
        if !path.exists() || path.is_file() {
            let (target, handle) = (resolved(path), Handle::from_path(path).ok());
            let is_target = |other: &Path| {
                other == target || (other.is_file() && is_same_file(other, path).unwrap_or(false))
            };
            let by_path = self.paths.iter().find(|(other, _)| is_target(other)).map(|used| used.1);
            let by_stream = self.streams.iter().find(|(other, _)| Some(other) == handle.as_ref());
            if let Some(usage) = by_path.or(by_stream.map(|used| used.1)) {
                return Err(file.refusal(format!("this command {usage}")));
            }
            self.paths.push((target, "also writes something else there"));
        }
        file.check().map(|()| file)
    }

    /// Claims each file in `folder` that has, or will have, a name that `is_wanted`.
    pub fn claim_in(
        &mut self,
        folder: &Path,
        kind: FileKind,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<(), Error> {
        let present = fs::read_dir(folder).map_err(Error::file(folder))?.flatten();
        let inside = resolved(folder);
        let used = self.paths.iter().map(|(path, _)| path.clone());
        let coming = Vec::from_iter(used.filter(|path| path.parent() == Some(&inside)));
        for path in present.map(|entry| entry.path()).chain(coming) {
            if path.file_name().is_some_and(|name| is_wanted(&name.to_string_lossy())) {
                self.claim(&path, kind)?;
            }
        }
        Ok(())
    }
}

/// A file to write. It is checked again when it is written, since the work may have taken long.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    kind: FileKind,
}

impl OutputFile {
    /// A file that no other file in use can be, or one that has been [claimed](FilesInUse::claim).
    pub fn new(path: impl Into<PathBuf>, kind: FileKind) -> Self {
        Self { path: path.into(), kind }
    }

    /// Writes the file whole or not at all, unless it holds something else.
    pub fn replace(&self, contents: &str) -> Result<(), Error> {
        self.check()?;
        let target = if self.path.exists() { self.path.clone() } else { resolved(&self.path) };
        replace_file(target, contents).map_err(|cause| self.refusal(cause))
    }

    /// Opens the file for adding lines to it, unless it holds something else.
    pub fn append(&self) -> Result<File, Error> {
        self.check()?;
        let open = || {
            let mut file = File::options().create(true).append(true).open(&self.path)?;
            if file.metadata().is_ok_and(|about| about.is_file() && about.len() > 0) {
                let (mut earlier, mut last) = (File::open(&self.path)?, [0]);
                earlier.seek(SeekFrom::End(-1))?;
                earlier.read_exact(&mut last)?;
                file.write_all(if last == *b"\n" { b"" } else { b"\n" })?;
            }
            io::Result::Ok(file)
        };
        open().map_err(|cause| self.refusal(cause))
    }

    fn check(&self) -> Result<(), Error> {
        if self.path.is_dir() {
            return Err(self.refusal("it is a folder"));
        }
        if !self.path.exists() && !resolved(&self.path).parent().is_some_and(Path::is_dir) {
            return Err(self.refusal("there is no such folder"));
        }
        let mut opening = Vec::new();
        if self.path.is_file() {
            let read = |file: File| file.take(OPENING_BYTES).read_to_end(&mut opening);
            File::open(&self.path).and_then(read).map_err(|cause| self.refusal(cause))?;
        }
        let text = String::from_utf8_lossy(&opening).replace("\r\n", "\n");
        if text.is_empty() || self.kind.describes(text.trim_start_matches('\u{feff}')) {
            return Ok(());
        }
        Err(self.refusal(format!("it is not {} that wordsearch wrote", self.kind.name())))
    }

    fn refusal(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(format!("cannot write {}: {cause}", self.path.display()))
    }
}

/// Where `path` leads, even if no file is there yet.
fn resolved(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let links = std::iter::successors(std::path::absolute(path).ok(), follow);
    let end = links.take(MOST_LINKS).last().unwrap_or_default();
    let in_folder = || Some(fs::canonicalize(end.parent()?).ok()?.join(end.file_name()?));
    fs::canonicalize(&end).ok().or_else(in_folder).unwrap_or(end)
}
