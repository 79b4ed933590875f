import java.util.ArrayList;
import java.util.List;

/**
 * LeetCode 212 with a trie: one search looks for all the words, and stops where none goes on.
 * Time O(letters in the list + cells * 3^longest word). For any list of the letters a to z.
 */
class Solution {
    /** A prefix of some words that are yet to be found. */
    private static final class Node {
        final Node[] children = new Node[26];
        int childCount;
        String word;
    }

    public List<String> findWords(char[][] board, String[] words) {
        Node root = new Node();
        for (String word : words) {
            Node node = root;
            for (char letter : word.toCharArray()) {
                if (node.children[letter - 'a'] == null) {
                    node.children[letter - 'a'] = new Node();
                    node.childCount++;
                }
                node = node.children[letter - 'a'];
            }
            node.word = word;
        }

        List<String> found = new ArrayList<>();
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                visit(board, row, column, root, found);
            }
        }
        return found;
    }

    private static void visit(
            char[][] board, int row, int column, Node parent, List<String> found) {
        if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return;
        char letter = board[row][column];
        if (letter == '\0' || parent.children[letter - 'a'] == null) return;

        Node node = parent.children[letter - 'a'];
        if (node.word != null) found.add(node.word);
        node.word = null; // Another path must not report it again.

        board[row][column] = '\0'; // The path cannot come back to this cell.
        visit(board, row + 1, column, node, found);
        visit(board, row, column + 1, node, found);
        visit(board, row - 1, column, node, found);
        visit(board, row, column - 1, node, found);
        board[row][column] = letter;

        if (node.childCount == 0) { // Every word with this prefix is found.
            parent.children[letter - 'a'] = null;
            parent.childCount--;
        }
    }
}
