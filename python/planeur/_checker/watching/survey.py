"""Playing a program until one of its values is seen to change as a grid of Life does."""

from __future__ import annotations

import contextlib
import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from planeur._checker import trials
from planeur._checker.encodings import Table
from planeur._checker.forms import likeness
from planeur._checker.grids import MAX_SIDE, MIN_SIDE, Grid
from planeur._checker.guards import FAILURES, Deadline
from planeur._checker.places import Place, marks_in, opposites, places
from planeur._checker.watching.comparisons import Comparisons, is_one_step
from planeur._checker.watching.player import FIRST_WAIT, Player, Question, Script, wants_integer
from planeur._checker.watching.program import Program
from planeur._checker.watching.rewriting import Changes
from planeur._checker.watching.running import Run
from planeur._checker.watching.search import Search
from planeur._checker.watching.source import Source

# A point that is passed so many times in a row with no word to the player is inside a step, or has shown all.
_VISITS = 4
# Below this share of live cells, a grid is given a soup so that its steps show.
_QUIET = 0.1
_LIKE_LIFE = 0.15
# Plain Python takes too long over the trials of a larger grid.
_MAX_CELLS = 9000
_MAX_RUNS = 40
_MAX_GUESSES = 5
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


def leads(program: Program, source: Source, changes: Changes, deadline: Deadline) -> Iterator[Lead]:
    """Those of one run after another. After a run that has none, the player tries something else."""
    search = Search(replace(program.habits(), changes=changes))
    known: set[Any] = set()
    has_given_unlike = False
    for number in range(_MAX_RUNS):
        run = program.start(source, Player(search.habits))
        survey = _Survey(program, run, number)
        found = survey.leads(known, deadline)
        has_quit = survey.has_ended and not run.player.is_bored
        run.stop()
        yield from found
        if survey.unlike_life and not known and not has_given_unlike:
            has_given_unlike = True
            yield survey.unlike_life
        has_changed = bool(found) or search.learn(run, has_quit, survey.has_sown, has_leads=bool(known))
        has_other_soups = number == 0 or (survey.has_choice and number < _MAX_GUESSES)
        if deadline.is_past or not (has_changed or has_other_soups):
            return


class _Survey:
    """One run. It may spoil the program's values, as no verdict rests on it."""

    def __init__(self, program: Program, run: Run, number: int) -> None:
        self.unlike_life: Lead | None = None
        """A change that the rules have made, though it is nothing like a generation."""
        self.has_sown = False
        self.has_ended = False
        self.has_choice = False
        """Whether another run could guess another live mark."""
        self._run = run
        self._number = number
        self._seeks_live_cells = False
        self._turn_points = program.compiler.turns
        self._operands = program.rules.operands
        self._may_shrink = run.player.habits.changes.scale is None and program.can_be_scaled()
        self._points = program.compiler.points
        self._constants = [constant for source in program.sources for constant in source.constants]
        self._tables: dict[int, dict[Place, Table]] = {}
        self._turns: dict[int, tuple[int, int]] = {}
        self._comparisons: dict[int, Comparisons] = {}
        self._marks: dict[Place, tuple[Any, Any]] = {}
        self._guessed: set[Place] = set()

    def leads(self, known: set[Any], deadline: Deadline) -> list[Lead]:
        """The new ones of one step, from the last. That is the point between two turns, if there is one."""
        run = self._run
        run.armed.update(self._points)
        self._seeks_live_cells = self._number in _LIVE_CELL_RUNS and not known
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
                moving, changed = self._look(point)
                is_inner = self._points[point]
                if changed and not is_inner and not self.unlike_life:
                    self.unlike_life = Lead(point, changed, _script(run.player, earlier))
                move = next(filter(None, reversed(run.player.moves)), point)
                key = (point if is_inner else tuple(place.path for place in moving), move)
                if moving and key not in known:
                    known.add(key)
                    found[point] = Lead(point, moving, _script(run.player, earlier))
                    if not is_inner:
                        break
            self.has_ended = run.is_over
        return list(reversed(found.values()))

    def _look(self, point: int) -> tuple[list[Place], list[Place]]:
        """The places that have taken a step since the last visit, and the others that the rules have changed.
        A soup comes after, as two may overlap."""
        root = self._run.scopes()
        before = self._tables.get(point, {})
        found = self._places(root)
        if self._may_shrink and any(math.prod(one.size) > _MAX_CELLS for one in found):
            raise TooLarge
        tables = _tables_of((one for one in found if math.prod(one.size) <= MAX_SIDE**2), root)
        comparisons = self._run.comparisons - self._comparisons.get(point, self._run.comparisons)
        self._comparisons[point] = self._run.comparisons.copy()
        moving = []
        has_sown = False
        for place, table in tables.items():
            with contextlib.suppress(*FAILURES):
                marks = [] if table == before.get(place) else marks_in(table)
                if place in before and len(marks) > 1:
                    moving.append(_step_seen(place, before[place], table))
                # In the middle of a turn, an empty table may be waiting for the next generation.
                may_sow = place in self._marks or not self._points[point]
                if marks and may_sow and not place.encoding.is_sparse and self._run.player.habits.sows:
                    has_sown |= self._seed(place, root, table, marks)
        live = [one for one in found if one.encoding.is_sparse]
        # Its own live cells may be anywhere, and so are replaced at each turn.
        for place in live if point in self._turn_points and self._run.player.habits.sows else []:
            has_sown = self.has_sown = True
            with contextlib.suppress(*FAILURES):
                place.write(root, trials.soup(place.size))
        self._tables[point] = _tables_of([*tables, *live], root) if has_sown else tables
        moving.sort(key=lambda pair: -pair[0])
        changed = [place for _, place in moving if is_one_step(comparisons, place.size) and _is_plain(place)]
        return [place for score, place in moving if score >= _enough(place)], changed

    def _places(self, root: dict[Any, Any]) -> list[Place]:
        """Any empty list looks like live cells, and a soup in one that is not can make a program fail."""
        found = places(root, self._widths(root))
        tables = [one for one in found if not one.encoding.is_sparse]
        live = [one for one in found if one.encoding.is_sparse]
        live = [one for one in live if one.encoding.container == "set" or one.path[-1] in self._operands]
        likely = [one for one in live if not tables and (one.encoding.container == "set" or one.get(root))]
        return tables + (live if self._seeks_live_cells else likely)

    def _seed(self, place: Place, root: Any, table: Table, marks: list[Any]) -> bool:
        """Puts a soup in a quiet place. Its live mark is one that the program has used, or else a guess."""
        dead, alive = self._marks.get(place, (marks[0], None))
        others = [mark for mark in marks if mark not in (dead, alive)]
        is_quiet = sum(row.count(marks[0]) for row in table) > (1 - _QUIET) * math.prod(place.size)
        is_corrected = bool(others) and place in self._guessed
        if is_corrected or (others and place not in self._marks):
            alive = others[0]
            self._guessed.discard(place)
        elif place not in self._marks:
            guesses = opposites(dead, self._constants)
            if not guesses:
                return False
            alive = guesses[self._number % len(guesses)]
            self.has_choice |= len(guesses) > 1
            self._guessed.add(place)
        self._marks[place] = (dead, alive)
        if is_quiet or is_corrected:
            self.has_sown = True
            place.marked(dead, alive).write(root, trials.soup(place.size))
        return is_quiet or is_corrected

    def _widths(self, root: dict[Any, Any]) -> list[int]:
        values = [*self._constants, *(value for scope in root.values() for value in scope.values())]
        return [value for value in values if type(value) is int and MIN_SIDE <= value <= MAX_SIDE]


def _tables_of(found: Iterable[Place], root: Any) -> dict[Place, Table]:
    tables = {}
    for place in found:
        with contextlib.suppress(*FAILURES):
            tables[place] = place.table(root)
    return tables


def _enough(place: Place) -> float:
    """The likeness that is no accident. A small table needs more."""
    return _LIKE_LIFE + 1.5 / math.sqrt(math.prod(place.size))


def _is_plain(place: Place) -> bool:
    return place.encoding.also_dead is None and not place.encoding.is_sparse


def _step_seen(place: Place, before: Table, after: Table) -> tuple[float, Place]:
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
        score = score if score >= _enough(place) else -0.5 * bool(dead and not alive)
        found.append((score, marked))
    return max(found, key=lambda pair: pair[0])


def _script(player: Player, earlier: tuple[int, int]) -> Script:
    moves, answers = earlier
    # Of several moves between the two visits, only the last can have led to the second.
    moves = max([moves, *(at for at, move in enumerate(player.moves) if move)])
    texts = [text for _, text in player.answers]
    waited = len(list(itertools.takewhile(lambda move: move is None, reversed(player.moves))))
    patience = max(waited, FIRST_WAIT) + 2
    has_chosen = not all(_is_size(*answer) for answer in player.answers if answer[1])
    return Script(
        player.moves[:moves],
        texts[:answers],
        player.moves[moves:],
        texts[answers:],
        patience,
        has_chosen,
        player.habits.changes,
    )


def _is_size(question: Question, text: str) -> bool:
    """It is read as a number, and is too large for a count of neighbours."""
    return wants_integer(question) and text.isdigit() and int(text) > 8
