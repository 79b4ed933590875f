//! Exact word search with constraint propagation and restarts.

#![forbid(unsafe_code)]
