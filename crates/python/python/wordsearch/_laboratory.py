"""The program's commands `generate`, `compare`, `check` and `trace`, as functions.

Each takes its command's other options as keywords: `max_steps=1e6` is `--max-steps 1e6`.
"""

import csv
import io
import json
import os
import re
import shlex
import subprocess
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from . import _functions, _html
from ._functions import Function
from ._native import _tiles, find
from ._program import flags, run

if TYPE_CHECKING:
    from ._native import _Board

Case = Mapping[str, Any]
TEXT_COLUMNS = "solver id family status checked_by solver_name rules_off detail method".split()


@dataclass(frozen=True, repr=False)
class Race:
    """What `compare` measured. `html` is the whole comparison page, which a notebook shows.

    `rows` has a dict for each solver and case, with the columns of `compare --per-case`.
    """

    rows: list[dict[str, Any]]
    summary: str
    html: str

    def __repr__(self) -> str:
        return self.summary

    def _repr_html_(self) -> str:
        return _html.page(self.summary, self.html)


@dataclass(frozen=True)
class Replay:
    """What `trace` recorded. `html` is the whole page, which a notebook shows."""

    html: str = field(repr=False)

    def _repr_html_(self) -> str:
        return _html.page("", self.html)


@dataclass(frozen=True)
class Report:
    """What `check` found, in the fields of `check --json`. It is true if the grade is "passed"."""

    grade: str
    cause: str | None
    case: dict[str, Any] | None
    earlier: list[dict[str, Any]]
    cautions: list[str]
    caution_proofs: list[str]
    beyond_leetcode: bool | None
    trick: str | None

    def __bool__(self) -> bool:
        return self.grade == "passed"

    def _repr_html_(self) -> str:
        lines = [f"{self.grade}: {self.cause}" if self.cause else self.grade]
        lines += [f"It would go further with this trick: {self.trick}"] * bool(self.trick)
        lines += ["It fails only after the cases in .earlier."] * bool(self.earlier)
        lines += ["This case is beyond LeetCode's limits."] * bool(self.beyond_leetcode)
        lines += [f"Caution: {caution}" for caution in self.caution_proofs]
        if not self.case:
            return _html.text("\n".join(lines))
        board, word = self.case["board"], self.case.get("word", "")
        diagonal = self.case.get("adjacency") == "king"
        path = find(board, word, diagonal=diagonal, max_steps=1e7).path
        question = f"Looking for {repr(word or self.case.get('words'))[:200]}"
        return _html.text("\n".join(lines)) + _html.render(question, _tiles(board), path)


def generate(family: str | Iterable[str], **options: object) -> list[dict[str, Any]]:
    """Makes `cases` cases for each combination of `size`, `length` and `letters`, from `seed`.

    Those three each take one value or a list. A size is a side, or a tuple of rows and columns.

    >>> [case["params"]["length"] for case in generate("planted", size=6, length=[4, 8], cases=2)]
    [4, 4, 8, 8]
    """
    output, _ = run("generate", *flags({"family": family, **options}))
    return [json.loads(line) for line in output.splitlines()]


def compare(
    cases: Iterable[Case], solvers: Iterable[str | Function] = (), **options: object
) -> Race:
    """Races solvers, which are names or functions like `exist`, and checks their answers.

    `cases` are dicts as `generate` makes them. A solver has 1 second for each, or `timeout`.

    >>> race = compare([{"board": ["ab"], "word": "ba"}], ["auto", lambda board, word: False])
    >>> {row["solver"]: row["status"] for row in race.rows}
    {'auto': 'answered', 'lambda': 'wrong'}
    """
    chosen = listed(solvers)
    names = [solver for solver in chosen if isinstance(solver, str)]
    outside: dict[str, list[str]] = {}
    with TemporaryDirectory() as folder:
        results, startup = f"{folder}/results.jsonl", 0.0
        for number, function in enumerate(filter(callable, chosen), 1):
            name = _functions.name_of(function)
            name += f"-{number}" if name in [*names, *outside] else ""
            outside[name], seconds = _functions.prepare(function, folder, options.get("diagonal"))
            startup = max(startup, seconds)
        if outside:  # They get a timeout even with `max_steps`, which cannot stop them.
            options = {"solver": names or "none", "startup": startup, "timeout": 1, **options}
        options = {"solver": names or None, "html": f"{folder}/race.html", **options}
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        given = [f"--with={name}={join(command)}" for name, command in outside.items()]
        given += [*flags(options), f"--save={results}"]
        summary, errors = run("compare", *given, lines=case_lines(cases), usable=[1, 2, 4])
        for error in re.findall("(?m)^error: (.*)", errors):
            warnings.warn(error, stacklevel=2)
        table, _ = run("compare", f"--load={results}", "--per-case", "--format=csv", usable=[1, 2])
        page = Path(str(options["html"])).read_text("utf-8")
    return Race(read_rows(table), summary.strip(), page)


def check(function: Function, **options: object) -> Report:
    """Tests a function like `exist(board, word)` or `findWords(board, words)`.

    >>> check(lambda board, word: True).grade
    'wrong'
    """
    with TemporaryDirectory() as folder:
        command, startup = _functions.prepare(function, folder, options.get("diagonal"))
        options = {"lists": _functions.takes_lists(function), "startup": startup, **options}
        line, _ = run("check", "--json", *flags(options), "--", *command, usable=[1, 2, 3])
    return Report(*(json.loads(line)[key.name] for key in fields(Report)))


def trace(
    board: "_Board", word: str | Iterable[str], solvers: str | Iterable[str] = (), **options: object
) -> Replay:
    """Records how some of `solvers()` look for a word or a list of words, step by step.

    >>> "bitboard" in trace(["ab", "dc"], "abcd", solvers=["recursive", "bitboard"]).html
    True
    """
    if any(map(callable, names := listed(solvers))):
        raise TypeError("only built-in solvers record their steps, so give their names")
    case = {"board": board, "word" if isinstance(word, str) else "words": word}
    with TemporaryDirectory() as folder:
        options = {"solver": names or None, "html": f"{folder}/replay.html", **options}
        run("trace", "--cases=-", *flags(options), lines=case_lines([case]))
        return Replay(Path(str(options["html"])).read_text("utf-8"))


def listed(solvers: Any) -> list[Any]:
    return [solvers] if isinstance(solvers, str) or callable(solvers) else list(solvers)


def case_lines(cases: Iterable[Case]) -> Iterable[str]:
    def plain(value: Any) -> Any:
        return value.tolist() if hasattr(value, "tolist") else list(value)

    for number, case in enumerate(cases, 1):
        try:
            if not isinstance(case, Mapping) or "board" not in case:
                raise TypeError('it must be a dict with a "board" and a "word" or "words"')
            yield json.dumps({**case, "board": _tiles(case["board"])}, default=plain)
        except (TypeError, ValueError) as error:
            raise type(error)(f"case {number}: {error}") from None


def read_rows(table: str) -> list[dict[str, Any]]:
    def value(column: str, text: str) -> Any:
        # The table has a quote before whatever a spreadsheet would run as a formula.
        text = re.sub(r"""(^|;)'(?=["\s]*[-=+@])""", r"\1", text)
        try:
            return text or None if column in TEXT_COLUMNS else json.loads(text)
        except ValueError:  # A param that is text, or a count with more digits than `int` reads.
            return text or None

    csv.field_size_limit(max(csv.field_size_limit(), len(table)))
    rows = csv.DictReader(io.StringIO(table))
    return [{column: value(column, text) for column, text in row.items()} for row in rows]
