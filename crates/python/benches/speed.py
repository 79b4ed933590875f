"""Times the installed package against plain Python: `python benches/speed.py [TEXT ...]`.

It runs the cells whose names hold every TEXT, and prints the worst first. In a cell the two sides
take turns on the same inputs and must agree. A figure is how many times as fast the package is,
in the median round.
"""

import gc
import itertools
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import usual

import wordsearch

MOST_ROUNDS, SECONDS_FOR_A_CELL = 9, 0.1
# Each stands in for the English letters, so that only the characters differ.
ALPHABETS = {
    "ASCII": "abcdefghijklmnopqrstuvwxyz",
    "accented": "àbçdéfghîjklmñôpqrstüvwxyz",
    "Cyrillic": "абвгдежзийклмнопрстуфхцчшщ",
    "CJK": "的一是不了人我在有他这中大来上国个到说们为子和你地出",
}
FORMS = {"strings": str, "lists": list}
JOBS: dict[str, tuple[Callable[..., Any], Callable[..., Any]]] = {
    "exist": (wordsearch.exist, usual.exist),
    "count": (wordsearch.count, usual.count),
    "paths": (lambda board, word: list(wordsearch.paths(board, word)), usual.paths),
    "words": (wordsearch.find_words, usual.find_words),
}
WORDS: dict[str, dict[str, Any]] = {
    "English": {"family": "text", "length": [4, 8]},
    "four letters": {"family": ["planted", "random"], "length": 8, "letters": 4},
}
LISTS = {f"list of {length}": {"family": "lists", "length": length} for length in [4, 1000]}


def ratio(job: str, form: str, alphabet: str, cases: list[dict[str, Any]]) -> float:
    spelling = str.maketrans(ALPHABETS["ASCII"], ALPHABETS[alphabet])

    def spelled(text: Any) -> Any:
        return text.translate(spelling) if isinstance(text, str) else list(map(spelled, text))

    def timed(solve: Callable[..., Any]) -> tuple[float, list[Any]]:
        # Inputs are made anew, since a string remembers its hash and its UTF-8.
        boards = [list(map(FORMS[form], spelled(case["board"]))) for case in cases]
        questions = [spelled(case.get("words") or case["word"]) for case in cases]
        start = time.perf_counter()
        answers = list(map(solve, boards, questions))
        seconds = time.perf_counter() - start
        return seconds, [sorted(answer) if type(answer) is list else answer for answer in answers]

    ratios: list[float] = []
    end = time.monotonic() + SECONDS_FOR_A_CELL
    while len(ratios) < MOST_ROUNDS and time.monotonic() < end:
        (our_time, our_answers), (rival_time, rival_answers) = map(timed, JOBS[job])
        assert our_answers == rival_answers, (job, form, alphabet)
        ratios.append(rival_time / our_time)
    return statistics.median(ratios)


results = {}
for job, side in itertools.product(JOBS, [3, 6, 20, 200]):
    for kind, recipe in (LISTS if job == "words" else WORDS).items():
        cases = wordsearch.generate(**recipe, size=side, cases=4 + 200 // side)
        gc.freeze()  # The collector need not walk the cases during a round.
        for alphabet, form in itertools.product(ALPHABETS, FORMS):
            name = f"{job}, {side}x{side}, {kind}, {alphabet}, {form}"
            if all(text in name for text in sys.argv[1:]):
                results[name] = ratio(job, form, alphabet, cases)
for name in sorted(results, key=results.__getitem__):
    print(f"{results[name]:7.1f}  {name}")
print(f"{statistics.geometric_mean(results.values()):7.1f}  geometric mean of {len(results)}")
