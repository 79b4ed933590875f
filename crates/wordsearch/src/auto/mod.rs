//! The solver that chooses among the others.

mod counting;
mod extended;
mod first_try;
mod lists;
mod plain;
mod shares;
mod single;
mod switches;
mod without_bitboard;

use wordsearch_core::{
    About, AsciiWord, BadValue, Board, Count, Meter, OnPath, OnWord, Solver, Stop, Verdict, Word,
    WordList,
};
use wordsearch_deduce::Rules;
use wordsearch_walk::Walk;

pub use self::extended::ExtendedAuto;
use self::switches::Part;

/// Picks methods to suit the input. [`Meter::method`] says which one answered.
///
/// For one word it tries a short plain search, then deductions, then every engine in turn on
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
#[derive(Clone, Copy, Debug, Default)]
pub struct Auto {
    rules: Rules,
    walk: Walk,
    /// A bit for each [`Part`] that is switched off.
    parts_off: u8,
}

impl Auto {
    /// With every rule of deduction.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// With only these rules, to measure their worth.
    pub fn with_rules(rules: Rules) -> Self {
        Self { rules, ..Self::new() }
    }
}

impl Solver for Auto {
    fn about(&self) -> About {
        self.describe("auto".into(), &[])
    }

    fn with_setting(&self, _: &str, names: &str) -> Result<Box<dyn Solver>, BadValue> {
        Ok(Box::new(names.split('+').try_fold(*self, |auto, name| auto.without(name, &[]))?))
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        counting::list(*self, board, word, meter, on_path)
    }

    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        single::find(*self, &[], board, word, meter)
    }

    #[inline]
    fn search_first_ascii(
        &self,
        board: &Board,
        word: AsciiWord<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        single::find_ascii(*self, &[], board, word, meter)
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
        counting::count(*self, board, word, meter)
    }

    fn search_list(
        &self,
        board: &Board,
        list: &WordList,
        meter: &mut Meter,
        on_word: &mut OnWord<'_>,
    ) -> Result<(), Stop> {
        lists::search(*self, self, board, list, meter, on_word)
    }
}
