use crate::problems::Solution;

fn search(board: &mut [Vec<char>], word: &[char], row: usize, column: usize) -> bool {
    let letter = word[0];
    if board.get(row).and_then(|letters| letters.get(column)) != Some(&letter) {
        return false;
    }
    board[row][column] = '#';
    let steps = [(row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)];
    let found = word.len() == 1 || steps.iter().any(|&(r, c)| search(board, &word[1..], r, c));
    board[row][column] = letter;
    found
}

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let (word, width) = (word.chars().collect::<Vec<_>>(), board[0].len());
        (0..board.len() * width).any(|cell| search(&mut board, &word, cell / width, cell % width))
    }

    fn find_words(board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        println!("a solution's own printing does no harm");
        words.into_iter().filter(|word| Self::exist(board.clone(), word.clone())).collect()
    }
}
