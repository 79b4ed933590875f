//! The maps of winners.

use wordsearch_draw::chart::{Cell, Map};
use wordsearch_formats::excerpt;

use super::findings::held_in_words;
use crate::analyse::{Analysis, WinnerMap};
use crate::text::ratio;

const CAPTION: &str = "The winner has the least median time, as in the plots of time. The number \
    is the next solver's median as a multiple of the winner's. In a pale cell that lead is not \
    clear, and the mark † means that the winner timed out on some cases. In a grey cell, no solver \
    answered more than half of them.";

pub(super) fn describe(analysis: &Analysis, map: &WinnerMap) -> Map {
    let cells = map.cells.iter().map(|cell| {
        let lead = cell.winner.as_ref().and_then(|winner| winner.lead);
        Cell {
            ticks: cell.ticks.clone(),
            winner: cell.winner.as_ref().map(|winner| analysis.solver_number(winner.solver)),
            lead: lead.map_or(String::new(), |(lead, is_more)| {
                format!("{}{}", if is_more { ">" } else { "" }, ratio(lead.value))
            }),
            is_clear: lead.is_none_or(|(lead, _)| lead.is_slower()),
            timeouts: cell.winner.as_ref().map_or(0, |winner| winner.timeouts),
            cases: cell.cases.iter().map(|case| analysis.case_number(case)).collect(),
        }
    });
    let params = map.variables.iter().map(|variable| {
        (
            excerpt(&variable.name, 30),
            variable.labels.iter().map(|label| excerpt(label, 30)).collect(),
        )
    });
    let params: Vec<_> = params.collect();
    Map {
        title: format!("The winner by {} and {}", params[0].0, params[1].0),
        subtitle: excerpt(&held_in_words(&map.held), 110),
        caption: CAPTION,
        params,
        cells: cells.collect(),
    }
}
