use std::collections::BTreeSet;
use std::sync::Arc;

use wordsearch::{Auto, Budget};
use wordsearch_families::{Size, family, verify_solution};

/// The limit is in steps, so this tests the methods and not the machine.
#[test]
fn auto_answers_what_backtracking_cannot_and_does_so_repeatably() {
    let hard = [
        ("packed", 14, 196),
        ("snake", 20, 330),
        ("parity", 30, 899),
        ("skewed", 40, 500),
        ("reuse", 50, 403),
        ("rooms", 29, 0),
        ("colours", 20, 0),
    ];
    let mut methods = BTreeSet::new();
    for ((name, side, length), seed) in hard.into_iter().flat_map(|kind| [(kind, 0), (kind, 1)]) {
        let case =
            family(name).unwrap().generate(Size::new(side, side, length), seed, &Arc::default());
        let run = || {
            let mut meter = Budget::unlimited().with_steps(100_000_000).start();
            (case.problem.solve(&Auto::new(), &mut meter), meter.steps(), meter.method())
        };
        let first = run();
        let answer = first.0.answer().unwrap_or_else(|why| panic!("{:?}: {why}", case.id));
        assert!(case.expected.as_ref().is_none_or(|expected| *expected == answer), "{:?}", case.id);
        assert_eq!(verify_solution(&case.problem, &first.0), Ok(()));
        assert_eq!(first, run());
        methods.extend(first.2);
    }
    assert!(
        ["deduce", "walk (repair)"].iter().all(|method| methods.contains(method)),
        "{methods:?}"
    );
}
