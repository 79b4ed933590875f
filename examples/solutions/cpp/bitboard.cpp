// LeetCode 79 with bitboards: a set of cells is an integer, and shifts find all moves at once.
// Time O(cells * 3^letters), space O(cells). For a search with many dead ends. It takes ASCII.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

class Solution {
    // The board is cut into blocks of 8 by 8, with a byte for each row. LeetCode's fit in one.
    using Cells = std::uint64_t;
    static constexpr Cells left_edge = 0x0101'0101'0101'0101, right_edge = left_edge << 7;

    struct Blocks {
        std::size_t across;
        std::vector<std::array<Cells, 128>> unused;  // For each block and letter.

        // Whether a path from one of `cells` spells `word`.
        bool spells(std::size_t block, Cells cells, std::string_view word) {
            if (word.empty()) return true;
            const std::string_view rest = word.substr(1);
            Cells& with_letter = unused[block][word.front()];
            for (Cells candidates = cells & with_letter; candidates; candidates &= candidates - 1) {
                const Cells cell = candidates & -candidates;  // The lowest bit.
                const Cells neighbours =
                    cell << 8 | cell >> 8 | (cell & ~right_edge) << 1 | (cell & ~left_edge) >> 1;
                with_letter ^= cell;
                if (spells(block, neighbours, rest) ||
                    crosses(block + 1, (cell & right_edge) >> 7, rest) ||
                    crosses(block - 1, (cell & left_edge) << 7, rest) ||
                    crosses(block + across, cell >> 56, rest) ||
                    crosses(block - across, cell << 56, rest)) {
                    return true;
                }
                with_letter ^= cell;
            }
            return false;
        }

        // An index below zero has wrapped round, and is too large as well.
        bool crosses(std::size_t block, Cells cell, std::string_view word) {
            return cell && block < unused.size() && spells(block, cell, word);
        }
    };

public:
    bool exist(const std::vector<std::vector<char>>& board, const std::string& word) {
        // The last column of the last blocks stays empty, so that no move wraps into the next row.
        Blocks blocks{board[0].size() / 8 + 1, {}};
        blocks.unused.resize((board.size() + 7) / 8 * blocks.across);
        for (std::size_t row = 0; row < board.size(); ++row) {
            for (std::size_t column = 0; column < board[row].size(); ++column) {
                auto& block = blocks.unused[row / 8 * blocks.across + column / 8];
                block[board[row][column]] |= Cells{1} << (row % 8 * 8 + column % 8);
            }
        }
        for (std::size_t block = 0; block < blocks.unused.size(); ++block) {
            if (blocks.spells(block, ~Cells{0}, word)) return true;
        }
        return false;
    }
};
