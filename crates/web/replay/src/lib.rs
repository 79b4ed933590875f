//! Records word searches, and replays them side by side on a page.
//!
//! A [`Replay`] runs the solvers and gives a [`Recording`], which the scripts of `pages/replay`
//! play. All of it builds for WebAssembly.

#![forbid(unsafe_code)]

mod account;
mod proof;
mod search;
mod strategy;
mod window;

use std::collections::HashMap;
use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};
use wordsearch_core::{
    Answer, Board, Budget, PathError, Solver, SolverExt, WordList, letters, verify_path,
};
use wordsearch_draw::{Asset, assets, document};
use wordsearch_formats::{escape, excerpt};

use self::account::{Account, amount};
use self::search::{Ending, Search, drawn};
use self::window::Window;

/// The files of the player, for a page of one's own. `play` in `replay/stage.js` takes a
/// serialised [`Recording`].
pub const PLAYER: [Asset; 17] = assets![
    "replay/page.html",
    "replay/page.css",
    "replay/board.js",
    "replay/camera.js",
    "replay/data.js",
    "replay/found.js",
    "replay/history.js",
    "replay/pace.js",
    "replay/painter.js",
    "replay/panel.js",
    "replay/player.js",
    "replay/prefixes.js",
    "replay/pseudocode.js",
    "replay/scene.js",
    "replay/stage.js",
    "replay/state.js",
    "replay/totals.js",
];

/// The solvers of a page share this many kept visits.
const MOST_VISITS: usize = 1_000_000;
/// A longer word is not spelled out, and only this much of its path is drawn.
const MOST_LETTERS: usize = 100_000;
/// A page holds the whole of a list.
const MOST_LETTERS_OF_A_LIST: usize = 2_000_000;

/// Searches for a word or a list on one board, recorded for a page that plays them side by side.
///
/// ```
/// let board = wordsearch::Board::from_rows(["ABCE", "SFCS", "ADEE"])?;
/// let solvers = [wordsearch::solver("recursive")?, wordsearch::solver("iterative")?];
/// let page = wordsearch_replay::Replay::new(&board, "SEE").page(&solvers)?;
/// assert!(page.contains("iterative"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    board: &'a Board,
    word: &'a str,
    /// It takes the place of the word.
    list: Option<&'a WordList>,
    events: usize,
    budget: Budget,
    expected: Option<&'a Answer>,
}

/// Why searches could not be recorded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A page holds the whole of a list, and this one is too long.
    #[error("the list is over a replay's limit of two million letters")]
    ListTooLong,
    /// The solver with this label gave a path that does not spell its word.
    #[error("{0} gave a bad path: {1}")]
    BadPath(String, PathError),
}

impl<'a> Replay<'a> {
    /// How many visits of each method are kept for playing, unless told otherwise. In a visit,
    /// a solver takes one cell into its path.
    pub const DEFAULT_EVENTS: usize = 20_000;

    /// A replay that gives each solver ten seconds.
    pub fn new(board: &'a Board, word: &'a str) -> Self {
        let budget = Budget::unlimited().with_timeout(Duration::from_secs(10));
        Self { board, word, list: None, events: Self::DEFAULT_EVENTS, budget, expected: None }
    }

    /// The same for a list of up to two million letters, compared under the list's folding.
    pub fn of_list(board: &'a Board, list: &'a WordList) -> Self {
        Self { list: Some(list), ..Self::new(board, "") }
    }

    /// Keeps this many visits of each solver, or of each method of a solver that has several,
    /// and a million in all. The steps and the answer are still those of the whole search.
    #[must_use]
    pub fn with_events(self, events: usize) -> Self {
        Self { events, ..self }
    }

    /// Seeds the solvers' randomised methods.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { budget: self.budget.with_seed(seed), ..self }
    }

    /// Sets the limit for each solver, or with `None` lifts it.
    #[must_use]
    pub fn with_timeout(self, timeout: Option<Duration>) -> Self {
        Self { budget: self.budget.with_timeout(timeout.unwrap_or(Duration::MAX)), ..self }
    }

    /// Has the page say whether the solvers bear out this answer.
    #[must_use]
    pub fn expecting(self, expected: Option<&'a Answer>) -> Self {
        Self { expected, ..self }
    }

    /// Runs the solvers, and returns one HTML page that works offline.
    ///
    /// Of a board with more than 160,000 cells or a megabyte of tiles, the page shows a part and says so.
    pub fn page(&self, solvers: &[&dyn Solver]) -> Result<String, ReplayError> {
        let runs = solvers.iter().map(|&one| (one.about().name().into(), one, self.budget.clone()));
        Ok(self.record(runs)?.page())
    }

    /// Runs solvers that each have a label and a budget of their own, in place of the replay's
    /// seed and timeout. Each is taken from `runs` when its search starts.
    ///
    /// # Errors
    ///
    /// If a solver gives a path that is wrong, or the list is too long.
    pub fn record<'s>(
        &self,
        runs: impl ExactSizeIterator<Item = (String, &'s dyn Solver, Budget)>,
    ) -> Result<Recording, ReplayError> {
        let folding = self.list.map_or(self.board.folding(), WordList::folding);
        let board = self.board.clone().with_folding(folding);
        let texts = self.list.map_or(vec![self.word], |list| list.iter().collect());
        let folded: Vec<_> = texts.iter().map(|text| folding.apply(text)).collect();
        let length: usize = folded.iter().map(|word| letters(word).count()).sum();
        let is_list = self.list.is_some();
        if is_list && length > MOST_LETTERS_OF_A_LIST {
            return Err(ReplayError::ListTooLong);
        }

        let (mut window, mut searches, mut found) = (None, Vec::new(), HashMap::new());
        let most_visits = MOST_VISITS / runs.len().max(1);
        // A trace grows with the board, so each is cut down before the next is made.
        for (label, solver, budget) in runs {
            let mut meter = budget.start().with_trace_by_method(most_visits, self.events);
            let ending = match self.list {
                Some(list) => Ending::List(list, solver.find_words(&board, list, &mut meter)),
                None => Ending::Word(&folded[0], solver.find(&board, self.word, &mut meter)),
            };
            for (word, path) in ending.paths() {
                verify_path(&board, word, path)
                    .map_err(|fault| ReplayError::BadPath(label.clone(), fault))?;
                found.entry(word.to_owned()).or_insert_with(|| drawn(path));
            }
            let window = window.get_or_insert_with(|| Window::around(&board, ending.focus(&meter)));
            searches.push(Search::new(&label, &solver.about(), &ending, &meter, window));
        }
        let distinct = texts.iter().unique().count();
        let account = Account::of(&searches, &texts, is_list.then_some(distinct), self.expected);
        let found = texts.iter().enumerate().filter(|_| is_list).filter_map(|(word, &text)| {
            Some(json!({"word": word, "text": escape(text), "path": found.remove(text)?}))
        });
        let puzzle = json!({
            "board": window.unwrap_or_else(|| Window::around(&board, None)).describe(),
            "isList": is_list,
            "length": length,
            "words": Value::from_iter(folded.iter().map(|word| spelled(word))),
            "found": Value::from_iter(found),
        });
        let title = match self.list {
            None => format!("Looking for “{}”", excerpt(self.word, 40)),
            Some(_) => format!("Looking for {}", amount(distinct as u64, "word")),
        };
        Ok(Recording { title, puzzle, account, searches })
    }
}

/// Finished searches. It serialises as what this release's [`PLAYER`] reads, which may change.
#[derive(Debug, Serialize)]
pub struct Recording {
    title: String,
    puzzle: Value,
    account: Account,
    searches: Vec<Search>,
}

impl Recording {
    /// One HTML page that plays the searches, and works offline.
    pub fn page(&self) -> String {
        document(&self.title, &[&assets!["replay/main.js"][..], &PLAYER].concat(), self)
    }
}

/// A word for a script to index. That is a string where it can be, since a page reads a long list
/// of strings many times as fast as one of arrays.
fn spelled(word: &str) -> Value {
    let is_one_unit = |letter: &str| letter.encode_utf16().count() == 1;
    let word = if letters(word).nth(MOST_LETTERS).is_some() { "" } else { word };
    let is_plain = escape(word) == word && letters(word).all(is_one_unit);
    if is_plain { json!(word) } else { json!(shown_letters(word)) }
}

fn shown_letters(text: &str) -> Vec<String> {
    letters(text).take(MOST_LETTERS).map(|letter| excerpt(letter, 1)).collect()
}
