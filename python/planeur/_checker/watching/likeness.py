"""How much the change of a table is like a generation of Life."""

from __future__ import annotations

import math
from collections import Counter
from typing import Any

from planeur._checker.encodings import Table
from planeur._checker.forms import likeness
from planeur._checker.grids import Grid
from planeur._checker.places import Place, marks_in

_LIKE_LIFE = 0.15


def enough(place: Place) -> float:
    """The likeness that is no accident. A small table needs more."""
    return _LIKE_LIFE + 1.5 / math.sqrt(math.prod(place.size))


def step_seen(place: Place, before: Table, after: Table) -> tuple[float, Place]:
    """How much a change is like a step, with the marks that make it most so."""
    found = [(-1.0, place.marked(0, 1, ()))]
    old, new = marks_in(before), marks_in(after)
    for dead, alive in [old[:2], old[1::-1]] if len(old) > 1 else []:
        start = place.marked(dead, alive, ()).encoding.states(before)
        expected = Grid.BOUNDED.step(start)
        votes: Counter[Any] = Counter()
        for marks, states in zip(after, expected, strict=True):
            for mark, state in zip(marks, states, strict=True):
                votes[mark] += 2 * state - 1
        is_plain = {*old, *new} <= {dead, alive}
        also_dead = tuple(mark for mark in new if votes[mark] < -2 and mark not in (dead, alive))
        marked = place.marked(dead, alive, None if is_plain else also_dead)
        obtained = marked.encoding.states(after)
        # A click changes a cell or two, and leaves the rest as like the next generation as the start was.
        changes = [
            [int(a != b) for a, b in zip(*rows, strict=True)] for rows in zip(start, obtained, strict=True)
        ]
        wanted = [
            [int(a != b) for a, b in zip(*rows, strict=True)] for rows in zip(start, expected, strict=True)
        ]
        score = min(likeness(expected, obtained), likeness(wanted, changes))
        # Where neither reading is like Life, 0 is dead.
        score = score if score >= enough(place) else -0.5 * bool(dead and not alive)
        found.append((score, marked))
    return max(found, key=lambda pair: pair[0])
