//! `wordsearch solve` on one thread beside the plain program, each as a whole process.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::{Deserializer, Value, json};
use tempfile::NamedTempFile;

use crate::timing::{self, Timing};
use crate::workload::{Input, Job, Workload};

const PLAIN_PROGRAM: &str = env!("CARGO_BIN_EXE_plain-solve");

static PROGRAM: LazyLock<OsString> = LazyLock::new(|| {
    std::env::var_os("WORDSEARCH").unwrap_or_else(|| {
        let build = ["build", "--release", "--package", "wordsearch-cli"];
        let status = Command::new(env!("CARGO")).args(build).status();
        assert!(status.is_ok_and(|status| status.success()), "the program does not build");
        Path::new(PLAIN_PROGRAM).with_file_name("wordsearch").into()
    })
});

/// The time is that of one case.
pub(crate) fn race(workload: &Workload, seed: u64) -> Timing {
    let (inputs, mut cases) = (workload.inputs(seed), String::new());
    for Input { rows, words } in &inputs {
        let case = match workload.job {
            Job::Find => json!({"board": rows, "word": words[0]}),
            Job::Count => json!({"board": rows, "word": words[0], "count": true}),
            _ => json!({"board": rows, "words": words}),
        };
        cases += &format!("{case}\n");
    }
    let mut file = NamedTempFile::new().expect("a temporary file can be made");
    file.write_all(cases.as_bytes()).expect("the file can be written");
    let run = |program: &OsStr, arguments: &[&str]| {
        let input = file.reopen().expect("the cases can be read");
        let output =
            Command::new(program).args(arguments).stdin(input).stderr(Stdio::null()).output();
        output.ok().filter(|output| output.status.success()).expect("the program succeeds").stdout
    };
    let answers = |output: Vec<u8>| -> Vec<Value> {
        let answers = Deserializer::from_slice(&output).into_iter();
        answers.map(|answer| answer.expect("each line is JSON")).collect()
    };
    let calls: &mut [timing::Call<'_, _>] =
        &mut [&mut |_| run(&PROGRAM, &["solve", "--jobs", "1"]), &mut |_| {
            run(PLAIN_PROGRAM.as_ref(), &[])
        }];
    let timing = timing::race(1, calls, answers);
    Timing { seconds: timing.seconds / inputs.len() as f64, ..timing }
}
