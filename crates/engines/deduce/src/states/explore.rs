//! Finding the states that can be reached from the first position.
//!
//! A move is forgotten as soon as the layers and the distance rule out a return to the cell that
//! it left. On a board of two even letters that leaves few states for each cell.

use wordsearch_core::{Meter, Stop};

use super::filter::keep_marked;
use super::numbering::Numbering;
use super::tails::tails;
use super::{Index, Link};
use crate::grid::Spot;
use crate::layers::Layers;

/// The links may run ahead of the candidates passed by this fraction of the most allowed.
const SLACK: f64 = 0.05;

/// The cell of each state of one position, and the moves from them with their directions.
pub(super) struct Reached {
    pub(super) spots: Vec<Spot>,
    pub(super) links: Vec<(Link, u8)>,
}

/// `None` means that there are too many.
pub(super) fn explore(
    layers: &Layers,
    memory: usize,
    most_links: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Reached>>, Stop> {
    let (grid, length, candidates) = (layers.grid(), layers.length(), layers.candidate_count());
    if candidates > most_links {
        return Ok(None);
    }
    let tails = tails(grid, memory);
    meter.spend((8 * tails.len() + length + grid.spot_limit() / 16 + layers.size(0)) as u64)?;
    // For each spot, the positions within the memory that may take it, each as bit `p % 16`.
    let (mut takers, mut horizon) = (vec![0_u16; grid.spot_limit()], 1);
    // Each state's cell and tail.
    let mut states: Vec<(Spot, u16)> = layers.spots(0).map(|spot| (spot, 0)).collect();
    let (mut moves, mut numbering) = (Vec::new(), Numbering::default());
    let (mut reached, mut link_count, mut candidates_passed) = (Vec::new(), 0, 0);
    for position in 1..length {
        let fraction_due = (SLACK + candidates_passed as f64 / candidates as f64).min(1.0);
        if states.len() >= Index::MAX.into() || link_count as f64 > most_links as f64 * fraction_due
        {
            return Ok(None);
        }
        while horizon < length.min(position + memory) {
            meter.spend((8 + layers.size(horizon) / 4 + takers.len() / 256) as u64)?;
            let passed =
                horizon.checked_sub(16).into_iter().flat_map(|passed| layers.spots(passed));
            passed.for_each(|spot| takers[spot.index()] &= !(1 << (horizon % 16)));
            layers.spots(horizon).for_each(|spot| takers[spot.index()] |= 1 << (horizon % 16));
            horizon += 1;
        }
        let takers_from_now = |index: usize| takers[index].rotate_right(position as u32 % 16);
        let offers = (0..).zip(&states).flat_map(|(from, &(spot, tail))| {
            let open = u16::from(tails[usize::from(tail)].open);
            (0..).zip(grid.around(spot)).map(move |(direction, next): (u8, _)| {
                let is_open = takers_from_now(next.index()) & open >> direction & 1 != 0;
                (is_open, (Link { from, to: 0 }, direction))
            })
        });
        let moves = keep_marked(&mut moves, states.len() * grid.directions(), offers);
        meter.spend((16 + states.len() * grid.directions() / 4 + 2 * moves.len()) as u64)?;
        numbering.restart(moves.len());
        for (link, direction) in &mut *moves {
            let (spot, tail) = states[usize::from(link.from)];
            let spot = grid.step(spot, usize::from(*direction));
            let mut tail = tails[usize::from(tail)].after[usize::from(*direction)];
            while tail != 0
                && let shape = &tails[usize::from(tail)]
                && takers_from_now(spot.index().wrapping_add_signed(shape.offset)) & shape.returns
                    == 0
            {
                tail = shape.shorter;
            }
            let hash = (spot.index() as u64) << 16 | u64::from(tail);
            link.to = numbering.number((spot, tail), hash).0;
        }
        link_count += moves.len();
        candidates_passed += layers.size(position);
        let spots = states.drain(..).map(|(spot, _)| spot).collect();
        reached.push(Reached { spots, links: moves.to_vec() });
        states.extend_from_slice(numbering.keys());
    }
    reached
        .push(Reached { spots: states.iter().map(|&(spot, _)| spot).collect(), links: Vec::new() });
    Ok((states.len() < Index::MAX.into()).then_some(reached))
}
