import base64
import io
import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import planeur
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from PIL import Image
from playwright.sync_api import expect

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def notebook(*cells):
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    return nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(cell) for cell in cells], metadata=metadata
    )


def execute(book):
    return NotebookClient(book, timeout=120, store_widget_state=False).execute()


def frames(html):
    animations = re.findall(r"data:image/gif;base64,([^\"]+)", html)
    return [Image.open(io.BytesIO(base64.b64decode(data))).n_frames for data in animations]


def copy_notebooks(*words):
    return subprocess.run(
        [sys.executable, "-m", "planeur", "notebooks", *words], capture_output=True, text=True
    )


def texts(folder):
    files = [*folder.glob("*.ipynb"), *folder.glob("*.html"), *folder.glob("java*/*.java")]
    return {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in files}


def outputs(file):
    return str([cell.get("outputs") for cell in execute(nbformat.read(file, 4)).cells])


# The two languages have one code, as `test_kit.py` checks. So each notebook runs in only one of them.
@pytest.mark.parametrize(
    ("name", "successes"), [("construire-corrige", 2), ("classes-corrige", 9), ("explore-answers", 0)]
)
def test_the_teachers_notebooks_run_and_their_answers_pass(name, successes):
    copy_notebooks("--answers")
    text = outputs(f"{name}.ipynb")
    assert text.count("<p>Bravo") == successes and "image/gif" in text and len(text) < 3e6


@pytest.mark.parametrize("name", ["build", "with-classes"])
def test_the_pupils_notebooks_run_and_have_no_answer(name):
    file = NOTEBOOKS / f"{name}.ipynb"
    assert not re.search(r"96|1716", file.read_text("utf-8")) and "Well done" not in outputs(file)


def test_the_language_that_is_asked_for_is_the_only_one(monkeypatch):
    copy_notebooks("english", "--lang", "en")
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    copy_notebooks("french")
    english, french = texts(Path("english")), texts(Path("french"))
    assert (len(english), len(french)) == (6, 6) and english | french == texts(NOTEBOOKS)
    assert "build.ipynb" in english and "construire.ipynb" in french


def test_the_notebooks_are_copied_out_and_never_over_a_pupils_work():
    assert copy_notebooks("new").returncode == copy_notebooks("new").returncode == 0
    # After a change to their sources, remove these and type `LC_ALL=C planeur notebooks notebooks`.
    assert texts(Path("new")) == texts(NOTEBOOKS) and len(texts(NOTEBOOKS)) == 12
    assert not any(re.search("Corrigé|Answer", text) for text in texts(NOTEBOOKS).values())
    Path("new/classes.ipynb").write_text("mine")
    refused = copy_notebooks("new")
    assert (refused.returncode, Path("new/classes.ipynb").read_text()) == (1, "mine")
    assert "classes.ipynb: this file is already there" in refused.stderr


def test_animations_are_saved_and_exported_and_outputs_stay_small():
    flashes = (
        "grid = planeur.BlockGrid(9, 1)\nfor x in range(9):\n    grid[0, x] = 255, 0, 0\n    grid.flash()"
    )
    shown = [
        "planeur.GameLife('canon')",
        "planeur.soup(999, seed=1)[99]",
        "planeur.organisms(5)",
        "planeur.check(list)",
    ]
    book = execute(notebook("import planeur", "planeur.GameLife('canon', False).play()", flashes, *shown * 5))
    assert [len(cell.outputs) for cell in book.cells[1:]] == [1] * 22
    assert len(nbformat.writes(book)) < 3e6
    assert frames(HTMLExporter().from_notebook_node(book)[0]) == [501, 9]


@pytest.fixture
def lab(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = [
        "news_url=None",
        "check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "extension_manager=readonly",
    ]
    words = [
        "--ip=127.0.0.1",
        f"--port={port}",
        "--no-browser",
        "--allow-root",
        "--IdentityProvider.token=test",
    ]
    private = {f"JUPYTER{name}_DIR": str(tmp_path / name) for name in ("_CONFIG", "_DATA", "_RUNTIME")}
    server = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *words, *(f"--LabApp.{option}" for option in options)],
        env=os.environ | private,
    )
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                break
        time.sleep(0.1)
    yield f"http://127.0.0.1:{port}"
    server.terminate()
    server.wait()


def test_a_pupil_draws_in_jupyterlab_and_reads_the_cells_back(lab, page):
    cells = [
        "import planeur\nplaneur.GameLife('planeur', size=8).play(20)",
        "game = planeur.GameLife(height=6, width=9)\ngame.view(height=260)",
    ]
    nbformat.write(
        notebook(*cells, "print('cells:', sum(map(sum, game.grid)))", "planeur.check(list)"), "lesson.ipynb"
    )
    expect.set_options(timeout=60_000)
    page.goto(f"{lab}/lab/tree/lesson.ipynb?token=test")
    expect(page.get_by_text("| Idle")).to_be_visible()

    def run(number):
        page.locator(".jp-CodeCell .cm-content").nth(number).click()
        page.keyboard.press("Control+Enter")

    run(0)
    expect(page.locator('.jp-OutputArea img[src^="data:image/gif"]')).to_be_visible()
    run(1)
    expect(page.get_by_text("Generation 0, 0 cells")).to_be_visible()
    page.locator("planeur-life canvas").click()
    for key in ["ArrowRight", "d", "ArrowDown", "d", " "]:
        page.keyboard.press(key)
    expect(page.get_by_text("Generation 1, 4 cells").first).to_be_visible()
    page.wait_for_timeout(1000)
    run(2)
    run(3)
    expect(page.get_by_text("cells: 4")).to_be_visible()
    expect(page.get_by_text("Obtained")).to_be_visible()
    page.screenshot(path="lab.png")


def test_a_view_keeps_the_widgets_metadata_and_never_gives_stale_cells(monkeypatch):
    monkeypatch.setattr("anywidget.AnyWidget._repr_mimebundle_", lambda _: ({"live": 1}, {"colab": 2}))
    view = planeur.load("glider").view()
    data, metadata = view._repr_mimebundle_()
    assert (set(data), metadata) == ({"live", "text/html", "text/plain"}, {"colab": 2})
    view.text = ""
    with pytest.raises(ValueError, match="too much to send back"):
        _ = view.pattern
