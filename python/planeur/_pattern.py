"""Patterns as values."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from planeur import _arrays, _native
from planeur._api import Number, Reply, area, ask, coordinates, integer, numeral, real, say, warn
from planeur._document import Document, Rect
from planeur._fate import Fate, fate_of
from planeur._film import film_of
from planeur._measures import Divergence, Flips, Measures, flips_of, plan
from planeur._sheet import picture_of, sheet
from planeur._show import Bundle, Picture
from planeur._values import choice, seed_or_any, soup_argument, whole

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from planeur import _requests
    from planeur._native import Path
    from planeur._widget import View

# How far from (0, 0) a listed cell may be.
_REACH = 2**57
# So many turns change nothing, be they quarters or sixths.
_WHOLE_TURNS = 12


_AXES: list[_requests.Axis] = ["x", "y", "diagonal"]


class Pattern:
    """Cells with their rule, their grid and their generation. A pattern never changes.

    `p[n]` is the pattern n generations later, or earlier if n is negative and it comes back, or each of its
    objects does. `part in p` says whether `find` has a match. Otherwise it acts as a set of (x, y): `in`,
    `for`, `|`, `&`, `-`, `^` and `==` look only at the cells, and a result has the rule and the grid of the
    left side.
    """

    __slots__ = ("_document", "_source")

    def __init__(self, cells: Iterable[tuple[int, int]] = (), *, rule: str | None = None) -> None:
        if isinstance(cells, Pattern):
            self._document = Document.of(ask("adopt_cells", {"rule": rule or "Life"}, cells._handle))
        else:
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
        whole = self._document.array_window()
        return _arrays.to_array(self._document, window or whole or (0, 0, 0, 0))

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

    @property
    def labels(self) -> list[Label]:
        return [Label(*label) for label in ask("annotations", None, self._handle).value["labels"]]

    @property
    def arrows(self) -> list[Arrow]:
        return [Arrow(*arrow) for arrow in ask("annotations", None, self._handle).value["arrows"]]

    def with_label(self, x: int, y: int, text: str) -> Pattern:
        """The pattern with a text centred on a cell. It stays there while the cells evolve."""
        return self._derived(ask("with_label", {"at": coordinates((x, y)), "text": text}, self._handle))

    def with_arrow(self, x1: int, y1: int, x2: int, y2: int) -> Pattern:
        """The pattern with an arrow from one cell to another."""
        return self._derived(ask("with_arrow", [coordinates((x1, y1)), coordinates((x2, y2))], self._handle))

    def without_annotations(self) -> Pattern:
        """The pattern with no label and no arrow."""
        return self._derived(ask("without_annotations", None, self._handle))

    def identify(self, limit: int = 100_000) -> Fate:
        """What it is or what it becomes, if that is established within `limit` generations."""
        return fate_of(ask("identify", whole(limit), self._handle).value)

    def rewind(
        self, generations: int = 1, *, margin: int | None = None, limit: int | None = None, threads: int = 0
    ) -> Ancestry:
        """Where it comes from: see `planeur.rewind`."""
        plan: _requests.RewindPlan = {
            "generations": whole(generations),
            "margin": None if margin is None else whole(margin),
            "limit": None if limit is None else whole(limit),
        }
        reply = ask("rewind", {"plan": plan, "threads": whole(threads)}, self._handle)
        facts = {name: reply.value[name] for name in ("kind", "depth", "margin", "conflicts", "sentence")}
        return Ancestry(ancestor=Pattern._of(Document.of(reply)) if reply.handles else None, **facts)

    def with_rule(self, rule: str) -> Pattern:
        """The pattern under another rule. A state that this rule lacks becomes alive or dead, as it was."""
        return self._derived(ask("adopt", {"rule": rule}, self._handle))

    def moved(self, dx: int, dy: int) -> Pattern:
        """Cells go round a torus. A move that would lose one is refused, as is such a turn or flip."""
        return self._derived(ask("move", coordinates((dx, dy)), self._handle))

    def turned(self, quarters: int = 1) -> Pattern:
        """The pattern after so many quarter turns clockwise about the centre of its grid, or (0, 0).

        Hexagons turn by sixths.
        """
        return self._derived(ask("turn", integer(quarters) % _WHOLE_TURNS, self._handle))

    def flipped(self, axis: str = "x") -> Pattern:
        """The pattern mirrored along x or y, or with the two swapped for "diagonal"."""
        return self._derived(ask("flip", choice(axis, _AXES), self._handle))

    def crop(self, window: Sequence[int]) -> Pattern:
        """The cells that lie in (x, y, width, height)."""
        return self._derived(ask("crop", area(window), self._handle))

    def canonical(self) -> Pattern:
        """A form on the plane that is the same for all its orientations and places, though not its phases."""
        return self._derived(ask("canonical", None, self._handle))

    def find(self, part: Pattern | str) -> list[Match]:
        """Where a part stands with only dead cells around it, in any orientation and phase."""
        matches = ask("find", True, self._handle, _handle_of(part)).value["matches"]
        return list(map(_match_of, matches))

    def count(self, part: Pattern | str) -> int:
        """How many matches `find` would give. They may be more than any list holds."""
        return int(ask("find", False, self._handle, _handle_of(part)).value["count"])

    def replace(self, part: Pattern | str, new: Pattern | str) -> Pattern:
        """The pattern with `new` in each place of `part`, advanced, turned and moved as the part is there."""
        matches = ask("find", False, self._handle, _handle_of(part)).handle
        return self._derived(ask("replace", None, matches, _handle_of(new)))

    def objects(self) -> list[Object]:
        """The objects that the cells are now, split as a census splits them, even if about to react."""
        reply = ask("objects", None, self._handle)
        patterns = (Pattern._of(Document(handle)) for handle in reply.handles)
        described = zip(patterns, reply.value, strict=True)
        return [Object(pattern, **_with_direction(fields)) for pattern, fields in described]

    def measure(
        self, generations: int = 100, *, every: int = 1, flip: Flips | None = None, engine: str = "auto"
    ) -> Measures:
        """The columns of `planeur measure`, from this generation on."""
        request: _requests.Measure = {"plan": plan(generations, every, flip), "engine": engine}
        return Measures(ask("measure", request, self._handle))

    def frames(
        self, generations: int, *, every: int = 1, window: Sequence[int] | None = None
    ) -> NDArray[np.uint8]:
        """The grids that `measure` has rows for, as `array[row, y, x]`.

        They show (x, y, width, height), or else the finite grid, or else all that any of them holds.
        """
        import numpy as np

        argument: _requests.Frames = {
            "plan": plan(generations, every, None),
            "window": area(window) if window else None,
        }
        reply = ask("frames", argument, self._handle)
        rows = 1 - whole(generations) // -whole(every)
        shape = (rows, reply.value["height"], reply.value["width"])
        return np.frombuffer(reply.data, np.uint8).reshape(shape).copy()

    def diverge(
        self, flip: Flips, generations: int = 500, *, step: int | None = None, limit: int = 100_000
    ) -> Divergence:
        """The pattern beside a copy in which a cell, or several, are flipped."""
        argument: _requests.DivergePlan = {
            "flips": flips_of(flip),
            "generations": whole(generations),
            "step": None if step is None else whole(step, 1),
            "limit": whole(limit),
        }
        return Divergence(ask("diverge", argument, self._handle))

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
        title: str | None = None,
        counter: bool = False,
        window: Sequence[int] | None = None,
        cell: int | str | None = None,
        size: tuple[int, int] | None = None,
        lines: bool | None = None,
        theme: str | None = None,
    ) -> Picture:
        """Draws as `planeur render` does, and saves if there is a path. The format is "png" by default.

        A path such as "f%03d.png" gets a file for each frame, and the result is the last of them.
        """
        options: _requests.Render = {
            **sheet(path, format, size, theme),
            "generations": None if generations is None else numeral(generations),
            "skip": None if skip is None else numeral(skip),
            "step": None if step is None else numeral(step),
            "speed": None if speed is None else real(speed),
            "strip": bool(strip),
            "plot": bool(plot),
            "ages": bool(ages),
            "legend": bool(legend),
            "title": title,
            "counter": bool(counter),
            "why": bool(why),
            "why_at": None if why is None or isinstance(why, bool) else coordinates(why),
            "window": None if window is None else area(window),
            "cell": None if cell is None else str(cell),
            "lines": None if lines is None else bool(lines),
        }
        film = film_of(self._handle, options, path, self._source)
        return film or picture_of(ask("render", options, self._handle), self._apart_from_source(path))

    def period_map(
        self,
        path: Path | None = None,
        *,
        format: str | None = None,
        size: tuple[int, int] | None = None,
        theme: str | None = None,
    ) -> Picture:
        """The cells of an oscillator, each in the colour of its own period."""
        reply = ask("period_map", sheet(path, format, size, theme), self._handle)
        return picture_of(reply, self._apart_from_source(path))

    def _apart_from_source(self, path: Path | None) -> Path | None:
        """A figure never replaces the picture that the cells were read from."""
        if path and self._source and os.path.realpath(path) == os.path.realpath(self._source):
            raise ValueError(say("in-file", file=os.fsdecode(path), cause=say("output-is-input")))
        return path

    def play(self, generations: Number | None = None, **options: Any) -> Picture:
        """An animation, by default of one period. The options are those of `render`."""
        return self.render(format="gif", generations=generations, **options)

    def view(self, **attributes: object) -> View[Pattern]:
        """A live viewer for a notebook. Its `pattern` is what it shows. See `<planeur-life>`'s attributes."""
        from planeur._widget import View

        return View(self, attributes, load)

    def __getitem__(self, generations: Number) -> Pattern:
        count = numeral(generations)
        if count.startswith("-"):
            return self._derived(ask("earlier_phase", count[1:], self._handle))
        advance: _requests.Advance = {"generations": count, "threads": 0, "engine": "auto"}
        return self._derived(ask("advance", advance, self._handle))

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return self._document.cells()

    def __contains__(self, item: tuple[int, int] | Pattern) -> bool:
        if isinstance(item, Pattern):
            return self.count(item) > 0
        return self._document.state(*map(integer, item)) != 0

    def __bool__(self) -> bool:
        return self.population > 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pattern):
            return NotImplemented
        return bool(ask("same_cells", None, self._handle, other._handle).value)

    def __hash__(self) -> int:
        return hash((self.population, self.bounds))

    def _combine(self, operation: _requests.SetOperation, other: Pattern) -> Pattern:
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


class Label(NamedTuple):
    """A text, centred on a cell."""

    x: int
    y: int
    text: str


class Arrow(NamedTuple):
    """It goes from (x1, y1) to (x2, y2)."""

    x1: int
    y1: int
    x2: int
    y2: int


class _Placement(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    orientation: str
    phase: int


class Match(_Placement):
    """The box of a part's cells in a pattern. The part is advanced by `phase`, and then turned.

    A ship goes in the `direction` (dx, dy). Its `lane` is x·dy − y·dx at its centre, all along its path.
    Those two are attributes, and no items of the tuple.
    """

    direction: tuple[int, int] | None = None
    lane: int | None = None

    def __repr__(self) -> str:
        return f"{super().__repr__()[:-1]}, direction={self.direction}, lane={self.lane})"


def _match_of(fields: dict[str, Any]) -> Match:
    match = Match._make(fields[name] for name in Match._fields)
    match.direction, match.lane = _with_direction(fields)["direction"], fields["lane"]
    return match


@dataclass(frozen=True)
class Object:
    """Some of a pattern's cells, where they are. It has no apgcode unless it comes back alone.

    A ship has the `direction` and the `lane` of its `Match`.
    """

    pattern: Pattern
    apgcode: str | None
    name: str | None
    # Earlier pickles lack these, and still equal the objects that they were.
    direction: tuple[int, int] | None = field(default=None, compare=False)
    lane: int | None = field(default=None, compare=False)

    @property
    def x(self) -> int:
        """The first column of its cells."""
        return (self.pattern.bounds or (0, 0))[0]

    @property
    def y(self) -> int:
        """Their first row."""
        return (self.pattern.bounds or (0, 0))[1]

    def __repr__(self) -> str:
        return f"<{self.name or self.apgcode or '?'} ({self.x}, {self.y})>"


def _with_direction(fields: dict[str, Any]) -> dict[str, Any]:
    """JSON has a list where Python has a pair."""
    return fields | {"direction": fields["direction"] and tuple(fields["direction"])}


def _handle_of(source: Pattern | str) -> _native.Handle:
    return (source if isinstance(source, Pattern) else load(source))._handle


@dataclass(frozen=True, repr=False)
class Ancestry:
    """The answer of `planeur rewind`. Its kind is "found", "orphan", "none" or "undecided".

    `ancestor` is the oldest that was found, `depth` generations back. It displays with its sentence.
    """

    kind: str
    ancestor: Pattern | None
    depth: int
    margin: int
    conflicts: int = field(compare=False)
    sentence: str = field(compare=False)

    def __repr__(self) -> str:
        return self.sentence

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        picture = self.ancestor._repr_mimebundle_() if self.ancestor and self.kind == "found" else {}
        return picture | {"text/plain": self.sentence}


def load(
    source: Path | bytes | Sequence[Any] | Set[tuple[int, int]],
    *,
    rule: str | None = None,
    grid: str | None = None,
    alive: str | None = None,
    pixels: int | None = None,
    no_script: bool = False,
) -> Pattern:
    """The pattern of a path, a name of the gallery, an apgcode, the text of a file, or a list of rows.

    `alive` is the mark of live cells, for a typed grid that does not tell, and `pixels` the width of a cell
    in a picture. `no_script` reads a file without the cells that its LifeViewer script would add.
    """
    pitch = None if pixels is None else whole(pixels, 1, 2**32 - 1)
    options: _requests.Reading = {
        "rule": rule,
        "grid": grid,
        "alive": alive,
        "pixels": pitch,
        "no_script": bool(no_script),
    }
    if isinstance(source, bytes):
        return Pattern._of(Document.read(source, **options))
    if not isinstance(source, os.PathLike):
        if not isinstance(source, str) or (kind := _native.source_kind(source)) == "text":
            return Pattern._of(Document.read(str(source).encode(), **options))
        if kind == "name":
            return Pattern._of(Document.named(source, rule, grid))
    return Pattern._of(Document.open(source, **options), os.path.abspath(source))


def soup(
    width: int | None = None,
    height: int | None = None,
    *,
    density: float = 0.5,
    seed: int | None = None,
    symmetry: str = "C1",
    soup_id: str | None = None,
    rule: str | None = None,
    grid: str | None = None,
) -> Pattern:
    """Random cells, centred on (0, 0), which a seed makes the same as `--soup` does. They are 16 × 16 by
    default. With a `soup_id`, it is the soup that Catagolue knows by that id."""
    if soup_id is not None and (width, height, density, seed) != (None, None, 0.5, None):
        raise ValueError(say("usage-conflict", first="soup_id", second="width, height, density, seed"))
    width = 16 if width is None else width
    size = width, width if height is None else height
    argument = soup_argument(size, density, seed_or_any(seed), symmetry) | {"id": soup_id}
    return Pattern._of(Document.soup(argument, rule, grid))


def text(words: str, *, rule: str | None = None, grid: str | None = None) -> Pattern:
    """Words in a font of 5 × 7 cells, as `--text` writes them."""
    return Pattern._of(Document.of(ask("lettering", {"rule": rule, "grid": grid}, data=words.encode())))


def gallery() -> dict[str, str]:
    """The names that `load` knows, each with its description."""
    return {line["id"]: line["description"] for line in ask("gallery").value}
