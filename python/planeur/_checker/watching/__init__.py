"""Watching a program play, so that nothing has to be guessed about how to call it.

The `source` is compiled, after some `rewriting`, with a pause at the head of its loops and functions. The
`program` is then `running` among `stand_ins` for its windows, in front of a `player` who presses what there
is. A `survey` finds a point and a place where a grid goes from one generation to the next, and the `search`
tries something else until one does. A `game` then makes the same moves again, and puts each trial in that
place. Where that fails, the program is judged on its `own_starts`.
"""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import replace

from planeur._api import say
from planeur._checker.encodings import NoGrid
from planeur._checker.forms import Fit
from planeur._checker.grids import Grid, Size
from planeur._checker.guards import Deadline
from planeur._checker.judging import judge
from planeur._checker.probing import best_fit, score
from planeur._checker.proofs import IMITATED
from planeur._checker.report import Report
from planeur._checker.watching.doubts import doubt_on_game
from planeur._checker.watching.game import Game
from planeur._checker.watching.margins import within_margins
from planeur._checker.watching.own_starts import judge_own_starts
from planeur._checker.watching.player import CLOSE, Script
from planeur._checker.watching.program import Program
from planeur._checker.watching.rewriting import SCALE, Changes
from planeur._checker.watching.search import leads
from planeur._checker.watching.source import Source
from planeur._checker.watching.survey import TooLarge

_MAX_LEADS = 8
_MAX_PLACES = 3
# A game that is less like Life, once it is given trials, was seen by chance.
_BY_CHANCE = 0.05


def watch(program: Program, source: Source, grid: Grid | None, deadline: Deadline) -> Report | None:
    """None if nothing plays. The deadline is for the search: the trials have the rest of the whole."""
    with contextlib.suppress(TooLarge):
        return _watch(program, source, Changes(), grid, deadline)
    small = _watch(program, source, Changes(scale=SCALE), grid, deadline.whole.share(0.45).share(0.6))
    # An error, or a mistake that has no name, may come from the numbers that were changed.
    if small is not None and (small.verdict == "right" or IMITATED.intersection(small.mistakes[:1])):
        return small
    return _watch(program, source, Changes(), grid, deadline.whole.share(0.5))


def _watch(
    program: Program, source: Source, changes: Changes, grid: Grid | None, deadline: Deadline
) -> Report | None:
    tried = list(_tried(program, source, changes, deadline))
    playing = [(game, fit) for game, fit in tried if _plays(game, fit)]
    report = None
    if playing:
        # Of two that do as well, the first has fewer moves.
        game, fit = max(playing, key=lambda pair: round(score(pair[1]), 1))
        game, fit, report = _judged(game, fit, grid, deadline.whole)
        doubts = doubt_on_game(report, game, fit)
        if doubts:
            return Report.of(*doubts)
        report = _with_changes(report, game.script.changes)
    if tried and (report is None or report.mistakes == ("form",)):
        game = tried[0][0]
        if own := judge_own_starts(game, grid, deadline.whole.share(0.6)):
            return _with_changes(own, game.script.changes)
    return report


def _judged(game: Game, fit: Fit, grid: Grid | None, deadline: Deadline) -> tuple[Game, Fit, Report]:
    """Within its margins, unless it is wrong there too: they may then have passed their probes by chance."""
    may_have_margins = not fit.is_perfect and not fit.form.is_sparse
    if inner := may_have_margins and within_margins(game, deadline.share(0.4)):
        report = judge(inner[1], grid, deadline.share(0.7))
        if report.verdict != "wrong":
            return *inner, report
    return game, fit, judge(fit, grid, deadline)


def _with_changes(report: Report, changes: Changes) -> Report:
    """It says what has been done to the program."""
    notes = [say("check-smaller")] if changes.scale > 1 else []
    notes += [say("check-forced", line=str(line)) for _, line in sorted(changes.forced)]
    notes += [say("check-skipped", line=str(line)) for _, line in sorted(changes.skipped)]
    return report.noting(*notes)


def _tried(
    program: Program, source: Source, changes: Changes, deadline: Deadline
) -> Iterator[tuple[Game, Fit]]:
    """Each game that has been seen, up to one that passes its probes."""
    # Other leads are only looked for while that leaves time to explain a failure.
    early = deadline.share(0.4)
    for lead in itertools.islice(leads(program, source, changes, deadline), _MAX_LEADS):
        moving = set()
        for script, place in itertools.product(_scripts(lead.script), lead.places[:_MAX_PLACES]):
            if place in moving or (changes.scale > 1 and not _has_shrunk(place.size, program.large_size)):
                continue
            game = Game(program, source, lead.point, script, place, deadline.whole)
            fit = best_fit([game.form], deadline)
            assert fit
            yield game, fit
            if _plays(game, fit):
                deadline = early
            if not any(one.error for one in fit.attempts):
                # It takes its steps, and other moves would not make them better.
                moving.add(place)
            if fit.is_perfect or deadline.is_past:
                return


def _has_shrunk(size: Size, large: Size | None) -> bool:
    """With only one side smaller, a bound that is taken from the wrong one could be out of reach."""
    sides = zip(sorted(size), sorted(large or size), strict=True)
    return all(side * (SCALE - 1) <= before for side, before in sides)


def _plays(game: Game, fit: Fit) -> bool:
    if game.is_mid_turn and any(one.error for one in fit.attempts):
        # It may be a function that is only called a few times, and is better tried apart.
        return False
    error = fit.attempts[0].error
    starts_badly = isinstance(error, NoGrid) and error.name == "shared-start"
    fails_on_edges = any(isinstance(one.error, IndexError) for one in fit.attempts)
    if starts_badly or fails_on_edges or (fit.likeness >= _BY_CHANCE and not fit.is_idle):
        return True
    return not (error or fit.is_idle or game.is_mid_turn) and fit.form.has_taken_one_step()


def _scripts(seen: Script) -> Iterator[Script]:
    """The fewest moves first, as any of the others could have chosen another rule."""
    # A button that takes a step may be one that starts the game.
    scripts = [seen]
    if any(seen.each_moves):
        scripts.insert(0, replace(seen, moves=[*seen.moves, *seen.each_moves], each_moves=[None]))
    for script in scripts:
        # Those in a window that has been closed have led to this one.
        opening = max((at + 1 for at, move in enumerate(script.moves) if move == CLOSE), default=0)
        made = [move for move in script.moves[opening:] if move]
        kept = [] if any(script.each_moves) else made[-1:]
        if len(made) > len(kept):
            yield replace(script, moves=[*script.moves[:opening], None, *kept])
    yield from scripts
    if any(seen.each_moves):
        # The last move may have stopped what the one before it had started.
        yield replace(seen, each_moves=[None])
