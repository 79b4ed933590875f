"""Reads NumPy's arrays, and what converts to them, for the module. NumPy need not be installed."""

from collections.abc import Sequence
from typing import Any


def without_labels(value: Any) -> Any:
    """A `DataFrame` or a `Series` as an array. A table of one column is that column."""
    if not hasattr(value, "__array__") or hasattr(value, "tobytes"):
        return value
    array = value.__array__()
    return array.ravel() if array.shape[1:] == (1,) else array


def letters(value: Any, axes: Sequence[int]) -> str | None:
    """The text of an array of `uint8` or `S1`, which must have one of these numbers of `axes`."""
    if getattr(getattr(value, "dtype", None), "str", None) not in ("|u1", "|S1"):
        return None
    text: str = value.tobytes().decode("latin-1")
    if not (text.isascii() and text.isprintable()):
        codes = value.view("u1")
        index = [int(axis[0]) for axis in ((codes < 32) | (codes > 126)).nonzero()]
        raise ValueError(f"the byte at {index} is {codes[*index]}, which is not printable ASCII")
    if value.ndim not in axes:
        shape, wanted = list(value.shape), " or ".join(map(str, axes))
        raise ValueError(f"the array of bytes has the shape {shape}, and must have {wanted} axes")
    return text


def items(value: Any, axes: Sequence[int]) -> tuple[Any, ...] | None:
    """The items of any sequence but a string."""
    value = without_labels(value)
    if hasattr(value, "dtype"):
        value = (value if letters(value, axes) is None else value.view("S1")).tolist()
    return None if isinstance(value, str | bytes) or not isinstance(value, Sequence) else (*value,)
