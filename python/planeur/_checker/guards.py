"""Running a pupil's code so that it neither waits, nor floods the output, nor goes on for ever."""

from __future__ import annotations

import builtins
import contextlib
import io
import itertools
import linecache
import os
import sys
import sysconfig
import threading
import time
import traceback
import warnings
from collections.abc import Iterator
from types import CodeType, FrameType
from typing import Any

from planeur import _native, _show
from planeur._api import say
from planeur._checker import grids
from planeur._checker.grids import Size
from planeur._checker.report import Mistake
from planeur._game import GameLife

# The lines of Python that a first call may run, and those that it gets for each cell.
_LINES = 400_000
_LINES_A_CELL = 2000
_MAX_LINES = 4_000_000
# The processor time of any later call.
_SECONDS = 1
_SECONDS_A_CELL = 0.0002
# What `input()` gives, which will do as a size or as a count.
ANSWER = "10"

_STEP_REQUESTS = ("advance", "advance_rows")

_CHECKER = os.path.dirname(__file__)
_PACKAGE = os.path.dirname(_CHECKER)
_LIBRARIES = (_PACKAGE, os.path.dirname(os.__file__), sysconfig.get_path("purelib"), "<frozen")


class Endless(BaseException):
    """It is no `Exception`, so that the pupil's own handlers let it through."""


class Borrowed(BaseException):
    """The pupil's code has asked planeur for a generation."""


# What a pupil's code may raise, Ctrl-C apart.
FAILURES = (Exception, SystemExit, Endless, Borrowed)


class Deadline:
    """It counts the processor's time, which a busy machine does not change."""

    def __init__(self, seconds: float, whole: Deadline | None = None) -> None:
        self._end = time.process_time() + seconds
        self.whole = whole or self
        """That of which this is a share."""

    @property
    def is_past(self) -> bool:
        return time.process_time() >= self._end

    def share(self, part: float) -> Deadline:
        """A part of the time that is left."""
        return Deadline(part * (self._end - time.process_time()), self)


class Stopwatch:
    """The loops of a pupil's file ask it whether they must pause, and it ends those of a step that has gone
    on too long. Unlike `limited`, it is cheap enough for every trial."""

    _deadline: Deadline | None = None
    _turns = itertools.cycle(range(100))

    def __contains__(self, _: object) -> bool:
        # The clock is slower to read than a turn is to take.
        if next(self._turns) == 0 and self._deadline and self._deadline.is_past:
            raise Endless
        return False

    @staticmethod
    def timing(size: Size) -> contextlib.AbstractContextManager[None]:
        return replaced(Stopwatch, "_deadline", Deadline(_SECONDS + _SECONDS_A_CELL * size[0] * size[1]))


class _Sink(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


def is_pupils(file: str) -> bool:
    return not file.startswith(_LIBRARIES) and "-packages" not in file


@contextlib.contextmanager
def replaced(owner: object, name: str, value: object) -> Iterator[None]:
    original = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, original)


@contextlib.contextmanager
def quiet() -> Iterator[None]:
    """Nothing is printed or displayed, `sleep` returns at once, and `input` has its answer."""
    own_thread, sleep = threading.get_ident(), time.sleep

    def skip_sleep(seconds: float) -> None:
        # A notebook's kernel has threads of its own, which would spin.
        if threading.get_ident() != own_thread:
            sleep(seconds)

    with (
        replaced(sys, "stdout", _Sink()),
        replaced(sys, "stderr", _Sink()),
        replaced(time, "sleep", skip_sleep),
        replaced(builtins, "input", lambda *_: ANSWER),
        replaced(_show, "is_muted", True),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore")
        yield


@contextlib.contextmanager
def own_work() -> Iterator[None]:
    """Raises `Borrowed` where planeur would compute a generation in the pupil's place."""
    call = _native.call
    step_array = _native.step_array

    def refuse(*_: object) -> None:
        raise Borrowed

    def refuse_pupil() -> None:
        files = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe(2)))
        # The checker's own generations come from `grids`, and a notebook's other threads are left alone.
        if next((file for file in files if file.startswith(_CHECKER)), grids.__file__) != grids.__file__:
            refuse()

    def guarded_call(request: str, *arguments: Any) -> Any:
        if request in _STEP_REQUESTS:
            refuse_pupil()
        return call(request, *arguments)

    def guarded_step(*arguments: Any) -> bool:
        refuse_pupil()
        return step_array(*arguments)

    with (
        replaced(_native, "call", guarded_call),
        replaced(_native, "step_array", guarded_step),
        replaced(GameLife, "new_state", refuse),
    ):
        yield


@contextlib.contextmanager
def limited(size: Size = (0, 0)) -> Iterator[None]:
    """Raises `Endless` after more lines of Python than a grid of this size needs. A count gives the same
    verdict on every machine."""
    lines = min(_LINES + _LINES_A_CELL * size[0] * size[1], _MAX_LINES)

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal lines
        lines -= 1
        # A library is left to end its call, if that is soon.
        if lines < 0 and event == "line" and (is_pupils(frame.f_code.co_filename) or lines < -_MAX_LINES):
            raise Endless
        return count

    previous = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(previous)


def is_past_edge(error: BaseException | None) -> bool:
    return isinstance(error, IndexError) and "out of" in str(error)


def own_lines(error: BaseException) -> list[tuple[CodeType, int]]:
    """Those of the pupil's that it has gone through, the outermost first."""
    frames = traceback.walk_tb(error.__traceback__)
    return [(frame.f_code, line) for frame, line in frames if is_pupils(frame.f_code.co_filename)]


def as_mistake(error: BaseException) -> Mistake:
    """What was raised, at the last line of the pupil's that it went through."""
    if isinstance(error, Borrowed):
        return Mistake("borrowed", say("check-borrowed"))
    if isinstance(error, TimeoutError):
        return Mistake("timeout", say("check-slow"))
    if isinstance(error, MemoryError):
        return Mistake("memory", say("check-memory"))
    places = own_lines(error)
    name = f"{type(error).__name__} ({error})"
    if not places:
        return Mistake("exception", say("check-exception-bare", error=name))
    code, line = places[-1]
    text = linecache.getline(code.co_filename, line).strip() or code.co_name
    if isinstance(error, Endless):
        return Mistake("endless", say("check-endless", line=str(line), code=text))
    return Mistake("exception", say("check-exception", error=name, line=str(line), code=text))
