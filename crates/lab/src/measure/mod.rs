//! Races and their saved results. Nothing here concludes anything from a time.

mod entrant;
mod memory;
mod race;
mod reference_work;
mod request;
mod results;
mod right_answer;
mod runner;
mod trial;

pub use self::entrant::Entrant;
pub use self::memory::MeasuringAllocator;
pub use self::race::Race;
pub(crate) use self::results::{CaseFacts, EntrantFacts, QuestionKind, RunFacts};
pub use self::results::{CaseSource, CaseStatus, Evidence, Measurement, Results};
