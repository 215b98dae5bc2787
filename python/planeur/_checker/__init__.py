"""Checking a pupil's generation against the engine's.

`functions` and `objects` list the ways in which a program might want to be called: its forms. `probing` tries
each on a few grids and keeps the one that is most like Life. `judging` runs the `trials` through that one,
and `mistakes` explains what fails.
"""

from __future__ import annotations

import inspect
from collections.abc import Iterator
from typing import Any

from planeur._api import say
from planeur._checker import functions, objects
from planeur._checker.forms import Candidate
from planeur._checker.grids import Grid
from planeur._checker.guards import quiet
from planeur._checker.judging import judge
from planeur._checker.report import Report

__all__ = ["Report", "candidates_of", "check"]


def check(one_step: Any, grid: str | None = None) -> Report:
    """Tries a function from a grid to the next, a class or a game, on over a thousand grids.

    `grid` is "torus", "bounded", "empty-border" or "plane". With none, any of them will do, but a game is
    held to its own `infini`. What the code prints is dropped.
    """
    asked = Grid.named(grid) if grid else None
    owner = getattr(one_step, "__self__", one_step)
    is_game = not inspect.isclass(owner) and hasattr(owner, "infini")
    if asked is None and is_game:
        asked = Grid.TORUS if owner.infini else Grid.BOUNDED
    if not callable(one_step) and not objects.methods_of(type(one_step)):
        raise TypeError(say("check-subject"))
    with quiet():
        return judge(list(candidates_of(one_step)), asked)


def candidates_of(subject: Any) -> Iterator[Candidate]:
    """Each function or method of the subject that might compute a generation."""
    if inspect.ismethod(subject) and not inspect.isclass(subject.__self__):
        yield from objects.candidates(subject.__self__, only=subject.__name__)
    elif inspect.isclass(subject) and objects.methods_of(subject):
        yield from objects.candidates(subject)
    elif callable(subject):
        yield functions.candidate(subject)
        yield from objects.adopting(subject)
    else:
        yield from objects.candidates(subject)
