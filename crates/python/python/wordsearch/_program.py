"""Runs the `wordsearch` program that was installed with this package."""

import os
import shutil
import signal
import subprocess
from collections.abc import Iterable, Mapping
from importlib.metadata import files
from pathlib import Path


def program() -> str:
    """Its path, which is not on PATH in an environment that was not activated."""
    installed = [file.locate() for file in files("wordsearch-paths") or []]
    folders = [Path(file).parent for file in installed if Path(file).stem == "wordsearch"]
    folders.append(Path(__file__).parents[1] / "bin")  # Where `pip install --target` puts it.
    if path := shutil.which("wordsearch", path=os.pathsep.join(map(str, folders))):
        return path
    raise FileNotFoundError("the wordsearch program is missing; install this package again")


def flags(options: Mapping[str, object]) -> list[str]:
    """`max_steps=5, as_given=True` is `--max-steps=5 --as-given`."""

    def text(name: str, value: object) -> str:
        if name == "size" and isinstance(value, tuple):
            return "x".join(map(str, value))
        if isinstance(value, Iterable) and not isinstance(value, str):
            return ",".join(text(name, item) for item in value)
        return str(value)

    return [
        f"--{name.replace('_', '-')}{'' if value is True else '=' + text(name, value)}"
        for name, value in options.items()
        if value is not None and value is not False
    ]


def run(*arguments: str, usable: Iterable[int] = (0,)) -> subprocess.CompletedProcess[str]:
    """Raises `ValueError` with the program's message unless it has output and a usable status."""
    command, pipe = [program(), *arguments], subprocess.PIPE
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe, encoding="utf-8"
    ) as child:
        try:
            output, errors = child.communicate()
        finally:
            child.terminate()  # Unlike a kill, this lets it stop the solvers that it started.
    if child.returncode == -signal.SIGINT:
        raise KeyboardInterrupt
    if child.returncode and not (child.returncode in usable and output):
        message = errors[max(errors.find("error: "), 0) :].removeprefix("error: ").strip()
        raise ValueError(message or f"wordsearch ended with status {child.returncode}")
    return subprocess.CompletedProcess(command, child.returncode, output, errors)
