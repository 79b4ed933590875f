"""Answers against a plain search."""

import random
import sys
from functools import partial

import pytest

import wordsearch as ws


def paths(board, word, diagonal):
    cells = {(r, c): tile for r, row in enumerate(board) for c, tile in enumerate(row)}

    def touch(a, b):
        down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
        return (max(down, across) if diagonal else down + across) == 1

    def extend(path, rest):
        if not rest:
            yield path
        for cell, tile in cells.items():
            if rest.startswith(tile) and cell not in path and (not path or touch(path[-1], cell)):
                yield from extend([*path, cell], rest[len(tile) :])

    return list(extend([], word))


def cases(count):
    rng = random.Random(1)
    for _ in range(count):
        tiles = rng.choice([["a"], ["a", "b"], ["a", "B", "b"], ["a", "é", "ab"]])
        rows, columns = rng.randint(1, 3), rng.randint(1, 4)
        board = [rng.choices(tiles, k=columns) for _ in range(rows)]
        words = ["".join(rng.choices(tiles, k=rng.randint(1, 5))) for _ in range(3)]
        yield board, words, rng.random() < 0.3, rng.random() < 0.3


@pytest.mark.parametrize("solver", ws.solvers())
def test_every_solver_agrees_with_a_plain_search(solver):
    answered = {True: 0, False: 0}
    for board, words, diagonal, ignore_case in cases(150):
        fold = str.lower if ignore_case else str
        folded = [[fold(tile) for tile in row] for row in board]
        truth = {word: paths(folded, fold(word), diagonal) for word in words}
        keywords = {"solver": solver, "diagonal": diagonal, "ignore_case": ignore_case}
        if solver == "walk":  # It looks for an absent word until it is stopped.
            keywords["timeout"] = 0.002
        try:
            for word in words:
                outcome = ws.find(board, word, **keywords)
                assert outcome.found in (None, bool(truth[word]))
                assert outcome.path in truth[word] if outcome else outcome.path is None
                assert ws.exist(board, word, **keywords) is outcome.found
                answered[outcome.found] += 1
            assert ws.find_words(board, words, **keywords) == sorted(filter(truth.get, truth))
            spelled = ws.word_paths(board, words, **keywords)
            assert list(spelled) == sorted(filter(truth.get, truth))
            assert all(path in truth[word] for word, path in spelled.items())
            assert ws.count(board, words[0], **keywords) == len(truth[words[0]])
            assert sorted(ws.paths(board, words[0], **keywords)) == sorted(truth[words[0]])
        except ws.Undecided:
            assert solver in ("walk", "frontier")
    assert min(answered.values()) > 30


def test_a_dictionary_agrees_with_a_plain_search():
    for board, words, diagonal, _ in cases(150):
        found = sorted({word for word in words if paths(board, word, diagonal)})
        assert ws.Dictionary(iter(words)).words(board, diagonal=diagonal) == found


@pytest.mark.parametrize("diagonal", [True, False])
def test_scores_agree_with_a_plain_search(diagonal):
    rng, tiles = random.Random(2), ["a", "b", "qu"]
    words = {"".join(rng.choices(tiles, k=rng.randint(1, 6))) for _ in range(60)}
    boards = [[rng.choices(tiles, k=3) for _ in range(3)] for _ in range(20)]
    points = [0, 0, 0, 1, 1, 2, 3, 5, 11]
    truth = [sum(points[min(len(w), 8)] for w in words if paths(b, w, diagonal)) for b in boards]
    runs = ["".join(tile[0] for row in board for tile in row) for board in boards]
    dictionary = ws.Dictionary(words)
    assert [dictionary.score(board, diagonal=diagonal) for board in boards] == truth
    assert dictionary.score_many(runs, diagonal=diagonal) == truth
    assert max(truth) > 20


def test_a_count_has_any_size(request):
    # Python limits the digits that it reads from text. This is the lowest limit that it allows.
    request.addfinalizer(partial(sys.set_int_max_str_digits, sys.get_int_max_str_digits()))
    sys.set_int_max_str_digits(640)
    # The paths through every cell of 3 × n obey a linear recurrence, so each digit matters.
    for first, least in [(9, 1), (2200, 10**640)]:
        a, b, c, d, e, f, g = (ws.count(["aaa"] * n, "aaa" * n) for n in range(first, first + 7))
        assert g == 3 * f + 2 * e - 12 * d + 4 * c + 12 * b - 8 * a > least


def test_the_seed_reaches_the_solver():
    def path(seed):
        return tuple(ws.find(["a" * 9] * 9, "a" * 40, solver="walk", seed=seed).path)

    assert path(1) == path(1)
    assert len({path(seed) for seed in range(5)}) > 1


def test_the_programs_options_are_keywords():
    assert ws.exist(["ÉT"], "et", ignore_case=True, ignore_accents=True)
    assert not ws.exist(["ÉT"], "et", ignore_case=True)
    assert ws.find_words(["éte"], ["ét", "éte", "e\u0301t"], min_length=3) == ["éte"]
    assert ws.count(["aaaa"] * 4, "a" * 16, threads=0) == 552

    def reason(**keywords):
        return ws.find(["aa", "ab"], "abba", **keywords).reason

    fewer_rules = reason(solver="constraint", without="letters,counting")
    assert fewer_rules == reason(solver="constraint:without=letters+counting")
    assert fewer_rules != reason(solver="constraint")
