//! Checks on problems too large for the oracle.

use std::sync::Arc;

use fastrand::Rng;
use wordsearch_core::{Adjacency, Answer, Budget, Problem, Solver};
use wordsearch_families::{Family, Size};

use crate::agreement::{Checked, Fault, checked_solution};
use crate::mix::Mix;

/// Some tens of milliseconds for each solver and problem.
const STEPS: u64 = 3_000_000;

pub(crate) fn check(
    solvers: &[&dyn Solver],
    family: &Family,
    rng: &mut Rng,
    mix: &mut Mix,
) -> Checked {
    // Most stay small enough for the SAT solver to finish.
    let largest = if rng.u8(..5) == 0 { 40 } else { 9 };
    let (rows, columns) = (rng.u32(3..=largest), rng.u32(5..=largest));
    let length = rng.u32(rows * columns / 4..=rows * columns);
    let adjacency = if rng.u8(..4) == 0 { Adjacency::King } else { Adjacency::Orthogonal };
    let size =
        Size::new(rows as usize, columns as usize, length as usize).with_adjacency(adjacency);
    let case = family.generate(size, rng.u64(..), &Arc::default());
    let (problem, mut known, mut denier) = (&case.problem, case.expected, None);
    for &solver in solvers {
        let meter = Budget::unlimited().with_steps(STEPS).start();
        match checked_solution(solver, problem, known.as_ref(), meter)?.answer() {
            // The path has been verified. A solver's "absent" is not trusted.
            Ok(Answer::Present(true)) => known = Some(Answer::Present(true)),
            Ok(_) => denier = Some(solver.about()),
            Err(why) => mix.add_undecided(solver, why, family.name()),
        }
    }
    match (known.or_else(|| second_opinion(problem)), denier) {
        (Some(present @ Answer::Present(true)), Some(denier)) => {
            let complaint = "said that a word on the board is absent".to_owned();
            return Err(Fault::new(denier.name(), complaint, problem, Some(&present)));
        }
        (Some(answer), _) => mix.add(&answer),
        (None, _) => mix.unconfirmed += 1,
    }
    Ok(())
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
