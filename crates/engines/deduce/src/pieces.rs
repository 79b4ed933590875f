//! If a piece of the word is absent, so is the word.
//!
//! Search from either end may never reach the one hard spot in the middle of a word. This grows
//! a short piece outwards from a rare letter instead, always towards the rarer letters.

use std::ops::Range;

use wordsearch_core::{Meter, Reason, Stop, Symbol, Word};

use crate::grid::{Grid, Spot};
use crate::supply::LetterSupply;

const MOST_ANCHORS: usize = 12;
const LONGEST_PIECE: usize = 24;
/// How many letters ahead each side is judged by.
const LOOKAHEAD: usize = 8;
/// The steps for one piece, for each cell of the board. A piece that needs more is not rare.
const STEPS_PER_CELL: u64 = 16;

pub(crate) fn refute(
    grid: &Grid,
    symbols: &[Symbol],
    word: Word<'_>,
    supply: &LetterSupply,
    meter: &mut Meter,
) -> Result<Option<Reason>, Stop> {
    let cell_count = grid.cell_count();
    // About how many ways a path has to go on with each letter.
    let ways = |&letter: &Symbol| {
        (grid.directions() - 1) as f32 * supply.of(letter) as f32 / cell_count as f32
    };
    let branching: Vec<f32> = word.iter().map(ways).collect();

    for anchor in anchors(&branching, meter)? {
        let mut search = PieceSearch {
            grid,
            symbols,
            word: &word,
            order: growth_order(&branching, anchor),
            chosen: Vec::new(),
            most_chosen: 0,
        };
        let is_present =
            meter.ration(STEPS_PER_CELL * cell_count as u64, |meter| search.run(meter))?;
        if is_present == Some(false) {
            let range = search.refuted_range();
            let piece = word[range.clone()].iter().map(|&symbol| word.text_of(symbol)).collect();
            return Ok(Some(Reason::PieceAbsent { position: range.start, piece }));
        }
    }
    Ok(None)
}

/// The rarest letter of each of the rarest stretches.
fn anchors(branching: &[f32], meter: &mut Meter) -> Result<Vec<usize>, Stop> {
    let mut rarest = Vec::new();
    for (index, stretch) in branching.chunks(LOOKAHEAD).enumerate() {
        meter.spend(LOOKAHEAD as u64)?;
        let offset =
            (0..stretch.len()).min_by(|&a, &b| stretch[a].total_cmp(&stretch[b])).unwrap_or(0);
        let anchor = index * LOOKAHEAD + offset;
        let around = &branching
            [anchor.saturating_sub(LOOKAHEAD / 2)..branching.len().min(anchor + LOOKAHEAD / 2 + 1)];
        rarest.push((around.iter().product::<f32>(), anchor));
    }
    rarest.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    Ok(rarest.into_iter().take(MOST_ANCHORS).map(|(_, anchor)| anchor).collect())
}

/// A position of the word, and which earlier choice it must be next to.
#[derive(Clone, Copy)]
struct Growth {
    position: usize,
    beside: usize,
}

fn growth_order(branching: &[f32], anchor: usize) -> Vec<Growth> {
    let mut order = vec![Growth { position: anchor, beside: 0 }];
    let (mut piece, mut first_choice, mut last_choice) = (anchor..anchor + 1, 0, 0);
    while piece.len() < LONGEST_PIECE.min(branching.len()) {
        if promise(branching[..piece.start].iter().rev()) < promise(branching[piece.end..].iter()) {
            piece.start -= 1;
            order.push(Growth {
                position: piece.start,
                beside: std::mem::replace(&mut first_choice, order.len()),
            });
        } else {
            order.push(Growth {
                position: piece.end,
                beside: std::mem::replace(&mut last_choice, order.len()),
            });
            piece.end += 1;
        }
    }
    order
}

/// The least average branching over the next few letters. Lower is a better side to grow.
fn promise<'a>(ahead: impl Iterator<Item = &'a f32>) -> f32 {
    let (mut total, mut least) = (0.0, f32::INFINITY);
    for (index, branching) in ahead.take(LOOKAHEAD).enumerate() {
        total += branching;
        least = least.min(total / (index + 1) as f32);
    }
    least
}

struct PieceSearch<'a> {
    grid: &'a Grid,
    symbols: &'a [Symbol],
    word: &'a [Symbol],
    order: Vec<Growth>,
    chosen: Vec<Spot>,
    most_chosen: usize,
}

impl PieceSearch<'_> {
    fn run(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        for spot in self.grid.spots() {
            if self.try_spot(spot, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn try_spot(&mut self, spot: Spot, meter: &mut Meter) -> Result<bool, Stop> {
        meter.spend(1)?;
        if self.symbols[spot.index()] != self.word[self.order[self.chosen.len()].position]
            || self.chosen.contains(&spot)
        {
            return Ok(false);
        }
        self.chosen.push(spot);
        self.most_chosen = self.most_chosen.max(self.chosen.len());
        let Some(growth) = self.order.get(self.chosen.len()) else { return Ok(true) };
        for next in self.grid.around(self.chosen[growth.beside]) {
            if self.try_spot(next, meter)? {
                return Ok(true);
            }
        }
        self.chosen.pop();
        Ok(false)
    }

    /// The shortest piece, in the order of growth, that was never completed.
    fn refuted_range(&self) -> Range<usize> {
        let tried = &self.order[..=self.most_chosen];
        let start = tried.iter().map(|growth| growth.position).min().unwrap_or(0);
        start..start + tried.len()
    }
}
