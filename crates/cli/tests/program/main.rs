//! The program, run as a user or a script runs it.

mod check;
mod counting;
mod entrants;
mod experiments;
mod find;
mod generate;
#[cfg(unix)]
mod interrupts;
mod laboratory;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod page_commands;
mod pipes;
mod release;
mod score;
mod solve;
mod trace;
mod usage;
mod words;

use std::io::Write;
use std::process::{Child, Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_wordsearch");

/// With `--solver iterative`, this board and word take years.
const ENDLESS_BOARD: &str =
    "aaaaaaaa/aaaaaaaa/aaaaaaaa/aaaaaaaa/aaaaaaaa/aaaaaaaa/aaaaaaab/aaaaaaba";
const ENDLESS_WORD: &str = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabb";

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

/// Starts the program with pipes. The arguments are split at spaces.
fn start(arguments: &str) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// A child inherits an ignored signal, as under `nohup` or in the background, but not a handler.
#[cfg(unix)]
fn let_children_receive(signal: i32) {
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal, always).unwrap();
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().expect("no signal ended the program"), out, err }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // A program that refuses its arguments never reads its input.
        scope.spawn(move || _ = stdin.write_all(input));
        finish(child)
    })
}

impl Run {
    #[track_caller]
    fn gives(self, status: i32, out: &str) -> Self {
        assert_eq!((self.status, &*self.out), (status, out), "{}", self.err);
        self
    }

    #[track_caller]
    fn starts(self, status: i32, out: &str) -> Self {
        assert!(self.status == status && self.out.starts_with(out), "{self:?}");
        self
    }

    #[track_caller]
    fn remarks(self, text: &str) -> Self {
        assert!(self.err.contains(text), "{self:?}");
        self
    }

    #[track_caller]
    fn says_nothing_else(self) {
        assert_eq!(self.err, "");
    }

    fn json_lines(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn endless_case() -> String {
    let rows: Vec<&str> = ENDLESS_BOARD.split('/').collect();
    serde_json::json!({ "id": "endless", "board": rows, "word": ENDLESS_WORD }).to_string()
}
