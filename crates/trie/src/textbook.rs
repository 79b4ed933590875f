//! The textbook trie: a tree of prefixes, and backtracking that follows it.

use std::collections::BTreeMap;

use wordsearch_core::{
    About, Board, Cell, GaveUp, Meter, OnPath, OnWord, Solver, Stop, Symbol, Word, WordList,
    letters,
};

/// The search recurses once for each cell. A thread's stack holds this many calls.
const MAX_DEPTH: usize = 1200;

/// A node takes up to 400 bytes, and the tree must fit in 2 GB.
const MAX_NODES: usize = 3_000_000;

const LIMITS: &str = "undecided past a path of 1,200 cells, or a tree of 3 million prefixes";

/// The trie as it is usually taught. [`Trie`](crate::Trie) is the same idea, tuned.
///
/// ```
/// use wordsearch_core::{Board, Budget, Folding, SolverExt, WordList};
/// use wordsearch_trie::TextbookTrie;
///
/// let board = Board::from_rows(["te", "ma"])?;
/// let list = WordList::new(["tea", "team", "to"], Folding::EXACT);
/// let found = TextbookTrie.find_words(&board, &list, &mut Budget::unlimited().start());
/// assert!(found.words.iter().map(|found| &found.word).eq(["tea", "team"]));
/// # Ok::<(), wordsearch_core::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct TextbookTrie;

impl Solver for TextbookTrie {
    fn about(&self) -> About {
        About::new("trie-textbook", "backtracking down a plain tree of the words' prefixes")
            .with_limits(LIMITS)
    }

    fn search_list(
        &self,
        board: &Board,
        list: &WordList,
        meter: &mut Meter,
        on_word: &mut OnWord<'_>,
    ) -> Result<(), Stop> {
        let words: Vec<_> = list.iter().map(|word| list.folding().apply(word)).collect();
        let mut tree = Tree::new();
        for (index, word) in words.iter().enumerate() {
            tree.insert(index, letters(word), meter)?;
        }
        let tiles = board.symbol_texts().map(|tile| letters(tile).collect()).collect();
        Search::new(board, tiles, tree, meter).run(&mut |words, path| {
            // Taking the words out of their node means that each is reported once.
            words.drain(..).for_each(|index| on_word(index, path));
            Ok(())
        })
    }

    /// One word makes a tree with one branch, with a whole tile on each edge.
    fn search(
        &self,
        board: &Board,
        word: Word<'_>,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        let mut tree = Tree::new();
        tree.insert(0, word.iter().map(|&symbol| word.text_of(symbol)), meter)?;
        let tiles = board.symbol_texts().map(|tile| vec![tile]).collect();
        Search::new(board, tiles, tree, meter).run(&mut |_, path| on_path(path))
    }
}

/// The nodes lie in a vector, and name each other by their indexes.
struct Tree<'a>(Vec<Node<'a>>);

/// The node of the empty prefix.
const ROOT: usize = 0;

/// A prefix of some word.
#[derive(Default)]
struct Node<'a> {
    /// The node that each next letter leads to.
    children: BTreeMap<&'a str, usize>,
    /// The words that are just this prefix, as indexes into their list.
    words: Vec<usize>,
}

impl<'a> Tree<'a> {
    fn new() -> Self {
        Self(vec![Node::default()])
    }

    /// Follows the word's letters down from the root, adding each node that is missing.
    fn insert(
        &mut self,
        index: usize,
        word: impl Iterator<Item = &'a str>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let mut node = ROOT;
        for letter in word {
            meter.spend(1)?;
            let new_node = self.0.len();
            if new_node == MAX_NODES {
                return Err(meter.give_up(GaveUp::Unsupported("the tree passes 3 million nodes")));
            }
            node = *self.0[node].children.entry(letter).or_insert(new_node);
            if node == new_node {
                self.0.push(Node::default());
            }
        }
        self.0[node].words.push(index);
        Ok(())
    }

    /// Where these letters lead from `node`, if any word goes on with them.
    fn follow(&self, node: usize, letters: &[&str]) -> Option<usize> {
        letters.iter().try_fold(node, |node, letter| self.0[node].children.get(letter).copied())
    }
}

/// Receives the words that a path spells, and the path.
type OnMatch<'a> = dyn FnMut(&mut Vec<usize>, &[Cell]) -> Result<(), Stop> + 'a;

struct Search<'a> {
    board: &'a Board,
    symbols: &'a [Symbol],
    /// The letters of each of the board's symbols. A tile such as `qu` has two.
    tiles: Vec<Vec<&'a str>>,
    tree: Tree<'a>,
    visited: Vec<bool>,
    path: Vec<Cell>,
    meter: &'a mut Meter,
}

impl<'a> Search<'a> {
    fn new(
        board: &'a Board,
        tiles: Vec<Vec<&'a str>>,
        tree: Tree<'a>,
        meter: &'a mut Meter,
    ) -> Self {
        let visited = vec![false; board.cell_count()];
        Self { board, symbols: board.symbols(), tiles, tree, visited, path: Vec::new(), meter }
    }

    fn run(&mut self, on_match: &mut OnMatch<'_>) -> Result<(), Stop> {
        self.report(ROOT, on_match)?;
        self.board.cells().try_for_each(|cell| self.try_cell(cell, ROOT, on_match))
    }

    /// Steps to `cell` if it is unused, and some word goes on from `prefix` with its tile.
    fn try_cell(
        &mut self,
        cell: Cell,
        prefix: usize,
        on_match: &mut OnMatch<'_>,
    ) -> Result<(), Stop> {
        if self.visited[cell.index()] {
            return Ok(());
        }
        let tile = &self.tiles[self.symbols[cell.index()].index()];
        let Some(node) = self.tree.follow(prefix, tile) else { return Ok(()) };
        if self.path.len() == MAX_DEPTH {
            return Err(self.meter.give_up(GaveUp::Unsupported("the path passes 1,200 cells")));
        }
        self.meter.step(self.path.len(), cell)?;

        self.visited[cell.index()] = true;
        self.path.push(cell);
        self.report(node, on_match)?;
        for next in self.board.neighbours(cell) {
            self.try_cell(next, node, on_match)?;
        }
        self.path.pop();
        self.visited[cell.index()] = false;
        Ok(())
    }

    fn report(&mut self, node: usize, on_match: &mut OnMatch<'_>) -> Result<(), Stop> {
        let words = &mut self.tree.0[node].words;
        if words.is_empty() { Ok(()) } else { on_match(words, &self.path) }
    }
}
