"""Past one machine, with Dask. With no client, and no current one, a cluster starts on 127.0.0.1."""

from __future__ import annotations

import atexit
import functools
import operator
from typing import Any

import planeur
from planeur import _arrays
from planeur._api import Number, say
from planeur._document import Document, Setting
from planeur._pattern import seed_or_any
from planeur._values import generation_count, whole

try:
    import dask.array as da
    import numpy as np
    from distributed import Client, LocalCluster, default_client
except ImportError as error:
    raise ImportError(say("py-needs-dask")) from error

__all__ = ["search", "step"]

# Each batch learns the common objects afresh, and identifies its longest-lived soups.
_LEAST_BATCH = 15_000
_MOST_BATCHES = 4_096


def _client(client: Client | None) -> Client:
    try:
        return client or default_client()
    except ValueError:
        cluster = LocalCluster(processes=True, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
        atexit.register(cluster.close)
        client = Client(cluster)
        atexit.register(client.close)
        return client


def _batch(soups: range, **options: Any) -> planeur.Haul:
    return planeur.search(len(soups), first=soups.start, threads=1, **options)


def search(
    soups: int,
    *,
    seed: int | None = None,
    first: int = 0,
    rule: str | None = None,
    symmetry: str = "C1",
    client: Client | None = None,
) -> planeur.Haul:
    """What `planeur.search` gives, in batches. Those of a worker that is lost are done again."""
    options: dict[str, Any] = {"seed": seed_or_any(seed), "rule": rule, "symmetry": symmetry}
    none, numbers = (
        planeur.search(0, first=first, **options),
        range(whole(first), whole(first) + whole(soups)),
    )
    client = _client(client)
    threads = max(1, sum(client.nthreads().values()))
    count = min(_MOST_BATCHES, threads * max(1, len(numbers) // (threads * _LEAST_BATCH)))
    batches = [numbers[len(numbers) * at // count : len(numbers) * (at + 1) // count] for at in range(count)]
    futures = client.map(_batch, batches, **options)
    return functools.reduce(operator.add, (future.result() for future in futures), none)


def step(
    array: Any,
    generations: Number = 1,
    *,
    grid: str | None = None,
    rule: str | None = None,
    exchange: int = 64,
    client: Client | None = None,
) -> Any:
    """What `planeur.step` gives, as a Dask array held by the cluster.

    On a plain torus or a bounded grid, each chunk takes a border from its neighbours, and then runs alone
    for up to `exchange` generations. Any other grid is run whole, by one worker.
    """
    client = _client(client)
    with client.as_current():
        start = _as_array(array)
        _arrays.check(start)
        generations = generation_count(generations)
        exchange = whole(exchange, 2)
        blank = _arrays.grid_of(start.shape, rule, grid)
        cells = start.astype("uint8")
        if start.dtype != bool and blank.states < 256:
            # The highest state gets the refusal that `planeur.step` would give.
            Document.from_rows(bytes([int(cells.max())]), 1, 1, rule and rule.partition(":")[0], None)
        # A whole number of pairs keeps in step the rules whose even and odd generations differ.
        stride = min(exchange, min(start.shape) // blank.reach) // 2 * 2
        if blank.runs_in_pieces and stride > 0:
            end = _in_pieces(cells, generations, stride, blank, rule and rule.partition(":")[0])
        else:
            options = {"generations": generations, "grid": grid, "rule": rule}
            end = cells.rechunk(-1).map_blocks(planeur.step, meta=cells._meta, **options)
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
    _arrays.check(cells)
    return da.from_array(cells)


def _in_pieces(cells: Any, generations: int, stride: int, blank: Setting, rule: str | None) -> Any:
    is_torus = ":T" in blank.rule
    for done in range(0, generations, stride):
        now = min(stride, generations - done)
        # What wraps round a chunk spoils only its border, which is thrown away.
        run = functools.partial(
            planeur.step, generations=now, grid="torus" if is_torus else "bounded", rule=rule, threads=1
        )
        boundary = "periodic" if is_torus else "none"
        cells = da.map_overlap(run, cells, depth=now * blank.reach, boundary=boundary, meta=cells._meta)
    return cells
