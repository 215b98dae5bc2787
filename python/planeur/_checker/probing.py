"""Finding, among the forms of a program, the one whose results are most like Life's."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterable
from dataclasses import replace

from planeur._checker import trials
from planeur._checker.forms import Fit, Form, Origin, attempt, grids_for
from planeur._checker.grids import Grid, size_of
from planeur._checker.guards import Deadline, Endless, is_past_edge, limited
from planeur._checker.trials import Sizes

# Below this likeness, results may owe nothing to the rules.
CONVINCING = 0.25
# What a program raises when it is given something else than it wants, whatever the size.
MISUNDERSTANDINGS = (TypeError, AttributeError, KeyError)

# A grid with a shorter side shows little of a mistake.
_TINY = 8
_MAX_FORMS = 500
_MAX_RESIZED_FORMS = 12
# A form that is so much like Life at every size has a size of its own only if it is right at that one.
_ADAPTS = 0.7


def best_fit(forms: Iterable[Form], deadline: Deadline) -> Fit | None:
    """Each form is tried at its likeliest sizes, and then the best at their others."""
    fits: list[Fit] = []
    for form in itertools.islice(forms, _MAX_FORMS):
        if form.sizes[0].fixed and any(map(_has_no_size, fits)):
            continue
        fits.append(fit(form, form.sizes[0]))
        endless = sum(isinstance(one.attempts[0].error, Endless) for one in fits)
        if fits[-1].is_perfect or endless > 1 or deadline.is_past:
            return max(fits, key=score)
    best = max(fits, key=score, default=None)
    if best is None:
        return None
    hopeful = [one for one in fits if not isinstance(one.attempts[0].error, (*MISUNDERSTANDINGS, Endless))]
    hopeful = sorted((one for one in hopeful if not one.is_idle), key=lambda one: one.likeness < CONVINCING)
    resized = [
        (rank, one.form) for one in hopeful[:_MAX_RESIZED_FORMS] for rank in range(1, len(one.form.sizes))
    ]
    has_no_size = any(map(_has_no_size, fits))
    adapts = best.likeness >= _ADAPTS and all(one.error is None for one in best.attempts)
    for rank, form in sorted(resized, key=lambda pair: pair[0]):
        if has_no_size and form.sizes[rank].fixed:
            continue
        other = fit(form, form.sizes[rank])
        if not adapts or all(one.starts_well for one in other.attempts):
            best = max(best, other, key=score)
        if best.is_perfect or deadline.is_past:
            break
    return best


def _has_no_size(fit: Fit) -> bool:
    """One that is right on squares of two sizes has no fixed one, and must not pass on that of a square."""
    return not fit.sizes.fixed and len(fit.attempts) > 2 and fit.attempts[0].passed and fit.attempts[1].passed


def fit(form: Form, sizes: Sizes) -> Fit:
    """On the grid that suits the form best. A first step, stopped if it does not end, rules out most."""
    # On a torus, a program for the plane would give cells outside.
    grids = grids_for(form, sizes)
    trial = replace(trials.probes(Grid.PLANE if Grid.PLANE in grids else Grid.TORUS, sizes)[0], steps=1)
    with contextlib.nullcontext() if form.is_slow or form.is_watched else limited(size_of(trial.start)):
        first = attempt(form, trial)
    # Live cells on an edge, or outside a grid of its own size, may be all that it cannot take.
    may_be_edges = trial.grid is Grid.PLANE or (form.origin is Origin.WATCHED and is_past_edge(first.error))
    is_stopped = isinstance(first.error, (*MISUNDERSTANDINGS, Endless, TimeoutError))
    if is_stopped or first.obtained == first.start or (first.obtained is None and not may_be_edges):
        return Fit(form, sizes, trial.grid, [first])
    fits = []
    if first.obtained == Grid.BOUNDED.step(first.start):
        grids.sort(key=lambda grid: grid is not Grid.BOUNDED)
    for grid in grids:
        fits.append(fit_on(form, sizes, grid))
        if isinstance(fits[-1].attempts[0].error, Endless):
            return fits[-1]
        if fits[-1].is_perfect or (first.obtained and fits[0].likeness < CONVINCING / 2):
            break
    # An empty border hides what is wrong with the edges.
    return max(fits, key=lambda one: score(one) - 0.05 * one.grid.ring)


def fit_on(form: Form, sizes: Sizes, grid: Grid) -> Fit:
    attempts = []
    for trial in trials.probes(grid, sizes):
        attempts.append(attempt(form, trial))
        if isinstance(attempts[-1].error, Endless):
            return Fit(form, sizes, grid, attempts[-1:])
    return Fit(form, sizes, grid, attempts)


def score(fit: Fit) -> float:
    """Right first steps count for most, then likeness, then giving grids at all."""
    if all(one.starts_well for one in fit.attempts):
        return 2 + fit.is_perfect
    gives_grids = any(one.obtained for one in fit.attempts)
    is_tiny = min(fit.sizes.fixed or [_TINY]) < _TINY
    is_restricted = is_tiny or fit.sizes != fit.form.sizes[0]
    is_prescribed = fit.form.origin is Origin.PRESCRIBED
    # Where no form is like Life, the likeliest is kept, as its results may still show a known mistake.
    likeness = 0 if fit.is_idle or fit.likeness < CONVINCING else fit.likeness
    return likeness + 0.05 * gives_grids - 0.1 * is_restricted + CONVINCING * is_prescribed
