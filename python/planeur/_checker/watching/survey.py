"""Playing a program until one of its values is seen to change as a grid of Life does."""

from __future__ import annotations

import contextlib
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from planeur._checker.encodings import Table
from planeur._checker.grids import MAX_SIDE, MIN_SIDE
from planeur._checker.guards import FAILURES, Deadline
from planeur._checker.places import Place, marks_in, places
from planeur._checker.watching.comparisons import Comparisons, is_one_step
from planeur._checker.watching.likeness import enough, step_seen
from planeur._checker.watching.player import Script
from planeur._checker.watching.program import Program
from planeur._checker.watching.running import Run
from planeur._checker.watching.sowing import Sower

# A point that is passed so many times in a row with no word to the player is inside a step, or has shown all.
_VISITS = 4
# Plain Python takes too long over the trials of a larger grid.
_MAX_CELLS = 9000
# The runs in which any empty collection that the rules read is given live cells.
_LIVE_CELL_RUNS = (1, 2)


class TooLarge(Exception):
    """The program has a large grid, and has not yet been tried with a smaller one."""


@dataclass(frozen=True)
class Lead:
    """Between two visits of a point, these places went from one generation to the next."""

    point: int
    places: Sequence[Place]
    """The one that was most like Life comes first."""
    script: Script


class Survey:
    """One run. It may spoil the program's values, as no verdict rests on it."""

    def __init__(self, program: Program, run: Run, number: int) -> None:
        self.sower = Sower(program.constants, number)
        self.unlike_life: Lead | None = None
        """A change that the rules have made, though it is nothing like a generation."""
        self._program = program
        self._run = run
        self._points = program.compiler.points
        self._seeks_live_cells = number in _LIVE_CELL_RUNS
        self._tables: dict[int, dict[Place, Table]] = {}
        self._still: list[Place] = []
        """The soups, if nothing had changed at the last look."""
        self._turns: dict[int, tuple[int, int]] = {}
        self._comparisons: dict[int, Comparisons] = {}

    def leads(self, known: set[Any], deadline: Deadline) -> list[Lead]:
        """The new ones of one step, from the last. That is the point between two turns, if there is one."""
        run = self._run
        run.armed.update(self._points)
        self._seeks_live_cells &= not known
        visits: Counter[int] = Counter()
        found: dict[int, Lead] = {}
        # A game that has been seen to step, and then goes on without a pause, has shown all that it has.
        wait = 0.08 if known else 0.3
        with contextlib.suppress(TimeoutError):
            while not deadline.is_past and (point := run.resume(deadline.share(wait))) is not None:
                if point in found:
                    break
                earlier = self._turns.get(point, run.player.turn)
                visits[point] = visits[point] + 1 if earlier == run.player.turn else 1
                if visits[point] == _VISITS:
                    run.armed.remove(point)
                self._turns[point] = run.player.turn
                changes = self._look(point)
                moving = [place for score, place in changes if score >= enough(place)]
                computed = self._computed(point, [place for _, place in changes])
                is_inner = self._points[point]
                if computed and not is_inner and not self.unlike_life:
                    self.unlike_life = Lead(point, computed, run.player.script(earlier))
                move = next(filter(None, reversed(run.player.moves)), point)
                key = (point if is_inner else tuple(place.path for place in moving), move)
                if moving and key not in known:
                    known.add(key)
                    found[point] = Lead(point, moving, run.player.script(earlier))
                    if not is_inner:
                        break
        return list(reversed(found.values()))

    def _look(self, point: int) -> list[tuple[float, Place]]:
        """The places that have changed since the last visit, with their likeness to Life, the best first.
        A soup comes after, as two may overlap."""
        root = self._run.scopes()
        before = self._tables.get(point, {})
        found = self._places(root)
        largest = max((one.size for one in found), key=math.prod, default=(0, 0))
        if self._program.large_size is None and math.prod(largest) > _MAX_CELLS:
            self._program.large_size = largest
            if self._program.can_be_scaled(largest):
                raise TooLarge
        found = [one for one in found if math.prod(one.size) <= MAX_SIDE**2]
        tables = _tables_of(found, root)
        self._still = [one for one in self.sower.marks if one in tables] if tables == before else []
        sows = self._run.player.habits.sows
        changes = []
        has_sown = False
        for place, table in tables.items():
            with contextlib.suppress(*FAILURES):
                marks = [] if table == before.get(place) else marks_in(table)
                if place in before and len(marks) > 1:
                    changes.append(step_seen(place, before[place], table))
                # In the middle of a turn, an empty table may be waiting for the next generation.
                may_sow = sows and (place in self.sower.marks or not self._points[point])
                if marks and may_sow and not place.encoding.is_sparse:
                    has_sown |= self.sower.sow(place, root, table, marks)
        for place in found:
            if sows and place.encoding.is_sparse and point in self._program.compiler.turns:
                self.sower.sow_live_cells(place, root)
                has_sown = True
        self._tables[point] = _tables_of(found, root) if has_sown else tables
        return sorted(changes, key=lambda pair: -pair[0])

    def _computed(self, point: int, changed: list[Place]) -> list[Place]:
        """The tables of two marks over which the rules have run once, since the last visit."""
        made = self._run.comparisons.copy()
        since = made - self._comparisons.get(point, made)
        self._comparisons[point] = made
        if not self._points[point]:
            self._program.is_frozen |= any(is_one_step(since, one.size) for one in self._still)
        tables = [one for one in changed if one.encoding.also_dead is None and not one.encoding.is_sparse]
        return [one for one in tables if is_one_step(since, one.size)]

    def _places(self, root: dict[Any, Any]) -> list[Place]:
        """Any empty list looks like live cells, and a soup in one that is not can make a program fail."""
        found = places(root, [one for one in self._program.numbers() if MIN_SIDE <= one <= MAX_SIDE])
        tables = [one for one in found if not one.encoding.is_sparse]
        sets = [one for one in found if one.encoding.container == "set"]
        others = [one for one in found if one.encoding.is_sparse and one not in sets]
        read = [one for one in others if one.path[-1] in self._program.rules.operands]
        if self._seeks_live_cells:
            return tables + sets + read
        return tables or sets + [one for one in read if one.get(root)]


def _tables_of(found: Iterable[Place], root: Any) -> dict[Place, Table]:
    tables = {}
    for place in found:
        with contextlib.suppress(*FAILURES):
            tables[place] = place.table(root)
    return tables
