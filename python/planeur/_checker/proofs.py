"""Whether a result proves a program right or wrong, or may come from the way in which it was run."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from planeur._arrays import Rows
from planeur._checker import mistakes, trials
from planeur._checker.forms import Attempt, Fit, Origin, attempt
from planeur._checker.grids import padded, size_of, trimmed
from planeur._checker.guards import is_past_edge
from planeur._checker.probing import CONVINCING
from planeur._checker.report import CAUSES, Mistake
from planeur._checker.trials import Trial

# A watched grid that is so much like Life's next generation has been read rightly.
SURELY_READ = 0.6
# The mistakes that a wrong way to call a right program cannot imitate.
_SURE = {"in-place", "counts-itself", "negative-index", "neighbours", "shared-rows"}
# Those that it could only imitate through an argument that was made up.
_LIKELY = {"birth", "survival", "early-return", "extra-wrap", "missing-wrap", "other-grid"}
# And those that it could also imitate on a grid of the program's own size, which may have a margin.
_ON_EDGES = {"left-out", "unseen"}
IMITATED = _SURE | _LIKELY | _ON_EDGES
# The cells so near an edge are where right programs differ.
_EDGE = 2


def is_proof(fit: Fit, shown: Attempt, found: Sequence[Mistake]) -> bool:
    names = {mistake.name for mistake in found}
    if names & CAUSES:
        return False
    if fit.form.origin is Origin.PRESCRIBED:
        return True
    return not fit.is_idle and _is_sure(fit, shown, names) and _depends_on_start_alone(fit, shown)


def _is_sure(fit: Fit, shown: Attempt, names: set[str]) -> bool:
    origin = fit.form.origin
    sure = _SURE if origin is Origin.DOUBTFUL else _SURE | _LIKELY | (set() if fit.sizes.fixed else _ON_EDGES)
    if (names and names <= sure) or (shown.step > 1 and mistakes.is_in_place(shown)):
        return True
    if shown.error:
        # Any other error may come from a grid that has changed behind the program's back.
        has_right_size = bool(fit.sizes.fixed) or fit.likeness > 0
        return origin is Origin.WATCHED and is_past_edge(shown.error) and has_right_size
    if origin is Origin.WATCHED:
        return fit.likeness >= SURELY_READ or _is_lopsided(fit) or _is_its_step(fit)
    return origin is Origin.GUESSED and fit.likeness >= CONVINCING and _is_lopsided(fit)


def _is_its_step(fit: Fit) -> bool:
    """Whether the rules run once over the grid, and then give results that depend on it."""
    results = [_result(fit, trials.busy(size_of(fit.attempts[0].start), seed)) for seed in range(2)]
    return fit.form.has_taken_one_step() and all(results) and results[0] != results[1]


def _is_lopsided(fit: Fit) -> bool:
    """Whether a start that is turned upside down has another result. Away from the edges that is never so in
    Life, however its cells are read and however many generations are taken."""
    start = fit.attempts[0].trial.start
    upright, turned = _result(fit, start), _turned(_result(fit, _turned(start)))
    inner = _inner_cells(start, upright) & _inner_cells(start, turned)
    return any(upright[y][x] != turned[y][x] for y, x in inner)


def _result(fit: Fit, start: Rows) -> Rows:
    """Empty if it is no grid of that size."""
    tried = attempt(fit.form, Trial(start, fit.grid))
    return [] if tried.error else tried.obtained or []


def _births(start: Rows, result: Rows) -> list[tuple[int, int]]:
    cells = itertools.product(*map(range, size_of(start))) if result else []
    return [(y, x) for y, x in cells if result[y][x] > start[y][x]]


def _turned(rows: Rows) -> Rows:
    return [row[::-1] for row in rows[::-1]]


def _inner_cells(start: Rows, result: Rows) -> set[tuple[int, int]]:
    """Those well inside the part where cells have been born, as the program may use no more."""
    births = _births(start, result)
    if not births:
        return set()
    ys, xs = (range(min(places) + _EDGE, max(places) + 1 - _EDGE) for places in zip(*births, strict=True))
    return set(itertools.product(ys, xs))


def _depends_on_start_alone(fit: Fit, shown: Attempt) -> bool:
    """If it does not, the program draws lots, or keeps its cells in a second place that was not written."""
    fit.form.restart()
    inner_size = size_of(trimmed(shown.trial.start, 1))
    results = []
    for seed in range(2):
        results.append(attempt(fit.form, shown.trial).obtained)
        attempt(fit.form, Trial(padded(trials.busy(inner_size, seed), 1), shown.trial.grid))
    return results == [shown.obtained] * 2
