//! Brute force, written to be plainly right.
//!
//! It shares no code with the solvers: it matches the tiles' text, not symbols, does its own
//! geometry, and grows all partial paths one tile at a time instead of backtracking.

use wordsearch_core::{Answer, Board, Cell, Problem, Question, letters};

/// The right answer. It keeps every partial path, so give it only small problems.
pub fn solve(problem: &Problem) -> Answer {
    let board = problem.board();
    match problem.question() {
        Question::Find(word) => Answer::Present(first_path(board, word).is_some()),
        Question::Count(word) => Answer::Count((paths(board, word).len() as u64).into()),
        Question::Words(list) => {
            let present = list.iter().filter(|word| first_path(board, word).is_some());
            let mut words: Vec<String> = present.map(String::from).collect();
            words.sort();
            words.dedup();
            Answer::Words(words)
        }
        other => panic!("this version of the oracle cannot answer {other:?}"),
    }
}

/// The least path that spells `word`, comparing cell by cell.
pub fn first_path(board: &Board, word: &str) -> Option<Vec<Cell>> {
    paths(board, word).into_iter().next()
}

/// Every path that spells `word`, sorted.
pub fn paths(board: &Board, word: &str) -> Vec<Vec<Cell>> {
    paths_within(board, word, usize::MAX).expect("memory runs out before the limit")
}

/// As [`paths`], or `None` if that means looking at more than `limit` partial paths.
pub fn paths_within(board: &Board, word: &str, mut limit: usize) -> Option<Vec<Vec<Cell>>> {
    let word = board.folding().apply(word);
    let word: Vec<&str> = letters(&word).collect();
    let tiles: Vec<_> = board.cells().map(|cell| board.folding().apply(board.tile(cell))).collect();
    let tiles: Vec<Vec<&str>> = tiles.iter().map(|tile| letters(tile).collect()).collect();
    let touching: Vec<Vec<usize>> = (0..tiles.len())
        .map(|a| (0..tiles.len()).filter(|&b| touch(board, a, b)).collect())
        .collect();
    let anywhere: Vec<usize> = (0..tiles.len()).collect();

    let mut complete = Vec::new();
    let mut partial = std::collections::VecDeque::from([(Vec::<Cell>::new(), &word[..])]);
    while let Some((path, unspelled)) = partial.pop_front() {
        if unspelled.is_empty() {
            complete.push(path);
            continue;
        }
        for &next in path.last().map_or(&anywhere, |last| &touching[last.index()]) {
            if unspelled.starts_with(&tiles[next]) && !path.contains(&Cell::new(next)) {
                limit = limit.checked_sub(1)?;
                partial.push_back((
                    [&path[..], &[Cell::new(next)]].concat(),
                    &unspelled[tiles[next].len()..],
                ));
            }
        }
    }
    complete.sort();
    Some(complete)
}

/// Whether the cells with these indices are neighbours.
pub fn touch(board: &Board, a: usize, b: usize) -> bool {
    let width = board.columns();
    let distance = ((a / width).abs_diff(b / width), (a % width).abs_diff(b % width));
    matches!(distance, (0, 1) | (1, 0)) || (distance == (1, 1) && board.adjacency().has_diagonals())
}
