//! Running races. Nothing here concludes anything from a time.

mod entrant;
mod memory;
mod race;
mod reference_work;
mod request;
mod right_answer;
mod runner;
mod trial;

pub use self::entrant::Entrant;
pub use self::memory::MeasuringAllocator;
pub use self::race::Race;
