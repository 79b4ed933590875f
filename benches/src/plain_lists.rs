//! The jobs for a list, as a good engineer writes them without this project.

use wordsearch::Adjacency;

use crate::array_trie::{ArenaTrie, Letters};

/// Writes an alphabet of up to 26 letters as `a` to `z`, so that a trie can have a slot for each.
pub struct Transcriber {
    /// By a letter's low byte, which tells the letters of one script apart.
    letters: [u8; 256],
    next: u8,
}

impl Default for Transcriber {
    fn default() -> Self {
        Self { letters: [0; 256], next: b'a' }
    }
}

impl Transcriber {
    /// Adds the letters of `text` to `out`.
    pub fn write(&mut self, text: &str, out: &mut Vec<u8>) {
        out.extend(text.chars().map(|c| {
            let letter = &mut self.letters[usize::from(c as u8)];
            if *letter == 0 {
                (*letter, self.next) = (self.next, self.next + 1);
            }
            *letter
        }));
    }

    /// The rows of a board.
    pub fn rows(&mut self, rows: &[impl AsRef<str>]) -> Letters {
        let row = |text: &str| {
            let mut row = Vec::with_capacity(text.len());
            self.write(text, &mut row);
            row
        };
        rows.iter().map(AsRef::as_ref).map(row).collect()
    }
}

/// LeetCode 212, by a trie of 26 slots that retires its words. Gives the indexes of those found.
pub fn find_words(
    rows: &[impl AsRef<str>],
    words: &[impl AsRef<str>],
    adjacency: Adjacency,
) -> Vec<u32> {
    let is_plain =
        |text: &str| text.bytes().fold(true, |all, byte| all & byte.is_ascii_lowercase());
    if rows.iter().all(|row| is_plain(row.as_ref()))
        && words.iter().all(|word| is_plain(word.as_ref()))
    {
        let board = &mut rows.iter().map(|row| row.as_ref().as_bytes().to_vec()).collect();
        return ArenaTrie::new(words.iter().map(AsRef::as_ref))
            .take_words(board, adjacency.moves());
    }
    let (mut transcriber, mut text) = (Transcriber::default(), Vec::new());
    for word in words {
        transcriber.write(word.as_ref(), &mut text);
        text.push(b' ');
    }
    let text = String::from_utf8(text).expect("it is ASCII");
    ArenaTrie::new(text.split_terminator(' '))
        .take_words(&mut transcriber.rows(rows), adjacency.moves())
}

/// A trie that is built once for many boards. A word is stamped with the board that last had it.
pub struct LastingTrie {
    transcriber: Transcriber,
    children: Vec<[u32; 26]>,
    /// For each node, 0 if no word ends there, and else the stamp.
    stamps: Vec<u32>,
    boards: u32,
}

impl LastingTrie {
    /// Inserts the words one by one.
    pub fn new(words: &[String]) -> Self {
        let (mut transcriber, mut children, mut stamps) =
            (Transcriber::default(), vec![[0; 26]], vec![0]);
        for word in transcriber.rows(words) {
            let mut node = 0;
            for slot in word.into_iter().map(|letter| usize::from(letter - b'a')) {
                if children[node][slot] == 0 {
                    children[node][slot] = children.len() as u32;
                    children.push([0; 26]);
                    stamps.push(0);
                }
                node = children[node][slot] as usize;
            }
            stamps[node] = 1;
        }
        Self { transcriber, children, stamps, boards: 1 }
    }

    /// How many of the words are on the board.
    pub fn count_words(&mut self, rows: &[String], adjacency: Adjacency) -> usize {
        let board = &mut self.transcriber.rows(rows);
        self.boards += 1;
        let (height, width) = (board.len(), board[0].len());
        let cells = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
        cells.map(|(row, column)| self.try_cell(0, board, row, column, adjacency)).sum()
    }

    #[inline(always)]
    fn try_cell(
        &mut self,
        node: u32,
        board: &mut Letters,
        row: usize,
        column: usize,
        adjacency: Adjacency,
    ) -> usize {
        let letter = board.get(row).and_then(|cells| cells.get(column));
        match letter.and_then(|letter| {
            self.children[node as usize].get(usize::from(letter.wrapping_sub(b'a')))
        }) {
            None | Some(0) => 0,
            Some(&child) => self.enter(child, board, row, column, adjacency),
        }
    }

    fn enter(
        &mut self,
        node: u32,
        board: &mut Letters,
        row: usize,
        column: usize,
        adjacency: Adjacency,
    ) -> usize {
        let mut found = 0;
        if (1..self.boards).contains(&self.stamps[node as usize]) {
            (self.stamps[node as usize], found) = (self.boards, 1);
        }
        let letter = std::mem::take(&mut board[row][column]);
        for &(down, right) in adjacency.moves() {
            let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            found += self.try_cell(node, board, row, column, adjacency);
        }
        board[row][column] = letter;
        found
    }
}
