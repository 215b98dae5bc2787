"""Grids of coloured blocks, which take the place of ipythonblocks' in a lesson."""

from __future__ import annotations

import copy
import io
import operator
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, overload

from planeur import _flash, _native
from planeur._api import say
from planeur._colors import packed
from planeur._film import Frame
from planeur._show import Bundle, Picture, show
from planeur._values import choice, whole

if TYPE_CHECKING:
    from planeur._native import Path

Color = tuple[int, int, int]
Index = int | slice


class ShapeMismatch(ValueError):
    """A grid is assigned to a part of another shape."""


@dataclass
class Store:
    """The blocks that a grid shares with its slices, by their numbers."""

    colors: bytearray
    usual_size: int
    other_sizes: dict[int, int] = field(default_factory=dict)


def _part(index: int) -> property:
    def write(block: Block, value: int) -> None:
        block.rgb = (*block.rgb[:index], value, *block.rgb[index + 1 :])  # type: ignore[assignment]

    return property(lambda block: block.rgb[index], write)


class Block:
    """A coloured square. Changing one that comes from a grid changes the grid. It equals its colour."""

    red, green, blue = _part(0), _part(1), _part(2)
    row: int | None = None
    col: int | None = None

    def __init__(self, red: int, green: int, blue: int, size: int = 20) -> None:
        self._store = Store(bytearray(packed((red, green, blue))), max(1, size))
        self._number = 0

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_grid" in state:
            # Pickled by release 0.1.
            state = vars(state["_grid"][state["row"], state["col"]])
        vars(self).update(state)

    @property
    def rgb(self) -> Color:
        red, green, blue = self._store.colors[3 * self._number : 3 * self._number + 3]
        return red, green, blue

    @rgb.setter
    def rgb(self, color: Color) -> None:
        self._store.colors[3 * self._number : 3 * self._number + 3] = packed(color)

    @property
    def size(self) -> int:
        """Its side, in pixels."""
        return self._store.other_sizes.get(self._number, self._store.usual_size)

    @size.setter
    def size(self, size: int) -> None:
        self._store.other_sizes.pop(self._number, None)
        if max(1, size) != self._store.usual_size:
            self._store.other_sizes[self._number] = max(1, size)

    def set_colors(self, red: int, green: int, blue: int) -> None:
        self.rgb = red, green, blue

    def show(self) -> None:
        show(self)

    def __copy__(self) -> Block:
        return type(self)(*self.rgb, size=self.size)

    def __iter__(self) -> Iterator[int]:
        return iter(self.rgb)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Block):
            return self.rgb == other.rgb and self.size == other.size
        return self.rgb == tuple(other) if isinstance(other, tuple | list) else NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.red}, {self.green}, {self.blue}, size={self.size})"

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        alone = BlockGrid(1, 1, self.rgb, self.size, lines_on=False)
        return alone._repr_mimebundle_() | {"text/plain": repr(self)}


class Pixel(Block):
    """A block of an `ImageGrid`."""

    x = property(operator.attrgetter("col"))
    y = property(operator.attrgetter("row"))


class BlockGrid:
    """Blocks indexed by `[row, column]`. A slice, or a row alone, is a grid of the very same blocks."""

    _block_type = Block

    def __init__(
        self, width: int, height: int, fill: Color = (0, 0, 0), block_size: int = 20, lines_on: bool = True
    ) -> None:
        width = whole(width, 1, 2**14)
        height = whole(height, 1, 2**14)
        self.lines_on = lines_on
        self._block_size = block_size
        self._store = Store(bytearray(packed(fill)) * (width * height), max(1, block_size))
        # A block's number is the sum of its row's and its column's. Rows go from the top.
        self._rows = range(0, width * height, width)
        self._columns = range(width)

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_colors" in state:
            # Pickled by release 0.1.
            BlockGrid.__init__(
                self, state.pop("width"), state.pop("height"), block_size=state.pop("block_size")
            )
            self._paint(state.pop("_colors"))
        vars(self).update(state)

    @property
    def width(self) -> int:
        return len(self._columns)

    @property
    def height(self) -> int:
        return len(self._rows)

    @property
    def shape(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def block_size(self) -> int:
        return self._block_size

    @block_size.setter
    def block_size(self, size: int) -> None:
        self._block_size = size
        if self._is_whole():
            self._store.usual_size = max(1, size)
            self._store.other_sizes.clear()
        else:
            for block in self:
                block.size = size

    def copy(self) -> BlockGrid:
        return copy.deepcopy(self)

    def show(self) -> None:
        """Displays the grid in a notebook, and prints it anywhere else."""
        show(self)

    show_image = show

    def flash(self, display_time: float = 0.2) -> None:
        """Adds a frame to the animation of the notebook's cell, which shows each for so many seconds."""
        _flash.flash(self, display_time)

    def animate(self, stop_time: float = 0.2) -> Iterator[Block]:
        """Each block in turn. The grid is flashed before each, and after the last."""
        for block in self:
            self.flash(stop_time)
            yield block
        _flash.flash_last(self, stop_time)

    def save_image(self, filename: Path) -> None:
        """The extension chooses the format. Any but PNG needs Pillow."""
        data = self._frame().png()
        extension = os.path.splitext(filename)[1].lower()
        if extension != ".png":
            from PIL import Image

            formats = Image.registered_extensions()
            converted = io.BytesIO()
            Image.open(io.BytesIO(data)).convert("RGB").save(converted, formats[choice(extension, formats)])
            data = converted.getvalue()
        _native.save(filename, data)

    def to_text(self, filename: Path | None = None) -> None:
        """Prints or saves the size, and then a line for each block."""
        heading = {
            "width height": f"{self.width} {self.height}",
            "block size": self.block_size,
            "initial color": "0 0 0",
        }
        lines = [f"# {title}\n{value}" for title, value in heading.items()]
        lines.append("# row column red green blue")
        lines += [f"{block.row} {block.col} {block.red} {block.green} {block.blue}" for block in self]
        text = "\n".join(lines) + "\n"
        if filename:
            _native.save(filename, text.replace("\n", os.linesep).encode())
        else:
            print(text, end="")

    @overload
    def __getitem__(self, key: tuple[int, int]) -> Block: ...
    @overload
    def __getitem__(self, key: Index | tuple[Index, Index]) -> Block | BlockGrid: ...
    def __getitem__(self, key: Any) -> Block | BlockGrid:
        return self._select(*self._indices(key if isinstance(key, tuple) else (key, slice(None))))

    def __setitem__(self, key: Index | tuple[Index, Index], value: Color | Block | BlockGrid) -> None:
        part = self[key]
        if isinstance(value, BlockGrid):
            if isinstance(part, Block):
                raise TypeError(say("py-shapes", shape=str(value.shape)))
            if part.shape != value.shape:
                raise ShapeMismatch(say("py-shapes", shape=str(value.shape)))
            for block, model in zip(part, value, strict=True):
                _imitate(block, model)
        else:
            for block in [part] if isinstance(part, Block) else part:
                _imitate(block, value)

    def __iter__(self) -> Iterator[Block]:
        return (self[row, column] for row in range(self.height) for column in range(self.width))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BlockGrid):
            return NotImplemented
        return (
            self.shape == other.shape
            and self._colors() == other._colors()
            and self._sizes() == other._sizes()
        )

    def __str__(self) -> str:
        """Dark blocks are "O", and light ones "."."""
        colors = self._colors()
        letters = "".join("O" if sum(colors[at : at + 3]) < 384 else "." for at in range(0, len(colors), 3))
        return "\n".join(letters[row * self.width :][: self.width] for row in range(self.height))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.width}, {self.height})"

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        picture = Picture("png", self._frame().png())._repr_mimebundle_() if all(self.shape) else {}
        return picture | {"text/plain": repr(self)}

    @staticmethod
    def _indices(key: Any) -> tuple[Index, Index]:
        try:
            first, second = (part if isinstance(part, slice) else operator.index(part) for part in key)
        except (TypeError, ValueError):
            raise IndexError(say("py-index", index=repr(key))) from None
        return first, second

    def _select(self, row: Index, column: Index, *, is_upwards: bool = False) -> Block | BlockGrid:
        """A block, or a slice. `row` counts from the top, or else upwards."""
        order = -1 if is_upwards else 1
        try:
            rows = self._rows[::order][row]
            columns = self._columns[column]
        except IndexError:
            place = {"row": str(row), "column": str(column)}
            raise IndexError(say("py-outside", **place, height=self.height, width=self.width)) from None
        if isinstance(rows, int) and isinstance(columns, int):
            block = object.__new__(self._block_type)
            block._store = self._store
            block._number = rows + columns
            block.row = self._rows[::order].index(rows)
            block.col = self._columns.index(columns)
            return block
        part = copy.copy(self)
        part._rows = _as_range(rows)[::order]
        part._columns = _as_range(columns)
        return part

    def _is_whole(self) -> bool:
        is_in_order = self._rows.step > 0 and self._columns.step > 0
        return is_in_order and 3 * self.width * self.height == len(self._store.colors)

    def _numbers(self) -> Iterator[int]:
        return (row + column for row in self._rows for column in self._columns)

    def _colors(self) -> bytes:
        """The red, green and blue of each block, in reading order."""
        colors = self._store.colors
        if self._is_whole():
            return bytes(colors)
        return b"".join(colors[3 * number : 3 * number + 3] for number in self._numbers())

    def _paint(self, colors: bytes) -> None:
        """The opposite of `_colors`."""
        if self._is_whole():
            self._store.colors[:] = colors
            return
        for at, number in enumerate(self._numbers()):
            self._store.colors[3 * number : 3 * number + 3] = colors[3 * at : 3 * at + 3]

    def _sizes(self) -> list[int]:
        return [self._store.other_sizes.get(number, self._store.usual_size) for number in self._numbers()]

    def _frame(self) -> Frame:
        gap = int(bool(self.lines_on))
        if not self._store.other_sizes:
            return Frame(self._colors(), self.width, _pixels(self._store.usual_size), gap)
        return _uneven_frame(self._colors(), [_pixels(size) for size in self._sizes()], self.width, gap)


class ImageGrid(BlockGrid):
    """Pixels indexed by `[x, y]`, from an `origin` that is "lower-left" or "upper-left"."""

    _block_type = Pixel

    def __init__(
        self,
        width: int,
        height: int,
        fill: Color = (0, 0, 0),
        block_size: int = 20,
        lines_on: bool = True,
        origin: str = "lower-left",
    ) -> None:
        super().__init__(width, height, fill, block_size, lines_on)
        self.origin = choice(origin, ["lower-left", "upper-left"])

    def __getitem__(self, key: Any) -> Any:
        x, y = self._indices(key)
        part = self._select(y, x, is_upwards=self.origin == "lower-left")
        if isinstance(part, ImageGrid):
            # As in ipythonblocks, whatever the origin of the whole.
            part.origin = "lower-left"
        return part

    def __iter__(self) -> Iterator[Block]:
        return (self[x, y] for x in range(self.width) for y in range(self.height))


def show_color(red: int, green: int, blue: int) -> None:
    """Displays a band of this colour."""
    show(BlockGrid(10, 1, (red, green, blue), block_size=60, lines_on=False))


def show_color_triple(rgb_triple: Iterable[int]) -> None:
    show_color(*rgb_triple)


def _imitate(block: Block, model: Color | Block) -> None:
    if isinstance(model, Block):
        block.size = model.size
        model = model.rgb
    block.rgb = model


def _as_range(numbers: int | range) -> range:
    return numbers if isinstance(numbers, range) else range(numbers, numbers + 1)


def _pixels(size: float) -> int:
    return whole(round(size), 1, 512)


def _uneven_frame(colors: bytes, sizes: Sequence[int], columns: int, gap: int) -> Frame:
    """As in a table, each row and each column has the size of its largest block. The frame is of pixels."""
    widths = [max(sizes[column::columns]) for column in range(columns)]
    white = b"\xff" * 3 * gap
    width = sum(widths) + gap * (columns + 1)
    lines = [white * width]
    for first in range(0, len(sizes), columns):
        blocks = (colors[3 * at : 3 * at + 3] * size for at, size in enumerate(widths, first))
        lines.append(white.join([b"", *blocks, b""]) * max(sizes[first : first + columns]))
        lines.append(white * width)
    return Frame(b"".join(lines), width, 1, 0)
