//! A stretch of the word that uses few letters must fit one region of those letters.

use std::cmp::Reverse;

use wordsearch_core::{Meter, Reason, Stop, Symbol, Word};

use crate::blocks::BlockSearch;
use crate::grid::{Grid, Spot};
use crate::layers::Layers;

/// Shorter runs are left to the rules about neighbours.
const SHORTEST_RUN: usize = 3;
/// How many letters have their runs measured, longest run first.
const MOST_RUN_LETTERS: usize = 8;
/// The longest stretch of each number of distinct letters up to this is measured.
const MOST_MIXED_LETTERS: usize = 4;

/// The regions of some letters that are too small for the word's longest stretch of those.
pub(crate) struct SmallRegions {
    letters: Vec<Symbol>,
    /// Their cells, each after the bound on the longest path in its region, from the least up.
    spots: Vec<(u32, Spot)>,
}

/// Finds a stretch that no region has room for, and adds to `small` on the way.
pub(crate) fn refute(
    grid: &Grid,
    symbols: &[Symbol],
    word: Word<'_>,
    small: &mut Vec<SmallRegions>,
    meter: &mut Meter,
) -> Result<Option<Reason>, Stop> {
    for (letters, needed) in stretches(word, meter)? {
        let (mut search, mut region) = (BlockSearch::new(grid), Vec::new());
        let (mut spots, mut fits) = (Vec::new(), 0);
        let is_inside = |spot: Spot| letters.contains(&symbols[spot.index()]);
        for root in grid.spots() {
            meter.spend(1)?;
            if is_inside(root) && !search.has_reached(root) {
                region.clear();
                let longest = search.measure(root, is_inside, &mut region, drop, meter)?;
                fits = fits.max(longest);
                if longest < needed {
                    spots.extend(region.iter().map(|&spot| (longest as u32, spot)));
                }
            }
        }
        if fits < needed {
            let letters = letters.iter().map(|&letter| word.text_of(letter).to_owned()).collect();
            return Ok(Some(Reason::RunTooLong { letters, needed, fits }));
        }
        spots.sort_unstable_by_key(|&(longest, _)| longest);
        small.extend((!spots.is_empty()).then_some(SmallRegions { letters, spots }));
    }
    Ok(None)
}

impl SmallRegions {
    /// Keeps each stretch out of the regions that are too small for it.
    pub(crate) fn narrow(
        &self,
        layers: &mut Layers,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let (mut stretches, mut start) = (Vec::new(), 0);
        for stretch in word.split(|letter| !self.letters.contains(letter)) {
            stretches.push(start..start + stretch.len());
            start += stretch.len() + 1;
        }
        // In order of length, each stretch is barred from all that the last one was.
        stretches.sort_by_key(ExactSizeIterator::len);
        let mut allowed = vec![u64::MAX; layers.grid().pitch()];
        let mut spots = self.spots.iter().peekable();
        for mut stretch in stretches.into_iter().filter(|stretch| stretch.len() >= SHORTEST_RUN) {
            while let Some((_, spot)) = spots.next_if(|(fits, _)| *fits < stretch.len() as u32) {
                meter.spend(1)?;
                allowed[spot.index() / 64] &= !(1 << (spot.index() % 64));
            }
            stretch.try_for_each(|at| layers.keep_only(at, |word| allowed[word], meter))?;
        }
        Ok(())
    }
}

/// The sets of letters worth measuring, each with the longest stretch that it spells.
fn stretches(word: Word<'_>, meter: &mut Meter) -> Result<Vec<(Vec<Symbol>, usize)>, Stop> {
    let mut runs: Vec<&[Symbol]> =
        word.chunk_by(|a, b| a == b).filter(|run| run.len() >= SHORTEST_RUN).collect();
    runs.sort_by_key(|run| Reverse(run.len()));
    let mut found: Vec<(Vec<Symbol>, usize)> = Vec::new();
    for run in runs {
        if found.len() < MOST_RUN_LETTERS && found.iter().all(|(letters, _)| letters[0] != run[0]) {
            found.push((vec![run[0]], run.len()));
        }
    }
    for letter_count in 2..=MOST_MIXED_LETTERS {
        meter.spend(word.len() as u64)?;
        let stretch = longest_stretch(word, letter_count);
        let mut letters = Vec::new();
        for letter in stretch {
            if !letters.contains(letter) {
                letters.push(*letter);
            }
        }
        if letters.len() == letter_count && stretch.len() >= SHORTEST_RUN * letter_count {
            found.push((letters, stretch.len()));
        }
    }
    Ok(found)
}

/// The longest stretch of the word with at most `most_letters` distinct letters.
fn longest_stretch(word: Word<'_>, most_letters: usize) -> &[Symbol] {
    let mut in_window = vec![0_usize; word.symbol_limit()];
    let (mut start, mut distinct, mut best) = (0, 0, 0..0);
    for (end, letter) in word.iter().enumerate() {
        in_window[letter.index()] += 1;
        distinct += usize::from(in_window[letter.index()] == 1);
        while distinct > most_letters {
            in_window[word[start].index()] -= 1;
            distinct -= usize::from(in_window[word[start].index()] == 0);
            start += 1;
        }
        if end + 1 - start > best.len() {
            best = start..end + 1;
        }
    }
    &word.symbols()[best]
}
