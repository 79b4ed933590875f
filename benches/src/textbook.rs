//! The plain job as a good engineer writes it without this project.

/// LeetCode 79 for rows of ASCII: the usual recursion, which marks its path on a copy of the rows.
pub fn exist(rows: &[impl AsRef<str>], word: &str) -> bool {
    let board = &mut Vec::from_iter(rows.iter().map(|row| row.as_ref().as_bytes().to_vec()));
    let word = word.as_bytes();
    let Some(&first) = word.first() else { return true };
    (0..board.len()).any(|row| {
        (0..board[row].len())
            .any(|column| board[row][column] == first && spells(board, row, column, word))
    })
}

fn spells(board: &mut [Vec<u8>], row: usize, column: usize, word: &[u8]) -> bool {
    if board[row][column] != word[0] {
        return false;
    }
    let rest = &word[1..];
    if rest.is_empty() {
        return true;
    }
    board[row][column] = 0;
    let found = row + 1 < board.len() && spells(board, row + 1, column, rest)
        || column + 1 < board[row].len() && spells(board, row, column + 1, rest)
        || row > 0 && spells(board, row - 1, column, rest)
        || column > 0 && spells(board, row, column - 1, rest);
    board[row][column] = word[0];
    found
}
