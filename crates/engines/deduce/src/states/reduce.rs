//! Going back from the last position, to drop the states that lead nowhere and to merge those
//! that have the same cell and the same ways on.

use std::hint::select_unpredictable;

use wordsearch_core::{Meter, Stop};

use super::explore::Reached;
use super::filter::keep_marked;
use super::numbering::Numbering;
use super::{Index, Link, Part, States};
use crate::grid::Grid;

/// The new number of a state that is dropped.
const DROPPED: Index = Index::MAX;

pub(super) fn reduce(
    reached: Vec<Reached>,
    grid: &Grid,
    meter: &mut Meter,
) -> Result<States, Stop> {
    let (mut kept, mut cell_at) = (States::default(), vec![0; grid.spot_limit()]);
    let mut numbering = Numbering::default();
    let (mut living, mut links_left) = (Vec::new(), Vec::new());
    // For each state of the next position: its new number, and whether it was the first with it.
    let mut renumbered: Vec<(Index, bool)> = Vec::new();
    for Reached { spots, mut links } in reached.into_iter().rev() {
        meter.spend((32 + spots.len() + links.len() / 2) as u64)?;
        // For each state and direction, one more than the number of the next state, or zero.
        let mut ways_on = vec![0_u128; spots.len()];
        for (link, direction) in &mut links {
            link.to = renumbered[usize::from(link.to)].0;
            ways_on[usize::from(link.from)] |=
                u128::from(link.to.wrapping_add(1)) << (16 * *direction);
        }
        let is_last = kept.parts.is_empty();
        let states = ways_on.iter().enumerate().map(|(at, &ways)| ((ways != 0) | is_last, at));
        let living = keep_marked(&mut living, spots.len(), states);
        renumbered.clear();
        renumbered.resize(spots.len(), (DROPPED, false));
        numbering.restart(living.len());
        for &state in &*living {
            let (spot, ways) = (spots[state], ways_on[state]);
            let hash = (ways ^ ways >> 61) as u64;
            let hash = (hash ^ hash >> 29).wrapping_add(spot.index() as u64);
            renumbered[state] = numbering.number((spot, ways), hash);
        }

        let [first_cell, first_state, first_link] =
            [kept.spots.len(), kept.cell_of.len(), kept.links.len()];
        kept.spots.resize(first_cell + numbering.keys().len(), Default::default());
        let (cells, mut cell_count) = (&mut kept.spots[first_cell..], 0);
        kept.cell_of.extend(numbering.keys().iter().map(|&(spot, _)| {
            // An entry left by another position fails the test against `cells`.
            let cell = &mut cell_at[spot.index()];
            let is_new = cells[usize::from(*cell).min(cell_count)] != spot;
            *cell = select_unpredictable(is_new, cell_count as Index, *cell);
            cells[usize::from(*cell)] = spot;
            cell_count += usize::from(is_new);
            *cell
        }));
        kept.spots.truncate(first_cell + cell_count);
        let offers = links.iter().map(|&(Link { from, to }, direction)| {
            let (from, is_first) = renumbered[usize::from(from)];
            (is_first & (to != DROPPED), (Link { from, to }, direction))
        });
        let links = keep_marked(&mut links_left, links.len(), offers);
        kept.links.extend(links.iter().map(|&(link, _)| link));
        kept.directions.extend(links.iter().map(|&(_, direction)| direction));
        let (cells, states) = (first_cell..kept.spots.len(), first_state..kept.cell_of.len());
        kept.parts.push(Part { cells, states, links: first_link..kept.links.len() });
    }
    kept.parts.reverse();
    Ok(kept)
}
