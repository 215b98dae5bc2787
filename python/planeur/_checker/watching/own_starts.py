"""Judging a game on the generations that it computes from its own random starts. They are the only proof for
one that keeps more about its cells than a trial can give it, and they can only show that it is right."""

from __future__ import annotations

import itertools
from collections import Counter

from planeur._api import say
from planeur._arrays import Rows
from planeur._checker.grids import Grid, size_of, trimmed
from planeur._checker.guards import Deadline
from planeur._checker.report import Report
from planeur._checker.watching.game import Game

# A soup soon thins out, and then shows little.
_STEPS_A_START = 4
_MIN_STEPS = 24
# Of the 512 ways to fill a square of 3 × 3. A soup seldom has the fullest.
_MIN_NEIGHBOURHOODS = 480
_MIN_CHANGES_A_CORNER = 5


def judge_own_starts(game: Game, asked: Grid | None, deadline: Deadline) -> Report | None:
    """None unless every step is right on one grid, and they have shown enough."""
    grids = [asked] if asked else [Grid.TORUS, Grid.BOUNDED, Grid.EMPTY_BORDER]
    seen: list[Rows] = []
    neighbourhoods: set[tuple[int, ...]] = set()
    changes: Counter[tuple[int, int]] = Counter()
    for seed in itertools.count():
        generations = list(itertools.islice(game.own_generations(seed), _STEPS_A_START + 1))
        if len(generations) <= 2 or generations[0] in seen:
            return None
        for before, after in itertools.pairwise(generations):
            grids = [grid for grid in grids if grid.step(before) == after]
            if not grids:
                return None
            seen.append(before)
            neighbourhoods |= _neighbourhoods(before)
            old, new = (trimmed(rows, grids[0].ring) for rows in (before, after))
            changes.update({(y, x): old[y][x] != new[y][x] for y in (0, -1) for x in (0, -1)})
        is_covered = (
            len(neighbourhoods) >= _MIN_NEIGHBOURHOODS and min(changes.values()) >= _MIN_CHANGES_A_CORNER
        )
        if is_covered and len(seen) >= _MIN_STEPS:
            sentences = (
                say("check-passed", count=len(seen), grid=grids[0].describe()),
                say("check-own-starts"),
            )
            return Report(sentences, grid=grids[0].value, trials=len(seen), trials_passed=len(seen))
        if deadline.is_past:
            break
    return None


def _neighbourhoods(rows: Rows) -> set[tuple[int, ...]]:
    height, width = size_of(rows)
    corners = itertools.product(range(height - 2), range(width - 2))
    return {(*rows[y][x : x + 3], *rows[y + 1][x : x + 3], *rows[y + 2][x : x + 3]) for y, x in corners}
