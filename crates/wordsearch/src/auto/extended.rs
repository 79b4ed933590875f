//! `auto` with engines from another crate.

use std::fmt;
use std::sync::Arc;

use wordsearch_core::{
    About, AsciiWord, BadValue, Board, Count, Meter, OnPath, OnWord, Solver, Stop, Verdict, Word,
    WordList,
};
use wordsearch_deduce::Candidates;
use wordsearch_schedule::{Engine, Share};

use super::{Auto, lists, single};

/// [`Auto`] with further engines, from [`Auto::with_engine`].
///
/// Its name is `auto+NAME`, and its setting `without` also takes the names of those engines.
#[derive(Clone, Debug)]
pub struct ExtendedAuto {
    auto: Auto,
    added: Vec<AddedEngine>,
}

type Start = dyn for<'a> Fn(&'a Candidates<'a>, u64) -> Box<dyn Engine + 'a> + Send + Sync;

#[derive(Clone)]
pub(super) struct AddedEngine {
    pub(super) name: &'static str,
    pub(super) share: Share,
    pub(super) start: Arc<Start>,
    pub(super) is_on: bool,
}

impl Auto {
    /// Adds an engine of your own, which takes turns with the built-in ones on each word that the
    /// first plain search and the deductions leave open. Counts do not use it.
    ///
    /// `name` should be the engine's [method](Engine::method). The built-in engines' shares add up
    /// to about 20. `start` is given the board and word, and the seed.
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
    pub fn with_engine(
        self,
        name: &'static str,
        share: Share,
        start: impl for<'a> Fn(&'a Candidates<'a>, u64) -> Box<dyn Engine + 'a> + Send + Sync + 'static,
    ) -> ExtendedAuto {
        ExtendedAuto { auto: self, added: Vec::new() }.with_engine(name, share, start)
    }
}

impl ExtendedAuto {
    /// Adds one more engine, as [`Auto::with_engine`] does.
    #[must_use]
    pub fn with_engine(
        mut self,
        name: &'static str,
        share: Share,
        start: impl for<'a> Fn(&'a Candidates<'a>, u64) -> Box<dyn Engine + 'a> + Send + Sync + 'static,
    ) -> Self {
        self.added.push(AddedEngine { name, share, start: Arc::new(start), is_on: true });
        self
    }
}

impl Solver for ExtendedAuto {
    fn about(&self) -> About {
        let names = ["auto"].into_iter().chain(self.added.iter().map(|engine| engine.name));
        self.auto.describe(Vec::from_iter(names).join("+").into(), &self.added)
    }

    fn with_setting(&self, _: &str, names: &str) -> Result<Box<dyn Solver>, BadValue> {
        let mut solver = self.clone();
        for name in names.split('+') {
            match solver.added.iter_mut().find(|engine| engine.name == name) {
                Some(engine) => engine.is_on = false,
                None => solver.auto = solver.auto.without(name, &self.added)?,
            }
        }
        Ok(Box::new(solver))
    }

    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        self.auto.search(board, word, meter, on_path)
    }

    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        single::find(self.auto, &self.added, board, word, meter)
    }

    #[inline]
    fn search_first_ascii(
        &self,
        board: &Board,
        word: AsciiWord<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        single::find_ascii(self.auto, &self.added, board, word, meter)
    }

    fn search_count(&self, board: &Board, word: Word<'_>, meter: &mut Meter) -> Result<u64, Stop> {
        self.auto.search_count(board, word, meter)
    }

    fn search_big_count(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Count, Stop> {
        self.auto.search_big_count(board, word, meter)
    }

    fn search_list(
        &self,
        board: &Board,
        list: &WordList,
        meter: &mut Meter,
        on_word: &mut OnWord<'_>,
    ) -> Result<(), Stop> {
        lists::search(self.auto, self, board, list, meter, on_word)
    }
}

impl fmt::Debug for AddedEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AddedEngine").field("name", &self.name).finish_non_exhaustive()
    }
}
