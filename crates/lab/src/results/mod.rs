//! What a race measured, in memory and in files.

mod answer;
mod case;
mod entrant;
mod file;
mod measurement;
mod run;
mod set;

pub(crate) use self::case::{CaseFacts, QuestionKind, fingerprint};
pub(crate) use self::entrant::EntrantFacts;
pub(crate) use self::file::{result_lines, run_line};
pub use self::measurement::{CaseStatus, Evidence, Measurement};
pub(crate) use self::measurement::{Timing, by_case, cases_of, solvers_of};
pub use self::run::CaseSource;
pub(crate) use self::run::RunFacts;
pub use self::set::Results;
pub(crate) use self::set::label;
