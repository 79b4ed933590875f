"""The examples in the docstrings and in the manual."""

import doctest
import re
from pathlib import Path

import pytest

import wordsearch as ws

ROOT = Path(__file__).parents[3]
METHODS = [ws.Dictionary.words, ws.Dictionary.score, ws.Dictionary.score_many]
EXPORTS = [getattr(ws, name) for name in ws.__all__ if name != "Undecided"]


def check(text, names):
    examples = doctest.DocTestParser().get_doctest(text, names, "examples", None, None)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
        examples, clear_globs=False
    )
    assert attempted and not failed
    return examples.globs


@pytest.mark.parametrize("item", [ws, *EXPORTS, *METHODS])
def test_docstring(item):
    check(item.__doc__, vars(ws))


def test_manual(monkeypatch):
    monkeypatch.chdir(ROOT / "crates/english/src")  # It has a words.txt.
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    blocks, names = re.findall(r"```(python|pycon)\n(.*?)```", page, re.DOTALL), {}
    for language, block in blocks:
        if language == "python":
            exec(block, names)
        else:
            names = check(block, names)
    assert len(blocks) >= 3
