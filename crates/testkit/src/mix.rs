//! What a run of checks covered.

use std::collections::BTreeMap;
use std::fmt;

use wordsearch_core::{Answer, Count, GaveUp, Solver};
use wordsearch_formats::Case;

/// How the right answers of a run were divided, to show that it tested both kinds. It prints with
/// a line for each solver that gave up, which says why and on what.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mix {
    /// Problems with at least one path.
    pub found: u64,
    /// Problems with none.
    pub absent: u64,
    /// Large problems that nothing but the solvers under test could settle, or not even they.
    pub unconfirmed: u64,
    /// The times that a solver gave up on a large problem. `found` and `absent` count problems
    /// whose answer is known, so only this shows whether the solvers gave it.
    pub undecided: u64,
    /// For each solver and cause, the number of those problems of each kind.
    gave_up: BTreeMap<(String, String), BTreeMap<&'static str, u64>>,
}

impl Mix {
    pub(crate) fn add(&mut self, case: &Case) {
        *match &case.expected {
            Some(Answer::Present(false)) => &mut self.absent,
            Some(Answer::Count(paths)) if *paths == Count::ZERO => &mut self.absent,
            Some(Answer::Words(words)) if words.is_empty() => &mut self.absent,
            Some(_) => &mut self.found,
            None => &mut self.unconfirmed,
        } += 1;
    }

    pub(crate) fn add_undecided(&mut self, solver: &dyn Solver, why: GaveUp, kind: &'static str) {
        self.undecided += 1;
        let kinds = self.gave_up.entry((solver.about().name().to_owned(), why.to_string()));
        *kinds.or_default().entry(kind).or_default() += 1;
    }
}

impl fmt::Display for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} found, {} absent", self.found, self.absent)?;
        if self.unconfirmed > 0 {
            write!(f, ", {} with no known answer to check against", self.unconfirmed)?;
        }
        for ((solver, why), kinds) in &self.gave_up {
            let kinds = Vec::from_iter(kinds.iter().map(|(kind, count)| format!("{count} {kind}")));
            write!(f, "\n  {solver} gave up ({why}) on: {}", kinds.join(", "))?;
        }
        Ok(())
    }
}
