//! Proofs that a word is absent from a board, and the cells each letter can take.

#![forbid(unsafe_code)]
