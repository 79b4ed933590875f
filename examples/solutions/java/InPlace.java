/**
 * LeetCode 79 by backtracking in place, with two tricks that remove LeetCode's slow cases.
 * Time O(cells * 3^letters), space O(letters). The one to write in an interview. It takes ASCII.
 */
class Solution {
    public boolean exist(char[][] board, String word) {
        int[] stock = new int[128];
        for (char[] row : board) {
            for (char letter : row) stock[letter]++;
        }
        // One trick: start from the rarer end, where fewer paths begin.
        char[] letters = word.toCharArray();
        if (stock[letters[letters.length - 1]] < stock[letters[0]]) {
            letters = new StringBuilder(word).reverse().toString().toCharArray();
        }
        // The other: give up if the board has too few of some letter.
        for (char letter : letters) {
            if (--stock[letter] < 0) return false;
        }

        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                if (spells(board, row, column, letters, 0)) return true;
            }
        }
        return false;
    }

    /** Whether a path from this cell spells the word from {@code index} on. */
    private static boolean spells(char[][] board, int row, int column, char[] word, int index) {
        if (index == word.length) return true;
        if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return false;
        if (board[row][column] != word[index]) return false;

        board[row][column] = '\0'; // No letter equals this, so the path cannot come back.
        boolean found = spells(board, row + 1, column, word, index + 1)
                || spells(board, row, column + 1, word, index + 1)
                || spells(board, row - 1, column, word, index + 1)
                || spells(board, row, column - 1, word, index + 1);
        board[row][column] = word[index]; // Even after a hit: the board is the caller's.
        return found;
    }
}
