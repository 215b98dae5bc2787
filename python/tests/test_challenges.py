import base64
import re
from pathlib import Path
from xml.etree import ElementTree

import planeur
import pytest


def own(goal, *lines, title="Mine"):
    return "\n".join(["planeur challenge 1", f"title: {title}", "text: Do it.", f"goal: {goal}", *lines, ""])


STILL = own("still 4", "board: 5x5", "lesson: A block.", "solution: block at 1,1")
BLINKER = own("predict 2", "board: 5x5 torus", "start: cell 1,2 2,2 3,2", title="Blink")
BLOCK = [(0, 0), (1, 0), (0, 1), (1, 1)]


def pictures(thing):
    found = re.findall('base64,(.*?)"', thing._repr_mimebundle_()["text/html"])
    return [ElementTree.fromstring(base64.b64decode(data)) for data in found]


@pytest.mark.parametrize(
    "answer",
    [
        planeur.Pattern(BLOCK),
        [planeur.Pattern(BLOCK)],
        BLOCK,
        set(BLOCK),
        [[0, 1, 1], [0, 1, 1]],
        [[1, 1], [1, 1]],
        "OO\nOO",
        ["OO", "OO"],
        "cell 0,0 1,0 0,1 1,1",
    ],
)
def test_a_drawing_is_given_in_many_ways(answer):
    verdict = planeur.challenge(STILL).judge(answer)
    assert verdict and repr(verdict) == "Well done!\nA block."


def test_a_failure_says_where_and_why():
    verdict = planeur.challenge(STILL).judge([(1, 1), (2, 1), (1, 2)])
    assert (bool(verdict), verdict.cell, verdict.generation) == (False, (2, 2), 0)
    assert "exactly 3 live neighbours" in verdict.reason and "  2 .O..." in repr(verdict)
    assert len(pictures(verdict)) == 1


def test_a_finite_grid_lies_on_the_board_corner_on_corner():
    blink = planeur.challenge(BLINKER)
    game = planeur.GameLife.of([[int(y == 2 and 0 < x < 4) for x in range(5)] for y in range(5)])
    assert game.pattern == blink.start and blink.drawings == [planeur.Pattern()] * 2
    game.one_step()
    assert blink.judge([game.grid, blink.start]) and blink.judge([[(2, 1), (2, 2), (2, 3)], blink.start[2]])
    assert blink.judge([game.grid, game.grid]).drawing == 1


def test_an_array_is_a_grid():
    numpy = pytest.importorskip("numpy")
    blink = planeur.challenge(BLINKER)
    assert blink.judge(blink.start.frames(2)[1:])
    assert planeur.challenge(STILL).judge(numpy.ones((2, 2), bool))


def test_choices_formulas_pieces_and_switches():
    question = planeur.challenge(own("choose", "wrong: No => Look again.", "right: Yes => Indeed."))
    assert question.choices == ["No", "Yes"] and question.judge(2) and question.judge("2")
    assert question.judge(1).reason == "Not quite. Look again."
    formula = planeur.challenge(own("formula s = not a", "solution: formula s = not a"))
    assert formula.judge("s = a xor 1") and not formula.judge("s = a")
    gate = planeur.challenge("not-gate")
    assert gate.pieces == {"glider": 1} and "a" in [label.text for label in gate.start.labels]
    assert [gate.pattern(gate.solution, a=a).population for a in (0, 1)] == [5, 10]
    with pytest.raises(ValueError, match="no input named “b”"):
        gate.pattern(b=1)


def test_every_challenge_of_the_course_displays_and_takes_its_solution():
    course = planeur.challenges()
    assert len(course) == sum(len(planeur.challenges(number)) for number in range(1, 7)) >= 36
    for one in course:
        assert one.id in repr(course) and one.title in str(one)
        assert pictures(one) or one.task in ("choose", "formula")
    for one in {one.task: one for one in reversed(course)}.values():
        assert one.judge(one.solution) and not one.judge("") and not one.judge([])


def test_it_speaks_the_language_that_is_set():
    planeur.set_language("fr")
    assert "1. Les règles" in repr(planeur.challenges(1))
    assert "voisine" in planeur.challenge("keep-still").judge([(1, 1)]).reason


def test_a_teachers_text_stays_text():
    text = own("still 4", "board: 5x5", "label: 2,2 <i>", "solution: block at 1,1", title="<i>")
    for thing in [planeur.challenge(text), planeur.challenges(text)]:
        assert "&lt;i&gt;" in thing._repr_mimebundle_()["text/html"]
    [picture] = pictures(planeur.challenge(text))
    assert "<i>" in picture.itertext()


def test_a_file_may_hold_several():
    Path("mine.txt").write_text(STILL + BLINKER)
    assert [one.id for one in planeur.challenges("mine.txt")] == ["mine", "blink"]
    assert planeur.challenge(Path("mine.txt"), id="blink").task == "predict"
    with pytest.raises(ValueError, match="id=: mine, blink"):
        planeur.challenge("mine.txt")
    Path("mine.txt").write_text(own("fly"))
    with pytest.raises(ValueError, match="mine.txt.*4"):
        planeur.challenge("mine.txt")


def test_what_is_no_challenge_or_no_answer_is_refused():
    with pytest.raises(ValueError, match="did you mean “keep-still”"):
        planeur.challenge("keep-stil")
    with pytest.raises(FileNotFoundError):
        planeur.challenge("absent.txt")
    with pytest.raises(ValueError, match="chapters 1 to 6"):
        planeur.challenges(7)
    still = planeur.challenge(STILL)
    for answer in [None, True, 1.5, [1, 0, 1]]:
        with pytest.raises(TypeError, match="an answer is"):
            still.judge(answer)
    with pytest.raises(ValueError, match="must be 0 or 1"):
        still.judge([[0, 2, 0]])
    assert "outside the zone" in still.judge(planeur.load("gosper-gun")[10**7]).reason
