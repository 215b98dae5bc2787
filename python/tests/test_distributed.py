import os
import subprocess
import sys
import threading
import time

import dask.array as da
import numpy as np
import planeur
import planeur.distributed
import pytest
from distributed import Client, LocalCluster


@pytest.fixture(scope="module")
def client():
    settings = {"processes": True, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster, Client(cluster) as client:
        yield client


@pytest.mark.parametrize("grid", ["torus", "bounded"])
@pytest.mark.parametrize("rule", [None, "345/2/4", "B013/S123", "R2,C0,M0,S6..11,B7..9,NM"])
def test_a_grid_in_chunks_is_the_grid(client, grid, rule):
    start = np.random.default_rng(3).random((90, 130)) < 0.4
    end = planeur.distributed.step(
        da.from_array(start, chunks=(40, 50)), 37, grid=grid, rule=rule, exchange=15, client=client
    )
    assert (end.compute() == planeur.step(start, 37, grid=grid, rule=rule)).all()


START = np.random.default_rng(4).integers(0, 2, (12, 14))


@pytest.mark.parametrize(
    ("array", "generations", "options"),
    [
        (START.tolist(), "2^3", {}),
        (START, 0, {"rule": "B2/S/C3"}),
        (START.astype(bool), 3, {"rule": "B2/S/C3"}),
        (START, 5, {"grid": "plane"}),
        (START, 5, {"rule": "Life:K14*,12"}),
        (START, 5, {"rule": "B0/S8", "grid": "bornée"}),
        (START, 3, {"rule": "R1,C0,S2-4,B3-4,NL"}),
        (START[:1], 3, {}),
        (START * 257, 1, {"rule": "B2/S/C3"}),
        (START * 3, 1, {"rule": "B2/S/C3"}),
        (-START, 1, {}),
        (START / 2, 1, {}),
        (START, -1, {}),
        (START, 1, {"grid": "torus:9x9"}),
    ],
)
def test_it_takes_refuses_and_returns_what_step_does(client, array, generations, options):
    def outcome(step, array, **more):
        try:
            end = np.asarray(step(array, generations, **options, **more))
        except ValueError as error:
            return str(error)
        return end.dtype, end.tolist()

    expected = outcome(planeur.step, array)
    for form in (array, da.from_array(np.asarray(array), chunks=7), Table(array)):
        assert outcome(planeur.distributed.step, form, client=client) == expected


class Table:
    """Like a DataFrame, it has a shape and converts to an array, but is not sliced as one."""

    def __init__(self, array):
        self.array = np.asarray(array)
        self.shape = self.array.shape

    def __array__(self, dtype=None, copy=None):
        return self.array


def test_a_search_survives_a_lost_worker(client):
    lost = []

    def lose_a_busy_worker():
        while not any(client.processing().values()):
            time.sleep(0.01)
        busy = next(worker for worker, tasks in client.processing().items() if tasks)
        lost.append(client.run(os.getpid, workers=[busy])[busy])
        os.kill(lost[0], 9)

    threading.Thread(target=lose_a_busy_worker, daemon=True).start()
    haul = planeur.distributed.search(3_001, seed=5, first=10, client=client)
    assert lost and haul == planeur.search(3_001, seed=5, first=10)


def test_with_no_client_a_cluster_starts():
    code = "import planeur; print(planeur.distributed.search(40, seed=1).text(), end='')"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (0, planeur.search(40, seed=1).text())


def test_an_ensemble_and_a_prefix_give_what_one_machine_gives(client):
    options = {"soup": 10, "generations": 5, "runs": 11, "density": [0.3, 0.6], "seed": 2, "flip": (0, 0)}
    assert planeur.distributed.measure(**options, client=client) == planeur.measure(**options)
    assert planeur.distributed.search(9, prefix="k_", client=client) == planeur.search(9, prefix="k_")


def test_a_stack_is_stepped_grid_by_grid(client):
    stack = np.stack([START, START[::-1]])
    end = planeur.distributed.step(da.from_array(stack, chunks=(1, 5, 5)), 3, client=client)
    assert (end.compute() == planeur.step(stack, 3)).all()


def test_the_workers_of_a_machine_take_its_cards_in_turn(client):
    client.run(lambda: os.environ.pop("PLANEUR_GPU", None))
    planeur.distributed.step(START, client=client)
    numbers = sorted(client.run(os.getenv, "PLANEUR_GPU").values())
    assert numbers == [str(number + 1) for number in range(len(client.nthreads()))]
