/**
 * LeetCode 79 with bitboards: a set of cells is a long, and shifts find all moves at once.
 * Time O(cells * 3^letters), space O(cells). For a search with many dead ends. It takes ASCII.
 */
class Solution {
    // The board is cut into blocks of 8 by 8, with a byte for each row. LeetCode's fit in one.
    private static final long LEFT_EDGE = 0x0101_0101_0101_0101L;
    private static final long RIGHT_EDGE = LEFT_EDGE << 7;

    /** {@code unused} has the free cells of each block and letter. */
    private record Search(long[][] unused, int across, char[] word) {
        /** Whether a path from one of {@code cells} spells the word from {@code index} on. */
        boolean spells(int block, long cells, int index) {
            if (index == word.length) return true;
            long candidates = cells & unused[block][word[index]];
            for (; candidates != 0; candidates &= candidates - 1) {
                long cell = Long.lowestOneBit(candidates);
                long beside = (cell & ~RIGHT_EDGE) << 1 | (cell & ~LEFT_EDGE) >>> 1;
                unused[block][word[index]] ^= cell;
                if (spells(block, beside | cell << 8 | cell >>> 8, index + 1)
                        || crosses(block + 1, (cell & RIGHT_EDGE) >>> 7, index + 1)
                        || crosses(block - 1, (cell & LEFT_EDGE) << 7, index + 1)
                        || crosses(block + across, cell >>> 56, index + 1)
                        || crosses(block - across, cell << 56, index + 1)) {
                    return true;
                }
                unused[block][word[index]] ^= cell;
            }
            return false;
        }

        boolean crosses(int block, long cell, int index) {
            return cell != 0 && block >= 0 && block < unused.length && spells(block, cell, index);
        }
    }

    public boolean exist(char[][] board, String word) {
        // The last column of the last blocks stays empty, so that no move wraps into the next row.
        int across = board[0].length / 8 + 1;
        long[][] unused = new long[(board.length + 7) / 8 * across][128];
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                long[] block = unused[row / 8 * across + column / 8];
                block[board[row][column]] |= 1L << (row % 8 * 8 + column % 8);
            }
        }
        var search = new Search(unused, across, word.toCharArray());
        for (int block = 0; block < unused.length; block++) {
            if (search.spells(block, ~0L, 0)) return true;
        }
        return false;
    }
}
