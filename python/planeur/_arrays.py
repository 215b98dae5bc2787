"""Grids as NumPy arrays and as lists of rows. NumPy is only imported when an array is met."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from planeur import _native
from planeur._api import Number, ask, numeral, say
from planeur._document import Document, Setting, advance_rows
from planeur._native import Handle
from planeur._values import generation_count, whole

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from planeur import _requests

Rows = list[list[int]]

# The most cells that are computed in one request that Ctrl-C cannot stop.
_MAX_UPDATES = 2**30


def check(cells: Any, *, may_be_stack: bool = False) -> None:
    """Refuses an array, of NumPy or of Dask, that is no grid of states."""
    has_shape = cells.ndim == 2 or (may_be_stack and cells.ndim == 3)
    is_grid = has_shape and cells.size > 0 and cells.dtype.kind in "biu"
    if not is_grid or (cells.dtype != bool and ((cells.min() < 0) | (cells.max() > 255))):
        raise ValueError(say("py-array"))


def setting_of(rule: str | None) -> Setting:
    """What a rule is like, on the plane."""
    return Document.read(b"!", rule=rule and rule.partition(":")[0]).setting


def to_document(array: ArrayLike, rule: str | None, grid: str | None) -> Document:
    import numpy as np

    cells = np.asarray(array)
    check(cells)
    height, width = cells.shape
    return Document.from_rows(_to_states(cells, rule), width, height, rule, grid)


def to_array(document: Document, window: Sequence[int]) -> NDArray[np.uint8]:
    return _from_states(document.rows(window), (window[3], window[2]), document.setting.has_live_background)


def _to_states(cells: Any, rule: str | None) -> bytes:
    """An array holds the real cells, and a document those that differ from the background."""
    states = cells.astype("uint8", copy=False)
    if rule and setting_of(rule).has_live_background:
        states = states ^ (states < 2)
    return bytes(states.tobytes())


def _from_states(states: bytes, shape: Sequence[int], has_live_background: bool) -> NDArray[np.uint8]:
    import numpy as np

    return np.frombuffer(states, np.uint8).reshape(shape) ^ np.uint8(has_live_background)


def grid_of(shape: Sequence[int], rule: str | None, grid: str | None) -> Setting:
    """The grid that an array of this shape is, or the plane."""
    return _blank(shape, rule, grid).setting


def _blank(shape: Sequence[int], rule: str | None, grid: str | None) -> Document:
    height, width = shape
    grid = grid or (None if rule and ":" in rule else "torus")
    document = Document.from_rows(b"", width, height, rule, grid)
    blank = document.setting
    is_whole = blank.grid[2:] == (width, height) if blank.grid else ":" not in blank.rule
    if not is_whole:
        raise ValueError(say("py-array-grid", width=width, height=height, rule=blank.rule))
    return document


def in_type_of(start: Any, end: Any) -> Any:
    """`end` in the type of `start`, unless that is a boolean or a signed byte, and too small for it."""
    import numpy as np

    most = 1 if start.dtype == bool else np.iinfo(start.dtype).max
    return end.astype(start.dtype, copy=False) if most >= 255 or end.max() <= most else end


def step(
    array: ArrayLike,
    generations: Number = 1,
    *,
    grid: str | None = None,
    rule: str | None = None,
    threads: int = 0,
    engine: str = "auto",
) -> NDArray[Any]:
    """A new array of the same shape and type, so many generations later.

    The grid is a "torus" by default, or else "bounded", or that of the rule's suffix. On the "plane", cells
    may leave the array and come back. An array of three dimensions is a stack of grids, each stepped alone.
    The engine "gpu" takes a torus or a bounded grid to the graphics card, as "auto" does for long work.
    """
    import numpy as np

    cells = np.asarray(array)
    generations = generation_count(generations)
    threads = whole(threads)
    if engine == "auto" and (quick := _stepped_as_it_is(cells, generations, rule, grid)) is not None:
        return quick
    check(cells, may_be_stack=True)
    blank = grid_of(cells.shape[-2:], rule, grid)
    suffix = blank.rule.partition(":")[2]
    rule = rule and rule.partition(":")[0]
    has_outside = not suffix or suffix.startswith("P")
    advanced = functools.partial(_advanced, rule=rule, threads=threads, engine=engine)
    if generations > 0 and has_outside and blank.has_b0:
        end = _with_dead_outside(cells, generations, setting_of(rule), advanced, is_plane=not suffix)
    else:
        end = advanced(cells, generations, f":{suffix}" if suffix else "plane")
    result: NDArray[Any] = in_type_of(cells, end)
    return result


@functools.lru_cache(maxsize=64)
def _stepper(shape: tuple[int, int], generations: int, rule: str | None, grid: str | None) -> Handle | None:
    blank = _blank(shape, rule, grid)
    return next(iter(ask("stepper", generations, blank.handle).handles), None)


def _stepped_as_it_is(
    cells: Any, generations: int, rule: str | None, grid: str | None
) -> NDArray[Any] | None:
    """A few generations of a B/S rule, with no engine to set up. Anything else, right or wrong, gives None.

    On a small grid each call to NumPy or to Rust counts, so there are as few as can be.
    """
    import numpy as np

    dtype = cells.dtype
    if (
        cells.ndim not in (2, 3)
        or dtype.kind not in "biu"
        or not dtype.isnative
        or not 0 < cells.size * generations <= _MAX_UPDATES
    ):
        return None
    stepper = _stepper(cells.shape[-2:], generations, rule, grid)
    if stepper is None:
        return None
    if not (cells.flags.c_contiguous and cells.flags.aligned):
        cells = cells.copy()
    end = np.empty(cells.shape, dtype)
    unsigned = f"u{dtype.itemsize}"
    return end if _native.step_array(stepper, cells.view(unsigned), end.view(unsigned)) else None


def _advanced(
    cells: Any, generations: int, grid: str, *, rule: str | None, threads: int, engine: str
) -> NDArray[np.uint8]:
    start = _to_states(cells, rule)
    advance: _requests.Advance = {"generations": numeral(generations), "threads": threads, "engine": engine}
    end, has_live_background = advance_rows(start, cells.shape[-2:], rule, grid, advance)
    return _from_states(end, cells.shape, has_live_background)


def _with_dead_outside(
    cells: Any, generations: int, blank: Setting, advanced: Callable[[Any, int, str], Any], *, is_plane: bool
) -> Any:
    """Under B0 the engine takes the outside for the background. Around an array it is dead: at first on
    the plane, and always on a bounded grid. So those steps are taken on a torus with a dead margin."""
    import numpy as np

    if is_plane and not blank.has_live_background:
        return advanced(cells, generations, "plane")
    margin = 2 * blank.reach
    inside = (..., slice(margin, -margin), slice(margin, -margin))
    margins = [(0, 0)] * (cells.ndim - 2) + [(margin, margin)] * 2
    for _ in range(generations):
        padded = advanced(np.pad(cells, margins), 1, "torus")
        if is_plane:
            return advanced(padded, generations - 1, "plane")[inside]
        cells = padded[inside]
    return cells


def from_rows(rows: Rows, torus: bool) -> Document:
    """The finite grid of a list of rows of 0 and 1."""
    return Document.from_rows(_joined(rows), len(rows[0]), len(rows), None, "torus" if torus else "bounded")


def to_rows(document: Document) -> Rows:
    """The rows of a finite grid."""
    grid = document.setting.grid or (0, 0, 1, 1)
    return _split(document.rows(grid), grid[2])


def next_rows(rows: Rows, torus: bool) -> Rows:
    start = _joined(rows)
    width = len(rows[0])
    grid = "torus" if torus else "bounded"
    advance: _requests.Advance = {"generations": numeral(1), "threads": 1, "engine": "auto"}
    end, _ = advance_rows(start, (len(rows), width), None, grid, advance)
    return _split(end, width)


def _joined(rows: Rows) -> bytes:
    """The states in reading order. It refuses all but a rectangle of 0 and 1."""
    if len(rows) == 0 or len(rows[0]) == 0 or any(len(row) != len(rows[0]) for row in rows):
        raise ValueError(say("py-rows"))
    for number, row in enumerate(rows):
        if not {0, 1}.issuperset(row):
            column = next(column for column, cell in enumerate(row) if cell not in (0, 1))
            raise ValueError(say("py-cell", row=number, column=column, value=repr(row[column])))
    return b"".join(bytes(map(int, row)) for row in rows)


def _split(states: bytes, width: int) -> Rows:
    return [list(states[start : start + width]) for start in range(0, len(states), width)]


def rows_text(rows: Rows) -> str:
    return "\n".join("".join("O" if cell else "." for cell in row) for row in rows)
