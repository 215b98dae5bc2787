"""The graphics card, for which Mesa's software adapter will do."""

import multiprocessing
import os
import re
import sys

import planeur
import pytest

np = pytest.importorskip("numpy")

START = np.random.default_rng(6).random((40, 37, 101)) < 0.4


@pytest.fixture(autouse=True, scope="module")
def adapter():
    try:
        planeur.step(START[0], engine="gpu")
    except ValueError as error:
        if "CI" in os.environ or not re.search("was found|trouvée", str(error)):
            raise
        pytest.skip(str(error))


@pytest.mark.parametrize(
    ("array", "options"), [(START[0], {}), (START, {}), (START[:3], {"rule": "B03/S23", "grid": "bounded"})]
)
def test_arrays_end_as_on_the_processor(array, options):
    end = planeur.step(array, 11, engine="gpu", **options)
    assert end.any() and end.dtype == bool
    assert (end == planeur.step(array, 11, **options)).all()


def test_an_ensemble_has_the_same_table():
    options = {"soup": 24, "grid": "torus", "runs": 20, "density": [0.2, 0.5], "seed": 3, "generations": 9}
    assert planeur.measure(**options, engine="gpu").csv() == planeur.measure(**options).csv()


def test_an_engine_that_cannot_is_named():
    with pytest.raises(ValueError, match="gpu engine cannot"):
        planeur.step(START[0], grid="plane", engine="gpu")
    with pytest.raises(ValueError, match="not an engine"):
        planeur.step(START[0], engine="cuda")


def refusal():
    try:
        planeur.step(START[0], engine="gpu")
    except ValueError as error:
        return str(error)


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_is_refused_and_does_not_hang():
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert "spawn" in pool.apply_async(refusal).get(timeout=60)
