"""LeetCode 79 with bit planes: rule cells out for the whole board at once, then backtrack.

The planes take O(cells * letters) bits and bit operations, and leave little to search. The best
choice here for large boards, few different letters or words that nearly fit. It takes ASCII.
"""


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        # A plane is an integer with a bit for each cell. A spare bit ends each row, so that no
        # move wraps into the next.
        stride = len(board[0]) + 1
        text = "\n".join(map("".join, board)).encode()

        def cells_with(letter: str) -> int:
            digits = (b"0" * ord(letter) + b"1").ljust(256, b"0")
            return int(text.translate(digits), 2)

        # fits[index] keeps the cells from which a walk spells the word from `index` on. A walk
        # never steps straight back, but unlike a path it may cross itself.
        has = {letter: cells_with(letter) for letter in set(word)}
        fits = [has[letter] for letter in word]
        up = down = left = right = fits[-1]  # Those cells, by the walk's first move.
        for index in reversed(range(len(word) - 1)):
            cells, sideways, upright = fits[index], left | right, up | down
            up, down = cells & (up | sideways) >> stride, cells & (down | sideways) << stride
            left, right = cells & (left | upright) >> 1, cells & (right | upright) << 1
            fits[index] = up | down | left | right
            if not fits[index]:
                return False

        def spells(candidates: int, free: int, index: int) -> bool:
            """Whether a path from one of `candidates` spells the word from `index` on."""
            if index == len(word) - 1:
                return candidates != 0
            while candidates:
                cell = 1 << (candidates.bit_length() - 1)
                neighbours = cell << 1 | cell >> 1 | cell << stride | cell >> stride
                moves = neighbours & fits[index + 1] & free
                if moves and spells(moves, free ^ cell, index + 1):
                    return True
                candidates ^= cell
            return False

        return spells(fits[0], free=(1 << len(text)) - 1, index=0)
