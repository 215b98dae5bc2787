"""What a pattern is, or what it becomes."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Species:
    """One line of a census. The name is in English, and None for an uncommon object.

    The population is that of the smallest phase. Only a ship has a speed, such as "c/4 diagonal".
    """

    apgcode: str
    name: str | None
    count: int
    # Earlier pickles lack these, and still equal the lines that they were.
    population: int | None = field(default=None, compare=False)
    period: int | None = field(default=None, compare=False)
    displacement: tuple[int, int] | None = field(default=None, compare=False)
    speed: str | None = field(default=None, compare=False)


def _species_of(entry: dict[str, Any]) -> Species:
    values = {name: entry[name] for name in ("apgcode", "name", "count", "population", "period", "speed")}
    return Species(**values, displacement=entry["displacement"] and tuple(entry["displacement"]))


def census_of(entries: list[dict[str, Any]]) -> tuple[Species, ...]:
    return tuple(map(_species_of, entries))


@dataclass(frozen=True)
class Statistics:
    """Those of a still life, an oscillator or a ship. A ship has no rotor, stator or volatility."""

    mod: int
    heat: float
    populations: tuple[int, int]
    box: tuple[int, int]
    symmetry: str | None
    totalistic_rules: tuple[str, str] | None
    isotropic_rules: tuple[str, str] | None
    rotor: int | None
    stator: int | None
    volatility: float | None
    strict_volatility: float | None


@dataclass(frozen=True)
class GrowthSource:
    """A "gun", a "puffer", a "rake" or a "stretcher", with its own period and what it leaves in each."""

    kind: str
    period: int
    displacement: tuple[int, int]
    output: tuple[Species, ...] | None


def source_of(fields: dict[str, Any]) -> GrowthSource:
    output = fields.get("output")
    dx, dy = fields["displacement"]
    return GrowthSource(fields["kind"], fields["period"], (dx, dy), output and census_of(output))


@dataclass(frozen=True)
class Trend:
    """The population was seen to grow as time to this power, up to this generation. That is no proof."""

    exponent: float
    generation: int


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
    # The pickles of the first release lack these, and still equal the fates that they were.
    statistics: Statistics | None = field(default=None, compare=False)
    sources: tuple[GrowthSource, ...] | None = field(default=None, compare=False)
    trend: Trend | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        return self.sentence


def fate_of(fields: dict[str, Any]) -> Fate:
    if fields["displacement"] is not None:
        fields["displacement"] = tuple(fields["displacement"])
    if fields["census"] is not None:
        fields["census"] = census_of(fields["census"])
    if statistics := fields["statistics"]:
        frozen = {name: tuple(value) for name, value in statistics.items() if isinstance(value, list)}
        fields["statistics"] = Statistics(**statistics | frozen)
    if fields["sources"] is not None:
        fields["sources"] = tuple(map(source_of, fields["sources"]))
    if fields["trend"] is not None:
        fields["trend"] = Trend(**fields["trend"])
    return Fate(**fields)
