//! If a piece of the word is absent, so is the word.
//!
//! Search from either end may never reach the one hard spot in the middle of a word. This grows
//! a short piece outwards from a rare letter instead, always towards the rarer letters.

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
        let order = &growth_order(&branching, anchor);
        let mut search =
            PieceSearch { grid, symbols, word: &word, order, chosen: Vec::new(), most_chosen: 0 };
        let run = |meter: &mut Meter| search.goes_on(grid.spots(), Default::default(), meter);
        if meter.ration(STEPS_PER_CELL * cell_count as u64, run)? == Some(false) {
            // The shortest piece, in the order of growth, that was never completed.
            let tried = &order[..=search.most_chosen];
            let position = tried.iter().copied().fold(anchor, usize::min);
            let piece = word[position..][..tried.len()].iter().map(|&letter| word.text_of(letter));
            return Ok(Some(Reason::PieceAbsent { position, piece: piece.collect() }));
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

/// The positions of a piece, each of which lies next to those before it.
fn growth_order(branching: &[f32], anchor: usize) -> Vec<usize> {
    let (mut order, mut piece) = (vec![anchor], anchor..anchor + 1);
    while piece.len() < LONGEST_PIECE.min(branching.len()) {
        if promise(branching[..piece.start].iter().rev()) < promise(branching[piece.end..].iter()) {
            piece.start -= 1;
            order.push(piece.start);
        } else {
            order.push(piece.end);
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
    order: &'a [usize],
    chosen: Vec<Spot>,
    most_chosen: usize,
}

impl PieceSearch<'_> {
    /// Whether the piece can be finished with its next letter in one of `spots`. It runs so far
    /// between the two `ends`.
    fn goes_on(
        &mut self,
        spots: impl Iterator<Item = Spot>,
        mut ends: [Spot; 2],
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let (anchor, position) = (self.order[0], self.order[self.chosen.len()]);
        for spot in spots {
            meter.spend(1)?;
            if self.symbols[spot.index()] != self.word[position] || self.chosen.contains(&spot) {
                continue;
            }
            self.chosen.push(spot);
            self.most_chosen = self.most_chosen.max(self.chosen.len());
            let Some(&next) = self.order.get(self.chosen.len()) else { return Ok(true) };
            ends[0] = if position <= anchor { spot } else { ends[0] };
            ends[1] = if position >= anchor { spot } else { ends[1] };
            if self.goes_on(self.grid.around(ends[usize::from(next > anchor)]), ends, meter)? {
                return Ok(true);
            }
            self.chosen.pop();
        }
        Ok(false)
    }
}
