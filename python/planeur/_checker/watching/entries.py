"""How to start a file that only defines its game, and leaves it to be called from the console."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from planeur._checker.rules import Rules, read_in
from planeur._checker.watching.source import Source, is_turn
from planeur._checker.watching.stand_ins import made_up


class Entry(NamedTuple):
    """A function or a method that nothing calls."""

    name: str
    owner: str | None
    """The name of its class."""
    is_made_up: bool
    """Whether arguments must be made up for it."""

    def function(self, scope: dict[str, Any]) -> Any:
        """A method is that of the file's own game, or else of a new one."""
        kind = scope.get(self.owner or "")
        if not inspect.isclass(kind):
            return scope.get(self.name)
        games = [value for value in scope.values() if isinstance(value, kind)]
        game = games[-1] if games else kind(*made_up(kind))
        return None if self.name == "__init__" else getattr(game, self.name)


def entries(source: Source, sources: Sequence[Source], rules: Rules) -> Iterator[Entry]:
    if source.is_notebook or rules.follow(source.tree.body):
        return
    # A function's own variables are not among these, and one may have the name of the game.
    named = {name for one in sources for name in one.global_names}
    classes = [node for node in source.tree.body if isinstance(node, ast.ClassDef)]
    for owner, body in [(None, source.tree.body), *((kind.name, kind.body) for kind in classes)]:
        for function in (one for one in body if isinstance(one, ast.FunctionDef)):
            name = owner if owner and function.name == "__init__" else function.name
            plays = _has_turns(function, rules) or "mainloop" in read_in(ast.walk(function))
            if name not in named and (plays or not function.args.args):
                yield Entry(function.name, owner, is_made_up=bool(function.args.args))


def _has_turns(function: ast.FunctionDef, rules: Rules) -> bool:
    """One that has none is most often a step, and is better guessed."""
    return any(is_turn(statement) and rules.follow([statement]) for statement in function.body)
