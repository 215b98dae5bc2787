"""Counting a program's comparisons with 2 and 3. Its rules make one or more for each cell, so the counts tell
when they have run, whatever they give."""

from __future__ import annotations

import ast
import math
from collections import Counter
from typing import Any

from planeur._checker.grids import Size

Comparisons = Counter[tuple[str, bool]]
"""For each place in the code, the cells that have given it either outcome."""


class Counting(ast.NodeTransformer):
    """It passes the outcome of each through `__compared__`."""

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        operands = [node.left, *node.comparators]
        items = [item for operand in operands for item in getattr(operand, "elts", [operand])]
        if not any(isinstance(item, ast.Constant) and item.value in (2, 3) for item in items):
            return node
        site = ast.Constant(f"{node.lineno}:{node.col_offset}")
        return ast.copy_location(ast.Call(ast.Name("__compared__", ast.Load()), [node, site], []), node)


def count(comparisons: Comparisons, outcome: Any, site: str) -> object:
    if getattr(outcome, "ndim", 0):
        comparisons.update({(site, True): outcome.sum(), (site, False): (~outcome).sum()})
    else:
        comparisons[site, bool(outcome)] += 1
    return outcome


def is_one_step(comparisons: Comparisons, size: Size) -> bool:
    """Whether these are as many as one generation makes: not those of a row, nor those of several."""
    # One that always has the same outcome counts no neighbours.
    sites = [site for site, outcome in +comparisons if outcome and comparisons[site, False]]
    most = max((comparisons[site, True] + comparisons[site, False] for site in sites), default=0)
    return math.prod(size) / 4 <= most <= math.prod(size)
