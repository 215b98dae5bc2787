"""What only the browser's wheel does."""

import gc
import os
import signal
import sys
import zipfile
from pathlib import Path

import js
import planeur
import pytest


@pytest.fixture(autouse=True)
def english_in_an_empty_folder(tmp_path, monkeypatch):
    planeur.set_language("en")
    monkeypatch.chdir(tmp_path)


def test_the_lesson_and_a_check_need_nothing_else():
    game = planeur.GameLife("planeur")
    assert [step for step in range(1, 1717) if game.one_step() or game.grid == game.initial] == [1716]
    assert planeur.check(planeur.GameLife)
    assert planeur.check(lambda grid: grid).mistakes == ("unchanged",)
    assert planeur.load("r-pentomino").identify().generation == 1103
    assert planeur.load("glider").play().data.startswith(b"GIF89a")
    assert not {"numpy", "anywidget"} & sys.modules.keys()


def test_the_stop_button_ends_a_long_request_and_the_next_one_works(monkeypatch):
    native = planeur._native

    class Pressed:
        """The button is pressed at the engine's first question."""

        def checkInterrupt(self, really=native.pyodide_js.checkInterrupt):
            js.interrupts[0] = int(signal.SIGINT)
            really()

    with monkeypatch.context() as patch:
        patch.setattr(native, "pyodide_js", Pressed())
        with pytest.raises(KeyboardInterrupt):
            planeur.search(10**12)
    assert planeur.load("gosper-gun")[10**12].population == 166_666_666_713


def test_dropped_patterns_give_their_memory_back():
    def fill():
        for seed in range(20):
            planeur.soup(2000, seed=seed)
        gc.collect()
        return planeur._native._engine.memory.buffer.byteLength

    assert fill() == fill() == fill()


def test_files_are_saved_and_read_and_nothing_is_left_by_a_failure():
    far = planeur.load("gosper-gun")[10**30]
    far.save("loin é.mc.gz")
    assert planeur.load("loin é.mc.gz") == far
    Path("folder.rle").mkdir()
    with pytest.raises(IsADirectoryError, match="folder.rle: this is a folder"):
        planeur.load("glider").save("folder.rle")
    assert sorted(os.listdir()) == ["folder.rle", "loin é.mc.gz"]
    assert b"planeur-life" in far.render(format="html").data


def test_a_film_is_refused_with_the_reason():
    for path, format in [("a.mp4", None), (None, "webm"), ("f%03d.png", None)]:
        with pytest.raises(OSError, match="in a browser"):
            planeur.load("glider").render(path, format=format)
    assert os.listdir() == []


def test_a_workbook_is_read_with_no_help_from_the_browser():
    cells = '<table:table-cell office:value-type="float" office:value="1"/>' * 3
    table = f'<table:table table:name="Life"><table:table-row>{cells}</table:table-row></table:table>'
    with zipfile.ZipFile("blinker.ods", "w", zipfile.ZIP_DEFLATED) as workbook:
        workbook.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        workbook.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        workbook.writestr("content.xml", f"<office:spreadsheet>{table}</office:spreadsheet>")
    assert planeur.load("blinker.ods").population == 3
    Path("old.xls").write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(1024))
    with pytest.raises(ValueError, match="no workbook"):
        planeur.load("old.xls")
