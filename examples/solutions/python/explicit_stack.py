"""LeetCode 79 by backtracking with a stack of its own: a call is a push, and a return is a pop.

Time O(cells * 3^letters), space O(letters). For words too long for Python's limit on recursion.
"""

from collections.abc import Iterator
from itertools import product

Cell = tuple[int, int]


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        # The cells in order. A dict pops like a list, and finds a cell like a set.
        path: dict[Cell, None] = {}
        # For each letter reached, the cells that are yet to be tried. Any cell may be the first.
        untried: list[Iterator[Cell]] = [product(range(rows), range(columns))]

        while untried:
            letter = word[len(path)]
            for row, column in untried[-1]:
                is_on_board = 0 <= row < rows and 0 <= column < columns
                if is_on_board and board[row][column] == letter and (row, column) not in path:
                    break
            else:  # No cell is left for this letter, so take back the one before.
                untried.pop()
                if path:
                    path.popitem()
                continue

            path[row, column] = None
            if len(path) == len(word):
                return True
            moves = (row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)
            untried.append(iter(moves))
        return False
