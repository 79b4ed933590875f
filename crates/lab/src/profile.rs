//! What the processor does in a solver's searches, as valgrind simulates it.
//!
//! The program starts itself under callgrind once for each solver. Counting is on only inside
//! [`measured_search`], so reading the cases and checking the answers cost nothing.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

use wordsearch::{Budget, Meter, Problem, Solution, Solver};
use wordsearch_families::verify_solution;
use wordsearch_formats::Case;

use crate::Error;
use crate::groups::sorted;

/// Each column, and the events of callgrind that add up to it.
pub(crate) const COUNTERS: [(&str, &[&str]); 4] = [
    ("instructions", &["Ir"]),
    ("mispredicted branches", &["Bcm", "Bim"]),
    ("L1 cache misses", &["I1mr", "D1mr", "D1mw"]),
    ("last-level cache misses", &["ILmr", "DLmr", "DLmw"]),
];

/// The caches are fixed, so that the figures do not depend on the machine's own.
const OPTIONS: &str = "--quiet --tool=callgrind --cache-sim=yes --branch-sim=yes \
    --I1=32768,8,64 --D1=32768,8,64 --LL=8388608,16,64 --compress-strings=no --separate-recs=1 \
    --toggle-collect=*profile::measured_search* --callgrind-out-file=counts";

const NO_VALGRIND: &str = "valgrind is not installed. On Debian or Ubuntu run `sudo apt-get \
    install valgrind`, and on Fedora `sudo dnf install valgrind`. On macOS or Windows, use a \
    Linux container or WSL";

/// What one solver's searches cost the processor.
#[derive(Clone, Debug)]
pub struct Profile {
    pub(crate) solver: String,
    /// Such as "3/4".
    pub(crate) answered: String,
    pub(crate) steps: u64,
    pub(crate) counts: [u64; COUNTERS.len()],
    /// The instructions of each function itself, the most first.
    pub(crate) functions: Vec<(String, u64)>,
    /// What callgrind wrote, for `callgrind_annotate` or KCachegrind.
    pub callgrind_file: String,
}

impl Profile {
    /// Starts this program under valgrind in an empty `folder`, with the file `cases` as its
    /// standard input. The `arguments` must make it print what [`search`](Self::search) returns.
    pub fn measure(
        solver: &str,
        arguments: &[OsString],
        cases: &Path,
        folder: &Path,
    ) -> Result<Self, Error> {
        let mut valgrind = Command::new("valgrind");
        valgrind.args(OPTIONS.split(' ')).arg(std::env::current_exe().map_err(Error::new)?);
        valgrind.args(arguments).stdin(File::open(cases).map_err(Error::file(cases))?);
        let output = valgrind.current_dir(folder).output().map_err(|cause| match cause.kind() {
            ErrorKind::NotFound => Error::new(NO_VALGRIND),
            _ => Error::new(format!("cannot start valgrind: {cause}")),
        })?;
        if !output.status.success() {
            let errors = String::from_utf8_lossy(&output.stderr);
            return Err(Error::new(format!("{solver} failed under valgrind: {}", errors.trim())));
        }
        let file = fs::read_to_string(folder.join("counts")).map_err(Error::file(folder))?;
        Self::read(solver, &String::from_utf8_lossy(&output.stdout), file)
            .ok_or_else(|| Error::new("callgrind found no search; is this build stripped?"))
    }

    /// Solves the cases and checks the answers. Returns the last line for the program to print.
    pub fn search(solver: &dyn Solver, cases: &[Case], budget: &Budget) -> Result<String, Error> {
        let (mut answered, mut steps) = (0, 0);
        for (Case { problem, expected, .. }, number) in cases.iter().zip(1..) {
            problem.prepare();
            let mut meter = budget.start();
            let solution = measured_search(problem, solver, &mut meter);
            verify_solution(problem, &solution)
                .map_err(|fault| Error::new(format!("case {number}: {fault}")))?;
            let answer = solution.answer().ok();
            if answer.is_some() && expected.is_some() && answer != *expected {
                let fault = format!("the answer to case {number} is not its `expected`");
                return Err(Error::new(fault));
            }
            answered += usize::from(answer.is_some());
            steps += meter.steps();
        }
        Ok(format!("\n{answered}/{} {steps}\n", cases.len()))
    }

    fn read(solver: &str, printed: &str, file: String) -> Option<Self> {
        let (answered, steps) = printed.lines().last()?.split_once(' ')?;
        let fields =
            |key| Some(file.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace());
        // The zeros at the end of a line are left out.
        let totals = HashMap::<_, _>::from_iter(fields("events:")?.zip(fields("totals:")?));
        let total = |event: &&str| totals.get(event)?.parse::<u64>().ok();
        let counts = COUNTERS.map(|(_, events)| events.iter().filter_map(total).sum());

        let (mut functions, mut function, mut lines) = (HashMap::new(), "", file.lines());
        while let Some(line) = lines.next() {
            if let Some(name) = line.strip_prefix("fn=") {
                function = name;
            } else if line.starts_with("calls=") {
                // The next line has the cost of the function that is called.
                lines.next();
            } else if line.starts_with(|sign: char| sign.is_ascii_digit() || "+-*".contains(sign)) {
                let instructions = line.split(' ').nth(1).and_then(|count| count.parse().ok());
                *functions.entry(function.to_owned()).or_insert(0) += instructions.unwrap_or(0);
            }
        }
        (counts[0] > 0).then_some(Self {
            solver: solver.into(),
            answered: answered.into(),
            steps: steps.parse().ok()?,
            counts,
            functions: sorted(functions, |&(_, count)| std::cmp::Reverse(count)),
            callgrind_file: file,
        })
    }
}

/// Callgrind knows this function by its name.
#[inline(never)]
fn measured_search(problem: &Problem, solver: &dyn Solver, meter: &mut Meter) -> Solution {
    std::hint::black_box(problem.solve(solver, meter))
}
