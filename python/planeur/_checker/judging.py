"""From the candidates of a program to its report."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from planeur._api import say
from planeur._arrays import Rows
from planeur._checker import mistakes, trials
from planeur._checker.arguments import Given
from planeur._checker.attempts import Attempt, attempt
from planeur._checker.code import MIN_SIDE
from planeur._checker.forms import Candidate
from planeur._checker.grids import Grid, padded, size_of, trimmed
from planeur._checker.guards import Endless
from planeur._checker.probing import Fit, best_fit, fit_on, grids_of
from planeur._checker.report import Mistake, Report
from planeur._checker.trials import Sizes, Trial

# What a program raises when it is given something else than it wants.
_MISUNDERSTANDINGS = (TypeError, AttributeError, KeyError)
# The cells that the search for a simple counterexample may take, and the runs of a slow program.
_SEARCH_CELLS = 150_000
_SLOW_RUNS = 40
_SAMPLE = 100
_STEP_METHOD = re.compile(r"\w+\.([ée]tape|step|[ée]voluer|evolve|update|tour|avancer|tick)")


def judge(candidates: Sequence[Candidate], asked: Grid | None) -> Report:
    """The report of a candidate that passes, or else of the one that is most like a step of Life."""
    fits = []
    failures = []
    for candidate in sorted(candidates, key=lambda candidate: candidate.likelihood, reverse=True):
        fit = best_fit(candidate)
        if fit is None:
            continue
        if fit.is_perfect:
            report = _verdict(_spoiler(fit, candidates) or fit, asked)
            if report:
                return report
            failures.append(report)
        fits.append(fit)
    if failures:
        return failures[0]
    if not fits:
        return Report.of(Mistake("form", say("check-form")))
    return _verdict(max(fits, key=_promise), asked)


def _promise(fit: Fit) -> float:
    """A function that copies a grid gives grids, but the one that raises an error may be the step."""
    counts_to_three, is_named_as_step = fit.candidate.likelihood
    gives_other_things = all(
        one.obtained is None and one.fault and one.fault.name == "shape" for one in fit.attempts
    )
    score = min(fit.score, 0.1) if fit.is_idle else fit.score
    return score + 0.6 * counts_to_three + 0.3 * is_named_as_step - 0.7 * gives_other_things


def _spoiler(right: Fit, candidates: Sequence[Candidate]) -> Fit | None:
    """A step that calls a right function, and makes a mistake of its own with it."""
    inner = set(right.candidate.code.functions)
    callers = [one for one in candidates if "+" not in one.name and inner < set(one.code.functions)]
    for fit in filter(None, map(best_fit, callers)):
        if fit.is_perfect or any(one.error for one in fit.attempts):
            continue
        drops_result = fit.is_idle and _STEP_METHOD.fullmatch(fit.candidate.name)
        is_in_place = any(all(mistakes.is_in_place(one, grid) for one in fit.attempts) for grid in Grid)
        if fit.starts_well or drops_result or is_in_place:
            return fit
    return None


def _verdict(fit: Fit, asked: Grid | None) -> Report:
    first = fit.attempts[0]
    if len(fit.attempts) == 1 and (isinstance(first.error, (Endless, *_MISUNDERSTANDINGS))):
        return _untried(fit, first)
    possible = grids_of(fit.form, fit.sizes)
    if asked and asked not in possible:
        return Report.of(*(_other_grid(fit, asked) or [Mistake("form", say("check-form"))]))
    grid = asked or fit.grid
    if not asked and not fit.starts_well:
        return _failure(fit, [grid, *(other for other in possible if other is not grid)])
    attempts = _attempts(fit, grid)
    if all(one.passed for one in attempts):
        return _success(fit, grid, attempts, asked)
    return _failure(fit, [grid], attempts)


def _attempts(fit: Fit, grid: Grid, most: int | None = None) -> list[Attempt]:
    tried = itertools.islice(trials.every(grid, fit.sizes, fit.form.is_slow), most)
    return [attempt(fit.form, trial, grid) for trial in tried]


def _untried(fit: Fit, first: Attempt) -> Report:
    assert first.fault
    called = _called(fit, first.start, fit.grid)
    if isinstance(first.error, Endless):
        return Report((first.fault.sentence, called), (first.fault.name,))
    return Report((say("check-form"), called, first.fault.sentence), ("form",))


def _success(fit: Fit, grid: Grid, attempts: list[Attempt], asked: Grid | None) -> Report:
    sentences = [say("check-passed", count=len(attempts), grid=grid.describe())]
    if not asked and (other := _other_promise(fit, grid)):
        others = _attempts(fit, other)
        if not all(one.passed for one in others):
            return _failure(fit, [other], others)
        sentences.append(say("check-passed", count=len(others), grid=other.describe()))
    sentences += _limits(fit.sizes)
    return Report(tuple(sentences), grid=grid.value, trials=len(attempts), trials_passed=len(attempts))


def _other_promise(fit: Fit, grid: Grid) -> Grid | None:
    """A program whose result depends on `infini` must be right for both of its values."""
    if not fit.form.takes_endless or grid is Grid.PLANE:
        return None
    other = Grid.BOUNDED if grid is Grid.TORUS else Grid.TORUS
    starts = [replace(trial, steps=1) for trial in trials.probes(Grid.TORUS, fit.sizes)]
    if all(attempt(fit.form, one, grid).obtained == attempt(fit.form, one, other).obtained for one in starts):
        return None
    has_border = (
        other is Grid.BOUNDED and fit_on(fit.candidate, fit.form, fit.sizes, Grid.EMPTY_BORDER).is_perfect
    )
    return Grid.EMPTY_BORDER if has_border else other


def _failure(fit: Fit, grids: list[Grid], attempts: list[Attempt] | None = None) -> Report:
    """The likeliest grid comes first. A few trials on each tell which the pupil has meant."""
    samples = {grid: attempts or _attempts(fit, grid, _SAMPLE) for grid in grids}
    grid, found = mistakes.explain(samples)
    attempts = attempts or _attempts(fit, grid)
    found = found if mistakes.holds(found, attempts, grid) else []
    shown = _counterexample(fit, grid, [one for one in attempts if not one.passed])
    if shown.step > 1:
        found = mistakes.later(shown, grid)
    found = found or mistakes.seen(shown, attempts)
    if (line := fit.candidate.code.early_return()) and shown.step == 1:
        found = [Mistake("early-return", say("check-early-return-line", line=str(line)))]
    other = _other_grid(fit, grid)
    sentences = [
        say("check-failed", grid=grid.describe()),
        *([say("check-pattern", name=trials.title(shown.trial.pattern))] if shown.trial.pattern else []),
        *([mistake.sentence for mistake in found + other] or [say("check-unknown")]),
        _called(fit, shown.trial.start, grid),
        *_limits(fit.sizes),
    ]
    return Report(
        tuple(sentences),
        tuple(dict.fromkeys(mistake.name for mistake in found or other)),
        shown.start,
        shown.expected,
        shown.obtained,
        grid.value,
        trials=len(attempts),
        trials_passed=sum(one.passed for one in attempts),
    )


def _other_grid(fit: Fit, grid: Grid) -> list[Mistake]:
    if not fit.is_perfect or fit.grid is grid or _other_promise(fit, fit.grid):
        return []
    return [Mistake("other-grid", say("check-other-grid", grid=fit.grid.describe()))]


def _called(fit: Fit, start: Rows, grid: Grid) -> str:
    return say("check-called", call=fit.form.describe(Given(start, grid, fit.form.encoding)))


def _limits(sizes: Sizes) -> list[str]:
    if sizes.fixed:
        return [say("check-fixed", height=sizes.fixed[0], width=sizes.fixed[1])]
    return [say("check-square")] if sizes.is_square else []


def _counterexample(fit: Fit, grid: Grid, failures: list[Attempt]) -> Attempt:
    """A pattern that the pupil knows, or else the simplest failure with as little as possible left in it."""
    simplest = min(
        failures, key=lambda one: (one.step, len(one.start) * len(one.start[0]), sum(map(sum, one.start)))
    )
    height, width = size_of(simplest.start)
    runs = _SLOW_RUNS if fit.form.is_slow else _SEARCH_CELLS // (height * width * simplest.step)

    def failing(tried: Iterable[Trial]) -> Attempt | None:
        attempts = (attempt(fit.form, trial, grid) for trial in itertools.islice(tried, max(runs, 9)))
        return next((one for one in attempts if not one.passed), None)

    if familiar := failing(trials.familiar(grid, fit.sizes, simplest.step)):
        return familiar
    for _ in range(0 if fit.form.is_slow else min(runs // 20, 100)):
        simpler = failing(_simpler(simplest.trial, grid, fit.sizes))
        if simpler is None:
            break
        simplest = simpler
    return simplest


def _simpler(trial: Trial, grid: Grid, sizes: Sizes) -> Iterator[Trial]:
    """The trial less a row, a column or a live cell."""
    margin = trial.steps if grid is Grid.PLANE else grid.ring
    rows = trimmed(trial.start, margin)
    height, width = size_of(rows)
    smaller = []
    if sizes == Sizes():
        smaller += [rows[:y] + rows[y + 1 :] for y in range(height) if height > MIN_SIDE]
        smaller += [[row[:x] + row[x + 1 :] for row in rows] for x in range(width) if width > MIN_SIDE]
    emptier = (
        [*rows[:y], [*rows[y][:x], 0, *rows[y][x + 1 :]], *rows[y + 1 :]]
        for y, x in itertools.product(range(height), range(width))
        if rows[y][x]
    )
    return (Trial(padded(cells, margin), trial.steps) for cells in itertools.chain(smaller, emptier))
