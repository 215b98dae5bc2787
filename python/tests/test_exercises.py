import json
import subprocess
import sys
from pathlib import Path

import planeur
import pytest
from planeur import _notebooks

CLASSES = ["__init__", "load", "neighboors", "one_step", "update_view", "play", "Cellule", "Espace"]
NEW_GRID = "[[0] * self.width for _ in range(self.height)]"


def code(name, answers=True):
    cells = json.loads(_notebooks.notebook(name, answers=answers))["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    definitions = [one.partition("\n\n\n")[0] for one in sources if one.startswith(("class", "def"))]
    return "\n".join(["import os, planeur", *definitions])


def defined(old="", new=""):
    assert old in code("classes")
    Path("mine.py").write_text(code("classes").replace(old, new), "utf-8")
    scope = {"__name__": "mine"}
    exec(compile(Path("mine.py").read_bytes(), str(Path("mine.py").resolve()), "exec"), scope)
    return scope


def marks(*words, **programs):
    for name, program in programs.items():
        Path(f"{name}.py").write_text(program, "utf-8")
    printed = subprocess.check_output([sys.executable, "-m", "planeur", "check", ".", "--json", *words])
    return {mark["pupil"]: mark for mark in map(json.loads, printed.splitlines())}


@pytest.mark.parametrize(
    ("exercise", "old", "new", "mistakes"),
    [
        ("__init__", "self.size = size", "self.size = 10", ("result",)),
        (
            "__init__",
            "            self.load()",
            "            self.load()\n        self.grid = []",
            ("result",),
        ),
        ("load", "[list(ligne) for ligne in self.grid]", "list(self.grid)", ("result",)),
        ("load", "width=self.width, height=self.height", "width=self.height, height=self.width", ("result",)),
        ("load", ", block_size=self.size", "", ("result",)),
        ("neighboors", "(dedans or self.infini)", "True", ("result",)),
        ("one_step", "self.grid = suivante", "return suivante", ("not-stored",)),
        ("update_view", "self.COLORS[self.grid[ligne][colonne]]", "self.COLORS[1]", ("result",)),
        ("play", "            self.one_step()", "        self.one_step()", ("result",)),
        ("Cellule", "voisines == 2 and self.etait_vivante", "voisines == 2", ("result",)),
        ("Espace", "[j].etait_vivante", "[j].vivante", ("in-place",)),
    ],
)
def test_a_slip_is_found_in_its_exercise(exercise, old, new, mistakes):
    scope = defined(old, new)
    report = planeur.check(scope.get(exercise, scope["GameLife"]), exercise=exercise)
    assert (report.verdict, report.mistakes) == ("wrong", mistakes)


@pytest.mark.parametrize(
    ("exercise", "old", "new"),
    [
        (
            "load",
            "        with open(",
            "        assert os.path.exists(self.name + '.life')\n        with open(",
        ),
        ("neighboors", "(i % self.height, j % self.width)", "(i if i < self.height else 0, j % self.width)"),
        ("update_view", "self.COLORS[self.grid[ligne][colonne]]", "(255 * self.grid[ligne][colonne], 0, 9)"),
        (
            "play",
            "            self.one_step()",
            "            old = self.grid\n            if self.one_step() or old == self.grid: break",
        ),
    ],
)
def test_another_right_answer_passes(exercise, old, new):
    assert planeur.check(defined(old, new)["GameLife"], exercise=exercise)


def test_a_copy_that_shares_its_rows_is_an_update_in_place():
    written = """                suivante[ligne][colonne] = 0
                if total == 3 or (total == 2 and vivante):"""
    scope = defined(NEW_GRID, "self.grid.copy()")
    source = Path("mine.py").read_text("utf-8")
    test = "                if total == 3 or (total == 2 and self.grid[ligne][colonne] == 1):"
    exec(source.replace(test, f"                vivante = self.grid[ligne][colonne]\n{written}"), scope)
    assert planeur.check(scope["GameLife"]).mistakes == ("in-place",)


def test_a_wrong_load_does_not_spoil_the_step():
    scope = defined('signe == "O"', 'signe == "."')
    assert not planeur.check(scope["GameLife"], exercise="load")
    assert planeur.check(scope["GameLife"], "torus", exercise="one_step")


def test_what_planeur_computes_is_no_work():
    class GameLife(planeur.GameLife):
        pass

    assert planeur.check(GameLife).mistakes == ("borrowed",)
    assert planeur.check(GameLife, exercise="neighboors").verdict == "not-judged"


def test_half_the_work_earns_half():
    whole, blank = code("classes"), code("classes", answers=False)
    half = whole[: whole.index("    def update_view")] + blank[blank.index("    def update_view") :]
    typo = whole.replace("class Espace:", "class Espace")
    found = marks(typo=typo, whole=whole, half=half, blank=blank, construire=code("construire"))
    assert list(found["whole"]["exercises"]) == CLASSES
    assert {name: (mark["verdict"], mark["share"]) for name, mark in found.items()} == {
        "whole": ("right", 100),
        "typo": ("wrong", 0),
        "half": ("not-judged", 50),
        "blank": ("not-judged", 0),
        # Its last exercise is handed out wrong, to be mended.
        "construire": ("wrong", 66),
    }
    assert found["construire"]["mistakes"] == ["negative-index"]


def test_an_exercise_that_is_set_asks_for_every_name():
    first = code("classes").partition("class Cellule")[0]
    mark = marks("--exercise", "classes", first=first)["first"]
    assert (mark["verdict"], mark["share"], mark["mistakes"]) == ("not-judged", 75, ["unfinished"])


def test_a_class_as_moodle_packs_it():
    hand_in = Path(__file__).with_name("hand-in.zip")
    printed = subprocess.check_output([sys.executable, "-m", "planeur", "check", hand_in, "--json"])
    found = [json.loads(line) for line in printed.splitlines()]
    assert [(mark["pupil"][-2:], mark["verdict"], mark["mistakes"][-1:]) for mark in found] == [
        ("01", "right", []),
        ("02", "wrong", ["in-place"]),
        ("03", "wrong", ["neighbours"]),
        ("04", "wrong", ["not-stored"]),
        ("05", "right", []),
        ("06", "right", []),
        ("07", "right", []),
        ("08", "not-judged", ["no-program"]),
        ("09", "not-judged", ["borrowed"]),
        ("10", "not-judged", ["memory"]),
    ]
