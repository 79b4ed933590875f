"""The solutions that people write in Python: recursion that marks cells in place, and a trie."""

from collections.abc import Callable
from typing import Any

Path = list[tuple[int, int]]


def markable(board: list[Any]) -> list[list[str]]:
    return [list(row) for row in board] if isinstance(board[0], str) else board


def search(board: list[Any], word: str, path: Path | None, on_path: Callable[[], bool]) -> bool:
    """Calls `on_path` at the end of each path, until it returns true. It fills `path` if given."""
    grid, rows, columns, last = markable(board), len(board), len(board[0]), len(word) - 1

    def extend(r: int, c: int, i: int) -> bool:
        if path is not None:
            path[i] = r, c
        if i == last:
            return on_path()
        letter, grid[r][c] = word[i + 1], "#"
        done = (
            (r + 1 < rows and grid[r + 1][c] == letter and extend(r + 1, c, i + 1))
            or (r > 0 and grid[r - 1][c] == letter and extend(r - 1, c, i + 1))
            or (c + 1 < columns and grid[r][c + 1] == letter and extend(r, c + 1, i + 1))
            or (c > 0 and grid[r][c - 1] == letter and extend(r, c - 1, i + 1))
        )
        grid[r][c] = word[i]
        return done

    first = word[0]
    for r in range(rows):
        for c in range(columns):
            if grid[r][c] == first and extend(r, c, 0):
                return True
    return False


def exist(board: list[Any], word: str) -> bool:
    return search(board, word, None, lambda: True)


def count(board: list[Any], word: str) -> int:
    total = 0

    def add() -> bool:
        nonlocal total
        total += 1
        return False

    search(board, word, None, add)
    return total


def paths(board: list[Any], word: str) -> list[Path]:
    path, found = [(0, 0)] * len(word), []

    def keep() -> bool:
        found.append(path.copy())
        return False

    search(board, word, path, keep)
    return found


def find_words(board: list[Any], words: list[str]) -> list[str]:
    grid, rows, columns, found = markable(board), len(board), len(board[0]), []
    root: dict[str, Any] = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = word

    def extend(r: int, c: int, parent: dict[str, Any]) -> None:
        letter, grid[r][c] = grid[r][c], "#"
        node = parent[letter]
        if "$" in node:
            found.append(node.pop("$"))
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < rows and 0 <= x < columns and grid[y][x] in node:
                extend(y, x, node)
        grid[r][c] = letter
        if not node:
            del parent[letter]

    for r in range(rows):
        for c in range(columns):
            if grid[r][c] in root:
                extend(r, c, root)
    return found
