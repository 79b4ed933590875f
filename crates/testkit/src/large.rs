//! Checks on problems too large for the oracle.

use std::sync::Arc;

use fastrand::Rng;
use wordsearch_core::{Adjacency, Answer, Budget, Problem};
use wordsearch_families::{Family, Size};

use crate::agreement::{Checked, Disagreement, Solvers, checked_answer};
use crate::mix::Mix;

/// Some tens of milliseconds for each solver and problem.
const STEPS: u64 = 3_000_000;

pub(crate) fn check(solvers: Solvers, family: &Family, rng: &mut Rng, mix: &mut Mix) -> Checked {
    // Most stay small enough for the SAT solver to finish.
    let largest = if rng.u8(..5) == 0 { 40 } else { 9 };
    let (rows, columns) = (rng.u32(3..=largest), rng.u32(5..=largest));
    let length = rng.u32(rows * columns / 4..=rows * columns);
    let adjacency = if rng.u8(..4) == 0 { Adjacency::King } else { Adjacency::Orthogonal };
    let size = Size::new(rows as usize, columns as usize, length as usize);
    let mut case = family.generate(size.with_adjacency(adjacency), rng.u64(..), &Arc::default());
    let mut denier = None;
    for &solver in solvers {
        match checked_answer(solver, &case, Budget::unlimited().with_steps(STEPS).start())? {
            // The path has been verified. A solver's "absent" is not trusted.
            Ok(Answer::Present(true)) => case.expected = Some(Answer::Present(true)),
            Ok(_) => denier = Some(solver.about()),
            Err(why) => mix.add_undecided(solver, why, family.name()),
        }
    }
    case.expected = case.expected.or_else(|| second_opinion(&case.problem));
    mix.add(&case);
    denier.filter(|_| case.expected == Some(Answer::Present(true))).map_or(Ok(()), |denier| {
        let complaint = "said that a word on the board is absent".to_owned();
        Err(Disagreement::new(denier.name(), complaint, &case))
    })
}

#[cfg_attr(not(feature = "sat"), allow(unused_variables))]
fn second_opinion(problem: &Problem) -> Option<Answer> {
    #[cfg(feature = "sat")]
    if let wordsearch_core::Question::Find(word) = problem.question()
        && problem.board().cell_count() * word.len() <= 20_000
    {
        return crate::sat::is_present(problem.board(), word, 10_000).map(Answer::Present);
    }
    None
}
