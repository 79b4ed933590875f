// LeetCode 79 by backtracking with a stack of its own: a call is a push, and a return is a pop.
// Time O(cells * 3^letters), space O(cells). For words too long for the call stack.

#include <array>
#include <string>
#include <utility>
#include <vector>

class Solution {
    static constexpr std::array<std::pair<int, int>, 4> moves{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

    // What a recursive call would remember.
    struct Step {
        int row, column, moves_tried;
    };

public:
    bool exist(const std::vector<std::vector<char>>& board, const std::string& word) {
        const int rows = static_cast<int>(board.size());
        const int columns = static_cast<int>(board[0].size());
        std::vector<bool> visited(board.size() * board[0].size());
        std::vector<Step> path;
        path.reserve(word.size());

        const auto push_if_it_fits = [&](int row, int column) {
            if (row < 0 || row >= rows || column < 0 || column >= columns) return;
            if (board[row][column] != word[path.size()] || visited[row * columns + column]) return;
            visited[row * columns + column] = true;
            path.push_back({row, column, 0});
        };

        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                push_if_it_fits(row, column);
                while (!path.empty()) {
                    if (path.size() == word.size()) return true;
                    Step& last = path.back();
                    if (last.moves_tried < std::ssize(moves)) {
                        const auto [down, right] = moves[last.moves_tried++];
                        push_if_it_fits(last.row + down, last.column + right);
                    } else {
                        visited[last.row * columns + last.column] = false;
                        path.pop_back();
                    }
                }
            }
        }
        return false;
    }
};
