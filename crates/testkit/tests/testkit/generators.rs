use std::sync::Arc;

use wordsearch_core::Adjacency;
use wordsearch_families::{Size, families, oracle, pitfalls};
use wordsearch_testkit::Differential;

#[test]
fn random_problems_are_a_real_mix() {
    let mix = Differential::new([]).random(500).unwrap();
    assert!(mix.found >= 125 && mix.absent >= 125, "{mix}");
}

#[test]
fn answers_known_by_construction_are_the_oracles() {
    let mut checked = 0;
    for family in families().iter().chain(wordsearch_families::samples()) {
        for (rows, columns, length) in
            [(1, 1, 1), (1, 7, 5), (2, 2, 9), (3, 3, 7), (2, 5, 4), (5, 5, 6)]
        {
            for (seed, adjacency) in (0..8)
                .zip([Adjacency::Orthogonal, Adjacency::Orthogonal, Adjacency::King].iter().cycle())
            {
                if family.name() == "colours" && rows * columns > 10 {
                    continue;
                }
                let case = family.generate(
                    Size::new(rows, columns, length).with_adjacency(*adjacency),
                    seed,
                    &Arc::default(),
                );
                if let Some(expected) = &case.expected {
                    assert_eq!(*expected, oracle::solve(&case.problem), "{}", case.to_line());
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 400, "{checked}");
}

#[test]
fn a_seed_fixes_its_cases() {
    for family in
        families().iter().filter(|family| ["text", "lists", "snake"].contains(&family.name()))
    {
        let cases = |seed| family.cases(seed, &Arc::default());
        assert!(cases(1) == cases(1));
        assert!(cases(1).iter().zip(cases(2)).all(|(one, other)| one.problem != other.problem));
    }
}

#[test]
fn the_oracle_agrees_with_the_pitfalls() {
    let quick: Vec<_> = pitfalls().into_iter().filter(|pitfall| !pitfall.is_slow()).collect();
    assert_eq!(quick.len(), 26);
    for pitfall in quick {
        assert_eq!(
            Some(oracle::solve(&pitfall.case.problem)),
            pitfall.case.expected,
            "{}",
            pitfall.why
        );
    }
}

#[cfg(feature = "sat")]
#[test]
fn the_sat_model_agrees_with_the_oracle() {
    use wordsearch_core::Question;

    let mut answers = [0, 0];
    for seed in 0..200 {
        let case = wordsearch_families::family("unplanted").unwrap().generate(
            Size::new(3, 4, 9),
            seed,
            &Arc::default(),
        );
        let (board, Question::Find(word)) = (case.problem.board(), case.problem.question()) else {
            panic!()
        };
        let is_present = oracle::first_path(board, word).is_some();
        assert_eq!(wordsearch_testkit::sat::is_present(board, word, 100_000), Some(is_present));
        answers[usize::from(is_present)] += 1;
    }
    assert!(answers.iter().all(|&count| count > 20), "{answers:?}");
}

#[test]
fn the_worst_inputs_are_of_the_stated_size_and_have_answers() {
    let cases = wordsearch_families::family("worst").unwrap().cases(0, &Arc::default());
    assert!(cases.len() >= 5);
    for case in cases {
        assert!(case.problem.board().cell_count() == 36 && case.expected.is_some(), "{case:?}");
    }
}
