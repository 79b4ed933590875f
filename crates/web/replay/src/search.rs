//! One solver's search, as the replay's scripts read it.

use std::collections::HashSet;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};
use wordsearch_core::{About, Cell, Meter, Outcome, Trace, WordList, WordsFound};
use wordsearch_formats::{escape, excerpt};

use crate::MOST_LETTERS;
use crate::proof::Proof;
use crate::strategy::Strategy;
use crate::window::Window;

/// Depths are pooled so that their plot has at most this many bars.
const MOST_DEPTHS: usize = 100;
/// A page holds only the sizes of the planes that come after this many cells.
const MOST_CELLS_OF_PLANES: usize = 300_000;

/// What was sought, and what a solver said of it. A word is folded.
pub(crate) enum Ending<'a> {
    Word(&'a str, Outcome),
    List(&'a WordList, WordsFound),
}

impl Ending<'_> {
    /// Each word that was found, with its path.
    pub(crate) fn paths(&self) -> Vec<(&str, &[Cell])> {
        match self {
            Self::Word(word, outcome) => Vec::from_iter(outcome.path().map(|path| (*word, path))),
            Self::List(_, all) => all.words.iter().map(|one| (&*one.word, &*one.path)).collect(),
        }
    }

    fn longest_path(&self) -> Option<&[Cell]> {
        self.paths().into_iter().map(|(_, path)| path).max_by_key(|path| path.len())
    }

    /// The cell that a reader most wants to see.
    pub(crate) fn focus(&self, meter: &Meter) -> Option<Cell> {
        let start = self.longest_path().and_then(|path| path.first().copied());
        start.or_else(|| Some(meter.trace()?.visits().first()?.cell()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Status {
    Found,
    Absent,
    /// Every word of a list was decided.
    Finished,
    Undecided,
}

/// `pages/replay/data.js` describes each field.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Search {
    pub(crate) solver: String,
    idea: String,
    pub(crate) strategy: Option<Strategy>,
    pub(crate) method: Option<&'static str>,
    pub(crate) verdict: Status,
    pub(crate) reason: Option<String>,
    path: Option<Vec<usize>>,
    pub(crate) found: Vec<usize>,
    pub(crate) steps: u64,
    pub(crate) visit_count: u64,
    pub(crate) counts_every_visit: bool,
    visits: Visits,
    turns: Vec<Value>,
    heat: Vec<u64>,
    depths: Vec<u64>,
    depths_pooled: usize,
    narrowing: Option<Value>,
    pub(crate) proof: Option<Proof>,
    planes: Vec<Value>,
    /// The steps of the method that was at work when it ended, in all its turns.
    #[serde(skip)]
    pub(crate) steps_of_method: u64,
    /// Whether its last plane has no cell.
    #[serde(skip)]
    pub(crate) ran_out_of_cells: bool,
    /// Whether its first visit was to a cell that cannot start the word.
    pub(crate) starts_backwards: bool,
}

#[derive(Debug, Serialize)]
struct Visits {
    cell: Vec<usize>,
    depth: Vec<usize>,
    position: Vec<usize>,
    step: Vec<u64>,
}

impl Search {
    pub(crate) fn new(
        label: &str,
        about: &About,
        ending: &Ending<'_>,
        meter: &Meter,
        window: &Window<'_>,
    ) -> Self {
        let (board, trace) = (window.board, meter.trace().expect("the meter was given a trace"));
        let (verdict, reason) = match ending {
            Ending::Word(_, Outcome::Found(_)) => (Status::Found, None),
            Ending::Word(_, Outcome::Absent(reason)) => (Status::Absent, Some(reason.to_string())),
            Ending::Word(_, Outcome::Undecided(why))
            | Ending::List(_, WordsFound { gave_up: Some(why), .. }) => {
                (Status::Undecided, Some(why.to_string()))
            }
            Ending::List(..) => (Status::Finished, None),
        };
        let ran_out_of_cells = trace.planes().last().is_some_and(|plane| plane.cells.is_empty());
        let proof = match ending {
            // An empty plane is drawn itself.
            Ending::Word(word, Outcome::Absent(reason)) if !ran_out_of_cells => {
                Proof::new(reason, word, window)
            }
            _ => None,
        };
        // A word that the list repeats counts once.
        let mut words = HashSet::<&str>::from_iter(ending.paths().iter().map(|&(word, _)| word));
        let found = match ending {
            Ending::Word(..) => vec![0; words.len()],
            Ending::List(list, _) => list.iter().positions(|word| words.remove(word)).collect(),
        };
        let depths_pooled = trace.visits_by_depth().len().div_ceil(MOST_DEPTHS).max(1);
        let depths = trace.visits_by_depth().chunks(depths_pooled);
        let (visits, narrowing) = (trace.visits().iter(), trace.narrowing());
        // What deduction left of a list's last word says nothing of the list.
        let narrowing = narrowing.filter(|_| matches!(ending, Ending::Word(..)));
        let first_tile =
            trace.visits().first().filter(|first| first.cell().index() < board.cell_count());
        let first_tile = first_tile.map(|first| board.folding().apply(board.tile(first.cell())));
        Self {
            solver: escape(label).into_owned(),
            idea: escape(about.idea()).into_owned(),
            strategy: Strategy::of(about.name(), board),
            method: meter.method(),
            verdict,
            reason: reason.map(|text| excerpt(&text, 600)),
            path: ending.longest_path().map(drawn),
            found,
            steps: meter.steps(),
            visit_count: trace.total(),
            counts_every_visit: trace.counts_every_visit(),
            visits: Visits {
                cell: visits.clone().map(|visit| visit.cell().index()).collect(),
                depth: visits.clone().map(|visit| visit.depth()).collect(),
                position: visits.map(|visit| visit.position()).collect(),
                step: trace.steps_at_visits().to_vec(),
            },
            turns: turns(trace),
            heat: window.cells().map(|cell| trace.visits_to(cell)).collect(),
            depths: depths.map(|pool| pool.iter().sum()).collect(),
            depths_pooled,
            narrowing: narrowing.map(|narrowing| {
                let left: Vec<_> =
                    window.cells().map(|at| narrowing.candidates_by_cell.get(at.index())).collect();
                json!({"stages": narrowing.stages, "candidates": left})
            }),
            proof,
            planes: planes(trace),
            steps_of_method: steps_of_method(trace, meter),
            ran_out_of_cells,
            starts_backwards: matches!((ending, first_tile), (Ending::Word(word, _), Some(tile)) if !word.starts_with(&*tile)),
        }
    }
}

pub(crate) fn drawn(path: &[Cell]) -> Vec<usize> {
    path.iter().take(MOST_LETTERS).map(|cell| cell.index()).collect()
}

fn steps_of_method(trace: &Trace, meter: &Meter) -> u64 {
    let ends = trace.turns().iter().skip(1).map(|turn| turn.steps_before).chain([meter.steps()]);
    let own = trace.turns().iter().zip(ends).filter(|(turn, _)| turn.method == meter.method());
    own.map(|(turn, end)| end.saturating_sub(turn.steps_before)).sum()
}

fn planes(trace: &Trace) -> Vec<Value> {
    let mut held = 0;
    let planes = trace.planes().iter().map(|plane| {
        held += plane.cells.len();
        let cells = plane.cells.iter().map(|cell| cell.index());
        json!({
            "position": plane.position,
            "word": plane.word,
            "steps": plane.steps,
            "size": plane.cells.len(),
            "cells": (held <= MOST_CELLS_OF_PLANES).then(|| Vec::from_iter(cells)),
        })
    });
    planes.collect()
}

fn turns(trace: &Trace) -> Vec<Value> {
    let turns = trace.turns().iter().map(|turn| {
        json!({
            "method": turn.method,
            "word": turn.word,
            "stepsBefore": turn.steps_before,
            "firstVisit": turn.first_visit,
            "isCut": turn.is_cut,
        })
    });
    turns.collect()
}
