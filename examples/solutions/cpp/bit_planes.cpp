// LeetCode 79 with bit planes: rule starts out 64 cells at a time, then backtrack from the rest.
// The planes take O(cells * letters / 64) time, and leave little to search. The best choice here
// for large boards, few different letters or words that nearly fit. It takes ASCII.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

class Solution {
    using Board = std::vector<std::vector<char>>;
    using Bits = std::uint64_t;

    // Cells from which a walk spells the rest of the word, by the move that may lead into them.
    // A walk never steps straight back, but unlike a path it may cross itself.
    struct Fits {
        Bits up, down, left, right;
        Bits all() const { return up | down; }
    };

    static bool spells(Board& board, std::size_t row, std::size_t column, std::string_view rest) {
        if (rest.empty()) return true;
        const char letter = rest.front();
        if (row >= board.size() || column >= board[0].size()) return false;
        if (board[row][column] != letter) return false;
        rest.remove_prefix(1);
        board[row][column] = '\0';
        const bool found =
            spells(board, row + 1, column, rest) || spells(board, row, column + 1, rest) ||
            spells(board, row - 1, column, rest) || spells(board, row, column - 1, rest);
        board[row][column] = letter;
        return found;
    }

public:
    bool exist(Board& board, const std::string& word) {
        // A bit for each cell. A row takes `span` integers. Spare bits and rows frame the board.
        const std::size_t span = board[0].size() / 64 + 1, size = (board.size() + 2) * span;
        std::array<std::size_t, 128> plane{};  // Letters that the word lacks share the first.
        std::size_t end = size;
        for (const char letter : word) {
            if (!plane[letter]) plane[letter] = std::exchange(end, end + size);
        }
        std::vector<Bits> has(end);
        for (std::size_t row = 0; row < board.size(); ++row) {
            for (std::size_t column = 0; const char letter : board[row]) {
                has[plane[letter] + (row + 1) * span + column / 64] |= Bits{1} << column % 64;
                ++column;
            }
        }

        std::vector<Fits> fits(size), next(size);
        const Bits* ends = &has[plane[word.back()]];
        for (std::size_t i = 0; i < size; ++i) fits[i] = {ends[i], ends[i], ends[i], ends[i]};
        std::size_t first = span, last = size - span;  // `fits` is empty outside these.
        for (auto letter = word.rbegin() + 1; letter != word.rend(); ++letter) {
            while (first < last && !fits[first].all()) ++first;
            if (first == last) return false;
            while (!fits[last - 1].all()) --last;
            first = std::max(first - span, span);
            last = std::min(last + span, size - span);
            for (std::size_t i = first; i < last; ++i) {
                const Bits cells = has[plane[*letter] + i];
                const Bits up = cells & fits[i - span].up, down = cells & fits[i + span].down;
                const Bits left = cells & (fits[i].left << 1 | fits[i - 1].left >> 63);
                const Bits right = cells & (fits[i].right >> 1 | fits[i + 1].right << 63);
                const Bits sideways = left | right, upright = up | down;
                next[i] = {up | sideways, down | sideways, left | upright, right | upright};
            }
            std::copy(&next[first], &next[last], &fits[first]);
        }

        for (std::size_t i = first; i < last; ++i) {
            for (Bits starts = fits[i].all(); starts; starts &= starts - 1) {
                const std::size_t column = i % span * 64 + std::countr_zero(starts);
                if (spells(board, i / span - 1, column, word)) return true;
            }
        }
        return false;
    }
};
