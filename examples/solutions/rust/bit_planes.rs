//! LeetCode 79 with bit planes: rule starts out 64 cells at a time, then backtrack from the rest.
//! The planes take O(cells * letters / 64) time, and leave little to search. The best choice here
//! for large boards, few different letters or words that nearly fit. It takes ASCII.

/// A bit for each cell. A row takes `span` integers, and spare bits and rows frame the board.
struct Planes {
    span: usize,
    size: usize,
    /// Where each letter's plane is in `bits`. Letters that the word lacks share the first.
    start: [usize; 128],
    bits: Vec<u64>,
}

impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let (word, span) = (word.as_bytes(), board[0].len() / 64 + 1);
        let size = (board.len() + 2) * span;
        let (mut start, mut end) = ([0; 128], size);
        for &letter in word {
            if start[letter as usize] == 0 {
                (start[letter as usize], end) = (end, end + size);
            }
        }
        let mut bits = vec![0; end];
        for (row, letters) in board.iter().enumerate() {
            for (column, &letter) in letters.iter().enumerate() {
                bits[start[letter as usize] + (row + 1) * span + column / 64] |= 1 << (column % 64);
            }
        }

        let mut planes = Planes { span, size, start, bits };
        for (i, mut starts) in planes.sweep(word).into_iter().enumerate() {
            while starts != 0 {
                if planes.spells(64 * i + starts.trailing_zeros() as usize, word) {
                    return true;
                }
                starts &= starts - 1;
            }
        }
        false
    }
}

impl Planes {
    /// The cells from which a walk spells `word`. Unlike a path, a walk may use a cell twice.
    fn sweep(&self, word: &[u8]) -> Vec<u64> {
        let &Self { span, size, .. } = self;
        let mut planes = word.iter().map(|&letter| &self.bits[self.start[letter as usize]..]);
        let mut fits = planes.next_back().map_or(Vec::new(), |last| last[..size].to_vec());
        let (mut next, mut live) = (vec![0; size], 0..size);
        for has in planes.rev() {
            let Some(first) = live.clone().find(|&i| fits[i] != 0) else { break };
            let last = live.rfind(|&i| fits[i] != 0).unwrap_or(first);
            live = (first - span).max(span)..(last + span + 1).min(size - span);
            for i in live.clone() {
                let beside = fits[i] << 1 | fits[i - 1] >> 63 | fits[i] >> 1 | fits[i + 1] << 63;
                next[i] = has[i] & (beside | fits[i - span] | fits[i + span]);
            }
            fits[live.clone()].copy_from_slice(&next[live.clone()]);
        }
        fits
    }

    /// Backtracking, in which a cell leaves its plane while the path uses it.
    fn spells(&mut self, cell: usize, word: &[u8]) -> bool {
        let [letter, rest @ ..] = word else { return true };
        let (i, bit) = (self.start[*letter as usize] + cell / 64, 1 << (cell % 64));
        if self.bits[i] & bit == 0 {
            return false;
        }
        self.bits[i] ^= bit;
        let moves = [cell + 64 * self.span, cell + 1, cell - 64 * self.span, cell - 1];
        let found = moves.into_iter().any(|next| self.spells(next, rest));
        self.bits[i] ^= bit;
        found
    }
}
