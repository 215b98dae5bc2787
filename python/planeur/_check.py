"""Checking a pupil's generation against the engine's."""

from __future__ import annotations

import contextlib
import copy
import functools
import html
import inspect
import io
import itertools
import random
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from planeur import _mistakes
from planeur._api import say
from planeur._arrays import Rows, next_rows, rows_text
from planeur._mistakes import Mistake
from planeur._show import Bundle
from planeur._values import choice


@dataclass(frozen=True, repr=False)
class Report:
    """It is true if every trial passed. If not, it has the simplest grid that failed."""

    _sentences: tuple[str, ...]
    mistakes: tuple[str, ...] = ()
    """The names of the mistakes that explain the failure, such as "in-place"."""
    start: Rows | None = None
    expected: Rows | None = None
    obtained: Rows | None = None
    """None if the result was not a grid of 0 and 1."""

    def __bool__(self) -> bool:
        return self.start is None

    def _grids(self) -> list[tuple[str, Rows]]:
        grids = [
            (say("check-start"), self.start),
            (say("check-expected"), self.expected),
            (say("check-obtained"), self.obtained),
        ]
        return [(title, rows) for title, rows in grids if rows]

    def __repr__(self) -> str:
        columns = [[title, *rows_text(rows).split("\n")] for title, rows in self._grids()]
        lines = [
            "".join(f"{part:14}" for part in line).rstrip()
            for line in itertools.zip_longest(*columns, fillvalue="")
        ]
        return "\n".join([self._sentences[0], *lines, *self._sentences[1:]])

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        tables = "".join(
            _table(title, rows, self.expected if rows is self.obtained else None)
            for title, rows in self._grids()
        )
        first, *others = (f"<p>{html.escape(sentence)}</p>" for sentence in self._sentences)
        return {"text/plain": repr(self), "text/html": first + tables + "".join(others)}


def _table(title: str, rows: Rows, expected: Rows | None) -> str:
    """A grid in HTML, with a cross on each cell that is not as expected."""

    def cell(y: int, x: int, state: int) -> str:
        wrong = expected and [row[x : x + 1] for row in expected[y : y + 1]] != [[state]]
        colors = "background:#000;color:#fff" if state else "background:#e6e6e6;color:#000"
        shape = "border:2px solid #fff;width:26px;height:26px;padding:0;text-align:center"
        return f'<td style="{colors};{shape}">{"✗" if wrong else ""}</td>'

    lines = ("".join(cell(y, x, state) for x, state in enumerate(row)) for y, row in enumerate(rows))
    table = "".join(f"<tr>{line}</tr>" for line in lines)
    style = "display:inline-block;vertical-align:top;margin-right:24px"
    return f'<div style="{style}">{title}<table>{table}</table></div>'


@dataclass(frozen=True)
class Attempt:
    start: Rows
    expected: Rows
    obtained: Rows | None
    fault: Mistake | None
    """What is wrong with the result in itself."""

    @property
    def failed(self) -> bool:
        return self.obtained != self.expected


def _starts() -> Iterator[Rows]:
    """Every neighbourhood: alone, in the middle, across a corner and across each edge. Then busy grids."""
    for height, width, top, left in [
        (3, 3, 0, 0),
        (5, 5, 1, 1),
        (4, 5, -1, -1),
        (5, 4, -2, -2),
        (4, 6, -1, 1),
        (6, 4, 1, -1),
    ]:
        for cells in itertools.product((0, 1), repeat=9):
            rows = [[0] * width for _ in range(height)]
            for at, cell in enumerate(cells):
                rows[top + at // 3][left + at % 3] = cell
            yield rows
    chance = random.Random(1970)
    for height, width in [(3, 4), (4, 3), (4, 4), (3, 7), (7, 3), (6, 9), (9, 6), (8, 8), (12, 12)] * 12:
        yield [[int(chance.random() < 0.4) for _ in range(width)] for _ in range(height)]


def _simpler(rows: Rows) -> Iterator[Rows]:
    """The grid less a row, a column or a live cell."""
    height, width = len(rows), len(rows[0])
    yield from (rows[:y] + rows[y + 1 :] for y in range(height) if height > 3)
    yield from ([row[:x] + row[x + 1 :] for row in rows] for x in range(width) if width > 3)
    for y, x in itertools.product(range(height), range(width)):
        if rows[y][x]:
            yield [*rows[:y], [*rows[y][:x], 0, *rows[y][x + 1 :]], *rows[y + 1 :]]


def _as_function(subject: Any, torus: bool) -> Callable[[Rows], Any]:
    """A class, a game or its `one_step` method is run on a game whose grid has been replaced."""
    if inspect.ismethod(subject) and not inspect.signature(subject).parameters:
        subject = subject.__self__
    if not hasattr(subject, "one_step"):
        if not callable(subject):
            raise TypeError(say("check-subject"))
        return lambda rows: subject(rows)

    @functools.cache
    def model() -> Any:
        if not inspect.isclass(subject):
            return subject
        # The lesson's first constructor needs a name, and so a file.
        with contextlib.suppress(TypeError):
            return subject()
        return object.__new__(subject)

    def step(rows: Rows) -> Any:
        game = copy.copy(model())
        game.grid, game.initial, game.infini = rows, copy.deepcopy(rows), torus
        for name, size in (("height", len(rows)), ("width", len(rows[0]))):
            # They may be properties of the grid.
            with contextlib.suppress(AttributeError):
                setattr(game, name, size)
        if getattr(game, "block_grid", True) is None or not isinstance(subject, type):
            # A step may update the view too. The view is not what is being checked.
            with contextlib.suppress(Exception):
                game.init_view()
        game.one_step()
        return game.grid

    return step


def _raised(error: Exception) -> Mistake:
    name = f"{type(error).__name__} ({error})"
    frames = traceback.extract_tb(error.__traceback__)
    frames = [
        frame for frame in frames if frame.filename != __file__ and "site-packages" not in frame.filename
    ]  # type: ignore[assignment]
    if not frames:
        return Mistake("exception", say("check-exception-bare", error=name))
    return Mistake(
        "exception",
        say(
            "check-exception",
            error=name,
            line=str(frames[-1].lineno),
            code=frames[-1].line or frames[-1].name,
        ),
    )


def _attempt(step: Callable[[Rows], Any], start: Rows, torus: bool) -> Attempt:
    attempt = functools.partial(Attempt, start, next_rows(start, torus))
    try:
        result = step([list(row) for row in start])
    except Exception as error:
        return attempt(None, _raised(error))
    if result is None:
        return attempt(None, Mistake("nothing", say("check-nothing")))
    try:
        rows = [[{0: 0, 1: 1}[cell] for cell in row] for row in result]
    except (KeyError, TypeError):
        rows = []
    if len(rows) != len(start) or any(len(row) != len(start[0]) for row in rows):
        return attempt(
            rows or None, Mistake("shape", say("check-shape", height=len(start), width=len(start[0])))
        )
    shared = isinstance(result, list) and all(row is result[0] for row in result)
    return attempt(rows, Mistake("shared-rows", say("check-shared-rows")) if shared else None)


def check(one_step: Any, grid: str = "torus") -> Report:
    """Tries a function from rows to the next rows, or a class like `GameLife`, on thousands of grids.

    The grid is a "torus" or "bounded". What the function prints is dropped.
    """
    torus = choice(grid, ["torus", "bounded", "tore", "bornée"]).startswith("t")
    step, where = _as_function(one_step, torus), say("check-torus") if torus else say("check-bounded")
    with contextlib.redirect_stdout(io.StringIO()):
        attempts = [_attempt(step, start, torus) for start in _starts()]
        failures = [attempt for attempt in attempts if attempt.failed]
        if not failures:
            return Report((say("check-passed", count=len(attempts), grid=where),))
        simplest = min(
            failures,
            key=lambda attempt: (len(attempt.start) * len(attempt.start[0]), sum(map(sum, attempt.start))),
        )
        while simpler := next(
            (found for rows in _simpler(simplest.start) if (found := _attempt(step, rows, torus)).failed),
            None,
        ):
            simplest = simpler
    mistakes = [
        *_mistakes.explain([(attempt.start, attempt.obtained) for attempt in [*attempts, simplest]], torus)
    ]
    if not mistakes:
        mistakes += [simplest.fault] if simplest.fault else []
        leans = {
            (len(start) > len(start[0])) - (len(start) < len(start[0]))
            for start in (attempt.start for attempt in [*failures, simplest])
        }
        mistakes += [Mistake("swapped", say("check-only-square"))] if leans == {-1, 1} else []
    sentences = [mistake.sentence for mistake in mistakes] or [say("check-unknown")]
    names = tuple(mistake.name for mistake in mistakes)
    return Report(
        (say("check-failed", grid=where), *sentences),
        names,
        simplest.start,
        simplest.expected,
        simplest.obtained,
    )
