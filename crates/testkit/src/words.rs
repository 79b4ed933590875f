//! Words that are read off a board, and words that nearly are.

use wordsearch_core::{Adjacency, Cell};
use wordsearch_families::oracle::Oracle;

/// The most partial paths that the oracle may need for one word, from either end.
const ORACLE_EFFORT: usize = 2000;

/// How to make a word from a board. Any numbers will do, so all its parts can shrink.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub(crate) start: usize,
    pub(crate) turns: Vec<u8>,
    /// A walk that crosses itself spells words that only the no-reuse rule refutes.
    pub(crate) may_cross: bool,
    /// Moving by the cells' numbers runs off the end of a row, which a path may not do.
    pub(crate) may_wrap: bool,
    /// A place in the word, and a number that picks what goes wrong there.
    pub(crate) typo: Option<(usize, usize)>,
}

impl Recipe {
    pub(crate) fn walk(&self, (rows, columns): (usize, usize), adjacency: Adjacency) -> Vec<usize> {
        let mut walk = vec![self.start % (rows * columns)];
        for &turn in &self.turns {
            let last = walk[walk.len() - 1];
            let options = Vec::from_iter(adjacency.moves().iter().filter_map(|&(down, right)| {
                let next = last.wrapping_add_signed(down * columns as isize + right);
                let is_allowed = next < rows * columns
                    && (self.may_wrap || (last % columns).wrapping_add_signed(right) < columns)
                    && (self.may_cross || !walk.contains(&next));
                is_allowed.then_some(next)
            }));
            walk.extend(options.get(usize::from(turn) % options.len().max(1)));
        }
        walk
    }

    /// The tiles along `walk`, after any typo. A wrong tile is one of `others`.
    pub(crate) fn spell(&self, walk: &[usize], cells: &[String], others: &[String]) -> Vec<String> {
        let mut word = Vec::from_iter(walk.iter().map(|&cell| cells[cell].clone()));
        let Some((place, pick)) = self.typo else { return word };
        let place = place % word.len();
        match pick % 8 {
            0..4 => word[place] = others[pick / 8 % others.len()].clone(),
            4 | 5 => word[place] = word[place].to_uppercase(),
            // This may leave part of a tile.
            6 => _ = word[walk.len() - 1].pop(),
            // Such as `abab`, which two cells would spell if a path could step straight back.
            _ => word = word.iter().take(2).cycle().take(place + 3).cloned().collect(),
        }
        word
    }
}

/// The word of these tiles and its paths. It is cut short until brute force is cheap.
pub(crate) fn affordable(oracle: &Oracle, mut tiles: &[String]) -> (String, Vec<Vec<Cell>>) {
    loop {
        let (word, backwards) = (tiles.concat(), String::from_iter(tiles.iter().rev().cloned()));
        match [&word, &backwards].map(|word| oracle.paths_within(word, ORACLE_EFFORT)) {
            [Some(paths), Some(_)] => return (word, paths),
            _ => tiles = &tiles[..tiles.len() * 2 / 3],
        }
    }
}
