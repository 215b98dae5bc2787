"""Running a pupil's program among stand-ins, from one pause to the next. It takes over the process."""

from __future__ import annotations

import _thread
import builtins
import contextlib
import dis
import importlib
import itertools
import os
import random
import sys
import threading
import time
import traceback
from collections.abc import Sequence
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

import planeur
from planeur._checker.guards import FAILURES, Deadline, Stopwatch, is_pupils, limited
from planeur._checker.watching import pygame
from planeur._checker.watching.imports import Importer
from planeur._checker.watching.player import Bored, Habits, Move, Player, Question
from planeur._checker.watching.source import Points, Source, is_scaled
from planeur._checker.watching.stand_ins import Screen, StandIn

WINDOW = 0
"""The point between two handlers or timers of a window."""

# The answers that are tried for one statement, in a run for the definitions.
_MAX_RETRIES = 12
_START_THREAD = threading.Thread.start


class _RunStopped(BaseException):
    """It ends a run from inside."""


class Program:
    """All the files of a pupil. It has one run at a time."""

    def __init__(self, files: Sequence[Path]) -> None:
        self.points: Points = {WINDOW: False}
        self.sources = [Source(file, self.points) for file in files]
        for source in self.sources:
            # A file that is checked alone may import those beside it.
            beside = {
                source.file.with_name(f"{name}.py") for name in source.imports - sys.stdlib_module_names
            }
            known = {one.file for one in self.sources}
            self.sources += [Source(file, self.points) for file in sorted(beside - known) if file.is_file()]
        self.importer = Importer(self.sources, self._import)
        self.name_error: NameError | None = None
        """One that was the first error of a run."""
        self.scale = None if _can_be_scaled(self.sources) else 1
        """What its large numbers are divided by. None until a grid has been seen to be too large."""
        self.run: Run | None = None
        sys.modules["ipythonblocks"] = planeur
        # An animation clears the screen, and a notebook checks its own functions.
        vars(os).update(system=lambda _: 0, get_terminal_size=lambda *_: os.terminal_size((80, 24)))
        vars(planeur).update(check=StandIn())
        # What a program starts beside itself is run on the spot, and any delay that it waits for is over.
        threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
        vars(_thread).update(start_new_thread=lambda *_: 0)
        clock = itertools.count(1.0, 1.1)
        vars(time).update(dict.fromkeys(["time", "monotonic", "perf_counter"], lambda: next(clock)))
        vars(time).update(sleep=lambda _: None)

    def start(self, source: Source, player: Player, seed: int = 0) -> Run:
        if self.run:
            self.run.stop()
        self.importer.reset(source)
        random.seed(seed)
        if any("numpy" in one.imports for one in self.sources):
            importlib.import_module("numpy.random").seed(seed)
            # NumPy had these names until its release 1.24.
            vars(sys.modules["numpy"]).update(int=int, float=float, str=str, object=object)
        self.run = Run(self, source, player)
        return self.run

    def habits(self) -> Habits:
        return Habits(list(dict.fromkeys(word for source in self.sources for word in source.words))[:12])

    def _import(self, source: Source, module: ModuleType) -> None:
        assert self.run
        self.run.execute(source, module)


def _can_be_scaled(sources: list[Source]) -> bool:
    """A 199 beside a 200 is an edge, which would be out of reach in a smaller grid, right or wrong."""
    numbers = {one for source in sources for one in source.constants if type(one) is int}
    return not any(is_scaled(one) and one + gap in numbers for one in numbers for gap in (-2, -1, 1, 2))


class Run:
    """The program has a thread of its own, which only goes on while the checker waits for it."""

    def __init__(self, program: Program, source: Source, player: Player) -> None:
        self.source = source
        self.player = player
        self.armed: set[int] = set()
        """The points at which the program pauses."""
        self.errors: list[BaseException] = []
        self.refused: tuple[Question, str] | None = None
        """The last answer before the first error."""
        self.file_moves: set[Move] = set()
        """Those that have failed for want of a file, and may have left the game half made."""
        self.modules: dict[str, dict[str, Any]] = {}
        self.is_over = False
        self._program = program
        self._screen = Screen(player, self._pause_window, self._fail)
        self._thread: threading.Thread | None = None
        self._frame: FrameType | None = None
        self._point = WINDOW
        self._is_stopping = False
        self._resumed = threading.Semaphore(0)
        self._paused = threading.Semaphore(0)
        Screen.current = self._screen
        vars(builtins).update(input=self._screen.ask, raw_input=self._screen.ask, print=lambda *_, **__: None)
        sys.argv = [source.file.name]
        os.chdir(source.file.parent)
        names = [name for one in program.sources for name in one.names]
        self._screen.has_main_loop = "mainloop" in names
        if any("pygame" in one.imports for one in program.sources):
            for move in pygame.first_moves(names):
                player.offer(move)

    def resume(self, deadline: Deadline) -> int | None:
        """The point of the next pause, or None at the program's end. If neither comes in time, it raises."""
        if self.is_over:
            return None
        self.player.expect_pause()
        if self._thread is None:
            self._thread = threading.Thread(target=self._main, daemon=True)
            _START_THREAD(self._thread)
        else:
            self._resumed.release()
        while not self._paused.acquire(timeout=0.02):
            if deadline.is_past:
                self.stop()
                raise TimeoutError
        return None if self.is_over else self._point

    def stop(self) -> None:
        if self._thread is None or self._is_stopping:
            return
        self._is_stopping = True
        self.armed.update(self._program.points)
        self._resumed.release()
        deadline = Deadline(2)
        while self._thread.is_alive() and not deadline.is_past:
            self._thread.join(0.02)

    def scopes(self) -> dict[Any, Any]:
        """All that the paused program can reach."""
        frames = [frame for frame, _ in traceback.walk_stack(self._frame)] if self._frame else []
        own = [
            frame
            for frame in frames
            if is_pupils(frame.f_code.co_filename) and frame.f_locals is not frame.f_globals
        ]
        functions = {f"function {frame.f_code.co_name}": dict(frame.f_locals) for frame in reversed(own)}
        modules = {f"module {name}": scope for name, scope in self.modules.items()}
        return modules | functions | {"window": self._screen.values()}

    def define(self) -> Run:
        """Runs the program for its definitions, with each long statement cut short, on this thread."""
        self._screen.is_open = False
        scope = self._scope(self.source, ModuleType("__main__"))
        for statement in self.source.statements:
            # An import may be long, and it does end.
            is_import = any(one.opname == "IMPORT_NAME" for one in dis.get_instructions(statement))
            for _ in range(_MAX_RETRIES):
                answers, errors = len(self.player.answers), len(self.errors)
                with contextlib.suppress(Bored), contextlib.nullcontext() if is_import else limited():
                    self._execute(statement, scope)
                is_refused = len(self.errors) > errors and isinstance(self.errors[-1], ValueError)
                if not is_refused or len(self.player.answers) == answers:
                    break
                self.player.habits.refused.add(self.player.answers[-1])
        for scope in self.modules.values():
            scope["__armed__"] = Stopwatch()
        return self

    def execute(self, source: Source, module: ModuleType) -> None:
        scope = self._scope(source, module)
        for statement in source.statements:
            self._execute(statement, scope)

    def _scope(self, source: Source, module: ModuleType) -> dict[str, Any]:
        scope = self.modules[module.__name__] = vars(module)
        scope.update(__file__=str(source.file), __armed__=self.armed, __pause__=self._pause)
        scope.update(__scale__=self._program.scale or 1, display=StandIn(), get_ipython=StandIn())
        sys.modules[module.__name__] = module
        return scope

    def _execute(self, statement: CodeType, scope: dict[str, Any]) -> None:
        try:
            exec(statement, scope)
        except Bored:
            raise
        except ModuleNotFoundError as error:
            if self._program.importer.stand_in_for(error.name or ""):
                self._execute(statement, scope)
        except FAILURES as error:
            self._fail(error)

    def _fail(self, error: BaseException) -> None:
        if not self.errors and self.player.answers and not isinstance(error, SystemExit):
            self.refused = self.player.answers[-1]
        if not self.errors and isinstance(error, NameError) and not self.source.is_notebook:
            self._program.name_error = error
        if isinstance(error, OSError) and self._screen.move:
            self.file_moves.add(self._screen.move)
        self.errors.append(error)

    def _main(self) -> None:
        try:
            with contextlib.suppress(_RunStopped, Bored):
                self.execute(self.source, ModuleType("__main__"))
                for entry in [] if self.player.offered else self.source.entries:
                    self._screen.offer(self.modules["__main__"].get(entry.name))
                # Outside a script, a window needs no main loop.
                self._screen.loop()
        finally:
            self.is_over = True
            self._paused.release()

    def _pause_window(self) -> None:
        if WINDOW in self.armed:
            self._pause(WINDOW)

    def _pause(self, point: int) -> None:
        if not self._is_stopping:
            self._point, self._frame = point, sys._getframe(1)
            self._paused.release()
            self._resumed.acquire()
        if self._is_stopping:
            raise _RunStopped
