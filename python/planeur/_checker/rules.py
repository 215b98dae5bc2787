"""Where a program has the rules of Life, as far as its text shows. It only suggests where to look."""

from __future__ import annotations

import ast
import functools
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
        self._text = "\n".join(map(ast.unparse, trees))
        self._nodes = [node for tree in trees for node in ast.walk(tree)]
        functions = {
            function: _name_of(function, owner)
            for owner in self._nodes
            for function in ast.iter_child_nodes(owner)
            if isinstance(function, ast.FunctionDef)
        }
        self._about_cells = [function for function in functions if is_about_cells(ast.unparse(function))]
        self.names = {functions[function] for function in self._about_cells}
        """Those of the functions that are about cells, or that name one that leads to them."""
        read = {function: set(read_in(ast.walk(function))) for function in functions}
        while more := {name for one, name in functions.items() if read[one] & self.names} - self.names:
            self.names |= more

    @property
    def have_two(self) -> bool:
        """Whether something is compared with 2."""
        return bool(_COMPARES_TO_TWO.search(self._text))

    @functools.cached_property
    def operands(self) -> set[str]:
        """The names that the rules read, or that are passed on the way to them."""
        calls = [
            one for one in self._nodes if isinstance(one, ast.Call) and self.names & {*read_in([one.func])}
        ]
        loops = [one for one in self._nodes if isinstance(one, ast.For) and is_about_cells(ast.unparse(one))]
        return {name for one in [*self._about_cells, *calls, *loops] for name in read_in(ast.walk(one))}

    @functools.cached_property
    def bounds(self) -> set[int]:
        """The numbers that the rules read by name, compare something with, or count up to."""
        named = [number for name, number in _NAMED_NUMBER.findall(self._text) if name in self.operands]
        written = _BOUND.findall("\n".join(map(ast.unparse, self._about_cells)))
        return set(map(int, named + written))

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
