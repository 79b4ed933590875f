//! What a race measured, in memory and in files.

mod answer;
mod case;
mod entrant;
mod file;
mod measurement;
mod run;
mod set;

pub(crate) use self::case::{CaseFacts, QuestionKind, fingerprint};
pub(crate) use self::entrant::{EntrantFacts, Labels, labels};
pub(crate) use self::file::Saver;
pub(crate) use self::measurement::Timing;
pub use self::measurement::{CaseStatus, Evidence, Measurement};
pub use self::run::CaseSource;
pub(crate) use self::run::RunFacts;
pub use self::set::Results;
