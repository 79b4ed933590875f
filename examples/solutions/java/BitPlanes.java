import java.util.Arrays;

/**
 * LeetCode 79 with bit planes: rule starts out 64 cells at a time, then backtrack from the rest.
 * The planes take O(cells * letters / 64) time, and leave little to search. The best choice here
 * for large boards, few different letters or words that nearly fit. It takes ASCII.
 */
class Solution {
    public boolean exist(char[][] board, String word) {
        // A bit for each cell. A row takes `span` longs, and spare bits and rows frame the board.
        int span = board[0].length / 64 + 1;
        int size = (board.length + 2) * span;
        long[][] has = new long[128][];
        Arrays.fill(has, new long[size]); // Letters that the word lacks share a plane.
        char[] letters = word.toCharArray();
        for (char letter : letters) {
            if (has[letter] == has[0]) has[letter] = new long[size];
        }
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                has[board[row][column]][(row + 1) * span + column / 64] |= 1L << column % 64;
            }
        }

        long[] starts = sweep(has, span, letters);
        for (int i = 0; i < size; i++) {
            for (long cells = starts[i]; cells != 0; cells &= cells - 1) {
                int cell = 64 * i + Long.numberOfTrailingZeros(cells);
                if (spells(has, 64 * span, cell, letters, 0)) return true;
            }
        }
        return false;
    }

    /** The cells from which a walk spells the word. Unlike a path, a walk may use a cell twice. */
    private static long[] sweep(long[][] has, int span, char[] word) {
        long[] fits = has[word[word.length - 1]].clone();
        long[] next = new long[fits.length];
        int first = span; // `fits` is empty outside `first` to `last`.
        int last = fits.length - span;
        for (int index = word.length - 2; index >= 0; index--) {
            while (first < last && fits[first] == 0) first++;
            if (first == last) break;
            while (fits[last - 1] == 0) last--;
            first = Math.max(first - span, span);
            last = Math.min(last + span, fits.length - span);
            long[] cells = has[word[index]];
            for (int i = first; i < last; i++) {
                long beside = fits[i] << 1 | fits[i - 1] >>> 63 | fits[i] >>> 1 | fits[i + 1] << 63;
                next[i] = cells[i] & (beside | fits[i - span] | fits[i + span]);
            }
            System.arraycopy(next, first, fits, first, last - first);
        }
        return fits;
    }

    /** Backtracking, in which a cell leaves its plane while the path uses it. */
    private static boolean spells(long[][] has, int stride, int cell, char[] word, int index) {
        if (index == word.length) return true;
        long[] unused = has[word[index]];
        long bit = 1L << cell % 64;
        if ((unused[cell / 64] & bit) == 0) return false;
        unused[cell / 64] ^= bit;
        boolean found = spells(has, stride, cell + stride, word, index + 1)
                || spells(has, stride, cell + 1, word, index + 1)
                || spells(has, stride, cell - stride, word, index + 1)
                || spells(has, stride, cell - 1, word, index + 1);
        unused[cell / 64] ^= bit;
        return found;
    }
}
