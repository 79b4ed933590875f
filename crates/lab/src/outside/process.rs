//! Trading lines with a program that may hang, crash or never stop printing.
//!
//! Each pipe has a thread, so that no read or write can hold up the caller past its deadline.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::group::Group;

/// More than any answer needs: a million words take about 12 MB.
const MOST_ANSWER_BYTES: u64 = 32 << 20;
const KEPT_ERROR_BYTES: usize = 2048;
/// How often to see whether the program has died while a child of its own holds the pipe open.
const LIFE_CHECK: Duration = Duration::from_millis(100);
/// How long a program that closed its output gets to exit and finish its last words.
const LAST_WORDS: Duration = Duration::from_millis(500);

/// Why no line came.
pub(super) enum Silence {
    Late,
    Flooded,
    /// It ended: how, and with what on standard error.
    Ended(String),
}

pub(super) struct Process {
    group: Group,
    requests: Sender<String>,
    lines: Receiver<Result<String, Silence>>,
    errors: Arc<Mutex<Vec<u8>>>,
    error_reader: JoinHandle<()>,
}

impl Process {
    pub(super) fn start(words: &[OsString]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::spawn(&mut command)?;
        let pipes = (group.0.stdin.take(), group.0.stdout.take(), group.0.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };

        let (requests, pending) = mpsc::channel::<String>();
        thread::spawn(move || pending.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (line_sender, lines) = mpsc::sync_channel(1);
        thread::spawn(move || forward_lines(stdout, &line_sender));
        let errors = Arc::default();
        let tail = Arc::clone(&errors);
        let error_reader = thread::spawn(move || keep_tail(stderr, &tail));
        Ok(Self { group, requests, lines, errors, error_reader })
    }

    /// Sends a line, and waits at most `limit` for the next line that is not blank.
    pub(super) fn exchange(&mut self, line: String, limit: Duration) -> Result<String, Silence> {
        let start = Instant::now();
        // A program that has closed its input shows as silence below.
        _ = self.requests.send(line + "\n");
        let mut has_exited = false;
        loop {
            let left = limit.saturating_sub(start.elapsed());
            match self.lines.recv_timeout(left.min(LIFE_CHECK)) {
                Ok(line) => return line,
                Err(RecvTimeoutError::Timeout) if !has_exited => {}
                Err(_) => return Err(Silence::Ended(self.describe_end())),
            }
            has_exited = matches!(self.group.0.try_wait(), Ok(Some(_)));
            if !has_exited && start.elapsed() >= limit {
                return Err(Silence::Late);
            }
        }
    }

    fn describe_end(&mut self) -> String {
        let start = Instant::now();
        let status = loop {
            let status = self.group.0.try_wait().ok().flatten();
            if (status.is_some() && self.error_reader.is_finished()) || start.elapsed() > LAST_WORDS
            {
                break status;
            }
            thread::sleep(Duration::from_millis(1));
        };
        let how = status.map_or("closed its output".into(), |status| format!("ended ({status})"));
        let errors = self.errors.lock().map(|tail| tail.clone()).unwrap_or_default();
        match String::from_utf8_lossy(&errors).lines().rfind(|line| !line.trim().is_empty()) {
            Some(last) => format!("{how} without an answer: {}", super::excerpt(last)),
            None => format!("{how} without an answer"),
        }
    }
}

fn forward_lines(output: impl Read, lines: &SyncSender<Result<String, Silence>>) {
    let mut output = BufReader::new(output);
    loop {
        let mut allowed = output.by_ref().take(MOST_ANSWER_BYTES);
        let mut line = Vec::new();
        while line.trim_ascii().is_empty() {
            line.clear();
            let read = allowed.read_until(b'\n', &mut line);
            if allowed.limit() == 0 {
                _ = lines.send(Err(Silence::Flooded));
                return;
            }
            if !matches!(read, Ok(1..)) {
                return;
            }
        }
        if lines.send(Ok(String::from_utf8_lossy(&line).into_owned())).is_err() {
            return;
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
