"""A program that is made to go on playing, with each trial put in its grid between two steps."""

from __future__ import annotations

import bisect
import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from planeur._api import say
from planeur._arrays import Rows
from planeur._checker import trials
from planeur._checker.encodings import NoGrid, has_shared_rows
from planeur._checker.forms import Form, Generations, Origin
from planeur._checker.grids import MAX_SIDE, MIN_SIDE, Grid, Margins, blank, size_of, transposed
from planeur._checker.guards import FAILURES, Deadline
from planeur._checker.places import Place, places
from planeur._checker.trials import Sizes, Trial
from planeur._checker.watching.comparisons import is_one_step
from planeur._checker.watching.player import Repeater, Script
from planeur._checker.watching.program import Program
from planeur._checker.watching.rewriting import WINDOW
from planeur._checker.watching.running import Run
from planeur._checker.watching.source import Source

# The visits that a point may take, once the moves are made, until the place is there.
_MAX_VISITS = 20
# A game of live cells that goes on so far has no edge.
_FAR = 3000


@dataclass
class Game:
    program: Program
    source: Source
    point: int
    script: Script
    place: Place
    deadline: Deadline
    margins: Margins = Margins()
    _run: Run | None = None
    _has_taken_one_step: bool = False
    _copies: list[Place] | None = None
    """The other places that have the same cells after a step. The program may count on that."""

    @property
    def form(self) -> Form:
        return Form(
            self._play,
            lambda _: say("check-watched", place=str(self.place)),
            self._origin(),
            [self._sizes()],
            is_sparse=self.place.encoding.is_sparse,
            is_watched=True,
            restart=self.restart,
            has_taken_one_step=lambda: self._has_taken_one_step,
        )

    @property
    def is_mid_turn(self) -> bool:
        return self.program.compiler.points[self.point]

    def restart(self) -> None:
        self._run = None

    def _origin(self) -> Origin:
        is_made_up = any(entry.is_made_up for entry in self.program.entries(self.source))
        # With marks that were learnt, a wrong result may only be a wrong reading.
        if self.place.encoding.also_dead or self.is_mid_turn or is_made_up or self.script.changes.skipped:
            return Origin.DOUBTFUL
        # Live cells may be numbered from anywhere, so their edges are a guess.
        return Origin.GUESSED if self.place.encoding.is_sparse else Origin.WATCHED

    def _sizes(self) -> Sizes:
        """Live cells do not tell where the edges are. The furthest blinker that still turns does."""
        if not self.place.encoding.is_sparse:
            return Sizes(fixed=size_of(self.margins.removed(blank(*self.place.size))))

        def is_past_edge(side: int, turn: Callable[[Rows], Rows]) -> bool:
            start = turn([[int(0 < y < 4 and x == side - 2) for x in range(side)] for y in range(5)])
            return self.generations(Trial(start, Grid.BOUNDED))[0] != [Grid.BOUNDED.step(start)]

        if is_past_edge(MIN_SIDE, list) or not is_past_edge(_FAR, list):
            return Sizes()
        sides = range(MIN_SIDE, MAX_SIDE + 1)
        height, width = (
            MIN_SIDE - 1 + bisect.bisect(sides, False, key=partial(is_past_edge, turn=turn))
            for turn in (transposed, list)
        )
        return Sizes(fixed=(height, width))

    def own_generations(self, seed: int) -> Iterator[Rows]:
        """Its own start and what follows, with nothing put in it."""
        self.restart()
        player = Repeater(self.script)
        run = self.program.start(self.source, player, seed)
        run.armed.add(self.point)
        with contextlib.suppress(*FAILURES):
            while run.resume(self.deadline) is not None and not player.is_ready:
                if self.deadline.is_past:
                    return
            rows: Rows | None = self.place.read(run.scopes())
            while rows:
                yield rows
                rows = self._advance(run, rows, [])

    def _play(self, trial: Trial) -> Generations:
        """A program may stop by itself, as after so many generations. It is then started again, once."""
        results, error = self.generations(trial)
        has_stopped = self._run is None and not isinstance(error, TimeoutError)
        if has_stopped and not _has_ended([trial.start, *results], trial):
            results, error = self.generations(trial, self._replay)
        yield from results
        if self._run or _has_ended([trial.start, *results], trial):
            return
        if error:
            raise error
        # A game that stops after its first step has not shown that it can take a second.
        if len(results) < 2:
            raise NoGrid(self.place.size, name="stopped")

    def generations(
        self, trial: Trial, start_run: Callable[[], Run] | None = None
    ) -> tuple[list[Rows], BaseException | None]:
        """Up to the first that is wrong. The run is kept only if it has not stopped."""
        grids = [trial.start]
        if self.place.encoding.is_sparse:
            self.place = self.place.under(trial)
        run, self._run = self._run, None
        try:
            run = run if run and run is self.program.run else (start_run or self._start)()
            start = self.margins.added(trial.start, wraps=trial.grid is Grid.TORUS)
            self._write(run, start)
            for _ in range(trial.steps):
                expected = trial.grid.step(grids[-1])
                rows = self._advance(run, grids[-1], expected)
                # A game that has come to an end may start another.
                if rows is None or (rows != expected and _has_ended(grids, trial)):
                    return grids[1:], None
                grids.append(rows)
                if rows != expected:
                    break
        except FAILURES as error:
            return grids[1:], error
        self._run = run
        return grids[1:], None

    def _start(self) -> Run:
        """A run that has taken a step. The first may differ from all the others, as before `grid = tmp`."""
        run = self._replay()
        soup = self.margins.removed(trials.soup(self.place.size))
        if self.place.encoding.is_sparse:
            return run
        if self._advance(run, soup, Grid.BOUNDED.step(soup)) and self._copies is None:
            self._copies = list(_copies_of(self.place, run.scopes()))
        return run

    def _replay(self) -> Run:
        """A run in which the moves have been made. It has a soup, as a game may refuse to start empty."""
        player = Repeater(self.script)
        run = self.program.start(self.source, player)
        run.armed.add(self.point)
        visits = 0
        is_shared = False
        deadline = self.deadline.share(0.4)
        while visits < _MAX_VISITS and run.resume(deadline) is not None:
            if deadline.is_past and not player.is_ready:
                raise TimeoutError
            visits += player.is_ready
            with contextlib.suppress(NoGrid):
                is_there = self._is_there(run.scopes())
                is_shared = self._has_shared_rows(run.scopes())
                if is_shared and player.is_ready:
                    break
                if is_there and not is_shared:
                    self._write(run, trials.soup(self.place.size))
                    if player.is_ready:
                        return run
        raise NoGrid(self.place.size, name="shared-start" if is_shared else "stopped")

    def _is_there(self, root: object) -> bool:
        if self.place.encoding.is_sparse:
            return self.place.get(root) is not None
        table = self.place.table(root)
        return bool(table) and size_of(table) == self.place.size

    def _has_shared_rows(self, root: object) -> bool:
        """In the place, or in another of its size in which cells have been drawn."""
        others = [one.get(root) for one in places(root) if one.size == self.place.size]
        drawn = [
            rows for rows in others if has_shared_rows(rows) and any(cell != rows[0][0] for cell in rows[0])
        ]
        return has_shared_rows(self.place.get(root)) or bool(drawn)

    def _write(self, run: Run, rows: Rows) -> None:
        root = run.scopes()
        self.place.write(root, rows)
        for copy in self._copies or []:
            # It may be made by the first step.
            with contextlib.suppress(TypeError, LookupError, NoGrid):
                copy.write(root, rows)

    def _advance(self, run: Run, before: Rows, expected: Rows) -> Rows | None:
        """The grid once it has changed. None if the game has stopped."""
        run.errors.clear()
        run.comparisons.clear()
        frame = run.frame
        is_in_loop = self.point in self.program.compiler.turns - {WINDOW} and bool(expected)
        for _ in range(self.script.patience):
            is_over = run.resume(self.deadline) is None
            errors = [error for error in run.errors if not isinstance(error, SystemExit)]
            rows = before if is_over else self.margins.removed(self.place.read(run.scopes()))
            if errors and rows != expected:
                raise errors[0]
            # A loop of so many generations may have ended, and been started again on another grid.
            if rows != expected and run.frame is not frame and is_in_loop:
                return None
            if rows != before:
                # A flat list may have been cut at the wrong width.
                is_table = self.place.encoding.container in ("rows", "dict")
                self._has_taken_one_step = is_table and is_one_step(run.comparisons, self.place.size)
                return rows
        return None


def _has_ended(grids: list[Rows], trial: Trial) -> bool:
    """Whether the last of these generations dies, or comes back, so that a program may fairly stop there."""
    after = trial.grid.step(grids[-1])
    return after in grids or trial.grid.step(after) == grids[-1] or not any(map(any, after))


def _copies_of(place: Place, root: object) -> Iterator[Place]:
    rows = place.read(root)
    states = [state for row in rows for state in row]
    for other in places(root, [place.size[1]]):
        if other.path == place.path and other.encoding.field == place.encoding.field:
            continue
        other = replace(other, size=place.size) if other.encoding.is_sparse else other
        with contextlib.suppress(NoGrid, TypeError, ValueError):
            marks = list(zip(states, (mark for row in other.table(root) for mark in row), strict=True))
            dead, alive = ({mark for state, mark in marks if state == wanted} for wanted in (0, 1))
            if other.size == place.size and len(dead) == 1 and alive and not dead & alive:
                yield other.marked(dead.pop(), next(mark for state, mark in marks if state))
