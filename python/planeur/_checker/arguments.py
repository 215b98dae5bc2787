"""What each parameter of a pupil's function might stand for."""

from __future__ import annotations

import enum
import inspect
import itertools
import re
import reprlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from planeur._arrays import Rows
from planeur._checker.encodings import UNUSUAL, Encoding
from planeur._checker.grids import Grid, blank, size_of
from planeur._checker.stand_in import StandIn

# The name under which a constructor that reads a file finds the start.
FILE_NAME = "depart"
# Far enough from 0 that a program on the plane meets negative places.
_PLANE_ORIGIN = -4
_MAX_PARAMETERS = 6
_MAX_PLANS = 24

ENDLESS_NAME = re.compile(r"infini|tore|tori|toro|torus|wrap|p[ée]riodi|circul", re.I)
HEIGHT_NAME = re.compile(r"height|haut|lig|line|row|^_*(h|nb?_?l)$", re.I)
WIDTH_NAME = re.compile(r"width|larg|col|long|^_*(w|l|nb?_?c)$", re.I)
SIDE_NAME = re.compile(r"taille|size|dim|c[oô]t[ée]|side|^_*[nm]$", re.I)
_FILE_NAME = re.compile(r"^nom(?!b)|name|fich|file|path|chemin", re.I)
GRID_NAME = re.compile(
    r"gri|mat|tab|plat|plan|board|mond|world|univ|cell|[ée]tat|state|motif|init|viv|live|d[ée]part|start|conf",
    re.I,
)
_DISPLAY_NAME = re.compile(
    r"im(g|age)|canv|[ée]cran|screen|fen[eê]tre|window|surface|frame|event|^(ax|_)$", re.I
)
_INDEX_NAME = re.compile(r"[ijxy]|(ligne|colonne|line|row|col|column)(_id)?")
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
    NONE = enum.auto()
    GLOBAL = enum.auto()
    """The global that has the parameter's name."""
    STAND_IN = enum.auto()
    """A window, a canvas, or anything else that plays no part in the result."""
    DEFAULT = enum.auto()


_UNIQUE = (Role.GRID, Role.BLANK, Role.HEIGHT, Role.WIDTH, Role.SHAPE, Role.FILE)


@dataclass(frozen=True)
class Given:
    """One trial's start, as a program is to get it."""

    start: Rows
    grid: Grid
    encoding: Encoding

    @property
    def size(self) -> tuple[int, int]:
        return size_of(self.start)

    @property
    def origin(self) -> int:
        return _PLANE_ORIGIN if self.grid is Grid.PLANE else 0

    def encoded(self) -> Any:
        return self.encoding.encode(self.start, self.origin)


@dataclass(frozen=True)
class Plan:
    """A role for each parameter of a function."""

    roles: tuple[tuple[inspect.Parameter, Role], ...]
    scope: Mapping[str, Any]
    border: int = 0
    """The rows that its sizes leave out on each side."""

    def has(self, *roles: Role) -> bool:
        return any(role in roles for _, role in self.roles)

    @property
    def takes_width(self) -> bool:
        """Whether the function can be told a width beside a height."""
        names = [parameter.name for parameter, _ in self.roles]
        has_both = any(map(HEIGHT_NAME.search, names)) and any(map(WIDTH_NAME.search, names))
        return has_both or self.has(Role.WIDTH, Role.SHAPE)

    @property
    def doubt(self) -> float:
        """A function with an `i` and a `j` is more likely about one cell."""
        return UNUSUAL * any(_INDEX_NAME.fullmatch(parameter.name) for parameter, _ in self.roles)

    def values(self, given: Given, cells: Any = None) -> dict[Role | str, Any]:
        """Each argument under its parameter's name, and the grids under their roles too. `cells` is the grid,
        if it is no longer the start."""
        values: dict[Role | str, Any] = {}
        for parameter, role in self.roles:
            if role is not Role.DEFAULT:
                is_kept = role is Role.GRID and cells is not None
                values[parameter.name] = cells if is_kept else self._value(parameter.name, role, given)
                values[role] = values[parameter.name]
        return values

    def call(self, function: Callable[..., Any], values: dict[Role | str, Any]) -> Any:
        given = [parameter for parameter, role in self.roles if role is not Role.DEFAULT]
        by_place = [values[one.name] for one in given if _goes_by_place(one)]
        by_name = {one.name: values[one.name] for one in given if not _goes_by_place(one)}
        return function(*by_place, **by_name)

    def describe(self, name: str, given: Given) -> str:
        """The call, as the pupil might write it."""
        values = self.values(given)
        words = [
            ("" if _goes_by_place(parameter) else f"{parameter.name}=") + preview(values[parameter.name])
            for parameter, role in self.roles
            if role is not Role.DEFAULT
        ]
        return f"{name}({', '.join(words)})"

    def _value(self, name: str, role: Role, given: Given) -> Any:
        height, width = (side - 2 * self.border for side in given.size)
        match role:
            case Role.GRID:
                return given.encoded()
            case Role.BLANK:
                return given.encoding.encode(blank(*given.size))
            case Role.GLOBAL:
                return self.scope[name]
            case Role.STAND_IN:
                return StandIn()
        return {
            Role.HEIGHT: height,
            Role.WIDTH: width,
            Role.SHAPE: (height, width),
            Role.ENDLESS: given.grid.is_endless,
            Role.FILE: FILE_NAME,
            Role.ONE: 1,
            Role.ZERO: 0,
            Role.NONE: None,
        }[role]


def plans(function: Callable[..., Any], *, takes_grid: bool | None, is_unbound: bool = False) -> list[Plan]:
    """The likeliest first. With `takes_grid` None, a plan may or may not give the grid."""
    parameters = _parameters(function, is_unbound, bool(takes_grid))
    scope = getattr(function.__init__ if inspect.isclass(function) else function, "__globals__", {})
    options = [_roles(parameter, scope) for parameter in parameters]
    if sum(len(roles) > 1 for roles in options) > _MAX_PARAMETERS:
        options = [roles[:1] for roles in options]
    ranked = []
    for choice in itertools.product(*map(enumerate, options)):
        roles = [role for _, role in choice]
        if _is_possible(roles) and takes_grid in (None, Role.GRID in roles):
            ranked.append((sum(rank for rank, _ in choice), tuple(zip(parameters, roles, strict=True))))
    ranked.sort(key=lambda entry: entry[0])
    found = [Plan(roles, scope) for _, roles in ranked[:_MAX_PLANS]]
    return found + [Plan(plan.roles, scope, border=1) for plan in found[:2] if plan.has(Role.HEIGHT)]


def _parameters(function: Callable[..., Any], is_unbound: bool, takes_grid: bool) -> list[inspect.Parameter]:
    """A function that does not say what it takes, such as a decorator's, may take a grid."""
    unknown = [inspect.Parameter("grid", inspect.Parameter.POSITIONAL_ONLY)]
    try:
        declared = list(inspect.signature(function).parameters.values())[is_unbound:]
    except ValueError:
        return unknown
    named = [one for one in declared if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    return unknown if takes_grid and declared and not named else named


def _roles(parameter: inspect.Parameter, scope: Mapping[str, Any]) -> list[Role]:
    """Those that its name suggests come first."""
    name = parameter.name
    if ENDLESS_NAME.search(name):
        return [Role.ENDLESS]
    hints = [
        (_FILE_NAME, [Role.FILE, Role.NONE]),
        (_DENSITY_NAME, [Role.ZERO]),
        (_DISPLAY_NAME, [Role.STAND_IN]),
        (GRID_NAME, [Role.GRID]),
        (HEIGHT_NAME, [Role.HEIGHT, Role.WIDTH]),
        (WIDTH_NAME, [Role.WIDTH, Role.HEIGHT]),
        (SIDE_NAME, [Role.HEIGHT, Role.WIDTH, Role.SHAPE]),
    ]
    roles = [role for pattern, roles in hints if pattern.search(name) for role in roles]
    if parameter.default is not parameter.empty:
        grid = [] if isinstance(parameter.default, int | float | str) else [Role.GRID]
        return list(dict.fromkeys([*roles[:1], Role.DEFAULT, *roles[1:], *grid]))
    roles += [Role.GRID, Role.HEIGHT, Role.WIDTH, Role.BLANK]
    roles += [Role.GLOBAL] if name in scope else []
    return list(dict.fromkeys([*roles, Role.ONE, Role.STAND_IN]))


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


def preview(value: Any) -> str:
    """The start of a value, on one line."""
    if getattr(value, "ndim", None) == 2:
        return f"array({preview(value.tolist())})"
    short = reprlib.Repr()
    short.maxlist = short.maxset = short.maxdict = 2
    return short.repr(value)
