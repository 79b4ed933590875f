import java.util.ArrayDeque;
import java.util.Deque;

/**
 * LeetCode 79 by backtracking with a stack of its own: a call is a push, and a return is a pop.
 * Time O(cells * 3^letters), space O(cells). For words too long for the call stack.
 */
class Solution {
    private static final int[][] MOVES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    /** What a recursive call would remember. */
    private static final class Step {
        final int row;
        final int column;
        int movesTried;

        Step(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    private record Search(char[][] board, String word, boolean[][] visited, Deque<Step> path) {
        boolean spellsFrom(int row, int column) {
            pushIfItFits(row, column);
            while (!path.isEmpty()) {
                if (path.size() == word.length()) return true;
                Step last = path.peek();
                if (last.movesTried < MOVES.length) {
                    int[] move = MOVES[last.movesTried++];
                    pushIfItFits(last.row + move[0], last.column + move[1]);
                } else {
                    visited[last.row][last.column] = false;
                    path.pop();
                }
            }
            return false;
        }

        void pushIfItFits(int row, int column) {
            if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return;
            if (board[row][column] != word.charAt(path.size()) || visited[row][column]) return;
            visited[row][column] = true;
            path.push(new Step(row, column));
        }
    }

    public boolean exist(char[][] board, String word) {
        boolean[][] visited = new boolean[board.length][board[0].length];
        var search = new Search(board, word, visited, new ArrayDeque<>());
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                if (search.spellsFrom(row, column)) return true;
            }
        }
        return false;
    }
}
