//! Reads boards, word lists and cases as people write them, and writes answers.

#![forbid(unsafe_code)]

mod case;

pub use case::{Case, CaseError};
