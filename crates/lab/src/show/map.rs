//! The one description of a map of winners, which the SVG files and the page both draw.

use serde::Serialize;
use wordsearch_formats::excerpt;

use super::findings::held_in_words;
use crate::analyse::{Analysis, WinnerMap};
use crate::text::ratio;

const CAPTION: &str = "The winner has the least median time, as in the plots of time. The number \
    is the next solver's median as a multiple of the winner's. In a pale cell that lead is within \
    noise, and the mark † means that the winner timed out on some cases. In a grey cell, no solver \
    answered more than half of them.";

/// Every text in it is safe to print.
#[derive(Serialize)]
pub(super) struct Map {
    pub(super) title: String,
    pub(super) subtitle: String,
    pub(super) caption: &'static str,
    /// The name and the values of the param that runs across, and of the other.
    params: Vec<(String, Vec<String>)>,
    pub(super) cells: Vec<Cell>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Cell {
    pub(super) ticks: Vec<usize>,
    pub(super) winner: Option<usize>,
    pub(super) lead: String,
    pub(super) is_clear: bool,
    pub(super) timeouts: usize,
    cases: Vec<usize>,
}

impl Map {
    pub(super) fn new(analysis: &Analysis, map: &WinnerMap) -> Self {
        let cells = map.cells.iter().map(|cell| {
            let lead = cell.winner.as_ref().and_then(|it| it.lead);
            Cell {
                ticks: cell.ticks.clone(),
                winner: cell.winner.as_ref().map(|it| analysis.solver_number(it.solver)),
                lead: lead.map_or(String::new(), |(lead, is_more)| {
                    format!("{}{}", if is_more { ">" } else { "" }, ratio(lead.value))
                }),
                is_clear: lead.is_none_or(|(lead, _)| lead.is_slower()),
                timeouts: cell.winner.as_ref().map_or(0, |it| it.timeouts),
                cases: cell.cases.iter().map(|it| analysis.case_number(it)).collect(),
            }
        });
        let params = map.variables.iter().map(|variable| {
            (
                excerpt(&variable.name, 30),
                variable.labels.iter().map(|it| excerpt(it, 30)).collect(),
            )
        });
        let params: Vec<_> = params.collect();
        Self {
            title: format!("The winner by {} and {}", params[0].0, params[1].0),
            subtitle: excerpt(&held_in_words(&map.held), 110),
            caption: CAPTION,
            params,
            cells: cells.collect(),
        }
    }
}
