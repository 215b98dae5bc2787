"""The ways in which programs hold a grid."""

from __future__ import annotations

import importlib.util
import itertools
import operator
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from typing import Any

from planeur._api import say
from planeur._arrays import Rows
from planeur._checker.code import Code, Size, shape_of
from planeur._checker.grids import blank
from planeur._checker.report import Mistake

# How much better than a plain list an unusual form must do, to be taken for the pupil's.
UNUSUAL = 0.15
# An iterator that gives more is no grid.
_MAX_ITEMS = 100_000


class NoGrid(Exception):
    """A result is not a grid of the right size. `rows` is what could be read of it."""

    def __init__(self, size: Size, rows: Rows | None = None, name: str = "shape") -> None:
        self.size = size
        self.rows = rows
        self.name = name

    @property
    def mistake(self) -> Mistake:
        if self.name == "nothing":
            return Mistake(self.name, say("check-nothing"))
        if self.name == "form":
            return Mistake(self.name, say("check-form"))
        if self.name == "shared-rows":
            return Mistake(self.name, say("check-shared-rows"))
        return Mistake(self.name, say("check-shape", height=self.size[0], width=self.size[1]))


@dataclass(frozen=True)
class Encoding:
    container: str
    """Every cell, in "rows", an "array", "lines", one "text", a "flat" list or a "dict". Or the live ones,
    in a "set", a list of "pairs" or a list of "lists"."""
    dead: Any = 0
    alive: Any = 1
    doubt: float = UNUSUAL
    is_last_resort: bool = False
    """It is only for a program that can do nothing with a list."""

    @property
    def is_sparse(self) -> bool:
        return self.container in ("set", "pairs", "lists")

    def suits(self, held: Any) -> bool:
        """Whether a program that holds this value might hold its grid in this way."""
        if held is None:
            return True
        if isinstance(held, Set):
            return self.container == "set"
        if isinstance(held, dict):
            return self.container == "dict"
        if getattr(held, "ndim", None) == 2:
            return self.container == "array"
        if not isinstance(held, list | tuple):
            return False
        if len(held) == 0:
            return self.container in ("rows", "lines", "flat", "pairs", "lists")
        shape = shape_of(held)
        if shape is None:
            return self.container == "flat"
        if isinstance(held[0], str):
            return self.container == "lines"
        return self.container in (("pairs", "lists") if shape[1] == 2 else ("rows",))

    def mark(self, state: int) -> Any:
        return self.alive if state else self.dead

    def text(self, rows: Rows) -> str:
        return "".join("".join(str(self.mark(state)) for state in row) + "\n" for row in rows)

    def encode(self, rows: Rows, origin: int = 0) -> Any:
        """`origin` is the row and the column of the first cell, for the live cells alone."""
        if self.is_sparse:
            live = [
                (origin + y, origin + x) for y, row in enumerate(rows) for x, state in enumerate(row) if state
            ]
            return {"set": set(live), "pairs": live, "lists": list(map(list, live))}[self.container]
        marks = [[self.mark(state) for state in row] for row in rows]
        match self.container:
            case "array":
                import numpy as np

                return np.array(marks)
            case "lines":
                return ["".join(row) for row in marks]
            case "text":
                return self.text(rows).removesuffix("\n")
            case "flat":
                return [mark for row in marks for mark in row]
            case "dict":
                return {(y, x): mark for y, row in enumerate(marks) for x, mark in enumerate(row)}
        return marks

    def decode(self, value: Any, size: Size, origin: int = 0) -> Rows:
        """The rows of a result, in any container. They may be of another size than that asked for."""
        try:
            return self._rows(value.tolist() if hasattr(value, "ndim") else value, size, origin)
        except (TypeError, ValueError, KeyError):
            raise NoGrid(size) from None

    def _rows(self, value: Any, size: Size, origin: int) -> Rows:
        states = {0: 0, 1: 1, self.dead: 0, self.alive: 1}
        if isinstance(value, Mapping):
            return _placed([cell for cell, mark in value.items() if states[mark]], size, origin)
        if isinstance(value, Set) or self.is_sparse:
            return _placed(itertools.islice(value, _MAX_ITEMS), size, origin)
        if isinstance(value, str):
            value = value.splitlines()
        if self.container == "flat":
            value = [value[start : start + size[1]] for start in range(0, len(value), size[1])]
        if isinstance(value, list) and len(value) > 1 and isinstance(value[0], list):
            is_shared = all(row is value[0] for row in value)
        else:
            is_shared = False
        rows = [[states[mark] for mark in row] for row in itertools.islice(value, _MAX_ITEMS)]
        if is_shared:
            raise NoGrid(size, rows, "shared-rows")
        return rows


def _placed(cells: Iterable[Any], size: Size, origin: int) -> Rows:
    rows = blank(*size)
    for cell in cells:
        y, x = (operator.index(place) - origin for place in cell)
        if not (0 <= y < size[0] and 0 <= x < size[1]):
            raise ValueError
        rows[y][x] = 1
    return rows


def encodings(code: Code) -> Iterator[Encoding]:
    """The likeliest first."""
    arrays = [Encoding("array", doubt=0), Encoding("array", False, True, doubt=0.02)]
    # Code for arrays often runs on lists, with another meaning.
    doubt = 2 * UNUSUAL if code.uses_numpy else 0
    yield from arrays if code.uses_numpy else []
    yield Encoding("rows", doubt=doubt)
    yield Encoding("rows", False, True, doubt=doubt + 0.02)
    yield from (Encoding(container) for container in ("set", "pairs", "lists", "dict", "flat"))
    numbers: list[tuple[Any, Any]] = [(0, 1)] * (not code.uses_numpy)
    for dead, alive in dict.fromkeys([(".", "O"), *code.marks, ("0", "1")]):
        yield Encoding("rows", dead, alive)
        if isinstance(alive, int):
            numbers.append((dead, alive))
        elif isinstance(alive, str) and len(dead) == len(alive) == 1:
            yield Encoding("lines", dead, alive)
            yield Encoding("text", dead, alive)
    for dead, alive in numbers if importlib.util.find_spec("numpy") else []:
        # An array's `copy` copies its rows too, which would hide that a list's does not.
        yield Encoding("array", dead, alive, is_last_resort=not code.is_among_arrays)
