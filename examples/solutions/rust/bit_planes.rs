//! LeetCode 79 with bit planes: rule starts out 64 cells at a time, then backtrack from the rest.
//! The planes take O(cells * letters / 64) time, and leave little to search. The best choice here
//! for large boards, few different letters or words that nearly fit. It takes ASCII.

const UP: usize = 0;
const DOWN: usize = 1;
const LEFT: usize = 2;
const RIGHT: usize = 3;

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        // A bit for each cell. A row takes `span` integers. Spare bits and rows frame the board.
        let (word, span) = (word.as_bytes(), board[0].len() / 64 + 1);
        let size = (board.len() + 2) * span;
        let (mut plane, mut end) = ([0; 128], size); // Letters that the word lacks share the first.
        for &letter in word {
            if plane[letter as usize] == 0 {
                (plane[letter as usize], end) = (end, end + size);
            }
        }
        let mut has = vec![0_u64; end];
        for (row, letters) in board.iter().enumerate() {
            for (column, &letter) in letters.iter().enumerate() {
                has[plane[letter as usize] + (row + 1) * span + column / 64] |= 1 << (column % 64);
            }
        }

        // Cells from which a walk spells the rest of the word, by the move that may lead into them.
        // A walk never steps straight back, but unlike a path it may cross itself.
        let mut planes = word.iter().rev().map(|&letter| &has[plane[letter as usize]..][..size]);
        let Some(ends) = planes.next() else { return true };
        let mut fits: Vec<[u64; 4]> = ends.iter().map(|&cells| [cells; 4]).collect();
        let (mut next, mut live) = (Vec::with_capacity(size), 0..size);
        for cells in planes {
            let Some(first) = live.find(|&i| fits[i] != [0; 4]) else { return false };
            let last = live.rfind(|&i| fits[i] != [0; 4]).unwrap_or(first);
            live = (first - span).max(span)..(last + span + 1).min(size - span);
            next.clear();
            next.extend(live.clone().map(|i| {
                let (up, down) = (cells[i] & fits[i - span][UP], cells[i] & fits[i + span][DOWN]);
                let left = cells[i] & (fits[i][LEFT] << 1 | fits[i - 1][LEFT] >> 63);
                let right = cells[i] & (fits[i][RIGHT] >> 1 | fits[i + 1][RIGHT] << 63);
                [up | left | right, down | left | right, left | up | down, right | up | down]
            }));
            fits[live.clone()].copy_from_slice(&next);
        }

        for i in live {
            let mut starts = fits[i][UP] | fits[i][DOWN];
            while starts != 0 {
                let column = i % span * 64 + starts.trailing_zeros() as usize;
                if spells(&mut board, i / span - 1, column, word) {
                    return true;
                }
                starts &= starts - 1;
            }
        }
        false
    }
}

fn spells(board: &mut [Vec<char>], row: usize, column: usize, word: &[u8]) -> bool {
    let [letter, rest @ ..] = word else { return true };
    if board.get(row).and_then(|letters| letters.get(column)) != Some(&char::from(*letter)) {
        return false;
    }
    board[row][column] = '\0';
    let found = spells(board, row + 1, column, rest)
        || spells(board, row, column + 1, rest)
        || spells(board, row.wrapping_sub(1), column, rest)
        || spells(board, row, column.wrapping_sub(1), rest);
    board[row][column] = char::from(*letter);
    found
}
