//! The vocabulary that every word-search strategy shares.
//!
//! A [`Board`] is a grid of tiles. A word is on it if a path of neighbouring tiles, none used
//! twice, spells it. A strategy implements [`Solver`]; callers use it through [`SolverExt`], or
//! prepare a [`Problem`] when they want to time the search alone. Every search runs against a
//! [`Meter`], which counts its steps and stops it when its [`Budget`] is spent.
//!
//! Letter case, accents and Unicode are settled when a board is built ([`Folding`]), so solvers
//! see only one [`Symbol`] for each cell.
//!
//! With the feature `serde`, a [`Board`], its rules, a [`Cell`], a [`Count`] and a [`FoundWord`]
//! can be serialised and deserialised. An [`Outcome`], [`WordsFound`] and their parts can only
//! be serialised.

#![forbid(unsafe_code)]

mod about;
mod board;
mod budget;
mod clock;
mod codes;
mod count;
mod cpu;
mod folding;
mod grid;
mod letters;
mod meter;
mod outcome;
mod problem;
mod reason;
#[cfg(feature = "serde")]
mod serde_forms;
mod setting;
mod solver;
mod spelling;
mod symbol;
mod texts;
mod trace;
mod verify;
mod word;
mod word_list;

pub use about::About;
pub use board::{Board, BoardBuilder, BoardError};
pub use budget::{Budget, Cancellation};
#[cfg(any(doc, all(target_arch = "wasm32", target_os = "unknown")))]
pub use clock::set_clock;
pub use codes::{CodeRoom, Codes};
pub use count::{Count, NotACount};
pub use cpu::Cpu;
pub use folding::Folding;
pub use grid::{Adjacency, Cell};
pub use letters::letters;
pub use meter::{Meter, Stop};
pub use outcome::{FoundWord, GaveUp, Outcome, Verdict, WordsFound};
pub use problem::{Answer, Problem, Question, Solution};
pub use reason::Reason;
pub use setting::{BadValue, Setting, SettingError};
pub use solver::{OnPath, OnWord, Solver, SolverExt};
#[doc(hidden)]
pub use spelling::Spellings;
pub use symbol::Symbol;
pub use trace::{Narrowing, Plane, Trace, Turn, Visit};
pub use verify::{PathError, verify_path};
pub use word::Word;
pub use word_list::WordList;
