"""Running a pupil's code so that it neither waits, nor floods the output, nor goes on for ever."""

from __future__ import annotations

import contextlib
import io
import linecache
import os
import sys
import sysconfig
import threading
import time
import traceback
import warnings
from collections.abc import Iterator
from types import FrameType
from typing import Any

from planeur import _show
from planeur._api import say
from planeur._checker.report import Mistake

# Enough for two generations of 200 × 200 cells, in about a second.
MAX_LINES = 4_000_000
# What `input()` gives, which will do as a size or as a count.
ANSWER = "10"

_PACKAGE = os.path.dirname(os.path.dirname(__file__))
_LIBRARIES = (_PACKAGE, os.path.dirname(os.__file__), sysconfig.get_path("purelib"), "<frozen")


class Endless(BaseException):
    """It is no `Exception`, so that the pupil's own handlers let it through."""


# What a pupil's code may raise, Ctrl-C apart.
FAILURES = (Exception, SystemExit, Endless)


class _Sink(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


def is_pupils(file: str) -> bool:
    return not file.startswith(_LIBRARIES) and "-packages" not in file


@contextlib.contextmanager
def replaced(module: str, name: str, value: object) -> Iterator[None]:
    original = getattr(sys.modules[module], name)
    setattr(sys.modules[module], name, value)
    try:
        yield
    finally:
        setattr(sys.modules[module], name, original)


@contextlib.contextmanager
def quiet() -> Iterator[None]:
    """Nothing is printed or displayed, `sleep` returns at once, and `input` has its answer."""
    own_thread, sleep = threading.get_ident(), time.sleep

    def skip_sleep(seconds: float) -> None:
        # A notebook's kernel has threads of its own, which would spin.
        if threading.get_ident() != own_thread:
            sleep(seconds)

    with (
        replaced("sys", "stdout", _Sink()),
        replaced("sys", "stderr", _Sink()),
        replaced("time", "sleep", skip_sleep),
        replaced("builtins", "input", lambda *_: ANSWER),
        replaced(_show.__name__, "is_muted", True),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore")
        yield


@contextlib.contextmanager
def limited(lines: int = MAX_LINES) -> Iterator[None]:
    """Raises `Endless` after so many lines of Python. A count gives the same verdict on every machine."""

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal lines
        lines -= 1
        # A library is left to end its call, if that is soon.
        if lines < 0 and event == "line" and (is_pupils(frame.f_code.co_filename) or lines < -MAX_LINES):
            raise Endless
        return count

    previous = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(previous)


def as_mistake(error: BaseException) -> Mistake:
    """What was raised, at the last line of the pupil's that it went through."""
    frames = traceback.walk_tb(error.__traceback__)
    places = [(frame.f_code, line) for frame, line in frames if is_pupils(frame.f_code.co_filename)]
    name = f"{type(error).__name__} ({error})"
    if not places:
        return Mistake("exception", say("check-exception-bare", error=name))
    code, line = places[-1]
    text = linecache.getline(code.co_filename, line).strip() or code.co_name
    if isinstance(error, Endless):
        return Mistake("endless", say("check-endless", line=str(line), code=text))
    return Mistake("exception", say("check-exception", error=name, line=str(line), code=text))
