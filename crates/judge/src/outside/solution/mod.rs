//! Running a LeetCode solution file, as it was saved, through the adapter for its language.
//!
//! `adapters/README.md` describes the lines that pass between this module and an adapter.

mod build_folder;
mod c_family;
mod folder;
mod go;
mod java;
mod languages;
mod rust;
mod scripts;
mod source;

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use wordsearch::{Answer, Problem, Question};
use wordsearch_formats::{AnswerLine, escape};

use self::build_folder::BuildFolder;
pub(crate) use self::build_folder::BuildKind;
pub use self::folder::{is_solution_file, solution_files};
pub(crate) use self::source::Method;
use self::source::{Source, pattern};
use super::process::{Launch, NoLine, Process, excerpt};
use crate::Error;
use crate::reply::Miss;

/// What the next call reuses of this one.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Keep {
    Nothing,
    Object,
    Board,
}

pub(crate) struct SolutionFile {
    source: Source,
    folder: BuildFolder,
    builds: HashMap<BuildKind, Result<Launch, Error>>,
    pub(crate) takes_diagonals: bool,
    /// Why it cannot run here, if that showed only when it was called.
    pub(crate) late_error: Option<Error>,
}

impl SolutionFile {
    pub(super) fn read(path: &Path) -> Result<Self, Error> {
        let (source, builds) = (Source::read(path)?, HashMap::new());
        let folder = BuildFolder::new(&source)?;
        Ok(Self { source, folder, builds, takes_diagonals: false, late_error: None })
    }

    pub(crate) fn has(&self, method: Method) -> bool {
        self.source.entry(method).is_some()
    }

    /// Whether `exist` answers a problem of its own. One that the file calls beside `findWords` is
    /// a helper, and may rely on the limits of the list problem.
    pub(crate) fn answers_one_word(&self) -> bool {
        self.has(Method::Exist)
            && !(self.has(Method::FindWords) && self.source.calls(Method::Exist))
    }

    pub(super) fn compiles_as_it_runs(&self) -> bool {
        matches!(self.source.language.name, "Java" | "JavaScript" | "TypeScript")
    }

    /// Whether it is C++, for which the judge has Clang, and our compiler is GCC.
    pub(crate) fn is_built_by_gcc(&self) -> bool {
        let version = self.folder.compiler(&(c_family::cpp_compiler() + " --version"));
        self.source.language.name == "C++"
            && self.folder.run(&version).is_ok_and(|(_, text)| text.contains("Free Software"))
    }

    /// Compiles the solution with its adapter, unless that has been done.
    pub(super) fn build(&mut self, kind: BuildKind) -> Result<Launch, Error> {
        let (source, folder) = (&self.source, &self.folder);
        let has_sanitizers = matches!(source.language.name, "C" | "C++");
        let kind = if has_sanitizers { kind } else { BuildKind::Timing };
        let build = || match source.language.name {
            "C" | "C++" => c_family::build(source, folder, kind),
            "Go" => go::build(source, folder),
            "Java" => java::build(source, folder),
            "Rust" => rust::build(source, folder),
            _ => scripts::build(source, folder),
        };
        let built = self.builds.entry(kind).or_insert_with(build).clone();
        built.map_err(|error| self.explained(error))
    }

    /// Starts the adapter, and waits until it has loaded the solution.
    pub(super) fn load(&self, launch: &Launch, limit: Duration) -> Result<Process, Error> {
        let process = Process::start(launch).map_err(|cause| self.folder.lacks(launch, &cause))?;
        let seconds = limit.as_secs();
        let cause = match process.receive(limit, true) {
            // This comes last, since a syntax error can hide a method and is the better message.
            Ok(_) if !self.source.is_solution() => {
                "it defines neither exist(board, word) nor findWords(board, words)".into()
            }
            Ok(_) => return Ok(process),
            Err(NoLine::Ended(how, cause)) => cause.unwrap_or(format!("it {how}")),
            Err(_) => format!("code outside its methods was still running after {seconds} s"),
        };
        let (path, cause) = (self.source.path.display(), excerpt(&self.folder.tidy(&cause)));
        Err(self.explained(Error::new(format!("{path} does not load: {cause}"))))
    }

    /// The line that asks the adapter `problem`, or the reason that it cannot be asked.
    pub(super) fn request(&self, problem: &Problem, keep: Keep) -> Result<String, String> {
        if let Some(error) = &self.late_error {
            return Err(error.to_string());
        }
        let (method, words): (_, Vec<&str>) = match problem.question() {
            Question::Find(word) => (Method::Exist, vec![word]),
            Question::Words(list) => (Method::FindWords, list.iter().collect()),
            _ => return Err("a LeetCode solution does not count paths".into()),
        };
        if !self.has(method) {
            return Err(format!("the solution has no method {}", method.name()));
        }
        let board = problem.board();
        if board.adjacency().has_diagonals() && !self.takes_diagonals {
            return Err("a LeetCode solution takes four neighbours".into());
        }
        let rows: Vec<String> = board.tile_rows().map(Iterator::collect).collect();
        let texts = rows.iter().map(String::as_str).chain(words).collect_vec();
        let takes_unicode = self.source.language.name == "Python";
        let is_plain = |letter: char| !letter.is_control() && (takes_unicode || letter.is_ascii());
        if rows.iter().any(|row| row.chars().count() != board.columns())
            || texts.iter().any(|text| text.is_empty() || !text.chars().all(is_plain))
        {
            let letter = if takes_unicode { "letter" } else { "ASCII letter" };
            return Err(format!(
                "a LeetCode solution takes one {letter} a tile, and no empty word"
            ));
        }
        let keep = format!("{keep:?}").to_lowercase();
        Ok(format!("{}\t{keep}\t{}\t{}", method.name(), rows.len(), texts.join("\t")))
    }

    /// What a crash means. The file is not at fault if the judge has what it lacked here.
    pub(super) fn crashed(&mut self, cause: &str) -> Miss {
        let cause = excerpt(&self.folder.tidy(cause));
        let Some(need) = self.need(&cause) else {
            return Miss::Failed(format!("crashed: {cause}"));
        };
        let error = Error::with_lines(need, &format!("\n{cause}"));
        Miss::Declined(self.late_error.insert(error).to_string())
    }

    /// `error`, after its real cause if that is known.
    fn explained(&self, error: Error) -> Error {
        let cause = self.need(&error.to_string()).or_else(|| self.invisible_character());
        cause.map(|cause| Error::with_lines(cause, &format!("\n{error}"))).unwrap_or(error)
    }

    /// Web pages leave such characters in a paste, and a compiler's message does not show them.
    fn invisible_character(&self) -> Option<String> {
        let Source { code, path, language, .. } = &self.source;
        let takes_any_space = matches!(language.name, "JavaScript" | "TypeScript");
        let is_invisible = |letter: char| match letter.is_whitespace() {
            true => !letter.is_ascii() && !takes_any_space,
            false => escape(&letter.to_string()).starts_with(r"\u"),
        };
        let (at, letter) = code.char_indices().find(|pair| is_invisible(pair.1))?;
        let (path, line) = (path.display(), code[..at].matches('\n').count() + 1);
        let name = format!("the invisible character U+{:04X}", u32::from(letter));
        Some(format!("{path} has {name} on line {line}"))
    }

    /// What the judge has and this machine lacks, if that is what `messages` are about.
    fn need(&self, messages: &str) -> Option<String> {
        self.source.language.lacking.iter().find_map(|(sign, need)| {
            let mut start = format!("{} needs ", self.source.path.display());
            pattern(sign).captures(messages)?.expand(need, &mut start);
            Some(start + ", which is not here")
        })
    }
}

/// What an adapter said in `reply` to `question`, or else how it failed.
pub(super) fn read_reply(reply: &str, question: &Question) -> Result<AnswerLine, String> {
    let fields: Vec<&str> = reply.trim_end_matches('\r').split('\t').collect();
    let ["answer", nanoseconds, board, items @ ..] = &fields[..] else {
        return Err(format!("printed a line that is no answer: {}", excerpt(reply)));
    };
    let mut line = AnswerLine::default();
    line.answer = Some(match question {
        Question::Find(_) => Answer::Present(items == ["true"]),
        _ => Answer::Words(items.iter().sorted_unstable().map(|&word| word.into()).collect()),
    });
    line.seconds = Some(nanoseconds.parse::<u64>().unwrap_or_default() as f64 / 1e9);
    line.changed_board = *board == "changed";
    Ok(line)
}
