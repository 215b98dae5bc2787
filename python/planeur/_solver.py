"""Life run backwards, and patterns made to order."""

from __future__ import annotations

import math
import os
import time
from pathlib import Path
from typing import TYPE_CHECKING

from planeur import _native
from planeur._api import Reply, ask, say
from planeur._document import Document
from planeur._pairs import Pairs
from planeur._pattern import Ancestry, Pattern, load
from planeur._values import sides, whole

if TYPE_CHECKING:
    from planeur import _requests

# About the seconds between two checkpoints.
_INTERVAL = 30


def rewind(
    pattern: Pattern | str,
    generations: int = 1,
    *,
    margin: int | None = None,
    limit: int | None = None,
    threads: int = 0,
) -> Ancestry:
    """Looks for a pattern that gives exactly this one, in place, so many generations later.

    It stays within `margin` cells of the pattern, and gives up after `limit` conflicts of the solver.
    """
    start = pattern if isinstance(pattern, Pattern) else load(pattern)
    return start.rewind(generations, margin=margin, limit=limit, threads=threads)


class Finds(Pairs):
    """Each pattern that `invent` has found, with its fate. Its kind is "found", "none" or "undecided".

    `exhaustive` says whether it is proved that there are no others. If a search by width has found nothing,
    `partial` is the longest beginning of a pattern.
    """

    def __init__(self, reply: Reply) -> None:
        found = len(reply.value["fates"])
        super().__init__(reply._replace(handles=reply.handles[:found]))
        self.partial = Pattern._of(Document(reply.handles[found])) if reply.handles[found:] else None
        self.kind: str = reply.value["kind"]
        self.exhaustive: bool = reply.value["exhaustive"]
        self.conflicts: int = reply.value["conflicts"]
        self.sentence: str = reply.value["sentence"]

    def __repr__(self) -> str:
        return "".join(f"{pattern}\n{fate}\n\n" for pattern, fate in self) + self.sentence


def invent(
    box: tuple[int, int] | None = None,
    period: int = 1,
    *,
    width: int | None = None,
    move: tuple[int, int] = (0, 0),
    symmetry: str = "C1",
    template: str | os.PathLike[str] | None = None,
    max_cells: int | None = None,
    count: int = 1,
    rule: str | None = None,
    grid: str | None = None,
    limit: int | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
    threads: int = 0,
) -> Finds:
    """Looks for `count` patterns of exactly this period, whose every phase fits in a box (width, height).

    A template is a file, or else rows of ".", "O" and "?" for free cells. The box is its own by default.

    With a `width` in place of a box, they may have any length, and a ship moves along it. That search
    can keep itself in the file `checkpoint`, and starts from it if it is there.
    """
    by_box = {"box": box, "template": template, "max_cells": max_cells}
    by_width = {"width": width, "checkpoint": checkpoint}
    given = [[name for name, value in way.items() if value is not None] for way in (by_box, by_width)]
    if all(given):
        raise ValueError(say("usage-conflict", first=given[0][0], second=given[1][0]))
    if checkpoint is not None and width is None:
        raise ValueError(say("usage-missing", what="width"))
    dx, dy = move
    plan: _requests.InventionPlan = {
        "size": None if box is None else sides(box),
        "width": None if width is None else whole(width, 1, 2**32 - 1),
        "period": whole(period, 1, 2**32 - 1),
        "displacement": [whole(step, -(2**31), 2**31 - 1) for step in (dx, dy)],
        "symmetry": symmetry,
        "max_cells": None if max_cells is None else whole(max_cells, 1),
        "count": whole(count, 1),
        "limit": None if limit is None else whole(limit),
    }
    request: _requests.InventRequest = {
        "plan": plan,
        "has_template": template is not None,
        "has_checkpoint": checkpoint is not None,
        "reading": {"rule": rule, "grid": grid},
        "threads": whole(threads),
    }
    if checkpoint is not None:
        return _invent_in_stages(request, Path(checkpoint))
    return Finds(ask("invent", request, data=b"" if template is None else _template_bytes(template)))


def _invent_in_stages(request: _requests.InventRequest, checkpoint: Path) -> Finds:
    """Saves the search after each stage. The first is empty, to find at once if it cannot be saved."""
    plan = request["plan"]
    limit = math.inf if plan["limit"] is None else plan["limit"]
    saved = checkpoint.read_bytes() if checkpoint.exists() else b""
    conflicts = 0
    plan["limit"] = 0
    while True:
        start = time.monotonic()
        reply = ask("invent", request, data=saved)
        saved = reply.data
        _native.save(checkpoint, saved)
        conflicts += reply.value["conflicts"]
        has_stopped_short = reply.value["conflicts"] < (plan["limit"] or 0)
        if has_stopped_short or conflicts >= limit:
            finds = Finds(reply)
            finds.conflicts = conflicts
            return finds
        # A stage is counted in conflicts, whose rate depends on the question.
        growth = min(10, _INTERVAL / (time.monotonic() - start + 0.001))
        plan["limit"] = int(min(max(100, growth * reply.value["conflicts"]), limit - conflicts))


def _template_bytes(template: str | os.PathLike[str]) -> bytes:
    if isinstance(template, str) and ("?" in template or "\n" in template):
        return template.encode()
    return Path(template).read_bytes()
