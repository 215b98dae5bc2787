"""The forms of a function: it is given the grid, or it finds it in a place."""

from __future__ import annotations

import contextlib
import copy
import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from planeur._api import say
from planeur._arrays import Rows
from planeur._checker.encodings import Encoding, NoGrid
from planeur._checker.forms import Form, Generations, Origin
from planeur._checker.grids import MAX_SIDE, size_of
from planeur._checker.guessing.arguments import Plan, Role, plans
from planeur._checker.guessing.code import Code, unwrapped
from planeur._checker.places import Place, marks_in, opposites, places
from planeur._checker.trials import Sizes, Trial

# An unusual encoding is only tried with the likeliest plans.
_FEW_PLANS = 6
_USUAL_ENCODINGS = 2


@dataclass(frozen=True)
class Candidate:
    """A function or a method that might compute a generation."""

    name: str
    code: Code
    forms: Callable[[], Iterable[Form]]


def candidate(function: Callable[..., Any], is_named: bool) -> Candidate:
    name = getattr(function, "__name__", type(function).__name__)
    code = Code([function])

    def forms() -> Iterator[Form]:
        given = forms_with_grid(lambda _: function, name, plans(function, takes_grid=True), code)
        for form in itertools.islice(given, 1):
            is_documented = is_named and form.origin is Origin.GUESSED
            # With data of its own, it may still want something else, and must first be seen to understand.
            origin = Origin.PRESCRIBED if code.is_plain else Origin.WATCHED
            yield replace(form, origin=origin) if is_documented else form
        yield from given
        for plan in plans(function, takes_grid=False)[:1]:
            yield from _global_forms(function, name, plan, code)

    return Candidate(name, code, forms)


def forms_with_grid(
    make: Callable[[Trial], Callable[..., Any]], name: str, all_plans: Sequence[Plan], code: Code
) -> Iterator[Form]:
    """Those of a function that takes the grid. `make` gives the function, afresh for each start."""
    for rank, encoding in enumerate(code.encodings):
        for plan in all_plans[: None if rank < _USUAL_ENCODINGS else _FEW_PLANS]:
            yield form_with_grid(make, name, plan, encoding, code)


def form_with_grid(
    make: Callable[[Trial], Callable[..., Any]], name: str, plan: Plan, encoding: Encoding, code: Code
) -> Form:
    def play(trial: Trial) -> Generations:
        function = make(trial)
        rows = trial.start
        values = plan.values(trial, encoding)
        while True:
            result = plan.call(function, values)
            cells, rows = outcome(result, values.get(Role.BLANK, values[Role.GRID]), rows, encoding, trial)
            yield rows
            values = plan.values(trial, encoding) | {Role.GRID: cells}

    def describe(trial: Trial) -> str:
        return say("check-called", call=plan.describe(name, plan.values(trial, encoding)))

    return Form(
        play,
        describe,
        Origin.DOUBTFUL if plan.is_made_up else Origin.GUESSED,
        sizes_of(code, plan),
        encoding.is_sparse,
        plan.has(Role.ENDLESS),
        early_return=code.early_return,
    )


def sizes_of(code: Code, plan: Plan) -> list[Sizes]:
    """Any size, then squares, then the sizes that the code names."""
    squares = [] if plan.takes_width or code.reads_both_sides else [Sizes(is_square=True)]
    return [Sizes(), *squares, *(Sizes(fixed=size) for size in code.sizes)]


def outcome(result: Any, held: Any, before: Rows, encoding: Encoding, trial: Trial) -> tuple[Any, Rows]:
    """The grid that a call has returned, perhaps beside a count, or else the one that it has changed."""
    size = size_of(before)
    is_several = isinstance(result, tuple) and 2 <= len(result) <= 3
    errors = []
    for value in result if is_several else [result]:
        try:
            rows = encoding.read(value, size, trial.grid.origin)
            if not rows or size_of(rows) != size:
                raise NoGrid(size, rows)
            return value, rows
        except NoGrid as error:
            errors.append(error)
    rows = encoding.read(held, size, trial.grid.origin)
    # Only a grid that must change tells a missing `return` from a change in place.
    if rows == before and (errors[0].rows or trial.grid.step(rows) != rows):
        raise errors[0]
    return held, rows


def held_generations(root: Any, step: Callable[[], Any], place: Place, trial: Trial) -> Generations:
    """Those of a place that has the start. A step changes it, or returns the next grid."""
    before = trial.start
    while True:
        result = step()
        rows = place.read(root)
        # After a still life, the lists of the births and of the deaths would pass for live cells.
        is_still = place.encoding.is_sparse and trial.grid.step(before) == before
        if rows == before and result is not None and not is_still:
            with contextlib.suppress(NoGrid):
                cells, rows = outcome(result, None, before, place.encoding, trial)
                place.set(root, cells)
        yield rows
        before = rows


def marked_places(root: Any, code: Code) -> Iterator[Place]:
    """Each place, with each pair of marks that it might have."""
    for place in places(root, [width for _, width in code.sizes]):
        if place.encoding.is_sparse:
            yield place
            continue
        marks = marks_in(place.table(root)) if max(place.size) <= MAX_SIDE else []
        others = opposites(marks[0], [*code.constants, *code.values.values()])[:3] if marks else []
        for pair in [marks] if len(marks) == 2 else [[marks[0], one] for one in others]:
            yield from (place.marked(*order) for order in itertools.permutations(pair))


def _global_forms(function: Callable[..., Any], name: str, plan: Plan, code: Code) -> Iterator[Form]:
    """Those of a function that finds its grid among its globals."""
    scope = getattr(unwrapped(function), "__globals__", {})
    named = {key: scope[key] for key in code.values if key in scope and not callable(scope[key])}
    # The function works on copies, so that a pupil's notebook is left as it was.
    copies = {
        key: copy.deepcopy(value)
        for key, value in named.items()
        if isinstance(value, list | set | dict) or type(value).__name__ == "ndarray"
    }
    root = {"globals": copies}

    def call(trial: Trial) -> Any:
        scope.update(copies)
        try:
            return plan.call(function, plan.values(trial, Encoding()))
        finally:
            copies.update({key: scope[key] for key in copies})
            scope.update(named)

    def form(place: Place) -> Form:
        def play(trial: Trial) -> Generations:
            place.under(trial).write(root, trial.start)
            yield from held_generations(root, partial(call, trial), place.under(trial), trial)

        return Form(
            play,
            lambda _: say("check-called", call=f"{place} = ...; {name}()"),
            Origin.DOUBTFUL if plan.is_made_up else Origin.GUESSED,
            sizes_of(code, plan) if place.encoding.is_sparse else [Sizes(fixed=place.size)],
            place.encoding.is_sparse,
        )

    return map(form, list(marked_places(root, code)))
