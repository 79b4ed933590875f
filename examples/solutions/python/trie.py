"""LeetCode 212 with a trie: one search looks for all the words, and stops where none goes on.

Time O(letters in the list + cells * 3^longest word), space O(letters in the list). For any list.
"""

from itertools import pairwise


class Node:
    """A prefix of some words that are yet to be found."""

    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.word: str | None = None


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, columns = len(board), len(board[0])
        lines = [*board, *zip(*board, strict=True)]
        touching = {pair for line in lines for pair in pairwise(line)}
        touching |= {(second, first) for first, second in touching}

        root = Node()
        for word in words:
            # A word is hopeless if two neighbours in it are nowhere neighbours on the board.
            if touching.issuperset(pairwise(word)):
                node = root
                for letter in word:
                    if letter not in node.children:
                        node.children[letter] = Node()
                    node = node.children[letter]
                node.word = word

        found: list[str] = []

        def visit(row: int, column: int, parent: Node) -> None:
            letter = board[row][column]
            node = parent.children[letter]
            if node.word is not None:
                found.append(node.word)
                node.word = None  # Another path must not report it again.

            board[row][column] = ""  # No letter equals this, so the path cannot come back.
            for r, c in (row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1):
                if 0 <= r < rows and 0 <= c < columns and board[r][c] in node.children:
                    visit(r, c, node)
            board[row][column] = letter

            if not node.children:  # Every word with this prefix is found.
                del parent.children[letter]

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in root.children:
                    visit(row, column, root)
        return found
