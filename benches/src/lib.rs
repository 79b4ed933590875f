//! The plain baselines that the solvers are measured against.

#![forbid(unsafe_code)]

pub mod array_trie;
pub mod bare_recursion;
