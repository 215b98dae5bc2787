"""Runs the teacher's notebooks through Basthon's kernel, and looks at what it displays."""

import glob
import io
import json
import shutil
import sys
import tarfile
import traceback

import js
from pyodide.ffi import to_js


def start_basthon():
    [archive] = glob.glob("/packages/basthon-*.tgz")
    with tarfile.open(archive) as package:
        python_side = package.extractfile("package/lib/dist/basthon.tar").read()
    with tarfile.open(fileobj=io.BytesIO(python_side)) as modules:
        modules.extractall("/basthon", filter="data")
    sys.path.append("/basthon")
    import basthon

    basthon.__kernel__.start()
    return basthon.__kernel__


async def run(kernel, code):
    """All that a cell displays, gives and prints."""
    js.basthon.outputs.length = 0
    printed = []
    result = await kernel.eval(code, printed.append, printed.append, to_js({}))
    assert not isinstance(result, str), result
    return [*js.basthon.outputs.to_py(), *([result[0]] if result[0] else []), {"printed": "".join(printed)}]


async def failure(wheel):
    """A traceback, or nothing. Basthon has taken the stream that Pyodide would tell it on."""
    try:
        await main(wheel)
    except Exception:
        return traceback.format_exc()
    return ""


async def main(wheel):
    kernel = start_basthon()
    # As the teachers' guide says, for a wheel that is attached to the activity.
    shutil.copy(wheel, ".")
    await run(kernel, 'import glob, sys\nsys.path += glob.glob("planeur-*.whl")')
    await run(kernel, "import planeur")
    for thing in ["GameLife('canon')", "BlockGrid(2, 2)", "load('glider')", "organisms(3)", "check(list)"]:
        shown, _ = await run(kernel, f"planeur.{thing}")
        assert "<img src=" in shown["text/html"], thing
    flashes = await run(kernel, "for block in planeur.BlockGrid(2, 1).animate(0):\n    block.red = 255")
    assert [sorted(output)[0] for output in flashes] == [
        *["text/html", "cleared"] * 2,
        "text/html",
        "printed",
    ]

    from planeur._notebooks import notebook

    for name, words in {"construire": "Bravo", "classes": "1716", "explorer": "166666666713"}.items():
        cells = json.loads(notebook(name, answers=True))["cells"]
        outputs = str([await run(kernel, "".join(cell["source"])) for cell in cells if "outputs" in cell])
        assert words in outputs and "data:image/" in outputs, name
