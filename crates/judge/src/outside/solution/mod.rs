//! Running a LeetCode solution file, as it was saved, through the adapter for its language.
//!
//! `adapters/README.md` describes the lines that pass between this module and an adapter.

mod c_family;
mod folder;
mod go;
mod java;
mod languages;
mod rust;
mod scripts;
mod source;
mod workshop;

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use wordsearch::{Answer, Problem, Question};

pub use self::folder::{is_solution_file, solution_files};
use self::source::Source;
use self::workshop::Workshop;
use super::answer_line::without_repeats;
use super::excerpt;
use super::process::{Launch, Patience, Process, Silence};
use crate::Error;
use crate::reply::{Clock, Miss, Reply};

/// What LeetCode asks a solution to define.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Exist,
    FindWords,
}

impl Method {
    const BOTH: [Self; 2] = [Self::Exist, Self::FindWords];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Exist => "exist",
            Self::FindWords => "findWords",
        }
    }
}

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Profile {
    Timing,
    /// With sanitizers, in a language that has them.
    Correctness,
}

pub(super) struct Solution {
    source: Source,
    workshop: Workshop,
    builds: HashMap<Profile, Result<Launch, Error>>,
    pub(super) takes_diagonals: bool,
    /// Why it cannot run here, if that showed only when it was called.
    pub(super) late_error: Option<Error>,
}

impl Solution {
    pub(super) fn read(path: &Path) -> Result<Self, Error> {
        let source = Source::read(path)?;
        let workshop = Workshop::new(&source)?;
        Ok(Self {
            source,
            workshop,
            builds: HashMap::new(),
            takes_diagonals: false,
            late_error: None,
        })
    }

    pub(super) fn methods(&self) -> Vec<Method> {
        Method::BOTH.into_iter().filter(|&method| self.source.entry(method).is_some()).collect()
    }

    /// Compiles the solution with its adapter, unless that has been done.
    pub(super) fn build(&mut self, profile: Profile) -> Result<Launch, Error> {
        let language = self.source.language;
        let profile = if language.has_sanitizers { profile } else { Profile::Timing };
        let build = || (language.build)(&self.source, &self.workshop, profile);
        self.builds.entry(profile).or_insert_with(build).clone()
    }

    /// Starts the adapter, and waits until it has loaded the solution.
    pub(super) fn load(&self, launch: &Launch, limit: Duration) -> Result<Process, Error> {
        let process =
            Process::start(launch).map_err(|cause| self.workshop.lacks(launch, &cause))?;
        let cause = match process.listen(Patience { limit, forgives_stalls: true }) {
            Ok(heard) if heard.line.trim_end() != "ready" => {
                heard.line.trim_start_matches("unloadable\t").to_owned()
            }
            // This comes last, since a syntax error can hide a method and is the better message.
            Ok(_) if self.methods().is_empty() => {
                "it defines neither exist(board, word) nor findWords(board, words)".into()
            }
            Ok(_) => return Ok(process),
            Err(Silence::Ended(how, cause)) => cause.unwrap_or(format!("it {how}")),
            Err(_) => {
                format!("code outside its methods was still running after {} s", limit.as_secs())
            }
        };
        Err(self.unloadable(&cause))
    }

    /// The line that asks the adapter `problem`, or the reason that it cannot be asked.
    pub(super) fn request(&self, problem: &Problem) -> Result<String, String> {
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
        let takes_unicode = self.source.language.takes_unicode;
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
        Ok(format!("{}\t{}\t{}{words}", method.name(), rows.len(), rows.join("\t")))
    }

    pub(super) fn understand(&mut self, reply: &str, problem: &Problem) -> Result<Reply, Miss> {
        let fields: Vec<&str> = reply.trim_end_matches('\r').split('\t').collect();
        let ["answer", nanoseconds, items @ ..] = &fields[..] else {
            let error = self.unloadable(reply.trim_start_matches("unloadable\t"));
            return Err(Miss::Declined(self.late_error.insert(error).to_string()));
        };
        let answer = without_repeats(match problem.question() {
            Question::Find(_) => Answer::Present(items == ["true"]),
            _ => Answer::Words(items.iter().map(|&word| word.into()).collect()),
        })?;
        let seconds = nanoseconds.parse::<f64>().unwrap_or_default() / 1e9;
        Ok(Reply { answer, is_proven: false, seconds, clock: Clock::Own, steps: None })
    }

    /// `message` without the temporary folder's name.
    pub(super) fn tidy(&self, message: &str) -> String {
        self.workshop.tidy(message)
    }

    fn unloadable(&self, cause: &str) -> Error {
        let path = self.source.path.display();
        Error::new(format!("{path} does not load: {}", excerpt(&self.tidy(cause))))
    }
}
