//! The solver that chooses among the others.

mod counting;
mod engines;
mod lists;
mod plain;
mod shares;
mod single;

use std::sync::Arc;

use wordsearch_core::{
    About, BadValue, Board, Count, Meter, OnPath, OnWord, Solver, Stop, Verdict, Word, WordList,
};
use wordsearch_deduce::{Candidates, Rules};
use wordsearch_schedule::{Engine, Share};

use self::engines::{AddedEngine, Engines};

/// Picks methods to suit the input. [`Meter::method`] says which one answered.
///
/// For one word it tries bit planes for a short while, then deductions, then every engine in turn on
/// growing rations. Effort is shared out in steps, not seconds, so the same input always gets
/// the same path. Given time it always decides, whatever the memory limit.
///
/// Its setting `without` switches off rules and engines, to measure their worth:
///
/// ```
/// use wordsearch::{Auto, SolverExt};
///
/// let solver = Auto::new().configured("without", "walk-beam+regions")?;
/// # Ok::<(), wordsearch::SettingError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Auto(Engines);

impl Auto {
    /// With every rule of deduction.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// With only these rules, to measure their worth.
    pub fn with_rules(rules: Rules) -> Self {
        let mut auto = Self::new();
        auto.0.rules = rules;
        auto
    }

    /// Adds an engine of your own, which takes turns with the built-in ones on each word that the
    /// first search and the deductions leave open. Counts do not use it.
    ///
    /// `name` should be the engine's [method](Engine::method). The built-in engines' shares add up
    /// to about 20. `start` is given the board and word, and the seed. The solver's name becomes
    /// `auto+NAME`, and its setting `without` takes that name too.
    ///
    /// ```
    /// use wordsearch::*;
    ///
    /// struct Idle;
    ///
    /// impl Engine for Idle {
    ///     fn method(&self) -> &'static str {
    ///         "idle"
    ///     }
    ///
    ///     fn resume(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
    ///         meter.spend(ration).map(|()| None)
    ///     }
    /// }
    ///
    /// let solver = Auto::new().with_engine("idle", Share::even(5.0), |_, _| Box::new(Idle));
    /// assert_eq!(solver.about().name(), "auto+idle");
    /// ```
    #[must_use]
    pub fn with_engine(
        mut self,
        name: &'static str,
        share: Share,
        start: impl for<'a> Fn(&'a Candidates<'a>, u64) -> Box<dyn Engine + 'a> + Send + Sync + 'static,
    ) -> Self {
        self.0.added.push(AddedEngine { name, share, start: Arc::new(start), is_on: true });
        self
    }
}

impl Solver for Auto {
    fn about(&self) -> About {
        self.0.describe()
    }

    fn with_setting(&self, _: &str, names: &str) -> Result<Box<dyn Solver>, BadValue> {
        let mut auto = self.clone();
        names.split('+').try_for_each(|name| auto.0.switch_off(name))?;
        Ok(Box::new(auto))
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        counting::list(&self.0, board, word, meter, on_path)
    }

    #[inline(always)]
    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        single::find(&self.0, board, word, meter)
    }

    fn search_count(&self, board: &Board, word: Word<'_>, meter: &mut Meter) -> Result<u64, Stop> {
        Ok(self.search_big_count(board, word, meter)?.to_u64().unwrap_or(u64::MAX))
    }

    fn search_big_count(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Count, Stop> {
        counting::count(&self.0, board, word, meter)
    }

    fn search_list(
        &self,
        board: &Board,
        list: &WordList,
        meter: &mut Meter,
        on_word: &mut OnWord<'_>,
    ) -> Result<(), Stop> {
        lists::search(&self.0, self, board, list, meter, on_word)
    }
}
