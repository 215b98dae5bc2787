"""The forms of a class, or of a game. The constructor is really run, so that its mistakes show."""

from __future__ import annotations

import builtins
import contextlib
import copy
import functools
import inspect
import io
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from planeur._api import say
from planeur._checker import trials
from planeur._checker.encodings import Encoding, NoGrid
from planeur._checker.forms import Form, Generations, Origin
from planeur._checker.grids import Grid, size_of
from planeur._checker.guards import FAILURES, Deadline, is_pupils, limited, replaced
from planeur._checker.guessing import functions
from planeur._checker.guessing.arguments import ENDLESS_NAME, FILE_NAME, Plan, Role, plans
from planeur._checker.guessing.code import Code, unwrapped
from planeur._checker.guessing.functions import Candidate
from planeur._checker.places import Place, attributes, places
from planeur._checker.trials import Sizes, Trial

_SAMPLE = Trial(trials.busy((8, 8), seed=0), Grid.TORUS)
_MAX_PLANS = 8
# The constructor of a window may be slow, and there are hundreds of ways to call it.
_SAMPLING_SECONDS = 0.4

Call = tuple[str, Plan]
"""A method's name, and its arguments."""


@dataclass(frozen=True)
class Recipe:
    """A call of the constructor, or a copy of a game."""

    subject: Any
    plan: Plan
    encoding: Encoding = Encoding()

    @property
    def takes_start(self) -> bool:
        return self.plan.has(Role.GRID, Role.FILE)

    def make(self, trial: Trial) -> Any:
        if not inspect.isclass(self.subject):
            game = copy_of(self.subject)
        else:
            reads_file = self.plan.has(Role.FILE)
            with file_of(self.encoding.text(trial.start)) if reads_file else contextlib.nullcontext():
                game = self.plan.call(self.subject, self.plan.values(trial, self.encoding))
        for name, value in attributes(game).items():
            if isinstance(value, bool) and ENDLESS_NAME.search(name) and not self.plan.has(Role.ENDLESS):
                setattr(game, name, trial.grid.is_endless)
        return game

    def describe(self, trial: Trial, steps: Sequence[Call]) -> str:
        calls = [(f"game.{name}", plan) for name, plan in steps]
        made = [(f"game = {self.subject.__name__}", self.plan)] if inspect.isclass(self.subject) else []
        return "; ".join(
            plan.describe(name, plan.values(trial, self.encoding)) for name, plan in made + calls
        )


@dataclass(frozen=True)
class Starter:
    """A way to get a game that holds a start."""

    recipe: Recipe
    place: Place
    has_own_size: bool = False
    copies: Sequence[Place] = ()
    """A cell often has its next state, or its last, beside its own."""

    def start(self, trial: Trial) -> tuple[dict[str, Any], Place]:
        root = {"game": self.recipe.make(trial)}
        place = self.place.under(trial)
        if not self.recipe.takes_start:
            for one in [place, *self.copies]:
                one.write(root, trial.start)
        return root, place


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
    constructions = plans(subject, takes_grid=None) if subject is kind else [Plan(())]
    recipes = [Recipe(subject, plan) for plan in constructions]
    starters = functools.cache(lambda: _starters(recipes, whole))

    def forms(names: tuple[str, ...]) -> Iterator[Form]:
        each = [_plans(members[name], takes_grid=False)[:2] for name in names]
        for chosen in itertools.product(*each):
            yield from (
                _form(starter, list(zip(names, chosen, strict=True)), whole) for starter in starters()
            )
        with_grid = _plans(members[names[0]], takes_grid=True) if len(names) == 1 else []
        for recipe in recipes[:2]:
            bound = functools.partial(_bound, recipe, names[0])
            yield from functions.forms_with_grid(bound, f"game.{names[0]}", with_grid[:3], whole)

    steps: list[tuple[str, ...]] = [(name,) for name in ([only] if only else methods)]
    # One method may compute the next states, and another make them the present ones.
    bare = [name for name, method in methods.items() if unwrapped(method).__code__.co_argcount == 1]
    computing = [name for name in bare if Code([methods[name]], whole.members).holds_rules and not only]
    steps += [
        pair for pair in itertools.permutations(bare, 2) if sum(name in computing for name in pair) == 1
    ]
    for names in steps:
        code = Code([members[name] for name in names], whole.members)
        yield Candidate(f"{kind.__name__}.{'+'.join(names)}", code, functools.partial(forms, names))


def copy_of(game: Any) -> Any:
    try:
        return copy.deepcopy(game)
    except (TypeError, copy.Error):
        # It holds a window or a file.
        return copy.copy(game)


@contextlib.contextmanager
def file_of(text: str) -> Iterator[None]:
    """The text is then in every file that has `FILE_NAME` in its path."""
    really_open = builtins.open

    def open_start(file: Any, *arguments: Any, **options: Any) -> Any:
        return io.StringIO(text) if FILE_NAME in str(file) else really_open(file, *arguments, **options)

    with replaced(builtins, "open", open_start), replaced(io, "open", open_start):
        yield


def _members(kind: type) -> dict[str, Any]:
    return {name: member for base in reversed(kind.__mro__) for name, member in vars(base).items()}


def _plans(method: Any, *, takes_grid: bool) -> list[Plan]:
    return plans(unwrapped(method), takes_grid=takes_grid, is_unbound=not isinstance(method, staticmethod))


def _bound(recipe: Recipe, name: str, trial: Trial) -> Any:
    return getattr(recipe.make(trial), name)


def _starters(recipes: list[Recipe], code: Code) -> list[Starter]:
    """If the class takes its start by itself, no other way is tried: one could hide a mistake of its own."""
    loading = [recipe for recipe in recipes if recipe.takes_start]
    deadline = Deadline(_SAMPLING_SECONDS)
    found = [
        starter
        for encoding in code.encodings
        for recipe in loading[:_MAX_PLANS]
        if not deadline.is_past
        for starter in _loading(replace(recipe, encoding=encoding), code)
    ]
    deadline = Deadline(_SAMPLING_SECONDS)
    if found:
        return found
    for recipe in recipes:
        root = {} if recipe in loading or deadline.is_past else _sample(recipe)
        marked = list(functions.marked_places(root, code))
        is_told = recipe.plan.has(Role.HEIGHT, Role.SHAPE)
        for place in marked:
            if is_told and place.size != size_of(_SAMPLE.start) and not place.encoding.is_sparse:
                continue
            starter = Starter(recipe, place, has_own_size=not is_told and not place.encoding.is_sparse)
            fields = [one for one in marked if one.path == place.path and one.encoding.dead is False]
            found += [starter, replace(starter, copies=fields)] if len(fields) > 1 else [starter]
    return found


def _sample(recipe: Recipe) -> dict[str, Any]:
    """A root that has a game, unless the recipe does not suit the class."""
    try:
        with limited():
            return {"game": recipe.make(_SAMPLE)}
    except FAILURES:
        return {}


def _loading(recipe: Recipe, code: Code) -> Iterator[Starter]:
    """With each place where the recipe has put the start."""
    root = _sample(recipe)
    for found in places(root, [len(_SAMPLE.start[0])]):
        for place in dict.fromkeys(found.marked(one.dead, one.alive) for one in code.encodings):
            with contextlib.suppress(NoGrid):
                if replace(place, size=size_of(_SAMPLE.start)).read(root) == _SAMPLE.start:
                    yield Starter(recipe, place)
                    break


def _form(starter: Starter, calls: list[Call], code: Code) -> Form:
    recipe = starter.recipe

    def play(trial: Trial) -> Generations:
        root, place = starter.start(trial)

        def step() -> Any:
            for name, plan in calls:
                result = plan.call(getattr(root["game"], name), plan.values(trial, recipe.encoding))
            # A game that never changes returns the next one.
            if type(result) is type(root["game"]):
                root["game"] = result
            return result

        yield from functions.held_generations(root, step, place, trial)

    is_made_up = len(calls) > 1 or any(plan.is_made_up for _, plan in calls)
    # A constructor that takes one side is for squares.
    is_square = recipe.plan.has(Role.HEIGHT) and not recipe.plan.takes_width
    sizes = [Sizes(is_square=True)] if is_square else functions.sizes_of(code, recipe.plan)
    return Form(
        play,
        lambda trial: say("check-called", call=recipe.describe(trial, calls)),
        Origin.DOUBTFUL if is_made_up else Origin.GUESSED,
        [Sizes(fixed=starter.place.size)] if starter.has_own_size else sizes,
        starter.place.encoding.is_sparse,
        takes_endless=True,
    )
