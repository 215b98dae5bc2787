"""Life run backwards, and patterns made to order."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, overload

from planeur._api import ask
from planeur._document import Document
from planeur._fate import Fate, fate_of
from planeur._pattern import Pattern, load
from planeur._show import Bundle
from planeur._values import sides, whole


@dataclass(frozen=True, repr=False)
class Ancestry:
    """The answer of `planeur rewind`. Its kind is "found", "orphan", "none" or "undecided".

    `ancestor` is the oldest that was found, `depth` generations back. It displays with its sentence.
    """

    kind: str
    ancestor: Pattern | None
    depth: int
    margin: int
    conflicts: int = field(compare=False)
    sentence: str = field(compare=False)

    def __repr__(self) -> str:
        return self.sentence

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        picture = self.ancestor._repr_mimebundle_() if self.ancestor and self.kind == "found" else {}
        return picture | {"text/plain": self.sentence}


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
    plan = {
        "generations": whole(generations),
        "margin": None if margin is None else whole(margin),
        "effort": _effort(limit, threads),
    }
    reply = ask("rewind", plan, (pattern if isinstance(pattern, Pattern) else load(pattern))._handle)
    return Ancestry(ancestor=Pattern._of(Document.of(reply)) if reply.handles else None, **reply.value)


@dataclass(frozen=True, repr=False)
class Finds(Sequence[tuple[Pattern, Fate]]):
    """Each pattern that `invent` has found, with its fate. Its kind is "found", "none" or "undecided".

    `exhaustive` says whether it is proved that there are no others.
    """

    kind: str
    exhaustive: bool
    conflicts: int = field(compare=False)
    sentence: str = field(compare=False)
    _each: tuple[tuple[Pattern, Fate], ...]

    @overload
    def __getitem__(self, index: int) -> tuple[Pattern, Fate]: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[tuple[Pattern, Fate]]: ...
    def __getitem__(self, index: Any) -> Any:
        return self._each[index]

    def __iter__(self) -> Iterator[tuple[Pattern, Fate]]:
        return iter(self._each)

    def __len__(self) -> int:
        return len(self._each)

    def __repr__(self) -> str:
        return "".join(f"{pattern}\n{fate}\n\n" for pattern, fate in self) + self.sentence


def invent(
    box: tuple[int, int] | None = None,
    period: int = 1,
    *,
    move: tuple[int, int] = (0, 0),
    symmetry: str = "C1",
    template: str | os.PathLike[str] | None = None,
    count: int = 1,
    rule: str | None = None,
    grid: str | None = None,
    limit: int | None = None,
    threads: int = 0,
) -> Finds:
    """Looks for `count` patterns of exactly this period, whose every phase fits in a box (width, height).

    A template is a file, or else rows of ".", "O" and "?" for free cells. The box is its own by default.
    """
    dx, dy = move
    plan = {
        "size": None if box is None else sides(box),
        "period": whole(period, 1, 2**32 - 1),
        "displacement": [whole(step, -(2**31), 2**31 - 1) for step in (dx, dy)],
        "symmetry": symmetry,
        "has_template": template is not None,
        "count": whole(count, 1),
        "reading": {"rule": rule, "grid": grid},
        "effort": _effort(limit, threads),
    }
    reply = ask("invent", plan, data=b"" if template is None else _template_bytes(template))
    patterns = (Pattern._of(Document(handle)) for handle in reply.handles)
    each = zip(patterns, map(fate_of, reply.value.pop("fates")), strict=True)
    return Finds(_each=tuple(each), **reply.value)


def _template_bytes(template: str | os.PathLike[str]) -> bytes:
    if isinstance(template, str) and ("?" in template or "\n" in template):
        return template.encode()
    return Path(template).read_bytes()


def _effort(limit: int | None, threads: int) -> dict[str, int | None]:
    return {"limit": None if limit is None else whole(limit), "threads": whole(threads)}
