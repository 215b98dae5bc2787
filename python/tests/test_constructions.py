import pickle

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
