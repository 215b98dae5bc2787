import pickle

import planeur
import pytest

ADDER = "s = a xor b; c = a and b"


def test_the_table_is_read_from_the_pattern():
    table = planeur.circuit(ADDER).table()
    assert repr(table).split("\n") == ["a  b  s  c", "0  0  0  0", "0  1  1  0", "1  0  1  0", "1  1  0  1"]
    assert table[3] == ({"a": True, "b": True}, {"s": False, "c": True})
    assert "<th>s</th>" in table._repr_mimebundle_()["text/html"]


def test_a_setting_changes_only_its_switches_and_lights_the_lamps():
    adder = pickle.loads(pickle.dumps(planeur.circuit(ADDER)))
    changes = adder.pattern(a=1) ^ adder.pattern()
    inside = [changes.crop(switch.window).population for switch in adder.inputs if switch.name == "a"]
    assert sum(inside) == changes.population > 0
    end = adder.pattern(a=True, b=0)[adder.generation]
    assert {lamp.name: bool(end.crop(lamp.window)) for lamp in adder.outputs} == {"s": True, "c": False}
    assert adder.lamps(end) == {"s": True, "c": False}
    assert {label.text for label in end.labels} == {"a", "b", "s", "c"}
    assert "image/png" in adder._repr_mimebundle_()


def test_a_wrong_formula_or_setting_is_refused():
    with pytest.raises(ValueError, match="a name is missing after “and”"):
        planeur.circuit("a and")
    circuit = planeur.circuit("not self")
    assert circuit.pattern(self=1) != circuit.pattern()
    with pytest.raises(ValueError, match="no input named “b”"):
        circuit.pattern(b=1)
    with pytest.raises(ValueError, match="from 0 to 1"):
        circuit.pattern(self=2)
