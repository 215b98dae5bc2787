"""Where a program has the rules of Life, as far as its text shows. It only suggests where to look."""

from __future__ import annotations

import ast
import itertools
import re
from collections.abc import Iterable, Sequence

_COMPARES_TO_THREE = re.compile(r"([=!<>]=|[<>]|\bcase|\bin\s*[(\[{](\s*\d\s*,)*)\s*3\b")
_COMPARES_TO_TWO = re.compile(r"[=<>] 2\b|\b2 [=<]|\b2, 3\b|\b3, 2\b")
# A mouse has a button 3, and a menu a choice 3.
_CHOICE = re.compile(r"button|\.num\b|\bkey\b|choi[xc]|argv")
_BOUND = re.compile(r"(?:[<>=]=|[<>%]|range\((?:\d, )?) ?(\d+)")
_NAMED_NUMBER = re.compile(r"^(\w+) = (\d+)$", re.M)
_LOOKS_AROUND = re.compile(r"range\(-1, ?2\)|-1, ?0, ?1|\b(\w+) ?- ?1\b.*\b\1 ?\+ ?[12]\b", re.S)


def holds_rules(text: str) -> bool:
    """Whether some code compares something with 3."""
    return any(_COMPARES_TO_THREE.search(line) and not _CHOICE.search(line) for line in text.splitlines())


def is_about_cells(text: str) -> bool:
    """Whether some code may have the rules, or count neighbours."""
    return holds_rules(text) or bool(_LOOKS_AROUND.search(text))


class Rules:
    """Calls are followed by their names alone, so a few more seem to lead to the rules than do."""

    def __init__(self, trees: Sequence[ast.Module]) -> None:
        functions = {
            function: _name_of(function, owner)
            for tree in trees
            for owner in ast.walk(tree)
            for function in ast.iter_child_nodes(owner)
            if isinstance(function, ast.FunctionDef)
        }
        self.names = {name for function, name in functions.items() if is_about_cells(ast.unparse(function))}
        """Those of the functions that are about cells, or that name one that leads to them."""
        read = {function: set(read_in(ast.walk(function))) for function in functions}
        self.operands = set().union(*(read[one] for one, name in functions.items() if name in self.names))
        """The names that the rules read, or that are passed on the way to them."""
        self.have_two = any(_COMPARES_TO_TWO.search(ast.unparse(tree)) for tree in trees)
        """Whether something is compared with 2."""
        named = [_NAMED_NUMBER.findall(ast.unparse(tree)) for tree in trees]
        self.bounds = {int(number) for name, number in itertools.chain(*named) if name in self.operands}
        """The numbers that the rules read by name, compare something with, or count up to."""
        for function in functions:
            text = ast.unparse(function)
            self.bounds.update(map(int, _BOUND.findall(text)) if is_about_cells(text) else [])
        while more := {name for one, name in functions.items() if read[one] & self.names} - self.names:
            self.names |= more
        for node in (node for tree in trees for node in ast.walk(tree)):
            is_call = isinstance(node, ast.Call) and not self.names.isdisjoint(read_in([node.func]))
            if is_call or (isinstance(node, ast.For) and is_about_cells(ast.unparse(node))):
                self.operands.update(read_in(ast.walk(node)))

    def follow(self, statements: Sequence[ast.stmt]) -> bool:
        """Whether these lead to the rules, through a call or in a loop of their own."""
        run = [one for one in statements if not isinstance(one, ast.FunctionDef | ast.ClassDef)]
        parts = [part for statement in run for part in ast.walk(statement)]
        loops = (part for part in parts if isinstance(part, ast.For | ast.While | ast.ListComp))
        return not self.names.isdisjoint(read_in(parts)) or any(map(is_about_cells, map(ast.unparse, loops)))


def read_in(nodes: Iterable[ast.AST]) -> list[str]:
    """The names and the attributes that are read."""
    read = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Load)]
    return [getattr(node, "id", None) or getattr(node, "attr", "") for node in read]


def _name_of(function: ast.FunctionDef, owner: ast.AST) -> str:
    """A constructor is called by the name of its class."""
    return owner.name if isinstance(owner, ast.ClassDef) and function.name == "__init__" else function.name
