//! Trading lines with a program that may hang, crash or never stop printing.
//!
//! Each pipe has a thread, so that no read or write can hold up the caller past its deadline.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use regex_lite::Regex;

use super::confinement::Confinement;
use super::group::{Group, wait_for};
use super::processor_wait::ProcessorWait;

/// More than any answer needs: a million words take about 12 MB.
const MOST_ANSWER_BYTES: u64 = 32 << 20;
/// Room for a stack trace, and the cause that comes before it.
const KEPT_ERROR_BYTES: usize = 64 << 10;
/// How often to see whether the program has died while a child of its own holds the pipe open.
const EXIT_POLL: Duration = Duration::from_millis(50);
/// How long a program that closed its output gets to exit and finish its standard error.
const EXIT_TIME: Duration = Duration::from_millis(500);
/// Lines that name the cause of a crash, best first, from runtimes that go on to print more.
const CAUSES: [&str; 4] = [
    "runtime error: ",
    r"^SUMMARY: \w+Sanitizer",
    "^(panic|fatal error|FATAL ERROR): |has overflowed its stack",
    r"^(Exception in thread .* )?[\w.]*(Error|Exception)\b",
];

/// How to start a program.
#[derive(Clone, Debug, Default)]
pub(super) struct Launch {
    pub(super) words: Vec<OsString>,
    pub(super) variables: Vec<(&'static str, OsString)>,
    pub(super) confinement: Option<Confinement>,
    /// If set, only the lines that start with this are replies.
    pub(super) marker: Option<&'static str>,
}

impl Launch {
    /// Starts the program, with these as its input, its output and its standard error.
    pub(super) fn spawn(&self, [input, output, errors]: [Stdio; 3]) -> io::Result<Group> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.variables.iter().cloned());
        command.stdin(input).stdout(output).stderr(errors);
        self.confinement.iter().for_each(|rights| _ = command.current_dir(&rights.folder));
        Group::spawn(command, self.confinement.as_ref())
    }
}

/// Why no line came.
pub(super) enum NoLine {
    Late,
    Flooded,
    /// It ended: how, and the line of standard error that says why.
    Ended(String, Option<String>),
}

pub(super) struct Process {
    group: Group,
    requests: Sender<String>,
    lines: Receiver<Result<String, NoLine>>,
    errors: Arc<Mutex<Vec<u8>>>,
    error_reader: JoinHandle<()>,
}

impl Process {
    pub(super) fn start(launch: &Launch) -> io::Result<Self> {
        let group = launch.spawn([Stdio::piped(), Stdio::piped(), Stdio::piped()])?;
        let mut child = group.leader();
        let pipes = child.stdin().take().zip(child.stdout().take()).zip(child.stderr().take());
        let ((mut stdin, stdout), stderr) = pipes.expect("the streams are pipes");
        drop(child);

        let (requests, pending) = mpsc::channel::<String>();
        thread::spawn(move || pending.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let ((sender, lines), marker) = (mpsc::sync_channel(1), launch.marker);
        let mut output = BufReader::new(stdout);
        let mut replies = std::iter::from_fn(move || next_reply(&mut output, marker));
        thread::spawn(move || replies.try_for_each(|reply| sender.send(reply)));
        let errors = Arc::default();
        let tail = Arc::clone(&errors);
        let error_reader = thread::spawn(move || keep_tail(stderr, &tail));
        Ok(Self { group, requests, lines, errors, error_reader })
    }

    pub(super) fn send(&self, line: String) {
        // A program that has closed its input shows as silence.
        _ = self.requests.send(line + "\n");
    }

    /// Waits for the next line that is not blank. If it `forgives_stalls`, time that the program
    /// spends waiting for a processor is added to the limit, and comes with the line.
    pub(super) fn receive(
        &self,
        limit: Duration,
        forgives_stalls: bool,
    ) -> Result<(String, Duration), NoLine> {
        let start = Instant::now();
        let mut watch = ProcessorWait::new(self.group.leader().id());
        let (mut stall, mut has_exited) = (Duration::ZERO, false);
        loop {
            let left = limit.saturating_add(stall).saturating_sub(start.elapsed());
            let wait = if has_exited { EXIT_TIME } else { left.min(EXIT_POLL) };
            match self.lines.recv_timeout(wait) {
                Ok(line) => return line.map(|line| (line, stall)),
                Err(RecvTimeoutError::Timeout) if !has_exited => {}
                Err(_) => return Err(self.describe_end()),
            }
            has_exited = self.group.leader().try_wait().is_ok_and(|status| status.is_some());
            if forgives_stalls {
                stall = watch.update();
            }
            if !has_exited && start.elapsed().saturating_sub(stall) >= limit {
                return Err(NoLine::Late);
            }
        }
    }

    fn describe_end(&self) -> NoLine {
        let status = self.group.wait(EXIT_TIME);
        wait_for(EXIT_TIME, || (status.is_none() || self.error_reader.is_finished()).then_some(()));
        let how = status.map_or("closed its output".into(), |how| format!("ended ({how})"));
        let errors = self.errors.lock().map(|tail| tail.clone()).unwrap_or_default();
        NoLine::Ended(how, cause_in(&String::from_utf8_lossy(&errors)).map(str::to_owned))
    }
}

/// The start of something that a program printed, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    wordsearch_formats::excerpt(text.trim(), 200)
}

/// The line of `errors` that best says why a program ended.
fn cause_in(errors: &str) -> Option<&str> {
    let named = CAUSES.iter().find_map(|pattern| {
        let pattern = Regex::new(pattern).expect("the pattern is well formed");
        errors.lines().rfind(|line| pattern.is_match(line))
    });
    named.or_else(|| errors.lines().rfind(|line| !line.trim().is_empty()))
}

/// `None` at the end of the `output`. A solution's own lines, which lack the `marker`, are no flood.
fn next_reply(output: &mut impl BufRead, marker: Option<&str>) -> Option<Result<String, NoLine>> {
    let mut room = MOST_ANSWER_BYTES;
    loop {
        let mut line = Vec::new();
        let length =
            output.take(room).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        room -= if marker.is_some() { 0 } else { length as u64 };
        let line = String::from_utf8_lossy(&line);
        let reply = match marker {
            Some(marker) => line.strip_prefix(marker).and_then(|rest| rest.strip_suffix('\n')),
            None if room == 0 => return Some(Err(NoLine::Flooded)),
            None => Some(&*line).filter(|line| !line.trim_ascii().is_empty()),
        };
        if let Some(reply) = reply {
            return Some(Ok(reply.to_owned()));
        }
    }
}

fn keep_tail(mut errors: impl Read, tail: &Mutex<Vec<u8>>) {
    let mut chunk = [0; 8192];
    while let Ok(length @ 1..) = errors.read(&mut chunk) {
        let Ok(mut tail) = tail.lock() else { return };
        tail.extend_from_slice(&chunk[..length]);
        let excess = tail.len().saturating_sub(KEPT_ERROR_BYTES);
        tail.drain(..excess);
    }
}

#[cfg(test)]
mod tests {
    use super::cause_in;

    #[test]
    fn the_cause_of_a_crash_need_not_be_the_last_line() {
        let node =
            "a.js:3\n  ^\nTypeError: x is not a function\n    at f (a.js:3)\n\nNode.js v20\n";
        assert_eq!(cause_in(node), Some("TypeError: x is not a function"));
        assert_eq!(cause_in("working\nout of cheese\n\n"), Some("out of cheese"));
    }
}
