//! Hill climbing on a solver's step count, which is the same in every run.

use std::collections::HashMap;

use fastrand::Rng;
use wordsearch::{Budget, Solver};

use super::input::{Input, Shape};

/// What it costs, in steps, to make an input and set a solver up, however few steps that takes.
const STEPS_FOR_A_TRY: u64 = 1000;
const RANDOM_STARTS: usize = 40;
/// The share of the effort that goes to new climbs. The rest raises the best of them further.
const SHARE_FOR_EXPLORING: f64 = 0.6;
const FEWEST_CLIMBS: u64 = 8;
/// A climb ends after this many changes that did not beat its peak.
const PATIENCE: usize = 2000;

pub(super) struct Climber<'a> {
    solver: &'a dyn Solver,
    /// With the solver's seed and threads.
    budget: &'a Budget,
    shape: Shape,
    random: Rng,
    /// Where one solve is cut off. An input that gets there cannot be beaten.
    pub(super) most_steps: u64,
    effort: u64,
    spent: u64,
    known: HashMap<Input, u64>,
}

impl<'a> Climber<'a> {
    /// A search that spends about `effort` of the solver's steps in all.
    pub(super) fn new(
        solver: &'a dyn Solver,
        budget: &'a Budget,
        shape: Shape,
        effort: u64,
        seed: u64,
    ) -> Self {
        let (random, most_steps) = (Rng::with_seed(seed), effort / 50);
        Self { solver, budget, shape, random, most_steps, effort, spent: 0, known: HashMap::new() }
    }

    /// The peak of each climb, costliest first.
    pub(super) fn peaks(&mut self) -> Vec<(u64, Input)> {
        let exploring = (self.effort as f64 * SHARE_FOR_EXPLORING) as u64;
        let mut peaks = Vec::new();
        while peaks.is_empty() || self.spent < exploring {
            let start = self.best_random_start();
            peaks.push(self.climb(start, self.spent + exploring / FEWEST_CLIMBS));
        }
        peaks.sort_by_key(|(steps, _)| std::cmp::Reverse(*steps));
        while self.spent < self.effort && peaks[0].0 < self.most_steps {
            peaks[0] = self.climb(peaks[0].clone(), self.effort);
        }
        peaks
    }

    fn best_random_start(&mut self) -> (u64, Input) {
        let mut best = (0, Input::random(self.shape, &mut self.random));
        for _ in 0..RANDOM_STARTS {
            let input = Input::random(self.shape, &mut self.random);
            let steps = self.steps(&input);
            if steps >= best.0 {
                best = (steps, input);
            }
            if steps == self.most_steps {
                break;
            }
        }
        best
    }

    fn climb(&mut self, start: (u64, Input), until: u64) -> (u64, Input) {
        let (mut peak, mut here) = (start.clone(), start);
        let mut failures = 0;
        while failures < PATIENCE && self.spent < until && peak.0 < self.most_steps {
            let next = here.1.mutated(self.shape, &mut self.random);
            let steps = self.steps(&next);
            failures += 1;
            // Now and then a step downhill, mostly a small one, leaves a local maximum.
            if steps as f64 >= here.0 as f64 * self.random.f64().powf(0.05) {
                here = (steps, next);
            }
            if here.0 > peak.0 {
                (peak, failures) = (here.clone(), 0);
            }
        }
        peak
    }

    fn steps(&mut self, input: &Input) -> u64 {
        self.spent += STEPS_FOR_A_TRY + (self.shape.rows * self.shape.columns) as u64 * 10;
        if let Some(&steps) = self.known.get(input) {
            return steps;
        }
        let mut meter = self.budget.clone().with_steps(self.most_steps).start();
        _ = input.problem(self.shape).solve(self.solver, &mut meter);
        self.spent += meter.steps();
        // Cheap inputs are too many to remember, and as quick to solve again.
        if meter.steps() > 100 * STEPS_FOR_A_TRY {
            self.known.insert(input.clone(), meter.steps());
        }
        meter.steps()
    }
}

#[cfg(test)]
mod tests {
    use wordsearch::Adjacency;

    use super::*;

    #[test]
    fn the_climb_is_repeatable_and_beats_random_inputs() {
        let solver = wordsearch::solver("recursive+prune").unwrap();
        let shape = Shape { rows: 4, columns: 4, length: 9, adjacency: Adjacency::Orthogonal };
        let budget = Budget::unlimited();
        let climber = || Climber::new(solver, &budget, shape, 5_000_000, 1);
        let peak = climber().peaks().remove(0);
        assert!(peak == climber().peaks().remove(0));
        assert!(peak.0 > climber().best_random_start().0);
        assert_eq!(peak.0, climber().steps(&peak.1));
    }
}
