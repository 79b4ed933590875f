//! Running a LeetCode solution file, as it was saved, through the adapter for its language.
//!
//! `adapters/README.md` describes the lines that pass between this module and an adapter.

mod build_folder;
mod c_family;
mod folder;
mod go;
mod java;
mod languages;
mod method;
mod rust;
mod scripts;
mod source;

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use wordsearch::{Answer, Problem, Question};
use wordsearch_formats::escape;

use self::build_folder::BuildFolder;
pub(crate) use self::build_folder::BuildKind;
pub use self::folder::{is_solution_file, solution_files};
use self::languages::Toolchain;
pub(crate) use self::method::{Keep, Method};
use self::source::{Source, pattern};
use super::answer_line::without_repeats;
use super::process::{Launch, NoLine, Process, excerpt};
use crate::Error;
use crate::reply::{Clock, Miss, Reply};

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
        let source = Source::read(path)?;
        let folder = BuildFolder::new(&source)?;
        Ok(Self {
            source,
            folder,
            builds: HashMap::new(),
            takes_diagonals: false,
            late_error: None,
        })
    }

    pub(crate) fn methods(&self) -> Vec<Method> {
        Method::BOTH.into_iter().filter(|&method| self.source.entry(method).is_some()).collect()
    }

    /// The methods that answer a problem of their own. An `exist` that the file calls beside
    /// `findWords` is a helper, and may rely on the limits of the list problem.
    pub(crate) fn main_methods(&self) -> Vec<Method> {
        match self.methods() {
            both if both.len() == 2 && self.source.calls(Method::Exist) => vec![Method::FindWords],
            methods => methods,
        }
    }

    pub(super) fn compiles_as_it_runs(&self) -> bool {
        let toolchain = self.source.language.toolchain;
        matches!(toolchain, Toolchain::Java | Toolchain::JavaScript | Toolchain::TypeScript)
    }

    /// Whether it is C++, for which the judge has Clang, and our compiler is GCC.
    pub(crate) fn is_built_by_gcc(&self) -> bool {
        let version = self.folder.compiler(&(c_family::cpp_compiler() + " --version"));
        self.source.language.toolchain == Toolchain::Cpp
            && self.folder.run(&version).is_ok_and(|(_, text)| text.contains("Free Software"))
    }

    /// Compiles the solution with its adapter, unless that has been done.
    pub(super) fn build(&mut self, kind: BuildKind) -> Result<Launch, Error> {
        let (source, folder) = (&self.source, &self.folder);
        let toolchain = source.language.toolchain;
        let has_sanitizers = matches!(toolchain, Toolchain::C | Toolchain::Cpp);
        let kind = if has_sanitizers { kind } else { BuildKind::Timing };
        let build = || match toolchain {
            Toolchain::C | Toolchain::Cpp => c_family::build(source, folder, kind),
            Toolchain::Go => go::build(source, folder),
            Toolchain::Java => java::build(source, folder),
            Toolchain::JavaScript => scripts::build_javascript(source, folder),
            Toolchain::Python => scripts::build_python(source, folder),
            Toolchain::Ruby => scripts::build_ruby(source, folder),
            Toolchain::Rust => rust::build(source, folder),
            Toolchain::TypeScript => scripts::build_typescript(source, folder),
        };
        let built = self.builds.entry(kind).or_insert_with(build).clone();
        built.map_err(|error| self.explained(error))
    }

    /// Starts the adapter, and waits until it has loaded the solution.
    pub(super) fn load(&self, launch: &Launch, limit: Duration) -> Result<Process, Error> {
        let process = Process::start(launch).map_err(|cause| self.folder.lacks(launch, &cause))?;
        let cause = match process.receive(limit, true) {
            // This comes last, since a syntax error can hide a method and is the better message.
            Ok(_) if self.methods().is_empty() => {
                "it defines neither exist(board, word) nor findWords(board, words)".into()
            }
            Ok(_) => return Ok(process),
            Err(NoLine::Ended(how, cause)) => cause.unwrap_or(format!("it {how}")),
            Err(_) => {
                format!("code outside its methods was still running after {} s", limit.as_secs())
            }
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
        if self.source.entry(method).is_none() {
            return Err(format!("the solution has no method {}", method.name()));
        }
        let board = problem.board();
        if board.adjacency().has_diagonals() && !self.takes_diagonals {
            return Err("a LeetCode solution takes four neighbours".into());
        }
        let rows: Vec<String> = board.tile_rows().map(Iterator::collect).collect();
        let takes_unicode = self.source.language.toolchain == Toolchain::Python;
        let is_plain = |text: &str| {
            !text.is_empty()
                && !text.contains(char::is_control)
                && (takes_unicode || text.is_ascii())
        };
        if !rows.iter().all(|row| is_plain(row) && row.chars().count() == board.columns())
            || !words.iter().all(|word| is_plain(word))
        {
            let kind = if takes_unicode { "" } else { "ASCII " };
            return Err(format!(
                "a LeetCode solution takes one {kind}letter a tile, and no empty word"
            ));
        }
        let words: String = words.iter().flat_map(|word| ["\t", word]).collect();
        let keep = format!("{keep:?}").to_lowercase();
        Ok(format!("{}\t{keep}\t{}\t{}{words}", method.name(), rows.len(), rows.join("\t")))
    }

    /// The reply, and whether the call changed the board.
    pub(super) fn read_reply(reply: &str, problem: &Problem) -> Result<(Reply, bool), Miss> {
        let fields: Vec<&str> = reply.trim_end_matches('\r').split('\t').collect();
        let ["answer", nanoseconds, board, items @ ..] = &fields[..] else {
            return Err(Miss::Failed(format!(
                "printed a line that is no answer: {}",
                excerpt(reply)
            )));
        };
        let answer = without_repeats(match problem.question() {
            Question::Find(_) => Answer::Present(items == ["true"]),
            _ => Answer::Words(items.iter().map(|&word| word.into()).collect()),
        })?;
        let seconds = nanoseconds.parse::<f64>().unwrap_or_default() / 1e9;
        let reply = Reply { answer, is_proven: false, seconds, clock: Clock::Own, steps: None };
        Ok((reply, *board == "changed"))
    }

    /// What a crash means. The file is not at fault if the judge has what it lacked here.
    pub(super) fn crashed(&mut self, cause: &str) -> Miss {
        let cause = excerpt(&self.folder.tidy(cause));
        match self.naming_need(&cause) {
            Some(error) => Miss::Declined(self.late_error.insert(error).to_string()),
            None => Miss::Failed(format!("crashed: {cause}")),
        }
    }

    /// `error`, after its real cause if that is known.
    fn explained(&self, error: Error) -> Error {
        self.naming_need(&error.to_string())
            .unwrap_or_else(|| self.naming_invisible_character(error))
    }

    fn naming_need(&self, messages: &str) -> Option<Error> {
        self.source.language.lacking.iter().find_map(|(sign, need)| {
            let mut start = format!("{} needs ", self.source.path.display());
            pattern(sign).captures(messages)?.expand(need, &mut start);
            Some(Error::with_lines(start + ", which is not here", &format!("\n{messages}")))
        })
    }

    /// Web pages leave such characters in a paste, and a compiler's message does not show them.
    fn naming_invisible_character(&self, error: Error) -> Error {
        let Source { code, path, language, .. } = &self.source;
        let takes_any_space =
            matches!(language.toolchain, Toolchain::JavaScript | Toolchain::TypeScript);
        let is_invisible = |letter: char| match letter.is_whitespace() {
            true => !letter.is_ascii() && !takes_any_space,
            false => escape(&letter.to_string()).starts_with(r"\u"),
        };
        let Some((at, letter)) = code.char_indices().find(|pair| is_invisible(pair.1)) else {
            return error;
        };
        let (path, line) = (path.display(), code[..at].matches('\n').count() + 1);
        let name = format!("the invisible character U+{:04X}", u32::from(letter));
        Error::with_lines(format!("{path} has {name} on line {line}"), &format!("\n{error}"))
    }
}
