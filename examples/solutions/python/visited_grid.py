"""LeetCode 79 by backtracking, with a grid of the cells that the path has used.

Time O(cells * 3^letters), space O(cells). The plainest form, and the one to learn first.
"""


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        visited = [[False] * columns for _ in range(rows)]

        def spells(row: int, column: int, index: int) -> bool:
            """Whether a path from this cell spells the word from `index` on."""
            if index == len(word):
                return True
            if not (0 <= row < rows and 0 <= column < columns):
                return False
            if visited[row][column] or board[row][column] != word[index]:
                return False

            visited[row][column] = True
            found = (
                spells(row + 1, column, index + 1)
                or spells(row, column + 1, index + 1)
                or spells(row - 1, column, index + 1)
                or spells(row, column - 1, index + 1)
            )
            visited[row][column] = False  # Another path may need this cell.
            return found

        return any(spells(row, column, 0) for row in range(rows) for column in range(columns))
