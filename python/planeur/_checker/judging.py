"""From the form that suits a program best to its report. A failure is "wrong" only if it is a proof."""

from __future__ import annotations

import itertools
from dataclasses import replace

from planeur._api import say
from planeur._checker import mistakes, trials
from planeur._checker.forms import Attempt, Fit, Origin, attempt
from planeur._checker.grids import Grid
from planeur._checker.guards import Deadline
from planeur._checker.probing import fit_on
from planeur._checker.proofs import is_proof
from planeur._checker.report import CAUSES, Mistake, Report
from planeur._checker.trials import Sizes

# With fewer generations, a mistake in one corner could well be missed.
MIN_STEPS = 12
_SAMPLE = 100
# The runs that the search for a simple counterexample may take, where each starts a process.
_SLOW_RUNS = 40


def judge(fit: Fit | None, asked: Grid | None, deadline: Deadline) -> Report:
    not_understood = Mistake("form", say("check-form"))
    if fit is None:
        return Report.of(not_understood)
    if asked and asked not in fit.grids:
        return Report.of(*_other_grid(fit, asked) or [not_understood])
    first = fit.attempts[0]
    if first.fault and first.fault.name in CAUSES:
        return Report((first.fault.sentence, fit.form.describe(first.trial)), (first.fault.name,))
    grid = asked or fit.grid
    if not asked and not all(one.starts_well for one in fit.attempts):
        return _failure(fit, [grid, *(other for other in fit.grids if other is not grid)], deadline)
    other = None if asked else _other_promise(fit, grid)
    sentences = []
    counts = []
    for tried in [grid, other] if other else [grid]:
        attempts = _attempts(fit, tried, deadline.share(0.6))
        if not all(one.passed for one in attempts):
            return _failure(fit, [tried], deadline, attempts)
        if _steps(fit, attempts) < MIN_STEPS:
            return Report.of(Mistake("timeout", say("check-slow")))
        sentences.append(say("check-passed", count=len(attempts), grid=tried.describe()))
        counts.append(len(attempts))
    return Report(
        (*sentences, *_limits(fit.sizes)), grid=grid.value, trials=counts[0], trials_passed=counts[0]
    )


def _attempts(fit: Fit, grid: Grid, deadline: Deadline, most: int | None = None) -> list[Attempt]:
    """As many as there is time for. Those that pass go on into the time that a failure would need."""
    attempts: list[Attempt] = []
    for trial in itertools.islice(trials.every(grid, fit.sizes, fit.form.is_slow), most):
        attempts.append(attempt(fit.form, trial))
        if deadline.is_past:
            is_short = _steps(fit, attempts) < MIN_STEPS and all(one.passed for one in attempts)
            if not is_short or deadline.whole.is_past:
                break
    return attempts


def _steps(fit: Fit, attempts: list[Attempt]) -> int:
    """The generations that have been computed, with those of the probes."""
    return sum(one.step for one in fit.attempts + attempts)


def _other_promise(fit: Fit, grid: Grid) -> Grid | None:
    """A program whose result depends on `infini` must be right for both of its values."""
    if not fit.form.takes_endless or grid is Grid.PLANE:
        return None
    other = Grid.BOUNDED if grid is Grid.TORUS else Grid.TORUS
    starts = [replace(trial, steps=1) for trial in trials.probes(Grid.TORUS, fit.sizes)]
    pairs = (
        [attempt(fit.form, replace(start, grid=one)).obtained for one in (grid, other)] for start in starts
    )
    if all(first == second for first, second in pairs):
        return None
    has_border = other is Grid.BOUNDED and fit_on(fit.form, fit.sizes, Grid.EMPTY_BORDER).is_perfect
    return Grid.EMPTY_BORDER if has_border else other


def _failure(
    fit: Fit, grids: list[Grid], deadline: Deadline, attempts: list[Attempt] | None = None
) -> Report:
    """The likeliest grid comes first. A few trials on each tell which the pupil has meant."""
    # The rest is for the proof, which may have to start the program again.
    deadline = deadline.share(0.6)
    samples = {grid: attempts or _attempts(fit, grid, deadline.share(0.12), _SAMPLE) for grid in grids}
    grid, found = mistakes.explain(samples, deadline.share(0.3))
    attempts = attempts or samples[grid] + _attempts(fit, grid, deadline.share(0.2))[len(samples[grid]) :]
    failures = [one for one in attempts if not one.passed] or [one for one in fit.attempts if not one.passed]
    found = found if mistakes.holds(found, attempts, grid) else []
    # Where no grid is asked for, by the teacher or by the lesson's `infini`, a cylinder may be meant.
    is_free = len(grids) > 1 and not (fit.form.takes_endless and fit.form.origin is Origin.PRESCRIBED)
    if is_free and mistakes.is_cylinder(found):
        return Report.of(Mistake("form", say("check-cylinder")))
    shown = _counterexample(fit, failures, deadline.share(0.5))
    if shown.step > 1:
        found = mistakes.later(shown)
    found = found or mistakes.seen(shown, attempts)
    other = _other_grid(fit, grid)
    if not is_proof(fit, shown, found or other):
        return _unproved(fit, shown)
    if fit.form.early_return and shown.step == 1:
        found = [Mistake("early-return", say("check-early-return-line", line=str(fit.form.early_return)))]
    sentences = [
        say("check-failed", grid=shown.trial.grid.describe()),
        *([say("check-pattern", name=trials.title(shown.trial.pattern))] if shown.trial.pattern else []),
        *([mistake.sentence for mistake in found + other] or [say("check-unknown")]),
        fit.form.describe(shown.trial),
        *_limits(fit.sizes),
    ]
    return Report(
        tuple(sentences),
        tuple(dict.fromkeys(mistake.name for mistake in found or other)),
        shown.start,
        shown.expected,
        shown.obtained,
        shown.trial.grid.value,
        trials=len(attempts),
        trials_passed=min(sum(one.passed for one in attempts), len(attempts) - 1),
    )


def _unproved(fit: Fit, shown: Attempt) -> Report:
    fault = shown.fault
    if fault and fault.name in CAUSES:
        return Report((fault.sentence, fit.form.describe(shown.trial)), (fault.name,))
    seen = fault.sentence if fault else say("check-not-life")
    is_own_call = fit.form.is_watched or fit.form.is_slow or fit.form.origin is Origin.WATCHED
    cause = say("check-unproved") if is_own_call else say("check-form")
    return Report((cause, fit.form.describe(shown.trial), seen), ("form",))


def _other_grid(fit: Fit, grid: Grid) -> list[Mistake]:
    if not fit.is_perfect or fit.grid is grid or _other_promise(fit, fit.grid):
        return []
    return [Mistake("other-grid", say("check-other-grid", grid=fit.grid.describe()))]


def _limits(sizes: Sizes) -> list[str]:
    if sizes.fixed:
        return [say("check-fixed", height=sizes.fixed[0], width=sizes.fixed[1])]
    return [say("check-square")] if sizes.is_square else []


def _counterexample(fit: Fit, failures: list[Attempt], deadline: Deadline) -> Attempt:
    """A pattern that the pupil knows, or else the simplest failure of the kind that busy grids give."""
    if all(one.error for one in fit.attempts):
        failures = [one for one in failures if one.error] or failures
    simplest = min(failures, key=lambda one: (one.step, sum(map(len, one.start)), sum(map(sum, one.start))))
    familiar = trials.familiar(simplest.trial.grid, fit.sizes, simplest.step)
    for trial in itertools.islice(familiar, _SLOW_RUNS if fit.form.is_slow else None):
        if deadline.is_past:
            break
        tried = attempt(fit.form, trial)
        # A program may do something else with a grid that is nearly empty, such as stop.
        if not tried.passed and type(tried.error) is type(simplest.error):
            return tried
    return simplest
