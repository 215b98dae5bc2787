"""Where a program keeps a grid: in a variable, an attribute or an item, at any small depth."""

from __future__ import annotations

import enum
import functools
import inspect
import itertools
import math
from collections import Counter, deque
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any

from planeur._arrays import Rows
from planeur._checker.encodings import Encoding, NoGrid, Table
from planeur._checker.grids import Size, size_of
from planeur._checker.guards import is_pupils
from planeur._checker.trials import Trial

_SMALLEST_SIDE = 4
_MAX_DEPTH = 5
_MAX_ITEMS = 300
# The part of the plane that is looked at, among live cells.
_SPARSE_SIZE = (12, 12)
# Where the stand-in for a widget keeps what may be a state.
_OPTIONS = ("_bg", "_background", "_text")
# A table in which no mark is so frequent holds coordinates or ids, and no states.
_COMMONEST_SHARE = 0.25


@dataclass(frozen=True)
class Place:
    path: tuple[Any, ...]
    """The names and indices that lead to it from a root."""
    encoding: Encoding
    size: Size
    origin: int = 0
    """The row and the column of its first cell, among live cells."""

    def under(self, trial: Trial) -> Place:
        """As large as a start, and where that lies."""
        return replace(self, size=size_of(trial.start), origin=trial.grid.origin)

    def get(self, root: Any) -> Any:
        """None if it is not there."""
        for key in self.path:
            root = _items(root).get(key)
        return root

    def set(self, root: Any, value: Any) -> None:
        owner = replace(self, path=self.path[:-1]).get(root)
        if isinstance(owner, dict | list):
            owner[self.path[-1]] = value
        else:
            setattr(owner, self.path[-1], value)

    def read(self, root: Any) -> Rows:
        return self._encoding_in(root).read(self.get(root), self.size, self.origin)

    def table(self, root: Any) -> Table:
        try:
            return self.encoding.table(self.get(root), self.size, self.origin)
        except (TypeError, LookupError, AttributeError):
            raise NoGrid(self.size) from None

    def write(self, root: Any, rows: Rows) -> None:
        old = self.get(root)
        try:
            new = self._encoding_in(root).write(old, rows, self.origin)
        except ValueError:
            raise NoGrid(self.size) from None
        if new is not old:
            self.set(root, new)

    def _encoding_in(self, root: Any) -> Encoding:
        """Each run of a program makes its enumerations anew."""
        dead, alive = self.encoding.dead, self.encoding.alive
        kind = type(self.table(root)[0][0]) if isinstance(dead, enum.Enum) else None
        if not isinstance(kind, enum.EnumMeta):
            return self.encoding
        return replace(self.encoding, dead=kind[dead.name], alive=kind[alive.name])

    def marked(self, dead: Any, alive: Any, also_dead: tuple[Any, ...] | None = None) -> Place:
        return replace(self, encoding=replace(self.encoding, dead=dead, alive=alive, also_dead=also_dead))

    def __str__(self) -> str:
        """As the pupil writes it. The first name is that of a scope."""
        keys = [f".{key}" if isinstance(key, str) else f"[{key}]" for key in self.path[1:]]
        return "".join(keys).lstrip(".")


def places(root: Any, widths: Sequence[int] = ()) -> list[Place]:
    """All that has the shape of a grid, the nearest first. `widths` are those that a flat list may have."""
    waiting: deque[tuple[tuple[Any, ...], Any]] = deque([((), root)])
    entered = set()
    found: list[Place] = []
    while waiting:
        path, value = waiting.popleft()
        is_scope = len(path) < 2 and isinstance(value, dict)
        shapes = [] if is_scope else list(_shapes(value, widths))
        found += [Place(path, encoding, size) for encoding, size in shapes]
        if not shapes and len(path) < _MAX_DEPTH and id(value) not in entered:
            entered.add(id(value))
            waiting += [((*path, key), item) for key, item in _items(value).items()]
    # A list that is as long as the side of a grid is one of its rows, left in the variable of a loop.
    sides = {side for one in found if one.encoding.container == "rows" for side in one.size}
    return [one for one in found if one.encoding.container != "flat" or math.prod(one.size) not in sides]


def marks_in(table: Table) -> list[Any]:
    """The commonest first. None of them if the table cannot be one of states."""
    try:
        counts = Counter(itertools.chain(*table)).most_common()
    except TypeError:
        return []
    is_states = counts[0][1] >= _COMMONEST_SHARE * len(table) * len(table[0])
    return [mark for mark, _ in counts] if is_states else []


def opposites(dead: Any, constants: Sequence[Any]) -> list[Any]:
    """What a live cell might be, in a program that has these constants."""
    if isinstance(dead, enum.Enum):
        return [mark for mark in type(dead) if mark is not dead]
    if isinstance(dead, str):
        # A letter goes with a letter, and a word with a word.
        texts = [text for text in constants if isinstance(text, str) and text not in (dead, "", "\n")]
        return [text for text in texts if (len(text) <= 2) == (len(dead) <= 2)]
    if isinstance(dead, bool):
        return [not dead]
    return (
        [int(dead != 1), *(one for one in constants if type(one) is int and one == 255)]
        if dead in (-1, 0, 1)
        else []
    )


@functools.lru_cache
def is_pupils_class(kind: Any) -> bool:
    functions = [member for member in vars(kind).values() if inspect.isfunction(member)]
    return kind.__module__ == "__main__" or any(is_pupils(one.__code__.co_filename) for one in functions)


def attributes(thing: Any) -> dict[str, Any]:
    slots = {name: getattr(thing, name, None) for name in getattr(type(thing), "__slots__", ())}
    return slots | dict(getattr(thing, "__dict__", {}))


def _items(value: Any) -> Mapping[Any, Any]:
    if isinstance(value, dict):
        is_small = len(value) <= _MAX_ITEMS or "__name__" in value
        return {key: item for key, item in value.items() if str(key)[:2] != "__"} if is_small else {}
    if isinstance(value, list | tuple):
        # Two buffers, or the generations so far.
        return {0: value[0], -1: value[-1]} if value else {}
    kind = value if isinstance(value, type) else type(value)
    if kind.__module__ == "builtins" or not is_pupils_class(kind):
        return {}
    members = dict(vars(kind)) | attributes(value)
    return {name: member for name, member in members.items() if name[:2] != "__"}


def _shapes(value: Any, widths: Sequence[int]) -> Iterator[tuple[Encoding, Size]]:
    if isinstance(value, list | Set) and _are_cells(value):
        has_lists = any(type(cell) is list for cell in value)
        container = "set" if isinstance(value, Set) else "lists" if has_lists else "pairs"
        yield Encoding(container), _SPARSE_SIZE
        return
    if isinstance(value, dict) and value and value.keys() == set(range(len(value))):
        # Rows under their numbers.
        yield from (one for one in _shapes(list(value.values()), ()) if one[0].container == "rows")
        return
    if isinstance(value, dict) and all(map(_is_pair, value)):
        height, width = len({y for y, _ in value}), len({x for _, x in value})
        if height * width != len(value) or min(height, width) < _SMALLEST_SIDE:
            yield Encoding("keys"), _SPARSE_SIZE
            return
        container, first = "dict", next(iter(value.values()))
        sizes = [(height, width)]
    elif not _has_length(value, _SMALLEST_SIDE) or isinstance(value, str):
        return
    elif _has_length(value[0], _SMALLEST_SIDE):
        container, first = "rows", value[0][0]
        is_even = all(_has_length(row, 0) and len(row) == len(value[0]) for row in value)
        sizes = [(len(value), len(value[0]))] if is_even else []
    else:
        container, first = "flat", value[0]
        sides = dict.fromkeys([math.isqrt(len(value)), *widths])
        sizes = [(len(value) // width, width) for width in sides if len(value) % width == 0]
    for size in sizes:
        if min(size) >= _SMALLEST_SIDE:
            yield from ((Encoding(container, field=field), size) for field in _fields(first))


def _fields(cell: Any) -> list[Any]:
    """Where a cell may have its state."""
    if isinstance(cell, list) or _has_length(cell, 0) and not isinstance(cell, str):
        # A tuple may be a colour, which is a mark as a whole.
        whole = [None] if isinstance(cell, tuple) else []
        return [*whole, *range(len(cell))] if len(cell) < _SMALLEST_SIDE else []
    if isinstance(cell, enum.Enum) or not (isinstance(cell, dict) or is_pupils_class(cell.__class__)):
        return [None, *(option for option in _OPTIONS if option in getattr(cell, "__dict__", ()))]
    members = cell if isinstance(cell, dict) else attributes(cell)
    return [name for name, value in members.items() if isinstance(value, int | str | enum.Enum)]


def _has_length(value: Any, least: int) -> bool:
    is_array = type(value).__name__ == "ndarray" and value.ndim > 0
    return (is_array or isinstance(value, list | tuple | str)) and len(value) >= least


def _is_pair(value: Any) -> bool:
    return (
        isinstance(value, tuple | list)
        and len(value) == 2
        and all(type(one) in (int, float) for one in value)
    )


def _are_cells(values: Collection[Any]) -> bool:
    """Those that are all beside the origin are most often the eight neighbours."""
    if not all(_is_pair(value) and type(value[0]) is type(value[1]) is int for value in values):
        return False
    places = {place for value in values for place in value}
    return places != {-1, 0, 1}
