//! Exact search with propagation and restarts.
//!
//! Backtracking fills the word from one end and learns of a dead end only on reaching it. This
//! keeps the candidate cells of every position, fills whichever position is most
//! constrained, and after each choice strikes out all that the choice rules out. Each step costs
//! far more, and far fewer are needed. Given time, it always decides.

#![forbid(unsafe_code)]

mod branching;
mod restarts;
mod tree;

use wordsearch_core::{About, BadValue, Board, GaveUp, Meter, OnPath, Solver, Stop, Verdict, Word};
use wordsearch_deduce::tables::layers_of;
use wordsearch_deduce::{Candidates, Deduction, Rules, deduce};
use wordsearch_schedule::Engine;

use crate::restarts::Restarts;
use crate::tree::{Progress, Tree};

/// Exact search with propagation and restarts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Constraint {
    rules: Rules,
}

impl Constraint {
    /// With every rule of deduction.
    pub fn new() -> Self {
        Self::default()
    }

    /// With only these rules, and the two that define a path.
    pub fn with_rules(rules: Rules) -> Self {
        Self { rules }
    }

    /// The search for one path in the candidates that deduction left, to take turns with other
    /// engines. There is none if the candidates did not fit the memory limit.
    pub fn engine<'a>(candidates: &'a Candidates<'_>, seed: u64) -> Option<Box<dyn Engine + 'a>> {
        Some(Box::new(Restarts::new(layers_of(candidates)?, seed)))
    }
}

impl Solver for Constraint {
    fn about(&self) -> About {
        let rules_off: Vec<&str> = self.rules.names_off().collect();
        About::new("constraint", "exact search that propagates each choice and restarts")
            .with_limits("undecided when a bit for each cell and letter passes an eighth of the memory limit")
            .with_setting("without", rules_off.join("+"), "rules to switch off, joined by +")
    }

    fn with_setting(&self, _: &str, names: &str) -> Result<Box<dyn Solver>, BadValue> {
        let rules = names.split('+').try_fold(self.rules, |rules, name| {
            rules.without_named(name).ok_or_else(|| {
                let known = Vec::from_iter(Rules::none().names_off()).join(", ");
                format!("unknown rule {name:?}; choose from {known}, all")
            })
        })?;
        Ok(Box::new(Self { rules }))
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        let Deduction::Open(candidates) = deduce(board, word, self.rules, meter)? else {
            return Ok(());
        };
        for layers in layers_of(&candidates).ok_or_else(|| meter.give_up(GaveUp::OutOfMemory))? {
            let mut tree = Tree::new(layers, u64::MAX, meter.seed());
            while let Progress::Found(path) = tree.advance(meter)? {
                on_path(&path)?;
            }
        }
        Ok(())
    }

    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        match deduce(board, word, self.rules, meter)? {
            Deduction::Absent(reason) => Ok(Verdict::Absent(reason)),
            Deduction::Open(candidates) => match layers_of(&candidates) {
                Some(layers) => Restarts::new(layers, meter.seed()).decide(meter),
                None => Err(meter.give_up(GaveUp::OutOfMemory)),
            },
        }
    }
}
