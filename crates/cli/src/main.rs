//! The `wordsearch` program.

fn main() {}
