//! Tests of the trie's solver, dictionary and scorer.

mod limits;
mod memory;
mod routes;
mod scoring;

use fearless_simd::Level;
use wordsearch_core::{Budget, Cpu, Folding, Meter};
use wordsearch_trie::Scratch;

const IGNORE_CASE: Folding = Folding::EXACT.ignore_case(true);

fn unlimited() -> Meter {
    Budget::unlimited().start()
}

/// One for each kind of vector that this processor has, and a portable one.
fn scratches() -> Vec<Scratch> {
    #[cfg(target_arch = "x86_64")]
    let narrower =
        [Level::new().as_avx2().map(Level::Avx2), Level::new().as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let narrower: [Option<Level>; 0] = [];
    let narrower = narrower.into_iter().flatten().map(|level| Scratch::new().with_level(level));
    narrower.chain([Scratch::new(), Scratch::new().with_cpu(Cpu::PORTABLE)]).collect()
}

#[test]
fn the_solver_conforms() {
    wordsearch_testkit::assert_conforms(&wordsearch_trie::Trie);
}
