import json
import re
import subprocess
import sys
from pathlib import Path

_, *SECTIONS = re.split(
    r"^=== (.*): (.*)\n", Path(__file__).with_name("pupils.txt").read_text("utf-8"), flags=re.M
)
VERDICTS = dict(zip(SECTIONS[::3], SECTIONS[1::3], strict=True))
PROGRAMS = {
    name: code.replace("COUNT\n", SECTIONS[2])
    for name, code in zip(SECTIONS[::3], SECTIONS[2::3], strict=True)
}


def check(*words, status=0):
    done = subprocess.run([sys.executable, "-m", "planeur", "check", *words], capture_output=True)
    assert done.returncode == status and (status or not done.stderr), done.stderr.decode()
    return (done.stderr if status else done.stdout).decode()


def verdicts(*words):
    marks = map(json.loads, check(*words, "--json").splitlines())
    return {
        Path(mark["file"]).stem: " ".join(
            [mark["verdict"], *(mark["mistakes"] or [mark["grid"]] * mark["passed"])]
        )
        for mark in marks
    }


def write(**files):
    for name, program in files.items():
        Path(f"{name}.py").write_text(PROGRAMS.get(program, program), "utf-8")


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells]})


def test_a_class_of_many_styles():
    write(**{name: name for name in PROGRAMS})
    assert verdicts(".") == VERDICTS


def test_files_as_pupils_hand_them_in():
    right = "# Élève à l’œuvre\n" + PROGRAMS["square"]
    Path("windows.py").write_bytes(right.replace("\n", "\r\n").encode("cp1252"))
    Path("random.py").write_text(right + "open('notes.txt', 'w').write('lost')", "utf-16")
    Path("numpy.py").write_text("import numpy\n" + PROGRAMS["square"])
    Path("notes.txt").write_text("kept")
    cells = ["%pip install x\n!ls\nimport micropip\nawait micropip.install('x')", "my notes", "1 / 0"]
    Path("cells.ipynb").write_text(notebook(*cells, PROGRAMS["unchanged"], "%%time\n" + right), "utf-8-sig")
    Path("typo.ipynb").write_text(notebook("def suivante(g)\n    return g"))
    Path("cut.ipynb").write_text('{"cells": [')
    assert verdicts(".") == {
        "windows": "right torus",
        "random": "right torus",
        "numpy": "right torus",
        "cells": "right torus",
        "typo": "wrong syntax",
        "cut": "not-judged unreadable",
    }
    assert Path("notes.txt").read_text() == "kept"


def test_the_syntax_of_a_newer_python_is_not_wrong():
    write(one="type Grille = list[list[int]]\n" + PROGRAMS["square"])
    assert verdicts("one.py") == {
        "one": "right torus" if sys.version_info >= (3, 12) else "not-judged unreadable"
    }


def test_the_grid_the_function_and_the_time_may_be_chosen():
    write(one="draft-kept", slow="import threading\nthreading.Event().wait()")
    assert verdicts("one.py", "--grid", "bornée") == {"one": "wrong extra-wrap"}
    assert verdicts("one.py", "--name", "suivante") == {"one": "wrong unchanged"}
    assert verdicts("slow.py", "--timeout", "1") == {"slow": "not-judged timeout"}
    assert "choose torus, bounded" in check("one.py", "--grid", "boule", status=2)
    assert "absent.py: no such file" in check("absent.py", status=1)


def test_each_name_is_judged():
    write(one="draft-kept")
    mark = json.loads(
        check("one.py", "--name", "suivante", "--name", "suivante_v2", "--name", "absent", "--json")
    )
    assert mark["exercises"] == {"suivante": "wrong", "suivante_v2": "right", "absent": "not-judged"}
    assert (mark["verdict"], mark["share"]) == ("wrong", 33)


def test_a_file_imports_the_module_beside_it():
    write(regles="helpers", jeu="from regles import *\n" + PROGRAMS["second-place"].replace(SECTIONS[2], ""))
    assert verdicts("jeu.py") == {"jeu": "right torus"}


def test_a_work_may_be_a_package_with_stand_ins_in_its_files():
    Path("class/eve/src").mkdir(parents=True)
    files = {
        "src/regles": SECTIONS[2],
        "src/tour": "from .regles import *\nfrom tkinter import Frame, Misc\nclass Vue(Frame, Misc): ...",
        "menu": "from tkinter import *",
        "main": "from src.tour import *\nfrom menu import *\nVue()\n"
        + PROGRAMS["second-place"].replace(SECTIONS[2], ""),
    }
    write(**{f"class/eve/{name}": text for name, text in files.items()}, **{"class/bob": "square"})
    assert verdicts("class") == {"eve": "right torus", "bob": "right torus"}


def test_the_report_says_what_was_changed():
    write(forced="behind-a-menu", skipped="display-fails", smaller="large")
    assert "forced the test of line 11" in check("forced.py")
    assert "Line 6 failed here" in check("skipped.py")
    assert "divided by 5" in check("smaller.py")


def test_the_grid_that_is_shown_is_the_programs_own():
    write(one="corner")
    lines = check("one.py").split("\n")
    rows = [line.split() for line in lines if re.fullmatch(r"([.O]{9} *){3}", line)]
    start, expected, obtained = ([[int(mark == "O") for mark in row[at]] for row in rows] for at in range(3))
    assert (start[0][0], expected[0][0], obtained[0][0]) == (1, 1, 0) and obtained[1:] == expected[1:]
    assert "this grid was put in g between two of its steps" in lines[-3]


def test_a_large_grid_is_not_made_smaller_if_that_could_hide_an_edge():
    write(blind=PROGRAMS["large"].replace("len(g[0])] for", "len(g[0])] * (j + b != 399) for"))
    one_side = PROGRAMS["large"].replace("100, 400", "80, 120")
    write(mixed=one_side.replace("destin(g, i, j) for", "destin(g, i, j) * (j < H) for"))
    write(named="MAXI = 95\n" + PROGRAMS["large"].replace("return 1 if", "return int(i < MAXI) if"))
    assert not any(verdict.startswith("right") for verdict in verdicts(".", "--timeout", "2").values())
