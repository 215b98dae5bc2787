"""Checking a pupil's generation against the engine's.

A `Form` is a way to make a program compute generations. It is prescribed by the `exercises`, or found by
`watching` a program play, or else by `guessing`. `probing` keeps the form that is most like Life, `judging`
runs the `trials` through it, and `mistakes` explains what fails. `files` chooses among these for a pupil's
files.
"""

from __future__ import annotations

import contextlib
import inspect
from typing import Any

from planeur._api import say
from planeur._checker.exercises import NOTEBOOKS, Marking
from planeur._checker.grids import Grid
from planeur._checker.guards import Deadline, own_work, quiet
from planeur._checker.guessing.objects import methods_of
from planeur._checker.report import Report
from planeur._checker.subjects import check_subject
from planeur._values import choice

__all__ = ["Report", "check"]

_SECONDS = 20


def check(one_step: Any, grid: str | None = None, *, exercise: str | None = None) -> Report:
    """Tries a function from a grid to the next, a class or a game, on over a thousand grids.

    `grid` is "torus", "bounded", "empty-border" or "plane". With none, any of them will do, but a game is
    held to its own `infini`. `exercise` is one of those of the notebooks, such as "load". What the code
    prints is dropped.
    """
    asked = Grid.named(grid) if grid else None
    owner = getattr(one_step, "__self__", one_step)
    is_game = not inspect.isclass(owner) and hasattr(owner, "infini")
    if asked is None and is_game:
        asked = Grid.TORUS if owner.infini else Grid.BOUNDED
    if not callable(one_step) and not methods_of(type(one_step)):
        raise TypeError(say("check-subject"))
    deadline = Deadline(_SECONDS)
    with quiet(), contextlib.nullcontext() if getattr(owner, "__module__", "") == "planeur" else own_work():
        if exercise:
            known = dict.fromkeys(name for exercises in NOTEBOOKS.values() for name in exercises)
            exercise = choice(exercise, known)
            return Marking(asked, deadline).mark(exercise, one_step)
        return check_subject(one_step, asked, deadline)
