//! One solver's search, as the replay's scripts read it.

use serde::Serialize;
use serde_json::{Value, json};
use wordsearch_core::{About, Cell, Meter, Outcome, Trace};
use wordsearch_formats::{escape, excerpt};

use super::MOST_LETTERS;
use super::window::Window;

/// Depths are pooled so that their plot has at most this many points.
const MOST_DEPTHS: usize = 1000;

pub(super) struct Recording {
    pub(super) outcome: Outcome,
    pub(super) traced: Meter,
    /// The same search without a trace, if the traced one ran out of time.
    pub(super) untraced: Option<Meter>,
}

impl Recording {
    fn trace(&self) -> &Trace {
        self.traced.trace().expect("the meter was given a trace")
    }

    /// The cell that a reader most wants to see.
    pub(super) fn focus(&self) -> Option<Cell> {
        let start = self.outcome.path().and_then(|path| path.first().copied());
        start.or_else(|| Some(self.trace().visits().first()?.cell()))
    }
}

/// `pages/replay/data.js` describes each field.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SearchData {
    solver: String,
    idea: String,
    method: Option<&'static str>,
    verdict: &'static str,
    reason: Option<String>,
    path: Option<Vec<usize>>,
    steps: u64,
    traced_steps: u64,
    visit_count: u64,
    visits: Visits,
    turns: Vec<Value>,
    heat: Vec<u64>,
    depths: Vec<u64>,
    depths_pooled: usize,
    narrowing: Option<Value>,
}

#[derive(Serialize)]
struct Visits {
    cell: Vec<usize>,
    depth: Vec<usize>,
    position: Vec<usize>,
    step: Vec<u64>,
}

impl SearchData {
    pub(super) fn new(about: &About, recording: &Recording, window: &Window) -> Self {
        let (trace, outcome) = (recording.trace(), &recording.outcome);
        let whole = recording.untraced.as_ref().unwrap_or(&recording.traced);
        let (verdict, reason) = match outcome {
            Outcome::Found(_) => ("found", None),
            Outcome::Absent(reason) => ("absent", Some(excerpt(&reason.to_string(), 600))),
            Outcome::Undecided(why) => ("undecided", Some(why.to_string())),
        };
        let drawn = |path: &[Cell]| path.iter().take(MOST_LETTERS).map(|it| it.index()).collect();
        let depths_pooled = trace.visits_by_depth().len().div_ceil(MOST_DEPTHS).max(1);
        let depths = trace.visits_by_depth().chunks(depths_pooled);
        let visits = trace.visits().iter();
        Self {
            solver: escape(about.name()).into_owned(),
            idea: escape(about.idea()).into_owned(),
            method: whole.method(),
            verdict,
            reason,
            path: outcome.path().map(drawn),
            steps: whole.steps(),
            traced_steps: recording.traced.steps(),
            visit_count: trace.total(),
            visits: Visits {
                cell: visits.clone().map(|it| it.cell().index()).collect(),
                depth: visits.clone().map(|it| it.depth()).collect(),
                position: visits.map(|it| it.position()).collect(),
                step: trace.steps_at_visits().to_vec(),
            },
            turns: turns(trace),
            heat: window.cells().map(|cell| trace.visits_to(cell)).collect(),
            depths: depths.map(|pool| pool.iter().sum()).collect(),
            depths_pooled,
            narrowing: trace.narrowing().map(|it| {
                let left: Vec<_> =
                    window.cells().map(|at| it.candidates_by_cell.get(at.index())).collect();
                json!({"stages": it.stages, "candidates": left})
            }),
        }
    }
}

fn turns(trace: &Trace) -> Vec<Value> {
    let turns = trace.turns().iter();
    turns.map(|it| json!({"method": it.method, "steps": it.steps_before, "isCut": it.is_cut, "kept": it.first_visit})).collect()
}
