"""Films: videos and numbered frames of a pattern, and pictures and animations of coloured blocks."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from planeur import _native
from planeur._api import ask, real
from planeur._show import Picture

if TYPE_CHECKING:
    from planeur import _requests
    from planeur._native import Handle, Path


def film_of(
    document: Handle, options: _requests.Render, path: Path | None, source: Path | None
) -> Picture | None:
    """The video, or the last of the numbered frames, if that is what the path or the format asks for."""
    format = _native.film_format(path or None, options.get("format"))
    if format is None:
        return None
    illustrator = ask("film_illustrator", {**options, "format": format}).handle
    _, data, _, _ = _native.save_film(illustrator, document, path or None, format, source)
    return Picture(format, data)


class Frame(NamedTuple):
    """The red, green and blue of each block in reading order, and sizes in pixels."""

    colors: bytes
    columns: int
    size: int
    gap: int

    def layout(self) -> _requests.Blocks:
        return {"columns": self.columns, "size": self.size, "gap": self.gap}

    def png(self) -> bytes:
        return ask("draw_blocks", self.layout(), data=self.colors).data


class Film:
    """A GIF file, made a frame at a time."""

    def __init__(self, speed: float, frames: int) -> None:
        """It refuses at once a speed that is wrong, or a number of frames that would be too many."""
        self._handle = ask("start_film", {"speed": real(speed), "frames": frames}).handle

    def push(self, frame: Frame) -> None:
        ask("add_frame", frame.layout(), self._handle, data=frame.colors)

    def finish(self) -> bytes:
        return ask("finish_film", None, self._handle).data
