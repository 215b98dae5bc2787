"""Running a pupil's program among stand-ins, from one pause to the next."""

from __future__ import annotations

import builtins
import contextlib
import dis
import linecache
import os
import sys
import threading
import traceback
from collections import Counter
from functools import partial
from types import CodeType, FrameType, ModuleType
from typing import Any, Protocol

from planeur._checker.guards import FAILURES, Deadline, Stopwatch, is_past_edge, is_pupils, limited, own_lines
from planeur._checker.rules import is_about_cells
from planeur._checker.watching import pygame
from planeur._checker.watching.comparisons import Comparisons, count
from planeur._checker.watching.entries import Entry
from planeur._checker.watching.gates import Line, Outcomes
from planeur._checker.watching.imports import Importer
from planeur._checker.watching.player import Bored, Move, Player, Question, is_size
from planeur._checker.watching.rewriting import WINDOW, Compiler
from planeur._checker.watching.source import Source
from planeur._checker.watching.stand_ins import Screen, StandIn

# The answers that are tried for one statement, in a run for the definitions.
_MAX_RETRIES = 12
# A loop that goes round so often with no pause is waiting for what will never come.
_MAX_SPINS = 50_000
# To skip an index that is past the end of the grid would mend the program.
_NEVER_SKIPPED = (LookupError, RecursionError, SystemExit)
_START_THREAD = threading.Thread.start
_JOIN_THREAD = threading.Thread.join


class _Program(Protocol):
    """What a run needs of its program."""

    sources: list[Source]
    compiler: Compiler
    importer: Importer
    own_error: BaseException | None

    def entries(self, source: Source) -> list[Entry]: ...


class _RunStopped(BaseException):
    """It ends a run from inside."""


class Run:
    """The program has a thread of its own, which only goes on while the checker waits for it."""

    def __init__(self, program: _Program, source: Source, player: Player) -> None:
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
        self.comparisons: Comparisons = Counter()
        self._program = program
        self.gates = Outcomes()
        self._spins = 0
        self._screen = Screen(player, self._pause_window, self._fail)
        self._thread: threading.Thread | None = None
        self.frame: FrameType | None = None
        """That in which it is paused."""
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
        if any("pygame" in one.imports for one in program.sources) and not player.habits.changes.forced:
            for move in pygame.first_moves(names):
                player.offer(move)

    def resume(self, deadline: Deadline) -> int | None:
        """The point of the next pause, or None at the program's end. If neither comes in time, it raises."""
        if self.is_over:
            return None
        self.player.expect_pause()
        self._spins = 0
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
        self.armed.update(self._program.compiler.points)
        self._resumed.release()
        deadline = Deadline(2)
        while self._thread.is_alive() and not deadline.is_past:
            _JOIN_THREAD(self._thread, 0.02)

    def failing_lines(self) -> set[Line]:
        """Those that have failed far from the cells, and so perhaps for want of a window or a file."""
        lines = set()
        for error in self.errors:
            own = own_lines(error)
            is_its_own = error is self._program.own_error or isinstance(error, _NEVER_SKIPPED)
            if own and not is_its_own and not is_about_cells(_text_of(own[-1][0])):
                lines.add((own[-1][0].co_filename, own[-1][1]))
        return lines

    def scopes(self) -> dict[Any, Any]:
        """All that the paused program can reach."""
        frames = [frame for frame, _ in traceback.walk_stack(self.frame)] if self.frame else []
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
        for statement in self._statements(self.source):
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
        for statement in self._statements(source):
            self._execute(statement, scope)
            # The one point that is waited for was in this statement, and the rest of the file may be long.
            if self.frame and self.frame.f_code is statement and self.armed == {self._point}:
                raise _RunStopped

    def _statements(self, source: Source) -> list[CodeType]:
        return self._program.compiler.statements(source, self.player.habits.changes)

    def _gate(self, value: object, wanted: bool, label: str, line: int, is_loop: bool) -> bool:
        is_true = bool(value)
        self.gates.record((label, line), is_true == wanted, is_loop)
        self._spins += is_loop and self._screen.is_open
        if self._spins > _MAX_SPINS:
            self.player.is_bored = True
            raise Bored
        return is_true

    def _scope(self, source: Source, module: ModuleType) -> dict[str, Any]:
        scope = self.modules[module.__name__] = vars(module)
        scope.update(__file__=str(source.file), __armed__=self.armed, __pause__=self._pause)
        scope.update(__gate__=self._gate, __compared__=partial(count, self.comparisons))
        scope.update(display=StandIn(), get_ipython=StandIn())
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
        changes = self.player.habits.changes
        is_as_written = not (self.source.is_notebook or changes.skipped or changes.forced)
        is_in_step = is_past_edge(error) and any(is_about_cells(_text_of(one)) for one, _ in own_lines(error))
        answers = self.player.answers
        is_at_likely_size = is_in_step and answers and all(is_size(*answer) for answer in answers)
        if not self.errors and is_as_written and (isinstance(error, NameError) or is_at_likely_size):
            self._program.own_error = error
        if isinstance(error, OSError) and self._screen.move:
            self.file_moves.add(self._screen.move)
        self.errors.append(error)

    def _main(self) -> None:
        try:
            with contextlib.suppress(_RunStopped, Bored):
                self.execute(self.source, ModuleType("__main__"))
                for entry in [] if self._screen.actions else self._program.entries(self.source):
                    with contextlib.suppress(Exception):
                        self._screen.offer(entry.function(self.modules["__main__"]))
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
            self._point, self.frame = point, sys._getframe(1)
            self._paused.release()
            self._resumed.acquire()
        if self._is_stopping:
            raise _RunStopped


def _text_of(code: CodeType) -> str:
    """That of a function, of a comprehension or of a statement at the top of a file."""
    lines = sorted({line for _, _, line in code.co_lines() if line})
    return "".join(linecache.getline(code.co_filename, line) for line in lines)
