"""A way to call a program, and the forms of one function or method."""

from __future__ import annotations

import numbers
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from planeur._arrays import Rows
from planeur._checker.arguments import Given
from planeur._checker.code import Code, Size
from planeur._checker.encodings import Encoding, NoGrid

_STEP_NAME = re.compile(
    r"step|[ée]tape|suiv|next|g[ée]n|[ée]vol|tour|update|jour|maj|tick|it[ée]r|avanc|transit|calcul|proch|nouv",
    re.I,
)


@dataclass(frozen=True)
class Form:
    play: Callable[[Given], Iterator[Rows]]
    """The generations after a start, for as long as they are asked for."""
    describe: Callable[[Given], str]
    encoding: Encoding
    doubt: float = 0
    """Beside that of the encoding."""
    size: Size | None = None
    """The only size that it can be given."""
    takes_width: bool = False
    """It is told a width beside a height, so it is not written for squares."""
    takes_endless: bool = False
    is_slow: bool = False
    """Each generation starts a process."""


@dataclass(frozen=True)
class Candidate:
    """A function or a method that might compute a generation."""

    name: str
    code: Code
    forms: Callable[[], Iterable[Form]]

    @property
    def likelihood(self) -> tuple[bool, bool]:
        """What can be told without running it."""
        return self.code.counts_to_three, bool(_STEP_NAME.search(self.name))


def returned_grid(result: Any, given: Given) -> tuple[Any, Rows]:
    """The grid that a call has returned, perhaps beside a count, and its rows."""
    is_several = isinstance(result, tuple) and 2 <= len(result) <= 3
    for value in [result, *result] if is_several else [result]:
        try:
            rows = given.encoding.decode(value, given.size, given.origin)
        except NoGrid as error:
            if error.rows:
                raise
            continue
        if not is_several or value is not result or given.encoding.is_sparse:
            return value, rows
    if isinstance(result, numbers.Number) or callable(result):
        # It counts neighbours, gives the fate of one cell, or is a decorator.
        raise NoGrid(given.size, name="form")
    raise NoGrid(given.size, name="nothing" if result is None else "shape")
