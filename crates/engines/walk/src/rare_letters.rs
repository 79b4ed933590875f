//! Giving the word's rarest letters their cells before it is walked.
//!
//! The layers do not know that two positions cannot share a cell. With `b` at both ends of a word
//! and two `b` on the board, they lead a walk back to the one that it started from. Once each of
//! those positions is pinned to a cell, the layers lead from one pin to the next.

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::tables::{Layers, tally};

use crate::chance::below;
use crate::space::Space;

/// With more cells than this to choose from, a walk seldom heads for one that it has used.
const MOST_CELLS_OF_A_RARE_LETTER: u32 = 16;

/// The positions whose letter is rare on the board and repeated in the word.
pub(crate) fn positions(space: &Space<'_>, meter: &mut Meter) -> Result<Vec<usize>, Stop> {
    let Some(layers) = space.layers_to_copy() else { return Ok(Vec::new()) };
    meter.spend((space.symbols.len() / 4 + space.word.len()) as u64)?;
    let letter_count = space.word.iter().map(|letter| letter.index() + 1).max().unwrap_or(0);
    let (supply, demand) = (tally(&space.symbols, letter_count), tally(space.word, letter_count));
    let is_rare = |&at: &usize| {
        let letter = space.word[at].index();
        supply[letter] <= MOST_CELLS_OF_A_RARE_LETTER && demand[letter] > 1 && layers.size(at) > 1
    };
    Ok((0..space.word.len()).filter(is_rare).collect())
}

/// The layers that are left when each of the positions takes a random cell, unless that is refuted.
pub(crate) fn pin(
    positions: &[usize],
    layers: &Layers,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Option<Layers>, Stop> {
    meter.spend(layers.bytes() as u64 / 16)?;
    let mut pinned = layers.for_search();
    for &position in positions {
        let choice = pinned.spots(position).nth(below(pinned.size(position), rng));
        choice.into_iter().for_each(|spot| pinned.assign(position, spot));
        if pinned.propagate(meter)?.is_some() {
            return Ok(None);
        }
    }
    Ok(Some(pinned))
}
