//! The plain baselines that the solvers are measured against, and what the benchmarks share.

#![forbid(unsafe_code)]

pub mod array_trie;
pub mod checked;
pub mod estimates;
pub mod plain_lists;
pub mod textbook;
