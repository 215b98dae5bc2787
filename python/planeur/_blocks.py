"""A grid of coloured blocks, which takes the place of ipythonblocks' in a lesson."""

from __future__ import annotations

import copy
import time
from collections.abc import Iterable, Iterator
from typing import Any, overload

from planeur._api import say
from planeur._film import Film, Frame
from planeur._show import Bundle, Picture, shell, show
from planeur._values import whole

Color = tuple[int, int, int]


def packed(color: Iterable[float]) -> bytes:
    try:
        red, green, blue = (min(255, max(0, round(part))) for part in color)
    except (TypeError, ValueError):
        raise ValueError(say("py-color", value=repr(color))) from None
    return bytes((red, green, blue))


def _part(index: int) -> property:
    def write(block: Block, value: int) -> None:
        block.rgb = (*block.rgb[:index], value, *block.rgb[index + 1 :])  # type: ignore[assignment]

    return property(lambda block: block.rgb[index], write)


class Block:
    """One block of a grid. Changing its colour changes the grid, and it equals its (red, green, blue)."""

    red, green, blue = _part(0), _part(1), _part(2)

    def __init__(self, grid: BlockGrid, row: int, col: int) -> None:
        self._grid, self.row, self.col = grid, row, col
        self._start = 3 * (row * grid.width + col)

    @property
    def rgb(self) -> Color:
        red, green, blue = self._grid._colors[self._start : self._start + 3]
        return red, green, blue

    @rgb.setter
    def rgb(self, color: Color) -> None:
        self._grid._colors[self._start : self._start + 3] = packed(color)

    def set_colors(self, red: int, green: int, blue: int) -> None:
        self.rgb = red, green, blue

    def __iter__(self) -> Iterator[int]:
        return iter(self.rgb)

    def __eq__(self, other: object) -> bool:
        return self.rgb == tuple(other) if isinstance(other, Block | tuple | list) else NotImplemented

    def __repr__(self) -> str:
        return repr(self.rgb)


class BlockGrid:
    """Blocks indexed by `[row, column]`. A slice, or a row alone, stands for all of its blocks."""

    def __init__(
        self, width: int, height: int, fill: Color = (0, 0, 0), block_size: int = 20, lines_on: bool = True
    ) -> None:
        self.width, self.height = whole(width, 1, 2**14), whole(height, 1, 2**14)
        self.block_size, self.lines_on = block_size, lines_on
        self._colors = bytearray(packed(fill)) * (self.width * self.height)

    @property
    def shape(self) -> tuple[int, int]:
        return self.width, self.height

    def copy(self) -> BlockGrid:
        return copy.deepcopy(self)

    def show(self) -> None:
        """Displays the grid in a notebook, and prints it anywhere else."""
        show(self)

    def flash(self, display_time: float = 0.2) -> None:
        """Adds a frame to the animation of the notebook's cell, which shows each for so many seconds."""
        if shell():
            Recording.of_cell(display_time).add(self)
        else:
            print(self, end="\n\n")

    def _places(self, key: Any) -> tuple[range, range]:
        row, column = key if isinstance(key, tuple) else (key, slice(None))
        try:
            rows, columns = range(self.height)[row], range(self.width)[column]
        except IndexError:
            place = {"row": str(row), "column": str(column)}
            raise IndexError(say("py-outside", **place, height=self.height, width=self.width)) from None
        return (
            rows if isinstance(rows, range) else range(rows, rows + 1),
            columns if isinstance(columns, range) else range(columns, columns + 1),
        )

    @overload
    def __getitem__(self, key: tuple[int, int]) -> Block: ...
    @overload
    def __getitem__(self, key: int | slice | tuple[int | slice, int | slice]) -> Block | list[Block]: ...
    def __getitem__(self, key: Any) -> Block | list[Block]:
        rows, columns = self._places(key)
        blocks = [Block(self, row, column) for row in rows for column in columns]
        return (
            blocks[0]
            if isinstance(key, tuple) and not any(isinstance(part, slice) for part in key)
            else blocks
        )

    def __setitem__(self, key: int | slice | tuple[int | slice, int | slice], color: Color | Block) -> None:
        (rows, columns), parts = self._places(key), packed(color)
        for start in (3 * (row * self.width + column) for row in rows for column in columns):
            self._colors[start : start + 3] = parts

    def __iter__(self) -> Iterator[Block]:
        return (Block(self, row, column) for row in range(self.height) for column in range(self.width))

    def __str__(self) -> str:
        """Dark blocks are "O", and light ones "."."""
        letters = "".join("O" if sum(block) < 384 else "." for block in self)
        return "\n".join(letters[start : start + self.width] for start in range(0, len(letters), self.width))

    def __repr__(self) -> str:
        return f"BlockGrid({self.width}, {self.height})"

    def _frame(self) -> Frame:
        return Frame(bytes(self._colors), self.width, whole(self.block_size, 1, 512), int(self.lines_on))

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return Picture("png", self._frame().png())._repr_mimebundle_() | {"text/plain": repr(self)}


class Recording:
    """The frames that a notebook's cell has flashed. When the cell ends, they become its output."""

    current: Recording | None = None

    def __init__(self, display_time: float) -> None:
        self.film = Film(1 / min(100, max(0.02, display_time)), 1)
        self.preview: Any = None
        self.next_preview = time.monotonic() + 0.5
        shell().events.register("post_execute", self.end)

    @classmethod
    def of_cell(cls, display_time: float) -> Recording:
        cls.current = cls.current or cls(display_time)
        return cls.current

    def add(self, grid: BlockGrid) -> None:
        from IPython.display import DisplayHandle

        self.film.push(grid._frame())
        if time.monotonic() >= self.next_preview:
            if self.preview:
                self.preview.update(grid)
            else:
                self.preview = DisplayHandle()
                self.preview.display(grid)
            self.next_preview = time.monotonic() + 0.2

    def end(self) -> None:
        shell().events.unregister("post_execute", self.end)
        Recording.current = None
        # The cell may have cleared its output, and the preview with it, so the animation is a new one.
        if self.preview:
            self.preview.update({"text/plain": ""}, raw=True)
        show(Picture("gif", self.film.finish()))
