//! LeetCode 79 by backtracking in place, with two tricks that remove LeetCode's slow cases.
//! Time O(cells * 3^letters), space O(letters). The one to write in an interview. It takes ASCII.

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let (rows, columns) = (board.len(), board[0].len());
        let mut word = word.into_bytes();
        let mut stock = [0; 128];
        for &letter in board.iter().flatten() {
            stock[letter as usize] += 1;
        }
        // One trick: start from the rarer end, where fewer paths begin.
        if stock[word[word.len() - 1] as usize] < stock[word[0] as usize] {
            word.reverse();
        }
        // The other: give up if the board has too few of some letter.
        for &letter in &word {
            stock[letter as usize] -= 1;
            if stock[letter as usize] < 0 {
                return false;
            }
        }

        (0..rows).any(|row| (0..columns).any(|column| spells(&mut board, row, column, &word)))
    }
}

/// Whether a path from this cell spells `word`.
fn spells(board: &mut [Vec<char>], row: usize, column: usize, word: &[u8]) -> bool {
    let [letter, rest @ ..] = word else { return true };
    let letter = char::from(*letter);
    // An index below zero has wrapped round, so `get` refuses it too.
    if board.get(row).and_then(|letters| letters.get(column)) != Some(&letter) {
        return false;
    }

    board[row][column] = '\0'; // No letter equals this, so the path cannot come back.
    let found = spells(board, row + 1, column, rest)
        || spells(board, row, column + 1, rest)
        || spells(board, row.wrapping_sub(1), column, rest)
        || spells(board, row, column.wrapping_sub(1), rest);
    board[row][column] = letter; // Another path may need this cell.
    found
}
