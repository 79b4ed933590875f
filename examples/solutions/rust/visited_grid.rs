//! LeetCode 79 by backtracking, with a grid of the cells that the path has used.
//! Time O(cells * 3^letters), space O(cells). The plainest form, and the one to learn first.

impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let (rows, columns) = (board.len(), board[0].len());
        let word: Vec<char> = word.chars().collect();
        let mut visited = vec![vec![false; columns]; rows];
        (0..rows).any(|row| {
            (0..columns).any(|column| spells(&board, &mut visited, (row, column), &word))
        })
    }
}

/// Whether a path from this cell spells `word`.
fn spells(
    board: &[Vec<char>],
    visited: &mut [Vec<bool>],
    (row, column): (usize, usize),
    word: &[char],
) -> bool {
    let [letter, rest @ ..] = word else { return true };
    // An index below zero has wrapped round, so `get` refuses it too.
    if board.get(row).and_then(|letters| letters.get(column)) != Some(letter)
        || visited[row][column]
    {
        return false;
    }

    visited[row][column] = true;
    let found = spells(board, visited, (row + 1, column), rest)
        || spells(board, visited, (row, column + 1), rest)
        || spells(board, visited, (row.wrapping_sub(1), column), rest)
        || spells(board, visited, (row, column.wrapping_sub(1)), rest);
    visited[row][column] = false; // Another path may need this cell.
    found
}
