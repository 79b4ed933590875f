//! Named, seeded workloads. Each family stresses one thing, at any size.
//!
//! Beside the [`families`] stand the [`pitfalls`] that broke published solvers, and the
//! brute-force [`oracle`] that answers any small case.

#![forbid(unsafe_code)]

mod canvas;
mod everyday;
pub mod oracle;
mod pitfalls;
mod plan;
mod planted;
mod regular;
mod sampled;
mod structured;
mod symmetry;
mod verify;
mod worst;

use std::sync::Arc;

use itertools::Itertools;
use wordsearch_core::{Adjacency, Problem, Question, WordList};
use wordsearch_formats::Case;

pub use self::canvas::Size;
use self::canvas::{ALPHABET, Canvas, Drawn};
pub use self::pitfalls::{Pitfall, pitfalls};
pub use self::plan::{ImpossiblePlan, Plan};
pub use self::symmetry::Symmetry;
pub use self::verify::{BadPath, verify_solution};

const fn square(side: usize, length: usize) -> Size {
    Size::new(side, side, length)
}

const fn king(side: usize, length: usize) -> Size {
    square(side, length).with_adjacency(Adjacency::King)
}

/// What the length that is asked for means to a family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Length {
    /// The letters of a word that is read off the board, and so must fit it.
    OfAPath,
    /// The letters of any word.
    Free,
    /// Nothing: the board decides.
    OfTheBoard,
    /// The words of a list.
    Words,
}

/// A kind of workload.
#[derive(Debug)]
pub struct Family {
    name: &'static str,
    stresses: &'static str,
    is_hard: bool,
    /// The standard set has this many cases of each size, which take the variants in turn.
    copies: u64,
    /// None for the census, which draws its own.
    sizes: &'static [Size],
    length: Length,
    /// The fewest and the most letters that it can be made of. They are the same if each letter
    /// has a part to play.
    letters: (usize, usize),
    draw: fn(&mut Canvas) -> Drawn,
}

const fn easy(
    name: &'static str,
    stresses: &'static str,
    draw: fn(&mut Canvas) -> Drawn,
    copies: u64,
    sizes: &'static [Size],
) -> Family {
    let (length, letters) = (Length::OfAPath, (1, ALPHABET.len()));
    Family { name, stresses, is_hard: false, copies, sizes, length, letters, draw }
}

const fn hard(
    name: &'static str,
    stresses: &'static str,
    draw: fn(&mut Canvas) -> Drawn,
    sizes: &'static [Size],
) -> Family {
    Family { is_hard: true, ..easy(name, stresses, draw, 1, sizes) }
}

impl Family {
    const fn length(self, length: Length) -> Self {
        Self { length, ..self }
    }

    const fn letters(self, fewest: usize, most: usize) -> Self {
        Self { letters: (fewest, most), ..self }
    }
}

#[rustfmt::skip]
static FAMILIES: &[Family] = &[
    easy("text", "ordinary letters, where set-up is most of the cost", everyday::text, 4,
        &[Size::new(3, 4, 6), square(6, 10), square(12, 15), square(20, 50), square(50, 20)]),
    easy("large", "ordinary letters on 200×200", everyday::text, 4,
        &[square(200, 10), square(200, 100), square(200, 1000)]),
    easy("few-letters", "two or three letters, so many prefixes match", planted::few_letters, 2,
        &[square(6, 15), square(8, 30), square(12, 40), square(30, 60)]),
    easy("one-letter", "one repeated letter, where only the order of moves matters", everyday::one_letter, 1,
        &[square(4, 16), square(5, 25), square(6, 30), square(30, 900), square(200, 1000)])
        .length(Length::Free).letters(1, 1),
    easy("near-miss", "everything matches but the last letters", everyday::near_miss, 2,
        &[square(5, 10), square(6, 13), square(8, 12)])
        .length(Length::Free).letters(2, 2),
    easy("count", "exhaustive counts, where no search can stop early", everyday::count, 2,
        &[square(6, 12), square(8, 10), king(5, 7), square(11, 9), square(40, 7)]),
    easy("lists", "many words on one board", everyday::list, 2,
        &[king(4, 5000), king(5, 5000), square(12, 5000)])
        .length(Length::Words),
    easy(worst::NAME, "the costliest 6×6 input that a search found for each solver", worst::cornered_letter, 1,
        &[square(6, 15)])
        .length(Length::Free).letters(3, 3),
    hard("loose", "long words of two or three letters, with room to trap oneself", planted::few_letters,
        &[square(50, 1000), square(100, 1000), square(200, 1000), Size::new(12, 200, 600)]),
    hard("skewed", "one letter dominates, and rare ones are far apart", planted::skewed,
        &[square(20, 200), square(50, 500), square(200, 1000), king(40, 500)])
        .letters(2, ALPHABET.len()),
    hard("packed", "the word fills most of the board", planted::packed,
        &[square(10, 100), square(12, 115), Size::new(6, 30, 180), king(7, 49)]),
    hard("snake", "one run must visit every cell of its letter", planted::snake,
        &[square(12, 120), square(20, 330), Size::new(10, 60, 480), king(16, 140)])
        .letters(2, 2),
    hard("runs", "long runs of several letters", planted::runs,
        &[square(16, 160), square(40, 600), square(200, 1000), king(20, 250)]),
    hard("periodic", "regular patterns with a few defects", planted::periodic,
        &[square(40, 600), square(40, 600), square(200, 1000)])
        .letters(4, 4),
    hard("regular", "regular patterns, with a word along rows, a spiral or a zigzag", regular::regular,
        &[square(20, 400), square(26, 600), king(18, 324), king(22, 440)])
        .letters(2, 2),
    hard("unplanted", "random words that may or may not be there", planted::unplanted,
        &[square(10, 50), square(30, 150), square(200, 500), king(12, 90)])
        .length(Length::Free),
    hard("parity", "a run between two fixed ends, on the right or wrong colours", structured::parity,
        &[square(12, 62), square(50, 501), square(200, 1000), square(200, 999)])
        .letters(3, 3),
    hard("reuse", "the word is spelled only by using a cell twice", structured::reuse,
        &[square(12, 63), square(50, 403), square(200, 999)])
        .length(Length::Free).letters(5, 5),
    hard("rooms", "regions behind single doors", structured::rooms,
        &[square(17, 0), square(17, 0), square(41, 0), square(41, 0)])
        .length(Length::OfTheBoard).letters(2, 2),
    hard("colours", "holes on one colour of the chessboard", structured::colours,
        &[square(10, 0), square(20, 0), square(30, 0), square(30, 0)])
        .length(Length::OfTheBoard).letters(2, 2),
];

#[rustfmt::skip]
static SAMPLES: &[Family] = &[
    easy("random", "equally likely letters, and a word drawn from the same letters", sampled::random, 4,
        &[square(16, 32), square(16, 64), square(16, 128)]).length(Length::Free),
    easy("planted", "equally likely letters, and a word read off a random path", sampled::planted, 4,
        &[square(16, 32), square(16, 64), square(16, 128)]),
    easy("census", "a blind sample of boards up to 200×200 and words up to 1,000 letters", sampled::census, 60, &[]),
];

/// The families that aim at no solver, and are neither everyday nor hard: `random`, `planted`
/// and `census`.
pub fn samples() -> &'static [Family] {
    SAMPLES
}

/// Every family that is built to stress one thing, the everyday ones first.
pub fn families() -> &'static [Family] {
    FAMILIES
}

/// The family or sample with this name.
pub fn family(name: &str) -> Result<&'static Family, UnknownFamily> {
    let found = FAMILIES.iter().chain(SAMPLES).find(|family| family.name == name);
    found.ok_or_else(|| UnknownFamily(name.to_owned()))
}

/// No family has the name that was asked for. The message lists the names that exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown family {:?}; choose from {}", .0, FAMILIES.iter().chain(SAMPLES).map(Family::name).join(", "))]
pub struct UnknownFamily(String);

impl Family {
    /// The name that selects it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it puts a solver through, in a line.
    pub fn stresses(&self) -> &'static str {
        self.stresses
    }

    /// Whether textbook backtracking mostly times out on it.
    pub fn is_hard(&self) -> bool {
        self.is_hard
    }

    /// Whether its cases are lists of words.
    pub fn makes_lists(&self) -> bool {
        self.length == Length::Words
    }

    /// Whether a length can be asked for. If not, the board decides it.
    pub fn takes_a_length(&self) -> bool {
        self.length != Length::OfTheBoard
    }

    /// The standard set of cases. Lists are drawn from `dictionary`. The set of `worst` was found
    /// by search, and is the same for every seed.
    pub fn cases(&self, seed: u64, dictionary: &Arc<WordList>) -> Vec<Case> {
        if self.name == worst::NAME {
            return worst::found_by_search();
        }
        let case = |index: u64| {
            let seed = seed.wrapping_mul(1000).wrapping_add(index);
            let size = self.sizes.get((index / self.copies) as usize).copied();
            let size = size.unwrap_or_else(|| sampled::census_size(seed, None, None));
            self.generate(size, seed, dictionary)
        };
        (0..self.copies * self.sizes.len().max(1) as u64).map(case).collect()
    }

    /// One case of any size. Consecutive seeds take the family's variants in turn.
    ///
    /// The board is mirrored at random, so that no order of moves is favoured.
    pub fn generate(&self, size: Size, seed: u64, dictionary: &Arc<WordList>) -> Case {
        self.labelled(size, seed, dictionary, &seed.to_string())
    }

    /// The same with an id that ends in `label`.
    fn labelled(&self, size: Size, seed: u64, dictionary: &Arc<WordList>, label: &str) -> Case {
        let mut canvas = Canvas::new(size, seed, dictionary);
        let (question, expected) = (self.draw)(&mut canvas);
        let length = match &question {
            Question::Find(word) | Question::Count(word) => word.len(),
            Question::Words(list) => list.len(),
            _ => size.length,
        };
        let symmetry = Symmetry::ALL[canvas.below(if size.rows == size.columns { 8 } else { 4 })];
        let mut case = Case::new(symmetry.apply(&Problem::new(canvas.board(), question)));
        let moves = if size.adjacency.has_diagonals() { "-king" } else { "" };
        let letters = size.letters.map(|letters| format!("-k{letters}")).unwrap_or_default();
        let origin = canvas.origin.map(|origin| format!("{origin}/")).unwrap_or_default();
        let (name, rows, columns) = (self.name, canvas.rows, canvas.columns);
        case.id = Some(format!("{name}/{origin}{rows}x{columns}{moves}{letters}-{length}-{label}"));
        case.params.set("rows", rows);
        case.params.set("columns", columns);
        case.params.set("length", length);
        case.params.set("letters", canvas.alphabet_size());
        case.family = Some(self.name.to_owned());
        case.expected = expected;
        case
    }
}
