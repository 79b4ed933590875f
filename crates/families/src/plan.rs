//! The cases of an experiment: one family at every combination of some sizes.

use std::sync::Arc;

use itertools::{Either, Itertools, iproduct};
use wordsearch_core::{Adjacency, Answer, Problem, Question, WordList};
use wordsearch_formats::Case;
use wordsearch_formats::limits::{MAX_CELLS, MAX_WORD_LETTERS, MAX_WORDS};

use super::{Family, Length, Size, sampled};

/// Every family's number of variants divides this.
const VARIANT_CYCLE: u64 = 60;

/// Cases of one family for each combination of board shape, word length and number of letters.
///
/// What is not given comes from the family's standard sizes, or in the census is drawn afresh
/// for each case. A case depends only on the seed, its own combination and its number, so a
/// larger plan holds all the cases of a smaller one.
///
/// ```
/// use wordsearch_families::{Plan, family};
///
/// let plan = Plan::new(family("planted")?).with_shapes([(8, 8)]).with_lengths([10, 20]);
/// assert_eq!(plan.with_copies(5).cases()?.count(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan {
    family: &'static Family,
    shapes: Vec<(usize, usize)>,
    lengths: Vec<usize>,
    letters: Vec<usize>,
    copies: u64,
    seed: u64,
    adjacency: Option<Adjacency>,
    counts_paths: bool,
    dictionary: Arc<WordList>,
}

/// A family cannot make what a [`Plan`] asks for. The message names the combination.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ImpossiblePlan(String);

/// The shape, the length and the moves of a combination. `None` is left to the family.
type Asked = (Option<(usize, usize)>, Option<usize>, Option<Adjacency>);

impl Plan {
    /// One case of each standard size, from seed 0.
    pub fn new(family: &'static Family) -> Self {
        Self {
            family,
            shapes: Vec::new(),
            lengths: Vec::new(),
            letters: Vec::new(),
            copies: 1,
            seed: 0,
            adjacency: None,
            counts_paths: false,
            dictionary: Arc::default(),
        }
    }

    /// Sets the rows and columns of the boards.
    #[must_use]
    pub fn with_shapes(self, shapes: impl IntoIterator<Item = (usize, usize)>) -> Self {
        Self { shapes: shapes.into_iter().unique().collect(), ..self }
    }

    /// Sets the letters in the word, or the words in a list.
    #[must_use]
    pub fn with_lengths(self, lengths: impl IntoIterator<Item = usize>) -> Self {
        Self { lengths: lengths.into_iter().unique().collect(), ..self }
    }

    /// Sets the sizes of the alphabet.
    #[must_use]
    pub fn with_letters(self, letters: impl IntoIterator<Item = usize>) -> Self {
        Self { letters: letters.into_iter().unique().collect(), ..self }
    }

    /// Sets the number of cases for each combination.
    #[must_use]
    pub fn with_copies(self, copies: u64) -> Self {
        Self { copies, ..self }
    }

    /// Sets the seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Gives every board these moves.
    #[must_use]
    pub fn with_adjacency(self, adjacency: Adjacency) -> Self {
        Self { adjacency: Some(adjacency), ..self }
    }

    /// Asks for the number of paths, instead of whether there is one.
    #[must_use]
    pub fn counting(self) -> Self {
        Self { counts_paths: true, ..self }
    }

    /// Sets the words that lists are drawn from. Without it they are made up.
    #[must_use]
    pub fn with_dictionary(self, dictionary: Arc<WordList>) -> Self {
        Self { dictionary, ..self }
    }

    /// The cases, each made when it is asked for. Every combination is checked first.
    pub fn cases(&self) -> Result<impl Iterator<Item = Case>, ImpossiblePlan> {
        self.check().map_err(ImpossiblePlan)?;
        let combinations = iproduct!(self.sizes(), each_or_none(&self.letters), 0..self.copies);
        Ok(combinations.map(|(size, letters, number)| self.case(size, letters, number)))
    }

    fn check(&self) -> Result<(), String> {
        let Family { name, length, letters: (fewest, most), .. } = *self.family;
        if self.counts_paths && length == Length::Words {
            return Err(format!("the family {name} makes lists, whose paths are not counted"));
        }
        if let Some(bad) = self.letters.iter().find(|&letters| !(fewest..=most).contains(letters)) {
            let range = if fewest == most { String::new() } else { format!("{fewest} to ") };
            let noun = if most == 1 { "letter" } else { "letters" };
            return Err(format!("the family {name} has {range}{most} {noun}, not {bad}"));
        }
        let longest = if length == Length::Words { MAX_WORDS } else { MAX_WORD_LETTERS };
        if let Some(bad) = self.lengths.iter().find(|length| !(1..=longest).contains(length)) {
            return Err(format!("a length of {bad} is outside the limits of 1 to {longest}"));
        }
        let longest_asked = self.lengths.iter().copied().max().unwrap_or(0);
        let usual = self.family.sizes.first().map(|size| (size.rows, size.columns));
        for (rows, columns) in each_or_none(&self.shapes).filter_map(|shape| shape.or(usual)) {
            let cells = rows.saturating_mul(columns);
            if !(1..=MAX_CELLS).contains(&cells) {
                return Err(format!(
                    "a {rows}x{columns} board is outside the limits of 1 to {MAX_CELLS} cells"
                ));
            }
            if length == Length::OfAPath && longest_asked > cells {
                return Err(format!(
                    "the family {name} cannot plant a word of {longest_asked} letters on \
                     {rows}x{columns}, which has {cells} cells"
                ));
            }
            if length == Length::OfTheBoard && cells > MAX_WORD_LETTERS {
                return Err(format!(
                    "on {rows}x{columns} the words of the family {name} could be over the limit \
                     of {MAX_WORD_LETTERS} letters"
                ));
            }
        }
        Ok(())
    }

    fn sizes(&self) -> impl Iterator<Item = Asked> {
        let Self { family, shapes, lengths, adjacency, .. } = self;
        if !shapes.is_empty() || !lengths.is_empty() || family.sizes.is_empty() {
            return Either::Left(iproduct!(
                each_or_none(shapes),
                each_or_none(lengths),
                [*adjacency]
            ));
        }
        let asked = |size: &Size| {
            (Some((size.rows, size.columns)), Some(size.length), adjacency.or(Some(size.adjacency)))
        };
        Either::Right(family.sizes.iter().map(asked).dedup())
    }

    fn case(&self, (shape, length, adjacency): Asked, letters: Option<usize>, number: u64) -> Case {
        let (rows, columns) = shape.unwrap_or_default();
        let parts = [rows, columns, length.unwrap_or(0), letters.unwrap_or(0)];
        let mixed = parts.iter().fold(self.seed, |seed, &part| scramble(seed) ^ part as u64);
        // Case 0 of every combination is the family's first variant.
        let seed = (scramble(mixed) >> 8) * VARIANT_CYCLE + number;
        let size = match self.family.sizes.first() {
            Some(usual) => {
                let (rows, columns) = shape.unwrap_or((usual.rows, usual.columns));
                Size::new(rows, columns, length.unwrap_or(usual.length.min(rows * columns)))
            }
            None => sampled::census_size(seed, shape, length),
        };
        let size = Size { letters, adjacency: adjacency.unwrap_or(size.adjacency), ..size };
        let label = format!("seed{}-{number}", self.seed);
        let case = self.family.labelled(size, seed, &self.dictionary, &label);
        if self.counts_paths { counted(case) } else { case }
    }
}

fn counted(mut case: Case) -> Case {
    if let Question::Find(word) = case.problem.question() {
        case.problem = Problem::new(case.problem.board().clone(), Question::Count(word.clone()));
        case.expected =
            (case.expected == Some(Answer::Present(false))).then_some(Answer::Count(0.into()));
    }
    case
}

fn scramble(seed: u64) -> u64 {
    fastrand::Rng::with_seed(seed).u64(..)
}

fn each_or_none<T: Copy>(values: &[T]) -> impl Iterator<Item = Option<T>> + Clone {
    values.iter().copied().map(Some).chain(values.is_empty().then_some(None))
}
