"""Where an object or a module keeps its grid, and how to read and write it there."""

from __future__ import annotations

import contextlib
import itertools
import operator
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from planeur._arrays import Rows
from planeur._checker.arguments import HEIGHT_NAME, SIDE_NAME, WIDTH_NAME, Given
from planeur._checker.code import MIN_SIDE, Size, shape_of
from planeur._checker.encodings import Encoding, NoGrid
from planeur._checker.grids import transposed, trimmed
from planeur._checker.guards import is_pupils


@dataclass(frozen=True)
class Place:
    path: str
    """An attribute, or that of an attribute. It is empty for an object that is itself a list."""
    states: tuple[str, ...] = ()
    """If the cells are objects, their attributes that get the state. The first is the one that is read."""
    is_transposed: bool = False

    def get(self, holder: Any) -> Any:
        try:
            return operator.attrgetter(self.path)(holder) if self.path else holder
        except AttributeError:
            return None

    def set(self, holder: Any, value: Any) -> None:
        setattr(self._owner(holder), self.path.rpartition(".")[2], value)

    def read(self, holder: Any, given: Given) -> Rows:
        value = self.get(holder)
        size = given.size[::-1] if self.is_transposed else given.size
        if self.states:
            value = [[getattr(cell, self.states[0], cell) for cell in row] for row in value]
        rows = given.encoding.decode(value, size, given.origin)
        rows = trimmed(rows, 1) if _margin(shape_of(rows), size) else rows
        return transposed(rows) if self.is_transposed else rows

    def write(self, holder: Any, given: Given) -> None:
        """Into the grid that the constructor has made, if it fits: a mistake of that one's must show."""
        held = self.get(holder)
        margin = _margin(shape_of(held), given.size)
        if margin is None or given.encoding.container not in ("rows", "array") or isinstance(held[0], tuple):
            if self.states:
                raise IndexError(self.path)
            self.set(holder, given.encoded())
            _tell_size(self._owner(holder), given, shape_of(held))
            return
        for y, x in itertools.product(*map(range, given.size)):
            mark = given.encoding.mark(given.start[y][x])
            for state in self.states:
                setattr(held[y + margin][x + margin], state, mark)
            if not self.states:
                held[y + margin][x + margin] = mark

    def describe(self, holder: str) -> str:
        return f"{holder}{self.path}" + (f"[i][j].{self.states[0]}" if self.states else "")

    def _owner(self, holder: Any) -> Any:
        path = self.path.rpartition(".")[0]
        return operator.attrgetter(path)(holder) if path else holder


def attributes(thing: Any) -> dict[str, Any]:
    slots = {name: getattr(thing, name, None) for name in getattr(type(thing), "__slots__", ())}
    return slots | getattr(thing, "__dict__", {})


def places(holder: Any, prefix: str = "") -> Iterator[Place]:
    """Every attribute that could be a grid, here or in an object of the pupil's that this one holds."""
    if isinstance(holder, list):
        yield Place("")
    of_class = {
        name: value for name, value in vars(type(holder)).items() if min(shape_of(value) or (0,)) >= MIN_SIDE
    }
    for name, value in (of_class | attributes(holder)).items():
        path = prefix + name
        shape = shape_of(value)
        if shape and shape[1] and _is_pupils_object(value[0][0]):
            yield from (Place(path, states) for states in _states(value))
        elif value is None or isinstance(value, list | tuple | set | frozenset | dict) or shape:
            yield Place(path)
        elif not prefix and _is_pupils_object(value):
            yield from places(value, f"{path}.")


def holding(holder: Any, given: Given, encodings: list[Encoding]) -> Iterator[tuple[Place, Encoding]]:
    """The places that hold the start, each with its encoding there."""
    for place in places(holder):
        suitable = [encoding for encoding in encodings if encoding.suits(place.get(holder))]
        for encoding, is_transposed in itertools.product(suitable, (False, True)):
            turned = replace(place, is_transposed=is_transposed)
            with contextlib.suppress(NoGrid):
                if turned.read(holder, replace(given, encoding=encoding)) == given.start:
                    yield turned, encoding
                    break


def _is_pupils_object(value: Any) -> bool:
    code = getattr(type(value).__init__, "__code__", None)
    return code is not None and is_pupils(code.co_filename)


def _states(cells: Any) -> Iterator[tuple[str, ...]]:
    """The attributes that have at most two values over all the cells, as a place or a list does not."""
    everyone = [attributes(cell) for row in cells for cell in row]
    names = [
        name
        for name, value in everyone[0].items()
        if not isinstance(value, list | tuple | set | dict)
        and len({id(one.get(name)) for one in everyone}) <= 2
    ]
    yield from ((name,) for name in names)
    # A cell often has its next state, or its last, beside its own.
    flags = [name for name in names if everyone[0][name] in (0, 1)]
    if len(flags) > 1:
        yield from (tuple(dict.fromkeys([name, *flags])) for name in flags)


def _margin(shape: Size | None, size: Size) -> int | None:
    """0 if a grid has this size, and 1 if it has it inside a border."""
    return next((margin for margin in (0, 1) if shape == (size[0] + 2 * margin, size[1] + 2 * margin)), None)


def _tell_size(owner: Any, given: Given, old_shape: Size | None) -> None:
    """Brings the other attributes into line with a grid that has been replaced."""
    height, width = given.size
    is_lessons = hasattr(owner, "one_step")
    known = attributes(owner) | ({"height": 0, "width": 0} if is_lessons else {})
    for name, value in known.items():
        if value is not None and type(value) is not int:
            continue
        is_side = SIDE_NAME.search(name) and value in (None, 0, (old_shape or (0,))[0])
        # They may be properties of the grid.
        with contextlib.suppress(AttributeError):
            if HEIGHT_NAME.search(name) or is_side:
                setattr(owner, name, height)
            elif WIDTH_NAME.search(name):
                setattr(owner, name, width)
    if is_lessons:
        # A step may update the view too. The view is not what is being checked.
        with contextlib.suppress(Exception):
            owner.initial = given.encoded()
            owner.init_view()
