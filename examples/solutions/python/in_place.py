"""LeetCode 79 by backtracking in place, with two tricks that remove LeetCode's slow cases.

Time O(cells * 3^letters), space O(letters). The one to write in an interview.
"""

from collections import Counter
from itertools import chain


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        # The first trick: give up if the board has too few of some letter.
        stock = Counter(chain.from_iterable(board))
        if any(stock[letter] < needed for letter, needed in Counter(word).items()):
            return False
        # The second: start from the rarer end, where fewer paths begin.
        if stock[word[-1]] < stock[word[0]]:
            word = word[::-1]

        def spells(row: int, column: int, index: int) -> bool:
            """Whether a path from this cell spells the word from `index` on."""
            if index == len(word):
                return True
            if not (0 <= row < rows and 0 <= column < columns) or board[row][column] != word[index]:
                return False

            board[row][column] = ""  # No letter equals this, so the path cannot come back.
            found = (
                spells(row + 1, column, index + 1)
                or spells(row, column + 1, index + 1)
                or spells(row - 1, column, index + 1)
                or spells(row, column - 1, index + 1)
            )
            board[row][column] = word[index]  # Even after a hit: the board is the caller's.
            return found

        return any(spells(row, column, 0) for row in range(rows) for column in range(columns))
