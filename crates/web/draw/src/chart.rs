//! The one description of each chart, which the SVG files and the page both draw.

use serde::Serialize;

use crate::Axis;

/// A chart of lines. Every text in it is safe to print.
#[derive(Serialize)]
pub struct Chart {
    pub title: String,
    /// What is held still.
    pub subtitle: String,
    pub caption: String,
    /// Sentences, each with the number of the solver that it is about if there is just one.
    pub findings: Vec<(Option<usize>, String)>,
    pub x: Axis,
    pub y: Axis,
    pub lines: Vec<Line>,
}

#[derive(Default, Serialize)]
pub struct Line {
    pub solver: usize,
    pub label: String,
    /// What the page calls it, if it is not the line of one entrant.
    pub name: Option<String>,
    /// The corners of each piece of the line, and of the outline of each piece of its band.
    pub strokes: Vec<Vec<[f64; 2]>>,
    pub bands: Vec<Vec<[f64; 2]>>,
    pub dots: Vec<Dot>,
}

#[derive(Serialize)]
pub struct Dot {
    pub at: [f64; 2],
    pub mark: Option<Mark>,
    /// What the page says of it.
    pub text: String,
    /// What it stands for: the number of a case, or a tick of a sweep.
    pub subject: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Measured,
    /// Some cases timed out, but too few to hide the value.
    SomeTimeouts,
    /// Timeouts hide the value, which is at least this.
    LowerBound,
}

/// A map of winners. Every text in it is safe to print.
#[derive(Serialize)]
pub struct Map {
    pub title: String,
    pub subtitle: String,
    pub caption: &'static str,
    /// The name and the values of the param that runs across, and of the other.
    pub params: [(String, Vec<String>); 2],
    pub cells: Vec<Cell>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    pub ticks: [usize; 2],
    pub winner: Option<usize>,
    pub lead: String,
    pub is_clear: bool,
    pub timeouts: usize,
    pub cases: Vec<usize>,
}
