"""Runs a Python solution: adapter.py COPY ORIGINAL EXIST FIND_WORDS. See README.md."""

from __future__ import annotations

import ast
import importlib
import inspect
import io
import os
import re
import sys
import textwrap
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

# The judge imports everything from these, in this order, and then the modules themselves.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json builtins typing"
).split()
PYTHON_2_NAMES = {"xrange": range, "unichr": chr, "unicode": str, "long": int}
PYTHON_2_ATTRIBUTES = {"iteritems", "iterkeys", "itervalues", "has_key", "maxint"}
# Errors of Python 3 on code that Python 2 runs.
PYTHON_2_ERRORS = (
    r"'(map|filter|zip|range|float|dict_\w+|cmp|basestring|(lower|upper)case|letters)'"
    "|not float|changed size|supported betw"
)
PRINT_STATEMENT = r"(?m)(^[ \t]*|:[ \t]+)print[ \t]+[^\s(=].*$"

COPY, ORIGINAL = sys.argv[1:3]
NAMES = {"exist": sys.argv[3], "findWords": sys.argv[4]}
requests, replies = sys.stdin.buffer, sys.stdout.buffer


def reply(*fields: object) -> None:
    replies.write("\t".join(map(str, ["\n@wordsearch", *fields])).encode() + b"\n")
    replies.flush()


def stop(message: str) -> NoReturn:
    print(f"\n{message}", file=sys.__stderr__, flush=True)
    os._exit(1)


def describe(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        text = (error.text or "").strip()
        return f"{type(error).__name__} on line {error.lineno}: {error.msg}, in `{text}`"
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == ORIGINAL]
    return f"{type(error).__name__}{f' on line {lines[-1]}' if lines else ''}: {error}"


def calls(node: ast.AST | None, name: str) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == name


def is_python_2(node: ast.AST) -> bool:
    # In Python 3, a `map` does nothing if its result is dropped, and a `filter` is always true.
    return (
        calls(node, "xrange")
        or (isinstance(node, ast.Expr) and calls(node.value, "map"))
        or any(calls(getattr(node, part, None), "filter") for part in ("test", "operand"))
        or (isinstance(node, ast.Attribute) and node.attr in PYTHON_2_ATTRIBUTES)
    )


def parse(source: str) -> tuple[ast.Module, bool]:
    """The syntax tree, and whether the source is Python 2."""
    try:
        tree = ast.parse(source, ORIGINAL)
    except SyntaxError:
        return ast.parse(re.sub(PRINT_STATEMENT, r"\1pass", source.expandtabs()), ORIGINAL), True
    return tree, any(map(is_python_2, ast.walk(tree)))


class Divisor:
    """Divides as Python 2 does, which rounds down only between two integers."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __rtruediv__(self, other: Any) -> Any:
        are_whole = isinstance(other, int) and isinstance(self.value, int)
        return other // self.value if are_whole else other / self.value


def as_python_2(tree: ast.Module, scope: dict[str, Any]) -> None:
    """Keeps the meaning of what would run under Python 3 and give another answer."""
    for lazy in map, filter, zip, range:
        scope[lazy.__name__] = lambda *given, lazy=lazy: list(lazy(*given))
    if "alias(name='division'" not in ast.dump(tree):
        scope["_Divisor"] = Divisor
        for node in ast.walk(tree):
            if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, ast.Div):
                part = "right" if isinstance(node, ast.BinOp) else "value"
                divisor = ast.Call(ast.Name("_Divisor", ast.Load()), [getattr(node, part)], [])
                setattr(node, part, divisor)
        ast.fix_missing_locations(tree)


def load(tree: ast.Module, is_old: bool) -> dict[str, Any]:
    # As a package, the solution can import a helper beside it with or without a dot. It can also
    # import from the top of its repository.
    module = sys.modules["_solution"] = ModuleType("_solution")
    scope, folder = vars(module), os.path.dirname(ORIGINAL)
    scope.update(PYTHON_2_NAMES, __file__=ORIGINAL, __package__="_solution", __path__=[folder])
    for name in MODULES:
        exec(f"from {name} import *", scope)
    exec(f"import array, {', '.join(MODULES)}", scope)
    scope.update(__name__="_solution", __spec__=None)
    if is_old:
        as_python_2(tree, scope)
    roots = [str(above) for above in Path(folder).parents if (above / ".git").exists()]
    sys.path += [folder, *roots[:1]]
    if "pytest" in ast.dump(tree):
        sys.modules["pytest"] = importlib.import_module("unittest.mock").MagicMock()
    if "Sorted" in ast.dump(tree):
        exec("try: from sortedcontainers import *\nexcept ImportError: pass", scope)

    # What follows the last definition is the author's own trial, which may want input or files.
    definitions = (ast.ClassDef, ast.FunctionDef)
    ends = [node.end_lineno or 0 for node in tree.body if isinstance(node, definitions)]
    try:
        exec(compile(tree, ORIGINAL, "exec", dont_inherit=True), scope)
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((frame.lineno or 0 for frame in frames if frame.filename == ORIGINAL), 0)
        if not ends or line <= ends[-1]:
            raise
    return scope


def classes(scope: dict[str, Any], prefix: str = "") -> Iterator[type]:
    for name, value in list(scope.items()):
        is_own = isinstance(value, type) and value.__module__ == "_solution"
        if is_own and value.__qualname__ == prefix + name:
            yield value
            yield from classes(dict(vars(value)), f"{prefix}{name}.")


def find(scope: dict[str, Any], name: str) -> Callable[[], Any]:
    """What gives the method called `name`, each time on a new object."""
    owners = [owner for owner in classes(scope) if hasattr(owner, name)]
    owner = min(owners, key=lambda owner: owner.__name__ != "Solution", default=None)
    if owner is None:
        if name not in scope:
            stop(f"{name} is neither a method of a class nor a function of the file")
        if "self" not in inspect.signature(scope[name]).parameters:
            return lambda: scope[name]
        methods = {key: value for key, value in scope.items() if inspect.isfunction(value)}
        owner = type("Solution", (), methods)
    owner()
    return lambda: getattr(owner(), name)


def serve(methods: dict[str, Callable[[], Any]]) -> None:
    reply("ready")
    board: Any = None
    call: Any = None
    for line in requests:
        method, keep, height, *fields = line.decode().rstrip("\n").split("\t")
        rows, words = fields[: int(height)], fields[int(height) :]
        board = [list(row) for row in rows] if board is None else board
        start = time.perf_counter_ns()
        call = call or methods[method]()
        if method == "exist":
            answer = ["true" if call(board, words[0]) else "false"]
        else:
            answer = list(call(board, words))
        call = call if keep == "object" else None
        spent = time.perf_counter_ns() - start
        reply("answer", spent, "intact" if board == list(map(list, rows)) else "changed", *answer)
        board = board if keep == "board" else None


def main() -> None:
    sys.stdin, sys.stdout, sys.argv = io.StringIO(), sys.stderr, [ORIGINAL]
    source, is_old = Path(COPY).read_text(encoding="utf-8"), False
    try:
        tree, is_old = parse(textwrap.dedent(source))
        scope = load(tree, is_old)
        serve({method: find(scope, name) for method, name in NAMES.items() if name})
    except BaseException as error:
        # The judge's template for Python 2 has this class, though Python 3 takes it too.
        may_be_old = "class Solution(object)" in source and re.search(PYTHON_2_ERRORS, str(error))
        may_differ = isinstance(error, (AttributeError, NameError, RuntimeError, TypeError))
        if may_differ and (is_old or may_be_old):
            stop(f"it is Python 2, and Python 3 gives {describe(error)}")
        stop(describe(error))


# Only a new thread can have a stack that is deep enough for long words.
sys.setrecursionlimit(100_000)
threading.stack_size(256 << 20)
thread = threading.Thread(target=main)
thread.start()
thread.join()
