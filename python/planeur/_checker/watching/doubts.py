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
    has_chosen = game.script.has_chosen or game.script.changes.forced or sum(map(bool, game.script.moves)) > 1
    is_other_rule = {"birth", "survival"}.intersection(report.mistakes) or fit.likeness < CONVINCING
    if has_chosen and report.verdict == "wrong" and is_other_rule:
        return [Mistake("form", say("check-other-rule"))]
    return []


def doubt_on_function(right: FunctionType, program: Program) -> list[Mistake]:
    """What a program shows against a function of its own that is right when it is called apart."""
    if program.name_error and not program.importer.missing_modules:
        return [
            Mistake("form", say("check-does-not-run")),
            replace(as_mistake(program.name_error), name="form"),
        ]
    if "return" in source_of(right) and any(source.drops(right.__name__) for source in program.sources):
        return [Mistake("form", say("check-dropped", name=right.__name__))]
    return []
