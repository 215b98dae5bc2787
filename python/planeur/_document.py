"""A document of the engine: cells, with their rule, their grid and their generation."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from planeur._api import Number, Reply, area, ask, read_file
from planeur._native import Handle

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from planeur import _requests
    from planeur._native import Path

# The x and the y of a cell, in a buffer of cells.
_CELL = struct.Struct("<qq")
# Cells are looked up a square at a time, as the next that is asked for is likely to be near.
_TILE_SIDE = 32


class Rect(NamedTuple):
    """A rectangle of cells. x grows to the right, and y downwards."""

    x: int
    y: int
    width: int
    height: int


class Setting(NamedTuple):
    """All that is known without looking at the cells. `rule` has its grid's suffix."""

    name: str | None
    generation: int
    rule: str
    grid: Rect | None
    states: int
    reach: int
    has_b0: bool
    has_live_background: bool
    runs_in_pieces: bool


class Extent(NamedTuple):
    population: int
    bounds: Rect | None


class _Tile(NamedTuple):
    left: int
    top: int
    states: bytes


class Document:
    """It never changes, so what it says of itself is asked once."""

    __slots__ = ("_extent", "_setting", "_tile", "handle")

    def __init__(self, handle: Handle) -> None:
        self.handle = handle
        self._setting: Setting | None = None
        self._extent: Extent | None = None
        self._tile: _Tile | None = None

    @staticmethod
    def of(reply: Reply) -> Document:
        return Document(reply.handle)

    @staticmethod
    def read(data: bytes, **options: Unpack[_requests.Reading]) -> Document:
        """The options are those of `load`."""
        return Document.of(ask("read", options, data=data))

    @staticmethod
    def open(path: Path, **options: Unpack[_requests.Reading]) -> Document:
        return Document.of(read_file(path, options))

    @staticmethod
    def named(name: str, rule: str | None, grid: str | None) -> Document:
        return Document.of(ask("named", {"name": name, "reading": {"rule": rule, "grid": grid}}))

    @staticmethod
    def soup(soup: _requests.RandomSoup, rule: str | None, grid: str | None) -> Document:
        return Document.of(ask("soup", {"soup": soup, "reading": {"rule": rule, "grid": grid}}))

    @staticmethod
    def from_rows(states: bytes, width: int, height: int, rule: str | None, grid: str | None) -> Document:
        return Document.of(ask("from_rows", _rows_argument(width, height, rule, grid), data=states))

    @staticmethod
    def from_cells(cells: Iterable[tuple[int, int]], rule: str | None) -> Document:
        data = b"".join(_CELL.pack(x, y) for x, y in cells)
        return Document.of(ask("from_cells", {"rule": rule}, data=data))

    @property
    def setting(self) -> Setting:
        if self._setting is None:
            fields = ask("setting", None, self.handle).value
            fields["grid"] = _rect(fields["grid"])
            self._setting = Setting(**fields)
        return self._setting

    @property
    def extent(self) -> Extent:
        if self._extent is None:
            fields = ask("extent", None, self.handle).value
            self._extent = Extent(fields["population"], _rect(fields["bounds"]))
        return self._extent

    def array_window(self) -> Rect | None:
        """The window that an array shows by default. It warns of what an array will lose."""
        return _rect(ask("array_window", None, self.handle).value)

    def rows(self, window: Sequence[Number]) -> bytes:
        """The states of a window, in reading order."""
        return ask("rows", area(window), self.handle).data

    def state(self, x: int, y: int) -> int:
        left = x - x % _TILE_SIDE
        top = y - y % _TILE_SIDE
        tile = self._tile
        if tile is None or tile.left != left or tile.top != top:
            tile = self._tile = _Tile(left, top, self.rows((left, top, _TILE_SIDE, _TILE_SIDE)))
        return tile.states[(y - top) * _TILE_SIDE + x - left]

    def cells(self) -> Iterator[tuple[int, int]]:
        remaining = ask("cells", None, self.handle).handle
        while (batch := ask("next_cells", None, remaining)).value:
            left, top = batch.value
            offsets = _CELL.iter_unpack(batch.data)
            yield from offsets if left == top == 0 else ((left + x, top + y) for x, y in offsets)

    def describe(self) -> str:
        return str(ask("describe", None, self.handle).value)


def advance_rows(
    states: bytes, shape: Sequence[int], rule: str | None, grid: str, advance: _requests.Advance
) -> tuple[bytes, bool]:
    """The states of one or more grids of this shape later on, and whether the background is then alive."""
    height, width = shape
    rows = _rows_argument(width, height, rule, grid)
    reply = ask("advance_rows", {"rows": rows, "advance": advance}, data=states)
    return reply.data, reply.value


def _rows_argument(width: int, height: int, rule: str | None, grid: str | None) -> _requests.FromRows:
    return {"width": int(width), "height": int(height), "reading": {"rule": rule, "grid": grid}}


def _rect(fields: dict[str, int] | None) -> Rect | None:
    return Rect(**fields) if fields else None
