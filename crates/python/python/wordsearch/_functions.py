"""A Python function as an outside solver: a process that answers case lines, and can be stopped."""

import functools
import inspect
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import cloudpickle  # type: ignore[import-untyped]

Function = Callable[..., Any]


def cached(function: Function, settings: dict[str, Any]) -> Any:
    return functools.lru_cache(**settings)(function)


class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        # A function under `@cache` pickles as its name, which means nothing in another process.
        is_cached = isinstance(value, functools._lru_cache_wrapper)
        if is_cached and (value.__module__ == "__main__" or "<" in value.__qualname__):
            return cached, (value.__wrapped__, value.cache_parameters())
        return super().reducer_override(value)


def name_of(function: Function) -> str:
    function = getattr(function, "func", function)  # Inside a `partial`.
    name: str = getattr(function, "__name__", type(function).__name__)
    return name.strip("<>")


def takes_lists(function: Function) -> bool:
    """Whether it is like `findWords(board, words)`, and not like `exist(board, word)`."""
    try:
        signature = inspect.signature(function)
        second = list(signature.bind("board", "word").arguments)[-1]
    except TypeError:
        advice = "a solver must take a board and a word, as exist or Solution().exist does"
        raise TypeError(f"{advice}, and {function!r} does not") from None
    return second.lower().endswith("words") or name_of(function).lower().endswith("words")


def prepare(function: Function, folder: str, diagonal: object) -> tuple[list[str], float]:
    """Saves `function` with all that it uses. Gives its command, and the seconds to start it."""
    lists, is_told = takes_lists(function), "diagonal" in inspect.signature(function).parameters
    failure = f"{name_of(function)} cannot be sent to another process"
    with NamedTemporaryFile(dir=folder, delete=False) as out:
        pickle.dump(sys.path, out)
        try:
            Pickler(out).dump((function, lists, None if is_told else bool(diagonal)))
        except (TypeError, pickle.PicklingError) as error:
            raise TypeError(f"{failure}, because of something that it uses: {error}") from None
    command = [sys.executable, "-P", str(Path(__file__).with_name("_serve.py")), out.name]
    start = time.monotonic()
    trial = subprocess.run(command, input="", capture_output=True, text=True, errors="replace")
    if trial.returncode:
        raise TypeError(f"{failure}: {trial.stderr.strip().rpartition(chr(10))[2]}")
    return command, 1 + 3 * (time.monotonic() - start)
