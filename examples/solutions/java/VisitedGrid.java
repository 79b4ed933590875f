/**
 * LeetCode 79 by backtracking, with a grid of the cells that the path has used.
 * Time O(cells * 3^letters), space O(cells). The plainest form, and the one to learn first.
 */
class Solution {
    public boolean exist(char[][] board, String word) {
        boolean[][] visited = new boolean[board.length][board[0].length];
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                if (spells(board, visited, row, column, word, 0)) return true;
            }
        }
        return false;
    }

    /** Whether a path from this cell spells the word from {@code index} on. */
    private static boolean spells(
            char[][] board, boolean[][] visited, int row, int column, String word, int index) {
        if (index == word.length()) return true;
        if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return false;
        if (board[row][column] != word.charAt(index) || visited[row][column]) return false;

        visited[row][column] = true;
        boolean found = spells(board, visited, row + 1, column, word, index + 1)
                || spells(board, visited, row, column + 1, word, index + 1)
                || spells(board, visited, row - 1, column, word, index + 1)
                || spells(board, visited, row, column - 1, word, index + 1);
        visited[row][column] = false; // Another path may need this cell.
        return found;
    }
}
