// LeetCode 212 with a trie: one search looks for all the words, and stops where none goes on.
// Time O(letters in the list + cells * 3^longest word). For any list of the letters a to z.

#include <array>
#include <memory>
#include <string>
#include <vector>

class Solution {
    using Board = std::vector<std::vector<char>>;
    using Words = std::vector<std::string>;

    // A prefix of some words that are yet to be found.
    struct Node {
        std::array<std::unique_ptr<Node>, 26> children;
        int child_count = 0;
        const std::string* word = nullptr;
    };

    static void visit(Board& board, int row, int column, Node& parent, Words& found) {
        if (row < 0 || row >= std::ssize(board)) return;
        if (column < 0 || column >= std::ssize(board[row])) return;
        const char letter = board[row][column];
        if (letter == '\0' || !parent.children[letter - 'a']) return;

        Node& node = *parent.children[letter - 'a'];
        if (node.word) found.push_back(*node.word);
        node.word = nullptr;  // Another path must not report it again.

        board[row][column] = '\0';  // The path cannot come back to this cell.
        visit(board, row + 1, column, node, found);
        visit(board, row, column + 1, node, found);
        visit(board, row - 1, column, node, found);
        visit(board, row, column - 1, node, found);
        board[row][column] = letter;

        if (node.child_count == 0) {  // Every word with this prefix is found.
            parent.children[letter - 'a'].reset();
            --parent.child_count;
        }
    }

public:
    Words findWords(Board& board, const Words& words) {
        Node root;
        for (const std::string& word : words) {
            Node* node = &root;
            for (const char letter : word) {
                auto& child = node->children[letter - 'a'];
                if (!child) {
                    child = std::make_unique<Node>();
                    ++node->child_count;
                }
                node = child.get();
            }
            node->word = &word;
        }

        Words found;
        for (int row = 0; row < std::ssize(board); ++row) {
            for (int column = 0; column < std::ssize(board[row]); ++column) {
                visit(board, row, column, root, found);
            }
        }
        return found;
    }
};
