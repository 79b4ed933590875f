from collections.abc import Iterable, Sequence
from typing import Any, Protocol, Self, TypeAlias, final

__all__ = ["Dictionary", "Outcome", "Undecided", "count", "exist", "find", "find_words", "solvers"]

# A NumPy array, described so that NumPy need not be installed.
class _Array(Protocol):
    @property
    def dtype(self) -> Any: ...
    def tolist(self) -> Any: ...

_Board: TypeAlias = Sequence[bytes | Sequence[str | bytes] | _Array] | _Array

class Undecided(Exception): ...

@final
class Outcome:
    @property
    def found(self) -> bool | None: ...
    @property
    def path(self) -> list[tuple[int, int]] | None: ...
    @property
    def reason(self) -> str | None: ...
    @property
    def steps(self) -> int: ...
    @property
    def seconds(self) -> float: ...
    @property
    def method(self) -> str: ...
    def __bool__(self) -> bool: ...
    def _repr_html_(self) -> str: ...

@final
class Dictionary:
    def __new__(cls, words: Iterable[str], *, ignore_case: bool = False) -> Self: ...
    def words(
        self, board: _Board, *, diagonal: bool = False, timeout: float | None = None
    ) -> list[str]: ...
    def score(
        self, board: _Board | bytes, *, diagonal: bool = True, timeout: float | None = None
    ) -> int: ...
    def score_many(
        self,
        boards: Iterable[_Board | bytes] | _Array,
        *,
        diagonal: bool = True,
        timeout: float | None = None,
    ) -> list[int]: ...

def exist(
    board: _Board,
    word: str,
    *,
    solver: str = "auto",
    diagonal: bool = False,
    ignore_case: bool = False,
    timeout: float | None = None,
    seed: int = 0,
) -> bool: ...
def find(
    board: _Board,
    word: str,
    *,
    solver: str = "auto",
    diagonal: bool = False,
    ignore_case: bool = False,
    timeout: float | None = None,
    seed: int = 0,
) -> Outcome: ...
def count(
    board: _Board,
    word: str,
    *,
    solver: str = "auto",
    diagonal: bool = False,
    ignore_case: bool = False,
    timeout: float | None = None,
    seed: int = 0,
) -> int: ...
def find_words(
    board: _Board,
    words: Iterable[str],
    *,
    solver: str = "auto",
    diagonal: bool = False,
    ignore_case: bool = False,
    timeout: float | None = None,
    seed: int = 0,
) -> list[str]: ...
def solvers() -> list[str]: ...
