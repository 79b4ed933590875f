"""LeetCode 79 with a bitboard: a set of cells is an integer, and shifts find all moves at once.

Time O(cells * 3^letters) operations on integers, each of one bit a cell. For small boards.
"""

from collections import defaultdict


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        # A spare bit ends each row, so that no move wraps into the next.
        stride = len(board[0]) + 1
        has: defaultdict[str, int] = defaultdict(int)
        for row, letters in enumerate(board):
            for column, letter in enumerate(letters):
                has[letter] |= 1 << (row * stride + column)

        def spells(cells: int, used: int, index: int) -> bool:
            """Whether a path from one of `cells` spells the word from `index` on."""
            if index == len(word):
                return True
            candidates = cells & has[word[index]] & ~used
            while candidates:
                cell = candidates & -candidates  # The lowest bit.
                neighbours = cell << 1 | cell >> 1 | cell << stride | cell >> stride
                if spells(neighbours, used | cell, index + 1):
                    return True
                candidates ^= cell
            return False

        return spells(cells=~0, used=0, index=0)
