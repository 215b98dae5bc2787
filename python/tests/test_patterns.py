import base64
import gzip
import io
import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import planeur
import pytest
from PIL import Image
from planeur import Pattern, load, step


def command(*words):
    return subprocess.run([sys.executable, "-m", "planeur", *words], capture_output=True, text=True)


def test_known_values():
    glider, gun = load("planeur"), load("gosper-gun")
    assert glider[4] == glider.moved(1, 1) != glider and glider[4].generation == 4
    assert gun[10**12].population == gun[1e12].population == gun["10^12"].population == 166_666_666_713
    assert gun[10**100].bounds.width > 10**99
    assert load("block", grid="torus")[10**5000].generation == 10**5000
    fate = load("r-pentomino").identify()
    assert (fate.kind, fate.generation, fate.census[0]) == (
        "settles",
        1103,
        planeur.Species("xs4_33", "block", 8),
    )
    assert [len(planeur.organisms(cells)) for cells in (3, 4, 5)] == [5, 22, 94]
    assert all(load(name) for name in planeur.gallery())


def test_load_takes_a_path_a_name_a_code_or_a_text():
    Path("é à.rle").write_text("3o!")
    sources = ["é à.rle", Path("é à.rle"), "blinker", "3o!", "OOO", b"3o!", "x = 3, y = 1\n3o"]
    assert {load(source) for source in sources} == {load("xp2_7").flipped("diagonal")}
    assert load("glider", grid="torus", rule="HighLife").rule == "B36/S23:T33,13"


def test_load_takes_grids_as_people_type_them():
    Path("sheet.csv").write_text("Ma grille;;\n;;\nX;X;X\n")
    sources = ["sheet.csv", "111", "1;1;1", "[[1, 1, 1]]", [[1, 1, 1], [0, 0, 0]], {(0, 0), (1, 0), (2, 0)}]
    assert {load(source) for source in sources} == {load("3o!")}
    assert load("XXX\nOOO", alive="X") == load("3o!")
    with pytest.raises(ValueError, match="alive"):
        load("XXX\nOOO")


def test_no_cell_falls_off_a_grid():
    glider = load("glider", grid="torus:10x10")
    assert glider.moved(10, 0) == glider and glider.moved(5, 5) == glider[20]
    assert (glider | Pattern([(15, 0)])).population == 6
    full = Pattern.from_numpy(np.ones((4, 4), int), grid="torus")
    assert full.flipped() == full.turned() == full
    with pytest.raises(ValueError, match="would be lost"):
        load("glider", grid="bounded:10x10").moved(10, 0)


def test_an_export_keeps_off_the_file_that_it_would_impoverish():
    Path("old.life").write_text("!Name: Bar\nOOO\n")
    with pytest.raises(ValueError, match="own file"):
        load("old.life")[2].save("old.life")
    assert load("old.life").name == "Bar"


def test_patterns_are_sets():
    bar = Pattern([(-1, 0), (0, 0), (1, 0)])
    post = bar.turned()
    assert post == bar[1] and (0, -1) in post and (0, -1) not in bar
    assert [
        (bar | post).population,
        (bar & post).population,
        (bar - post).population,
        (bar ^ post).population,
    ] == [5, 1, 2, 4]
    assert set(bar.moved(2**70, 0).flipped().crop((-(2**70), 0, 9, 9))) == {(-(2**70), 0), (1 - 2**70, 0)}
    assert not Pattern() and Pattern().bounds is None and Pattern().to_numpy().shape == (0, 0)


def test_cells_are_listed_whole_however_many_and_however_far():
    cells = {(x, y) for x in range(-50, 50) for y in range(100) if (x + y) % 3}
    square = Pattern(cells)
    assert sorted(square) == sorted(cells)
    assert {(x, y) for x in range(-70, 70) for y in range(-9, 109) if (x, y) in square} == cells
    assert set(square.moved(2**63 - 1, 0)) == {(x + 2**63 - 1, y) for x, y in cells}
    assert set(Pattern([(2**57, -(2**57)), (-(2**57), 0)])) == {(2**57, -(2**57)), (-(2**57), 0)}
    gun = load("gosper-gun")[10**30]
    assert next(iter(gun)) in gun


def test_each_turn_and_flip_has_its_name():
    cell = Pattern([(1, 2)])
    assert [next(iter(cell.turned(n))) for n in range(-1, 4)] == [(2, -1), (1, 2), (-2, 1), (-1, -2), (2, -1)]
    assert [next(iter(cell.flipped(axis))) for axis in ("x", "y", "diagonal")] == [(-1, 2), (1, -2), (2, 1)]


def test_a_warning_points_at_the_line_of_the_caller():
    with pytest.warns(UserWarning) as caught:
        load("x = 9, y = 1, rule = B3/S23:P3,3\n9o!")
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize("dtype", [bool, np.int8, np.int16, np.uint32, np.int64])
def test_step_reads_an_array_where_it_is_and_leaves_it_alone(dtype):
    blinker = np.zeros((5, 5), dtype)
    blinker[2, 1:4] = 1
    # This one cannot be written, and starts at an odd address.
    start = np.frombuffer(b"\0" + blinker.tobytes(), dtype, offset=1).reshape(5, 5)
    for cells in (start, blinker):
        for generations, expected in [(1, blinker.T), (2, blinker), (3, blinker.T)]:
            end = step(cells, generations)
            assert end.dtype == dtype and (end == expected).all()
            assert end.flags.writeable and not np.shares_memory(end, cells)
    assert (start == blinker).all()


@pytest.mark.parametrize("state", [256, 257, -256])
def test_step_does_not_take_a_wide_state_for_its_lowest_byte(state):
    with pytest.raises(ValueError):
        step(np.full((4, 4), state, np.int32))


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.int64, ">i2"])
def test_step_agrees_with_rolled_arrays_in_any_memory_order(dtype):
    whole = (np.random.default_rng(1).random((70, 140)) < 0.4).astype(dtype)
    for start in (whole, np.asfortranarray(whole), whole[::-1, ::2], whole.T, whole[:1, :3]):
        cells = start.astype(int)
        for _ in range(9):
            count = sum(np.roll(cells, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1))
            cells = ((count == 3) | (count == 4) & (cells == 1)).astype(int)
        end = step(start, 9)
        assert end.dtype == start.dtype and (end == cells).all()


def test_arrays_on_other_grids_and_rules():
    edge = np.array([[1, 1, 1], [0, 0, 0], [0, 0, 0]])
    assert step(edge, 2, grid="bounded").sum() == 0 and (step(edge, 2, grid="plane") == edge).all()
    assert step(edge.astype(bool), grid="plane", rule="Brian's Brain").max() == 2
    states = np.random.default_rng(2).integers(1, 256, (33, 65))
    assert (Pattern.from_numpy(states, rule="/2/256").to_numpy() == states).all()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: load("x = 3, y = 3\nbo$2bo$17"), ValueError, "line 2: the file is cut short"),
        (lambda: load("missing.rle"), FileNotFoundError, "missing.rle: no such file"),
        (lambda: load("glidr"), ValueError, "did you mean “glider”"),
        (lambda: load("1" + "0" * 30 + "o!"), ValueError, "macrocell"),
        (lambda: load("acorn")[-1], ValueError, "do not come back alone"),
        (lambda: load("glider")[1.5], ValueError, "not a whole number"),
        (lambda: load("glider")[10**10_002], ValueError, "digits"),
        (lambda: load("glider").render("a.html", cell=3), ValueError, "a page takes no option"),
        (lambda: load("glider").play(step=0), ValueError, "at least one generation"),
        (lambda: load("glider").render(strip=True, plot=True), ValueError, "together"),
        (lambda: load("glider").render(size=(-1, 5)), ValueError, "from 1"),
        (lambda: step([[1]], threads=-1), ValueError, "from 0"),
        (lambda: load("glider", rule=3), TypeError, "wrong type"),
        (lambda: load("glider").render("a.jpg"), ValueError, "choose png, svg, gif, html"),
        (lambda: planeur.soup(4, density=float("nan")), ValueError, "density"),
        (lambda: load("glider")[None], TypeError, "integer"),
        (lambda: load("gosper-gun")[10**12].to_numpy(), ValueError, "above the limit"),
        (lambda: load("gosper-gun")[10**12].save("a.rle"), ValueError, "save it as .mc"),
        (lambda: load("glider").save("no/such.rle"), FileNotFoundError, "no/such.rle"),
        (lambda: load("glider").render(size=(99_999, 1)), ValueError, "each side"),
        (lambda: step(np.zeros(3, int)), ValueError, "two dimensions"),
        (lambda: step([[0.5]]), ValueError, "whole numbers"),
        (lambda: step([[256]]), ValueError, "from 0 to 255"),
        (lambda: step([[2]]), ValueError, "has no state 2"),
        (lambda: step([[1]], grid="torus:9x9"), ValueError, "not the whole grid"),
        (lambda: planeur.search(-1), ValueError, "from 0"),
        (lambda: planeur.organisms(11), ValueError, "from 1 to 10"),
    ],
)
def test_refusals_are_ordinary_exceptions(call, error, words):
    with pytest.raises(error, match=words):
        call()
    assert os.listdir() == []


def test_files_pictures_and_pickles():
    far = load("gosper-gun")[10**30]
    far.save("far.mc.gz")
    for twin in (load("far.mc.gz"), pickle.loads(pickle.dumps(far))):
        assert (twin, twin.generation, twin.name) == (far, 10**30, "Gosper glider gun")
    with pytest.warns(UserWarning, match="does not keep the rule"):
        Pattern([(0, 0)], rule="HighLife").save("glider.life")
    assert Image.open(io.BytesIO(load("pulsar").play().data)).n_frames == 3
    assert load("acorn").render(skip=7, generations=2) == load("acorn")[9].render()
    assert load("acorn").render(format="html", generations=9) == load("acorn")[9].render(format="html")
    load("blinker").render("why.svg", why=(0, 0))
    assert "R1, isolation" in Path("why.svg").read_text()


def test_the_package_brings_the_command_and_agrees_with_it():
    haul = planeur.search(100, seed=3) + planeur.search(50, seed=3, first=100)
    assert haul._report() == json.loads(command("search", "--soups", "150", "--seed", "3", "--json").stdout)
    assert pickle.loads(pickle.dumps(haul)) == haul
    longest = haul._report()["longest"][0]
    assert haul.soup(longest["soup"]).identify().generation == longest["lifespan"]
    assert load(command("convert", "--soup", "9x5", "--seed", "4", "-").stdout) == planeur.soup(9, 5, seed=4)
    assert command("run", "nothing").returncode == 1


@pytest.mark.parametrize(
    "work", [lambda: planeur.search(10**12), lambda: planeur.soup(2000, rule="B34/S34", grid="torus")[10**15]]
)
def test_another_thread_runs_meanwhile_and_ctrl_c_stops_it(work):
    # A shell starts its background jobs with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a limit on the address space")
@pytest.mark.parametrize("rows", [10_000, 30_000])
def test_an_array_that_the_system_cannot_hold_is_a_memory_error(rows):
    script = f"import planeur; planeur.load('glider').to_numpy((0, 0, 60_000, {rows}))"
    line = ["sh", "-c", 'ulimit -v 1200000; OPENBLAS_NUM_THREADS=1 "$0" -c "$1"', sys.executable, script]
    done = subprocess.run(line, capture_output=True, text=True)
    assert done.stderr.splitlines()[-1].startswith("MemoryError")


def test_the_pickles_of_each_release_still_open():
    pattern, haul = pickle.loads((Path(__file__).parent / "stored/0.1.pickle").read_bytes())
    assert (pattern, pattern.generation, pattern.name) == (load("acorn")[100], 100, "Acorn")
    assert (haul._report()["soups"], haul._report()["census"][0]["count"]) == (20, 157)


def plain_step(cells, births, survivals, mode):
    padded = np.pad(cells, 1, mode)
    height, width = cells.shape
    around = sum(padded[y : y + height, x : x + width] for y in range(3) for x in range(3)) - cells
    return np.where(cells == 1, np.isin(around, survivals), np.isin(around, births)).astype(int)


@pytest.mark.parametrize(("births", "survivals"), [([0], [8]), ([0, 1, 7], [1]), ([0, 3], [2, 3, 8])])
@pytest.mark.parametrize("grid", ["torus", "bounded", "plane"])
def test_under_b0_an_array_holds_the_real_cells(births, survivals, grid):
    rule = f"B{''.join(map(str, births))}/S{''.join(map(str, survivals))}"
    start = np.random.default_rng(2).integers(0, 2, (9, 12))
    margin = 8 if grid == "plane" else 0
    expected = np.pad(start, margin)
    for generations in range(6):
        window = expected[margin : margin + 9, margin : margin + 12]
        assert (step(start, generations, grid=grid, rule=rule) == window).all(), generations
        if grid == "torus":
            assert (Pattern.from_numpy(start, rule=rule, grid=grid)[generations].to_numpy() == window).all()
        expected = plain_step(expected, births, survivals, "constant" if grid == "bounded" else "wrap")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_forked_workers_draw_their_own_seeds():
    planeur.soup(4)
    with multiprocessing.get_context("fork").Pool(3, maxtasksperchild=1) as pool:
        assert len(set(pool.map(soup_name, range(6), chunksize=1))) == 6


def soup_name(_):
    return planeur.soup(4).name


def test_no_pattern_holds_a_state_that_its_rule_lacks():
    marked = planeur.load("x = 5, y = 1, rule = LifeHistory\nABCDE!")
    alive = planeur.Pattern([(0, 0), (2, 0), (4, 0)])
    far = planeur.load("glider").moved(0, 20)
    with pytest.warns(UserWarning, match="only the live cells"):
        assert marked.with_rule("Life") == planeur.Pattern(marked) == alive
        assert planeur.Pattern(marked, rule="HighLife") == alive
        assert far | marked == far ^ marked == far | alive
        assert (far | marked)[4] == far[4]
        colours = planeur.load("x = 4, y = 1, rule = LifeSuper\nGHIJ!")
        assert colours.with_rule("LifeHistory") == planeur.load("CDAB!", rule="LifeHistory")
    assert planeur.Pattern(marked, rule="LifeHistory") == marked
    assert marked.with_rule("LifeSuper").rule == "LifeSuper"


def test_hexagons_turn_by_sixths():
    ring = planeur.load("2o$obo$b2o!", rule="B2/S34H").moved(-1, -1)
    assert ring == ring.turned() == ring.flipped("x") == ring.flipped("y")
    ship = planeur.load("hexagonal-glider")
    assert ship.turned(-1)[4] == ship[4].turned(5) != ship[4]
    assert [match.orientation for match in ship.turned().find(ship)] == ["sixth_then_identity"]


def test_a_picture_that_was_read_is_not_replaced(tmp_path):
    path = tmp_path / "bar.png"
    planeur.load("blinker").render(path, cell=1)
    before = path.read_bytes()
    bar = planeur.load(path)
    for save in bar[1].render, bar.period_map, lambda path: bar.save(path, "rle"):
        with pytest.raises(ValueError, match="also an input"):
            save(path)
    assert path.read_bytes() == before


def test_a_figure_and_a_script_need_a_word(tmp_path):
    glider = planeur.load("glider")
    glider.render(tmp_path / "glider.png", cell=10)
    with pytest.raises(ValueError, match="--pixels 10"):
        planeur.load(tmp_path / "glider.png")
    assert planeur.load(tmp_path / "glider.png", pixels=10) == glider.moved(2, 2)
    text = "3o!\n#C [[ PASTE 2o$2o! 9 9 ]]"
    with pytest.raises(ValueError, match="no_script"):
        planeur.load(text)
    bar = planeur.load(text, no_script=True)
    with pytest.warns(UserWarning, match="script"):
        assert pickle.loads(pickle.dumps(bar)) == bar


def test_a_link_of_the_app_is_a_pattern():
    packed = base64.urlsafe_b64encode(gzip.compress(b"3o!")).decode().rstrip("=")
    link = f"https://example.org/life.html#v1.{packed}"
    assert planeur.load(link) == planeur.load("3o!")
    assert sum(map(sum, planeur.GameLife(link).grid)) == 3
