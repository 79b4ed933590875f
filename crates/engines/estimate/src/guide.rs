//! How well the rest of the word can be spelled from each cell.

use wordsearch_core::{Meter, Stop, Symbol};
use wordsearch_deduce::tables::{Grid, Spot};

/// No number of walks is rounded down to none, which would lose paths.
const FEWEST_WALKS: f32 = 1e-30;
/// The most that a figure can lose, as a fraction: by the rounding of the arithmetic at each
/// letter, and by being stored in 16 bits.
const ROUNDING_PER_LETTER: f64 = 16.0 * f32::EPSILON as f64;
const ROUNDING_WHEN_STORED: f64 = 1.0 / 128.0;

/// For each letter of the word and each cell, the number of walks that finish the word from
/// there, relative to the best cell. A walk may cross itself, though it never steps straight
/// back, so all are counted in one pass from the last letter. Where no walk finishes, no path does.
pub(crate) struct Guide {
    /// Each spot's place among those with its letter.
    ranks: Vec<u32>,
    /// For each letter of the word, by rank. Rough figures will do, so they are the upper halves
    /// of `f32`s.
    walks: Vec<Vec<u16>>,
    /// For each letter, the natural logarithm of the most that its figures were divided by.
    scales: Vec<f64>,
    /// Walks keep away from walls, and a path that needs most of the board cannot afford to.
    /// Then each cell's walks are divided by its ways out.
    is_crowded: bool,
}

impl Guide {
    /// `supply` has the number of cells with each symbol. The result is `None` if it would not fit
    /// half of the memory limit.
    pub(crate) fn new(
        grid: &Grid,
        symbols: &[Symbol],
        word: &[Symbol],
        supply: &[usize],
        is_crowded: bool,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stop> {
        let cells = || word.iter().map(|letter| supply.get(letter.index()).copied().unwrap_or(0));
        let table: usize = cells().map(|cells| 56 + size_of::<u16>() * cells).sum();
        let scratch = 2 * size_of::<f32>() * grid.directions() * cells().max().unwrap_or(0);
        if table + scratch > meter.memory_limit() / 2 {
            return Ok(None);
        }
        let (walks, scales) = (vec![Vec::new(); word.len()], vec![0.0; word.len()]);
        let mut guide = Self { ranks: vec![0; symbols.len()], walks, scales, is_crowded };
        let mut spots = vec![Vec::new(); supply.len()];
        for spot in grid.spots() {
            meter.spend(2)?;
            if let Some(alike) = spots.get_mut(symbols[spot.index()].index()) {
                guide.ranks[spot.index()] = alike.len() as u32;
                alike.push(spot);
            }
        }
        match grid.directions() {
            4 => guide.count_walks::<4>(grid, symbols, word, &spots, meter)?,
            _ => guide.count_walks::<8>(grid, symbols, word, &spots, meter)?,
        }
        Ok(Some(guide))
    }

    /// The figure for a cell that holds the letter at `position`.
    #[inline]
    pub(crate) fn walks(&self, position: usize, spot: Spot) -> f32 {
        let upper_half = self.walks[position][self.ranks[spot.index()] as usize];
        f32::from_bits(u32::from(upper_half) << 16)
    }

    /// The natural logarithm of the most walks that a figure of 1 can stand for at `position`.
    pub(crate) fn walks_per_figure(&self, position: usize) -> f64 {
        let letters = (self.scales.len() - position) as f64;
        self.scales[position] + ROUNDING_WHEN_STORED + letters * ROUNDING_PER_LETTER
    }

    /// `spots` has the cells of each symbol.
    fn count_walks<const MOVES: usize>(
        &mut self,
        grid: &Grid,
        symbols: &[Symbol],
        word: &[Symbol],
        spots: &[Vec<Spot>],
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        // For each cell of the next letter, the walks from it that do not begin with each move.
        let mut avoiding: Vec<[f32; MOVES]> = Vec::new();
        let (mut earlier, mut best) = (Vec::new(), 1.0_f32);
        for (position, letter) in word.iter().enumerate().rev() {
            let layer = spots.get(letter.index()).map_or(&[][..], Vec::as_slice).iter();
            let figures = &mut self.walks[position];
            figures.reserve_exact(layer.len());
            let Some(&next_letter) = word.get(position + 1) else {
                for _ in layer {
                    meter.spend(2)?;
                    avoiding.push([1.0; MOVES]);
                    figures.push(upper_half(1.0));
                }
                continue;
            };
            meter.spend(8)?;
            let most_ways_out = if self.is_crowded { MOVES - 1 } else { 1 };
            self.scales[position] =
                self.scales[position + 1] + (f64::from(best) * most_ways_out as f64).ln();
            let scale = 1.0 / std::mem::replace(&mut best, FEWEST_WALKS);
            earlier.clear();
            // One more entry stands for every cell with another letter.
            let elsewhere = avoiding.len();
            avoiding.push([0.0; MOVES]);
            for &spot in layer {
                meter.spend(MOVES as u64 / 2)?;
                let onward: [usize; MOVES] =
                    std::array::from_fn(|direction| grid.step(spot, direction).index());
                let by_move: [f32; MOVES] = std::array::from_fn(|direction| {
                    let next = onward[direction];
                    let fits = symbols[next] == next_letter;
                    let rank = if fits { self.ranks[next] as usize } else { elsewhere };
                    avoiding[rank][direction ^ 1]
                });
                let is_usable = |next: &&usize| symbols[**next] != Symbol::NONE;
                let ways_out = match self.is_crowded {
                    true => onward.iter().filter(is_usable).count().max(2) - 1,
                    false => 1,
                };
                let scale = scale / ways_out as f32;
                let scaled =
                    |walks: f32| if walks > 0.0 { (walks * scale).max(FEWEST_WALKS) } else { 0.0 };
                earlier.push(sums_without_each(by_move).map(scaled));
                let walks = scaled(by_move.iter().sum());
                best = best.max(walks);
                figures.push(upper_half(walks));
            }
            std::mem::swap(&mut avoiding, &mut earlier);
        }
        Ok(())
    }
}

fn upper_half(value: f32) -> u16 {
    (value.to_bits() >> 16) as u16
}

/// Taking each term from the total instead could round a small sum to zero.
#[inline]
fn sums_without_each<const N: usize>(terms: [f32; N]) -> [f32; N] {
    let (mut sums, mut before, mut after) = ([0.0; N], 0.0, 0.0);
    for index in 0..N {
        sums[index] += before;
        before += terms[index];
        sums[N - 1 - index] += after;
        after += terms[N - 1 - index];
    }
    sums
}
