"""The rows and the columns that a game never computes. They may be a margin, or a mistake."""

from __future__ import annotations

import itertools
import math
from dataclasses import replace

from planeur._arrays import Rows
from planeur._checker import trials
from planeur._checker.forms import Fit
from planeur._checker.grids import MIN_SIDE, Grid, Margins, Size, blank
from planeur._checker.guards import Deadline
from planeur._checker.probing import best_fit
from planeur._checker.trials import Trial
from planeur._checker.watching.game import Game


def within_margins(game: Game, deadline: Deadline) -> tuple[Game, Fit] | None:
    """A place may have rows and columns beyond the grid, that stay dead or copy the opposite edge."""
    height, width = game.place.size
    for margins in dict.fromkeys([_unused_margins(game), Margins(1, 1, 1, 1)]):
        sides = (height - margins.top - margins.bottom, width - margins.left - margins.right)
        # A last row may be a margin even so, with cells that a careless draw has put there.
        if not margins.are_even and (margins.top or margins.left) and _starts_in(game, margins):
            continue
        if not margins.are_even and _computes_every_cell(game):
            continue
        inner = replace(game, margins=margins, _run=None)
        fit = best_fit([inner.form], deadline) if any(margins) and min(sides) >= MIN_SIDE else None
        if fit and fit.is_perfect:
            return inner, fit
    return None


def _unused_margins(game: Game) -> Margins:
    """Those where no cell is ever born."""
    height, width = game.place.size
    starts = [trials.busy((height, width), seed) for seed in range(2 + 60 // min(height, width))]
    # A live cell on an edge may make it fail.
    starts.append(trials.soup((height, width)))
    births = [
        cell
        for start in starts
        for rows in game.generations(Trial(start, Grid.TORUS))[0]
        for cell in _live(rows) - _live(start)
    ]
    ys, xs = zip(*births or [(0, 0), (height - 1, width - 1)], strict=True)
    return Margins(min(ys), height - 1 - max(ys), min(xs), width - 1 - max(xs))


def freezes_its_border(game: Game) -> bool:
    """Whether it puts live cells on a border that it never computes, where they stay for ever."""
    ring = Margins(1, 1, 1, 1)
    results, _ = game.generations(Trial(trials.busy(game.place.size, seed=0), Grid.TORUS))
    is_kept = any(rows != ring.added(ring.removed(rows)) for rows in results)
    return is_kept and _starts_in(game, ring)


def _computes_every_cell(game: Game) -> bool:
    """Whether its rules are applied as many times as there are cells, so that it has no margin."""
    start = blank(*game.place.size)
    start[2][2] = 1
    game.generations(Trial(start, Grid.TORUS))
    assert game.program.run
    dead_cells = max(game.program.run.comparisons.values(), default=0)
    return 0 <= math.prod(game.place.size) - dead_cells <= 1


def has_doubtful_edges(game: Game, size: Size) -> bool:
    """Those that a blinker has found may be where a loop stops too soon. Its own cells may lie beyond them,
    or it may name a side that is longer by one."""
    game.place = replace(game.place, size=size, origin=0)
    if not any(True for _ in itertools.islice(game.own_generations(seed=0), 1)):
        return True
    numbers = game.program.numbers()
    return any(side + 1 in numbers and side not in game.program.constants for side in size)


def _starts_in(game: Game, margins: Margins) -> bool:
    """Whether the program itself puts live cells there, before any step."""
    starts = itertools.islice(game.own_generations(seed=0), 1)
    return any(rows != margins.added(margins.removed(rows)) for rows in starts)


def _live(rows: Rows) -> set[tuple[int, int]]:
    return {(y, x) for y, row in enumerate(rows) for x, state in enumerate(row) if state}
