"""The usual mistakes, each as a change to a plain program. A mistake is only named if the program that makes
it gives the pupil's very result in every trial."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from planeur._api import say
from planeur._arrays import Rows

AROUND = frozenset((y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x)
TOP, BOTTOM, LEFT, RIGHT = EDGES = ("top", "bottom", "left", "right")
SOME_EDGES = [frozenset(edges) for count in range(1, 5) for edges in itertools.combinations(EDGES, count)]

Trial = tuple[Rows, Rows | None]


@dataclass(frozen=True)
class Program:
    """One generation, as a pupil may have written it."""

    wraps: frozenset[str]
    """The edges past which lies the opposite one."""
    around: frozenset[tuple[int, int]] = AROUND
    birth: frozenset[int] = frozenset({3})
    survival: frozenset[int] = frozenset({2, 3})
    in_place: str | None = None
    """The order of the loops, "rows" or "columns" first, if each state is written over the old one."""
    skipped: frozenset[str] = frozenset()
    filler: str = "old"
    """What stands for the skipped cells: their "old" state, a "zero", or "nothing"."""
    unseen: frozenset[str] = frozenset()
    transposed: bool = False

    def run(self, start: Rows) -> Rows:
        height, width = len(start), len(start[0])
        old = [list(row) for row in start]
        new = old if self.in_place else [[cell * (self.filler == "old") for cell in row] for row in start]
        rows, columns = self.within(height, width, self.skipped)
        seen_rows, seen_columns = self.within(height, width, self.unseen)
        cells = sorted(itertools.product(rows, columns), key=lambda cell: cell[self.in_place == "columns"])
        for row, column in cells:
            count = 0
            for down, across in self.around:
                y, x = (
                    self.wrap(row + down, height, TOP, BOTTOM),
                    self.wrap(column + across, width, LEFT, RIGHT),
                )
                count += y in seen_rows and x in seen_columns and old[y][x]
            new[row][column] = int(count in (self.survival if old[row][column] else self.birth))
        if self.filler == "nothing":
            new = [[new[row][column] for column in columns] for row in rows]
        return [list(line) for line in zip(*new, strict=True)] if self.transposed else new

    def wrap(self, index: int, size: int, before: str, after: str) -> int:
        return index % size if (before if index < 0 else after) in self.wraps else index

    @staticmethod
    def within(height: int, width: int, edges: frozenset[str]) -> tuple[range, range]:
        return range(TOP in edges, height - (BOTTOM in edges)), range(LEFT in edges, width - (RIGHT in edges))


@dataclass(frozen=True)
class Mistake:
    name: str
    sentence: str
    changes: dict[str, Any] = field(default_factory=dict)


def usual(torus: bool) -> Iterator[Mistake]:
    for order in ("rows", "columns"):
        yield Mistake("in-place", say("check-in-place"), {"in_place": order})
    yield Mistake("counts-itself", say("check-counts-itself"), {"survival": frozenset({1, 2})})
    yield Mistake("swapped", say("check-swapped"), {"transposed": True})
    for edges in SOME_EDGES:
        if torus:
            yield Mistake("missing-wrap", say("check-missing-wrap"), {"wraps": frozenset(EDGES) - edges})
        elif edges <= {TOP, LEFT}:
            yield Mistake("negative-index", say("check-negative-index"), {"wraps": edges})
        else:
            yield Mistake("extra-wrap", say("check-extra-wrap"), {"wraps": edges})
        for filler in ("old", "zero", "nothing"):
            yield Mistake("left-out", say("check-left-out"), {"skipped": edges, "filler": filler})
        yield Mistake("unseen", say("check-unseen"), {"unseen": edges})


def observed(trials: Sequence[Trial]) -> Iterator[Mistake]:
    """The wrong counts and the missing neighbours that the middle cells of the grids of 5 × 5 suggest."""
    verdicts = {
        (start[2][2], frozenset((y, x) for y, x in AROUND if start[2 + y][2 + x])): result[2][2]
        for start, result in trials
        if result and len(start) == len(start[0]) == 5 and len(result) > 2 < len(result[0])
    }
    birth, survival = (
        frozenset(len(live) for (state, live), lives in verdicts.items() if lives and state == alive)
        for alive in (0, 1)
    )

    def listed(items: frozenset[Any]) -> str:
        return ", ".join(map(str, sorted(items))) or "∅"

    if birth != {3}:
        yield Mistake("birth", say("check-birth", counts=listed(birth)), {"birth": birth})
    if survival != {2, 3}:
        yield Mistake("survival", say("check-survival", counts=listed(survival)), {"survival": survival})
    around = frozenset(
        cell
        for (state, live), lives in verdicts.items()
        if lives and not state and len(live) == 3
        for cell in live
    )
    if around != AROUND:
        yield Mistake(
            "neighbours", say("check-neighbours", counts=listed(AROUND - around)), {"around": around}
        )


def explain(trials: Sequence[Trial], torus: bool) -> tuple[Mistake, ...]:
    """The fewest mistakes, up to two, that give the result of every trial."""
    right, suspects = Program(frozenset(EDGES if torus else ())), [*usual(torus), *observed(trials)]
    # The busiest grids tell programs apart soonest.
    ordered = sorted(trials, key=lambda trial: -sum(map(sum, trial[0])))
    for mistakes in itertools.chain(*(itertools.combinations(suspects, count) for count in (1, 2))):
        changes = {name: value for mistake in mistakes for name, value in mistake.changes.items()}
        program = replace(right, **changes)
        apart = len(changes) == sum(len(mistake.changes) for mistake in mistakes)
        if apart and all(program.run(start) == result for start, result in ordered):
            return mistakes
    return ()
