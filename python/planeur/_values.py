"""Checks on arguments, with the command's messages."""

import operator
from collections.abc import Collection

from planeur._api import Number, integer, numeral, say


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


def choice(value: str, choices: Collection[str]) -> str:
    if value not in choices:
        raise ValueError(say("py-choice", value=repr(value), choices=", ".join(choices)))
    return value
