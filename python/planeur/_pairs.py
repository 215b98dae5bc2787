"""Patterns that come with their fates."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, overload

from planeur._api import Reply
from planeur._document import Document
from planeur._fate import Fate, fate_of
from planeur._pattern import Pattern


class Pairs(Sequence[tuple[Pattern, Fate]]):
    """The patterns of a reply, each with its fate."""

    def __init__(self, reply: Reply) -> None:
        patterns = [Pattern._of(Document(handle)) for handle in reply.handles]
        self._each = list(zip(patterns, map(fate_of, reply.value["fates"]), strict=True))

    @overload
    def __getitem__(self, index: int) -> tuple[Pattern, Fate]: ...
    @overload
    def __getitem__(self, index: slice) -> list[tuple[Pattern, Fate]]: ...
    def __getitem__(self, index: Any) -> Any:
        return self._each[index]

    def __iter__(self) -> Iterator[tuple[Pattern, Fate]]:
        return iter(self._each)

    def __len__(self) -> int:
        return len(self._each)
