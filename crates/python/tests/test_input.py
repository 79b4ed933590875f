"""The forms that a board can take, and the errors for what is not one."""

import random
import re
from collections import deque

import numpy as np
import pandas as pd
import pytest

import wordsearch as ws

ROWS = ["abc", "fed"]
TILES = [list(row) for row in ROWS]
CODES = np.frombuffer(b"abcfed", np.uint8).reshape(2, 3)
WORDS = ws.Dictionary(["abc", "bee", "quad", "decaf", "faced", "bead"])


class Tile(str):
    pass


@pytest.mark.parametrize(
    "board",
    [
        ROWS,
        TILES,
        tuple(map(tuple, ROWS)),
        [b"abc", ["f", Tile("e"), b"d"]],
        np.array(ROWS),
        np.array(TILES),
        np.array(TILES, object),
        np.array(TILES, "S1"),
        CODES,
        np.asfortranarray(CODES),
        list(CODES),
        pd.Series(ROWS),
        pd.DataFrame(TILES),
        pd.DataFrame(TILES, columns=["ab", "cd", "ef"]),
        pd.DataFrame({"rows": ROWS}),
        pd.DataFrame(CODES),
        deque(ROWS),
        [deque(row) for row in ROWS],
    ],
)
def test_every_form_is_the_same_board(board):
    assert ws.find(board, "cdef").path == [(0, 2), (1, 2), (1, 1), (1, 0)]


def test_a_table_of_words_is_its_values():
    for words in [pd.DataFrame({"ab": ["bed", "cb"]}), pd.Series(["bed", "cb"], ["ab", "fe"])]:
        assert ws.find_words(ROWS, words) == ws.Dictionary(words).words(ROWS) == ["bed", "cb"]


def test_tiles_stay_apart():
    assert ws.find([["\r", "\n", "e", "qu"]], "equ").path == [(0, 2), (0, 3)]
    for code in range(32, 256):
        assert ws.find([["Ā", "Ā"], [chr(code), chr(code)]], chr(code)).path[0][0] == 1


def test_every_form_of_many_boards_has_the_same_scores():
    # They are enough to be finished on a second thread.
    runs = ["".join(random.Random(seed).choices("abcdefq", k=16)) for seed in range(20_000)]
    truth = [WORDS.score(run) for run in runs]
    codes = np.frombuffer("".join(runs).encode(), np.uint8).reshape(-1, 16)
    squares = codes.reshape(-1, 4, 4)
    for boards in [runs, np.array(runs, "S"), codes, squares.view("S1"), squares.swapaxes(1, 2)]:
        assert WORDS.score_many(boards) == truth
    for boards in [codes[:200].reshape(-1, 2, 8), codes[:200]]:
        for diagonal in [True, False]:
            each = [WORDS.score(board, diagonal=diagonal) for board in boards]
            assert WORDS.score_many(boards, diagonal=diagonal) == each
    assert WORDS.score_many([]) == WORDS.score_many(codes[:0]) == []
    assert len(set(truth)) > 3


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: ws.exist([], "a"), ValueError, "the board is empty"),
        (lambda: ws.exist([[]], "a"), ValueError, "the board is empty"),
        (lambda: ws.exist(["ab", ["c"]], "a"), ValueError, "row 2 has 1 tile, row 1 has 2"),
        (lambda: ws.exist([["ab", ""]], "a"), ValueError, "row 1, column 2 is empty"),
        (lambda: ws.exist([["a", 1]], "a"), TypeError, "row 1, column 2 must be a string, not int"),
        (lambda: ws.exist(["a", None], "a"), TypeError, "row 2 must be a string or a list"),
        (lambda: ws.exist(["a", "\ud800"], "a"), ValueError, "row 2 is not text"),
        (lambda: ws.exist("abcd", "a"), TypeError, "the board must be a list of rows, not str"),
        (lambda: ws.exist(set(ROWS), "a"), TypeError, "the board must be a list of rows, not set"),
        (lambda: ws.exist(np.ones((2, 2)), "a"), TypeError, "column 1 must be a string, not float"),
        (lambda: ws.exist(CODES - 97, "a"), ValueError, "the byte at [0, 0] is 0"),
        (lambda: ws.exist(CODES[0], "a"), ValueError, "must have 2 axes"),
        (lambda: ws.exist(ROWS, 5), TypeError, "the word must be a string, not int"),
        (lambda: ws.exist(ROWS, "a", solver="x"), ValueError, 'unknown solver "x"; choose from'),
        (lambda: ws.exist(ROWS, "a", timeout=-1), ValueError, "timeout must be 0 or more"),
        (lambda: ws.exist(ROWS, "a", timeout=np.nan), ValueError, "timeout must be 0 or more"),
        (lambda: ws.exist(ROWS, "a", seed=-1), ValueError, "seed must be from 0"),
        (lambda: ws.find_words(ROWS, "abc"), TypeError, "words must be a list"),
        (lambda: ws.Dictionary(["a", None]), TypeError, "word 2 must be a string, not NoneType"),
        (lambda: WORDS.score("abcde"), ValueError, "5 letters do not make a square"),
        (lambda: WORDS.score("abcd efgh"), ValueError, "split rows with /"),
        (lambda: ws.exist(dict.fromkeys(ROWS), "a"), TypeError, "a list of rows, not dict"),
        (lambda: ws.exist(pd.DataFrame([["a", None]] * 2), "a"), TypeError, "row 1, column 2"),
        (lambda: ws.Dictionary(pd.DataFrame({"a": ["b"], "c": ["d"]})), TypeError, "word 1 must"),
        (lambda: ws.exist(ROWS, "a", max_steps=1.5), ValueError, "max_steps must be a whole"),
        (lambda: ws.exist(ROWS, "a", max_steps=np.nan), ValueError, "max_steps must be a whole"),
        (lambda: ws.exist(ROWS, "a", threads=-1), ValueError, "threads must be 0 or more"),
        (lambda: ws.exist(ROWS, "a", without="x"), ValueError, "auto does not take without=x"),
        (lambda: ws.exist(ROWS, "a", solver="trie:x=1"), ValueError, 'trie has no setting "x"'),
        (lambda: WORDS.score("abcd", min_length=-1), ValueError, "min_length must be 0 or more"),
        (lambda: WORDS.score_many(["abcd", ["ab", "c"]]), ValueError, "board 2: row 2 has 1 tile"),
        (lambda: WORDS.score_many(CODES), ValueError, "3 letters do not make a square"),
        (lambda: WORDS.score_many(CODES[0]), ValueError, "must have 2 or 3 axes"),
    ],
)
def test_bad_input_names_the_place_and_the_cause(call, error, message):
    with pytest.raises(error, match=re.escape(message)):
        call()
