"""The grids on which a program may be right."""

from __future__ import annotations

import enum
from typing import NamedTuple

from planeur._api import say
from planeur._arrays import Rows, next_rows
from planeur._values import choice

Size = tuple[int, int]
"""A height and a width."""

MIN_SIDE = 5
MAX_SIDE = 300
# Far enough from 0 that a program on the plane meets negative places.
_PLANE_ORIGIN = -4
_FRENCH = {
    "tore": "torus",
    "bornée": "bounded",
    "bornee": "bounded",
    "bord-vide": "empty-border",
    "plan": "plane",
}


class Grid(enum.Enum):
    TORUS = "torus"
    BOUNDED = "bounded"
    EMPTY_BORDER = "empty-border"
    """The 1998 lesson's: a bounded grid inside a ring of cells that stay empty."""
    PLANE = "plane"
    """For a program that has only the live cells. Its starts have room for all their steps."""

    @staticmethod
    def named(name: str) -> Grid:
        return Grid(choice(_FRENCH.get(name, name), [grid.value for grid in Grid]))

    def describe(self) -> str:
        if self is Grid.TORUS:
            return say("check-torus")
        if self is Grid.BOUNDED:
            return say("check-bounded")
        return say("check-plane") if self is Grid.PLANE else say("check-empty-border")

    @property
    def is_endless(self) -> bool:
        """What the lesson calls `infini`."""
        return self in (Grid.TORUS, Grid.PLANE)

    @property
    def ring(self) -> int:
        return int(self is Grid.EMPTY_BORDER)

    @property
    def origin(self) -> int:
        """The row and the column of a start's first cell."""
        return _PLANE_ORIGIN if self is Grid.PLANE else 0

    def around(self, cells: Rows, steps: int) -> Rows:
        """A start of this grid that has these cells."""
        return padded(cells, steps if self is Grid.PLANE else self.ring)

    def step(self, rows: Rows) -> Rows:
        return padded(next_rows(trimmed(rows, self.ring), self is Grid.TORUS), self.ring)


class Margins(NamedTuple):
    """The rows and the columns of a table that lie outside the grid."""

    top: int = 0
    bottom: int = 0
    left: int = 0
    right: int = 0

    @property
    def are_even(self) -> bool:
        return len(set(self)) == 1

    def added(self, rows: Rows, wraps: bool = False) -> Rows:
        """They are dead, or else copies of the opposite edges."""
        height, width = size_of(rows)
        return [
            [
                rows[y % height][x % width] if wraps or (0 <= y < height and 0 <= x < width) else 0
                for x in range(-self.left, width + self.right)
            ]
            for y in range(-self.top, height + self.bottom)
        ]

    def removed(self, rows: Rows) -> Rows:
        return [row[self.left : len(row) - self.right] for row in rows[self.top : len(rows) - self.bottom]]


def blank(height: int, width: int) -> Rows:
    return [[0] * width for _ in range(height)]


def padded(rows: Rows, margin: int) -> Rows:
    side = [0] * margin
    width = len(rows[0]) + 2 * margin
    return [*blank(margin, width), *(side + row + side for row in rows), *blank(margin, width)]


def trimmed(rows: Rows, margin: int) -> Rows:
    return [row[margin : len(row) - margin] for row in rows[margin : len(rows) - margin]]


def transposed(rows: Rows) -> Rows:
    return [list(column) for column in zip(*rows, strict=False)]


def size_of(rows: Rows) -> Size:
    return len(rows), len(rows[0])
