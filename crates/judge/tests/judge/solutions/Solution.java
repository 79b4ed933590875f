class Solution {
    private boolean search(char[][] board, String word, int row, int column, int index) {
        if (row < 0 || column < 0 || row >= board.length || column >= board[0].length) return false;
        if (board[row][column] != word.charAt(index)) return false;
        if (++index == word.length()) return true;
        char letter = board[row][column];
        board[row][column] = '#';
        boolean found = search(board, word, row + 1, column, index) || search(board, word, row, column + 1, index)
                || search(board, word, row - 1, column, index) || search(board, word, row, column - 1, index);
        board[row][column] = letter;
        return found;
    }

    public boolean exist(char[][] board, String word) {
        System.out.println("a solution's own printing does no harm");
        for (int row = 0; row < board.length; row++)
            for (int column = 0; column < board[0].length; column++)
                if (search(board, word, row, column, 0)) return true;
        return false;
    }

    public List<String> findWords(char[][] board, String[] words) {
        List<String> found = new ArrayList<>();
        for (String word : words)
            if (exist(board, word)) found.add(0, word);
        return found;
    }
}
