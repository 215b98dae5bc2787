"""What can be read in a pupil's code without running it. It only suggests what to try."""

from __future__ import annotations

import ast
import enum
import functools
import importlib.util
import inspect
import itertools
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from types import CodeType, FunctionType, MethodType
from typing import Any

from planeur._checker import rules
from planeur._checker.encodings import Encoding
from planeur._checker.grids import MAX_SIDE, MIN_SIDE, Size
from planeur._checker.guards import is_pupils

_MAX_SIDES = 6
_MAX_MARKS = 6
_STATE_NAME = re.compile(r"viv|vie|live|mort|dead|vide|empty|plein|occup|noir|blanc|^on$|^off$", re.I)
_READS_HEIGHT = re.compile(r"len\(\s*[\w.]+\s*\)|\.shape(?!\[1\])")
_READS_WIDTH = re.compile(r"len\(\s*[\w.]+\[|\.shape(?!\[0\])")


class Code:
    """Some functions, with all of the pupil's that they name. `members` are those of their class."""

    def __init__(self, roots: Iterable[Any], members: Mapping[str, Any] | None = None) -> None:
        self.functions: list[FunctionType] = []
        self.values: dict[str, Any] = {}
        """The globals and the members that are named."""
        self.constants: list[Any] = []
        self.members = dict(members or {})
        for root in roots:
            self._visit(root)

    def _visit(self, thing: Any) -> None:
        thing = unwrapped(thing)
        if inspect.isclass(thing):
            self.members = dict(vars(thing)) | self.members
            thing = vars(thing).get("__init__")
        if (
            not inspect.isfunction(thing)
            or thing in self.functions
            or not is_pupils(thing.__code__.co_filename)
        ):
            return
        self.functions.append(thing)
        self.constants += thing.__defaults__ or ()
        enclosed = _enclosed(thing)
        for code in nested(thing.__code__):
            self.constants += _flattened(code.co_consts)
            for name in code.co_names + code.co_freevars:
                for scope in (enclosed, thing.__globals__, self.members):
                    if name in scope and not name.endswith("__"):
                        self.values.setdefault(name, scope[name])
                        self._visit(scope[name])

    @functools.cached_property
    def holds_rules(self) -> bool:
        return rules.holds_rules(self._text)

    @functools.cached_property
    def is_about_cells(self) -> bool:
        return rules.is_about_cells(self._text)

    @functools.cached_property
    def _text(self) -> str:
        return "".join(map(source_of, self.functions))

    @property
    def uses_numpy(self) -> bool:
        return any(map(_is_numpys, self.values.values()))

    @property
    def is_plain(self) -> bool:
        """Whether it has no sign of wanting anything but rows of 0 and 1, of any size."""
        data = [value for value in self.values.values() if isinstance(value, int | list | dict | set | None)]
        return not (data or self.sizes or self.uses_numpy or self._marks)

    @functools.cached_property
    def reads_both_sides(self) -> bool:
        """If it does not, it takes its grid for a square."""
        sources = [source_of(function) for function in self.functions]
        sides = [any(map(side.search, sources)) for side in (_READS_HEIGHT, _READS_WIDTH)]
        return not all(sources) or all(sides)

    @functools.cached_property
    def encodings(self) -> list[Encoding]:
        """The likeliest first."""
        lists = [Encoding("rows"), Encoding("rows", False, True)]
        arrays = [Encoding("array"), Encoding("array", False, True)]
        others = [Encoding(container) for container in ("set", "pairs", "lists", "dict", "flat", "keys")]
        for dead, alive in dict.fromkeys([(".", "O"), *self._marks, ("0", "1")]):
            others.append(Encoding("rows", dead, alive))
            if isinstance(alive, int):
                arrays.append(Encoding("array", dead, alive))
            elif isinstance(alive, str) and len(dead) == len(alive) == 1:
                others += [Encoding("lines", dead, alive), Encoding("text", dead, alive)]
        # Code for arrays often runs on lists, with another meaning: their `copy` shares its rows.
        if self.uses_numpy or self._indexes_by_pairs:
            return arrays + lists + others
        scope = self.functions[0].__globals__ if self.functions else {}
        is_among_arrays = "__file__" in scope and any(map(_is_numpys, scope.values()))
        return lists + others + (arrays if is_among_arrays else [])

    @property
    def _indexes_by_pairs(self) -> bool:
        has_pairs = any(re.search(r"\w\[[^][(]+,|\.shape", source_of(one)) for one in self.functions)
        return has_pairs and importlib.util.find_spec("numpy") is not None

    @functools.cached_property
    def sizes(self) -> list[Size]:
        """Those that it might be written for: the shapes of its grids, then any two of its numbers."""
        shapes = [shape for value in self.values.values() if (shape := _shape_of(value))]
        named = _sides(_flattened(self.values.values()))
        written = _sides(self.constants)
        # A grid has 10 rows where a loop has range(1, 9), or where 8 leaves out the border.
        near = [side + more for side in named + written for more in (2, 1)]
        sides = list(dict.fromkeys(named + written))[:_MAX_SIDES]
        pairs = list(itertools.permutations(sides, 2))
        wider = [(height + more, width + more) for height, width in pairs[:6] for more in (2, 1)]
        sizes = shapes + [(side, side) for side in sides] + pairs + [(side, side) for side in near] + wider
        return [size for size in dict.fromkeys(sizes) if len(_sides(size)) == 2]

    @functools.cached_property
    def _marks(self) -> list[tuple[Any, Any]]:
        """Pairs that might stand for a dead cell and a live one, other than 0 and 1."""
        found = [value for name, value in self.values.items() if _STATE_NAME.search(name)]
        for value in self.values.values():
            found += list(value) if isinstance(value, enum.EnumMeta) else []
        texts = [value for value in [*self.values.values(), *self.constants] if isinstance(value, str)]
        found += [
            text for text in texts if 0 < len(text) <= 2 or (text.isalpha() and _STATE_NAME.search(text))
        ]
        found = [mark for mark in found if isinstance(mark, str | int | enum.Enum) and mark != "\n"]
        found = list(dict.fromkeys(found))[:_MAX_MARKS]
        pairs = [
            (dead, alive) for dead, alive in itertools.permutations(found, 2) if type(dead) is type(alive)
        ]
        # It may name only the live mark.
        pairs += [("." if isinstance(mark, str) else 0, mark) for mark in found]
        pairs += [(0, 255)] if 255 in _sides(self.constants) else []
        return [pair for pair in dict.fromkeys(pairs) if pair[0] != pair[1] and set(pair) != {0, 1}]

    @functools.cached_property
    def early_return(self) -> int | None:
        """The line of a `return` that stops a loop on its first turn."""
        for function in self.functions:
            try:
                tree = ast.parse(textwrap.dedent(source_of(function)))
            except SyntaxError:
                continue
            loops = (node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While))
            for statement in itertools.chain.from_iterable(loop.body for loop in loops):
                if isinstance(statement, ast.Return):
                    return function.__code__.co_firstlineno + statement.lineno - 1
        return None


def unwrapped(thing: Any) -> Any:
    """The function inside a method, a property or a decorator."""
    if isinstance(thing, property):
        return thing.fget
    if isinstance(thing, functools.partial):
        return unwrapped(thing.func)
    if isinstance(thing, staticmethod | classmethod | MethodType):
        return unwrapped(thing.__func__)
    return inspect.unwrap(thing) if callable(thing) else thing


def _shape_of(value: Any) -> Size | None:
    """The height and the width of what looks like rows."""
    if getattr(value, "ndim", None) == 2:
        return len(value), value.shape[1]
    if isinstance(value, list | tuple) and value and isinstance(value[0], list | tuple | str):
        return len(value), len(value[0])
    return None


def _is_numpys(value: Any) -> bool:
    home = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", type(value).__module__)
    return str(home).startswith(("numpy", "scipy"))


def _sides(values: Iterable[Any]) -> list[int]:
    return [value for value in values if type(value) is int and MIN_SIDE <= value <= MAX_SIDE]


def _flattened(values: Iterable[Any]) -> list[Any]:
    """The values, with the items of small collections in their place."""
    items: list[Any] = []
    for value in values:
        is_small = isinstance(value, tuple | list | set | frozenset) and len(value) < MIN_SIDE
        items += value if is_small else [value]
    return items


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def _enclosed(function: FunctionType) -> Mapping[str, Any]:
    try:
        return inspect.getclosurevars(function).nonlocals
    except ValueError:
        return {}


def source_of(function: FunctionType | CodeType) -> str:
    try:
        return inspect.getsource(function)
    except (OSError, SyntaxError):
        return ""
