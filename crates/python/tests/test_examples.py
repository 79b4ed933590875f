"""The examples in the docstrings and in the manual."""

import doctest
import re
from pathlib import Path

import nbclient
import nbformat
import pytest

import wordsearch as ws

ROOT = Path(__file__).parents[3]
METHODS = [getattr(ws.Dictionary, name) for name in dir(ws.Dictionary) if name[0] != "_"]
EXPORTS = [
    getattr(ws, name)
    for name in ws.__all__
    if name not in ("Undecided", "Race", "Replay", "Report", "__version__")
]


def check(text, names):
    examples = doctest.DocTestParser().get_doctest(text, names, "examples", None, None)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
        examples, clear_globs=False
    )
    assert attempted and not failed
    return examples.globs


@pytest.mark.parametrize("item", [ws, *EXPORTS, *METHODS])
def test_docstring(item):
    check(item.__doc__, {name: getattr(ws, name) for name in ws.__all__})


@pytest.mark.parametrize("file", ["docs/python.md", "crates/python/README.md"])
def test_manual(file, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / file).read_text(encoding="utf-8")
    blocks, names = re.findall(r"```(python|pycon)\n(.*?)```", page, re.DOTALL), {}
    names["__name__"] = "__main__"
    for language, block in blocks:
        if language == "python":
            exec(block, names)
        else:
            names = check(block, names)
    assert blocks


def test_notebook(tmp_path):
    notebook = nbformat.read(ROOT / "crates/python/examples/your_own_exist.ipynb", 4)
    nbclient.execute(notebook, cwd=tmp_path)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert sum(len(cell.source.splitlines()) for cell in cells) < 30
    report, race, plot, replay = (cell.outputs[-1].data for cell in cells[1:])
    assert "grade='slow'" in report["text/plain"] and "image/png" in plot
    assert re.search(r"exist +24/24", race["text/plain"])
    assert "<iframe" in race["text/html"] and "<iframe" in replay["text/html"]
