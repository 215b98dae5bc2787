"""The ways to get an object of a pupil's class that holds a given start. Its constructor is really run."""

from __future__ import annotations

import builtins
import contextlib
import copy
import inspect
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from planeur._checker import trials
from planeur._checker.arguments import ENDLESS_NAME, FILE_NAME, GRID_NAME, Given, Plan, Role, plans, preview
from planeur._checker.code import MIN_SIDE, Code, Size, shape_of
from planeur._checker.encodings import Encoding, encodings
from planeur._checker.grids import Grid
from planeur._checker.guards import FAILURES, Endless, limited, replaced
from planeur._checker.places import Place, attributes, holding, places

_SAMPLE_SIZE = (8, 8)
_MAX_OWN_SIDE = 100
_SETUP_NAME = re.compile(
    r"load|charg|init|^set|rempli|cr[ée]|prepar|plac|affect|voisin|neigh|import|lire", re.I
)


@dataclass(frozen=True)
class Recipe:
    """A call of the constructor, or a copy of a game. Then perhaps a call of a method that sets it up."""

    subject: Any
    plan: Plan | None = None
    setup: tuple[str, Plan] | None = None

    def has(self, *roles: Role) -> bool:
        return bool(self.plan and self.plan.has(*roles) or self.setup and self.setup[1].has(*roles))

    def make(self, given: Given) -> Any:
        with _file_of(given) if self.has(Role.FILE) else contextlib.nullcontext():
            game = self.plan.call(self.subject, self.plan.values(given)) if self.plan else _copy(self.subject)
            if self.setup:
                name, plan = self.setup
                plan.call(getattr(game, name), plan.values(given))
        if not self.has(Role.ENDLESS):
            for name in endless_flags(game):
                setattr(game, name, given.grid.is_endless)
        return game

    @property
    def variable(self) -> str:
        return (self.subject if self.plan else type(self.subject)).__name__.lower()

    def describe(self, given: Given) -> list[str]:
        lines = [f"{self.variable} = {self.plan.describe(self.subject.__name__, given)}"] if self.plan else []
        return lines + (
            [self.setup[1].describe(f"{self.variable}.{self.setup[0]}", given)] if self.setup else []
        )


@dataclass(frozen=True)
class Starter:
    recipe: Recipe
    place: Place
    held: Encoding
    loaded: Encoding | None = None
    """How the recipe is given the start. Without it, the start is written into the place."""
    size: Size | None = None
    is_guess: bool = False
    """Nothing shows that the place is the grid's."""

    def start(self, given: Given) -> Any:
        game = self.recipe.make(replace(given, encoding=self.loaded or self.held))
        if not self.loaded:
            self.place.write(game, given)
        return game

    def describe(self, given: Given) -> list[str]:
        lines = self.recipe.describe(replace(given, encoding=self.loaded or self.held))
        if self.loaded:
            return lines
        value = "..." if self.place.states else preview(given.encoded())
        return [*lines, f"{self.place.describe(self.recipe.variable + '.')} = {value}"]


def endless_flags(game: Any) -> list[str]:
    found = [name for name, value in attributes(game).items() if isinstance(value, bool)]
    names = [name for name in found if ENDLESS_NAME.search(name)]
    is_lacking = hasattr(game, "one_step") and not hasattr(game, "infini")
    return names + ["infini"] * (is_lacking and hasattr(game, "__dict__"))


def recipes(subject: Any, methods: dict[str, Any]) -> list[Recipe]:
    if not inspect.isclass(subject):
        return [Recipe(subject)]
    plain = [Recipe(subject, plan) for plan in plans(subject, takes_grid=None)]
    setups = [
        (name, plan)
        for name, method in methods.items()
        if _SETUP_NAME.search(name) and inspect.isfunction(method) and name != "init_view"
        for plan in plans(method, takes_grid=None, is_unbound=True)[:2]
        if not plan.has(Role.HEIGHT) or plan.has(Role.GRID) or len(plan.roles) <= 2
    ]
    return plain + [replace(recipe, setup=setup) for recipe in plain[:4] for setup in setups[:8]]


def starters(all_recipes: list[Recipe], code: Code) -> list[Starter]:
    """If the class takes its start by itself, no other way is tried: one could hide a mistake of its own."""
    known = list(encodings(code))
    loading = [recipe for recipe in all_recipes if recipe.has(Role.GRID, Role.FILE)]
    with contextlib.suppress(Endless):
        found = [starter for recipe in loading for starter in _loading(recipe, code, known)]
        if any(not starter.recipe.setup for starter in found):
            return found
        bare = [recipe for recipe in all_recipes if not recipe.has(Role.GRID)]
        found += [starter for recipe in bare for starter in _writing(recipe, known)]
        if found or any(_sample(recipe, _sample_start()) is not None for recipe in all_recipes):
            return found
    # A constructor that always fails is still run, so that its error is told.
    return [Starter(all_recipes[0], Place("grid"), Encoding("rows", doubt=0))]


def _sample_start() -> Given:
    return Given(trials.busy(_SAMPLE_SIZE, seed=0), Grid.TORUS, Encoding("rows", ".", "O"))


def _sample(recipe: Recipe, given: Given) -> Any:
    """An object, or None if the recipe does not suit the class."""
    try:
        with limited():
            return recipe.make(given)
    except Endless:
        if not recipe.setup:
            raise
    except FAILURES:
        pass
    return None


def _loading(recipe: Recipe, code: Code, known: list[Encoding]) -> Iterator[Starter]:
    for size in [_SAMPLE_SIZE, *code.sizes[:3]]:
        found = []
        for encoding in known:
            given = Given(trials.busy(size, seed=0), Grid.TORUS, encoding)
            game = _sample(recipe, given)
            held = holding(game, given, [encoding, *known]) if game is not None else ()
            found += [Starter(recipe, place, held_as, encoding) for place, held_as in held]
        if found:
            yield from found
            return


def _writing(recipe: Recipe, known: list[Encoding]) -> Iterator[Starter]:
    game = _sample(recipe, _sample_start())
    if game is None:
        return
    found = list(places(game))
    if hasattr(game, "one_step") and not hasattr(game, "grid"):
        found.append(Place("grid"))
    chooses_size = recipe.plan is not None and not recipe.has(Role.HEIGHT, Role.SHAPE, Role.FILE)
    for place in sorted(found, key=lambda place: place.path != "grid"):
        held = place.get(game)
        shape = shape_of(held)
        is_own_size = chooses_size and shape and all(MIN_SIDE <= side <= _MAX_OWN_SIDE for side in shape)
        is_guess = not shape and not GRID_NAME.search(place.path)
        for encoding in known:
            if encoding.suits(held):
                yield Starter(recipe, place, encoding, size=shape if is_own_size else None, is_guess=is_guess)


def _copy(game: Any) -> Any:
    try:
        return copy.deepcopy(game)
    except (TypeError, copy.Error):
        # It holds a window or a file.
        return copy.copy(game)


@contextlib.contextmanager
def _file_of(given: Given) -> Iterator[None]:
    """The start is then in every file that has `FILE_NAME` in its path."""
    really_open = builtins.open

    def open_start(file: Any, *arguments: Any, **options: Any) -> Any:
        if FILE_NAME in str(file):
            return io.StringIO(given.encoding.text(given.start))
        return really_open(file, *arguments, **options)

    with replaced("builtins", "open", open_start), replaced("io", "open", open_start):
        yield
