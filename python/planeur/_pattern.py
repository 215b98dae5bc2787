"""Patterns as values."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence, Set
from typing import TYPE_CHECKING, Any, NamedTuple

from planeur import _arrays, _native
from planeur._fate import Fate, fate_of
from planeur._native import Document, say
from planeur._show import Bundle, Picture
from planeur._values import choice, whole

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from planeur._native import Number, Path
    from planeur._widget import View


class Rect(NamedTuple):
    """A rectangle of cells. x grows to the right, and y downwards."""

    x: int
    y: int
    width: int
    height: int


class Pattern:
    """Cells with their rule, their grid and their generation. A pattern never changes.

    `p[n]` is the pattern n generations later. Otherwise it acts as a set of (x, y): `in`, `for`, `|`,
    `&`, `-`, `^` and `==` look only at the cells, and a result has the rule and the grid of the left side.
    """

    __slots__ = ("_document", "_source")

    def __init__(self, cells: Iterable[tuple[int, int]] = (), *, rule: str | None = None) -> None:
        lines = "".join(f"{whole(x, -(2**57), 2**57)} {whole(y, -(2**57), 2**57)}\n" for x, y in cells)
        self._document = Document.read(f"#Life 1.06\n{lines}".encode(), rule, None)
        self._source: str | None = None

    @classmethod
    def _of(cls, document: Document, source: str | None = None) -> Pattern:
        """`source` is the file that it was read from, which an export must not impoverish."""
        pattern = cls.__new__(cls)
        pattern._document = document
        pattern._source = source
        return pattern

    def _derived(self, document: Document) -> Pattern:
        return Pattern._of(document, self._source)

    @staticmethod
    def from_numpy(array: ArrayLike, *, rule: str | None = None, grid: str | None = None) -> Pattern:
        """The pattern of `array[y, x]`. With `grid="torus"` or `"bounded"`, the array is the whole grid."""
        return Pattern._of(_arrays.to_document(array, rule, grid))

    def to_numpy(self, window: Sequence[int] | None = None) -> NDArray[np.uint8]:
        """The states as `array[y, x]`: of (x, y, width, height), or else of the finite grid or the bounds."""
        return _arrays.to_array(self._document, window or self._document.grid or self.bounds or (0, 0, 0, 0))

    @property
    def population(self) -> int:
        return self._document.population

    @property
    def generation(self) -> int:
        return self._document.generation

    @property
    def bounds(self) -> Rect | None:
        """The smallest rectangle that holds every cell, or None if all are dead."""
        sides = self._document.bounds
        return Rect(*sides) if sides else None

    @property
    def rule(self) -> str:
        """The rule and its grid, as in "B3/S23:T33,13"."""
        return self._document.rule

    @property
    def name(self) -> str | None:
        return self._document.name

    def identify(self, limit: int = 100_000) -> Fate:
        """What it is or what it becomes, if that is established within `limit` generations."""
        return fate_of(self._document.identify(whole(limit)))

    def moved(self, dx: int, dy: int) -> Pattern:
        """Cells go round a torus. A move that would lose one is refused, as is such a turn or flip."""
        return self._derived(self._document.moved(dx, dy))

    def turned(self, quarters: int = 1) -> Pattern:
        """The pattern after so many quarter turns clockwise about the centre of its grid, or (0, 0)."""
        return self._derived(self._document.transformed(quarters % 4))

    def flipped(self, axis: str = "x") -> Pattern:
        """The pattern mirrored along x or y, or with the two swapped for "diagonal"."""
        axes = ["x", "y", "diagonal"]
        return self._derived(self._document.transformed(4 + axes.index(choice(axis, axes))))

    def crop(self, window: Sequence[int]) -> Pattern:
        """The cells that lie in (x, y, width, height)."""
        return self._derived(self._document.crop(window))

    def text(self) -> str:
        """The pattern as RLE, or as macrocell if it is too large to list. `load` reads it."""
        return self._document.text()

    def save(self, path: Path, format: str | None = None) -> None:
        """Writes the file whole, or else leaves the old one. The extension chooses the format."""
        self._document.save(path, format, self._source)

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
        window: Sequence[int] | None = None,
        cell: int | str | None = None,
        size: tuple[int, int] | None = None,
        lines: bool | None = None,
        theme: str | None = None,
    ) -> Picture:
        """Draws as `planeur render` does, and saves if there is a path. The format is "png" by default."""
        format = format or (os.path.splitext(path)[1][1:].lower() if path else "png")
        choice(format, ["png", "svg"] if strip or plot else ["png", "svg", "gif", "html"])
        if strip and plot:
            raise ValueError(say("usage-conflict", first="strip", second="plot"))
        sides = size and [whole(side, 1, 2**32 - 1) for side in size]
        timing = {"skip": skip, "step": step, "speed": speed, "strip": strip or None, "plot": plot or None}
        framing = {"window": window, "cell": None if cell is None else str(cell), "size": sides}
        marks = {"why": bool(why) or None, "why_at": None if isinstance(why, bool) else why}
        options = {**timing, **framing, **marks, "lines": lines, "theme": theme}
        if format == "html" and any(value is not None for value in options.values()):
            raise ValueError(say("usage-page"))
        picture = Picture(format, self._document.render(format, {**options, "generations": generations}))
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
        return self._derived(self._document.advance(generations, 0))

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return self._document.cells()

    def __contains__(self, cell: tuple[int, int]) -> bool:
        return self._document.get(*cell) != 0

    def __bool__(self) -> bool:
        return self.population > 0

    def __eq__(self, other: object) -> bool:
        return self._document.has_cells_of(other._document) if isinstance(other, Pattern) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.population, self.bounds))

    def _combine(self, operator: str, other: Pattern) -> Pattern:
        return self._derived(self._document.combine(operator, other._document))

    def __or__(self, other: Pattern) -> Pattern:
        return self._combine("|", other) if isinstance(other, Pattern) else NotImplemented

    def __and__(self, other: Pattern) -> Pattern:
        return self._combine("&", other) if isinstance(other, Pattern) else NotImplemented

    def __sub__(self, other: Pattern) -> Pattern:
        return self._combine("-", other) if isinstance(other, Pattern) else NotImplemented

    def __xor__(self, other: Pattern) -> Pattern:
        return self._combine("^", other) if isinstance(other, Pattern) else NotImplemented

    def __reduce__(self) -> tuple[object, ...]:
        return load, (self.text().encode(),)

    def __str__(self) -> str:
        return self._document.picture(100) + self._document.describe()

    def __repr__(self) -> str:
        return f"<{self._document.describe()}>"

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        _x, _y, width, height = self._document.grid or self.bounds or (0, 0, 1, 1)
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
    if isinstance(source, os.PathLike) or (isinstance(source, str) and os.path.isfile(source)):
        return Pattern._of(Document.open(source, rule, grid, alive), os.path.abspath(source))
    if not isinstance(source, str) or re.search(r"[\n$!=]|^[\[{(].*[\]})]$|^[.O*#01,; ]+$", source):
        return load(str(source).encode(), rule=rule, grid=grid, alive=alive)
    if re.search(r"[/\\]|\.\w+$", source):
        return Pattern._of(Document.open(source, rule, grid, alive), os.path.abspath(source))
    return Pattern._of(Document.named(source, rule, grid))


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
    return dict(_native.gallery())
