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
    using Bits = std::uint64_t;

    // A bit for each cell. A row takes `span` integers, and spare bits and rows frame the board.
    struct Planes {
        int span;
        std::array<int, 128> start{};  // Letters that the word lacks share the first plane.
        std::vector<Bits> bits{};

        Bits* of(char letter) { return &bits[start[letter]]; }

        bool spells(int cell, std::string_view rest) {
            if (rest.empty()) return true;
            Bits& unused = of(rest.front())[cell / 64];
            const Bits bit = Bits{1} << cell % 64;
            if (!(unused & bit)) return false;
            unused ^= bit;
            rest.remove_prefix(1);
            const bool found = spells(cell + 64 * span, rest) || spells(cell + 1, rest) ||
                               spells(cell - 64 * span, rest) || spells(cell - 1, rest);
            unused ^= bit;
            return found;
        }
    };

public:
    bool exist(const std::vector<std::vector<char>>& board, const std::string& word) {
        const int span = static_cast<int>(board[0].size()) / 64 + 1;
        const int size = (static_cast<int>(board.size()) + 2) * span;
        Planes planes{span};
        int end = size;
        for (const char letter : word) {
            if (!planes.start[letter]) planes.start[letter] = std::exchange(end, end + size);
        }
        planes.bits.resize(end + 2 * size);  // Two more planes, for the sweep below.
        for (int row = 0; row < std::ssize(board); ++row) {
            for (unsigned column = 0; const char letter : board[row]) {
                planes.of(letter)[(row + 1) * span + column / 64] |= Bits{1} << column % 64;
                ++column;
            }
        }

        // From the last letter back, `fits` holds the cells from which a walk spells the rest of
        // the word. A walk may use a cell twice, but every path is a walk.
        Bits *fits = &planes.bits[end], *next = fits + size;
        std::copy_n(planes.of(word.back()), size, fits);
        int first = span, last = size - span;  // `fits` is empty outside these.
        for (auto letter = word.rbegin() + 1; letter != word.rend(); ++letter) {
            while (first < last && !fits[first]) ++first;
            if (first == last) return false;
            while (!fits[last - 1]) --last;
            first = std::max(first - span, span);
            last = std::min(last + span, size - span);
            const Bits* has = planes.of(*letter);
            for (int i = first; i < last; ++i) {
                next[i] = has[i] & (fits[i - span] | fits[i] << 1 | fits[i - 1] >> 63 |
                                    fits[i + span] | fits[i] >> 1 | fits[i + 1] << 63);
            }
            std::copy(next + first, next + last, fits + first);
        }

        for (int i = first; i < last; ++i) {
            for (Bits starts = fits[i]; starts; starts &= starts - 1) {
                if (planes.spells(64 * i + std::countr_zero(starts), word)) return true;
            }
        }
        return false;
    }
};
