"""All the files of a pupil, made ready to be run among stand-ins. It takes over the process."""

from __future__ import annotations

import _thread
import functools
import importlib
import itertools
import multiprocessing.process
import os
import random
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import planeur
from planeur._checker.grids import Size
from planeur._checker.guessing.code import source_of, unwrapped
from planeur._checker.rules import Rules
from planeur._checker.watching.entries import Entry, entries
from planeur._checker.watching.imports import Importer
from planeur._checker.watching.player import Habits, Player
from planeur._checker.watching.rewriting import SCALE, Changes, Compiler, is_scaled
from planeur._checker.watching.running import Run
from planeur._checker.watching.source import Source
from planeur._checker.watching.stand_ins import StandIn


class Program:
    """It has one run at a time."""

    def __init__(self, files: Sequence[Path]) -> None:
        self.sources = list(map(Source, files))
        for source in self.sources:
            # A file that is checked alone may import those beside it.
            beside = {
                source.file.with_name(f"{name}.py") for name in source.imports - sys.stdlib_module_names
            }
            known = {one.file for one in self.sources}
            self.sources += [Source(file) for file in sorted(beside - known) if file.is_file()]
        self.rules = Rules([source.tree for source in self.sources])
        self.compiler = Compiler(self.rules)
        self.importer = Importer(self.sources, self._import)
        self.own_error: BaseException | None = None
        """The first of a run: a name that is not defined, or an index past the edge at a likely size."""
        self.is_frozen = False
        """Whether its rules have been seen to run over a soup that then stayed as it was."""
        self.large_size: Size | None = None
        """That of a grid that has been seen to be too large."""
        self.run: Run | None = None
        # A survey arms every point before any file is run.
        for source in self.sources:
            self.compiler.statements(source, Changes())
        sys.modules["ipythonblocks"] = planeur
        # An animation clears the screen, and a notebook checks its own functions.
        vars(os).update(system=lambda _: 0, get_terminal_size=lambda *_: os.terminal_size((80, 24)))
        vars(planeur).update(check=StandIn())
        # What a program starts beside itself is run on the spot, and any delay that it waits for is over.
        for kind in (threading.Thread, multiprocessing.process.BaseProcess):
            kind.start = lambda task: self._run_on_the_spot(task)  # type: ignore[method-assign]
            kind.join = lambda *_, **__: None  # type: ignore[method-assign]
        vars(_thread).update(start_new_thread=lambda *_: 0)
        clock = itertools.count(1.0, 1.1)
        vars(time).update(dict.fromkeys(["time", "monotonic", "perf_counter"], lambda: next(clock)))
        vars(time).update(sleep=lambda _: None)

    def start(self, source: Source, player: Player, seed: int = 0) -> Run:
        if self.run:
            self.run.stop()
        random.seed(seed)
        if any("numpy" in one.imports for one in self.sources):
            importlib.import_module("numpy.random").seed(seed)
            # NumPy had these names until its release 1.24.
            vars(sys.modules["numpy"]).update(int=int, float=float, str=str, object=object)
        self.importer.reset(source)
        self.run = Run(self, source, player)
        return self.run

    def habits(self) -> Habits:
        return Habits(list(dict.fromkeys(word for source in self.sources for word in source.words))[:12])

    def can_be_scaled(self, size: Size) -> bool:
        """A 199 beside a 200 is an edge, and so may be a bound of 64 in the rules. In a smaller grid it
        would be out of reach, right or wrong."""
        numbers = {one for one in self.constants if type(one) is int}
        near = {one + gap for one in numbers if is_scaled(one) for gap in (-2, -1, 1, 2)}
        reached = range(min(size) // SCALE, max(size) + 1)
        return near.isdisjoint(numbers) and all(is_scaled(one) for one in self.rules.bounds if one in reached)

    @functools.cached_property
    def constants(self) -> list[object]:
        return [constant for source in self.sources for constant in source.constants]

    def numbers(self) -> list[int]:
        """Those in its text, and in the variables of its paused run."""
        scopes = self.run.scopes().values() if self.run else []
        values = [*self.constants, *(value for scope in scopes for value in scope.values())]
        return [value for value in values if type(value) is int]

    @property
    def has_player(self) -> bool:
        """Whether it asks, or has a window. If not, nobody could make it do more than it does."""
        names = {name for source in self.sources for name in [*source.imports, *source.names]}
        return "input" in names or any(map(self.importer.is_stand_in, names))

    def entries(self, source: Source) -> list[Entry]:
        return list(entries(source, self.sources, self.rules))

    def _run_on_the_spot(self, task: Any) -> None:
        """A thread or a process. One that goes on beside the game, as a display does, would never end."""
        target = task._target or task.run
        if "while " not in source_of(unwrapped(target)) or target.__name__ in self.rules.names:
            task.run()

    def _import(self, source: Source, module: ModuleType) -> None:
        assert self.run
        self.run.execute(source, module)
