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
