"""A class as platforms deliver it, the outputs, other languages, and the limits."""

import csv
import dataclasses
import io
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import psutil
import pytest
from planeur import _notebooks
from planeur._checker.report import Mistake, Report
from planeur._marking import marks, pages

CHECK = [sys.executable, "-m", "planeur", "check"]
CELL = """
def destin(g, i, j):
    n = sum(g[(i + a) % len(g)][(j + b) % len(g[0])] for a in (-1, 0, 1) for b in (-1, 0, 1)) - g[i][j]
    return int(n == 3 or (n == 2 and g[i][j] == 1))
"""
STEP = """
def suivante(g):
    return [[destin(g, i, j) for j in range(len(g[0]))] for i in range(len(g))]
"""
RIGHT = CELL + STEP
TYPO = "def suivante(g)\n    return g\n"
READS = "import sys\ng = [[int(c == 'O') for c in line.strip()] for line in sys.stdin]\n"
PRINTS = "for row in suivante(g): print(''.join('.O'[cell] for cell in row))\n"
PYTHON = shlex.join([sys.executable, "-S"])

on_posix = pytest.mark.skipif(os.name != "posix", reason="it needs a shell and signals")


def check(*words, status=0):
    done = subprocess.run([*CHECK, *words], capture_output=True)
    assert done.returncode == status and (status or not done.stderr), done.stderr.decode()
    return (done.stderr if status else done.stdout).decode()


def rows(*words):
    return [json.loads(line) for line in check(*words, "--json").splitlines()]


def verdicts(*words):
    return [" ".join([row["pupil"], row["verdict"], *row["mistakes"]]) for row in rows(*words)]


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def moodle(number, name):
    return f"Élève {number}_10{number}_assignsubmission_file_{name}"


@pytest.fixture(autouse=True)
def nothing_is_left_in_the_temporary_folder(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("temporary")
    monkeypatch.setenv("TMPDIR", str(folder))
    yield
    assert list(folder.iterdir()) == []


@pytest.fixture(autouse=True)
def the_package_is_compiled_once(tmp_path_factory, monkeypatch):
    """These tests start Python about fifty times."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "bytecode"))


def test_each_pupil_of_a_moodle_zip_has_one_row():
    work = {
        moodle(1, "/espace.py"): "from cellule import destin\n" + STEP,
        moodle(1, "/cellule.py.txt"): CELL,
        "Élève 1_101_assignsubmission_onlinetext_/onlinetext.html": "",
        moodle(2, "/projet.zip"): zipped({"projet/vie.py": TYPO, "__MACOSX/projet/._vie.py": RIGHT}),
        moodle(3, "/rendu.pdf"): "",
        moodle(3, "/.ipynb_checkpoints/vie.py"): RIGHT,
        moodle(4, "rapport.pdf"): "",
        moodle(4, "vie.py"): TYPO,
        moodle(5, "/projet.zip"): "cut short",
    }
    write({"class.zip": zipped({f"devoir/{name}": content for name, content in work.items()})})
    found = rows("class.zip")
    assert [(row["pupil"], row["number"], row["verdict"], row["mistakes"]) for row in found] == [
        ("Élève 1", "101", "right", []),
        ("Élève 2", "102", "wrong", ["syntax"]),
        ("Élève 3", "103", "not-judged", ["no-program"]),
        ("Élève 4", "104", "wrong", ["syntax"]),
        ("Élève 5", "105", "not-judged", ["unreadable"]),
    ]
    assert Path(found[0]["file"]) == Path("class.zip/devoir", moodle(1, ""))
    assert [(row["passed"], row["share"]) for row in found[:3]] == [(True, 100), (False, 0), (False, None)]


def test_a_moodle_zip_beside_other_files_is_no_pupil():
    write({"class.zip": zipped({moodle(1, "/a.pdf"): "", moodle(2, "/a.pdf"): ""}), "late.pdf": ""})
    assert [row["pupil"] for row in rows(".")] == ["Élève 1", "Élève 2", "late"]


def test_a_folder_has_no_pupil_more_or_less_when_it_is_marked_again():
    others = ["README.md", "planeur.life", "start.txt", "Thumbs.db", "b.pdf", "c.txt", "d/notes.txt"]
    write({"class/a.py": "open('start.txt')\n" + TYPO} | {f"class/{name}": "" for name in others})
    Path("class/e").mkdir()
    expected = ["a wrong syntax", *(f"{name} not-judged no-program" for name in "bcde")]
    outputs = ["--csv", "class/marks.csv", "--html", "class/marks.html", "--pages", "class/pages"]
    assert verdicts("class", *outputs) == expected
    table = check("class").splitlines()
    assert table[-2] == "Right: 0. Wrong: 1. Not judged: 4."
    assert table[-1].endswith(": README.md, marks.csv, marks.html, pages, planeur.life, start.txt")
    assert "no pupil’s work" in check("class/e", status=1)


def test_a_file_has_copies_of_its_neighbours():
    program = "from cellule import destin\nopen('notes.txt', 'r+').write('lost')\n" + STEP
    write({"espace.py": program, "cellule.py": CELL, "notes.txt": "kept"})
    assert verdicts("espace.py") == ["espace right"]
    assert Path("notes.txt").read_text() == "kept"


def test_a_zip_is_held_to_its_folder_and_to_its_limit():
    large = zipped({"zeros.py": bytes(40_000_000)})
    old_names = zipped({"El_ve/rendu.pdf": "", "Bl__/rendu.pdf": ""})
    write(
        {
            "outside.zip": zipped({"../vie.py": RIGHT}),
            "twice.zip": zipped({"a/one.zip": large, "a/two.zip": large, "b.pdf": ""}),
            "names.zip": old_names.replace(b"El_ve", "Elève".encode("cp850")).replace(
                b"Bl__", "Blé".encode()
            ),
        }
    )
    assert "leads out of the zip" in check("outside.zip", status=1)
    assert verdicts("outside.zip", "twice.zip", "names.zip") == [
        "outside not-judged unreadable",
        "a not-judged unreadable",
        *(f"{name} not-judged no-program" for name in ["b", "Blé", "Elève"]),
    ]


def test_names_stay_text_and_each_page_has_one_pupil():
    write({"class/=1+1.py": RIGHT, "class/a&b.py": "<script>\x1b[2J", "class/A&B.pdf": ""})
    outputs = ["--csv", "notes.csv", "--html", "notes.html", "--pages", "pages"]
    table = check("class", *outputs, "--lang", "fr").splitlines()
    assert table[1].split()[1:] == ["juste", "100", "tore"]
    assert Path("notes.csv").read_bytes().decode().replace("\\", "/").split("\r\n") == [
        "\ufeffFichier;Verdict;Réussite (%);Grille;Erreurs;Élève;Numéro",
        "class/=1+1.py;juste;100;tore;;'=1+1;",
        "class/A&B.pdf;non jugé;;;aucun programme;A&B;",
        "class/a&b.py;faux;0;;erreur de syntaxe;a&b;",
        "",
    ]
    page = Path("notes.html").read_text("utf-8")
    assert "a&amp;b.py</h2>" in page and "<script>" not in page
    assert sorted(os.listdir("pages")) == ["=1+1.html", "A&B.html", "a&b - 2.html"]
    page = Path("pages/a&b - 2.html").read_text("utf-8")
    assert "&lt;script&gt;" in page and "1+1" not in page
    assert "\x1b" not in check("class/a&b.py")
    [row] = csv.DictReader(io.StringIO(check("--csv", "class/A&B.pdf")))
    assert (row["pupil"], row["verdict"]) == ("A&B", "not-judged")
    write({"pages/A&B.html": "a page of mine"})
    assert "already there" in check("class", "--pages", "pages", status=1)


def test_each_exercise_has_a_column():
    wrong = Report.of(Mistake("result", "No."))
    exercises = {"<load>": Report(("Yes.",)), "play": wrong}
    found = [
        marks.Mark("a", None, "a.py", dataclasses.replace(wrong, exercises=exercises)),
        marks.Mark("b", None, "b.py", Report.of(Mistake("form", "Why " * 99 + "not."))),
    ]
    assert json.loads(marks.as_json(found[0]))["exercises"] == {"<load>": "right", "play": "wrong"}
    assert marks.as_csv(found).splitlines() == [
        "file,verdict,share,grid,mistakes,pupil,number,<load>,play",
        "a.py,wrong,50,,wrong result,a,,right,wrong",
        "b.py,not-judged,,,form not understood,b,,,",
    ]
    table = marks.as_table(found, []).splitlines()
    assert table[1].split()[-2:] == ["right", "wrong"] and table[-2].endswith("Why not.")
    assert "<th>&lt;load&gt;</th>" in pages.of_class(found, [])


def test_a_pupils_page_has_no_advice_for_the_teacher():
    doubt = Report.of(Mistake("form", "Choose one with --name."))
    unfinished = Report.of(Mistake("unfinished", "play is not written yet."))
    mark = marks.Mark("a", None, "a.py", Report.of_all({"load": doubt, "play": unfinished}))
    page = pages.of_pupil(mark)
    assert "--name" not in page and "your teacher" in page and "not written yet" in page
    assert "--name" in pages.of_class([mark], [])


def test_a_command_is_checked_through_its_standard_streams():
    heading = "h, w = input().split(); g = [[int(c) for c in input()] for _ in range(int(h))]\n"
    write(
        {
            "a.py": READS + RIGHT + "print('Next:')\n" + PRINTS,
            "b.py": heading + RIGHT.replace("n == 3 or", "(n == 3 and g[i][j]) or") + PRINTS,
            "c.py": "g = [[0] * 10] * 10\n" + RIGHT + PRINTS,
            "d.py": "raise SystemExit('no')",
            "e.py": "while True: print('.O' * 999)",
        }
    )
    assert verdicts(".", "--command", f"{PYTHON} {{}}") == [
        "a right",
        "b wrong birth",
        "c not-judged form",
        "d not-judged crash",
        "e not-judged endless",
    ]


def test_a_command_that_would_fail_for_all_is_refused():
    write({"vie.c": ""})
    assert "cannot be started" in check("--command", "./absent", status=1)
    assert "cannot be started" in check("vie.c", "--build", "absent *.c", "--command", "./vie", status=1)
    assert "no shell" in check("vie.c", "--command", f"{PYTHON} a && b", status=2)


@on_posix
def test_a_folder_without_its_executable_does_not_end_the_class():
    copying = "#!/bin/sh\ncat"
    write({"class/a/vie.c": "", "class/b/vie/vie": copying, "class/c.zip": zipped({"vie": copying})})
    expected = ["a not-judged no-program", "b wrong unchanged", "c wrong unchanged"]
    assert verdicts("class", "--command", "./vie") == expected
    assert verdicts("class/a", "--command", "./vie") == expected[:1]


@pytest.mark.skipif(not shutil.which("javac"), reason="there is no Java here")
def test_the_java_starter_compiles_and_its_answer_is_right():
    _notebooks.copy(Path("a"), answers=True)
    _notebooks.copy(Path(), answers=False)
    # Java then starts sooner.
    quick = "-XX:TieredStopAtLevel=1"
    subprocess.run(["javac", f"-J{quick}", "-encoding", "UTF-8", *Path("java").iterdir()], check=True)
    cell = Path("a/java-corrige/Cellule.java")
    cell.write_bytes(cell.read_text("utf-8").encode("cp1252"))
    write({"b/Lifegame.java": "class Lifegame { int n }"})
    words = ["--build", f"javac -J{quick} *.java", "--command", f"java {quick} Lifegame"]
    assert verdicts("a/java-corrige", "b", *words) == ["java-corrige right", "b wrong build"]
    assert not list(cell.parent.glob("*.class"))


def leaver(name, then):
    """A script that leaves a process behind, and writes down its number and its own."""
    numbers = shlex.quote(str(Path(f"{name}.pids").absolute()))
    apart = "setsid" if sys.platform == "linux" else ""
    return f"(sleep 600 & echo $! >> {numbers})\n({apart} sleep 600 & echo $! $$ >> {numbers})\n{then}\n"


def survivors():
    numbers = [int(word) for file in Path().glob("*.pids") for word in file.read_text().split()]
    assert numbers
    return list(filter(psutil.pid_exists, numbers))


@on_posix
def test_the_limits_stop_a_program_and_all_that_it_has_started():
    greedy = f"{PYTHON} -c 'import time; cells = b\"O\" * 200_000_000; time.sleep(600)' & wait"
    endings = {"a": "sleep 600", "b": "while :; do :; done", "c": greedy, "d": "exit"}
    write({f"class/{name}.sh": leaver(name, then) for name, then in endings.items()})
    table = check("class", "--command", "sh {}", "--timeout", "1", "--memory", "100M")
    causes = ["a.sh: It was stopped after waiting", "b.sh: It was stopped after 1 s", "100 MB of memory"]
    assert [cause for cause in causes if cause not in table] == []
    assert "Not judged: 4." in table and survivors() == []


def test_python_is_held_to_the_memory_too():
    write({"vie.py": "cases = []\nwhile True:\n    cases.append([0] * 100000)\n"})
    assert verdicts("vie.py", "--memory", "150M") == ["vie not-judged memory"]


@on_posix
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_no_process_and_no_output(number):
    write({"vie.sh": leaver("a", "sleep 600")})
    with subprocess.Popen(
        [*CHECK, "vie.sh", "--command", "sh", "--csv", "marks.csv", "--pages", "pages"]
    ) as command:
        while not Path("a.pids").exists() or len(Path("a.pids").read_text().split()) < 3:
            assert command.poll() is None
            time.sleep(0.02)
        command.send_signal(number)
    assert command.returncode == 128 + number
    assert survivors() == [] and not Path("marks.csv").exists() and not Path("pages").exists()
