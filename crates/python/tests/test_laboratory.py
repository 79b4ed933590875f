"""Making cases, and checking, racing and replaying, through the installed program."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from functools import partial

import numpy as np
import pytest

import wordsearch as ws
from wordsearch._program import program

CASES = [
    {"id": "here", "board": ["ab", "dc"], "word": "abcd"},
    {"id": "not", "board": ["ab", "dc"], "word": "ac"},
]
CELLS = """
import functools, sys
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

@functools.cache
def around(r, c, turns=4):
    down, right = STEPS[turns - 1]
    return [(r + down, c + right), *around(r, c, turns - 1)] if turns else []

class Solution:
    def exist(self, board, word):
        cells = {(r, c): tile for r, row in enumerate(board) for c, tile in enumerate(row)}
        return any(search(cells, cell, word, ()) for cell in cells)

def search(cells, cell, rest, used):
    if cells.get(cell) != rest[0] or cell in used:
        return False
    return len(rest) == 1 or any(search(cells, n, rest[1:], (*used, cell)) for n in around(*cell))

def noisy(inner):
    def exist(board, word):
        print('{"answer": false}', sys.stdin.read())
        return inner(board, word)
    return exist

exist = noisy(Solution().exist)
"""


@pytest.fixture
def exist():
    """As a notebook defines it: with no file, and with a closure, globals and helpers."""
    names = {"__name__": "__main__"}
    exec(CELLS, names)
    return names["exist"]


def statuses(race):
    return {(row["solver"], row["id"]): row["status"] for row in race.rows}


def test_cases_are_the_programs():
    options = "--family planted --size 3x5,6 --length 4,6 --letters 2 --cases 2 --seed 7"
    lines = subprocess.check_output([program(), "generate", *options.split()]).splitlines()
    cases = ws.generate(
        "planted", size=[(3, 5), 6], length=range(4, 7, 2), letters=2, cases=2, seed=7
    )
    assert cases == [json.loads(line) for line in lines] and len(cases) == 8


def test_a_race_has_typed_rows(exist):
    race = ws.compare(CASES, [exist, "auto:without=regions", exist])
    assert {row["solver"] for row in race.rows} == {"exist", "exist-2", "auto (without regions)"}
    for row in race.rows:
        assert (row["status"], row["rows"], row["detail"]) == ("answered", 2, None)
        assert row["answer"] is (row["id"] == "here") and 0 < row["seconds"] < 1
    assert "exist-2" in repr(race)


def test_a_function_that_hangs_raises_or_dies_costs_only_itself():
    def hangs(board, word):
        time.sleep(1000)

    def raises(board, word):
        return board[5]

    def exits(board, word):
        sys.exit(3)

    def dies(board, word):
        os._exit(3)

    race = ws.compare(CASES[:1], [hangs, raises, exits, dies, "auto"], max_steps=1000)
    rows = {row["solver"]: row for row in race.rows}
    assert [rows[name]["status"] for name in ["hangs", "auto"]] == ["timed-out", "answered"]
    assert {rows[name]["status"] for name in ["raises", "exits", "dies"]} == {"failed"}
    assert "IndexError in raises, line" in rows["raises"]["detail"]


def test_a_function_is_asked_only_what_it_can_answer(exist):
    board = np.array([["a", "b"], ["d", "c"]])
    cases = [
        {"id": "list", "board": board, "words": {"ab", "ac"}},
        {"id": "count", "board": board, "word": "ab", "count": True},
        {"id": "king", "board": board, "word": "ac", "adjacency": "king"},
    ]
    race = ws.compare(cases, [exist, ws.count, partial(ws.find_words, solver="trie"), "auto"])
    answered = {key for key, status in statuses(race).items() if status != "declined"}
    assert set(statuses(race).values()) == {"answered", "declined"}
    assert {key for key in answered if key[0] != "auto"} == {
        ("count", "count"),
        ("count", "king"),
        ("find_words", "list"),
    }
    assert ["ab"] in [row["answer"] for row in race.rows]


def test_a_page_names_no_file_of_cases_that_has_gone():
    # The case is too large for the page's commands to hold it.
    page = ws.compare([{"board": ["x" * 17_000], "word": "a"}], "auto").html
    assert "wordsearch compare CASES --id" in page and "cases.jsonl" not in page


def test_a_bad_case_is_named_and_the_others_are_raced():
    with pytest.warns(match="line 3: the case has no"):
        assert len(ws.compare([*CASES, {"board": ["ab"]}], "auto").rows) == 2


def test_check_grades_a_function(exist):
    quick = partial(ws.check, leetcode=True, cases=50, timeout=60)
    assert quick(exist, timeout=0.3).grade == "slow"
    assert quick(ws.exist) and quick(ws.find_words, diagonal=True)

    report = quick(lambda board, word: set(word) <= {tile for row in board for tile in row})
    assert (report.grade, bool(report), report.case["expected"]) == ("wrong", False, False)
    assert not ws.exist(report.case["board"], report.case["word"])

    report = quick(lambda board, word: 1 / 0)
    assert report.grade == "failed" and "ZeroDivisionError" in report.cause
    assert quick(lambda board, word: time.sleep(1000), timeout=0.3).grade == "slow"


def test_check_cautions_against_changing_the_board():
    def scribbles(board, word):
        found, board[0][0] = ws.exist(board, word), "#"
        return found

    assert ws.check(scribbles, leetcode=True, cases=50).cautions == ["changes-board"]
    assert ws.check(ws.exist, leetcode=True, cases=50).cautions == []


def test_ctrl_c_leaves_no_function_running(tmp_path):
    def hangs(board, word):
        (tmp_path / "pid").write_text(f"{os.getpid()}")
        while True:
            (tmp_path / "alive").touch()
            time.sleep(0.01)

    def press():
        while not (tmp_path / "alive").exists():
            time.sleep(0.01)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=press, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        ws.compare(CASES, [hangs], timeout=100)
    time.sleep(1)
    (tmp_path / "alive").unlink()
    time.sleep(0.2)
    assert not (tmp_path / "alive").exists()


def test_users_text_stays_text():
    text = "=<img src=x onerror=alert(1)>\"';-1,"

    def raises(board, word):
        raise ValueError(text)

    race = ws.compare([{"id": text, "board": [text], "word": "<img"}], [raises, "auto"])
    assert {row["id"] for row in race.rows} == {text}
    for shown in [race, ws.check(raises), ws.trace([text], text), ws.trace([text], [text, "img"])]:
        assert "img" in shown._repr_html_() and "<img" not in shown._repr_html_()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: ws.generate("nonsense"), ValueError, "nonsense"),
        (lambda: ws.generate("planted", size=2, length=9), ValueError, "2x2"),
        (lambda: ws.compare(CASES, ["nonsense"]), ValueError, "unknown solver"),
        (lambda: ws.compare(CASES, nonsense=1), ValueError, "--nonsense"),
        (lambda: ws.compare([*CASES, {"board": ["ab", "c"]}]), ValueError, "case 3: row 2 has 1"),
        (lambda: ws.compare([(["ab"], "a")]), TypeError, "case 1: it must be a dict"),
        (lambda: ws.check(lambda self, board, word: True), TypeError, "a board and a word"),
        (lambda: ws.check(partial(lambda lock, b, w: 1, threading.Lock())), TypeError, "lock"),
        (lambda: ws.trace(["ab"], "a", [ws.exist]), TypeError, "only built-in solvers"),
    ],
)
def test_bad_requests_say_why(call, error, message):
    with pytest.raises(error, match=message):
        call()
