//! Measures, compares, checks and traces word-search solvers.

#![forbid(unsafe_code)]
