"""A pupil's code, compiled so that it can be paused, and helped on its way to its rules."""

from __future__ import annotations
import __future__

import ast
from dataclasses import dataclass
from types import CodeType
from typing import Any

from planeur._checker.rules import Rules
from planeur._checker.watching.comparisons import Counting
from planeur._checker.watching.gates import Line, gates
from planeur._checker.watching.source import Source, is_turn, may_repeat_generations

SCALE = 5
"""What the large numbers of a program that is too slow are divided by."""
WINDOW = 0
"""The point between two handlers or timers of a window."""

# The points are numbered from here, so that none is taken for a size or a count of the pupil's.
_FIRST_POINT = 1001
_FLAGS = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT


@dataclass(frozen=True)
class Changes:
    """What is done to a program that cannot be watched as it is."""

    scale: int = 1
    """What its large round numbers are divided by."""
    forced: frozenset[Line] = frozenset()
    """The `gates` that always let it go on towards its rules."""
    skipped: frozenset[Line] = frozenset()
    """The statements whose errors are dropped."""


class Compiler:
    def __init__(self, rules: Rules) -> None:
        self.points = {WINDOW: False}
        """Where a program can be paused, and whether that may be in the middle of a turn of its game."""
        self.turns = {WINDOW}
        """The points that are most likely between two turns."""
        self._rules = rules
        self._numbers: dict[Line, int] = {}
        self._compiled: dict[tuple[Source, Changes], list[CodeType]] = {}

    def statements(self, source: Source, changes: Changes) -> list[CodeType]:
        """Each is run by itself, so that one that fails or never ends does not stop the next."""
        if (source, changes) not in self._compiled:
            self._compiled[source, changes] = [
                compile(ast.Module([statement], []), label, "exec", _FLAGS)
                for label in source.cells
                for statement in self._rewritten(source, label, changes).body
            ]
        return self._compiled[source, changes]

    def _rewritten(self, source: Source, label: str, changes: Changes) -> ast.Module:
        tree = ast.parse(source.cells[label])
        found = list(gates(tree.body, self._rules, source.fixed_names))
        _Skipping({line for file, line in changes.skipped if file == label}, self._rules).visit(tree)
        for node in list(ast.walk(tree)):
            # A bare `except` would also catch what stops the program.
            if isinstance(node, ast.ExceptHandler) and node.type is None:
                node.type = ast.Name("Exception", ast.Load())
            if isinstance(node, ast.Constant) and isinstance(node.value, int) and is_scaled(node.value):
                node.value //= changes.scale
            if isinstance(node, ast.While | ast.For | ast.FunctionDef):
                self._add_pause(node, label)
        Counting().visit(tree)
        for gate, wanted in found:
            facts: list[Any] = [wanted, label, gate.lineno, isinstance(gate, ast.While)]
            arguments = [gate.test, *map(ast.Constant, facts)]
            watched = ast.Call(ast.Name("__gate__", ast.Load()), arguments, [])
            gate.test = ast.Constant(wanted) if (label, gate.lineno) in changes.forced else watched
        return ast.fix_missing_locations(tree)

    def _add_pause(self, node: ast.While | ast.For | ast.FunctionDef, label: str) -> None:
        repeats = may_repeat_generations(node)
        has_loop = any(isinstance(part, ast.While | ast.For | ast.comprehension) for part in ast.walk(node))
        if repeats or (isinstance(node, ast.FunctionDef) and has_loop):
            point = self._numbers.setdefault((label, node.lineno), _FIRST_POINT + len(self._numbers))
            self.points[point] = not repeats
            if isinstance(node, ast.While) or (is_turn(node) and self._rules.follow(node.body)):
                self.turns.add(point)
            [pause] = ast.parse(f"if {point} in __armed__: __pause__({point})").body
            for part in ast.walk(pause):
                ast.copy_location(part, node)
            node.body.insert(0, pause)


def is_scaled(constant: object) -> bool:
    """Whether it is a large round number, and so may be a size."""
    return type(constant) is int and constant >= 100 and constant % 10 == 0


class _Skipping(ast.NodeTransformer):
    """It drops the errors of the innermost statement on each line, unless that leads to the rules."""

    def __init__(self, lines: set[int], rules: Rules) -> None:
        self._lines = lines
        self._rules = rules

    def visit(self, node: ast.AST) -> ast.AST:
        if not self._lines:
            return node
        self.generic_visit(node)
        if not isinstance(node, ast.stmt):
            return node
        own = self._lines.intersection(range(node.lineno, (node.end_lineno or node.lineno) + 1))
        self._lines -= own
        if not own or self._rules.follow([node]):
            return node
        handler = ast.ExceptHandler(None, None, [ast.Pass()])
        return ast.copy_location(ast.Try([node], [handler], [], []), node)
