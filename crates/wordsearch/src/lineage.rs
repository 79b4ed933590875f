//! The laboratory's names for what a [`SolverEntry`] holds.

use crate::{Rules, Solver, SolverEntry};

#[doc(hidden)]
pub fn engine_of(name: &str) -> &str {
    SolverEntry::of_method(name).map_or(name, |entry| entry.basis())
}

#[doc(hidden)]
pub fn crate_of(solver: &str) -> &'static str {
    SolverEntry::named(solver).map_or("wordsearch", SolverEntry::crate_name)
}

#[doc(hidden)]
pub fn solver_with_rules(name: &str, rules: Rules) -> Option<Box<dyn Solver>> {
    SolverEntry::named(name)?.with_rules(rules)
}
