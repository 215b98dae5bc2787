"""A small grid with its rows and its columns numbered, as pupils index it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from planeur._api import say
from planeur._arrays import Rows, from_rows, rows_text
from planeur._show import Bundle, image

# In pixels: the side of a cell, and the room for the numbers and the names of the axes.
_CELL = 24
_MARGIN = 40
_MAX_WIDTH = 600


@dataclass(frozen=True, repr=False)
class Labelled:
    """It displays itself. A cell that is not as in `expected` has a cross."""

    rows: Rows
    expected: Rows | None = None

    def __repr__(self) -> str:
        units = "".join(str(column % 10) for column in range(len(self.rows[0])))
        lines = [f"{number:3} {line}" for number, line in enumerate(rows_text(self.rows).split("\n"))]
        return "\n".join([f"    {units} {say('py-column')}", *lines, say("py-row")])

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return {"text/plain": repr(self), "text/html": self.html()}

    def html(self) -> str:
        """An image, which keeps its looks where a notebook drops styles."""
        return image(self._svg().encode(), "svg+xml", rows_text(self.rows))

    def _svg(self) -> str:
        height = len(self.rows)
        width = max(map(len, self.rows))
        right = _MARGIN + _CELL * width + 1
        bottom = _MARGIN + _CELL * height + 1
        shapes = [f'<rect width="{right}" height="{bottom}" fill="#fff"/>']
        shapes.append(f'<rect x="{_MARGIN}" y="{_MARGIN}" width="100%" height="100%" fill="#e6e6e6"/>')
        shapes += [self._cell(y, x) for y, row in enumerate(self.rows) for x in range(len(row))]
        lines = [f"M{_MARGIN} {_edge(y)}H{right}" for y in range(height + 1)]
        lines += [f"M{_edge(x)} {_MARGIN}V{bottom}" for x in range(width + 1)]
        shapes.append(f'<path d="{"".join(lines)}" stroke="#fff" stroke-width="2"/>')
        shapes += [_text(_edge(x + 0.5), _MARGIN - 6, x) for x in range(width)]
        shapes += [_text(_MARGIN - 11, _edge(y + 0.7), y) for y in range(height)]
        shapes.append(_text(_edge(width / 2), 14, say("py-column")))
        shapes.append(f'<g transform="rotate(-90)">{_text(-_edge(height / 2), 13, say("py-row"))}</g>')
        size = f'width="{min(right, _MAX_WIDTH)}" viewBox="0 0 {right} {bottom}"'
        font = 'font-family="sans-serif" font-size="13" text-anchor="middle"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>{"".join(shapes)}</svg>'

    def _cell(self, y: int, x: int) -> str:
        state = self.rows[y][x]
        shapes = f'<path d="M{_edge(x)} {_edge(y)}h{_CELL}v{_CELL}h-{_CELL}z"/>' if state else ""
        if self.expected and [row[x : x + 1] for row in self.expected[y : y + 1]] != [[state]]:
            cross = f"M{_edge(x + 0.25)} {_edge(y + 0.25)}l12 12m0 -12l-12 12"
            shapes += f'<path d="{cross}" stroke="#f33" stroke-width="3"/>'
        return shapes


def labelled(grid: Sequence[Sequence[int]]) -> Labelled:
    """A picture of a list of rows of 0 and 1, with the number of each row and of each column."""
    rows = [list(row) for row in grid]
    from_rows(rows, torus=False)
    return Labelled(rows)


def _edge(cells: float) -> int:
    return round(_MARGIN + _CELL * cells)


def _text(x: int, y: int, text: object) -> str:
    return f'<text x="{x}" y="{y}">{text}</text>'
