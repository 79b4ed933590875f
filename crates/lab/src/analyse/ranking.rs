//! The order of the solvers, on the cases that all of them were given.

use super::standing::{Standing, charge};
use crate::groups::{Names, distinct, sorted};
use crate::results::{CaseStatus, Measurement, by_case, solvers_of};

pub(crate) struct Ranking<'a> {
    /// First those that are compared: with no wrong answer, then by cases answered, then by PAR-2.
    /// Then those that cannot be, each on its own cases.
    pub(crate) standings: Vec<Standing<'a>>,
    /// How many are compared. None are if no case was given to all.
    compared: usize,
    /// The fingerprints of the cases that are left out, since some solver was not given them.
    pub(crate) left_out: Names<'a>,
    /// The seconds that a miss counts as.
    pub(crate) charge: f64,
}

impl<'a> Ranking<'a> {
    /// Where results have both clocks, those that are timed from the text are compared.
    pub(super) fn new(all: &[&'a Measurement]) -> Self {
        let is_prepared = all.iter().all(|result| result.is_prepared());
        let (mut field, others): (Vec<&Measurement>, Vec<_>) =
            all.iter().partition(|result| result.is_prepared() == is_prepared);
        let (everyone, cases) = (solvers_of(&field).len(), by_case(&field));
        let uneven = cases.iter().filter(|case| solvers_of(case).len() < everyone);
        let left_out = distinct(uneven.map(|case| &case[0].case.fingerprint));
        if left_out.len() == cases.len() {
            let (standings, left_out) = (Standing::of_each(all), Names::new());
            return Self { standings, compared: 0, left_out, charge: charge(all) };
        }

        let wrong = field.iter().filter(|result| result.status == CaseStatus::Wrong);
        let wrong = distinct(wrong.map(|result| &result.pooled_label));
        field.retain(|result| !left_out.contains(&*result.case.fingerprint));
        let mut rows = Standing::of_each(&field);
        rows.iter_mut().for_each(|row| row.has_erred = wrong.contains(row.solver));
        // Sums of shares that are equal can differ in their last bits.
        let order = |row: &Standing| (row.has_erred, -(row.cases_answered * 1e6).round(), row.par2);
        let standings = sorted(rows, order).into_iter().chain(Standing::of_each(&others)).collect();
        Self { standings, compared: everyone, left_out, charge: charge(&field) }
    }

    pub(crate) fn compared(&self) -> &[Standing<'a>] {
        &self.standings[..self.compared]
    }

    /// Those of them that have no wrong answer.
    pub(super) fn trusted(&self) -> impl Iterator<Item = &Standing<'a>> {
        self.compared().iter().filter(|row| !row.has_erred)
    }

    /// How many cases they are compared on.
    pub(crate) fn cases(&self) -> usize {
        self.compared().first().map_or(0, |first| first.cases.len())
    }
}
