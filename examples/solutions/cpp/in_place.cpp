// LeetCode 79 by backtracking in place, with two tricks that remove LeetCode's slow cases.
// Time O(cells * 3^letters), space O(letters). The one to write in an interview. It takes ASCII.

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

class Solution {
    using Board = std::vector<std::vector<char>>;

    // Whether a path from this cell spells `rest`.
    static bool spells(Board& board, int row, int column, std::string_view rest) {
        if (rest.empty()) return true;
        if (row < 0 || row >= std::ssize(board)) return false;
        if (column < 0 || column >= std::ssize(board[row])) return false;
        const char letter = rest.front();
        if (board[row][column] != letter) return false;

        rest.remove_prefix(1);
        board[row][column] = '\0';  // No letter equals this, so the path cannot come back.
        const bool found =
            spells(board, row + 1, column, rest) || spells(board, row, column + 1, rest) ||
            spells(board, row - 1, column, rest) || spells(board, row, column - 1, rest);
        board[row][column] = letter;  // Even after a hit: the board is the caller's.
        return found;
    }

public:
    bool exist(Board& board, std::string word) {
        std::array<int, 128> stock{};
        for (const auto& letters : board) {
            for (const char letter : letters) ++stock[letter];
        }
        // One trick: start from the rarer end, where fewer paths begin.
        if (stock[word.back()] < stock[word.front()]) std::ranges::reverse(word);
        // The other: give up if the board has too few of some letter.
        for (const char letter : word) {
            if (--stock[letter] < 0) return false;
        }

        for (int row = 0; row < std::ssize(board); ++row) {
            for (int column = 0; column < std::ssize(board[row]); ++column) {
                if (spells(board, row, column, word)) return true;
            }
        }
        return false;
    }
};
