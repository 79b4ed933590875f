"""Giving up, Ctrl-C, and what a notebook shows."""

import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest

import wordsearch as ws

# Backtracking would take years to see that the last letter cannot be reached.
BOARD, WORD = ["a" * 9] * 9 + ["#" * 9, "b" * 9], "a" * 60 + "b"
ENDLESS = [
    lambda **more: ws.exist(BOARD, WORD, solver="recursive", **more),
    lambda **more: bool(ws.find(BOARD, WORD, solver="recursive", **more)),
    lambda **more: ws.count(BOARD, WORD, solver="recursive", **more),
    lambda **more: ws.find_words(BOARD, [WORD], solver="recursive", **more),
    lambda **more: ws.word_paths(BOARD, [WORD], solver="recursive", **more),
    lambda **more: list(ws.paths(BOARD, WORD, solver="recursive", **more)),
    lambda **more: ws.Dictionary([WORD]).boggle_words(BOARD, **more),
    lambda **more: ws.Dictionary([WORD]).words(BOARD, **more),
    lambda **more: ws.Dictionary([WORD]).score(BOARD, **more),
    lambda **more: ws.Dictionary([WORD]).score_many(np.array([[*map(list, BOARD)]], "S1"), **more),
]


@pytest.mark.parametrize("search", ENDLESS)
def test_giving_up_is_an_exception(search):
    with pytest.raises(ws.Undecided, match="timed out after 0.01 s"):
        search(timeout=0.01)


def test_an_outcome_says_that_it_gave_up():
    outcome = ws.find(BOARD, WORD, solver="recursive", timeout=0.01)
    assert (outcome.found, outcome.path, outcome.method) == (None, None, "recursive")
    assert outcome.reason == "timed out after 0.01 s"
    assert outcome.steps > 0 and outcome.seconds > 0


@pytest.mark.parametrize("search", ENDLESS)
def test_another_thread_runs_and_ctrl_c_stops_the_search(search):
    """The signal is sent only if the lock is released, and is heard before the timeout."""
    # A job in the background starts with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    start = time.monotonic()
    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search(timeout=60)
    assert time.monotonic() - start < 60


@pytest.mark.parametrize("steps", [0, 1000, 200_000, 1e6])
def test_max_steps_is_kept_in_and_after_the_first_try(steps):
    outcome = ws.find(BOARD, WORD, solver="recursive", max_steps=steps)
    assert outcome.found is None and steps <= outcome.steps <= steps + 1
    with pytest.raises(ws.Undecided, match="step limit"):
        list(ws.paths(BOARD, WORD, solver="recursive", max_steps=steps))


def test_seconds_include_the_first_try():
    def share():
        start = time.perf_counter()
        outcome = ws.find(BOARD, WORD, solver="recursive", max_steps=210_000)
        return outcome.seconds / (time.perf_counter() - start)

    # Without the first try, it would be a half.
    assert 0.9 < sorted(share() for _ in range(21))[10] <= 1


POOLS = {
    "uncaught": "ThreadPoolExecutor().submit(search).result()",
    "queued": "with ThreadPoolExecutor(1) as p: p.submit(search), p.submit(search).result()",
    "caught": "try: ThreadPoolExecutor().submit(search).result()\nexcept KeyboardInterrupt: pass",
    "asyncio": "import asyncio; asyncio.run(asyncio.to_thread(search))",
    "reading": "ThreadPoolExecutor().submit(search); input()",
}


@pytest.mark.parametrize("call", ["ws.exist(*ARGS, **KEYS)", "list(ws.paths(*ARGS, **KEYS))"])
@pytest.mark.parametrize("pool", POOLS)
def test_ctrl_c_stops_a_search_on_another_thread(pool, call):
    script = f"""
import signal, sys, threading, time, wordsearch as ws
from concurrent.futures import ThreadPoolExecutor
signal.signal(signal.SIGINT, signal.default_int_handler)
ARGS, KEYS = {BOARD, WORD}, dict(solver="recursive", timeout=60)
def announce():
    while "wordsearch._ctrl_c" not in sys.modules: time.sleep(0.01)
    time.sleep(0.2)
    print("searching", flush=True)
def search():
    try: {call}
    except KeyboardInterrupt: print("stopped", flush=True)
threading.Thread(target=announce).start()
{POOLS[pool]}"""
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], stdin=pipe, stdout=pipe) as child:
        assert child.stdout.readline() == b"searching\n"
        child.send_signal(signal.SIGINT)
        child.wait(30)
        assert set(child.stdout.read().split()) == {b"stopped"}


def test_a_notebook_shows_the_path_and_escapes_the_text():
    page = ws.find([["<i>", "&"], ["x", "<s>"]], "&<i>")._repr_html_()
    assert "<b>&amp;</b><sub>1</sub>" in page and "<b>&lt;i&gt;</b><sub>2</sub>" in page
    absent = ws.find(["<<"], "<<<")._repr_html_()
    assert "needs 3 of &#x27;&lt;&#x27;" in absent
    assert not any(text in page + absent for text in ["<i>", "<s>", "<<"])


def test_a_large_board_is_cut_around_the_path():
    page = ws.find(["." * 200] * 150 + ["." * 197 + "end"], "end")._repr_html_()
    assert page.count("<td") == 40 * 40 and page.count("<sub>") == 3
    assert "rows 111 to 150, columns 160 to 199" in page
