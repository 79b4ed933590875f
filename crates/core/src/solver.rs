//! The trait that strategies implement, and the searches that are built on it once.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use crate::spelling::{Portion, Spelling};
use crate::{
    About, BadValue, Board, Cell, Count, FoundWord, GaveUp, Meter, Outcome, Reason, SettingError,
    Stop, Verdict, Word, WordList, WordsFound,
};

const BEYOND_64_BITS: GaveUp = GaveUp::Unsupported("the count does not fit 64 bits");

/// Receives each path that a solver finds. An `Err` asks the solver to stop.
pub type OnPath<'a> = dyn FnMut(&[Cell]) -> Result<(), Stop> + 'a;

/// Receives each listed word that a solver finds: its index in the list, and a path.
pub type OnWord<'a> = dyn FnMut(usize, &[Cell]) + 'a;

/// A strategy for finding words. Call one through [`SolverExt`].
///
/// Only [`search`](Self::search) is required. Finding, counting and word lists are built on it,
/// and a strategy overrides those that it does better. A solver keeps nothing between calls.
///
/// # Errors
///
/// Each method returns [`Stop`] when the meter or a callback ends the search. A solver that cannot
/// take the input gets its own from [`Meter::give_up`].
///
/// # Examples
///
/// ```
/// use wordsearch_core::*;
///
/// struct Simple;
///
/// impl Solver for Simple {
///     fn search(&self, board: &Board, word: Word, meter: &mut Meter, on_path: &mut OnPath) -> Result<(), Stop> {
///         let mut paths: Vec<Vec<Cell>> = board.cells().map(|cell| vec![cell]).collect();
///         while let Some(path) = paths.pop() {
///             let (depth, cell) = (path.len() - 1, path[path.len() - 1]);
///             meter.step(depth, cell)?;
///             if board.symbol(cell) != word[depth] || path[..depth].contains(&cell) {
///                 continue;
///             }
///             if path.len() == word.len() {
///                 on_path(&path)?;
///             } else {
///                 paths.extend(board.neighbours(cell).map(|next| [&path[..], &[next]].concat()));
///             }
///         }
///         Ok(())
///     }
/// }
///
/// let board = Board::from_rows(["aa", "aa"])?;
/// assert_eq!(Simple.count(&board, "aaaa", &mut Budget::unlimited().start()), Ok(8));
/// # Ok::<(), BoardError>(())
/// ```
pub trait Solver: Send + Sync {
    /// Passes every path that spells `word` to `on_path`, once each.
    ///
    /// Count steps on `meter`, and pass on every [`Stop`] with `?`.
    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop>;

    /// The solver's name and abilities.
    fn about(&self) -> About {
        About::new(std::any::type_name::<Self>(), "")
    }

    /// A copy of the solver with another value for a setting that its [`About`] declares. Call it
    /// through [`SolverExt::configured`], which passes no other name.
    fn with_setting(&self, _name: &str, _value: &str) -> Result<Box<dyn Solver>, BadValue> {
        Err("the solver does not implement Solver::with_setting".into())
    }

    /// Finds one path, or shows that there is none.
    fn search_first(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        let mut first = None;
        let ending = self.search(board, word, meter, &mut |path| {
            first.get_or_insert_with(|| path.to_vec());
            Err(Stop(()))
        });
        match first {
            Some(path) => Ok(Verdict::Found(path)),
            None => ending.map(|()| Verdict::Absent(Reason::Exhausted)),
        }
    }

    /// Counts the paths. The count saturates: `u64::MAX` is reported as giving up.
    fn search_count(&self, board: &Board, word: Word<'_>, meter: &mut Meter) -> Result<u64, Stop> {
        let mut count = 0_u64;
        let ending = self.search(board, word, meter, &mut |_| {
            count = count.saturating_add(1);
            Ok(())
        });
        meter.set_paths_reached(count.max(meter.paths_reached()));
        ending.map(|()| count)
    }

    /// Counts the paths, however many. Only a solver that can pass 64 bits overrides this.
    fn search_big_count(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Count, Stop> {
        match self.search_count(board, word, meter)? {
            u64::MAX => Err(meter.give_up(BEYOND_64_BITS)),
            count => Ok(count.into()),
        }
    }

    /// Passes every word of `list` that is on the board to `on_word`, at least once.
    ///
    /// The board's folding is the list's. A word that the solver cannot take costs only itself.
    fn search_list(
        &self,
        board: &Board,
        list: &WordList,
        meter: &mut Meter,
        on_word: &mut OnWord<'_>,
    ) -> Result<(), Stop> {
        let mut refusal = None;
        for (index, word) in list.iter().enumerate() {
            // Setting up for a word can take time in proportion to the board, in no steps.
            if board.cell_count() > 1024 || index % 64 == 0 {
                meter.poll()?;
            }
            meter.set_word(index);
            match self.find(board, word, meter) {
                Outcome::Found(path) => on_word(index, &path),
                Outcome::Absent(_) => {}
                Outcome::Undecided(why) if why.is_about_the_input() => refusal = Some(why),
                Outcome::Undecided(why) => return Err(meter.give_up(why)),
            }
        }
        refusal.map_or(Ok(()), |why| Err(meter.give_up(why)))
    }
}

/// The questions that any [`Solver`] answers, asked in text.
///
/// These settle folding, the empty word and tiles of several letters, the same way for all.
pub trait SolverExt: Solver {
    /// Looks for one path that spells `word`.
    #[inline]
    fn find(&self, board: &Board, word: &str, meter: &mut Meter) -> Outcome {
        find(self, Spelling { board, text: word, numbered: &OnceLock::new() }, meter)
    }

    /// Counts the paths that spell `word`. A path and its reverse are two paths.
    ///
    /// # Errors
    ///
    /// Why the solver gave up. It does on a count beyond 64 bits, which
    /// [`big_count`](Self::big_count) takes.
    fn count(&self, board: &Board, word: &str, meter: &mut Meter) -> Result<u64, GaveUp> {
        self.big_count(board, word, meter)?.to_u64().ok_or_else(|| {
            meter.give_up(BEYOND_64_BITS);
            BEYOND_64_BITS
        })
    }

    /// Counts the paths that spell `word`, however many there are.
    ///
    /// # Errors
    ///
    /// Why the solver gave up.
    fn big_count(&self, board: &Board, word: &str, meter: &mut Meter) -> Result<Count, GaveUp> {
        count(self, Spelling { board, text: word, numbered: &OnceLock::new() }, meter)
    }

    /// Streams the paths that spell `word`, until there are no more or `on_path` breaks.
    ///
    /// # Errors
    ///
    /// Why the solver gave up. The paths passed until then are right, but there may be more.
    fn for_each_path(
        &self,
        board: &Board,
        word: &str,
        meter: &mut Meter,
        mut on_path: impl FnMut(&[Cell]) -> ControlFlow<()>,
    ) -> Result<(), GaveUp> {
        let spelling = Spelling { board, text: word, numbered: &OnceLock::new() };
        let mut has_enough = false;
        let ending = meter.supervise(|meter| {
            let mut report = |path: &[Cell]| {
                has_enough = has_enough || on_path(path).is_break();
                if has_enough { Err(Stop(())) } else { Ok(()) }
            };
            spelling.for_each(meter, |portion, meter| match portion {
                Portion::Split(word) => self.search(board, word, meter, &mut report),
                Portion::Path(path) => report(path),
            })
        });
        if has_enough { Ok(()) } else { ending }
    }

    /// Finds the words of `list` that are on the board, compared under the list's folding.
    fn find_words(&self, board: &Board, list: &WordList, meter: &mut Meter) -> WordsFound {
        let refolded =
            (board.folding() != list.folding()).then(|| board.clone().with_folding(list.folding()));
        let board = refolded.as_ref().unwrap_or(board);
        let mut found = Vec::new();
        let ending = meter.supervise(|meter| {
            self.search_list(board, list, meter, &mut |index, path| {
                found.push((index, path.to_vec()));
            })
        });
        let words = list.sorted(found).map(|(word, path)| FoundWord { word, path });
        WordsFound { words: words.collect(), gave_up: ending.err() }
    }

    /// A copy of the solver with another value for one of its [settings](About::settings).
    ///
    /// # Errors
    ///
    /// If it has no setting of that name, or refuses the value.
    fn configured(&self, name: &str, value: &str) -> Result<Box<dyn Solver>, SettingError> {
        let about = self.about();
        about.setting(name).ok_or_else(|| SettingError::undeclared(&about, name))?;
        self.with_setting(name, value)
            .map_err(|cause| SettingError::refused(&about, name, value, &cause))
    }
}

impl<S: Solver + ?Sized> SolverExt for S {}

#[inline(always)]
pub(crate) fn find<S: Solver + ?Sized>(
    solver: &S,
    spelling: Spelling<'_>,
    meter: &mut Meter,
) -> Outcome {
    if let Err(why) = meter.begin() {
        return Outcome::Undecided(why);
    }
    let verdict = spelling.find(
        meter,
        #[inline(always)]
        |word, meter| solver.search_first(spelling.board, word, meter),
    );
    // As in `supervise`, the meter's record decides. But a path stands whenever it was found.
    match (verdict, meter.gave_up()) {
        (Ok(Verdict::Found(path)), _) => Outcome::Found(path),
        (Ok(Verdict::Absent(reason)), None) => Outcome::Absent(reason),
        (_, why) => Outcome::Undecided(why.unwrap_or(GaveUp::Cancelled)),
    }
}

#[inline]
pub(crate) fn count<S: Solver + ?Sized>(
    solver: &S,
    spelling: Spelling<'_>,
    meter: &mut Meter,
) -> Result<Count, GaveUp> {
    let mut total = Count::ZERO;
    meter.set_paths_reached(0);
    let ending = meter.supervise(|meter| {
        spelling.for_each(meter, |portion, meter| {
            total += match portion {
                Portion::Split(word) => solver.search_big_count(spelling.board, word, meter)?,
                Portion::Path(_) => Count::from(1),
            };
            meter.set_paths_reached(0);
            Ok(())
        })
    });
    if ending.is_err() {
        total += meter.paths_reached();
        meter.set_paths_reached(total.to_u64().unwrap_or(u64::MAX));
    }
    ending.map(|()| total)
}
