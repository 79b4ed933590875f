//! A list that is prepared once for any number of boards.

use std::fmt;
use std::sync::Arc;

use wordsearch_core::{
    Board, Budget, Cell, Cpu, GaveUp, Meter, PathError, Stop, WordList, letters,
};

use crate::boggle::{Score, points};
use crate::characters::Characters;
use crate::coded_board::CodedBoard;
use crate::depth_first::{DepthFirst, DepthFirstMemory};
use crate::keys::Keys;
use crate::small::{Finds, SmallSearch};
use crate::tree::{Find, NodeId, ROOT, Tree};

/// A list of words, ready for any number of boards and threads.
///
/// It is immutable. Each thread brings a [`Scratch`], and once that has grown to fit, a board
/// costs no allocation.
///
/// Letters are always compared under the list's [`Folding`](wordsearch_core::Folding). A board
/// with another is folded anew for each call, which allocates.
///
/// ```
/// use wordsearch_core::{Board, Budget, Folding, WordList};
/// use wordsearch_trie::{Dictionary, Scratch};
///
/// let dictionary = Dictionary::new(WordList::new(["quit", "quite", "tie"], Folding::EXACT))?;
/// let (mut scratch, mut meter) = (Scratch::new(), Budget::unlimited().start());
///
/// let score = dictionary.score_boggle("qite", 2, &mut scratch, &mut meter)?;
/// assert_eq!((score.points, score.words), (4, 3));
///
/// let board = Board::from_rows(["ti", "xe"])?;
/// assert!(dictionary.words(&board, &mut scratch, &mut meter)?.eq(["tie"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Dictionary {
    list: Arc<WordList>,
    characters: Characters,
    tree: Tree,
}

/// Working memory for a [`Dictionary`]. It serves any dictionary, and no answer depends on what
/// it was used for before.
#[derive(Clone, Default)]
pub struct Scratch {
    board: CodedBoard,
    finds: Finds,
    small: SmallSearch,
    depth_first: DepthFirstMemory,
}

impl Scratch {
    /// Empty memory, for searches with the best instructions that this machine has.
    pub fn new() -> Self {
        Self::default()
    }

    /// Restricts the searches to these instructions.
    #[must_use]
    pub fn with_cpu(mut self, cpu: Cpu) -> Self {
        self.depth_first.instructions = cpu.into();
        self
    }

    /// Restricts the searches to one kind of vector, so that tests can try each.
    #[doc(hidden)]
    #[must_use]
    pub fn with_level(mut self, level: fearless_simd::Level) -> Self {
        self.depth_first.instructions = self.depth_first.instructions.with_level(level);
        self
    }

    fn score(&self) -> Score {
        Score::of(self.finds.list.iter().map(|find| find.tag().into()))
    }
}

impl Dictionary {
    /// Prepares `list`.
    ///
    /// # Errors
    ///
    /// [`GaveUp::Unsupported`] if it has more than 80 million distinct prefixes or 2³² letters.
    pub fn new(list: impl Into<Arc<WordList>>) -> Result<Self, GaveUp> {
        Self::build(list, &mut Budget::unlimited().start())
    }

    /// Prepares `list`, unless `meter` stops it first.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or why `meter` stopped it.
    pub fn build(list: impl Into<Arc<WordList>>, meter: &mut Meter) -> Result<Self, GaveUp> {
        let list = list.into();
        let characters = Characters::new(&list);
        let tree = meter.supervise(|meter| {
            Tree::build(Keys::of_list(&list, &characters.alphabet, None, points, meter)?, meter)
        })?;
        Ok(Self { list, characters, tree })
    }

    /// The words.
    pub fn list(&self) -> &WordList {
        &self.list
    }

    /// Whether `word` is in the list, under the list's folding.
    ///
    /// ```
    /// # use wordsearch_core::{Folding, WordList};
    /// # use wordsearch_trie::Dictionary;
    /// let list = WordList::new(["tea", "team", "to"], Folding::EXACT.ignore_case(true));
    /// let dictionary = Dictionary::new(list)?;
    /// assert!(dictionary.contains("TEA") && !dictionary.contains("te"));
    /// assert!(dictionary.has_prefix("te"));
    /// assert!(dictionary.words_with_prefix("te").eq(["tea", "team"]));
    /// # Ok::<(), wordsearch_core::GaveUp>(())
    /// ```
    pub fn contains(&self, word: &str) -> bool {
        self.look_up(word).is_some_and(|node| self.tree.is_word(node))
    }

    /// Whether some word begins with the letters of `prefix`, or is `prefix` itself.
    pub fn has_prefix(&self, prefix: &str) -> bool {
        self.look_up(prefix).is_some()
    }

    /// The words that begin with the letters of `prefix`, as spelled and as often as listed.
    ///
    /// They are in the order of their folded letters if the list has only the letters `a` to `z`,
    /// and otherwise in no set order.
    pub fn words_with_prefix<'a>(
        &'a self,
        prefix: &str,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let indexes = self.look_up(prefix).into_iter().flat_map(|node| self.tree.words_from(node));
        indexes.map(|index| self.list.word(index))
    }

    fn look_up(&self, prefix: &str) -> Option<NodeId> {
        let (folded, mut codes) = (self.list.folding().apply(prefix), Vec::new());
        let numbers = letters(&folded).map(|letter| self.list.letter_number(letter));
        self.characters.alphabet.encode(numbers, &mut codes)?;
        // The root is there even if there are no words.
        self.tree.follow(ROOT, &codes).filter(|_| !self.list.is_empty())
    }

    /// Checks a path as this dictionary reads the board, which is under the list's folding.
    /// Whether `word` is in the list is for [`contains`](Self::contains) to say.
    ///
    /// # Errors
    ///
    /// The first rule that the path breaks.
    pub fn verify_path(&self, board: &Board, word: &str, path: &[Cell]) -> Result<(), PathError> {
        self.list.verify_path(board, word, path)
    }

    /// The list's words that are on `board`, as spelled and as often as listed, in no set order.
    ///
    /// # Errors
    ///
    /// Why `meter` stopped the search.
    pub fn words<'a, 's>(
        &'a self,
        board: &Board,
        scratch: &'s mut Scratch,
        meter: &mut Meter,
    ) -> Result<impl Iterator<Item = &'a str> + use<'a, 's>, GaveUp> {
        meter.supervise(|meter| {
            self.load(board, scratch, meter)?;
            self.search(scratch, meter)
        })?;
        let finds = scratch.finds.list.iter().filter(|&&find| find != Find::NONE);
        let indexes = finds.flat_map(|find| self.tree.words_at(find.node()));
        Ok(indexes.map(|index| self.list.word(index)))
    }

    /// Passes each of those words to `on_word` as it is found, with one path that spells it.
    ///
    /// On small boards this is several times slower than [`words`](Self::words).
    ///
    /// # Errors
    ///
    /// Why `meter` stopped the search. The words passed until then are on the board.
    pub fn for_each_word<'a>(
        &'a self,
        board: &Board,
        scratch: &mut Scratch,
        meter: &mut Meter,
        mut on_word: impl FnMut(&'a str, &[Cell]),
    ) -> Result<(), GaveUp> {
        meter.supervise(|meter| {
            self.load(board, scratch, meter)?;
            let Scratch { board, depth_first, .. } = scratch;
            self.find_paths(board, depth_first, meter, |node, path| {
                self.tree.words_at(node).for_each(|index| on_word(self.list.word(index), path));
            })
        })
    }

    /// Scores `board`, with its own tiles and moves. Words that fold alike count once.
    ///
    /// # Errors
    ///
    /// Why `meter` stopped the search.
    pub fn score(
        &self,
        board: &Board,
        scratch: &mut Scratch,
        meter: &mut Meter,
    ) -> Result<Score, GaveUp> {
        meter.supervise(|meter| {
            self.load(board, scratch, meter)?;
            self.search(scratch, meter)?;
            Ok(scratch.score())
        })
    }

    /// Scores a Boggle board from its letters, row after row. It has eight neighbours, and `q` is
    /// the tile `qu` (under a folding that minds case, `Q` is `QU`).
    ///
    /// This is the quickest way to score many boards, since it needs no [`Board`].
    ///
    /// # Errors
    ///
    /// Why `meter` stopped the search.
    ///
    /// # Panics
    ///
    /// Unless the letters make one or more whole rows of `columns`.
    pub fn score_boggle(
        &self,
        letters: &str,
        columns: usize,
        scratch: &mut Scratch,
        meter: &mut Meter,
    ) -> Result<Score, GaveUp> {
        meter.supervise(|meter| {
            self.characters.load_dice(&mut scratch.board, (letters, columns), &self.list, meter)?;
            self.search(scratch, meter)?;
            Ok(scratch.score())
        })
    }

    fn load(&self, board: &Board, scratch: &mut Scratch, meter: &mut Meter) -> Result<(), Stop> {
        let folding = self.list.folding();
        let refolded = (board.folding() != folding).then(|| board.clone().with_folding(folding));
        let board = refolded.as_ref().unwrap_or(board);
        self.characters.load(&mut scratch.board, board, &self.list, meter)
    }

    /// Finds the words on the loaded board, by the fastest route that takes it.
    fn search(&self, scratch: &mut Scratch, meter: &mut Meter) -> Result<(), Stop> {
        let Scratch { board, finds, small, depth_first } = scratch;
        if let Some(level) = depth_first.instructions.vectors
            && small.run(&self.tree, board, level, finds, meter)?
        {
            return Ok(());
        }
        finds.list.clear();
        let on_node = |id, _: &[Cell]| finds.list.push(self.tree.node(id).find(id));
        self.find_paths(board, depth_first, meter, on_node)
    }

    fn find_paths(
        &self,
        board: &CodedBoard,
        memory: &mut DepthFirstMemory,
        meter: &mut Meter,
        mut on_node: impl FnMut(NodeId, &[Cell]),
    ) -> Result<(), Stop> {
        meter.set_method("trie");
        let mut search = DepthFirst::new(&self.tree, board, memory, meter)?;
        search.take_batches(meter, &mut on_node)?;
        search.for_each_word(meter, on_node)
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary").field("words", &self.list.len()).finish_non_exhaustive()
    }
}

impl fmt::Debug for Scratch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scratch").finish_non_exhaustive()
    }
}
