//! Generators, oracles and differential checks for word-search solvers, ours or yours.
//!
//! One call gives a solver in any crate the checks that ours get:
//!
//! ```no_run
//! # fn check(my_solver: &dyn wordsearch_core::Solver) {
//! wordsearch_testkit::assert_conforms(my_solver);
//! # }
//! ```
//!
//! [`Differential`] runs the same checks for longer, and [`wordsearch_families`] gives seeded workloads.

#![forbid(unsafe_code)]

mod agreement;
mod constructors;
mod counts;
mod differential;
mod edges;
mod large;
mod mix;
mod problems;
mod rewriting;
#[cfg(feature = "sat")]
pub mod sat;
mod words;

pub use agreement::Disagreement;
pub use differential::{Differential, assert_conforms};
pub use mix::Mix;
