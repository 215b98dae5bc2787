import pickle
from pathlib import Path

import pytest
from planeur import load

GLIDERS = "obo$2o$bo2$b3o$3bo$2bo!"


def test_a_synthesis_goes_back():
    gliders = load(GLIDERS).with_label(0, 0, "here")
    assert gliders[-100][100] == gliders and gliders[-100].labels == gliders.labels
    assert gliders[-(10**30)].population == 10
    with pytest.raises(ValueError, match="rewind"):
        load("acorn")[-1]


def test_ships_have_a_direction_and_a_lane():
    gliders = load(GLIDERS)
    courses = [((-1, 1), 2), ((1, -1), -6)]
    assert [(one.direction, one.lane) for one in gliders.objects()] == courses
    assert [(one.direction, one.lane) for one in gliders[-33].find("glider")] == courses
    (block,) = load("block").find("block")
    assert (block.direction, block.lane) == (None, None)
    assert pickle.loads(pickle.dumps(gliders.objects())) == gliders.objects()


def test_a_match_is_a_tuple_of_six_that_keeps_its_lane():
    (match,) = load("glider").find("glider")
    assert tuple(match) == (0, 0, 3, 3, "identity", 0)
    twin = pickle.loads(pickle.dumps(match))
    assert (twin.direction, twin.lane) == ((1, 1), 0)
    assert repr(twin).endswith("phase=0, direction=(1, 1), lane=0)")


def test_the_pickles_of_each_release_still_open():
    glider = load("glider")
    for stored in pickle.loads((Path(__file__).parent / "stored/0.1.parts.pickle").read_bytes()):
        match, one = pickle.loads(stored)
        assert ([match], [one]) == (glider.find("glider"), list(glider.objects()))
        assert (match.lane, one.lane) == (None, None)
