"""The exercises of the notebooks. Their names and calls are prescribed, so nothing is guessed, and each is
marked apart from the others."""

from __future__ import annotations

import contextlib
import copy
import inspect
import itertools
import re
import tempfile
import textwrap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from planeur._api import say
from planeur._arrays import Rows
from planeur._blocks import BlockGrid
from planeur._checker.encodings import Encoding
from planeur._checker.forms import Form, Generations, Origin
from planeur._checker.grids import Grid, padded, size_of
from planeur._checker.guards import FAILURES, Deadline, as_mistake, is_pupils, limited, replaced
from planeur._checker.guessing.arguments import plans
from planeur._checker.guessing.code import Code, source_of
from planeur._checker.guessing.functions import form_with_grid
from planeur._checker.guessing.objects import copy_of
from planeur._checker.judging import judge
from planeur._checker.mistakes import AROUND
from planeur._checker.probing import best_fit
from planeur._checker.report import Mistake, Report
from planeur._checker.trials import Sizes, Trial, busy

_METHODS = ["__init__", "load", "neighboors", "one_step", "update_view", "play"]
# The exercises of each notebook, with the name that each is about.
NOTEBOOKS = {
    "classes": dict.fromkeys(_METHODS, "GameLife") | {"Cellule": "Cellule", "Espace": "Espace"},
    "construire": {name: name for name in ["voisines_vivantes", "etape", "etape_bornee"]},
    "with-classes": dict.fromkeys(_METHODS, "GameLife") | {"Cell": "Cell", "Space": "Space"},
    "build": {name: name for name in ["live_neighbours", "step", "bounded_step"]},
}


class _Names(NamedTuple):
    """Those that differ between the notebooks: each in English, with its French."""

    cell: str = "cellule"
    alive: str = "vivante"
    was_alive: str = "etait_vivante"
    remember: str = "memoriser"
    evolve: str = "evoluer"
    space: str = "espace"
    cells: str = "cellules"
    next_generation: str = "generation_suivante"
    live_neighbours: str = "voisines_vivantes"
    grid: str = "grille"


_FRENCH = _Names()
_ENGLISH = _Names(*_Names._fields)

_START = busy((5, 7), seed=1)
_CELLS = list(itertools.product(range(5), range(7)))
_BLOCK_SIZE = "jeu.size = 3; jeu.load(); jeu.block_grid.block_size"
_TO_DO = re.compile(r"^\s*\.\.\.\s*(#.*)?$", re.M)

Comparison = tuple[str, Any, Any]
"""Some Python, the value that it should have, and the one that it has."""


@dataclass(frozen=True)
class Marking:
    grid: Grid | None
    deadline: Deadline
    is_set: bool = True
    """The teacher has set this very exercise. Otherwise the names only look like it, and a call that does not
    suit the code proves nothing."""

    def mark(self, exercise: str, subject: Any) -> Report:
        member = getattr(subject, exercise, None) if exercise in _METHODS else subject
        if member is None or member is object.__init__:
            return Report.of(Mistake("unfinished", say("check-absent", name=exercise)))
        is_planeurs = inspect.isfunction(member) and not is_pupils(member.__code__.co_filename)
        if is_planeurs and exercise != "one_step" and subject.__module__ != "planeur":
            return Report.of(Mistake("borrowed", say("check-borrowed")))
        report = self._step(exercise, subject) if exercise in _STEPS else self._values(exercise, subject)
        if not report and any(_TO_DO.search(source_of(one)) for one in _functions(member, subject)):
            return Report.of(Mistake("unfinished", say("check-unfinished", name=exercise)))
        return report

    def _step(self, exercise: str, subject: Any) -> Report:
        make_form, grid = _STEPS[exercise]
        form = make_form(subject)
        fit = best_fit([form], self.deadline)
        is_misunderstood = fit and all(one.obtained in (None, one.start) for one in fit.attempts)
        if fit and is_misunderstood and exercise == "one_step" and _returns_grid(subject):
            return Report.of(Mistake("not-stored", say("check-not-stored")))
        if fit and not self.is_set:
            # On lists, code that is written for arrays has another meaning.
            if Code([member for _, member in inspect.getmembers(subject)]).uses_numpy:
                return Report.of(Mistake("form", say("check-form")))
            if is_misunderstood or not is_lessons(subject):
                fit = replace(fit, form=replace(form, origin=Origin.GUESSED))
        return judge(fit, grid or self.grid, self.deadline)

    def _values(self, exercise: str, subject: Any) -> Report:
        try:
            with limited():
                for code, expected, value in _VALUES[exercise](subject):
                    obtained = _plain(value)
                    if obtained != expected:
                        sentence = _difference(code, expected, obtained)
                        # Only the notebook says how the game is to be displayed.
                        is_display = exercise == "play" or code == _BLOCK_SIZE
                        is_comparable = type(obtained) is type(expected) and not is_display
                        name = "result" if self.is_set or is_comparable else "form"
                        is_on_start = exercise in ("load", "voisines_vivantes", "live_neighbours")
                        start = copy.deepcopy(_START) if is_on_start else None
                        return Report((sentence,), (name,), start)
        except FAILURES as error:
            mistake = as_mistake(error)
            is_proof = self.is_set or isinstance(error, IndexError)
            return Report.of(mistake if is_proof else replace(mistake, name="form"))
        return Report((say("check-exercise-passed"),))


def mark_notebooks(
    notebooks: list[str], names: Mapping[str, Any], grid: Grid | None, deadline: Deadline
) -> Report:
    """`names` are what the pupil has defined."""
    reports = {
        exercise: Marking(grid, deadline.share(0.5)).mark(exercise, names.get(name))
        for notebook in notebooks
        for exercise, name in NOTEBOOKS[notebook].items()
    }
    return Report.of_all(reports)


def is_lessons(subject: Any) -> bool:
    """Whether a class, or a game's, has the constructor of the lesson."""
    kind = subject if inspect.isclass(subject) else type(subject)
    parameters = inspect.signature(kind).parameters
    return list(parameters)[:3] == ["name", "infini", "size"] and parameters["name"].default is None


def mark_class(kind: type, grid: Grid | None, deadline: Deadline) -> Report:
    """A class `GameLife` outside the notebook. Without the lesson's constructor, only its step is marked."""
    marking = Marking(grid, deadline, is_set=False)
    step = marking.mark("one_step", kind)
    if not is_lessons(kind) or step.verdict == "not-judged":
        return step
    reports = {name: step if name == "one_step" else marking.mark(name, kind) for name in _METHODS}
    # No teacher has asked for what is absent, or said how what is there must be called.
    optional = [name for name, one in reports.items() if "form" in one.mistakes or not hasattr(kind, name)]
    return Report.of_all(reports, optional)


def _difference(code: str, expected: Any, obtained: Any) -> str:
    # The catalogue would cut a long value short.
    values = [(say("check-should-be"), expected), (say("check-is"), obtained)]
    shown = [f"{label} {textwrap.shorten(repr(value), 200)}" for label, value in values]
    return " — ".join([_with_games_name(code), *shown])


def _with_games_name(code: str) -> str:
    """The game is called as in the notebook of the user's language."""
    return code.replace("jeu.", say("check-game-name") + ".")


def _functions(member: Any, subject: Any) -> list[Any]:
    """Those that an exercise has to write, and those that they call."""
    members = dict(inspect.getmembers(subject)) if inspect.isclass(subject) else {}
    return Code(vars(member).values() if inspect.isclass(member) else [member], members).functions


def _game(subject: Any, rows: Rows, infini: bool = True) -> Any:
    """One that has these rows, whether or not its constructor and its `load` are right."""
    game: Any = object.__new__(subject) if inspect.isclass(subject) else copy_of(subject)
    if inspect.isclass(subject):
        options = {"infini": infini} if "infini" in inspect.signature(subject).parameters else {}
        with contextlib.suppress(Exception), _life_file(rows) as name:
            game.__init__(name, **options)
    height, width = size_of(rows)
    view = getattr(game, "block_grid", None)
    if getattr(view, "shape", None) != (width, height):
        game.block_grid = BlockGrid(width=width, height=height)
    game.infini = infini
    _put(game, rows)
    # They may be properties of the grid.
    with contextlib.suppress(AttributeError):
        game.height, game.width = height, width
    return game


def _put(game: Any, rows: Rows) -> None:
    """A grid that has been loaded rightly stays, with what it shares. An array stays one."""
    held = getattr(game, "grid", None)
    if _plain(held) != rows:
        game.grid = Encoding("array" if hasattr(held, "ndim") else "rows").make(rows)


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "ndim") else value


@contextlib.contextmanager
def _life_file(rows: Rows) -> Iterator[str]:
    """The name of a file that has these rows, less its extension."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "motif.life").write_text(Encoding("text", ".", "O").text(rows))
        yield str(Path(folder, "motif"))


def _prescribed(play: Callable[[Trial], Generations], call: str) -> Form:
    return Form(play, lambda _: say("check-called", call=_with_games_name(call)), Origin.PRESCRIBED)


def _one_step(subject: Any) -> Form:
    def play(trial: Trial) -> Generations:
        game = _game(subject, trial.start, trial.grid.is_endless)
        while True:
            game.one_step()
            yield Encoding().read(game.grid, size_of(trial.start))

    return replace(_prescribed(play, "jeu.grid = ...; jeu.one_step()"), takes_endless=True)


def _returns_grid(subject: Any) -> bool:
    """Whether `one_step` gives a new grid, which not even `play` keeps."""
    game = _game(subject, _START)
    result = None
    with contextlib.suppress(*FAILURES), limited():
        result = game.one_step()
        game.play(2)
    result = _plain(result)
    return isinstance(result, list) and result != _START and _plain(game.grid) == _START


def _space(names: _Names, kind: type) -> Form:
    encoding = Encoding("rows", False, True, names.alive)

    def play(trial: Trial) -> Generations:
        space = kind(*size_of(trial.start))
        encoding.write(getattr(space, names.cells), trial.start)
        while True:
            getattr(space, names.next_generation)()
            yield encoding.read(getattr(space, names.cells), size_of(trial.start))

    filling = f"{names.space}.{names.cells}[i][j].{names.alive} = ..."
    return _prescribed(play, f"{filling}; {names.space}.{names.next_generation}()")


def _function(function: Callable[..., Any]) -> Form:
    [plan, *_] = plans(function, takes_grid=True) or plans(lambda grid: grid, takes_grid=True)
    form = form_with_grid(lambda _: function, function.__name__, plan, Encoding(), Code([function]))
    return replace(form, origin=Origin.PRESCRIBED, sizes=[Sizes()])


def _constructor(kind: type) -> Iterator[Comparison]:
    loads: list[Any] = []

    def load(game: Any, *_: object) -> None:
        loads.append(game)
        vars(game).update(grid=_START, initial=_START, height=5, width=7, block_grid=BlockGrid(7, 5))

    with _life_file(_START) as file:
        for name, infini, size in [(None, False, 8), (file, True, 3)]:
            game = type(kind.__name__, (kind,), {"load": load})(name=name, infini=infini, size=size)
            call = f"GameLife({name and 'motif'!r}, {infini}, {size})"
            for attribute, value in [("name", name), ("infini", infini), ("size", size)]:
                yield f"{call}.{attribute}", value, getattr(game, attribute)
            if hasattr(kind, "load"):
                yield say("check-calls", name="load", code=call), int(name is not None), len(loads)
    if loads:
        yield f"{call}.grid", _START, game.grid


def _load(kind: type) -> Iterator[Comparison]:
    game: Any = object.__new__(kind)
    vars(game).update(grid=[], initial=[])
    with contextlib.suppress(Exception):
        game.__init__(None)
    with _life_file(_START) as name:
        vars(game).update(name=name, infini=True, size=3)
        game.load()
    yield "len(jeu.grid)", 5, len(game.grid)
    yield "len(jeu.grid[0])", 7, len(game.grid[0])
    for attribute, value in [("grid", _START), ("initial", _START), ("height", 5), ("width", 7)]:
        yield f"jeu.{attribute}", value, getattr(game, attribute)
    yield "jeu.grid[0] is jeu.initial[0]", False, game.grid[0] is game.initial[0]
    yield "jeu.block_grid.shape", (7, 5), getattr(game.block_grid, "shape", None)
    yield _BLOCK_SIZE, 3, getattr(game.block_grid, "block_size", None)


def _neighbours(kind: type) -> Iterator[Comparison]:
    for infini, (row, column) in itertools.product((True, False), _CELLS):
        around = [(row + down, column + across) for down, across in AROUND]
        expected = sorted((y % 5, x % 7) for y, x in around if infini or (y, x) in _CELLS)
        found = _game(kind, _START, infini).neighboors(row, column)
        code = f"jeu.neighboors({row}, {column}) (height=5, width=7, infini={infini})"
        # On a torus, -1 is as good an index as the last.
        cells = [(y + 5 * (infini and y < 0), x + 7 * (infini and x < 0)) for y, x in found]
        yield code, expected, sorted(cells)


def _update_view(kind: type) -> Iterator[Comparison]:
    game = _game(kind, _START)
    offered = [tuple(color) for color in getattr(game, "COLORS", [])]
    colors: dict[int, Any] = {}
    # The second grid shows whether cells that have died are painted again.
    for rows in (_START, [[1 - state for state in row] for row in _START]):
        _put(game, rows)
        game.update_view()
        for row, column in _CELLS:
            state = rows[row][column]
            color = game.block_grid[row, column].rgb
            # Colours of the pupil's own will do, if they are two.
            is_own = color not in offered and color not in colors.values()
            colors.setdefault(state, color if is_own else offered[state])
            yield f"jeu.block_grid[{row}, {column}].rgb", colors[state], color


def _play(kind: type) -> Iterator[Comparison]:
    """With a right step and view in the place of the pupil's. A glider tells the generations apart."""
    generations = [padded([[0, 1, 0], [0, 0, 1], [1, 1, 1]], 2)]
    game = _game(kind, generations[0])
    painted: list[int] = [0]
    shown: list[int] = []

    def one_step() -> None:
        game.grid = Grid.TORUS.step(generations[-1])
        generations.append(game.grid)

    game.one_step = one_step
    game.update_view = lambda: painted.append(len(generations) - 1)
    with contextlib.ExitStack() as stack:
        for name in ("flash", "show"):
            stack.enter_context(replaced(BlockGrid, name, lambda *_, **__: shown.append(painted[-1])))
        game.play(5)
    # The start may be shown or not, and so may the last.
    frames = list(dict.fromkeys(shown))
    right = [[0, 1, 2, 3, 4], [1, 2, 3, 4, 5], [0, 1, 2, 3, 4, 5]]
    yield say("check-frames", code="jeu.play(5)"), frames if frames in right else right[0], frames


def _cell(names: _Names, kind: type) -> Iterator[Comparison]:
    for state, count in itertools.product((False, True), range(9)):
        cell = kind()
        setattr(cell, names.alive, state)
        getattr(cell, names.remember)()
        code = f"{names.cell}.{names.alive} = {state}; {names.cell}.{names.remember}()"
        yield f"{code}; {names.cell}.{names.was_alive}", state, getattr(cell, names.was_alive)
        getattr(cell, names.evolve)(count)
        yield (
            f"{code}; {names.cell}.{names.evolve}({count}); {names.cell}.{names.alive}",
            count == 3 or (count == 2 and state),
            getattr(cell, names.alive),
        )


def _live_neighbours(names: _Names, function: Callable[..., Any]) -> Iterator[Comparison]:
    for row, column in _CELLS:
        count = sum(_START[(row + down) % 5][(column + across) % 7] for down, across in AROUND)
        yield (
            f"{names.live_neighbours}({names.grid}, {row}, {column})",
            count,
            function(copy.deepcopy(_START), row, column),
        )


_STEPS: dict[str, tuple[Callable[[Any], Form], Grid | None]] = {
    "one_step": (_one_step, None),
    "Espace": (partial(_space, _FRENCH), Grid.EMPTY_BORDER),
    "Space": (partial(_space, _ENGLISH), Grid.EMPTY_BORDER),
    "step": (_function, Grid.TORUS),
    "bounded_step": (_function, Grid.BOUNDED),
    "etape": (_function, Grid.TORUS),
    "etape_bornee": (_function, Grid.BOUNDED),
}
_VALUES: dict[str, Callable[[Any], Iterator[Comparison]]] = {
    "__init__": _constructor,
    "load": _load,
    "neighboors": _neighbours,
    "update_view": _update_view,
    "play": _play,
    "Cellule": partial(_cell, _FRENCH),
    "Cell": partial(_cell, _ENGLISH),
    "voisines_vivantes": partial(_live_neighbours, _FRENCH),
    "live_neighbours": partial(_live_neighbours, _ENGLISH),
}
