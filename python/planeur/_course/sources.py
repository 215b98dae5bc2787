"""The ways to a challenge: the course, a file or a text."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any, overload

from planeur._api import ask, say
from planeur._course.challenge import Challenge
from planeur._show import Bundle
from planeur._values import choice

# More than any file of challenges may hold, so that the engine refuses the rest unread.
_MAX_BYTES = 2**22


class Challenges(Sequence[Challenge]):
    """Challenges in the order to play them. It displays their ids and their titles, by chapter."""

    def __init__(self, chapters: dict[str, list[Challenge]]) -> None:
        self._chapters = chapters
        self._all = [one for chapter in chapters.values() for one in chapter]

    @overload
    def __getitem__(self, index: int) -> Challenge: ...
    @overload
    def __getitem__(self, index: slice) -> list[Challenge]: ...
    def __getitem__(self, index: Any) -> Any:
        return self._all[index]

    def __iter__(self) -> Iterator[Challenge]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __repr__(self) -> str:
        width = max(len(one.id) for one in self)
        lines = []
        for heading, chapter in self._chapters.items():
            lines += [heading, *(f"   {one.id:{width}}  {one.title}" for one in chapter)]
        return "\n".join(filter(None, lines))

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        html = ""
        for heading, chapter in self._chapters.items():
            items = "".join(f"<li><code>{escape(one.id)}</code> {escape(one.title)}</li>" for one in chapter)
            html += f"<h4>{escape(heading)}</h4><ul>{items}</ul>"
        return {"text/plain": repr(self), "text/html": html}


def challenges(source: int | str | os.PathLike[str] | None = None) -> Challenges:
    """Those of the course; or of its chapter of this number, from 1; or of a file or a text."""
    if source is not None and not isinstance(source, int):
        return Challenges({"": _load(source)})
    reply = ask("course_challenges")
    handles = iter(reply.handles)
    chapters = {}
    for number, chapter in enumerate(reply.value, 1):
        own = list(itertools.islice(handles, chapter["count"]))
        if source in (None, number):
            chapters[f"{number}. {chapter['title']}"] = [Challenge(handle) for handle in own]
    if not chapters:
        raise ValueError(say("chapter-unknown", count=len(reply.value)))
    return Challenges(chapters)


def challenge(source: str | os.PathLike[str], id: str | None = None) -> Challenge:
    """The course's challenge of this id, or that of a file or a text. `id` chooses one among several."""
    found = {one.id: one for one in _load(source)}
    if id is None and len(found) > 1:
        raise ValueError(say("py-which-challenge", ids=", ".join(found)))
    return found[choice(id or next(iter(found)), found)]


def _load(source: str | os.PathLike[str]) -> list[Challenge]:
    if isinstance(source, str) and "\n" in source:
        return _read(source.encode(), None)
    if isinstance(source, str) and not os.path.isfile(source) and set("./\\").isdisjoint(source):
        return [Challenge(ask("find_challenge", source).handle)]
    name = os.fsencode(source).decode(errors="replace")
    with open(source, "rb") as file:
        return _read(file.read(_MAX_BYTES), name)


def _read(text: bytes, file: str | None) -> list[Challenge]:
    return [Challenge(handle) for handle in ask("read_challenges", file, data=text).handles]
