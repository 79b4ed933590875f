/**
 * LeetCode 79 with bit planes: rule starts out 64 cells at a time, then backtrack from the rest.
 * The planes take O(cells * letters / 64) time, and leave little to search. The best choice here
 * for large boards, few different letters or words that nearly fit. It takes ASCII.
 */
class Solution {
    private static final int UP = 0, DOWN = 1, LEFT = 2, RIGHT = 3;

    public boolean exist(char[][] board, String word) {
        // A bit for each cell. A row takes `span` longs. Spare bits and rows frame the board.
        int span = board[0].length / 64 + 1, size = (board.length + 2) * span, end = size;
        int[] plane = new int[128]; // Letters that the word lacks share the first.
        for (int index = 0; index < word.length(); index++) {
            if (plane[word.charAt(index)] == 0) {
                plane[word.charAt(index)] = end;
                end += size;
            }
        }
        long[] has = new long[end];
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                int i = (row + 1) * span + column / 64;
                has[plane[board[row][column]] + i] |= 1L << column % 64;
            }
        }

        long[] fits = sweep(has, plane, span, size, word);
        for (int i = span; i < size - span; i++) {
            long starts = fits[4 * i + UP] | fits[4 * i + DOWN];
            for (; starts != 0; starts &= starts - 1) {
                int column = i % span * 64 + Long.numberOfTrailingZeros(starts);
                if (spells(board, i / span - 1, column, word, 0)) return true;
            }
        }
        return false;
    }

    /**
     * The cells from which a walk spells the word, by the move that may lead into them.
     * A walk never steps straight back, but unlike a path it may cross itself.
     */
    private static long[] sweep(long[] has, int[] plane, int span, int size, String word) {
        long[] fits = new long[4 * size], next = new long[4 * size];
        int ends = plane[word.charAt(word.length() - 1)];
        for (int at = 0; at < fits.length; at++) fits[at] = has[ends + at / 4];
        int first = span, last = size - span; // `fits` is empty outside these.
        for (int index = word.length() - 2; index >= 0; index--) {
            while (first < last && (fits[4 * first + UP] | fits[4 * first + DOWN]) == 0) first++;
            if (first == last) break;
            while ((fits[4 * (last - 1) + UP] | fits[4 * (last - 1) + DOWN]) == 0) last--;
            first = Math.max(first - span, span);
            last = Math.min(last + span, size - span);
            for (int i = first, letter = plane[word.charAt(index)]; i < last; i++) {
                long cells = has[letter + i];
                long up = cells & fits[4 * (i - span) + UP];
                long down = cells & fits[4 * (i + span) + DOWN];
                long left = cells & (fits[4 * i + LEFT] << 1 | fits[4 * (i - 1) + LEFT] >>> 63);
                long right = cells & (fits[4 * i + RIGHT] >>> 1 | fits[4 * (i + 1) + RIGHT] << 63);
                next[4 * i + UP] = up | left | right;
                next[4 * i + DOWN] = down | left | right;
                next[4 * i + LEFT] = left | up | down;
                next[4 * i + RIGHT] = right | up | down;
            }
            System.arraycopy(next, 4 * first, fits, 4 * first, 4 * (last - first));
        }
        return fits;
    }

    private static boolean spells(char[][] board, int row, int column, String word, int index) {
        if (index == word.length()) return true;
        if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return false;
        if (board[row][column] != word.charAt(index)) return false;
        board[row][column] = '\0';
        boolean found = spells(board, row + 1, column, word, index + 1)
                || spells(board, row, column + 1, word, index + 1)
                || spells(board, row - 1, column, word, index + 1)
                || spells(board, row, column - 1, word, index + 1);
        board[row][column] = word.charAt(index);
        return found;
    }
}
