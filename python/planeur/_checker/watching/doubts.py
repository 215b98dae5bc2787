"""What a watched program shows against a verdict on it."""

from __future__ import annotations

from dataclasses import replace
from types import FunctionType

from planeur._api import say
from planeur._checker.forms import Fit
from planeur._checker.grids import Grid
from planeur._checker.guards import as_mistake
from planeur._checker.guessing.code import source_of
from planeur._checker.probing import CONVINCING
from planeur._checker.report import Mistake, Report
from planeur._checker.watching.game import Game
from planeur._checker.watching.margins import freezes_its_border, has_doubtful_edges
from planeur._checker.watching.program import Program


def doubt_on_game(report: Report, game: Game, fit: Fit) -> list[Mistake]:
    """An edge may be a margin or a mistake, and what the player has done may have chosen another rule."""
    edges = fit.sizes.fixed if fit.form.is_sparse else None
    if report and (not game.margins.are_even or (edges and has_doubtful_edges(game, edges))):
        return [Mistake("form", say("check-margin"))]
    has_border = report.grid == Grid.EMPTY_BORDER.value and not any(game.margins)
    if report and has_border and freezes_its_border(game):
        return [Mistake("form", say("check-frozen"))]
    if report and isinstance(game.program.own_error, IndexError):
        return _does_not_run(game.program.own_error)
    script = game.script
    has_chosen = script.has_chosen or script.changes.forced or sum(map(bool, script.moves)) > 1
    # With no 2 in the text, the counts may come from a question, a slider or a field.
    has_chosen = has_chosen or (game.program.has_player and not game.program.rules.have_two)
    is_other_rule = {"birth", "survival"}.intersection(report.mistakes) or fit.likeness < CONVINCING
    if has_chosen and report.verdict == "wrong" and is_other_rule:
        return [Mistake("form", say("check-other-rule"))]
    return []


def doubt_on_function(right: FunctionType, program: Program) -> list[Mistake]:
    """What a program shows against a function of its own that is right when it is called apart."""
    if program.own_error and not program.importer.missing_modules:
        return _does_not_run(program.own_error)
    is_dropped = "return" in source_of(right) and any(one.drops(right.__name__) for one in program.sources)
    if is_dropped or program.is_frozen:
        return [Mistake("form", say("check-dropped", name=right.__name__))]
    return []


def _does_not_run(error: BaseException) -> list[Mistake]:
    return [Mistake("form", say("check-does-not-run")), replace(as_mistake(error), name="form")]
