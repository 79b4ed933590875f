//! Measures, compares, checks and traces word-search solvers.
//!
//! | to | use |
//! |---|---|
//! | race solvers on cases, such as the built-in [`workloads`] | [`Race`] |
//! | get tables, a recommendation and a page from a race or a saved file | [`Results`] |
//! | give a solver its own rules, seed, threads or timeout | [`Entrant`] |
//! | read what one solver did on one case | [`Measurement`] |
//! | bring in a program in any language, or a LeetCode `Solution` file | [`OutsideSolver`] |
//! | find a small case that such a program gets wrong | [`Check`] |
//! | watch searches side by side | [`Replay`] |

mod grades;
mod groups;
mod memory;
mod page;
mod plots;
mod race;
mod report;
mod results;
mod standing;
mod stats;
mod sweep;
mod table;
mod text;
mod workloads;

pub use grades::grade_table;
pub use memory::MeasuringAllocator;
pub use race::{Entrant, Race};
pub use results::{CaseSource, CaseStatus, Evidence, Measurement, Results};
pub use table::Format;
pub use wordsearch_formats::Error;
pub use wordsearch_judge::{
    Check, CheckReport, Grade, OutsideSolver, is_solution_file, is_within_leetcode_limits,
    solution_files,
};
pub use wordsearch_replay::Replay;
pub use workloads::workloads;
