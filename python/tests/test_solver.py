"""Ancestors and inventions."""

import pickle

import planeur
import pytest


def test_an_ancestor_gives_its_pattern():
    name = planeur.text("Léa")
    ancestry = name.rewind()
    assert (ancestry.kind, ancestry.depth) == ("found", 1)
    assert ancestry.ancestor[1] == name
    assert "<img" in ancestry._repr_mimebundle_()["text/html"]
    assert pickle.loads(pickle.dumps(ancestry)) == ancestry


def test_each_kind_of_failure_has_its_name():
    orphan = planeur.rewind("garden-of-eden")
    assert (orphan.kind, orphan.ancestor) == ("orphan", None)
    assert "Garden of Eden" in repr(orphan)
    assert planeur.rewind("o!", margin=0).kind == "none"
    assert planeur.text("HELLO").rewind(3, limit=0).kind == "undecided"
    with pytest.raises(ValueError, match="two states"):
        planeur.load("glider", rule="B2/S/C3").rewind()


def test_finds_come_with_their_fates(tmp_path):
    [(glider, fate)] = planeur.invent((4, 4), 4, move=(1, 1))
    assert fate.name == "glider"
    assert glider[4] == glider.moved(1, 1)
    assert planeur.invent((4, 4), 3).kind == "none"

    (tmp_path / "half.txt").write_text("OO?\nO.?\n.O?\n", "utf-16")
    for template in "OO?\nO.?\n.O?", tmp_path / "half.txt":
        finds = planeur.invent(template=template, count=9)
        assert finds.exhaustive
        assert {fate.name for _, fate in finds} == {"boat", "ship"}


def test_a_search_by_width_goes_on_from_its_checkpoint(tmp_path):
    question = {"width": 16, "period": 3, "move": (0, -1), "symmetry": "D2_+2", "checkpoint": tmp_path / "c3"}
    stopped = planeur.invent(**question, limit=1)
    assert (stopped.kind, len(stopped)) == ("undecided", 0) and stopped.partial.population > 0
    [(ship, fate)] = planeur.invent(**question)
    assert fate.period == 3 and ship[3] == ship.moved(0, -1)
    again = planeur.invent(**question)
    assert (again[0][0], again.conflicts, again.partial) == (ship, 0, None)
    with pytest.raises(ValueError, match="box and width"):
        planeur.invent((5, 5), width=5)


def test_the_cells_of_an_invention_may_be_limited():
    assert len(planeur.invent((6, 6), max_cells=4, count=9)) == 2
