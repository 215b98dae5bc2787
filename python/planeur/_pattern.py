"""Patterns as values."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence, Set
from typing import TYPE_CHECKING, Any

from planeur import _arrays, _native
from planeur._api import Number, Reply, area, ask, coordinates, integer, numeral, real, warn
from planeur._document import Document, Rect
from planeur._fate import Fate, fate_of
from planeur._show import Bundle, Picture
from planeur._values import choice, whole

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from planeur._native import Path
    from planeur._widget import View

# How far from (0, 0) a listed cell may be.
_REACH = 2**57
# The symmetry of 0 to 3 quarter turns, and that of each axis.
_TURNS = ("identity", "turn_right", "turn_half", "turn_left")
_FLIPS = {"x": "flip_x", "y": "flip_y", "diagonal": "flip_diagonal"}


class Pattern:
    """Cells with their rule, their grid and their generation. A pattern never changes.

    `p[n]` is the pattern n generations later. Otherwise it acts as a set of (x, y): `in`, `for`, `|`,
    `&`, `-`, `^` and `==` look only at the cells, and a result has the rule and the grid of the left side.
    """

    __slots__ = ("_document", "_source")

    def __init__(self, cells: Iterable[tuple[int, int]] = (), *, rule: str | None = None) -> None:
        checked = ((whole(x, -_REACH, _REACH), whole(y, -_REACH, _REACH)) for x, y in cells)
        self._document = Document.from_cells(checked, rule)
        self._source: str | None = None

    @classmethod
    def _of(cls, document: Document, source: str | None = None) -> Pattern:
        """`source` is the file that it was read from, which an export must not impoverish."""
        pattern = cls.__new__(cls)
        pattern._document = document
        pattern._source = source
        return pattern

    @property
    def _handle(self) -> _native.Handle:
        return self._document.handle

    def _derived(self, reply: Reply) -> Pattern:
        return Pattern._of(Document.of(reply), self._source)

    @staticmethod
    def from_numpy(array: ArrayLike, *, rule: str | None = None, grid: str | None = None) -> Pattern:
        """The pattern of `array[y, x]`. With `grid="torus"` or `"bounded"`, the array is the whole grid."""
        return Pattern._of(_arrays.to_document(array, rule, grid))

    def to_numpy(self, window: Sequence[int] | None = None) -> NDArray[np.uint8]:
        """The states as `array[y, x]`: of (x, y, width, height), or else of the finite grid or the bounds."""
        return _arrays.to_array(
            self._document, window or self._document.setting.grid or self.bounds or (0, 0, 0, 0)
        )

    @property
    def population(self) -> int:
        return self._document.extent.population

    @property
    def generation(self) -> int:
        return self._document.setting.generation

    @property
    def bounds(self) -> Rect | None:
        """The smallest rectangle that holds every cell, or None if all are dead."""
        return self._document.extent.bounds

    @property
    def rule(self) -> str:
        """The rule and its grid, as in "B3/S23:T33,13"."""
        return self._document.setting.rule

    @property
    def name(self) -> str | None:
        return self._document.setting.name

    def identify(self, limit: int = 100_000) -> Fate:
        """What it is or what it becomes, if that is established within `limit` generations."""
        return fate_of(ask("identify", whole(limit), self._handle).value)

    def moved(self, dx: int, dy: int) -> Pattern:
        """Cells go round a torus. A move that would lose one is refused, as is such a turn or flip."""
        return self._derived(ask("move", coordinates((dx, dy)), self._handle))

    def turned(self, quarters: int = 1) -> Pattern:
        """The pattern after so many quarter turns clockwise about the centre of its grid, or (0, 0)."""
        return self._derived(ask("transform", _TURNS[quarters % 4], self._handle))

    def flipped(self, axis: str = "x") -> Pattern:
        """The pattern mirrored along x or y, or with the two swapped for "diagonal"."""
        return self._derived(ask("transform", _FLIPS[choice(axis, list(_FLIPS))], self._handle))

    def crop(self, window: Sequence[int]) -> Pattern:
        """The cells that lie in (x, y, width, height)."""
        return self._derived(ask("crop", area(window), self._handle))

    def text(self) -> str:
        """The pattern as RLE, or as macrocell if it is too large to list. `load` reads it."""
        return str(ask("text", None, self._handle).value)

    def save(self, path: Path, format: str | None = None) -> None:
        """Writes the file whole, or else leaves the old one. The extension chooses the format."""
        warn(_native.save_document(self._handle, path, format, self._source))

    def render(
        self,
        path: Path | None = None,
        *,
        format: str | None = None,
        generations: Number | None = None,
        skip: Number | None = None,
        step: Number | None = None,
        speed: float | None = None,
        strip: bool = False,
        plot: bool = False,
        why: bool | tuple[int, int] = False,
        ages: bool = False,
        legend: bool = False,
        window: Sequence[int] | None = None,
        cell: int | str | None = None,
        size: tuple[int, int] | None = None,
        lines: bool | None = None,
        theme: str | None = None,
    ) -> Picture:
        """Draws as `planeur render` does, and saves if there is a path. The format is "png" by default."""
        options = {
            "format": format or None,
            "file": os.fsencode(path).decode(errors="replace") if path else None,
            "generations": None if generations is None else numeral(generations),
            "skip": None if skip is None else numeral(skip),
            "step": None if step is None else numeral(step),
            "speed": None if speed is None else real(speed),
            "strip": bool(strip),
            "plot": bool(plot),
            "ages": bool(ages),
            "legend": bool(legend),
            "why": bool(why),
            "why_at": None if why is None or isinstance(why, bool) else coordinates(why),
            "window": None if window is None else area(window),
            "cell": None if cell is None else str(cell),
            "size": None if size is None else _pixels(size),
            "lines": None if lines is None else bool(lines),
            "theme": theme,
        }
        reply = ask("render", options, self._handle)
        picture = Picture(reply.value, reply.data)
        if path:
            picture.save(path)
        return picture

    def play(self, generations: Number | None = None, **options: Any) -> Picture:
        """An animation, by default of one period. The options are those of `render`."""
        return self.render(format="gif", generations=generations, **options)

    def view(self, **attributes: object) -> View:
        """A live viewer for a notebook. Its `pattern` is what it shows. See `<planeur-life>`'s attributes."""
        from planeur._widget import View

        return View(self, attributes)

    def __getitem__(self, generations: Number) -> Pattern:
        advance = {"generations": numeral(generations), "threads": 0}
        return self._derived(ask("advance", advance, self._handle))

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return self._document.cells()

    def __contains__(self, cell: tuple[int, int]) -> bool:
        return self._document.state(*map(integer, cell)) != 0

    def __bool__(self) -> bool:
        return self.population > 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pattern):
            return NotImplemented
        return bool(ask("same_cells", None, self._handle, other._handle).value)

    def __hash__(self) -> int:
        return hash((self.population, self.bounds))

    def _combine(self, operation: str, other: Pattern) -> Pattern:
        return self._derived(ask("combine", operation, self._handle, other._handle))

    def __or__(self, other: Pattern) -> Pattern:
        return self._combine("union", other) if isinstance(other, Pattern) else NotImplemented

    def __and__(self, other: Pattern) -> Pattern:
        return self._combine("intersection", other) if isinstance(other, Pattern) else NotImplemented

    def __sub__(self, other: Pattern) -> Pattern:
        return self._combine("difference", other) if isinstance(other, Pattern) else NotImplemented

    def __xor__(self, other: Pattern) -> Pattern:
        return self._combine("symmetric_difference", other) if isinstance(other, Pattern) else NotImplemented

    def __reduce__(self) -> tuple[object, ...]:
        return load, (self.text().encode(),)

    def __str__(self) -> str:
        return str(ask("text_picture", 100, self._handle).value) + self._document.describe()

    def __repr__(self) -> str:
        return f"<{self._document.describe()}>"

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        _x, _y, width, height = self._document.setting.grid or self.bounds or (0, 0, 1, 1)
        side = max(width, height) + 4
        picture = self.render(cell=min(16, 400 // side)) if side <= 400 else self.render(size=(400, 400))
        return Picture("png", picture.data, self._document.describe())._repr_mimebundle_()


def load(
    source: Path | bytes | Sequence[Any] | Set[tuple[int, int]],
    *,
    rule: str | None = None,
    grid: str | None = None,
    alive: str | None = None,
) -> Pattern:
    """The pattern of a path, a name of the gallery, an apgcode, the text of a file, or a list of rows.

    `alive` is the mark of live cells, for a typed grid that does not tell.
    """
    if isinstance(source, bytes):
        return Pattern._of(Document.read(source, rule, grid, alive))
    if not isinstance(source, os.PathLike):
        if not isinstance(source, str) or (kind := _native.source_kind(source)) == "text":
            return Pattern._of(Document.read(str(source).encode(), rule, grid, alive))
        if kind == "name":
            return Pattern._of(Document.named(source, rule, grid))
    return Pattern._of(Document.open(source, rule, grid, alive), os.path.abspath(source))


def soup(
    width: int,
    height: int | None = None,
    *,
    density: float = 0.5,
    seed: int | None = None,
    rule: str | None = None,
    grid: str | None = None,
) -> Pattern:
    """Random cells, centred on (0, 0). A seed gives the same cells as `--soup` does."""
    sides = whole(width, 1, 2**32 - 1), whole(width if height is None else height, 1, 2**32 - 1)
    return Pattern._of(Document.soup(*sides, density, seed_or_any(seed), rule, grid))


def seed_or_any(seed: int | None) -> int:
    return _native.random_seed() if seed is None else whole(seed, 0, 2**64 - 1)


def gallery() -> dict[str, str]:
    """The names that `load` knows, each with its description."""
    return {line["id"]: line["description"] for line in ask("gallery").value}


def _pixels(size: tuple[int, int]) -> list[int]:
    width, height = size
    return [whole(width, 1, 2**32 - 1), whole(height, 1, 2**32 - 1)]
