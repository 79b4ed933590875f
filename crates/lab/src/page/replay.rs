//! The page that replays searches side by side.

use std::time::Duration;

use serde_json::{Value, json};
use wordsearch::{Board, Budget, Cell, Outcome, Solver, SolverExt, verify_path};
use wordsearch_formats::excerpt;

use crate::Error;
use crate::text::printable;

/// Searches for one word on one board, recorded for a page that plays them side by side.
///
/// ```
/// let board = wordsearch::Board::from_rows(["ABCE", "SFCS", "ADEE"])?;
/// let solvers = [wordsearch::solver("recursive")?, wordsearch::solver("iterative")?];
/// let page = wordsearch_lab::Replay::new(&board, "SEE").page(&solvers)?;
/// assert!(page.contains("iterative"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    board: &'a Board,
    word: &'a str,
    events: usize,
    timeout: Option<Duration>,
}

impl<'a> Replay<'a> {
    /// How many steps of each search are kept for playing, unless told otherwise.
    pub const DEFAULT_EVENTS: usize = 20_000;

    /// A replay that gives each solver ten seconds.
    pub fn new(board: &'a Board, word: &'a str) -> Self {
        Self { board, word, events: Self::DEFAULT_EVENTS, timeout: Some(Duration::from_secs(10)) }
    }

    /// Keeps this many steps of each search. The heat map still covers all of them.
    #[must_use]
    pub fn with_events(self, events: usize) -> Self {
        Self { events, ..self }
    }

    /// Sets the limit for each solver, or with `None` lifts it.
    #[must_use]
    pub fn with_timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// Runs the solvers, and returns one HTML page that works offline.
    pub fn page(&self, solvers: &[&dyn Solver]) -> Result<String, Error> {
        let searches: Result<Vec<_>, _> = solvers.iter().map(|&it| self.record(it)).collect();
        let tiles: Vec<String> = self.board.tile_rows().flatten().map(printable).collect();
        let data = json!({
            "rows": self.board.rows(),
            "columns": self.board.columns(),
            "tiles": tiles,
            "searches": searches?,
        });
        // With no `<`, nothing in the data can end the script element or open a comment.
        let data = data.to_string().replace('<', "\\u003c");
        let moves = if self.board.adjacency().has_diagonals() { "eight" } else { "four" };
        let body = format!(
            "<p class=\"faint\">A {}×{} board with {moves} neighbours. In a step, a solver takes \
             one cell into its path. Steps cost different solvers different time.</p>\n\
             {}<script type=\"application/json\" id=\"data\">{data}</script>\n<script>\n{}</script>\n",
            self.board.rows(),
            self.board.columns(),
            include_str!("replay.html"),
            include_str!("replay.js"),
        );
        let title = format!("Looking for “{}”", excerpt(self.word, 60));
        Ok(super::document(&title, include_str!("replay.css"), &body))
    }

    fn record(&self, solver: &dyn Solver) -> Result<Value, Error> {
        let budget = Budget::unlimited().with_timeout(self.timeout.unwrap_or(Duration::MAX));
        let mut meter = budget.start().with_trace(self.events);
        let outcome = solver.find(self.board, self.word, &mut meter);
        let about = solver.about();
        let (verdict, reason) = match &outcome {
            Outcome::Found(path) => {
                let bad_path =
                    |fault| Error::new(format!("{} gave a bad path: {fault}", about.name()));
                verify_path(self.board, self.word, path).map_err(bad_path)?;
                ("found", None)
            }
            Outcome::Absent(reason) => ("absent", Some(printable(&reason.to_string()))),
            Outcome::Undecided(why) => ("undecided", Some(why.to_string())),
        };
        let trace = meter.trace().expect("the meter was given a trace");
        let visits =
            trace.visits().iter().flat_map(|it| [it.depth(), it.position(), it.cell().index()]);
        let path =
            outcome.path().map(|path| path.iter().copied().map(Cell::index).collect::<Vec<_>>());
        Ok(json!({
            "solver": printable(about.name()),
            "idea": about.idea(),
            "method": meter.method(),
            "verdict": verdict,
            "reason": reason,
            "path": path,
            "visits": visits.collect::<Vec<_>>(),
            "total": trace.total(),
            "otherWork": meter.steps().saturating_sub(trace.total()),
            "heat": self.board.cells().map(|cell| trace.visits_to(cell)).collect::<Vec<_>>(),
        }))
    }
}
