"""Times the installed package: `python benches/speed.py [exist] [score] [threads]`.

The two sides of each ratio take turns, their answers must agree, and the ratio is the median.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

import wordsearch

PACKAGE = Path(__file__).resolve().parents[1]
WORDS = PACKAGE.parent / "english/src/words.txt"
LETTERS = WORDS.read_text().replace("\n", "")
ROUNDS = 7

Board = list[list[str]]
# Does some work, and gives the seconds that it took and its answer.
Timed = Callable[[], tuple[float, object]]


def usual_exist(board: Board, word: str) -> bool:
    """The usual solution, which marks in place."""
    rows, columns, length = len(board), len(board[0]), len(word)

    def search(r: int, c: int, i: int) -> bool:
        if i == length:
            return True
        if r < 0 or c < 0 or r >= rows or c >= columns or board[r][c] != word[i]:
            return False
        board[r][c] = "#"
        found = (
            search(r + 1, c, i + 1)
            or search(r - 1, c, i + 1)
            or search(r, c + 1, i + 1)
            or search(r, c - 1, i + 1)
        )
        board[r][c] = word[i]
        return found

    for r in range(rows):
        for c in range(columns):
            if search(r, c, 0):
                return True
    return False


def case(side: int, is_planted: bool, rng: random.Random) -> tuple[Board, str]:
    """Letters as frequent as in English, and a word of 4 to 15."""
    board, length = [rng.choices(LETTERS, k=side) for _ in range(side)], rng.randint(4, 15)
    if not is_planted:
        return board, "".join(rng.choices(LETTERS, k=length))
    path = [(rng.randrange(side), rng.randrange(side))]
    while len(path) < length:
        r, c = path[-1]
        around = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        free = [cell for cell in around if cell not in path and 0 <= min(cell) <= max(cell) < side]
        if not free:
            return case(side, is_planted, rng)
        path.append(rng.choice(free))
    return board, "".join(board[r][c] for r, c in path)


def timed(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> Timed:
    def run() -> tuple[float, object]:
        start = clock()
        answer = work()
        return clock() - start, answer

    return run


def compare(name: str, ours: Timed, theirs: Timed, items: int) -> None:
    ratios, times = [], []
    for _ in range(ROUNDS):
        (our_time, our_answer), (their_time, their_answer) = ours(), theirs()
        assert our_answer == their_answer, name
        ratios.append(their_time / our_time)
        times.append(our_time / items * 1e6)
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    each = f"{statistics.median(times):.2f} µs each"
    print(f"{name}: {statistics.median(ratios):.2f} times as fast ({spread}), {each}")


def exist_on(side: int, count: int) -> None:
    rng = random.Random(side)
    cases = [case(side, index % 2 == 0, rng) for index in range(count)]

    def solve_all(solve: Callable[[Board, str], bool]) -> Timed:
        return timed(lambda: [solve(board, word) for board, word in cases], time.process_time)

    name = f"exist on {side}x{side}, against the usual solution"
    compare(name, solve_all(wordsearch.exist), solve_all(usual_exist), count)


def exist() -> None:
    exist_on(6, 5000)
    exist_on(200, 40)


def boggle() -> tuple[wordsearch.Dictionary, np.ndarray]:
    letters = np.frombuffer(LETTERS.encode(), np.uint8)
    boards = np.random.default_rng(1).choice(letters, (100_000, 4, 4))
    return wordsearch.Dictionary(WORDS.read_text().split()), boards


def score() -> None:
    dictionary, boards = boggle()
    with tempfile.TemporaryDirectory() as folder:
        boards.tofile(file := Path(folder, "boards"))
        command = "cargo run --quiet --release --example library_scores".split()

        def library() -> tuple[float, object]:
            seconds, points = subprocess.check_output([*command, WORDS, file], cwd=PACKAGE).split()
            return float(seconds), int(points)

        ours = timed(lambda: sum(dictionary.score_many(boards)))
        compare("score_many, against the Rust library", ours, library, len(boards))


def threads() -> None:
    dictionary, boards = boggle()
    with ThreadPoolExecutor(2) as pool:
        two = timed(lambda: sum(map(sum, pool.map(dictionary.score_many, np.split(boards, 2)))))
        one = timed(lambda: sum(dictionary.score_many(boards)))
        compare("score_many on two threads, against one", two, one, len(boards))


if __name__ == "__main__":
    parts = {part.__name__: part for part in [exist, score, threads]}
    for name in sys.argv[1:] or parts:
        parts[name]()
