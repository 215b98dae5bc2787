"""The forms of a class, or of a game."""

from __future__ import annotations

import builtins
import functools
import inspect
import itertools
from collections.abc import Callable, Iterator
from typing import Any

from planeur._arrays import Rows
from planeur._checker import functions
from planeur._checker.arguments import Given, Plan, Role, plans
from planeur._checker.code import Code, unwrapped
from planeur._checker.encodings import UNUSUAL, encodings
from planeur._checker.forms import Candidate, Form
from planeur._checker.guards import is_pupils
from planeur._checker.places import attributes
from planeur._checker.starters import Recipe, Starter, recipes, starters

Call = tuple[str, Plan]
"""A method's name, and its arguments."""


def methods_of(kind: type) -> dict[str, Any]:
    """The pupil's own, and the lesson's `one_step` wherever it comes from."""
    return {
        name: member
        for name, member in _members(kind).items()
        if inspect.isfunction(function := unwrapped(member))
        and not isinstance(member, property)
        and (name in ("__next__", "__call__") or not name.startswith("__"))
        and (name == "one_step" or is_pupils(function.__code__.co_filename))
    }


def candidates(subject: Any, only: str | None = None) -> Iterator[Candidate]:
    kind = subject if inspect.isclass(subject) else type(subject)
    methods = methods_of(kind)
    members = _members(kind) | ({} if subject is kind else attributes(subject))
    whole = Code([members["__init__"], *methods.values()], members)
    all_recipes = recipes(subject, methods)
    all_starters = functools.cache(lambda: starters(all_recipes, whole))

    def held_forms(*names: str) -> Iterator[Form]:
        each = [_plans(members[name], takes_grid=False)[:2] for name in names]
        for starter in all_starters():
            for chosen in itertools.product(*each):
                yield _form(starter, list(zip(names, chosen, strict=True)))

    def forms(name: str) -> Iterator[Form]:
        if _plans(members[name], takes_grid=False):
            yield from held_forms(name)
        for encoding in encodings(whole):
            for plan in _plans(members[name], takes_grid=True)[: functions.FEW_PLANS]:
                for recipe in all_recipes[:3]:
                    bound = functools.partial(_bound, recipe, name)
                    yield functions.form(bound, f"{recipe.variable}.{name}", plan, encoding)

    def candidate(names: tuple[str, ...], forms: Callable[[], Iterator[Form]]) -> Candidate:
        code = Code([members[name] for name in names], whole.members)
        # What the constructor stores is named by the methods only as attributes.
        code.sizes = whole.sizes
        return Candidate(f"{kind.__name__}.{'+'.join(names)}", code, forms)

    if only or "one_step" in methods:
        name = only or "one_step"
        yield candidate((name,), functools.partial(forms, name))
        return
    yield from (candidate((name,), functools.partial(forms, name)) for name in methods)
    # One method may compute the next states, and another make them the present ones.
    bare = [
        name for name, method in methods.items() if len(inspect.signature(unwrapped(method)).parameters) == 1
    ]
    computing = [name for name in bare if Code([methods[name]], whole.members).counts_to_three]
    for pair in itertools.permutations(bare, 2):
        if sum(name in computing for name in pair) == 1:
            yield candidate(pair, functools.partial(held_forms, *pair))


def adopting(function: Any) -> Iterator[Candidate]:
    """A function that works on an object of the pupil's is tried as a method of its class."""
    named = {name for one in Code([function]).functions for name in one.__code__.co_names}
    named -= vars(builtins).keys()
    for kind in list(getattr(function, "__globals__", {}).values()):
        if not inspect.isclass(kind) or kind.__module__ != function.__module__ or type(kind) is not type:
            continue
        constructor = getattr(vars(kind).get("__init__"), "__code__", None)
        if constructor and named.intersection(constructor.co_names):
            name = function.__name__
            yield from candidates(type(kind.__name__, (kind,), {name: function}), only=name)


def _members(kind: type) -> dict[str, Any]:
    return {name: member for base in reversed(kind.__mro__) for name, member in vars(base).items()}


def _plans(method: Any, *, takes_grid: bool) -> list[Plan]:
    return plans(unwrapped(method), takes_grid=takes_grid, is_unbound=not isinstance(method, staticmethod))


def _bound(recipe: Recipe, name: str, given: Given) -> Any:
    return getattr(recipe.make(given), name)


def _form(starter: Starter, calls: list[Call]) -> Form:
    recipe = starter.recipe

    def play(given: Given) -> Iterator[Rows]:
        def step(game: Any) -> Any:
            results = [plan.call(getattr(game, name), plan.values(given)) for name, plan in calls]
            return results[-1]

        yield from functions.held_generations(starter.start(given), step, starter.place, given)

    def describe(given: Given) -> str:
        steps = [plan.describe(f"{recipe.variable}.{name}", given) for name, plan in calls]
        return "; ".join(starter.describe(given) + steps)

    has_arguments = any(
        role not in (Role.DEFAULT, Role.ENDLESS) for _, plan in calls for _, role in plan.roles
    )
    return Form(
        play,
        describe,
        starter.held,
        doubt=UNUSUAL * (starter.is_guess or has_arguments or len(calls) > 1) + 0.02 * bool(recipe.setup),
        size=starter.size,
        takes_width=recipe.has(Role.FILE) or bool(recipe.plan and recipe.plan.takes_width),
        takes_endless=True,
    )
