"""Past one machine, with Dask. With no client, and no current one, a cluster starts on 127.0.0.1."""

from __future__ import annotations

import atexit
import functools
import operator
from typing import Any

import planeur
from planeur._native import Document, say
from planeur._pattern import seed_or_any
from planeur._values import choice, whole

try:
    import dask.array as da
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
    generations: int = 1,
    *,
    grid: str = "torus",
    rule: str | None = None,
    exchange: int = 64,
    client: Client | None = None,
) -> Any:
    """What `planeur.step` gives on a "torus" or a "bounded" grid, as a Dask array held by the cluster.

    Each chunk takes a border from its neighbours, and then runs alone for up to `exchange` generations.
    """
    array, left, torus = da.asarray(array), whole(generations), choice(grid, ["torus", "bounded"]) == "torus"
    if array.ndim != 2 or array.size == 0 or array.dtype.kind not in "biu":
        raise ValueError(say("py-array"))
    probe = Document.read(b"!", rule, None)
    if ":" in probe.rule:
        raise ValueError(say("usage-conflict", first=f"rule={rule!r}", second="grid"))
    if probe.rule.startswith("R") and probe.rule.endswith("L"):
        raise ValueError(say("py-triangular"))
    # A whole number of pairs keeps in step the rules whose even and odd generations differ.
    stride = min(whole(exchange, 2), min(array.shape) // probe.reach) // 2 * 2
    if stride == 0:
        raise ValueError(say("py-too-wide"))
    dtype = array.dtype if probe.states == 2 else "uint8"
    while left > 0:
        now = min(left, stride)
        run = functools.partial(planeur.step, generations=now, grid="bounded", rule=rule, threads=1)
        array = da.map_overlap(
            run,
            array.astype(dtype),
            depth=now * probe.reach,
            boundary="periodic" if torus else "none",
            dtype=dtype,
            meta=array._meta.astype(dtype),
        )
        left -= now
    return _client(client).persist(array)
