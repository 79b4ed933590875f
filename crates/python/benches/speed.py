"""Times the installed package against plain Python: `python benches/speed.py [TEXT ...]`.

It runs the cells whose names hold every TEXT, and prints the worst first. In a cell the two sides
take turns on the same inputs and must agree. A figure is how many times as fast the package is,
in the median round.
"""

import gc
import itertools
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import usual

import wordsearch

MOST_ROUNDS, SECONDS_FOR_A_CELL = 9, 0.1
ENGLISH = list(wordsearch.Dictionary.english())
LATIN = "abcdefghijklmnopqrstuvwxyz"
# Each stands in for the English letters, so that only the characters differ.
ALPHABETS = {
    "ASCII": LATIN,
    "accented": "àbçdéfghîjklmñôpqrstüvwxyz",
    "Cyrillic": "абвгдежзийклмнопрстуфхцчшщ",
    "CJK": "的一是不了人我在有他这中大来上国个到说们为子和你地出",
}
LETTERS = {"English": "".join(ENGLISH), "4 letters": "acgt"}
SIDES = [3, 6, 20, 200]
FORMS: dict[str, Callable[[str], Any]] = {"strings": str, "lists": list}


def all_paths(board: list[Any], word: str) -> list[usual.Path]:
    return list(wordsearch.paths(board, word))


Solve = Callable[[Any, Any], Any]
# Ours, the rival, and the number of words in the list, if there is one.
JOBS: dict[str, tuple[Solve, Solve, int]] = {
    "exist": (wordsearch.exist, usual.exist, 0),
    "count": (wordsearch.count, usual.count, 0),
    "paths": (all_paths, usual.paths, 0),
    "4 words": (wordsearch.find_words, usual.find_words, 4),
    "1000 words": (wordsearch.find_words, usual.find_words, 1000),
}


def planted(rows: list[str], length: int, rng: random.Random) -> str:
    """The letters along a random path, which is shorter if it traps itself."""
    inside = range(len(rows))
    path = [(rng.choice(inside), rng.choice(inside))]
    while len(path) < length:
        r, c = path[-1]
        around = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        free = [(r, c) for r, c in around if r in inside and c in inside and (r, c) not in path]
        if not free:
            break
        path.append(rng.choice(free))
    return "".join(rows[r][c] for r, c in path)


def problems(side: int, letters: str, listed: int) -> Iterator[tuple[list[str], list[str]]]:
    """Words have 4 to 12 letters. Half of the single ones are planted, and a quarter of a list."""
    rng = random.Random(side)

    def word(rows: list[str], is_planted: bool) -> str:
        length = rng.randint(4, min(12, side * side))
        return planted(rows, length, rng) if is_planted else "".join(rng.choices(letters, k=length))

    for number in range(max(1 if listed else 6, 30_000 // (side * side + 10 * listed + 50))):
        rows = ["".join(rng.choices(letters, k=side)) for _ in range(side)]
        words = [word(rows, index % 4 == 0) for index in range(listed)]
        yield rows, words or [word(rows, number % 2 == 0)]


def ratio(job: str, form: str, alphabet: str, cases: list[tuple[list[str], list[str]]]) -> float:
    ours, rival, listed = JOBS[job]
    spelling = str.maketrans(LATIN, ALPHABETS[alphabet])

    def timed(solve: Solve) -> tuple[float, list[Any]]:
        # Inputs are made anew, since a string remembers its hash and its UTF-8.
        boards = [[FORMS[form](row.translate(spelling)) for row in rows] for rows, _ in cases]
        lists = [[word.translate(spelling) for word in words] for _, words in cases]
        questions = lists if listed else [words[0] for words in lists]
        start = time.perf_counter()
        answers = list(map(solve, boards, questions))
        seconds = time.perf_counter() - start
        return seconds, [sorted(answer) if type(answer) is list else answer for answer in answers]

    ratios: list[float] = []
    end = time.monotonic() + SECONDS_FOR_A_CELL
    while len(ratios) < MOST_ROUNDS and time.monotonic() < end:
        (our_time, our_answers), (rival_time, rival_answers) = timed(ours), timed(rival)
        assert our_answers == rival_answers, (job, form, alphabet)
        ratios.append(rival_time / our_time)
    return statistics.median(ratios)


def main() -> None:
    gc.freeze()  # The collector need not walk our own tables during a round.
    results = {}
    for job, side, letters in itertools.product(JOBS, SIDES, LETTERS):
        cases = None
        for alphabet, form in itertools.product(ALPHABETS, FORMS):
            name = f"{job}, {side}x{side}, {letters}, {alphabet}, {form}"
            if all(text in name for text in sys.argv[1:]):
                cases = cases or list(problems(side, LETTERS[letters], JOBS[job][2]))
                results[name] = ratio(job, form, alphabet, cases)
    for name in sorted(results, key=results.__getitem__):
        print(f"{results[name]:7.1f}  {name}")
    print(f"{statistics.geometric_mean(results.values()):7.1f}  geometric mean of {len(results)}")


if __name__ == "__main__":
    main()
