//! The `trie` solver, which builds a tree for each question.

use std::iter::once;

use wordsearch_core::{
    About, Board, Cell, Meter, OnPath, OnWord, Solver, Stop, Word, WordList, letters,
};

use crate::alphabet::Alphabet;
use crate::coded_board::CodedBoard;
use crate::depth_first::{DepthFirst, DepthFirstMemory};
use crate::keys::{Keys, Tag};
use crate::sieve::Sieve;
use crate::tree::{NodeId, Tree};
use crate::triage;

/// One depth-first search for all the words of a list. For many boards, use a
/// [`Dictionary`](crate::Dictionary).
///
/// ```
/// use wordsearch_core::{Board, Budget, Folding, SolverExt, WordList};
/// use wordsearch_trie::Trie;
///
/// let board = Board::from_rows(["oaan", "etae", "ihkr", "iflv"])?;
/// let list = WordList::new(["oath", "pea", "eat", "rain"], Folding::EXACT);
/// let found = Trie.find_words(&board, &list, &mut Budget::unlimited().start());
/// assert!(found.words.iter().map(|found| &found.word).eq(["eat", "oath"]));
/// # Ok::<(), wordsearch_core::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Trie;

impl Solver for Trie {
    fn about(&self) -> About {
        About::new("trie", "one depth-first search for a whole list, down a tree of its prefixes")
            .with_limits(
                "undecided when a list's tree passes 80 million nodes, about one for each prefix",
            )
    }

    /// The tree of one word is a chain, and the word is never retired.
    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        let mut counts = vec![0; word.symbol_limit()];
        word.iter().for_each(|symbol| counts[symbol.index()] += 1);
        let alphabet = Alphabet::new(&counts);
        let (mut keys, mut coded) = (Keys::default(), CodedBoard::default());
        keys.push(0, word.iter().map(|symbol| symbol.index()), &alphabet, no_tag, meter)?;
        let symbols = (0..board.symbol_count()).map(|symbol| once(Some(symbol)));
        coded.load_symbols(board, symbols, &alphabet, meter)?;

        let (tree, mut memory) = (Tree::build(keys, meter)?, DepthFirstMemory::default());
        let mut search = DepthFirst::new(&tree, &coded, &mut memory, meter)?;
        while search.next_word(meter)?.is_some() {
            on_path(search.path())?;
        }
        Ok(())
    }

    fn search_list(
        &self,
        board: &Board,
        list: &WordList,
        meter: &mut Meter,
        on_word: &mut OnWord<'_>,
    ) -> Result<(), Stop> {
        let (alphabet, coded) = encode_board(board, list, meter)?;
        let tree = Tree::build(Keys::of_list(list, &alphabet, None, no_tag, meter)?, meter)?;
        DepthFirst::new(&tree, &coded, &mut DepthFirstMemory::default(), meter)?
            .for_each_word(meter, report(&tree, on_word))
    }
}

impl Trie {
    /// Like [`Solver::search_list`], with the tricks of `auto`: it sifts the list against the board
    /// before building, moves paths in batches, and gives up on the words that cost it far more
    /// than the others.
    ///
    /// Returns those undecided words, for a solver of single words. Each comes as its indexes in
    /// the list, of which there are several if the list repeats it or has others that fold alike.
    /// The board's folding must be the list's.
    #[doc(hidden)]
    pub fn search_easy_words(
        &self,
        board: &Board,
        list: &WordList,
        meter: &mut Meter,
        on_word: &mut OnWord<'_>,
    ) -> Result<Vec<Vec<usize>>, Stop> {
        let (alphabet, coded) = encode_board(board, list, meter)?;
        let sieve = Sieve::new(board, &coded, list.len(), meter)?;
        let tree =
            Tree::build(Keys::of_list(list, &alphabet, sieve.as_ref(), no_tag, meter)?, meter)?;
        let mut memory = DepthFirstMemory::default();
        let mut search = DepthFirst::new(&tree, &coded, &mut memory, meter)?;
        let mut on_node = report(&tree, on_word);
        search.take_batches(meter, &mut on_node)?;
        let hard = triage::find_easy_words(&tree, &mut search, board.cell_count(), meter, on_node)?;
        hard.iter().map(|&node| meter.spend(8).map(|()| tree.words_at(node).collect())).collect()
    }
}

/// Only the board's own letters get codes, so a word with any other stays out of the tree.
fn encode_board(
    board: &Board,
    list: &WordList,
    meter: &mut Meter,
) -> Result<(Alphabet, CodedBoard), Stop> {
    let mut counts = vec![0; list.letter_counts().len()];
    for letter in board.symbol_texts().flat_map(letters) {
        meter.spend(1)?;
        if let Some(number) = list.letter_number(letter) {
            counts[number] = list.letter_counts()[number];
        }
    }
    let (alphabet, mut coded) = (Alphabet::new(&counts), CodedBoard::default());
    coded.load(board, list, &alphabet, meter)?;
    Ok((alphabet, coded))
}

fn no_tag(_length: usize) -> Tag {
    0
}

fn report(tree: &Tree, on_word: &mut OnWord<'_>) -> impl FnMut(NodeId, &[Cell]) {
    move |node, path| tree.words_at(node).for_each(|index| on_word(index, path))
}
