//! Tests of the trie's solver, dictionary and scorer.

mod limits;
mod memory;
mod routes;
mod scoring;

use wordsearch_core::{Budget, Folding, Meter};

const IGNORE_CASE: Folding = Folding::EXACT.ignore_case(true);

fn unlimited() -> Meter {
    Budget::unlimited().start()
}

#[test]
fn the_solver_conforms() {
    wordsearch_testkit::assert_conforms(&wordsearch_trie::Trie);
}
