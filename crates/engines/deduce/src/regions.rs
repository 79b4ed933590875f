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

#[derive(Default)]
pub(crate) struct Regions(Vec<LetterRegions>);

/// The regions made of some letters.
struct LetterRegions {
    letters: Vec<Symbol>,
    /// The longest stretch of the word that uses only these letters.
    needed: usize,
    /// The regions too small for it, by increasing bound on their longest path.
    small: Vec<Region>,
    spots: Vec<Spot>,
    has_room: bool,
}

struct Region {
    longest_path: usize,
    /// Its part of the group's spots.
    spots: std::ops::Range<usize>,
}

impl Regions {
    pub(crate) fn measure(
        grid: &Grid,
        symbols: &[Symbol],
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let mut groups = Vec::new();
        for (letters, needed) in stretches(word, meter)? {
            let mut group = LetterRegions {
                letters,
                needed,
                small: Vec::new(),
                spots: Vec::new(),
                has_room: false,
            };
            group.measure(grid, symbols, meter)?;
            let is_refuted = !group.has_room;
            groups.push(group);
            if is_refuted {
                break;
            }
        }
        Ok(Self(groups))
    }

    pub(crate) fn refutation(&self, word: Word<'_>) -> Option<Reason> {
        self.0.iter().find(|group| !group.has_room).map(|group| Reason::RunTooLong {
            letters: group.letters.iter().map(|&letter| word.text_of(letter).to_owned()).collect(),
            needed: group.needed,
            fits: group.small.last().map_or(0, |region| region.longest_path),
        })
    }

    /// Keeps each stretch out of the regions that are too small for it.
    pub(crate) fn narrow(
        &self,
        layers: &mut Layers,
        word: Word<'_>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        for group in self.0.iter().filter(|group| !group.small.is_empty()) {
            let (mut stretches, mut start) = (Vec::new(), 0);
            for stretch in word.split(|letter| !group.letters.contains(letter)) {
                stretches.push(start..start + stretch.len());
                start += stretch.len() + 1;
            }
            // In order of length, each stretch is barred from all that the last one was.
            stretches.sort_by_key(ExactSizeIterator::len);
            let mut allowed = vec![u64::MAX; layers.grid().pitch()];
            let mut regions = group.small.iter().peekable();
            for stretch in stretches.into_iter().filter(|stretch| stretch.len() >= SHORTEST_RUN) {
                while let Some(region) =
                    regions.next_if(|region| region.longest_path < stretch.len())
                {
                    meter.spend(region.spots.len() as u64)?;
                    for spot in &group.spots[region.spots.clone()] {
                        allowed[spot.index() / 64] &= !(1 << (spot.index() % 64));
                    }
                }
                for position in stretch {
                    layers.keep_only(position, |word| allowed[word], meter)?;
                }
            }
        }
        Ok(())
    }
}

impl LetterRegions {
    fn measure(&mut self, grid: &Grid, symbols: &[Symbol], meter: &mut Meter) -> Result<(), Stop> {
        let mut search = BlockSearch::new(grid);
        let is_inside = |spot: Spot| self.letters.contains(&symbols[spot.index()]);
        for root in grid.spots() {
            meter.spend(1)?;
            if !is_inside(root) || search.has_reached(root) {
                continue;
            }
            let first = self.spots.len();
            let longest_path = search.measure(root, is_inside, &mut self.spots, drop, meter)?;
            if longest_path < self.needed {
                self.small.push(Region { longest_path, spots: first..self.spots.len() });
            } else {
                self.has_room = true;
                self.spots.truncate(first);
            }
        }
        self.small.sort_unstable_by_key(|region| region.longest_path);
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
