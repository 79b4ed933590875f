//! The maps of winners.

use wordsearch_draw::chart::{Cell, Map};
use wordsearch_formats::excerpt;

use super::findings::held_in_words;
use crate::analyse::{Analysis, Slice, Winner};
use crate::text::ratio;

const CAPTION: &str = "The winner has the least median time, as in the plots of time. The number \
    is the next solver's median as a multiple of the winner's. In a pale cell that lead is not \
    clear, and the mark † means that the winner timed out on some cases. In a grey cell, no solver \
    answered more than half of them.";

/// The two variables of a plane: first the one that runs across, which has more values.
pub(super) fn axes(plane: &Slice) -> [usize; 2] {
    if plane.variables[0].labels.len() < plane.variables[1].labels.len() { [1, 0] } else { [0, 1] }
}

pub(super) fn describe(analysis: &Analysis, plane: &Slice) -> Map {
    let cells = plane.places.iter().map(|(ticks, results)| {
        let winner = Winner::new(results, &analysis.trusted);
        let lead = winner.and_then(|winner| winner.lead);
        let sign = if lead.is_some_and(|(_, is_more)| is_more) { ">" } else { "" };
        Cell {
            ticks: axes(plane).map(|axis| ticks[axis]),
            winner: winner.map(|winner| analysis.solver_number(winner.solver)),
            lead: lead.map_or(String::new(), |(lead, _)| format!("{sign}{}", ratio(lead.value))),
            is_clear: lead.is_none_or(|(lead, _)| lead.is_slower()),
            timeouts: winner.map_or(0, |winner| winner.timeouts),
            cases: analysis.case_numbers(results),
        }
    });
    let short = |text: &String| excerpt(text, 30);
    let params = axes(plane).map(|axis| &plane.variables[axis]);
    let params = params.map(|param| (short(&param.name), param.labels.iter().map(short).collect()));
    let title = format!("The winner by {} and {}", params[0].0, params[1].0);
    let subtitle = excerpt(&held_in_words(&plane.held), 110);
    Map { title, subtitle, caption: CAPTION, params, cells: cells.collect() }
}
