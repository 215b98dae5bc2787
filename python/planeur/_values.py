"""Checks on arguments, with the command's messages."""

from __future__ import annotations

import operator
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, TypeVar

from planeur import _native
from planeur._api import Number, integer, numeral, real, say

if TYPE_CHECKING:
    from planeur import _requests

_Word = TypeVar("_Word", bound=str)


def whole(value: float, least: int = 0, most: int = 2**63 - 1) -> int:
    """A whole number within bounds. A float such as 1e6 will do."""
    number = int(value) if isinstance(value, float) and value.is_integer() else operator.index(value)  # type: ignore[arg-type]
    if not least <= number <= most:
        raise ValueError(say("usage-range", text=str(value), least=least, most=most))
    return number


def generation_count(value: Number) -> int:
    """The number of generations that an integer, a float or a text stands for."""
    count = integer(value)
    if count < 0:
        raise ValueError(say("generation-malformed", text=numeral(count)))
    return count


def choice(value: str, choices: Collection[_Word]) -> _Word:
    for known in choices:
        if known == value:
            return known
    raise ValueError(say("py-choice", value=repr(value), choices=", ".join(choices)))


def switches(setting: Mapping[str, int]) -> dict[str, bool]:
    """The value of each input, which is 0 or 1."""
    return {name: whole(value, 0, 1) == 1 for name, value in setting.items()}


def sides(size: tuple[int, int]) -> list[int]:
    width, height = size
    return [whole(width, 1, 2**32 - 1), whole(height, 1, 2**32 - 1)]


def seed_or_any(seed: int | None) -> int:
    return _native.random_seed() if seed is None else whole(seed, 0, 2**64 - 1)


def soup_argument(size: tuple[int, int], density: float, seed: int, symmetry: str) -> _requests.RandomSoup:
    """A soup, as a request takes it."""
    width, height = sides(size)
    return {"width": width, "height": height, "density": real(density), "seed": seed, "symmetry": symmetry}
