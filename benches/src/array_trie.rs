//! The usual answer to LeetCode 212: a trie with 26 slots in each node, a recursive search that
//! marks the board in place, and leaves that are cut off once their word is found.
//!
//! Words and boards are in `a` to `z`. There is no budget, trait or path.

/// Rows of lower-case letters.
pub type Letters = Vec<Vec<u8>>;

/// Row and column differences.
pub type Moves = [(isize, isize)];

const USED: u8 = b'#';

fn slot(letter: u8) -> usize {
    usize::from(letter - b'a')
}

/// The cell one move away and its letter, if that is on the board and not on the path.
fn step(board: &Letters, from: (usize, usize), by: (isize, isize)) -> Option<((usize, usize), u8)> {
    let (row, column) = (from.0.wrapping_add_signed(by.0), from.1.wrapping_add_signed(by.1));
    let letter = *board.get(row)?.get(column)?;
    (letter != USED).then_some(((row, column), letter))
}

fn cells(board: &Letters) -> impl Iterator<Item = (usize, usize)> + use<> {
    let columns = board[0].len();
    (0..board.len()).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

/// All nodes lie in one vector, with 26 indexes each.
pub struct ArenaTrie {
    nodes: Vec<ArenaNode>,
}

#[derive(Default)]
struct ArenaNode {
    /// 0, which is the root, stands for no child.
    children: [u32; 26],
    child_count: u8,
    word: Option<u32>,
}

impl ArenaTrie {
    /// Inserts the words one by one.
    pub fn new<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut nodes = vec![ArenaNode::default()];
        for (index, word) in (0..).zip(words) {
            let mut node = 0;
            for letter in word.bytes() {
                if nodes[node].children[slot(letter)] == 0 {
                    nodes[node].children[slot(letter)] = nodes.len() as u32;
                    nodes[node].child_count += 1;
                    nodes.push(ArenaNode::default());
                }
                node = nodes[node].children[slot(letter)] as usize;
            }
            nodes[node].word = Some(index);
        }
        Self { nodes }
    }

    /// Removes the words that are on the board, and returns their indexes.
    pub fn take_words(&mut self, board: &mut Letters, moves: &Moves) -> Vec<u32> {
        let mut found = Vec::new();
        for cell in cells(board) {
            if self.nodes[0].children[slot(board[cell.0][cell.1])] != 0 {
                self.visit(0, board, moves, cell, &mut found);
            }
        }
        found
    }

    fn visit(
        &mut self,
        parent: usize,
        board: &mut Letters,
        moves: &Moves,
        cell: (usize, usize),
        found: &mut Vec<u32>,
    ) {
        let letter = std::mem::replace(&mut board[cell.0][cell.1], USED);
        let node = self.nodes[parent].children[slot(letter)] as usize;
        found.extend(self.nodes[node].word.take());
        for &by in moves {
            if let Some((next, letter)) = step(board, cell, by)
                && self.nodes[node].children[slot(letter)] != 0
            {
                self.visit(node, board, moves, next, found);
            }
        }
        board[cell.0][cell.1] = letter;
        if self.nodes[node].child_count == 0 {
            self.nodes[parent].children[slot(letter)] = 0;
            self.nodes[parent].child_count -= 1;
        }
    }
}
