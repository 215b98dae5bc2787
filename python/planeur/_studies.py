"""Many starts at once: small organisms, and random soups."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict, overload

from planeur._api import Reply, ask, say
from planeur._document import Document
from planeur._fate import GrowthSource, Species, census_of, source_of
from planeur._native import Handle
from planeur._pairs import Pairs
from planeur._pattern import Pattern
from planeur._sheet import picture_of, sheet
from planeur._show import Bundle, Picture
from planeur._values import seed_or_any, whole

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from planeur import _requests
    from planeur._native import Path


class Organisms(Pairs):
    """Each organism with its fate. It displays as a sheet, or as the tally if they are many."""

    def __init__(self, cells: int, rule: str | None) -> None:
        reply = ask("organisms", {"cells": cells, "rule": rule})
        super().__init__(reply)
        self._tally: list[str] = reply.value["tally"]
        self._sheet = reply.data

    def __repr__(self) -> str:
        return "\n  ".join(self._tally)

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return (Picture("png", self._sheet)._repr_mimebundle_() if self._sheet else {}) | {
            "text/plain": repr(self)
        }


def organisms(cells: int, *, rule: str | None = None) -> Organisms:
    """Every organism of so many cells that touch by a side or a corner, up to symmetry."""
    return Organisms(whole(cells, 0, 2**32 - 1), rule)


@dataclass(frozen=True)
class Soups:
    """How many soups have some fate, and the numbers of the first three. It is false if none has."""

    count: int
    examples: tuple[int, ...]

    def __bool__(self) -> bool:
        return self.count > 0


def _soups_of(fields: dict[str, Any]) -> Soups:
    return Soups(fields["count"], tuple(example["soup"] for example in fields["examples"]))


class LongLived(NamedTuple):
    """The number of a soup, and the generation at which it settles."""

    soup: int
    lifespan: int


class Haul:
    """What a search found. `a + b` is the haul of a's soups and of b's, which come next."""

    def __init__(self, text: str) -> None:
        """Reads what `text` gives, which is also what a checkpoint of `planeur search` holds."""
        self._handle = ask("read_haul", text).handle
        report = self._report()
        self.soups: int = report["soups"]
        self.first: int = report["first"]
        self.seed: int | None = report["seed"]
        self.prefix: str | None = report["prefix"]
        self.rule: str = report["rule"]
        self.symmetry: str = report["symmetry"]
        self.census: tuple[Species, ...] = census_of(report["census"])
        # These leave nothing in the census. A soup that explodes is undecided.
        self.growing: Soups = _soups_of(report["growing"])
        self.undecided: Soups = _soups_of(report["undecided"])
        self.longest = tuple(LongLived(one["soup"], one["lifespan"]) for one in report["longest"])
        # Of the soups that grow: their objects, and how many they have of each kind of source.
        self.ash: tuple[Species, ...] = census_of(report["growing"]["ash"])
        self.sources: dict[GrowthSource, int] = {
            source_of(fields): fields["count"] for fields in report["growing"]["sources"]
        }

    def _report(self) -> dict[str, Any]:
        """All that `planeur search --json` reports."""
        return dict(ask("haul_report", None, self._handle).value)

    def soup(self, number: int) -> Pattern:
        return Pattern._of(Document.of(ask("haul_soup", whole(number), self._handle)))

    def text(self) -> str:
        return _text_of(self._handle)

    def render(
        self, path: Path | None = None, *, format: str | None = None, theme: str | None = None
    ) -> Picture:
        """The sheet of its objects."""
        return picture_of(ask("draw_haul", sheet(path, format, None, theme), self._handle), path)

    def __add__(self, other: Haul) -> Haul:
        return joined(self, [other])

    def __eq__(self, other: object) -> bool:
        return self.text() == other.text() if isinstance(other, Haul) else NotImplemented

    def __reduce__(self) -> tuple[object, ...]:
        return Haul, (self.text(),)

    def __repr__(self) -> str:
        return str(ask("describe_haul", None, self._handle).value).rstrip()


def joined(first: Haul, others: Iterable[Haul]) -> Haul:
    """The sum of some hauls. The figures of its objects are found once, and not for each partial sum."""
    handle = first._handle
    for other in others:
        handle = ask("join_hauls", None, handle, other._handle).handle
    return Haul(_text_of(handle))


@dataclass(frozen=True)
class SweepRow:
    """What the soups became under one rule. `shares` is by fate, and `lifespan` is a mean."""

    rule: str
    soups: int
    shares: dict[str, float] | None
    lifespan: float | None
    ships: tuple[Species, ...]
    periods: tuple[int, ...]
    given_up: bool
    error: str | None
    haul: Haul = field(repr=False)


def _row_of(fields: dict[str, Any], handle: Handle) -> SweepRow:
    haul = Haul(_text_of(handle))
    # A ship that is in both is taken from the census.
    found = {species.apgcode: species for species in haul.ash + haul.census}
    ships = tuple(found[ship["apgcode"]] for ship in fields["ships"])
    plain = {name: fields[name] for name in ("rule", "soups", "shares", "lifespan", "given_up", "error")}
    return SweepRow(**plain, ships=ships, periods=tuple(fields["periods"]), haul=haul)


class Sweep(list[SweepRow]):
    """A row for each rule, the most interesting first. A pickle or a copy of it is a plain list."""

    def __init__(self, reply: Reply) -> None:
        super().__init__(map(_row_of, reply.value, reply.handles[1:]))
        self._handle = reply.handle

    def csv(self) -> str:
        """What `planeur search --csv` prints."""
        return str(ask("sweep_csv", None, self._handle).value)

    def render(
        self, path: Path | None = None, *, format: str | None = None, theme: str | None = None
    ) -> Picture:
        """The sheet of its first rows, with their ships and their oscillators."""
        return picture_of(ask("draw_sweep", sheet(path, format, None, theme), self._handle), path)

    def __reduce__(self) -> tuple[object, ...]:
        return list, (list(self),)

    def __repr__(self) -> str:
        return str(ask("describe_sweep", None, self._handle).value).rstrip()

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return {"text/plain": repr(self)}


class _Options(TypedDict, total=False):
    seed: int | None
    prefix: str | None
    first: int
    symmetry: str
    threads: int


@overload
def search(
    soups: int | Iterable[Pattern], *, rule: str | None = None, **options: Unpack[_Options]
) -> Haul: ...
@overload
def search(
    soups: int,
    *,
    rule: Iterable[str] | None = None,
    neighbours: bool = False,
    between: Sequence[str] | None = None,
    sample: int | None = None,
    totalistic: bool = False,
    **options: Unpack[_Options],
) -> Sweep: ...
def search(
    soups: int | Iterable[Pattern],
    *,
    seed: int | None = None,
    prefix: str | None = None,
    first: int = 0,
    rule: str | Iterable[str] | None = None,
    neighbours: bool = False,
    between: Sequence[str] | None = None,
    sample: int | None = None,
    totalistic: bool = False,
    symmetry: str = "C1",
    threads: int = 0,
) -> Haul | Sweep:
    """The census of so many soups of 16 × 16, from number `first`, as `planeur search` takes it.

    With a prefix, they are Catagolue's. In place of their number, it may be given patterns.
    With a list of rules, `neighbours` or `between=(min, max)`, it gives a `Sweep`: a row for each rule.
    """
    _check_rules(rule, neighbours, between, sample, totalistic)
    rules = None if rule is None or isinstance(rule, str) else list(rule)
    one_rule = rule if isinstance(rule, str) else None
    is_sweep = rules is not None or neighbours or between is not None
    if isinstance(soups, Iterable):
        if (seed, prefix, symmetry) != (None, None, "C1"):
            raise _conflict("Pattern", "seed, prefix, symmetry")
        if is_sweep:
            raise _conflict("Pattern", "rule=[…], neighbours, between")
        options: _requests.PatternSearch = {
            "first": whole(first),
            "rule": one_rule,
            "threads": whole(threads),
        }
        return Haul(_text_of(ask("search_patterns", options, *(one._handle for one in soups)).handle))
    if seed is not None and prefix is not None:
        raise _conflict("seed", "prefix")
    request: _requests.SearchRequest = {
        "plan": {"seed": seed_or_any(seed) if prefix is None else 0, "prefix": prefix, "symmetry": symmetry},
        "first": whole(first),
        "end": whole(first) + whole(soups),
        "rule": one_rule,
        "threads": whole(threads),
    }
    if not is_sweep:
        return Haul(_text_of(ask("search", request).handle))
    plan: _requests.SweepPlan = {
        "neighbours": bool(neighbours),
        "totalistic": bool(totalistic),
        "sample": None if sample is None else whole(sample, 1),
    }
    ends = None if between is None else list(between)
    return Sweep(ask("sweep", {"search": request, "plan": plan, "rules": rules, "between": ends}))


def _check_rules(
    rule: object, neighbours: bool, between: Sequence[str] | None, sample: int | None, totalistic: bool
) -> None:
    """Refuses an argument that the others would leave with no effect."""
    if between is None:
        if sample is not None:
            raise ValueError(say("usage-missing", what="between"))
        if totalistic and not neighbours:
            raise ValueError(say("usage-missing", what="neighbours | between"))
    elif rule is not None or neighbours:
        raise _conflict("between", "rule, neighbours")
    elif isinstance(between, str) or len(between) != 2:
        raise ValueError(say("usage-value", option="between=(min, max)", value=repr(between)))


def _conflict(first: str, second: str) -> ValueError:
    return ValueError(say("usage-conflict", first=first, second=second))


def _text_of(haul: Handle) -> str:
    return str(ask("haul_text", None, haul).value)
