//! The plain job, with the clock started at the text: `cargo bench --bench from_text`.
//!
//! Add `-- function`, `-- solver` or `-- program` for one table. The last builds `wordsearch`,
//! unless the variable `WORDSEARCH` names it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;

use tempfile::NamedTempFile;
use wordsearch::{Board, Budget, Cpu, Question, Scan, Solver, SolverExt};
use wordsearch_benches::race::{Rival, is_wanted, race};
use wordsearch_benches::textbook;
use wordsearch_testkit::{Size, family};

const SIDES: [usize; 5] = [4, 6, 20, 50, 200];

#[derive(serde::Serialize)]
struct Text {
    board: Vec<String>,
    word: String,
}

fn main() {
    let textbook = || Rival::new("textbook", |it: &Text| textbook::exist(&it.board, &it.word));
    let find = Rival::new("`wordsearch::find`", |it: &Text| {
        wordsearch::find(&it.board, &it.word).expect("the board is valid").is_present()
            == Some(true)
    });
    let workload = |side| (format!("{side}×{side}"), half_planted(side, 4_000_000));
    let near = |side| (format!("{side}×{side}, near misses"), near_misses(side, 4_000_000));
    let workloads = SIDES.into_iter().map(workload).chain([6, 200].into_iter().map(near));
    race("The function", workloads, &[textbook(), find]);

    let mut solvers = vec![textbook()];
    for name in ["recursive", "iterative", "bitboard", "trie", "scan", "auto"] {
        solvers.push(from_rows(name, wordsearch::solver(name).expect("the solver exists")));
    }
    solvers.push(from_rows("scan, portable", Box::leak(Box::new(Scan::with_cpu(Cpu::PORTABLE)))));
    race("Each solver", [6, 20, 200].into_iter().map(workload), &solvers);

    if is_wanted("The program") {
        let files = [6, 20, 200].into_iter().map(|side| {
            let cases = half_planted(side, 40_000_000);
            (format!("{} boards of {side}×{side}", cases.len()), vec![case_file(&cases)])
        });
        let program = built_program();
        let rivals = [
            process("plain program", env!("CARGO_BIN_EXE_plain-solve").into(), &[]),
            process("`solve --jobs 1`", program.clone(), &["solve", "--jobs", "1"]),
            process("`solve`", program, &["solve"]),
        ];
        race("The program", files, &rivals);
    }
}

/// English letters, and words of 4 to 15. Each word is planted, but every other one then has one
/// letter changed. There are so many boards that the processor cannot learn their branches.
fn near_misses(side: usize, cells_in_all: usize) -> Vec<Text> {
    let text = family("text").expect("the family exists");
    let case = |seed: usize| {
        let size = Size::new(side, side, 4 + seed / 2 % 12);
        let problem = text.generate(size, seed as u64, &Arc::default()).problem;
        let Question::Find(word) = problem.question() else { panic!("it asks for a word") };
        let board = problem.board().tile_rows().map(String::from_iter).collect();
        Text { board, word: word.clone() }
    };
    (0..cells_in_all / (side * side).max(400)).map(case).collect()
}

/// The same, but every other word was made for another board.
fn half_planted(side: usize, cells_in_all: usize) -> Vec<Text> {
    let mut cases = near_misses(side, cells_in_all);
    for odd in (1..cases.len()).step_by(2) {
        cases[odd].word = cases[odd - 1].word.clone();
    }
    fastrand::Rng::with_seed(1).shuffle(&mut cases);
    cases
}

fn from_rows(name: &str, solver: &'static dyn Solver) -> Rival<Text, bool> {
    Rival::new(name, move |it: &Text| {
        let board = Board::from_rows(&it.board).expect("the board is valid");
        let outcome = solver.find(&board, &it.word, &mut Budget::unlimited().start());
        outcome.is_present().expect("there is no limit")
    })
}

fn case_file(cases: &[Text]) -> NamedTempFile {
    let file = NamedTempFile::new().expect("a temporary file can be made");
    let mut out = BufWriter::new(file.as_file());
    for case in cases {
        serde_json::to_writer(&mut out, case).expect("the file can be written");
        out.write_all(b"\n").expect("the file can be written");
    }
    out.into_inner().expect("the file can be written");
    file
}

/// A whole process, from its start to its end. Its answer is all that it prints.
fn process(
    name: &str,
    program: OsString,
    arguments: &'static [&str],
) -> Rival<NamedTempFile, Vec<u8>> {
    Rival::prepared(name, move |cases: &NamedTempFile| {
        let program = program.clone();
        Box::new(move || {
            let input = File::open(cases).expect("the cases can be read");
            let mut command = Command::new(&program);
            let output = command.args(arguments).stdin(input).stderr(Stdio::null()).output();
            output.ok().filter(|it| it.status.success()).expect("the program succeeds").stdout
        })
    })
}

fn built_program() -> OsString {
    std::env::var_os("WORDSEARCH").unwrap_or_else(|| {
        let build = ["build", "--release", "--package", "wordsearch-cli"];
        let status = Command::new(env!("CARGO")).args(build).status();
        assert!(status.is_ok_and(|status| status.success()), "the program does not build");
        Path::new(env!("CARGO_BIN_EXE_plain-solve")).with_file_name("wordsearch").into()
    })
}
