//! Measures, compares, checks and traces word-search solvers.
//!
//! | to | use |
//! |---|---|
//! | race solvers on cases, such as the built-in [`workloads`] | [`Race`] |
//! | get tables, a recommendation and a page from a race or a saved file | [`Results`] |
//! | give a solver its own settings, seed, threads or limits | [`Entrant`] |
//! | read what one solver did on one case | [`Measurement`] |
//! | bring in a program in any language, or a LeetCode `Solution` file | [`OutsideSolver`] |
//! | find a small case that such a program gets wrong | [`Check`] |
//! | watch searches side by side | [`Replay`] |

mod analyse;
mod groups;
mod measure;
mod show;
mod stats;
mod text;
mod workloads;

pub use measure::{
    CaseSource, CaseStatus, Entrant, Evidence, Measurement, MeasuringAllocator, Race, Results,
};
pub use show::{Format, grade_table};
pub use wordsearch_formats::Error;
pub use wordsearch_judge::{
    Check, CheckReport, Grade, OutsideSolver, is_solution_file, is_within_leetcode_limits,
    solution_files,
};
pub use wordsearch_replay::Replay;
pub use workloads::workloads;
