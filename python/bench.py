"""The package beside NumPy, and Dask beside threads. `cargo xtask bench python` runs it."""

import functools
import time
from collections.abc import Callable
from typing import TypeVar

import numpy as np
import planeur
import planeur.distributed
from distributed import Client, LocalCluster

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """The shortest of three times, and the result."""
    runs = []
    for _ in range(3):
        start = time.perf_counter()
        result = work()
        runs.append(time.perf_counter() - start)
    return min(runs), result


def rolled(cells: np.ndarray, generations: int) -> np.ndarray:
    for _ in range(generations):
        count = sum(np.roll(cells, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x)
        cells = ((count == 3) | (count == 2) & (cells == 1)).astype(np.uint8)
    return cells


def many_calls(step: Callable[[np.ndarray], np.ndarray], cells: np.ndarray, calls: int) -> np.ndarray:
    for _ in range(calls):
        cells = step(cells)
    return cells


def rolled_once(cells: np.ndarray) -> np.ndarray:
    numbers = cells.view(np.uint8) if cells.dtype == bool else cells
    count = sum(np.roll(numbers, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x)
    return ((count == 3) | (count == 2) & (cells == 1)).astype(cells.dtype)


def one_generation_a_call() -> None:
    """For each shape and type: microseconds a call, and how many times faster than NumPy that is."""
    dtypes = ["bool", "int8", "uint8", "int16", "int32", "int64"]
    print("| One generation a call | " + " | ".join(dtypes) + " |\n|---|" + "--:|" * len(dtypes))
    for side in (64, 128, 256, 1024, 4096):
        calls = max(2, 2**22 // side**2)
        row = []
        for dtype in dtypes:
            start = planeur.soup(side, seed=34, grid="torus").to_numpy().astype(dtype)
            ours, end = timed(functools.partial(many_calls, planeur.step, start, calls))
            theirs, expected = timed(functools.partial(many_calls, rolled_once, start, calls))
            assert (end == expected).all()
            row.append(f"{ours / calls * 1e6:,.0f} µs, ×{theirs / ours:.1f}")
        print(f"| {side}² | " + " | ".join(row) + " |")
    print()


def main() -> None:
    one_generation_a_call()
    start = planeur.soup(1024, seed=34, grid="torus").to_numpy()
    (ours, end), (theirs, expected) = (
        timed(lambda: planeur.step(start, 1000)),
        timed(lambda: rolled(start, 1000)),
    )
    assert (end == expected).all()
    print("| In Python | planeur (s) | Beside (s) | Beside ÷ planeur |\n|---|--:|--:|--:|")
    print(f"| `step`, 1024² × 1,000, beside NumPy | {ours:.3f} | {theirs:.3f} | {theirs / ours:.0f} |")
    settings = {"processes": True, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster, Client(cluster) as client:
        seeds = [iter(range(3)), iter(range(3))]
        ours, haul = timed(lambda: planeur.distributed.search(60_000, seed=next(seeds[0]), client=client))
    theirs, expected = timed(lambda: planeur.search(60_000, seed=next(seeds[1]), threads=2))
    assert haul == expected
    print(f"| `search`, two workers beside two threads | {ours:.3f} | {theirs:.3f} | {theirs / ours:.2f} |")


if __name__ == "__main__":
    main()
