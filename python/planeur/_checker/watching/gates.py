"""The tests that stand between a program and its rules, such as `if running:` or a menu's `while`."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator

from planeur._checker.rules import Rules, read_in
from planeur._checker.watching.source import names_in

Line = tuple[str, int]
"""The label of a file or of a notebook's cell, and a line in it."""
Gate = tuple[ast.If | ast.While, bool]
"""A statement, and the outcome of its test that lets the program go on towards its rules."""

_TESTS_A_TURN = 3


class Outcomes:
    """What the gates of one run have done."""

    def __init__(self) -> None:
        self._passed: Counter[Line] = Counter()
        self._stopped: Counter[Line] = Counter()
        self._tested: Counter[Line] = Counter()
        self._turns = 1

    def record(self, gate: Line, has_passed: bool, is_loop: bool) -> None:
        (self._passed if has_passed else self._stopped)[gate] += 1
        self._tested[gate] += not is_loop
        self._turns += is_loop and has_passed

    def closed_gates(self, moves: int) -> list[Line]:
        """Those that have stopped the program, and hardly ever let it through."""
        closed = [gate for gate, stops in self._stopped.items() if stops > 10 * self._passed[gate]]
        # One that is tested for each cell is a part of the rules, and to force it could mend them.
        return [gate for gate in closed if self._tested[gate] <= _TESTS_A_TURN * (self._turns + moves)]


def gates(block: list[ast.stmt], rules: Rules, fixed: set[str], rules_follow: bool = False) -> Iterator[Gate]:
    """A test of `fixed` names is none, as no player could change it. `rules_follow` tells whether they come
    after the block."""
    leading = [rules.follow([statement]) for statement in block]
    for at, node in enumerate(block):
        rules_next = rules_follow or any(leading[at + 1 :])
        if isinstance(node, ast.If | ast.While):
            wanted = _way_through(node, rules, rules_next)
            read = set(read_in(ast.walk(node.test)))
            is_endless = isinstance(node, ast.While) and not read
            if wanted is not None and (is_endless or not read <= fixed):
                yield node, wanted
        for field in ("body", "orelse"):
            yield from gates(getattr(node, field, []), rules, fixed, rules_next and isinstance(node, ast.If))


def _way_through(node: ast.If | ast.While, rules: Rules, rules_next: bool) -> bool | None:
    if_true, if_false = rules.follow(node.body), rules.follow(node.orelse)
    if isinstance(node, ast.While):
        return None if _counts(node) else if_true
    if rules_next and not if_true and not if_false:
        if_true, if_false = not _leaves(node.body), not _leaves(node.orelse)
    return if_true if if_true != if_false else None


def _leaves(branch: list[ast.stmt]) -> bool:
    return bool(branch) and isinstance(branch[-1], ast.Return | ast.Continue)


def _counts(loop: ast.While) -> bool:
    """A loop that counts will end by itself."""
    counted = [part.target for part in ast.walk(loop) if isinstance(part, ast.AugAssign)]
    return not set(names_in(*counted)).isdisjoint(names_in(loop.test))
