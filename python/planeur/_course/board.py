"""A challenge's board, with the numbers that an answer needs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from planeur._api import say
from planeur._document import Rect
from planeur._labelled import Labelled
from planeur._pattern import Pattern
from planeur._show import image

# In pixels: the room for the numbers, and about the most that the cells take.
_MARGIN = 26
_SIDE = 480
# On the plane, the picture grows to show the cells that have left the board by up to so many.
_NEAR = 32

_ZONE = 'stroke="#2563eb" fill="#2563eb" fill-opacity="0.08" stroke-dasharray="5 3"'
_GOAL = 'stroke="#eb960a" fill="#eb960a" fill-opacity="0.2"'
_MARK = 'stroke="#d72626" fill="none" stroke-width="3"'


@dataclass(frozen=True)
class Board:
    """Its rectangles and its marked cell count from its top left cell, wherever its pattern has that."""

    pattern: Pattern
    whole: Rect
    zones: Sequence[Rect]
    goals: Sequence[Rect]
    marked: tuple[int, int] | None = None

    def text(self) -> str:
        rows = self.pattern._document.rows(self._in_pattern(self.whole))
        width = self.whole.width
        return repr(Labelled([list(rows[at : at + width]) for at in range(0, len(rows), width)]))

    def html(self) -> str:
        """An image, which keeps its looks where a notebook drops styles."""
        window = self._window()
        cell = max(3, min(28, _SIDE // max(window.width, window.height)))
        cells = self.pattern.render(format="svg", window=self._in_pattern(window), cell=cell).data.decode()

        def box(rect: Rect, look: str) -> str:
            corner = f'x="{(rect.x - window.x) * cell + 0.5}" y="{(rect.y - window.y) * cell + 0.5}"'
            return f'<rect {corner} width="{rect.width * cell}" height="{rect.height * cell}" {look}/>'

        parts = [
            cells,
            *(box(zone, _ZONE) for zone in self.zones),
            *(box(goal, _GOAL) for goal in self.goals),
        ]
        if self.marked:
            parts.append(box(Rect(*self.marked, 1, 1), _MARK))
        every = 1 if cell >= 16 else 5 if cell >= 5 else 10
        for x in range(0, self.whole.width, every):
            parts.append(f'<text x="{(x - window.x + 0.5) * cell}" y="-6" text-anchor="middle">{x}</text>')
        for y in range(0, self.whole.height, every):
            parts.append(f'<text x="-5" y="{(y - window.y + 0.5) * cell + 4}" text-anchor="end">{y}</text>')
        width, height = (side * cell + _MARGIN + 8 for side in (window.width, window.height))
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-size="11" '
            f'font-family="sans-serif"><rect width="{width}" height="{height}" fill="white"/>'
            f'<g transform="translate({_MARGIN} {_MARGIN})">{"".join(parts)}</g></svg>'
        )
        return image(svg.encode(), "svg+xml", say("py-board"))

    def _window(self) -> Rect:
        if self.pattern._document.setting.grid:
            return self.whole
        _, _, width, height = self.whole
        near = self.pattern.crop((-_NEAR, -_NEAR, width + 2 * _NEAR, height + 2 * _NEAR))
        columns, rows = zip((0, 0), (width - 1, height - 1), *near, strict=True)
        left, top = min(columns), min(rows)
        return Rect(left, top, max(columns) + 1 - left, max(rows) + 1 - top)

    def _in_pattern(self, rect: Rect) -> Rect:
        left, top, _, _ = self.pattern._document.setting.grid or (0, 0, 0, 0)
        return rect._replace(x=rect.x + left, y=rect.y + top)
