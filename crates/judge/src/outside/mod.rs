//! Solvers in any language: programs that answer case lines, and LeetCode solution files.

mod answer_line;
mod confinement;
mod group;
mod process;
mod processor_wait;
mod solution;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ffi::OsString;
use std::fmt;
use std::path::Path;
use std::time::{Duration, Instant};

use wordsearch::{Folding, Problem};
use wordsearch_formats::Case;

pub use self::confinement::{CONFINEMENT_HELP, confinement_gap};
pub use self::group::{InterruptGuard, survive_interrupts};
use self::process::{Launch, NoLine, Process, excerpt};
use self::solution::SolutionFile;
pub(crate) use self::solution::{BuildKind, Keep, Method};
pub use self::solution::{is_solution_file, solution_files};
use crate::Error;
use crate::reply::{Clock, Miss, Reply};

/// Time beyond the timeout for a case to travel and be parsed, which a solver does not count.
const TRAVEL_TIME: Duration = Duration::from_millis(100);
const TRAVEL_TIME_PER_BYTE: Duration = Duration::from_nanos(200);
/// The least time that an adapter gets to load its solution.
const LOADING_TIME: Duration = Duration::from_secs(8);
/// Java gives a method its best compiler after 15,000 calls at most, and must then compile it.
const WARMING_CALLS: u32 = 40_000;
const WARMING_TIME: Duration = Duration::from_secs(2);
const SHELL_CHARACTERS: &str = "|&;<>()$`\\\"'*?[#~=\n";

/// A program that reads case lines and writes answer lines, or a LeetCode solution file.
///
/// One that hangs, crashes, floods its output or prints rubbish is stopped with its children, and
/// started again for the next case. A program has the user's rights. A solution file is compiled and
/// run confined, as far as the system allows: see [`confinement_gap`].
///
/// On Unix, the first one installs a handler for `SIGHUP`, `SIGINT`, `SIGQUIT` and `SIGTERM`. It
/// stops them all, removes their temporary folders and ends this process as the signal would. A
/// signal that was ignored by then stays ignored. On Linux, one that had a handler only stops the
/// solvers.
pub struct OutsideSolver {
    launch: Launch,
    process: Option<Process>,
    pub(crate) solution: Option<SolutionFile>,
    seed: Option<u64>,
    startup: Duration,
    /// Whether time in which a busy machine does not run the solver is added to its timeout.
    pub(crate) forgives_stalls: bool,
    /// Whether the last call that was answered left its board altered.
    pub(crate) changed_board: bool,
    /// These two count for the process that is running.
    cases_sent: u64,
    warm_ups: u32,
}

impl OutsideSolver {
    /// The time that a program gets to start, on top of the timeout, unless told otherwise.
    pub const DEFAULT_STARTUP: Duration = Duration::from_secs(3);

    /// A program and its arguments.
    ///
    /// A lone source file is instead taken as a LeetCode solution, and loaded with the adapter for
    /// its language. The error then says why it could not be. The exception is a script that
    /// starts with `#!` and answers case lines itself.
    pub fn new(command: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self, Error> {
        let words: Vec<OsString> = command.into_iter().map(Into::into).collect();
        let first = Path::new(words.first().ok_or(Error::new("the solver's command is empty"))?);
        if words.len() == 1 && is_solution_file(first) {
            return Self::from_solution(first, BuildKind::Timing);
        }
        let launch = Launch { words: words.clone(), ..Launch::default() };
        // A command that cannot start is the user's mistake, not a result.
        let process = Process::start(&launch).map_err(|cause| {
            let program = first.display();
            if !first.is_file() {
                return Error::new(format!("cannot start {program}: {cause}"));
            }
            Error::new(format!(
                "{program} is not a solution file and does not start as a program ({cause}); \
                 give its path (./NAME) or put its interpreter first (python3 NAME)"
            ))
        })?;
        Ok(Self { launch, process: Some(process), ..Self::unstarted(None) })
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

    /// Gives a program this `seed` in each case line. A solution file has no use for one.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    pub(crate) fn from_solution(path: &Path, kind: BuildKind) -> Result<Self, Error> {
        let mut solver = Self::unstarted(Some(SolutionFile::read(path)?));
        // The sanitizers may be missing, or lack the address space that they reserve.
        solver.switch_to(kind).or_else(|_| solver.switch_to(BuildKind::Timing))?;
        Ok(solver)
    }

    fn unstarted(solution: Option<SolutionFile>) -> Self {
        Self {
            launch: Launch::default(),
            process: None,
            solution,
            seed: None,
            startup: Self::DEFAULT_STARTUP,
            forgives_stalls: false,
            changed_board: false,
            cases_sent: 0,
            warm_ups: 0,
        }
    }

    /// Goes on with that build of the solution, if it has one. After an error, nothing has changed.
    pub(crate) fn switch_to(&mut self, kind: BuildKind) -> Result<(), Error> {
        let Some(solution) = &mut self.solution else { return Ok(()) };
        let launch = solution.build(kind)?;
        if launch.words != self.launch.words {
            self.process = Some(solution.load(&launch, LOADING_TIME.max(self.startup))?);
            (self.launch, self.cases_sent) = (launch, 0);
        }
        Ok(())
    }

    /// Stops the program, so that the next case meets a new one.
    pub(crate) fn stop(&mut self) {
        (self.process, self.cases_sent, self.warm_ups) = (None, 0, 0);
    }

    /// Whether the next case will be its process's first.
    pub(crate) fn is_fresh(&self) -> bool {
        self.cases_sent == 0
    }

    /// Asks one question. The answer is not judged, but a path that comes with it is verified.
    pub fn ask(&mut self, problem: &Problem, timeout: Duration) -> Result<Reply, Miss> {
        self.ask_keeping(problem, timeout, Keep::Nothing)
    }

    pub(crate) fn ask_keeping(
        &mut self,
        problem: &Problem,
        timeout: Duration,
        keep: Keep,
    ) -> Result<Reply, Miss> {
        if problem.board().folding() != Folding::EXACT {
            return Err(Miss::Declined("a case line cannot ask to ignore case or accents".into()));
        }
        let request = match &self.solution {
            Some(solution) => solution.request(problem, keep).map_err(Miss::Declined)?,
            None => self.case_line(problem),
        };
        // An adapter says when it is ready, so its first case needs no allowance.
        let is_cold = self.is_fresh() && self.solution.is_none();
        let travel = TRAVEL_TIME + TRAVEL_TIME_PER_BYTE.mul_f64(request.len() as f64);
        let limit = timeout.saturating_add(travel);
        let limit = if is_cold { limit.saturating_add(self.startup) } else { limit };

        let start = Instant::now();
        let process = self.process.take().map_or_else(|| self.restart(), Ok)?;
        process.send(request);
        self.cases_sent += 1;
        let received = self.process.insert(process).receive(limit, self.forgives_stalls);
        let round_trip = start.elapsed();
        let (text, stall) = received.map_err(|no_line| self.stop_for(no_line))?;
        let line = match self.solution {
            Some(_) => solution::read_reply(&text, problem.question()),
            None => answer_line::read(&text, self.cases_sent, problem.question()),
        };
        let line = line.map_err(Miss::Failed).inspect_err(|_| self.stop())?;
        if is_cold {
            // Every timeout means a restart, so do not wait much longer than a start takes.
            self.startup = self.startup.min(round_trip * 2 + Duration::from_millis(500));
        }
        self.changed_board = line.changed_board;
        let reply = answer_line::reply(line, problem, round_trip.as_secs_f64())?;
        let includes_startup = is_cold && reply.clock == Clock::RoundTrip;
        if reply.seconds > timeout.saturating_add(stall).as_secs_f64() && !includes_startup {
            return Err(Miss::TimedOut);
        }
        Ok(reply)
    }

    /// Asks `problems` again and again, so that a runtime which compiles as it goes has done so
    /// before they are timed. That ends after 40,000 calls or two seconds. A process has less to
    /// compile each time, so its second warm-up gets half of that, its third a third, and so on.
    ///
    /// It is skipped for a solution file in a language with no such runtime, and for a program that
    /// does not time itself, since most of that one's time is the pipes'.
    pub fn warm_up(&mut self, problems: &[&Problem], timeout: Duration) {
        let is_needless = self.solution.as_ref().is_some_and(|file| !file.compiles_as_it_runs());
        if problems.is_empty() || is_needless {
            return;
        }
        // Each problem gets as much time, so that slow ones do not starve the quick of their calls.
        let mut turns = BinaryHeap::from_iter((0..problems.len()).map(|at| Reverse((0, at))));
        self.warm_ups += 1;
        let deadline = Instant::now() + WARMING_TIME / self.warm_ups;
        for _ in 0..WARMING_CALLS / self.warm_ups {
            let (start, Reverse((spent, index))) = (Instant::now(), turns.pop().expect("a turn"));
            let asked = (start < deadline).then(|| self.ask(problems[index], timeout));
            let Some(Ok(Reply { clock: Clock::Own, .. })) = asked else { break };
            turns.push(Reverse((spent + start.elapsed().as_nanos(), index)));
        }
    }

    fn case_line(&self, problem: &Problem) -> String {
        let mut case = Case::new(problem.clone());
        case.id = Some((self.cases_sent + 1).to_string());
        let mut line = case.to_line();
        if let Some(seed) = self.seed {
            line.insert_str(line.len() - 1, &format!(r#","seed":{seed}"#));
        }
        line
    }

    /// Stops a program that gave no line, and says what that means.
    fn stop_for(&mut self, no_line: NoLine) -> Miss {
        self.stop();
        match (no_line, &mut self.solution) {
            (NoLine::Late, _) => Miss::TimedOut,
            (NoLine::Flooded, _) => Miss::Failed("flooded its output".into()),
            (NoLine::Ended(_, Some(cause)), Some(solution)) => solution.crashed(&cause),
            (NoLine::Ended(how, cause), _) => {
                let cause = cause.map_or(String::new(), |cause| format!(": {}", excerpt(&cause)));
                Miss::Failed(format!("{how} without an answer{cause}"))
            }
        }
    }

    fn restart(&self) -> Result<Process, Miss> {
        match &self.solution {
            // It has loaded once, so the solution is not to blame.
            Some(solution) => solution
                .load(&self.launch, LOADING_TIME.max(self.startup))
                .map_err(|error| Miss::Declined(error.to_string())),
            None => Process::start(&self.launch)
                .map_err(|cause| Miss::Failed(format!("did not start: {cause}"))),
        }
    }
}

impl fmt::Debug for OutsideSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OutsideSolver").field(&self.launch.words).finish()
    }
}
