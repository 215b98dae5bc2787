"""A pupil's file, and what can be read in it."""

from __future__ import annotations

import ast
import functools
import inspect
import json
import linecache
import platform
import re
import sys
from pathlib import Path
from types import CodeType

from planeur._api import ask, say
from planeur._checker.guessing.code import nested
from planeur._checker.report import Mistake
from planeur._checker.rules import read_in

_IMPORT = re.compile(r"^[ \t]*(?:from|import) ([^#\n]*)", re.M)
_DEFINITION = re.compile(r"^[ \t]*(?:def|class) +(\w+)", re.M)
# What IPython reads and Python does not: `%time f()`, `!pip install`, `len?`.
_MAGIC = re.compile(r"^([ \t]*)(?:%%?[a-z].*|![a-z].*|[\w.]+\?\??)$", re.M)
# What Python reads from 3.11, 3.12 or 3.14 on, as a line and the error that it gives before.
_NEWER_SYNTAX = {
    (3, 11): r"^except\s*\*",
    (3, 12): r"^type \w+.*=|^(def|class) \w+\[|\nf-string",
    (3, 14): r"\bt[\"']\S*\{|\nmultiple exception types",
}


class Source:
    """A file or a notebook."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.syntax_error: Mistake | None = None
        self.cells: dict[str, str] = {}
        """The code that parses, under the label that its tracebacks have."""
        self.imports: set[str] = set()
        self.definitions: set[str] = set()
        """The names in its imports, and those of its functions and classes, even where it does not parse."""
        for number, cell in enumerate(self._read()):
            self.imports.update(re.findall(r"\w+", " ".join(_IMPORT.findall(cell))))
            self.definitions.update(_DEFINITION.findall(cell))
            label = f"{file}#{number}"
            self.cells[label] = self._parsable(cell, label)
        self.tree = ast.Module([one for cell in self.cells.values() for one in ast.parse(cell).body], [])
        self.nodes = list(ast.walk(self.tree))
        self.text = ast.unparse(self.tree)
        """Its code as Python writes it, with no comment."""

    @functools.cached_property
    def constants(self) -> list[object]:
        return list(dict.fromkeys(node.value for node in self.nodes if isinstance(node, ast.Constant)))

    @functools.cached_property
    def words(self) -> list[str]:
        """What it compares something with, which a menu may be waiting for."""
        tests = [node for node in self.nodes if isinstance(node, ast.Compare | ast.MatchValue)]
        found = [node.value for test in tests for node in ast.walk(test) if isinstance(node, ast.Constant)]
        return [word for word in found if isinstance(word, str)]

    @functools.cached_property
    def is_notebook(self) -> bool:
        return self.file.suffix.lower() == ".ipynb"

    @functools.cached_property
    def names(self) -> list[str]:
        """Every name and attribute that it reads, as often as it does."""
        return read_in(self.nodes)

    @functools.cached_property
    def top_names(self) -> set[str]:
        """Those that it reads outside its functions and classes."""
        return set(read_in(self._top_nodes))

    @functools.cached_property
    def global_names(self) -> set[str]:
        """The globals and the attributes that it reads, as against the variables of a function."""
        codes = [one for label, cell in self.cells.items() for one in nested(_compiled(cell, label))]
        functions = [one for one in codes if one.co_flags & inspect.CO_NEWLOCALS]
        return self.top_names.union(*(one.co_names for one in functions))

    @functools.cached_property
    def top_definitions(self) -> set[str]:
        """The functions, the classes and the variables that it defines for other files to import."""
        defined = [one.name for one in self.tree.body if isinstance(one, ast.FunctionDef | ast.ClassDef)]
        return {*defined, *_stored_in(self._top_nodes)}

    @functools.cached_property
    def changed_globals(self) -> set[str]:
        return {name for node in self.nodes if isinstance(node, ast.Global) for name in node.names}

    @functools.cached_property
    def fixed_names(self) -> set[str]:
        """The globals that are given a value once and for all, and `__name__`."""
        stored = _stored_in(self._top_nodes)
        constants = [one for one in self.tree.body if isinstance(getattr(one, "value", None), ast.Constant)]
        targets = [target for one in constants for target in getattr(one, "targets", [])]
        once = {name for name in names_in(*targets) if stored.count(name) == 1}
        return {"__name__", *once} - self.changed_globals

    @functools.cached_property
    def _top_nodes(self) -> list[ast.AST]:
        run = [one for one in self.tree.body if not isinstance(one, ast.FunctionDef | ast.ClassDef)]
        return [node for one in run for node in ast.walk(one)]

    def drops(self, name: str) -> bool:
        """Whether it calls a function of that name from its own, and never goes on from what it returns."""
        dropped = set()
        for owner in self.nodes:
            inner = list(ast.walk(owner)) if isinstance(owner, ast.FunctionDef | ast.For | ast.While) else []
            calls = [node for node in inner if _called(getattr(node, "value", None)) == name]
            dropped |= {node for node in calls if _goes_nowhere(node, owner)}
        return 0 < len(dropped) == self.names.count(name)

    def _read(self) -> list[str]:
        """A program is one cell."""
        texts = [str(ask("decode", data=self.file.read_bytes()).value)]
        if self.is_notebook:
            try:
                cells = json.loads(texts[0])["cells"]
                texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
            except (KeyError, TypeError) as error:
                raise ValueError(error) from None
        return [re.sub("\r\n?", "\n", text) for text in texts]

    def _parsable(self, cell: str, label: str) -> str:
        linecache.cache[label] = (len(cell), None, cell.splitlines(keepends=True), label)
        try:
            try:
                _compiled(cell, label)
            except SyntaxError:
                _compiled(plain := _MAGIC.sub(r"\1pass", cell), label)
                return plain
            return cell
        except (SyntaxError, ValueError) as error:
            line = getattr(error, "lineno", None) or 1
            code = linecache.getline(label, line).strip()
            cause = getattr(error, "msg", str(error))
            version = platform.python_version()
            sentence = say("mark-syntax", version=version, line=str(line), cause=cause, code=code)
            newer = [sign for since, sign in _NEWER_SYNTAX.items() if sys.version_info < since]
            mistake = Mistake("syntax", sentence)
            if any(re.search(sign, f"{code}\n{cause}") for sign in newer):
                mistake = Mistake("unreadable", " — ".join([sentence, say("mark-newer-syntax")]))
            # In a notebook, a cell of notes or of trials is not the program.
            if "def " in cell or not self.is_notebook:
                self.syntax_error = mistake
            return ""


def _compiled(cell: str, label: str) -> CodeType:
    # Some errors, such as a `return` outside its function, only show in compiling.
    code: CodeType = compile(cell, label, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    return code


def may_repeat_generations(node: ast.While | ast.For | ast.FunctionDef) -> bool:
    """Any loop may, but one whose variable picks cells; and so may a function that calls itself."""
    inner = [part for statement in node.body for part in ast.walk(statement)]
    if not isinstance(node, ast.For):
        return isinstance(node, ast.While) or node.name in map(_called, inner)
    picking = [part for part in inner if isinstance(part, ast.Subscript | ast.Attribute)]
    return set(names_in(*picking)).isdisjoint(names_in(node.target))


def is_turn(loop: ast.stmt) -> bool:
    """Whether it is a loop that may repeat generations, and goes through no collection."""
    is_counted = isinstance(loop, ast.For) and _called(loop.iter) == "range" and may_repeat_generations(loop)
    return is_counted or isinstance(loop, ast.While)


def _goes_nowhere(statement: ast.AST, owner: ast.AST) -> bool:
    """Whether the result of its call is dropped, or kept under a name that its function has nowhere else, or
    computed time and again from a grid that is never assigned."""
    if not isinstance(statement, ast.Assign):
        return isinstance(statement, ast.Expr)
    repeats = not isinstance(owner, ast.FunctionDef) or owner.name in names_in(owner)
    given = set(names_in(*getattr(statement.value, "args", [])))
    stores = [part for part in ast.walk(owner) if isinstance(getattr(part, "ctx", None), ast.Store)]
    if repeats and given and given.isdisjoint(names_in(*stores)):
        return True
    target = statement.targets[0]
    is_local = isinstance(owner, ast.FunctionDef) and isinstance(target, ast.Name)
    return is_local and len(re.findall(rf"(?<![.\w]){ast.unparse(target)}\b", ast.unparse(owner))) == 1


def _stored_in(nodes: list[ast.AST]) -> list[str]:
    return [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def names_in(*nodes: ast.AST) -> list[str]:
    return [part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)]


def _called(node: ast.AST | None) -> str | None:
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", None) or getattr(function, "attr", None)
