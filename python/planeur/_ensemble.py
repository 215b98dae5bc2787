"""Measures of one start under several rules, or of many soups."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from planeur._api import ask, numeral, say
from planeur._measures import Flips, Measures, plan
from planeur._pattern import Pattern
from planeur._values import seed_or_any, soup_argument, whole

if TYPE_CHECKING:
    from planeur import _requests


def measure(
    pattern: Pattern | None = None,
    generations: int = 100,
    *,
    every: int = 1,
    flip: Flips | None = None,
    soup: int | tuple[int, int] | None = None,
    runs: int = 1,
    density: float | Iterable[float] = 0.5,
    rule: str | Iterable[str] | None = None,
    grid: str | None = None,
    seed: int | None = None,
    symmetry: str = "C1",
    threads: int = 0,
    engine: str = "auto",
) -> Measures:
    """The table of `planeur measure`: of a pattern, or the means of so many `runs` of a `soup` of some size.

    There is a curve for each rule and each density.
    """
    rows = plan(generations, every, flip)
    if soup is not None and pattern is None:
        ensemble = ensemble_of(rows, soup, runs, density, rule, grid, seed, symmetry)
        return table(ensemble, sums(range(ensemble["runs"]), ensemble, whole(threads), engine))
    is_plain = soup is None and seed is None and (runs, symmetry) == (1, "C1") and _listed(density) == [0.5]
    if not isinstance(pattern, Pattern) or not is_plain:
        raise ValueError(say("py-measure-start"))
    starts = [ask("adopt", reading, pattern._handle).handle for reading in _readings(rule, grid)]
    return Measures(ask("measure", {"plan": rows, "engine": engine}, *starts))


def ensemble_of(
    rows: _requests.MeasurePlan,
    soup: int | tuple[int, int],
    runs: int,
    density: float | Iterable[float],
    rule: str | Iterable[str] | None,
    grid: str | None,
    seed: int | None,
    symmetry: str,
) -> _requests.EnsemblePlan:
    size = _listed(soup)
    width, height = size * 2 if len(size) == 1 else size
    seed = seed_or_any(seed)
    soups = [soup_argument((width, height), one, seed, symmetry) for one in _listed(density)]
    return {"plan": rows, "soups": soups, "readings": _readings(rule, grid), "runs": whole(runs, 1)}


def sums(runs: range, ensemble: _requests.EnsemblePlan, threads: int, engine: str = "auto") -> list[int]:
    """Those of separate ranges of runs add up, place by place."""
    share: _requests.Share = {
        "ensemble": ensemble,
        "first": runs.start,
        "end": runs.stop,
        "threads": threads,
        "engine": engine,
    }
    return list(ask("ensemble_sums", share).value)


def table(ensemble: _requests.EnsemblePlan, totals: Iterable[int]) -> Measures:
    reply = ask("ensemble_table", {"ensemble": ensemble, "sums": [numeral(total) for total in totals]})
    return Measures(reply, ensemble["soups"][0]["seed"])


def _readings(rule: str | Iterable[str] | None, grid: str | None) -> list[_requests.Reading]:
    return [{"rule": one, "grid": grid} for one in _listed(rule) or [None]]


def _listed(values: Any) -> list[Any]:
    return list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]
