import copy
import threading
import time

import numpy as np
import planeur
import pytest
from planeur import GameLife, check
from planeur._checker import trials
from planeur._checker.forms import Form, Origin, attempt
from planeur._checker.grids import Grid
from planeur._checker.guards import Deadline
from planeur._checker.mistakes import explain

AROUND = [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x]


def torus(grid, y, x):
    return grid[y % len(grid)][x % len(grid[0])]


def bounded(grid, y, x):
    return grid[y][x] if 0 <= y < len(grid) and 0 <= x < len(grid[0]) else 0


def negative(grid, y, x):
    try:
        return grid[y][x]
    except IndexError:
        return 0


def pupil(at=torus, around=AROUND, birth=(3,), survival=(2, 3), blank=copy.deepcopy, short=0):
    def one_step(grid):
        new = blank(grid)
        for y in range(len(grid) - short):
            for x in range(len(grid[0])):
                count = sum(at(grid, y + dy, x + dx) for dy, dx in around)
                new[y][x] = count in (survival if grid[y][x] else birth)
        return new

    return one_step


def with_numpy(grid):
    count = sum(np.roll(grid, way, (0, 1)) for way in AROUND)
    return (count == 3) | (count == 2) & (np.array(grid) == 1)


def test_right_programs_pass():
    assert check(pupil(), "tore") and check(pupil(bounded)).grid == "bounded"
    assert check(GameLife("planeur").one_step, "bounded")


def test_a_program_for_arrays_passes():
    assert check(with_numpy)


def test_a_game_is_held_to_its_own_infini_and_is_left_as_it_was():
    class AlwaysTorus(GameLife):
        def one_step(self):
            self.grid = pupil()(self.grid)

    game = GameLife("planeur", infini=False)
    assert check(game).grid == "bounded" and game.grid == game.initial
    assert check(AlwaysTorus("planeur", infini=False)).mistakes == ("extra-wrap",)


def test_a_right_program_on_another_grid_is_told_so():
    report = check(lambda grid: pupil(bounded)(grid), "empty-border")
    assert report.mistakes == ("other-grid",) and "looks right on a bounded grid" in repr(report)


def test_a_grid_that_becomes_its_own_buffer_fails_at_the_second_step():
    class Mine:
        def __init__(self, grid):
            self.grid = grid
            self.tmp = copy.deepcopy(grid)

        def advance(self):
            self.grid = pupil(blank=lambda _: self.tmp)(self.grid)

    report = check(Mine)
    assert report.mistakes == ("later-step",) and "step 2" in repr(report) and "same list" in repr(report)


def test_the_globals_of_a_program_are_put_back():
    board = [[1] * 6 for _ in range(6)]
    scope = {"board": board, "step": pupil()}
    exec("def turn():\n    global board\n    board = step(board)", scope)
    assert check(scope["turn"])
    assert scope["board"] is board and board == [[1] * 6] * 6


def test_an_endless_loop_is_stopped_and_nothing_is_printed(capsys):
    def endless(grid):
        while grid:
            print(grid[0][0])

    assert check(endless).mistakes == ("endless",) and capsys.readouterr().out == ""


def test_what_is_not_understood_is_not_judged():
    report = check(lambda space: space.evolve())
    assert (report.mistakes, report.start) == (("form",), None)
    assert "next_grid(grid)" in repr(report) and "no attribute 'evolve'" in repr(report)
    with pytest.raises(TypeError, match="give a function"):
        check([[0, 1]])


@pytest.mark.parametrize(
    ("program", "grid", "mistakes"),
    [
        (pupil(blank=list), "torus", ["in-place"]),
        (pupil(around=[*AROUND, (0, 0)]), "torus", ["counts-itself"]),
        (pupil(negative), "bounded", ["negative-index"]),
        (pupil(), "bounded", ["extra-wrap"]),
        (pupil(bounded), "torus", ["missing-wrap"]),
        (pupil(negative), "torus", ["missing-wrap"]),
        (pupil(short=1), "torus", ["left-out"]),
        (lambda grid: pupil()(grid)[:-1], "torus", ["left-out"]),
        (pupil(lambda grid, y, x: y > 0 and bounded(grid, y, x)), "bounded", ["unseen"]),
        (lambda grid: list(zip(*pupil()(grid), strict=True)), "torus", ["swapped"]),
        (pupil(lambda grid, y, x: grid[y % len(grid[0])][x % len(grid)]), "torus", ["exception", "swapped"]),
        (pupil(birth=(3, 6)), "torus", ["birth"]),
        (pupil(survival=(2, 3, 4)), "torus", ["survival"]),
        (pupil(around=AROUND[1:]), "torus", ["neighbours"]),
        (pupil(negative, blank=list), "bounded", ["in-place", "negative-index"]),
        (pupil(blank=lambda grid: [[0] * len(grid[0])] * len(grid)), "torus", ["shared-rows"]),
        (lambda grid: None, "torus", ["nothing"]),
        (lambda grid: "grid", "torus", ["shape"]),
        (lambda grid: grid, "bounded", ["unchanged"]),
        (lambda grid: [[0] * len(row) for row in grid], "torus", ["empty"]),
        (lambda grid: pupil()(grid)[:1], "torus", ["early-return"]),
        (lambda grid: grid if sum(map(sum, grid)) == 7 else pupil()(grid), "torus", []),
    ],
)
def test_each_mistake_is_named_and_no_other(program, grid, mistakes):
    report = check(program, grid)
    assert not report and list(report.mistakes) == mistakes
    assert report.expected == pupil(torus if grid == "torus" else bounded)(report.start) != report.obtained
    assert min(len(report.start), len(report.start[0])) >= 5


def test_the_report_shows_a_familiar_pattern_in_french():
    planeur.set_language("fr")
    lines = repr(check(pupil(survival=(1, 2, 3)))).split("\n")
    assert [line.split() for line in lines[1:7]] == [
        ["Départ", "Attendu", "Obtenu"],
        ["....."] * 3,
        [".....", "..O..", "..O.."],
        [".OOO.", "..O..", ".OOO."],
        [".....", "..O..", "..O.."],
        ["....."] * 3,
    ]
    assert lines[7].endswith("Clignotant.") and lines[8].endswith("1, 2, 3.")


def test_an_exception_comes_with_its_line_and_stays_text():
    class Mine:
        def __init__(self, name):
            self.name = name

        def one_step(self):
            raise ValueError("<b>")

    report = check(Mine)
    assert f"at line {Mine.one_step.__code__.co_firstlineno + 1}: raise ValueError" in repr(report)
    assert "<b>" not in report._repr_mimebundle_()["text/html"]


def test_a_class_with_its_own_constructor_may_update_its_view_as_it_steps():
    class Mine(GameLife):
        def __init__(self):
            self.size, self.block_grid = 5, None

        def one_step(self):
            self.grid = pupil()(self.grid)
            self.block_grid[self.height - 1, self.width - 1] = self.BLACK

    assert check(Mine, "torus")


def test_other_threads_still_sleep_during_a_check():
    naps = []

    def nap():
        start = time.monotonic()
        time.sleep(0.05)
        naps.append(time.monotonic() - start)

    def step(grid):
        if not naps:
            other = threading.Thread(target=nap)
            other.start()
            other.join()
        time.sleep(1000)
        return grid

    planeur.check(step)
    assert naps[0] > 0.04


@pytest.mark.parametrize(("alive", "wrong", "lines"), [((20, 20), (20, 21), 12), ((29, 5), (0, 5), 30)])
def test_a_large_grid_is_cut_down_unless_that_hides_its_cells(alive, wrong, lines):
    start, expected, obtained = (
        [[int((y, x) == cell) for x in range(30)] for y in range(30)] for cell in (alive, None, wrong)
    )
    text = repr(planeur.Report(("Wrong.",), (), start, expected, obtained))
    assert text.count("O") - text.count("Obtained") == 2
    assert sum(line.startswith((".", "O")) for line in text.split("\n")) == lines


def test_no_mistake_is_named_on_one_small_grid():
    def attempts(count):
        in_place = pupil(blank=list)
        starts = [trials.busy((5, 5), seed) for seed in range(count)]
        form = Form(lambda trial: (in_place(copy.deepcopy(trial.start)) for _ in "1"), str, Origin.GUESSED)
        return {Grid.TORUS: [attempt(form, trials.Trial(start, Grid.TORUS)) for start in starts]}

    assert explain(attempts(1), Deadline(5))[1] == []
    assert [mistake.name for mistake in explain(attempts(20), Deadline(5))[1]] == ["in-place"]
