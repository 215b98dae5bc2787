"""What a pattern is, or what it becomes."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Species:
    """One line of a census. The name is in English, and None for an uncommon object."""

    apgcode: str
    name: str | None
    count: int


def census_of(entries: list[dict[str, Any]]) -> tuple[Species, ...]:
    return tuple(Species(entry["apgcode"], entry["name"], entry["count"]) for entry in entries)


@dataclass(frozen=True, repr=False)
class Fate:
    """The answer of `planeur identify`, with the fields of its JSON. It displays as one sentence."""

    kind: str
    generation: int
    population: int
    period: int | None
    displacement: tuple[int, int] | None
    growth: int | None
    apgcode: str | None
    name: str | None
    census: tuple[Species, ...] | None
    sentence: str = field(compare=False)

    def __repr__(self) -> str:
        return self.sentence


def fate_of(fields: dict[str, Any]) -> Fate:
    if fields["displacement"] is not None:
        fields["displacement"] = tuple(fields["displacement"])
    if fields["census"] is not None:
        fields["census"] = census_of(fields["census"])
    return Fate(**fields)
