"""A pupil's code, compiled so that it can be paused at the head of its loops and functions."""

from __future__ import annotations
import __future__

import ast
import functools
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
# The points are numbered from here, so that none is taken for a size or a count of the pupil's.
_FIRST_POINT = 1001

Points = dict[int, bool]
"""Where a program can be paused, and whether that may be in the middle of a turn of its game."""


class Source:
    """A file or a notebook."""

    def __init__(self, file: Path, points: Points) -> None:
        """Its points are added to `points`."""
        self.file = file
        self.syntax_error: Mistake | None = None
        self.text = ""
        """Its code as Python writes it, with no comment."""
        self.nodes: list[ast.AST] = []
        self._top: list[ast.stmt] = []
        self.statements: list[CodeType] = []
        """Each is run by itself, so that one that fails or never ends does not stop the next."""
        self.imports: set[str] = set()
        self.definitions: set[str] = set()
        """The names in its imports, and those of its functions and classes, even where it does not parse."""
        for number, cell in enumerate(self._cells()):
            self.imports.update(re.findall(r"\w+", " ".join(_IMPORT.findall(cell))))
            self.definitions.update(_DEFINITION.findall(cell))
            label = f"{file}#{number}"
            tree = self._parse(cell, label)
            self.text += ast.unparse(tree) + "\n"
            self.nodes += ast.walk(tree)
            self._top += tree.body
            _add_points(_Scaling().visit(tree), points)
            flags = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
            self.statements += [compile(ast.Module([one], []), label, "exec", flags) for one in tree.body]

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
        return _read_in(self.nodes)

    @functools.cached_property
    def top_names(self) -> set[str]:
        """Those that it reads outside its functions and classes."""
        run = [one for one in self._top if not isinstance(one, ast.FunctionDef | ast.ClassDef)]
        return set(_read_in([node for one in run for node in ast.walk(one)]))

    @functools.cached_property
    def top_definitions(self) -> set[str]:
        """The functions, the classes and the variables that it defines for other files to import."""
        targets = [target for one in self._top if isinstance(one, ast.Assign) for target in one.targets]
        defined = [one.name for one in self._top if isinstance(one, ast.FunctionDef | ast.ClassDef)]
        return {*defined, *_names(*targets)}

    @functools.cached_property
    def entries(self) -> list[ast.FunctionDef]:
        """If it only defines, for the console: its functions that nothing calls, and that may be a game."""
        only_defines = not self.is_notebook and self.definitions.isdisjoint(self.top_names)
        functions = [one for one in self._top if isinstance(one, ast.FunctionDef) and only_defines]
        # A function's own variables are not among these, and one may have the name of the game.
        inner = [code for statement in self.statements for code in nested(statement) if code is not statement]
        named = {name for code in inner for name in code.co_names}
        return [one for one in functions if one.name not in named and _may_be_game(one)]

    def drops(self, name: str) -> bool:
        """Whether it calls a function of that name from its own, and never goes on from what it returns."""
        dropped = set()
        for owner in self.nodes:
            inner = list(ast.walk(owner)) if isinstance(owner, ast.FunctionDef | ast.For | ast.While) else []
            calls = [node for node in inner if _called(getattr(node, "value", None)) == name]
            dropped |= {node for node in calls if _goes_nowhere(node, owner)}
        return 0 < len(dropped) == self.names.count(name)

    def _cells(self) -> list[str]:
        """A program is one cell."""
        texts = [str(ask("decode", data=self.file.read_bytes()).value)]
        if self.is_notebook:
            try:
                cells = json.loads(texts[0])["cells"]
                texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
            except (KeyError, TypeError) as error:
                raise ValueError(error) from None
        return [re.sub("\r\n?", "\n", text) for text in texts]

    def _parse(self, cell: str, label: str) -> ast.Module:
        linecache.cache[label] = (len(cell), None, cell.splitlines(keepends=True), label)
        try:
            try:
                return _parsed(cell, label)
            except SyntaxError:
                return _parsed(_MAGIC.sub(r"\1pass", cell), label)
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
            return ast.Module([], [])


def is_scaled(constant: object) -> bool:
    """Whether it is a large round number, and so may be a size."""
    return type(constant) is int and constant >= 100 and constant % 10 == 0


class _Scaling(ast.NodeTransformer):
    """It divides such numbers by `__scale__`."""

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if not is_scaled(node.value):
            return node
        scaled = ast.BinOp(node, ast.FloorDiv(), ast.Name("__scale__", ast.Load()))
        return ast.fix_missing_locations(ast.copy_location(scaled, node))

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.pattern:
        return node


def _parsed(cell: str, label: str) -> ast.Module:
    # Some errors, such as a `return` outside its function, only show in compiling.
    compile(cell, label, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    return ast.parse(cell, label)


def _add_points(tree: ast.Module, points: Points) -> None:
    for node in list(ast.walk(tree)):
        # A bare `except` would also catch what stops the program.
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
        if not isinstance(node, ast.While | ast.For | ast.FunctionDef):
            continue
        repeats = _may_repeat_generations(node)
        has_loop = any(isinstance(part, ast.While | ast.For | ast.comprehension) for part in ast.walk(node))
        if repeats or (isinstance(node, ast.FunctionDef) and has_loop):
            point = _FIRST_POINT + len(points)
            points[point] = not repeats
            [pause] = ast.parse(f"if {point} in __armed__: __pause__({point})").body
            for part in ast.walk(pause):
                ast.copy_location(part, node)
            node.body.insert(0, pause)


def _may_repeat_generations(node: ast.While | ast.For | ast.FunctionDef) -> bool:
    """Any loop may, but one whose variable picks cells; and so may a function that calls itself."""
    inner = [part for statement in node.body for part in ast.walk(statement)]
    if not isinstance(node, ast.For):
        return isinstance(node, ast.While) or node.name in map(_called, inner)
    picking = [part for part in inner if isinstance(part, ast.Subscript | ast.Attribute)]
    return set(_names(*picking)).isdisjoint(_names(node.target))


def _may_be_game(function: ast.FunctionDef) -> bool:
    """One that takes arguments is most often a step, unless it has a `while` or shows a window."""
    return not function.args.args or bool(re.search(r"^    while |mainloop\(", ast.unparse(function), re.M))


def _goes_nowhere(statement: ast.AST, owner: ast.AST) -> bool:
    """Whether the result of its call is dropped, or kept under a name that its function has nowhere else, or
    computed time and again from a grid that is never assigned."""
    if not isinstance(statement, ast.Assign):
        return isinstance(statement, ast.Expr)
    repeats = not isinstance(owner, ast.FunctionDef) or owner.name in _names(owner)
    given = set(_names(*getattr(statement.value, "args", [])))
    stores = [part for part in ast.walk(owner) if isinstance(getattr(part, "ctx", None), ast.Store)]
    if repeats and given and given.isdisjoint(_names(*stores)):
        return True
    target = statement.targets[0]
    is_local = isinstance(owner, ast.FunctionDef) and isinstance(target, ast.Name)
    return is_local and len(re.findall(rf"(?<![.\w]){ast.unparse(target)}\b", ast.unparse(owner))) == 1


def _read_in(nodes: list[ast.AST]) -> list[str]:
    read = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Load)]
    return [getattr(node, "id", None) or getattr(node, "attr", "") for node in read]


def _names(*nodes: ast.AST) -> list[str]:
    return [part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)]


def _called(node: ast.AST | None) -> str | None:
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", None) or getattr(function, "attr", None)
