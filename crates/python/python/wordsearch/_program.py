"""Runs the `wordsearch` program that was installed with this package."""

import os
import shutil
import signal
from collections.abc import Iterable, Mapping
from importlib.metadata import files
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryFile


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


def run(*arguments: str, lines: Iterable[str] = (), usable: Iterable[int] = ()) -> tuple[str, str]:
    """Its output for these `lines` of input, and its messages if it has found bad input.

    Raises `ValueError` with the program's message unless it has output and a usable status.
    """
    command = [program(), *arguments]
    # The file has no name, so a race's page cannot offer a command for it after it has gone.
    with TemporaryFile() as file:
        file.writelines(f"{line}\n".encode() for line in lines)
        file.seek(0)
        with Popen(command, stdin=file, stdout=PIPE, stderr=PIPE, encoding="utf-8") as child:
            try:
                output, errors = child.communicate()
            finally:
                child.terminate()  # Unlike a kill, this lets it stop the solvers that it started.
    if child.returncode == -signal.SIGINT:
        raise KeyboardInterrupt
    if child.returncode and not (child.returncode in usable and output):
        message = errors[max(errors.find("error: "), 0) :].removeprefix("error: ").strip()
        raise ValueError(message or f"wordsearch ended with status {child.returncode}")
    return output, errors if child.returncode == 2 else ""
