//! Generators, oracles and differential checks for word-search solvers.

#![forbid(unsafe_code)]
