"""Dictionaries, iterators, and sending objects to other processes."""

import copy
import itertools
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import files, metadata
from multiprocessing import get_context

import pytest

import wordsearch as ws

SQUARE = ["aaaa"] * 4


def copies(value):
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    pickled = [pickle.loads(pickle.dumps(value, protocol)) for protocol in protocols]
    return [copy.copy(value), copy.deepcopy(value), *pickled]


def test_a_dictionary_is_a_set_of_words():
    dictionary = ws.Dictionary(["to", "tea", "team", "tea", "Éa"])
    assert (len(dictionary), list(dictionary)) == (4, ["tea", "team", "to", "Éa"])
    assert [word in dictionary for word in ["tea", "te", "TEA", "", 5]] == [True] + [False] * 4
    assert [dictionary.has_prefix(start) for start in ["", "team", "x"]] == [True, True, False]
    assert dictionary.words_with_prefix("te") == ["tea", "team"]
    assert "ea" in ws.Dictionary(dictionary, ignore_case=True, ignore_accents=True)
    assert dictionary.words(["te", "oa"], min_length=3) == ["tea"]


def test_everything_pickles_copies_and_compares():
    values = [ws.Dictionary(["tea"], ignore_case=case) for case in [None, True, False]]
    values += [ws.Dictionary(["tea"], ignore_accents=True), ws.Dictionary(["eat"])]
    values += [ws.find([["qu", "É"]], word, ignore_case=True) for word in ["qué", "éé", ""]]
    values += [ws.find(SQUARE, "a" * 16, solver="recursive", max_steps=3)]
    values += [ws.compare([{"board": ["a"], "word": "a"}], "auto"), ws.trace(["a"], "a")]
    values += [ws.check(lambda board, word: False)]
    for value in values:
        for twin in copies(value):
            assert [twin == other for other in values] == [value is other for other in values]
            assert repr(twin) == repr(value)
            if isinstance(value, ws.Outcome):
                for name in ["found", "path", "reason", "steps", "seconds", "method"]:
                    assert getattr(twin, name) == getattr(value, name)
                assert twin._repr_html_() == value._repr_html_()
    assert len({ws.find(SQUARE, "aa"), ws.find(list(map(list, SQUARE)), "aa")}) == 1
    assert len({ws.Dictionary(["a", "b"]), ws.Dictionary(["b", "a", "a"])}) == 1


def test_work_goes_to_a_pool_of_processes():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert pool.submit(ws.Dictionary.english().score, "PERSLATGSINETERS").result() == 1792
        assert pool.submit(ws.find, ["ab"], "ba").result().path == [(0, 1), (0, 0)]
        assert list(pool.submit(ws.paths, ["ab"], "ba").result()) == [[(0, 1), (0, 0)]]
        with pytest.raises(ws.Undecided):
            pool.submit(ws.count, SQUARE, "a" * 9, solver="recursive", max_steps=5).result()


@pytest.mark.parametrize("side", [3, 5])
def test_every_path_comes_once_and_a_copy_goes_on_from_the_same_place(side):
    board, word = ["a" * side] * side, "a" * (2 * side - 1)
    every = list(ws.paths(board, word))
    assert len(set(map(tuple, every))) == len(every) == ws.count(board, word)
    paths = ws.paths(board, word)
    assert [next(paths), *copy.copy(paths)] == every
    assert list(paths) == every[1:] and list(paths) == []


def test_paths_come_before_the_search_ends():
    endless = ws.paths(["a" * 30] * 30, "a" * 100)
    assert len(set(map(tuple, itertools.islice(endless, 5000)))) == 5000
    # After the one path along the top, backtracking is lost in the room below.
    board = ["a" * 60 + "b", "#" * 61, *["a" * 61] * 9]
    paths = ws.paths(board, "a" * 60 + "b", solver="recursive", timeout=1)
    assert next(paths) == [(0, column) for column in range(61)]
    for _ in range(2):
        with pytest.raises(ws.Undecided, match="timed out"):
            next(paths)


def test_the_package_stands_alone():
    code = "import sys; old = set(sys.modules); import wordsearch; print(*set(sys.modules) - old)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert sorted(imported) == ["wordsearch", "wordsearch._native"]
    about = metadata("wordsearch-paths")
    assert about["Version"] == ws.__version__ and "Boggle" in about.json["description"]
    names = {file.name for file in files("wordsearch-paths")}
    assert {"LICENSE-MIT", "LICENSE-APACHE", "NOTICE", "py.typed", "_native.pyi"} <= names
