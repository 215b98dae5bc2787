"""What each parameter of a pupil's function might stand for."""

from __future__ import annotations

import enum
import inspect
import itertools
import re
import reprlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from planeur._checker.encodings import Encoding
from planeur._checker.grids import blank, size_of
from planeur._checker.trials import Trial

# The name under which a constructor that reads a file finds the start.
FILE_NAME = "depart"
_MAX_PARAMETERS = 6
_MAX_PLANS = 24

ENDLESS_NAME = re.compile(
    r"^(?!_*(no|not|non|sans)_).*(infini|tore|tori|toro|torus|wrap|p[ée]riodi|circul)", re.I
)
_HEIGHT_NAME = re.compile(r"height|haut|lig|line|row|^_*(h|nb?_?l)$", re.I)
_WIDTH_NAME = re.compile(r"width|larg|col|long|^_*(w|l|nb?_?c)$", re.I)
_SIDE_NAME = re.compile(r"taille|size|dim|c[oô]t[ée]|side|^_*[nm]$", re.I)
_FILE_NAME = re.compile(r"^nom(?!b)|name|fich|file|path|chemin", re.I)
_GRID_NAME = re.compile(
    r"gri|mat|tab|plat|plan|board|mond|world|univ|cell|[ée]tat|state|motif|init|viv|live|d[ée]part|start|conf",
    re.I,
)
_DENSITY_NAME = re.compile(r"prob|dens|taux|ratio", re.I)


class Role(enum.Enum):
    GRID = enum.auto()
    BLANK = enum.auto()
    """A second grid, for the result."""
    HEIGHT = enum.auto()
    WIDTH = enum.auto()
    SHAPE = enum.auto()
    ENDLESS = enum.auto()
    """The lesson's `infini`."""
    FILE = enum.auto()
    ONE = enum.auto()
    ZERO = enum.auto()
    DEFAULT = enum.auto()


_UNIQUE = (Role.GRID, Role.BLANK, Role.HEIGHT, Role.WIDTH, Role.SHAPE, Role.FILE)


@dataclass(frozen=True)
class Plan:
    """A role for each parameter of a function."""

    roles: tuple[tuple[inspect.Parameter, Role], ...]
    border: int = 0
    """The rows that its sizes leave out on each side."""

    def has(self, *roles: Role) -> bool:
        return any(role in roles for _, role in self.roles)

    @property
    def takes_width(self) -> bool:
        """Whether the function can be told a width beside a height."""
        names = [parameter.name for parameter, _ in self.roles]
        has_both = any(map(_HEIGHT_NAME.search, names)) and any(map(_WIDTH_NAME.search, names))
        return has_both or self.has(Role.WIDTH, Role.SHAPE)

    @property
    def is_made_up(self) -> bool:
        """Whether it gives anything but one grid, and `infini`."""
        return any(role not in (Role.GRID, Role.ENDLESS, Role.DEFAULT) for _, role in self.roles)

    def values(self, trial: Trial, encoding: Encoding) -> dict[Role, Any]:
        size = size_of(trial.start)
        height, width = (side - 2 * self.border for side in size)
        grids = {Role.GRID: trial.start, Role.BLANK: blank(*size)}
        return {
            role: encoding.make(rows, trial.grid.origin) for role, rows in grids.items() if self.has(role)
        } | {
            Role.HEIGHT: height,
            Role.WIDTH: width,
            Role.SHAPE: (height, width),
            Role.ENDLESS: trial.grid.is_endless,
            Role.FILE: FILE_NAME,
            Role.ONE: 1,
            Role.ZERO: 0,
        }

    def call(self, function: Callable[..., Any], values: dict[Role, Any]) -> Any:
        given = [(parameter, values[role]) for parameter, role in self.roles if role is not Role.DEFAULT]
        by_place = [value for parameter, value in given if _goes_by_place(parameter)]
        by_name = {parameter.name: value for parameter, value in given if not _goes_by_place(parameter)}
        return function(*by_place, **by_name)

    def describe(self, name: str, values: dict[Role, Any]) -> str:
        """The call, as the pupil might write it."""
        words = [
            ("" if _goes_by_place(parameter) else f"{parameter.name}=") + _preview(values[role])
            for parameter, role in self.roles
            if role is not Role.DEFAULT
        ]
        return f"{name}({', '.join(words)})"


def plans(function: Callable[..., Any], *, takes_grid: bool | None, is_unbound: bool = False) -> list[Plan]:
    """The likeliest first. With `takes_grid` None, a plan may or may not give the grid."""
    parameters = _parameters(function, is_unbound, bool(takes_grid))
    options = list(map(_roles, parameters))
    if sum(len(roles) > 1 for roles in options) > _MAX_PARAMETERS:
        options = [roles[:1] for roles in options]
    ranked = []
    for choice in itertools.product(*map(enumerate, options)):
        roles = [role for _, role in choice]
        if _is_possible(roles) and takes_grid in (None, Role.GRID in roles):
            ranked.append((sum(rank for rank, _ in choice), tuple(zip(parameters, roles, strict=True))))
    ranked.sort(key=lambda entry: entry[0])
    found = [Plan(roles) for _, roles in ranked[:_MAX_PLANS]]
    return found + [Plan(plan.roles, border=1) for plan in found[:2] if plan.has(Role.HEIGHT)]


def _parameters(function: Callable[..., Any], is_unbound: bool, takes_grid: bool) -> list[inspect.Parameter]:
    """A function that does not say what it takes, such as a decorator's, may take a grid."""
    unknown = [inspect.Parameter("grid", inspect.Parameter.POSITIONAL_ONLY)]
    try:
        declared = list(inspect.signature(function).parameters.values())[is_unbound:]
    except ValueError:
        return unknown
    named = [one for one in declared if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    return unknown if takes_grid and declared and not named else named


def _roles(parameter: inspect.Parameter) -> list[Role]:
    """Those that its name suggests come first."""
    name = parameter.name
    if ENDLESS_NAME.search(name):
        return [Role.ENDLESS]
    hints = [
        (_FILE_NAME, [Role.FILE]),
        (_DENSITY_NAME, [Role.ZERO]),
        (_GRID_NAME, [Role.GRID]),
        (_HEIGHT_NAME, [Role.HEIGHT, Role.WIDTH]),
        (_WIDTH_NAME, [Role.WIDTH, Role.HEIGHT]),
        (_SIDE_NAME, [Role.HEIGHT, Role.WIDTH, Role.SHAPE]),
    ]
    roles = [role for pattern, roles in hints if pattern.search(name) for role in roles]
    if parameter.default is not parameter.empty:
        grid = [] if isinstance(parameter.default, int | float | str) else [Role.GRID]
        return list(dict.fromkeys([*roles[:1], Role.DEFAULT, *roles[1:], *grid]))
    return list(dict.fromkeys([*roles, Role.GRID, Role.HEIGHT, Role.WIDTH, Role.BLANK, Role.ONE]))


def _is_possible(roles: list[Role]) -> bool:
    if any(roles.count(role) > 1 for role in _UNIQUE):
        return False
    return (Role.WIDTH not in roles or Role.HEIGHT in roles) and (
        Role.BLANK not in roles or Role.GRID in roles
    )


def _goes_by_place(parameter: inspect.Parameter) -> bool:
    is_required = parameter.default is parameter.empty
    return parameter.kind is parameter.POSITIONAL_ONLY or (
        is_required and parameter.kind is not parameter.KEYWORD_ONLY
    )


def _preview(value: Any) -> str:
    """The start of a value, on one line."""
    if getattr(value, "ndim", None) == 2:
        return f"array({_preview(value.tolist())})"
    short = reprlib.Repr()
    short.maxlist = short.maxset = short.maxdict = 2
    return short.repr(value)
