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
