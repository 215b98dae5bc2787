"""Many starts at once: small organisms, and random soups."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import Any, overload

from planeur import _native
from planeur._fate import Fate, Species, census_of, fate_of
from planeur._pattern import Pattern, seed_or_any
from planeur._show import Bundle, Picture
from planeur._values import whole


class Organisms(Sequence[tuple[Pattern, Fate]]):
    """Each organism with its fate. It displays as a sheet, or as the tally if they are many."""

    def __init__(self, cells: int, rule: str | None) -> None:
        each, self._tally, self._sheet = _native.organisms(cells, rule)
        self._each = [(Pattern._of(document), fate_of(fate)) for document, fate in each]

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

    def __repr__(self) -> str:
        return "\n  ".join(self._tally)

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return (Picture("png", self._sheet)._repr_mimebundle_() if self._sheet else {}) | {
            "text/plain": repr(self)
        }


def organisms(cells: int, *, rule: str | None = None) -> Organisms:
    """Every organism of so many cells that touch by a side or a corner, up to symmetry."""
    return Organisms(whole(cells, 0, 2**32 - 1), rule)


class Haul:
    """What a search found. `a + b` is the haul of a's soups and of b's, which come next."""

    def __init__(self, text: str) -> None:
        """Reads what `text` gives, which is also what a checkpoint of `planeur search` holds."""
        self._haul = _native.Haul.read(text)
        report = self.json()
        self.soups: int = report["soups"]
        self.first: int = report["first"]
        self.seed: int = report["seed"]
        self.census: tuple[Species, ...] = census_of(report["census"])

    def json(self) -> dict[str, Any]:
        """All that `planeur search --json` reports."""
        return dict(json.loads(self._haul.json()))

    def soup(self, number: int) -> Pattern:
        return Pattern._of(self._haul.soup(whole(number)))

    def text(self) -> str:
        return self._haul.text()

    def __add__(self, other: Haul) -> Haul:
        return Haul(self._haul.join(other._haul).text())

    def __eq__(self, other: object) -> bool:
        return self.text() == other.text() if isinstance(other, Haul) else NotImplemented

    def __reduce__(self) -> tuple[object, ...]:
        return Haul, (self.text(),)

    def __repr__(self) -> str:
        return self._haul.describe().rstrip()


def search(
    soups: int,
    *,
    seed: int | None = None,
    first: int = 0,
    rule: str | None = None,
    symmetry: str = "C1",
    threads: int = 0,
) -> Haul:
    """The census of so many soups of 16 × 16, from number `first`, as `planeur search` takes it."""
    end = whole(first) + whole(soups)
    return Haul(
        _native.Haul.search(whole(first), end, seed_or_any(seed), rule, symmetry, whole(threads)).text()
    )
