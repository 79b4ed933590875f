"""Boggle by the program's rules, whatever holds the letters."""

import random
import subprocess
from collections import deque

import numpy as np
import pandas as pd
import pytest

import wordsearch as ws
from wordsearch._program import program

ENGLISH = ws.Dictionary.english()
BEST = "perslatgsineters"


def forms(run):
    side = int(len(run) ** 0.5)
    rows = [run[start : start + side] for start in range(0, len(run), side)]
    tiles = [list(row) for row in rows]
    flat = [run, run.encode(), np.str_(run), run + "\n", list(run), tuple(run), deque(run)]
    flat += [np.array(list(run)), np.array(list(run), object), pd.Series(list(run))]
    flat += [pd.DataFrame({"letter": list(run)}), [t + "u" if t in "qQ" else t for t in run]]
    square = ["/".join(rows), rows, tiles, deque(map(deque, tiles)), np.array(rows)]
    square += [np.array(tiles), pd.DataFrame(tiles), pd.DataFrame(tiles, columns=list(run[:side]))]
    square += [pd.DataFrame({"rows": rows}), pd.Series(rows)]
    if run.isascii():
        codes = np.frombuffer(run.encode(), np.uint8)
        flat += [codes, codes.view("S1"), pd.Series(codes)]
        square += [codes.reshape(side, side), pd.DataFrame(codes.reshape(side, side))]
    return flat + square


def program_scores(runs, *options):
    lines = "".join(f"{run}\n" for run in runs)
    output = subprocess.check_output([program(), "score", *options], input=lines, encoding="utf-8")
    return [int(line.split()[0]) for line in output.splitlines()]


@pytest.mark.parametrize("run", [BEST, BEST.upper(), BEST.title()])
def test_the_best_known_board_in_every_form(run):
    for dictionary in [ENGLISH, ws.Dictionary(ENGLISH), ws.Dictionary(map(str.upper, ENGLISH))]:
        boards = forms(run)
        assert [dictionary.score(board) for board in boards] == [1792] * len(boards)
        assert dictionary.score_many(boards) == [1792] * len(boards)
    assert {sum(ENGLISH.boggle_words(board).values()) for board in forms(run)} == {1792}


@pytest.mark.parametrize(
    ("options", "dictionary", "keywords"),
    [
        ([], ENGLISH, {}),
        (["--min-length=5"], ENGLISH, {"min_length": 5}),
        (["--match-case"], ws.Dictionary.english(ignore_case=False), {}),
        (["--ignore-accents"], ws.Dictionary.english(ignore_accents=True), {}),
    ],
)
def test_scores_are_the_programs(options, dictionary, keywords):
    rng = random.Random(3)
    runs = ["".join(rng.choices("aeeiorstnlqQETéÉß", k=rng.choice([9, 16, 25]))) for _ in range(40)]
    truth = program_scores(runs, *options)
    for run, points in zip(runs, truth, strict=True):
        assert set(dictionary.score_many(forms(run), **keywords)) == {points}, run
        assert sum(dictionary.boggle_words(run, **keywords).values()) == points
    assert len(set(truth)) > 5


def test_many_boards_in_every_form():
    runs = [BEST, BEST.upper(), "quitesandlorbefg"]
    letters, truth = np.array([list(run) for run in runs]), program_scores(runs)
    arrays = [letters, letters.astype(object), letters.astype("S1"), np.array(runs)]
    arrays += [letters.reshape(3, 4, 4), letters.tolist()]
    tables = [pd.DataFrame(letters), pd.DataFrame({"abcd": runs}), pd.Series(runs)]
    for boards in arrays + tables:
        assert ENGLISH.score_many(boards) == truth


def test_words_that_differ_in_case_score_once():
    dictionary = ws.Dictionary(["Tea", "tea", "EAT", "at"])
    assert dictionary.boggle_words("teas") == {"EAT": 1, "tea": 1}
    assert dictionary.score("teas") == 2
    assert dictionary.words(["te", "as"], diagonal=True) == ["at", "tea"]


def test_a_board_that_is_not_square_is_never_guessed():
    assert ENGLISH.score([["c"], ["a"], ["t"]]) == 1
    for board in [list("perslatgsine"), np.array(list("cat")), "perslatgsine"]:
        with pytest.raises(ValueError, match="do not make a square"):
            ENGLISH.score(board)
    with pytest.raises(ValueError, match="row 4 has 1 tile"):
        ENGLISH.score(["pers", "latg", "sine", "t"])
