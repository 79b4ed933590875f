//! Path counting as one would first write it: nested vectors, and no budget, trait or path.

/// Counts the paths with four neighbours that spell `word`, which must not be empty.
pub fn count_paths(board: &[Vec<u8>], word: &[u8]) -> u64 {
    let mut visited = vec![vec![false; board[0].len()]; board.len()];
    let mut count = 0;
    for row in 0..board.len() {
        for column in 0..board[0].len() {
            count += count_from(board, &mut visited, row, column, word);
        }
    }
    count
}

fn count_from(
    board: &[Vec<u8>],
    visited: &mut [Vec<bool>],
    row: usize,
    column: usize,
    word: &[u8],
) -> u64 {
    if board[row][column] != word[0] || visited[row][column] {
        return 0;
    }
    let rest = &word[1..];
    if rest.is_empty() {
        return 1;
    }
    visited[row][column] = true;
    let mut count = 0;
    if row + 1 < board.len() {
        count += count_from(board, visited, row + 1, column, rest);
    }
    if column + 1 < board[row].len() {
        count += count_from(board, visited, row, column + 1, rest);
    }
    if row > 0 {
        count += count_from(board, visited, row - 1, column, rest);
    }
    if column > 0 {
        count += count_from(board, visited, row, column - 1, rest);
    }
    visited[row][column] = false;
    count
}
