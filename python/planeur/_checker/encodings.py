"""The ways in which programs hold a grid."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import Any

from planeur._api import say
from planeur._arrays import Rows
from planeur._checker.grids import Size, blank, size_of
from planeur._checker.report import Mistake

Table = list[list[Any]]
"""Rows of a program's own marks, such as True and False, or "#" and " "."""

# An iterator that gives more is no grid.
_MAX_ITEMS = 100_000
_SPARSE = ("set", "pairs", "lists", "keys")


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
        if self.name == "stopped":
            return Mistake("form", say("check-stopped"))
        if self.name == "shared-start":
            return Mistake("form", say("check-shared-start"))
        if self.name == "shared-rows":
            return Mistake(self.name, say("check-shared-rows"))
        return Mistake(self.name, say("check-shape", height=self.size[0], width=self.size[1]))


@dataclass(frozen=True)
class Encoding:
    container: str = "rows"
    """Every cell, in "rows", an "array", "lines", one "text", a "flat" list or a "dict". Or the live ones,
    in a "set", a list of "pairs", a list of "lists" or the "keys" of a dictionary."""
    dead: Any = 0
    alive: Any = 1
    field: str | int | None = None
    """Where each cell has its state, if it is an object, a list or a dictionary."""
    also_dead: tuple[Any, ...] | None = None
    """If there are more than two marks, such as ages or the ids of a canvas. The others are alive."""

    @property
    def is_sparse(self) -> bool:
        return self.container in _SPARSE

    def text(self, rows: Rows) -> str:
        return "".join("".join(map(str, row)) + "\n" for row in self._marks(rows))

    def make(self, rows: Rows, origin: int = 0) -> Any:
        """A new value. `origin` is the row and the column of the first cell, among live cells."""
        if self.is_sparse:
            cells = itertools.product(*map(range, size_of(rows)))
            live = [(origin + y, origin + x) for y, x in cells if rows[y][x]]
            if self.container == "keys":
                return dict.fromkeys(live, self.alive)
            return {"set": set(live), "pairs": live, "lists": list(map(list, live))}[self.container]
        marks = self._marks(rows)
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

    def write(self, value: Any, rows: Rows, origin: int = 0) -> Any:
        """Into a value of the program's, which then keeps what it shares with others. An immutable one is
        made anew."""
        if isinstance(value, tuple | frozenset):
            return type(value)(self.write(list(value), rows, origin))
        if isinstance(value, set) or self.container == "keys":
            value.clear()
            value.update(self.make(rows, origin))
        elif self.is_sparse:
            value[:] = self.make(rows, origin)
        elif self.container in ("flat", "dict"):
            keys = sorted(value) if isinstance(value, Mapping) else range(len(value))
            for key, mark in zip(keys, itertools.chain(*self._marks(rows)), strict=True):
                value[key] = self._cell(value[key], mark)
        else:
            is_shared = has_shared_rows(value)
            for y, marks in enumerate(self._marks(rows)):
                pairs = zip(value[y], marks, strict=True)
                is_plain = self.field is None and len(marks) == len(value[y])
                row = marks if is_plain else [self._cell(cell, mark) for cell, mark in pairs]
                if isinstance(value[y], str | tuple) or is_shared:
                    value[y] = "".join(row) if isinstance(value[y], str) else type(value[y])(row)
                else:
                    value[y][:] = row
        return value

    def read(self, value: Any, size: Size, origin: int = 0) -> Rows:
        """The rows of a result, in any container. They may be of another size than that asked for."""
        try:
            rows = self.states(self.table(value, size, origin))
        except (TypeError, ValueError, LookupError, AttributeError):
            raise NoGrid(size, name="nothing" if value is None else "shape") from None
        if has_shared_rows(value) and any(rows[0]):
            raise NoGrid(size, rows, "shared-rows")
        return rows

    def table(self, value: Any, size: Size, origin: int = 0) -> Table:
        value = value.tolist() if hasattr(value, "ndim") else value
        if isinstance(value, Set) or self.is_sparse:
            return self._placed(value, size, origin)
        if isinstance(value, str):
            value = value.splitlines()
        elif isinstance(value, Mapping) and 0 in value:
            value = [value[y] for y in range(len(value))]
        elif isinstance(value, Mapping) or self.container == "flat":
            cells = [value[key] for key in sorted(value)] if isinstance(value, Mapping) else value
            value = [cells[start : start + size[1]] for start in range(0, len(cells), size[1])]
        rows = [list(row) for row in itertools.islice(value, _MAX_ITEMS)]
        if self.field is None:
            return rows
        is_attribute = self._is_attribute(rows[0][0])
        state = operator.attrgetter(str(self.field)) if is_attribute else operator.itemgetter(self.field)
        return [list(map(state, row)) for row in rows]

    def states(self, table: Table) -> Rows:
        if self.also_dead is not None:
            dead = (self.dead, *self.also_dead)
            return [[int(mark not in dead) for mark in row] for row in table]
        states = {0: 0, 1: 1} | {self.dead: 0, self.alive: 1}
        return [[states[mark] for mark in row] for row in table]

    def _marks(self, rows: Rows) -> Table:
        return [[self.alive if state else self.dead for state in row] for row in rows]

    def _is_attribute(self, cell: Any) -> bool:
        return isinstance(self.field, str) and not isinstance(cell, dict)

    def _cell(self, cell: Any, mark: Any) -> Any:
        if self.field is None:
            return mark
        if self._is_attribute(cell):
            setattr(cell, str(self.field), mark)
        elif isinstance(cell, tuple) and isinstance(self.field, int):
            return (*cell[: self.field], mark, *cell[self.field + 1 :])
        else:
            cell[self.field] = mark
        return cell

    def _placed(self, cells: Any, size: Size, origin: int) -> Rows:
        rows = blank(*size)
        for cell in itertools.islice(cells, _MAX_ITEMS):
            y, x = (operator.index(place) - origin for place in cell)
            if min(y, x) < 0:
                raise IndexError
            rows[y][x] = 1
        return rows


def has_shared_rows(value: Any) -> bool:
    return isinstance(value, list) and len(value) > 1 and isinstance(value[0], list) and value[0] is value[-1]
