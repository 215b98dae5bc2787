import pickle

import planeur
import pytest

GLIDER = planeur.Pattern([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])
NOTED = GLIDER.with_label(1, -2, "é <b>").with_arrow(3, 3, 6, 6)


def notes(pattern):
    return pattern.labels, pattern.arrows


def test_they_go_with_the_cells_and_stay_while_those_evolve():
    assert notes(NOTED) == notes(NOTED[8]) == ([(1, -2, "é <b>")], [(3, 3, 6, 6)])
    assert notes(NOTED.moved(2**70, 1)) == ([(2**70 + 1, -1, "é <b>")], [(2**70 + 3, 4, 2**70 + 6, 7)])
    assert notes(NOTED.turned()) == ([(2, 1, "é <b>")], [(-3, 3, -6, 6)])
    assert notes(NOTED.crop((0, -2, 3, 5))) == (NOTED.labels, [])
    assert notes(NOTED.without_annotations()) == notes(GLIDER) == ([], [])
    assert NOTED == GLIDER


def test_cells_that_are_added_bring_theirs():
    other = GLIDER.with_label(0, 0, "other")
    assert (NOTED | other).labels == (NOTED ^ other).labels == NOTED.labels + other.labels
    assert (NOTED & other).labels == (NOTED - other).labels == (NOTED | NOTED).labels == NOTED.labels


def test_they_are_stored_and_drawn_as_text():
    NOTED.save("noted.rle")
    assert notes(planeur.load("noted.rle")) == notes(pickle.loads(pickle.dumps(NOTED))) == notes(NOTED)
    assert "é &lt;b" in NOTED.render(format="svg").data.decode()
    assert NOTED._repr_mimebundle_()["text/html"] != GLIDER._repr_mimebundle_()["text/html"]


def test_the_widget_gives_them_back():
    pytest.importorskip("anywidget")
    assert notes(NOTED.view().pattern) == notes(NOTED)


def test_a_blank_label_and_an_arrow_of_no_length_are_refused():
    with pytest.raises(ValueError, match="label"):
        GLIDER.with_label(0, 0, " ")
    with pytest.raises(ValueError, match="arrow"):
        GLIDER.with_arrow(1, 1, 1, 1)
