//! The library's calls, beside the plain functions.

use std::borrow::Cow;
use std::ops::ControlFlow;

use wordsearch::{Auto, Board, Budget, Dictionary, Folding, Meter, Scratch, SolverExt, WordList};
use wordsearch_benches::plain_lists::{self, LastingTrie};
use wordsearch_benches::textbook::{self, Letter};

use crate::timing::{self, Timing};
use crate::workload::{Form, Input, Job, Script, Workload};

/// An input in each form in which a user may hold it. Only the workload's own form is filled in.
#[derive(Default)]
struct Held {
    rows: Vec<String>,
    chars: Vec<Vec<char>>,
    tiles: Vec<Vec<String>>,
    words: Vec<String>,
}

impl Held {
    fn new(form: Form, Input { rows, mut words }: Input) -> Self {
        let tile = |letter: char| letter.to_string().replace('q', "qu");
        let mut held = Self::default();
        match form {
            Form::Strings | Form::Program => held.rows = rows,
            Form::CaseIgnored => held.rows = rows.iter().map(|row| row.to_uppercase()).collect(),
            Form::Chars => held.chars = rows.iter().map(|row| row.chars().collect()).collect(),
            Form::QuTile => {
                held.tiles = rows.iter().map(|row| row.chars().map(tile).collect()).collect();
                words =
                    words.iter().map(|word| word.replace("qu", "q").replace('q', "qu")).collect();
            }
        }
        Self { words, ..held }
    }

    #[inline(always)]
    fn board(&self, workload: &Workload) -> Board {
        let board = match workload.form {
            Form::Chars => Board::from_chars(&self.chars),
            Form::QuTile => Board::from_tiles(&self.tiles),
            _ => Board::from_rows(&self.rows),
        };
        let folding = Folding::EXACT.ignore_case(workload.form == Form::CaseIgnored);
        board.expect("the board is valid").with_adjacency(workload.adjacency).with_folding(folding)
    }

    /// The rows as a rival reads them. It takes a `qu` tile as `q`, as Boggle solvers do.
    #[inline(always)]
    fn plain_rows(&self, form: Form) -> Cow<'_, [String]> {
        match form {
            Form::CaseIgnored => self.rows.iter().map(|row| row.to_lowercase()).collect(),
            Form::QuTile => self
                .tiles
                .iter()
                .map(|row| String::from_iter(row.iter().map(|tile| char::from(tile.as_bytes()[0]))))
                .collect(),
            _ => Cow::Borrowed(&self.rows),
        }
    }

    #[inline(always)]
    fn grid<T: Letter>(&self, form: Form) -> Vec<Vec<T>> {
        match self.plain_rows(form) {
            Cow::Borrowed(rows) => rows.iter().map(|row| T::all_of(row)).collect(),
            Cow::Owned(rows) => {
                rows.into_iter().map(|row| T::of(row.into()).into_owned()).collect()
            }
        }
    }
}

#[inline(always)]
fn plain_word(form: Form, word: &str) -> Cow<'_, str> {
    match form {
        Form::CaseIgnored => word.to_lowercase().into(),
        Form::QuTile if word.contains('q') => word.replace("qu", "q").into(),
        _ => word.into(),
    }
}

#[inline(always)]
fn unlimited() -> Meter {
    Budget::unlimited().start()
}

pub(crate) fn race(workload: &Workload, seed: u64) -> Timing {
    let inputs = Vec::from_iter(
        workload.inputs(seed).into_iter().map(|input| Held::new(workload.form, input)),
    );
    let takes_bytes = workload.script == Script::Ascii && workload.form != Form::Chars;
    let bytes = |held: &Held| held.grid(workload.form);
    let chars = |held: &Held| {
        if workload.form == Form::Chars { held.chars.clone() } else { held.grid(workload.form) }
    };
    match (workload.job, takes_bytes, workload.adjacency.has_diagonals()) {
        (Job::Dictionary(words), ..) => many_boards(workload, &inputs, words),
        (_, true, false) => one_board::<u8, false>(workload, &inputs, bytes),
        (_, true, true) => one_board::<u8, true>(workload, &inputs, bytes),
        (_, false, false) => one_board::<char, false>(workload, &inputs, chars),
        (_, false, true) => one_board::<char, true>(workload, &inputs, chars),
    }
}

fn one_board<T: Letter, const KING: bool>(
    workload: &Workload,
    inputs: &[Held],
    grid: impl Fn(&Held) -> Vec<Vec<T>>,
) -> Timing {
    let (auto, form, count) = (Auto::new(), workload.form, inputs.len());
    let board = |input: usize| inputs[input].board(workload);
    let word = |input: usize| &*inputs[input].words[0];
    let grid = |input: usize| grid(&inputs[input]);
    let letters = |input: usize| T::of(plain_word(form, word(input)));
    let is_there = |board: &Board, word| auto.find(board, word, &mut unlimited()).path().is_some();
    match workload.job {
        Job::Find => timing::race(
            count,
            &mut [
                &mut |input| is_there(&board(input), word(input)),
                &mut |input| textbook::find::<T, KING>(&mut grid(input), &letters(input)),
                &mut |input| {
                    textbook::find_with_tricks::<T, KING>(&mut grid(input), letters(input).to_mut())
                },
            ],
            |found| found,
        ),
        Job::Count => timing::race(
            count,
            &mut [
                &mut |input| {
                    auto.count(&board(input), word(input), &mut unlimited())
                        .expect("there is no limit")
                },
                &mut |input| textbook::count::<T, KING>(&mut grid(input), &letters(input)),
            ],
            |paths| paths,
        ),
        // The answer is a sum over the paths, of three cells of each.
        Job::EveryPath => timing::race(
            count,
            &mut [
                &mut |input| {
                    let mut sum = 0;
                    let listing =
                        auto.for_each_path(&board(input), word(input), &mut unlimited(), |path| {
                            sum += 1
                                + path[0].index()
                                + 3 * path[path.len() / 2].index()
                                + 7 * path[path.len() - 1].index();
                            ControlFlow::Continue(())
                        });
                    listing.map(|()| sum).expect("there is no limit")
                },
                &mut |input| {
                    let mut sum = 0;
                    textbook::every_path::<T, KING>(&mut grid(input), &letters(input), |path| {
                        sum += 1
                            + path[0].get()
                            + 3 * path[path.len() / 2].get()
                            + 7 * path[path.len() - 1].get();
                    });
                    sum
                },
            ],
            |sum| sum,
        ),
        Job::WordsOverTime => {
            let (boards, mut grids) =
                (Vec::from_iter((0..count).map(board)), Vec::from_iter((0..count).map(grid)));
            let words = |input: usize| inputs[input].words.iter();
            timing::race(
                count,
                &mut [
                    &mut |input| words(input).filter(|word| is_there(&boards[input], word)).count(),
                    &mut |input| {
                        words(input)
                            .filter(|word| {
                                textbook::find::<T, KING>(
                                    &mut grids[input],
                                    &T::of(word.as_str().into()),
                                )
                            })
                            .count()
                    },
                ],
                |found| found,
            )
        }
        Job::List(length) => {
            let ours = &mut |input: usize| {
                let Held { rows, words, .. } = &inputs[input];
                if form == Form::Strings && !KING {
                    return wordsearch::find_words(rows, words).expect("the board is valid");
                }
                let board = board(input);
                let found = auto.find_words(
                    &board,
                    &WordList::new(words, board.folding()),
                    &mut unlimited(),
                );
                found.words.into_iter().map(|found| found.word).collect()
            };
            let by_trie = &mut |input: usize| {
                let (rows, words) = (inputs[input].plain_rows(form), &inputs[input].words);
                let found = match form {
                    Form::Strings => plain_lists::find_words(&rows, words, workload.adjacency),
                    _ => plain_lists::find_words(
                        &rows,
                        &Vec::from_iter(words.iter().map(|word| plain_word(form, word))),
                        workload.adjacency,
                    ),
                };
                found.into_iter().map(|index| words[index as usize].clone()).collect()
            };
            let one_by_one = &mut |input: usize| {
                let grid = &mut grid(input);
                let is_there = |word: &&String| {
                    textbook::find::<T, KING>(grid, &T::of(plain_word(form, word)))
                };
                inputs[input].words.iter().filter(is_there).cloned().collect()
            };
            // Word by word is a rival only where it has a chance.
            let rivals =
                if length <= 20 || workload.size.0 * workload.size.1 <= 64 { 2 } else { 1 };
            let calls: &mut [timing::Call<'_, Vec<String>>] = &mut [ours, by_trie, one_by_one];
            timing::race(count, &mut calls[..=rivals], std::collections::BTreeSet::from_iter)
        }
        Job::Dictionary(_) => unreachable!("it is not about one board"),
    }
}

fn many_boards(workload: &Workload, inputs: &[Held], length: usize) -> Timing {
    /// A search for a whole dictionary takes far longer than one for a word, so fewer boards will do.
    const SHARE_OF_INPUTS: usize = 16;
    let random = &mut fastrand::Rng::with_seed(0);
    let mut words = Vec::from_iter((0..length).map(|_| workload.word(random)));
    words.sort_unstable();
    words.dedup();
    let dictionary = Dictionary::new(WordList::new(&words, Folding::EXACT)).expect("the list fits");
    let (mut scratch, mut trie) = (Scratch::new(), LastingTrie::new(&words));
    timing::race(
        inputs.len().div_ceil(SHARE_OF_INPUTS),
        &mut [
            &mut |input| {
                let found = dictionary.words(
                    &inputs[input].board(workload),
                    &mut scratch,
                    &mut unlimited(),
                );
                found.expect("there is no limit").count()
            },
            &mut |input| trie.count_words(&inputs[input].rows, workload.adjacency),
        ],
        |found| found,
    )
}
