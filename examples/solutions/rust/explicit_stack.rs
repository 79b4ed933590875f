//! LeetCode 79 by backtracking with a stack of its own: a call is a push, and a return is a pop.
//! Time O(cells * 3^letters), space O(cells). For words too long for the call stack.

use std::array::IntoIter;

type Cell = (usize, usize);

impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let (rows, columns) = (board.len(), board[0].len());
        let word: Vec<char> = word.chars().collect();
        let mut visited = vec![vec![false; columns]; rows];
        let mut starts = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        // What each recursive call would remember: its cell, and the neighbours yet to be tried.
        let mut path: Vec<(Cell, IntoIter<Cell, 4>)> = Vec::with_capacity(word.len());

        while let Some(&letter) = word.get(path.len()) {
            let fits = |&(row, column): &Cell| {
                let is_on_board = row < rows && column < columns;
                is_on_board && board[row][column] == letter && !visited[row][column]
            };
            let next = match path.last_mut() {
                Some((_, untried)) => untried.find(fits),
                None => starts.find(fits),
            };

            if let Some((row, column)) = next {
                visited[row][column] = true;
                path.push(((row, column), neighbours(row, column).into_iter()));
            } else if let Some(((row, column), _)) = path.pop() {
                visited[row][column] = false;
            } else {
                return false;
            }
        }
        true
    }
}

/// An index below zero wraps round, and so is off the board.
fn neighbours(row: usize, column: usize) -> [Cell; 4] {
    let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [(row + 1, column), (row, column + 1), (above, column), (row, left)]
}
