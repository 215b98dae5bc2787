"""Grids as NumPy arrays and as lists of rows. NumPy is only imported when an array is met."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from planeur._native import Document, say
from planeur._values import whole

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from planeur._native import Number

Rows = list[list[int]]


def to_document(array: ArrayLike, rule: str | None, grid: str | None) -> Document:
    import numpy as np

    cells = np.asarray(array)
    if (
        cells.ndim != 2
        or cells.size == 0
        or cells.dtype.kind not in "biu"
        or cells.min() < 0
        or cells.max() > 255
    ):
        raise ValueError(say("py-array"))
    height, width = cells.shape
    return Document.from_rows(cells.astype(np.uint8, copy=False).tobytes(), width, height, rule, grid)


def to_array(document: Document, window: Sequence[int]) -> NDArray[np.uint8]:
    import numpy as np

    return np.frombuffer(document.rows(window), np.uint8).reshape(window[3], window[2]).copy()


def step(
    array: ArrayLike,
    generations: Number = 1,
    *,
    grid: str | None = None,
    rule: str | None = None,
    threads: int = 0,
) -> NDArray[Any]:
    """A new array of the same shape and type, so many generations later.

    The grid is a "torus" by default, or else "bounded", or that of the rule's suffix. On the "plane", cells
    may leave the array and come back.
    """
    import numpy as np

    cells = np.asarray(array)
    start = to_document(cells, rule, grid or (None if rule and ":" in rule else "torus"))
    height, width = cells.shape
    window = start.grid or [0, 0, width, height]
    if window[2:] != [width, height] or (start.grid is None and ":" in start.rule):
        raise ValueError(say("py-array-grid", width=width, height=height, rule=start.rule))
    end = to_array(start.advance(generations, whole(threads)), window)
    # A boolean or a signed byte cannot hold every state.
    fits = end.max() <= (1 if cells.dtype == bool else np.iinfo(cells.dtype).max)
    return end.astype(cells.dtype, copy=False) if fits else end


def from_rows(rows: Rows, torus: bool) -> Document:
    """The finite grid of a list of rows of 0 and 1."""
    if len(rows) == 0 or len(rows[0]) == 0 or any(len(row) != len(rows[0]) for row in rows):
        raise ValueError(say("py-rows"))
    for number, row in enumerate(rows):
        if not {0, 1}.issuperset(row):
            column = next(column for column, cell in enumerate(row) if cell not in (0, 1))
            raise ValueError(say("py-cell", row=number, column=column, value=repr(row[column])))
    states = b"".join(bytes(map(int, row)) for row in rows)
    return Document.from_rows(states, len(rows[0]), len(rows), None, "torus" if torus else "bounded")


def to_rows(document: Document, window: Sequence[int] | None = None) -> Rows:
    """The rows of a window, or else of the finite grid."""
    window = window or document.grid or (0, 0, 1, 1)
    states, width = document.rows(window), window[2]
    return [list(states[start : start + width]) for start in range(0, len(states), width)]


def next_rows(rows: Rows, torus: bool) -> Rows:
    return to_rows(from_rows(rows, torus).advance(1, 1))


def rows_text(rows: Rows) -> str:
    return "\n".join("".join("O" if cell else "." for cell in row) for row in rows)
