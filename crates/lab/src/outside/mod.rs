//! Solvers in any language, as programs that read case lines and write answer lines.

mod adapter;
mod answer_line;
mod group;
mod process;

use std::ffi::OsString;
use std::fmt;
use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use wordsearch::{Folding, Problem};
use wordsearch_formats::Case;

use self::adapter::SolutionFile;
pub(crate) use self::group::survive_interrupts;
use self::process::{Process, Silence};
use crate::Error;
use crate::reply::{Clock, Miss, Reply};

/// Time beyond the timeout for a case to travel and be parsed, which a solver does not count.
const TRAVEL_TIME: Duration = Duration::from_millis(100);
const TRAVEL_TIME_PER_BYTE: Duration = Duration::from_nanos(200);
const SHELL_CHARACTERS: &str = "|&;<>()$`\\\"'*?[#~=\n";

/// A program that reads case lines and writes answer lines.
///
/// One that hangs, crashes, floods its output or prints rubbish is stopped with its children, and
/// started again for the next case. On Unix, the first one to start installs a handler for
/// `SIGINT` and `SIGTERM` that stops them all and then ends this process as the signal would.
pub struct OutsideSolver {
    command: Vec<OsString>,
    process: Option<Process>,
    /// Holds the compiled adapter of a `Solution` file.
    adapter_folder: Option<TempDir>,
    startup: Duration,
    cases_sent: u64,
}

impl OutsideSolver {
    /// The time that a program gets to start, on top of the timeout, unless told otherwise.
    pub const DEFAULT_STARTUP: Duration = Duration::from_secs(3);

    /// A program and its arguments.
    ///
    /// A lone `.py`, `.cpp` or `.java` file with a LeetCode `Solution` class is instead compiled
    /// with the adapter for its language.
    pub fn new(command: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self, Error> {
        let command: Vec<OsString> = command.into_iter().map(Into::into).collect();
        let solution = match &command[..] {
            [] => return Err(Error::new("the solver's command is empty")),
            [only] => SolutionFile::recognise(Path::new(only)),
            _ => None,
        };
        let (command, adapter_folder) = match solution.map(|file| file.build()).transpose()? {
            Some(built) => (built.command, Some(built.folder)),
            None => (command, None),
        };
        // A command that cannot start is the user's mistake, not a result.
        let process = Process::start(&command).map_err(|cause| {
            let program = command[0].to_string_lossy();
            if !Path::new(&command[0]).is_file() {
                return Error::start(&program, &cause);
            }
            Error::new(format!(
                "{program} has no class Solution and does not start as a program; \
                 give its path (./NAME) or put its interpreter first (python3 NAME)"
            ))
        })?;
        let startup = Self::DEFAULT_STARTUP;
        Ok(Self { command, process: Some(process), adapter_folder, startup, cases_sent: 0 })
    }

    /// A command as it would be typed. The shell runs it if it needs one.
    pub fn from_command_line(line: &str) -> Result<Self, Error> {
        if Path::new(line).is_file() {
            Self::new([line])
        } else if !line.contains(|letter| SHELL_CHARACTERS.contains(letter)) {
            Self::new(line.split_whitespace())
        } else if cfg!(windows) {
            Self::new(["cmd", "/C", line])
        } else {
            Self::new(["sh", "-c", line])
        }
    }

    /// Allows this long, on top of the timeout, for the first answer after each start.
    #[must_use]
    pub fn with_startup(self, startup: Duration) -> Self {
        Self { startup, ..self }
    }

    /// Tells the adapter, if there is one, that its solution was written for eight neighbours.
    pub(crate) fn expect_diagonals(&mut self) {
        if self.adapter_folder.is_some() {
            self.command.push("--diagonal".into());
            self.stop();
        }
    }

    /// Stops the program, so that the next case meets a new one.
    pub(crate) fn stop(&mut self) {
        (self.process, self.cases_sent) = (None, 0);
    }

    /// Whether the next case will be its process's first.
    pub(crate) fn is_fresh(&self) -> bool {
        self.cases_sent == 0
    }

    pub(crate) fn ask(&mut self, problem: &Problem, timeout: Duration) -> Result<Reply, Miss> {
        if problem.board().folding() != Folding::EXACT {
            return Err(Miss::Declined("a case line cannot ask to ignore case or accents".into()));
        }
        let is_cold = self.is_fresh();
        self.cases_sent += 1;
        let id = self.cases_sent.to_string();
        let mut case = Case::new(problem.clone());
        case.id = Some(id.clone());

        let (line, round_trip) = self.exchange(case.to_line(), timeout, is_cold)?;
        let reply = answer_line::read(&line, &id, problem, round_trip.as_secs_f64());
        if matches!(reply, Err(Miss::Failed(_))) {
            self.stop();
        } else if is_cold {
            // Every timeout means a restart, so do not wait much longer than a start takes.
            self.startup = self.startup.min(round_trip * 2 + Duration::from_millis(500));
        }
        let reply = reply?;
        let includes_startup = is_cold && reply.clock == Clock::RoundTrip;
        if reply.seconds > timeout.as_secs_f64() && !includes_startup {
            return Err(Miss::TimedOut);
        }
        Ok(reply)
    }

    fn exchange(
        &mut self,
        line: String,
        timeout: Duration,
        is_cold: bool,
    ) -> Result<(String, Duration), Miss> {
        let travel = TRAVEL_TIME + TRAVEL_TIME_PER_BYTE.mul_f64(line.len() as f64);
        let startup = if is_cold { self.startup } else { Duration::ZERO };
        let limit = timeout.saturating_add(travel).saturating_add(startup);
        let start = Instant::now();
        let process = self.process.take().map_or_else(|| Process::start(&self.command), Ok);
        let mut process =
            process.map_err(|cause| Miss::Failed(format!("did not start: {cause}")))?;
        let silence = match process.exchange(line, limit) {
            Ok(line) => {
                self.process = Some(process);
                return Ok((line, start.elapsed()));
            }
            Err(silence) => silence,
        };
        self.stop();
        Err(match silence {
            Silence::Late => Miss::TimedOut,
            Silence::Flooded => Miss::Failed("flooded its output".into()),
            Silence::Ended(how) => Miss::Failed(how),
        })
    }
}

impl fmt::Debug for OutsideSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OutsideSolver").field(&self.command).finish()
    }
}

/// The start of something that a program printed, short enough for a message.
fn excerpt(text: &str) -> String {
    wordsearch_formats::excerpt(text.trim(), 200)
}
