//! The page that replays searches side by side. Its scripts are in `pages/replay`.

#![forbid(unsafe_code)]

pub mod document;
mod search;
mod window;

use std::time::Duration;

use serde_json::json;
use wordsearch_core::{Board, Budget, GaveUp, Outcome, Solver, SolverExt, letters, verify_path};
pub use wordsearch_formats::Error;
use wordsearch_formats::excerpt;

use self::document::{Asset, document};
use self::search::{Recording, SearchData};
use self::window::Window;

const ASSETS: [Asset; 12] = assets![
    "replay/page.html",
    "replay/page.css",
    "replay/main.js",
    "replay/board.js",
    "replay/camera.js",
    "replay/data.js",
    "replay/history.js",
    "replay/painter.js",
    "replay/panel.js",
    "replay/player.js",
    "replay/scene.js",
    "replay/totals.js",
];

/// The solvers of a page share this many kept visits.
const MOST_VISITS: usize = 1_000_000;
/// A longer word is not spelled out, and only this much of its path is drawn.
const MOST_LETTERS: usize = 100_000;

/// Searches for one word on one board, recorded for a page that plays them side by side.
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
    events: usize,
    seed: u64,
    timeout: Option<Duration>,
}

impl<'a> Replay<'a> {
    /// How many visits of each method are kept for playing, unless told otherwise. In a visit,
    /// a solver takes one cell into its path.
    pub const DEFAULT_EVENTS: usize = 20_000;

    /// A replay that gives each solver ten seconds.
    pub fn new(board: &'a Board, word: &'a str) -> Self {
        Self {
            board,
            word,
            events: Self::DEFAULT_EVENTS,
            seed: 0,
            timeout: Some(Duration::from_secs(10)),
        }
    }

    /// Keeps this many visits of each solver, or of each method of a solver that has several,
    /// and a million in all. The totals and the heat map still cover the whole search.
    #[must_use]
    pub fn with_events(self, events: usize) -> Self {
        Self { events, ..self }
    }

    /// Seeds the solvers' randomised methods.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the limit for each solver, or with `None` lifts it.
    #[must_use]
    pub fn with_timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// Runs the solvers, and returns one HTML page that works offline.
    ///
    /// Of a board with more than 160,000 cells or a megabyte of tiles, the page shows a part and says so.
    pub fn page(&self, solvers: &[&dyn Solver]) -> Result<String, Error> {
        let (mut window, mut searches) = (None, Vec::new());
        // A recording grows with the board, so each is cut down before the next is made.
        for &solver in solvers {
            let recording = self.record(solver, MOST_VISITS / solvers.len())?;
            let window =
                window.get_or_insert_with(|| Window::around(self.board, recording.focus()));
            searches.push(SearchData::new(&solver.about(), &recording, window));
        }
        let window = window.unwrap_or_else(|| Window::around(self.board, None));
        let folded = self.board.folding().apply(self.word);
        let length = letters(&folded).count();
        let puzzle = json!({
            "board": window.describe(),
            "length": length,
            "word": if length <= MOST_LETTERS { shown_letters(&folded) } else { Vec::new() },
        });
        let title = format!("Looking for “{}”", excerpt(self.word, 40));
        Ok(document(&title, &ASSETS, &ReplayData { puzzle, searches }))
    }

    fn record(&self, solver: &dyn Solver, most_visits: usize) -> Result<Recording, Error> {
        let budget = Budget::unlimited().with_timeout(self.timeout.unwrap_or(Duration::MAX));
        let budget = budget.with_seed(self.seed);
        let mut traced = budget.start().with_trace_by_method(most_visits, self.events);
        let mut outcome = solver.find(self.board, self.word, &mut traced);
        // Tracing makes a step several times dearer, which must not cost a solver its answer.
        let mut untraced = None;
        if matches!(outcome, Outcome::Undecided(GaveUp::TimedOut(_))) {
            outcome = solver.find(self.board, self.word, untraced.insert(budget.start()));
        }
        if let Some(path) = outcome.path() {
            verify_path(self.board, self.word, path).map_err(|fault| {
                Error::new(format!("{} gave a bad path: {fault}", solver.about().name()))
            })?;
        }
        Ok(Recording { outcome, traced, untraced })
    }
}

/// `pages/replay/data.js` describes each field.
#[derive(serde::Serialize)]
struct ReplayData {
    puzzle: serde_json::Value,
    searches: Vec<SearchData>,
}

fn shown_letters(text: &str) -> Vec<String> {
    letters(text).take(MOST_LETTERS).map(|letter| excerpt(letter, 1)).collect()
}
