"""Finding how a program wants to be called: the form whose results are most like Life's."""

from __future__ import annotations

import itertools
import statistics
from dataclasses import dataclass, replace

from planeur._checker import trials
from planeur._checker.attempts import Attempt, attempt
from planeur._checker.encodings import UNUSUAL, NoGrid
from planeur._checker.forms import Candidate, Form
from planeur._checker.grids import Grid, size_of
from planeur._checker.guards import Endless, limited
from planeur._checker.trials import Sizes

_MAX_FORMS = 500
# The forms that are tried at fixed sizes, and the cells that those may take in all.
_MAX_FIXED_FORMS = 12
_MAX_FIXED_CELLS = 300_000
# An unusual form must be this much like Life to be believed.
_CONVINCING = 0.25
# How much better a form must do if it takes only some sizes.
_RESTRICTED = 0.05
# A form that is so much like Life at every size has a size of its own only if it is right at that one.
_ADAPTS = 0.7


@dataclass(frozen=True)
class Fit:
    """How a form does on the probes of the grid that suits it best."""

    candidate: Candidate
    form: Form
    sizes: Sizes
    grid: Grid
    attempts: list[Attempt]

    @property
    def is_perfect(self) -> bool:
        return all(one.passed for one in self.attempts)

    @property
    def starts_well(self) -> bool:
        return all(one.starts_well for one in self.attempts)

    @property
    def likeness(self) -> float:
        return statistics.fmean(map(_likeness, self.attempts))

    @property
    def doubt(self) -> float:
        return self.form.doubt + self.form.encoding.doubt

    @property
    def is_believable(self) -> bool:
        """Misread by an unusual form, a program mostly gives back nothing, or what it was given."""
        error = self.attempts[0].error
        if isinstance(error, NoGrid) and error.name == "form":
            return False
        return self.doubt < UNUSUAL or (self.likeness >= _CONVINCING and not self.is_idle)

    @property
    def is_idle(self) -> bool:
        return all(one.obtained == one.start for one in self.attempts)

    @property
    def score(self) -> float:
        """Giving grids counts for most, and then their likeness."""
        if self.starts_well:
            return 2 + self.is_perfect
        readable = statistics.fmean(map(_readability, self.attempts))
        is_restricted = self.sizes != Sizes() and not self.form.size
        return readable / 2 + self.likeness / 2 - self.doubt / 2 - _RESTRICTED * is_restricted


def grids_of(form: Form, sizes: Sizes) -> list[Grid]:
    can_be_plane = form.encoding.is_sparse and sizes == Sizes()
    return [grid for grid in Grid if grid is not Grid.PLANE or can_be_plane]


def fit_on(candidate: Candidate, form: Form, sizes: Sizes, grid: Grid) -> Fit:
    attempts = [attempt(form, trial, grid) for trial in trials.probes(grid, sizes)]
    return Fit(candidate, form, sizes, grid, attempts)


def best_fit(candidate: Candidate) -> Fit | None:
    """Any size is tried first, then squares, then the sizes that the code names."""
    fits: list[Fit] = []
    sized: list[Form] = []
    endless = 0
    for form in itertools.islice(candidate.forms(), _MAX_FORMS):
        if form.encoding.is_last_resort and any(fit.likeness >= _CONVINCING for fit in fits):
            continue
        if form.size:
            sized.append(form)
            continue
        fit = _fit(candidate, form, Sizes())
        if fit.is_perfect:
            return fit
        fits.append(fit)
        endless += isinstance(fit.attempts[0].error, Endless)
        if endless > 1:
            return _best(fits)
        if len(fit.attempts) > 1 and not form.takes_width and not candidate.code.reads_width:
            fits.append(_fit(candidate, form, Sizes(is_square=True)))
            if fits[-1].is_perfect:
                return fits[-1]
    # A program that is right on squares of two sizes has no fixed one, and must not pass on that of a square.
    for fit in sorted(fits, key=lambda fit: -fit.score):
        if len(fit.attempts) > 2 and all(one.passed for one in fit.attempts[:2]):
            return fit
    best = _best(fits)
    fixed = _fixed_fits(candidate, sized, fits)
    if best and best.likeness >= _ADAPTS and all(one.error is None for one in best.attempts):
        fixed = [fit for fit in fixed if fit.starts_well]
    return _best(fits + fixed)


def _fixed_fits(candidate: Candidate, sized: list[Form], free: list[Fit]) -> list[Fit]:
    hopeful = [fit for fit in free if fit.sizes == Sizes() and _may_be_size(fit.attempts[0])]
    hopeful.sort(key=lambda fit: fit.likeness < _CONVINCING)
    forms = [fit.form for fit in hopeful[:_MAX_FIXED_FORMS]]
    pairs = [(form, form.size) for form in sized if form.size]
    pairs += [(form, size) for size in candidate.code.sizes for form in forms]
    fits: list[Fit] = []
    cells = 0
    for form, size in pairs:
        fits.append(_fit(candidate, form, Sizes(fixed=size)))
        first = fits[-1].attempts[0]
        cells += size[0] * size[1] if first.error is None else 0
        if fits[-1].is_perfect or cells > _MAX_FIXED_CELLS or isinstance(first.error, Endless):
            break
    return fits


def _may_be_size(first: Attempt) -> bool:
    """Whether a grid of the wrong size might be the cause."""
    return not isinstance(first.error, TypeError | AttributeError | NameError | Endless)


def _best(fits: list[Fit]) -> Fit | None:
    return max((fit for fit in fits if fit.is_believable), key=lambda fit: fit.score, default=None)


def _fit(candidate: Candidate, form: Form, sizes: Sizes) -> Fit:
    """A first trial, which is stopped if it does not end, rules out most forms."""
    grids = grids_of(form, sizes)
    # On a torus, a program for the plane would give cells outside.
    grid = grids[-1] if Grid.PLANE in grids else Grid.TORUS
    trial = trials.probes(grid, sizes)[0]
    with limited():
        first = attempt(form, replace(trial, steps=1), grid)
    glance = Fit(candidate, form, sizes, grid, [first])
    if grid is Grid.PLANE and first.obtained is None and _may_be_size(first):
        glance = replace(glance, attempts=[attempt(form, trials.probes(Grid.TORUS, sizes)[0], Grid.TORUS)])
    if glance.attempts[0].obtained is None or not glance.is_believable:
        return glance
    fits = []
    for grid in grids:
        fits.append(fit_on(candidate, form, sizes, grid))
        if fits[-1].is_perfect:
            break
    # An empty border hides what is wrong with the edges.
    return max(fits, key=lambda fit: fit.score - 0.05 * fit.grid.ring)


def _readability(one: Attempt) -> float:
    if one.obtained:
        return 1 if size_of(one.obtained) == size_of(one.start) else 0.7
    return 0.2 if isinstance(one.error, NoGrid) else 0.1 * _may_be_size(one)


def _likeness(one: Attempt) -> float:
    """1 for the right cells, and 0 for those that owe nothing to them: Youden's index."""
    if one.starts_well:
        return 1
    cells = [
        (wanted, got)
        for rows in zip(one.expected, one.obtained or [], strict=False)
        for wanted, got in zip(*rows, strict=False)
    ]
    states = [state for row in one.expected for state in row]
    return max(0, sum(cells.count((state, state)) / max(1, states.count(state)) for state in (0, 1)) - 1)
