"""From the many ways to give an answer in Python to the one that a request takes."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sized
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeAlias

from planeur._api import say
from planeur._arrays import from_rows
from planeur._pattern import Pattern
from planeur._values import whole

if TYPE_CHECKING:
    from planeur import _requests

Answer: TypeAlias = str | int | Pattern | Iterable[Any]

# No board holds so many, so the judge needs no more to find one that is off it.
_MAX_CELLS = 128 * 128 + 1
_REACH = 2**30


def attempt(answer: Answer) -> _requests.Attempt:
    if isinstance(answer, str):
        return {"text": answer, "drawings": []}
    if isinstance(answer, Integral) and not isinstance(answer, bool):
        return {"text": f"choice {answer}", "drawings": []}
    if isinstance(answer, Pattern):
        return {"drawings": [_cells(answer)]}
    items = _items(answer)
    if items and all(isinstance(item, str) for item in items):
        return {"text": "\n".join(items), "drawings": []}
    drawings = items if any(map(_is_drawing, items)) else [items]
    return {"drawings": [_cells(_pattern(drawing)) for drawing in drawings]}


def _items(value: object) -> list[Any]:
    if not isinstance(value, Iterable) or isinstance(value, (str, bytes)):
        raise TypeError(say("py-answer-type"))
    return list(value)


def _is_drawing(item: object) -> bool:
    """It might also be a row or a cell, which hold numbers."""
    return isinstance(item, Pattern) or any(isinstance(part, Sized) for part in _items(item))


def _pattern(drawing: object) -> Pattern:
    if isinstance(drawing, Pattern):
        return drawing
    items = _items(drawing)
    rows = [_items(item) for item in items]
    # Pairs are cells, unless they are lists that may be rows.
    are_pairs = all(len(row) == 2 for row in rows)
    are_tuples = all(isinstance(item, tuple) for item in items)
    if are_pairs and (are_tuples or any(number not in (0, 1) for row in rows for number in row)):
        return Pattern((x, y) for x, y in rows)
    return Pattern._of(from_rows(rows, torus=False))


def _cells(pattern: Pattern) -> list[list[int]]:
    """A finite grid lies on the board, corner on corner. On the plane, that corner is (0, 0)."""
    left, top, _, _ = pattern._document.setting.grid or (0, 0, 0, 0)
    cells = itertools.islice(pattern, _MAX_CELLS)
    return [[whole(x - left, -_REACH, _REACH), whole(y - top, -_REACH, _REACH)] for x, y in cells]
