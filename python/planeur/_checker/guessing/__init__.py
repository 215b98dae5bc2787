"""Guessing how to call a bare function or class, which no program has been seen to use.

Each candidate for the step has many forms. A right one proves itself; a wrong one proves little, as the guess
may be at fault.
"""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from planeur._checker import mistakes
from planeur._checker.forms import Fit
from planeur._checker.guards import Deadline
from planeur._checker.guessing import functions, objects
from planeur._checker.guessing.functions import Candidate
from planeur._checker.probing import best_fit, fit_on, score

_STEP_NAME = re.compile(
    r"step|[ée]tape|suiv|next|g[ée]n|[ée]vol|tour|update|jour|maj|tick|it[ée]r|avanc|transit|calcul|proch|nouv",
    re.I,
)


def candidates_of(subject: Any, *, is_named: bool = False) -> Iterator[Candidate]:
    """Each function or method that might compute a generation. `is_named` says that someone has chosen it."""
    if inspect.ismethod(subject) and not inspect.isclass(subject.__self__):
        yield from objects.candidates(subject.__self__, only=subject.__name__)
    elif callable(subject) and not (inspect.isclass(subject) and objects.methods_of(subject)):
        yield functions.candidate(subject, is_named)
    else:
        yield from objects.candidates(subject)


def best(candidates: Iterable[Candidate], deadline: Deadline) -> tuple[Candidate | None, Fit | None]:
    """One that passes its probes, or else the one that is most like a step of Life."""
    # Of two that may have the rules, the one that calls fewer functions is nearer to them.
    ranked = sorted(candidates, key=lambda one: (-_likelihood(one), len(one.code.functions)))
    found = []
    for candidate in ranked:
        fit = best_fit(candidate.forms(), deadline.share(0.6))
        if fit and fit.is_perfect:
            return _spoiler(candidate, ranked, deadline) or (candidate, fit)
        found += [(candidate, fit)] if fit else []
        if deadline.is_past:
            break
    # A function that copies a grid gives grids, but the one that raises an error may be the step.
    return max(found, key=lambda pair: score(pair[1]) + _likelihood(pair[0]), default=(None, None))


def _likelihood(candidate: Candidate) -> float:
    """What can be told without running it."""
    return 0.1 * (candidate.code.holds_rules + candidate.code.is_about_cells) + 0.1 * bool(
        _STEP_NAME.search(candidate.name)
    )


def _spoiler(
    right: Candidate, others: Sequence[Candidate], deadline: Deadline
) -> tuple[Candidate, Fit] | None:
    """A step that calls a right function, and makes a mistake of its own with it."""
    inner = set(right.code.functions)
    for caller in others:
        is_caller = "+" not in caller.name and inner < set(caller.code.functions)
        fit = best_fit(caller.forms(), deadline.share(0.3)) if is_caller else None
        if fit and not fit.is_perfect and all(one.error is None for one in fit.attempts):
            starts_well = all(one.starts_well for one in fit.attempts)
            on_each = (fit_on(fit.form, fit.sizes, grid).attempts for grid in fit.grids)
            if starts_well or any(all(map(mistakes.is_in_place, attempts)) for attempts in on_each):
                return caller, fit
    return None
