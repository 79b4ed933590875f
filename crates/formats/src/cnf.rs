//! A word on a board as a formula for SAT solvers and model counters.

use std::collections::BTreeSet;
use std::io::{self, Write};

use itertools::Itertools;
use wordsearch_core::{Board, Cell, letters};

use crate::text::offset_in;

/// The most placements that a formula may have. It is then some hundreds of megabytes of text.
const MAX_PLACEMENTS: usize = 2_000_000;
/// Matching tiles of many lengths against a long word is bounded by this many letters compared.
const MAX_COMPARED: usize = 200_000_000;
const LEGEND: &str = "c Each model is one path. A line `c place V L R C` says that variable V puts\n\
    c letter L of the word in row R and column C, all three counted from 0.\n";

/// A formula in conjunctive normal form, with one model for each path that spells a word.
///
/// A *placement* is a cell whose tile matches the word from some letter on, and each has a
/// variable. The other variables follow from those, so they add no models. Nothing is deduced:
/// the clauses are only the definition of a path.
///
/// ```
/// let board = wordsearch_core::Board::from_rows(["ab"])?;
/// let mut clauses = Vec::new();
/// wordsearch_formats::Cnf::new(&board, "ba")?.for_each_clause(|clause| clauses.push(clause.to_vec()));
/// assert_eq!(clauses, [vec![1], vec![-1, 2], vec![2], vec![-2, 1]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cnf<'a> {
    board: &'a Board,
    letter_count: usize,
    /// The first letter of the word that each spells, and its cell. They are sorted, and their
    /// variables are in that order.
    placements: Vec<(usize, Cell)>,
}

/// The formula would be too large to write.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the formula is too large to write: it needs a variable for each letter of the word and each \
     cell that matches it, and the limit is {MAX_PLACEMENTS} of those"
)]
pub struct TooLargeToEncode(());

impl<'a> Cnf<'a> {
    /// The formula for `word` under the board's rules.
    pub fn new(board: &'a Board, word: &str) -> Result<Self, TooLargeToEncode> {
        let word = board.folding().apply(word);
        let starts = letters(&word).map(|letter| offset_in(&word, letter));
        let bounds = Vec::from_iter(starts.chain([word.len()]));
        let letter_count = bounds.len() - 1;

        let texts: Vec<&str> = board.symbol_texts().collect();
        let cells_with = board.cells().into_group_map_by(|&cell| texts[board.symbol(cell).index()]);
        let lengths: BTreeSet<usize> = texts.iter().map(|text| letters(text).count()).collect();
        let compared =
            lengths.range(..=letter_count).map(|length| length * (letter_count + 1 - length));
        if compared.sum::<usize>() > MAX_COMPARED {
            return Err(TooLargeToEncode(()));
        }

        let mut placements = Vec::new();
        for start in 0..letter_count {
            let tiles = lengths.iter().map_while(|length| bounds.get(start + length));
            for cells in tiles.filter_map(|&end| cells_with.get(&word[bounds[start]..end])) {
                if placements.len() + cells.len() > MAX_PLACEMENTS {
                    return Err(TooLargeToEncode(()));
                }
                placements.extend(cells.iter().map(|&cell| (start, cell)));
            }
        }
        placements.sort();
        Ok(Self { board, letter_count, placements })
    }

    /// Writes the formula as DIMACS text, with comments that say what each placement is.
    pub fn write_dimacs(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all(LEGEND.as_bytes())?;
        for (variable, (start, cell)) in (1..).zip(&self.placements) {
            let (row, column) = self.board.coordinates(*cell);
            writeln!(out, "c place {variable} {start} {row} {column}")?;
        }
        let mut clauses = 0;
        let variables = self.for_each_clause(|_| clauses += 1);
        writeln!(out, "p cnf {variables} {clauses}")?;
        let mut written = Ok(());
        self.for_each_clause(|clause| {
            if written.is_ok() {
                let literals = clause.iter().try_for_each(|literal| write!(out, "{literal} "));
                written = literals.and_then(|()| out.write_all(b"0\n"));
            }
        });
        written.and_then(|()| out.flush())
    }

    /// Passes each clause to `take`, and returns the number of variables. As in DIMACS, they
    /// are numbered from 1, and a negative number is a variable's negation.
    pub fn for_each_clause(&self, mut take: impl FnMut(&[i32])) -> usize {
        let Self { board, letter_count, placements } = self;
        let lengths: Vec<usize> = board.symbol_texts().map(|text| letters(text).count()).collect();
        let length_of = |cell: Cell| lengths[board.symbol(cell).index()];
        let first = |start| placements.partition_point(|&(other, _)| other < start);
        let firsts: Vec<usize> = (0..=*letter_count).map(first).collect();
        let variable = |start: usize, cell: Cell| {
            let alike = &placements[firsts[start]..firsts[start + 1]];
            let index = alike.binary_search(&(start, cell)).ok()?;
            Some((firsts[start] + index + 1) as i32)
        };

        let (mut variables, mut clause) = (placements.len() as i32, Vec::new());
        for start in 0..*letter_count {
            let choices: Vec<i32> = (firsts[start] as i32 + 1..=firsts[start + 1] as i32).collect();
            // A tile begins at the first letter, and at every letter if no tile is longer.
            if start == 0 || !board.has_long_tiles() {
                take(&choices);
            }
            at_most_one(&choices, &mut variables, &mut take);
            for (&choice, &(_, cell)) in choices.iter().zip(&placements[firsts[start]..]) {
                // The tile before this one is a neighbour, and so is the tile after it.
                if start > 0 {
                    let before = |other| variable(start.checked_sub(length_of(other))?, other);
                    clause.splice(.., [-choice]);
                    clause.extend(board.neighbours(cell).filter_map(before));
                    take(&clause);
                }
                let end = start + length_of(cell);
                if end < *letter_count {
                    clause.splice(.., [-choice]);
                    clause.extend(board.neighbours(cell).filter_map(|other| variable(end, other)));
                    take(&clause);
                }
            }
        }

        // No cell is used twice.
        let uses = placements.iter().map(|&(_, cell)| cell).zip(1..).sorted_unstable();
        for (_, uses) in &uses.chunk_by(|&(cell, _)| cell) {
            at_most_one(&Vec::from_iter(uses.map(|(_, choice)| choice)), &mut variables, &mut take);
        }
        variables as usize
    }
}

/// The sequential encoding: each new variable is true exactly if one of the choices so far is.
fn at_most_one(choices: &[i32], variables: &mut i32, take: &mut impl FnMut(&[i32])) {
    let [first, middle @ .., last] = choices else { return };
    let mut earlier = *first;
    for &choice in middle {
        *variables += 1;
        let so_far = *variables;
        take(&[-earlier, -choice]);
        take(&[-earlier, so_far]);
        take(&[-choice, so_far]);
        take(&[-so_far, earlier, choice]);
        earlier = so_far;
    }
    take(&[-earlier, -last])
}
