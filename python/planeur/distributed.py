"""Past one machine, with Dask. With no client, and no current one, a cluster starts on 127.0.0.1."""

from __future__ import annotations

import atexit
import functools
import operator
import os
from collections import Counter
from collections.abc import Iterable
from typing import Any

import planeur
from planeur import _arrays, _ensemble
from planeur._api import Number, say
from planeur._document import Document, Setting
from planeur._measures import Flips, plan
from planeur._studies import joined
from planeur._values import generation_count, seed_or_any, whole

try:
    import dask.array as da
    import numpy as np
    from distributed import Client, LocalCluster, Worker, default_client
    from distributed.comm.addressing import get_address_host
except ImportError as error:
    raise ImportError(say("py-needs-dask")) from error

__all__ = ["measure", "search", "step"]

# Each batch learns the common objects afresh, and identifies its longest-lived soups.
_LEAST_BATCH = 15_000
_MOST_BATCHES = 4_096
# Runs differ in length, so each thread gets several batches of an ensemble.
_BATCHES_A_THREAD = 4


def _client(client: Client | None) -> Client:
    try:
        return client or default_client()
    except ValueError:
        cluster = LocalCluster(processes=True, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
        atexit.register(cluster.close)
        client = Client(cluster)
        atexit.register(client.close)
        return client


def _share_cards(client: Client) -> None:
    """The workers of each machine take its graphics cards in turn, unless PLANEUR_GPU is set for them."""
    seen: Counter[str] = Counter()
    numbers = {}
    for address in sorted(client.nthreads()):
        host = get_address_host(address)
        seen[host] += 1
        numbers[address] = seen[host]
    client.run(_take_card, numbers)


def _take_card(numbers: dict[str, int], dask_worker: Worker) -> None:
    os.environ.setdefault("PLANEUR_GPU", str(numbers.get(dask_worker.address, 1)))


def _batch(soups: range, **options: Any) -> planeur.Haul:
    haul: planeur.Haul = planeur.search(len(soups), first=soups.start, threads=1, **options)
    return haul


def search(
    soups: int,
    *,
    seed: int | None = None,
    prefix: str | None = None,
    first: int = 0,
    rule: str | None = None,
    symmetry: str = "C1",
    client: Client | None = None,
) -> planeur.Haul:
    """What `planeur.search` gives, in batches. Those of a worker that is lost are done again."""
    seed = seed_or_any(seed) if prefix is None else seed
    options: dict[str, Any] = {"seed": seed, "prefix": prefix, "rule": rule, "symmetry": symmetry}
    none, numbers = (
        planeur.search(0, first=first, **options),
        range(whole(first), whole(first) + whole(soups)),
    )
    client = _client(client)
    threads = max(1, sum(client.nthreads().values()))
    count = min(_MOST_BATCHES, threads * max(1, len(numbers) // (threads * _LEAST_BATCH)))
    futures = client.map(_batch, _split(numbers, count), **options)
    return joined(none, (future.result() for future in futures))


def _split(numbers: range, count: int) -> list[range]:
    return [numbers[len(numbers) * at // count : len(numbers) * (at + 1) // count] for at in range(count)]


def measure(
    *,
    soup: int | tuple[int, int],
    generations: int = 100,
    every: int = 1,
    flip: Flips | None = None,
    runs: int = 1,
    density: float | Iterable[float] = 0.5,
    rule: str | Iterable[str] | None = None,
    grid: str | None = None,
    seed: int | None = None,
    symmetry: str = "C1",
    engine: str = "auto",
    client: Client | None = None,
) -> planeur.Measures:
    """What `planeur.measure` gives for an ensemble, with its runs shared between the workers."""
    rows = plan(generations, every, flip)
    ensemble = _ensemble.ensemble_of(rows, soup, runs, density, rule, grid, seed, symmetry)
    totals = _ensemble.sums(range(0), ensemble, threads=1)
    client = _client(client)
    _share_cards(client)
    count = min(ensemble["runs"], _BATCHES_A_THREAD * max(1, sum(client.nthreads().values())))
    batch = functools.partial(_ensemble.sums, ensemble=ensemble, threads=1, engine=engine)
    for future in client.map(batch, _split(range(ensemble["runs"]), count)):
        totals = list(map(operator.add, totals, future.result()))
    return _ensemble.table(ensemble, totals)


def step(
    array: Any,
    generations: Number = 1,
    *,
    grid: str | None = None,
    rule: str | None = None,
    exchange: int = 64,
    engine: str = "auto",
    client: Client | None = None,
) -> Any:
    """What `planeur.step` gives, as a Dask array held by the cluster.

    On a plain torus or a bounded grid, each chunk takes a border from its neighbours, and then runs alone
    for up to `exchange` generations. Any other grid, and each of a stack, is run whole by one worker.
    """
    client = _client(client)
    _share_cards(client)
    with client.as_current():
        start = _as_array(array)
        _arrays.check(start, may_be_stack=True)
        generations = generation_count(generations)
        exchange = whole(exchange, 2)
        blank = _arrays.grid_of(start.shape[-2:], rule, grid)
        cells = start.astype("uint8")
        if start.dtype != bool and blank.states < 256:
            # The highest state gets the refusal that `planeur.step` would give.
            Document.from_rows(bytes([int(cells.max())]), 1, 1, rule and rule.partition(":")[0], None)
        # A whole number of pairs keeps in step the rules whose even and odd generations differ.
        stride = min(exchange, min(start.shape[-2:]) // blank.reach) // 2 * 2
        if blank.runs_in_pieces and stride > 0 and start.ndim == 2:
            end = _in_pieces(cells, generations, stride, blank, rule and rule.partition(":")[0], engine)
        else:
            options = {"generations": generations, "grid": grid, "rule": rule, "engine": engine}
            end = cells.rechunk({-2: -1, -1: -1}).map_blocks(planeur.step, meta=cells._meta, **options)
        end = client.persist(end)
        return client.persist(
            end.astype(start.dtype) if blank.states == 2 else _arrays.in_type_of(start, end)
        )


def _as_array(array: Any) -> Any:
    if hasattr(array, "to_dask_array"):
        return array.to_dask_array(lengths=True)
    if isinstance(array, da.Array):
        return array.compute_chunk_sizes() if np.isnan(array.size) else array
    cells = np.asarray(array)
    _arrays.check(cells, may_be_stack=True)
    return da.from_array(cells)


def _in_pieces(
    cells: Any, generations: int, stride: int, blank: Setting, rule: str | None, engine: str
) -> Any:
    is_torus = ":T" in blank.rule
    grid = "torus" if is_torus else "bounded"
    for done in range(0, generations, stride):
        now = min(stride, generations - done)
        # What wraps round a chunk spoils only its border, which is thrown away.
        run = functools.partial(planeur.step, generations=now, grid=grid, rule=rule, threads=1, engine=engine)
        boundary = "periodic" if is_torus else "none"
        cells = da.map_overlap(run, cells, depth=now * blank.reach, boundary=boundary, meta=cells._meta)
    return cells
