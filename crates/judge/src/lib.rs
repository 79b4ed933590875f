//! Runs and checks word-search solvers in any language.
//!
//! | to | use |
//! |---|---|
//! | ask a program, or a LeetCode `Solution` file, a question | [`OutsideSolver`] |
//! | find a small case that it gets wrong | [`Check`] |
//! | find the solution files in a folder | [`solution_files`] |

#![forbid(unsafe_code)]

mod check;
mod error;
mod outside;
pub mod reply;

pub use check::{Check, CheckReport, Grade, is_within_leetcode_limits};
pub use error::Error;
pub use outside::{
    CONFINEMENT_HELP, InterruptGuard, OutsideSolver, confinement_gap, is_solution_file,
    solution_files, survive_interrupts,
};
