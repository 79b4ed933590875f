//! LeetCode 79 with bitboards: a set of cells is an integer, and shifts find all moves at once.
//! Time O(cells * 3^letters), space O(cells). For a search with many dead ends. It takes ASCII.

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// The board is cut into blocks of 8 by 8, with a byte for each row. LeetCode's fit in one.
struct Blocks {
    across: usize,
    /// The free cells of each block and letter.
    unused: Vec<[u64; 128]>,
}

impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        // The last column of the last blocks stays empty, so that no move wraps into the next row.
        let across = board[0].len() / 8 + 1;
        let mut unused = vec![[0; 128]; board.len().div_ceil(8) * across];
        for (row, letters) in board.iter().enumerate() {
            for (column, &letter) in letters.iter().enumerate() {
                let block = &mut unused[row / 8 * across + column / 8];
                block[letter as usize] |= 1 << (row % 8 * 8 + column % 8);
            }
        }
        let mut blocks = Blocks { across, unused };
        (0..blocks.unused.len()).any(|block| blocks.spells(block, !0, word.as_bytes()))
    }
}

impl Blocks {
    /// Whether a path from one of `cells` spells `word`.
    fn spells(&mut self, block: usize, cells: u64, word: &[u8]) -> bool {
        let [letter, rest @ ..] = word else { return true };
        let letter = usize::from(*letter);
        let mut candidates = cells & self.unused[block][letter];
        while candidates != 0 {
            let cell = candidates & candidates.wrapping_neg(); // The lowest bit.
            let beside = (cell & !RIGHT_EDGE) << 1 | (cell & !LEFT_EDGE) >> 1;
            self.unused[block][letter] ^= cell;
            if self.spells(block, beside | cell << 8 | cell >> 8, rest)
                || self.crosses(block + 1, (cell & RIGHT_EDGE) >> 7, rest)
                || self.crosses(block.wrapping_sub(1), (cell & LEFT_EDGE) << 7, rest)
                || self.crosses(block + self.across, cell >> 56, rest)
                || self.crosses(block.wrapping_sub(self.across), cell << 56, rest)
            {
                return true;
            }
            self.unused[block][letter] ^= cell;
            candidates ^= cell;
        }
        false
    }

    fn crosses(&mut self, block: usize, cell: u64, word: &[u8]) -> bool {
        cell != 0 && block < self.unused.len() && self.spells(block, cell, word)
    }
}
