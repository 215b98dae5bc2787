"""BlockGrid, by itself and beside the ipythonblocks of PyPI."""

import copy
import pickle
import random
from pathlib import Path

import ipythonblocks
import planeur
import pytest
from PIL import Image
from planeur import Block, BlockGrid

RED = (255, 0, 0)


def test_a_slice_is_a_view():
    grid = BlockGrid(4, 3, fill=(255, 255, 255))
    part = grid[1:3, 1:3]
    part[:] = RED
    part[1:, ::-1][0, 0].set_colors(250, 250, 250)
    assert str(grid) == "....\n.OO.\n.O.."
    twin = part.copy()
    twin[:] = planeur.colors.White
    assert str(part) == "OO\nO." and twin != part == grid[1:, 1:3]
    alone = copy.copy(grid[1, 1])
    alone.red = 0
    assert grid[1, 1] == RED == Block(255, 0, 0)


def test_animate_shows_each_change(capsys):
    for block in BlockGrid(2, 1).animate():
        block.rgb = planeur.colors["White"]
    assert capsys.readouterr().out.split() == ["OO", ".O", ".."]


def test_the_pickles_of_each_release_still_open():
    game, block, report = pickle.loads((Path(__file__).parent / "stored/0.1.lesson.pickle").read_bytes())
    assert (str(game.block_grid), game.block_grid.block_size) == ("...\n..O", 7)
    block.rgb = planeur.colors.White
    assert str(game.block_grid) == "...\n..."
    assert not report and report.mistakes == ("birth", "survival") and "Expected" in repr(report)


def facts(thing):
    if hasattr(thing, "shape"):
        return thing.shape, thing.block_size, [facts(block) for block in thing]
    return type(thing).__name__, thing.rgb, thing.size, thing.row, thing.col


def some_index(chance, length):
    start = chance.randrange(length)
    slices = [slice(start, None), slice(None, start + 1), slice(None, None, 2), slice(start, None, -1)]
    return chance.choice([start, start, *slices])


@pytest.mark.parametrize(
    ("kind", "options"), [("BlockGrid", {}), ("ImageGrid", {}), ("ImageGrid", {"origin": "upper-left"})]
)
def test_random_programs_do_as_in_ipythonblocks(kind, options):
    def program(module, chance):
        grids = [getattr(module, kind)(5, 5, fill=(1, 2, 3), block_size=9, **options)]
        for _ in range(12):
            grid = chance.choice(grids)
            lengths = grid.shape if kind == "ImageGrid" else grid.shape[::-1]
            key = tuple(some_index(chance, length) for length in lengths)
            key = key[0] if kind == "BlockGrid" and chance.random() < 0.2 else key
            color = [chance.uniform(-50, 300) for _ in range(3)]
            part = grid[key]
            grids += [part] if hasattr(part, "shape") else []
            try:
                grid[key] = chance.choice([color, module.Block(*color, size=4), chance.choice(grids)])
            except (module.ShapeMismatch, TypeError) as error:
                yield type(error).__name__
            yield facts(grid[key]), facts(grids[0]), grids[-1] == grids[0], grid == grid.copy()

    for seed in range(150):
        theirs = list(program(ipythonblocks, random.Random(seed)))
        assert list(program(planeur, random.Random(seed))) == theirs, seed


@pytest.mark.parametrize("lines_on", [True, False])
@pytest.mark.parametrize("kind", ["BlockGrid", "ImageGrid"])
def test_images_and_texts_are_those_of_ipythonblocks(kind, lines_on):
    results = []
    for module in (ipythonblocks, planeur):
        grid = getattr(module, kind)(4, 3, module.colors.Teal, 5, lines_on)
        grid[1, 1:] = module.fui_colors.Carrot
        grid.to_text("grid.txt")
        results.append([Path("grid.txt").read_bytes()])
        for name in ("grid.png", "grid.bmp"):
            grid.save_image(name)
            with Image.open(name) as image:
                results[-1] += [image.format, image.size, image.convert("RGB").tobytes()]
    assert results[0] == results[1]


def test_the_names_and_the_colours_are_those_of_ipythonblocks():
    assert repr(ipythonblocks.Block(1, 2.6, 300, size=0)) == repr(Block(1, 2.6, 300, size=0))
    assert set(ipythonblocks.ipythonblocks.__all__) - set(dir(planeur)) == {"embed_colorpicker"}
    missing = {name for name in dir(ipythonblocks.BlockGrid) if not hasattr(BlockGrid(1, 1), name)}
    assert {name for name in missing if name[0] != "_"} == {"from_web", "post_to_web"}
    assert ipythonblocks.colors.items() <= planeur.colors.items()
    assert ipythonblocks.fui_colors == planeur.fui_colors


def test_a_larger_block_widens_its_row_and_its_column():
    grid = BlockGrid(2, 2)
    grid.block_size = 3
    grid[0, 1] = Block(*RED, size=5)
    grid.save_image("grid.png")
    with Image.open("grid.png") as image:
        assert image.size == (11, 11) and (25, RED) in image.convert("RGB").getcolors()
