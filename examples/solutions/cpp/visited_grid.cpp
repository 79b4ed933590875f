// LeetCode 79 by backtracking, with a grid of the cells that the path has used.
// Time O(cells * 3^letters), space O(cells). The plainest form, and the one to learn first.

#include <string>
#include <string_view>
#include <vector>

class Solution {
    using Board = std::vector<std::vector<char>>;
    using Flags = std::vector<std::vector<bool>>;

    // Whether a path from this cell spells `rest`.
    static bool spells(const Board& board, Flags& visited, int row, int column,
                       std::string_view rest) {
        if (rest.empty()) return true;
        if (row < 0 || row >= std::ssize(board)) return false;
        if (column < 0 || column >= std::ssize(board[row])) return false;
        if (board[row][column] != rest.front() || visited[row][column]) return false;

        rest.remove_prefix(1);
        visited[row][column] = true;
        const bool found = spells(board, visited, row + 1, column, rest) ||
                           spells(board, visited, row, column + 1, rest) ||
                           spells(board, visited, row - 1, column, rest) ||
                           spells(board, visited, row, column - 1, rest);
        visited[row][column] = false;  // Another path may need this cell.
        return found;
    }

public:
    bool exist(const Board& board, const std::string& word) {
        Flags visited(board.size(), std::vector<bool>(board[0].size()));
        for (int row = 0; row < std::ssize(board); ++row) {
            for (int column = 0; column < std::ssize(board[row]); ++column) {
                if (spells(board, visited, row, column, word)) return true;
            }
        }
        return false;
    }
};
