"""The forms of a function: it is given the grid, or it finds it in a global."""

from __future__ import annotations

import contextlib
import copy
import functools
import inspect
from collections.abc import Callable, Iterator
from typing import Any

from planeur._arrays import Rows
from planeur._checker.arguments import Given, Plan, Role, plans, preview
from planeur._checker.code import Code, shape_of, unwrapped
from planeur._checker.encodings import UNUSUAL, Encoding, NoGrid, encodings
from planeur._checker.forms import Candidate, Form, returned_grid
from planeur._checker.places import Place, places

# An unusual encoding is only tried with the likeliest plans.
FEW_PLANS = 6
_DATA = (list, set, dict)


def candidate(function: Callable[..., Any]) -> Candidate:
    name = getattr(function, "__name__", type(function).__name__)
    code = Code([function])

    def forms() -> Iterator[Form]:
        with_grid = plans(function, takes_grid=True)
        for encoding in encodings(code):
            for plan in with_grid[: FEW_PLANS if encoding.doubt else None]:
                yield form(lambda _: function, name, plan, encoding)
                if inspect.isgeneratorfunction(function) and not plan.has(Role.ONE):
                    yield _generator_form(function, name, plan, encoding)
        yield from _global_forms(function, name, code)

    return Candidate(name, code, forms)


def form(make: Callable[[Given], Callable[..., Any]], name: str, plan: Plan, encoding: Encoding) -> Form:
    """That of a function which takes the grid. `make` gives the function, afresh for each start."""

    def play(given: Given) -> Iterator[Rows]:
        function = make(given)
        cells = given.encoded()
        rows = given.start
        while True:
            values = plan.values(given, cells)
            result = plan.call(function, values)
            cells, rows = _outcome(result, values.get(Role.BLANK, cells), rows, given)
            yield rows

    describe = functools.partial(plan.describe, name)
    takes_endless = plan.has(Role.ENDLESS)
    return Form(
        play, describe, encoding, plan.doubt, takes_width=plan.takes_width, takes_endless=takes_endless
    )


def _outcome(result: Any, argument: Any, before: Rows, given: Given) -> tuple[Any, Rows]:
    """The grid that a function has returned, or else the one that it has changed, and its rows."""
    try:
        cells, rows = returned_grid(result, given)
        if shape_of(rows) != given.size:
            raise NoGrid(given.size, rows)
        return cells, rows
    except NoGrid as error:
        rows = given.encoding.decode(argument, given.size, given.origin)
        # Only a grid that must change tells a missing `return` from a change in place.
        if rows == before and (error.rows or given.grid.step(rows) != rows):
            raise
        return argument, rows


def _generator_form(function: Callable[..., Any], name: str, plan: Plan, encoding: Encoding) -> Form:
    """That of a function which yields the generations, perhaps from the start itself."""

    def play(given: Given) -> Iterator[Rows]:
        for at, cells in enumerate(plan.call(function, plan.values(given))):
            _, rows = returned_grid(cells, given)
            if at > 0 or rows != given.start:
                yield rows
        raise NoGrid(given.size, name="form")

    return Form(play, functools.partial(plan.describe, name), encoding, UNUSUAL, takes_width=plan.takes_width)


def held_generations(holder: Any, step: Callable[[Any], Any], place: Place, given: Given) -> Iterator[Rows]:
    """Those of an object or a module that holds the start. A step changes its grid, or returns the next
    grid, or the next object."""
    before = given.start
    while True:
        result = step(holder)
        if type(result) is type(holder):
            holder = result
        rows = place.read(holder, given)
        if rows == before and result is not None:
            with contextlib.suppress(NoGrid):
                cells, returned = returned_grid(result, given)
                if shape_of(returned) == given.size:
                    place.set(holder, cells)
                    rows = returned
        yield rows
        before = rows


class _Module:
    """The globals of a function, as attributes."""

    def __init__(self, scope: dict[str, Any]) -> None:
        self.__dict__ = scope


def _global_forms(function: Callable[..., Any], name: str, code: Code) -> Iterator[Form]:
    scope = getattr(unwrapped(function), "__globals__", {})
    named = {key: scope[key] for key in code.values if key in scope}
    # A table of neighbours or of colours is no grid.
    found = [place for place in places(_Module(named)) if not isinstance(place.get(_Module(named)), tuple)]
    without_grid = plans(function, takes_grid=False)[:FEW_PLANS]
    for encoding in encodings(code):
        for place in found:
            if "." not in place.path and encoding.suits(named[place.path]):
                yield from (
                    _global_form(function, name, plan, place, encoding, scope, named) for plan in without_grid
                )


def _global_form(
    function: Callable[..., Any],
    name: str,
    plan: Plan,
    place: Place,
    encoding: Encoding,
    scope: dict[str, Any],
    named: dict[str, Any],
) -> Form:
    def play(given: Given) -> Iterator[Rows]:
        # The pupil's own grids are put back afterwards.
        data = {key: value for key, value in named.items() if isinstance(value, _DATA) or shape_of(value)}
        scope.update(copy.deepcopy(data))
        try:
            module = _Module({place.path: scope[place.path]})
            place.write(module, given)
            scope.update(vars(module))
            yield from held_generations(
                _Module(scope), lambda _: plan.call(function, plan.values(given)), place, given
            )
        finally:
            scope.update(named)

    def describe(given: Given) -> str:
        return f"{place.describe('')} = {preview(given.encoded())}; {plan.describe(name, given)}"

    return Form(play, describe, encoding, doubt=0.02 + 0.2 * bool(plan.roles), takes_width=plan.takes_width)
