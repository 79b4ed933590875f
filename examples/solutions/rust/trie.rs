//! LeetCode 212 with a trie: one search looks for all the words, and stops where none goes on.
//! Time O(letters in the list + cells * 3^longest word). For any list of the letters a to z.

/// A prefix of some words that are yet to be found.
#[derive(Default)]
struct Node {
    children: [Option<Box<Node>>; 26],
    child_count: usize,
    word: Option<String>,
}

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let mut root = Node::default();
        for word in words {
            let mut node = &mut root;
            for letter in word.chars() {
                let child = &mut node.children[slot(letter)];
                node.child_count += usize::from(child.is_none());
                node = child.get_or_insert_with(Box::default);
            }
            node.word = Some(word);
        }

        let mut found = Vec::new();
        for row in 0..board.len() {
            for column in 0..board[row].len() {
                visit(&mut board, (row, column), &mut root, &mut found);
            }
        }
        found
    }
}

fn slot(letter: char) -> usize {
    letter as usize - 'a' as usize
}

fn visit(
    board: &mut [Vec<char>],
    cell: (usize, usize),
    parent: &mut Node,
    found: &mut Vec<String>,
) {
    let (row, column) = cell;
    // An index below zero has wrapped round, so `get` refuses it too.
    let letter = board.get(row).and_then(|letters| letters.get(column));
    let Some(letter @ 'a'..='z') = letter.copied() else { return };
    let Some(node) = &mut parent.children[slot(letter)] else { return };
    found.extend(node.word.take()); // Another path must not report it again.

    board[row][column] = '\0'; // The path cannot come back to this cell.
    visit(board, (row + 1, column), node, found);
    visit(board, (row, column + 1), node, found);
    visit(board, (row.wrapping_sub(1), column), node, found);
    visit(board, (row, column.wrapping_sub(1)), node, found);
    board[row][column] = letter;

    // Drop a prefix once all its words are found.
    if node.child_count == 0 {
        parent.children[slot(letter)] = None;
        parent.child_count -= 1;
    }
}
