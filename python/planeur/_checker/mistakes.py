"""The usual mistakes, each as a change to a plain program. A mistake is only named if the program that makes
it gives the pupil's very result in every trial."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from planeur._api import say
from planeur._arrays import Rows
from planeur._checker.encodings import NoGrid
from planeur._checker.forms import Attempt
from planeur._checker.grids import MIN_SIDE, Grid, padded, size_of, transposed, trimmed
from planeur._checker.guards import Deadline
from planeur._checker.report import Mistake

AROUND = frozenset((y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x)
TOP, BOTTOM, LEFT, RIGHT = EDGES = ("top", "bottom", "left", "right")
SOME_EDGES = [frozenset(edges) for count in range(1, 5) for edges in itertools.combinations(EDGES, count)]
FILLERS = ("old", "zero", "nothing")
# Each of these comes in so many kinds that trying two of them together would take too long.
_MANY_KINDS = frozenset({"early-return", "extra-wrap", "left-out", "missing-wrap", "unseen"})
# These show in the middle of a grid, whatever else is wrong on its edges.
_IN_THE_MIDDLE = frozenset({"in-place", "counts-itself", "birth", "survival", "neighbours"})
# The steps that choose among the mistakes. `holds` then tries them all.
_SCREEN = 200
# On fewer cells, a right program may give a mistake's results by chance.
_MIN_CELLS = 400

Step = tuple[Rows, Rows | None]
"""A start, and the pupil's result."""


@dataclass(frozen=True)
class Imitation:
    """One generation, as a pupil may have written it."""

    wraps: frozenset[str]
    """The edges past which lies the opposite one."""
    ring: int
    """The rows and columns on each side that stay empty."""
    around: frozenset[tuple[int, int]] = AROUND
    birth: frozenset[int] = frozenset({3})
    survival: frozenset[int] = frozenset({2, 3})
    in_place: str | None = None
    """The order of the loops, "rows" or "columns" first, if each state is written over the old one."""
    skipped: frozenset[str] = frozenset()
    only_first: str | None = None
    """The "row", the "column" or the "cell" after which it returns."""
    filler: str = "old"
    """What stands for the cells that are not computed: their "old" state, a "zero", or "nothing"."""
    unseen: frozenset[str] = frozenset()
    is_transposed: bool = False
    skips_edges: bool = False
    """The outermost cells are taken from the pupil's result, whatever it is."""

    @staticmethod
    def right_on(grid: Grid) -> Imitation:
        return Imitation(frozenset(EDGES if grid is Grid.TORUS else ()), grid.ring)

    def gives(self, start: Rows, result: Rows | None) -> bool:
        wanted = trimmed(result or [], self.ring)
        is_alike = bool(result) and size_of(result or []) == size_of(start) and not self.is_transposed
        is_alike = is_alike and self.filler != "nothing" and all(len(row) == len(wanted[0]) for row in wanted)
        old = trimmed(start, self.ring)
        height, width = size_of(old)
        new = old if self.in_place else [[cell * (self.filler == "old") for cell in row] for row in old]
        rows, columns = self.within(height, width, self.skipped)
        rows = rows[:1] if self.only_first in ("row", "cell") else rows
        columns = columns[:1] if self.only_first in ("column", "cell") else columns
        seen_rows, seen_columns = self.within(height, width, self.unseen)
        ys = {y: self.wrap(y, height, TOP, BOTTOM) for y in range(-1, height + 1)}
        xs = {x: self.wrap(x, width, LEFT, RIGHT) for x in range(-1, width + 1)}
        by_columns = ((row, column) for column in columns for row in rows)
        cells = by_columns if self.in_place == "columns" else itertools.product(rows, columns)
        for row, column in cells:
            count = 0
            for down, across in self.around:
                y = ys[row + down]
                x = xs[column + across]
                count += y in seen_rows and x in seen_columns and old[y][x]
            new[row][column] = int(count in (self.survival if old[row][column] else self.birth))
            if self.skips_edges and is_alike and (row in (0, height - 1) or column in (0, width - 1)):
                new[row][column] = wanted[row][column]
            # On a large grid, most programs are ruled out long before its end.
            if is_alike and new[row][column] != wanted[row][column]:
                return False
        if self.filler == "nothing":
            new = [[new[row][column] for column in columns] for row in rows]
        return padded(transposed(new) if self.is_transposed else new, self.ring) == result

    def wrap(self, index: int, size: int, before: str, after: str) -> int:
        return index % size if (before if index < 0 else after) in self.wraps else index

    @staticmethod
    def within(height: int, width: int, edges: frozenset[str]) -> tuple[range, range]:
        return range(TOP in edges, height - (BOTTOM in edges)), range(LEFT in edges, width - (RIGHT in edges))


def explain(results: Mapping[Grid, Sequence[Attempt]], deadline: Deadline) -> tuple[Grid, list[Mistake]]:
    """The grid on which the fewest mistakes, up to two, give every first step; or else the first grid."""
    likeliest = next(iter(results))
    if all(one.starts_well for one in results[likeliest]):
        return likeliest, []
    steps = {grid: _first_steps(attempts) for grid, attempts in results.items()}
    steps = {grid: some for grid, some in steps.items() if _cells_in(some) >= _MIN_CELLS}
    if likeliest not in steps:
        return likeliest, []
    if plain := _plain(steps[likeliest]):
        return (Grid.TORUS if Grid.TORUS in steps else likeliest), [plain]
    readable = [grid for grid in Grid if grid in steps and all(map(_is_readable, results[grid]))]
    suspects = {grid: [*_usual(grid), *_observed(steps[grid])] for grid in readable}
    for count in (1, 2):
        explanations = [
            (grid, list(mistakes))
            for grid in readable
            if (mistakes := _first_fitting(suspects[grid], count, steps[grid][:_SCREEN], grid, deadline))
        ]
        if explanations:
            # It is also a torus with two edges not joined, which is not how it comes about.
            return max(explanations, key=lambda one: "negative-index" in [mistake.name for mistake in one[1]])
    edges = Mistake("edges", say("check-edges-too"), {"skips_edges": True})
    for grid in sorted(readable, key=lambda grid: grid is not Grid.BOUNDED):
        for one in suspects[grid]:
            if one.name in _IN_THE_MIDDLE and _imitates([one, edges], steps[grid][:_SCREEN], grid):
                return grid, [
                    Mistake(one.name, f"{one.sentence} {edges.sentence}", one.changes | edges.changes)
                ]
    return likeliest, []


def is_cylinder(mistakes: Sequence[Mistake]) -> bool:
    return [one.changes for one in mistakes] in ([{"wraps": {TOP, BOTTOM}}], [{"wraps": {LEFT, RIGHT}}])


def holds(mistakes: Sequence[Mistake], attempts: Sequence[Attempt], grid: Grid) -> bool:
    """Whether an explanation gives every first step."""
    steps = _first_steps(attempts)
    return bool(_plain(steps) or (mistakes and _imitates(mistakes, steps, grid)))


def later(failure: Attempt) -> list[Mistake]:
    """Why a program whose first steps are all right fails a later one."""
    found = [Mistake("later-step", say("check-later-step", step=failure.step))]
    if is_in_place(failure):
        found.append(Mistake("later-step", say("check-same-grid")))
    return found + ([failure.fault] if failure.fault else [])


def is_in_place(failure: Attempt) -> bool:
    right = Imitation.right_on(failure.trial.grid)
    programs = (replace(right, in_place=order) for order in ("rows", "columns"))
    return any(program.gives(failure.start, failure.obtained) for program in programs)


def seen(failure: Attempt, attempts: Sequence[Attempt]) -> list[Mistake]:
    """What shows by itself, when no program explains the results."""
    found = [failure.fault] if failure.fault else []
    sizes = [size_of(one.start) for one in attempts if not one.passed]
    has_squares = any(len(one.start) == len(one.start[0]) for one in attempts)
    has_both_leans = len({height > width for height, width in sizes}) == 2
    if has_squares and has_both_leans and all(height != width for height, width in sizes):
        found.append(Mistake("swapped", say("check-only-square")))
    return found


def _is_readable(one: Attempt) -> bool:
    has_shared_rows = isinstance(one.error, NoGrid) and one.error.name == "shared-rows"
    return one.step > 1 or (one.obtained is not None and not has_shared_rows)


def _first_steps(attempts: Sequence[Attempt]) -> list[Step]:
    """A small busy grid comes first, as it tells programs apart soonest."""
    steps = [(one.start, one.obtained) for one in attempts if one.step == 1]
    return sorted(steps, key=lambda step: abs(sum(map(sum, step[0])) - 14))


def _cells_in(steps: Sequence[Step]) -> int:
    return sum(math.prod(size_of(start)) for start, _ in steps)


def _plain(steps: Sequence[Step]) -> Mistake | None:
    if all(result is not None and not any(map(any, result)) for _, result in steps):
        return Mistake("empty", say("check-empty"))
    if all(result == start for start, result in steps):
        return Mistake("unchanged", say("check-unchanged"))
    return None


def _first_fitting(
    suspects: Sequence[Mistake], count: int, steps: Sequence[Step], grid: Grid, deadline: Deadline
) -> tuple[Mistake, ...]:
    together = itertools.combinations(suspects, count)
    likely = (
        group
        for group in together
        if count == 1 or not _MANY_KINDS.issuperset(mistake.name for mistake in group)
    )
    in_time = itertools.takewhile(lambda _: not deadline.is_past, likely)
    return next((mistakes for mistakes in in_time if _imitates(mistakes, steps, grid)), ())


def _imitates(mistakes: Sequence[Mistake], steps: Sequence[Step], grid: Grid) -> bool:
    changes = {name: value for mistake in mistakes for name, value in mistake.changes.items()}
    are_compatible = len(changes) == sum(len(mistake.changes) for mistake in mistakes)
    program = replace(Imitation.right_on(grid), **changes)
    return are_compatible and all(program.gives(start, result) for start, result in steps)


def _usual(grid: Grid) -> Iterator[Mistake]:
    for order in ("rows", "columns"):
        yield Mistake("in-place", say("check-in-place"), {"in_place": order})
    yield Mistake("counts-itself", say("check-counts-itself"), {"survival": frozenset({1, 2})})
    yield Mistake("swapped", say("check-swapped"), {"is_transposed": True})
    if grid is Grid.PLANE:
        return
    for first, filler in itertools.product(("row", "column", "cell"), FILLERS):
        yield Mistake("early-return", say("check-early-return"), {"only_first": first, "filler": filler})
    for edges in SOME_EDGES:
        if grid is Grid.TORUS:
            yield Mistake("missing-wrap", say("check-missing-wrap"), {"wraps": frozenset(EDGES) - edges})
        elif grid is Grid.BOUNDED and edges <= {TOP, LEFT}:
            yield Mistake("negative-index", say("check-negative-index"), {"wraps": edges})
        elif grid is Grid.BOUNDED:
            yield Mistake("extra-wrap", say("check-extra-wrap"), {"wraps": edges})
        for filler in FILLERS:
            yield Mistake("left-out", _left_out(edges), {"skipped": edges, "filler": filler})
        yield Mistake("unseen", say("check-unseen"), {"unseen": edges})


def _left_out(edges: frozenset[str]) -> str:
    if edges <= {TOP, LEFT}:
        return say("check-first")
    if edges == {BOTTOM}:
        return say("check-last-row")
    if edges == {RIGHT}:
        return say("check-last-column")
    return say("check-last-both") if edges == {BOTTOM, RIGHT} else say("check-left-out")


def _observed(steps: Sequence[Step]) -> Iterator[Mistake]:
    """The wrong counts and the missing neighbours that the cells far from the edges suggest."""
    votes: Counter[tuple[int, int]] = Counter()
    parents: set[tuple[int, int]] = set()
    for start, result in steps:
        edge = 2 if min(size_of(start)) >= MIN_SIDE else 1
        for y, row in enumerate((result or [])[edge : len(start) - edge], edge):
            for x, lives in enumerate(row[edge : len(start[0]) - edge], edge):
                live = [(down, across) for down, across in AROUND if start[y + down][x + across]]
                votes[start[y][x], len(live)] += 1 if lives else -1
                parents.update(live if lives and not start[y][x] and len(live) == 3 else ())
    birth, survival = (frozenset(count for count in range(9) if votes[state, count] > 0) for state in (0, 1))

    def listed(items: frozenset[Any]) -> str:
        return ", ".join(map(str, sorted(items))) or "∅"

    if birth != {3}:
        yield Mistake("birth", say("check-birth", counts=listed(birth)), {"birth": birth})
    if survival != {2, 3}:
        yield Mistake("survival", say("check-survival", counts=listed(survival)), {"survival": survival})
    if parents != AROUND:
        missed = listed(AROUND - parents)
        yield Mistake("neighbours", say("check-neighbours", counts=missed), {"around": frozenset(parents)})
