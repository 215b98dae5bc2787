"""The rules on one page, to print. Its words are in `notebooks/`, with a `$name` for each picture."""

from __future__ import annotations

import re
from string import Template
from typing import Any

from planeur import _native
from planeur._pattern import Pattern, load
from planeur._show import image

# It is as wide as A4 allows, and short enough for Letter with room to spare for a wider font.
_PAGE = Template("""\
<!doctype html>
<html lang="$language">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>$title</title>
<style>
  @page { margin: 12mm; }
  body { max-width: 186mm; margin: 0 auto; font: 10pt/1.3 sans-serif; color: black; background: white; }
  h1 { margin: 0; font-size: 18pt; }
  h2 { margin: 3mm 0 1.5mm; border-bottom: 1px solid #999; font-size: 12pt; }
  p { margin: 1mm 0; }
  figure { margin: 0; text-align: center; }
  img { display: block; max-width: 100%; margin: auto; }
  .rules { display: grid; grid-template-columns: 1fr 1fr; gap: 3mm 6mm; margin: 3mm 0; }
  .rules figure { display: flex; align-items: center; gap: 2mm; text-align: left; }
  .rules img { margin: 0; border: 1px solid #666; }
  .warning { padding: 1mm; border: 1px solid; text-align: center; }
  .row { display: flex; align-items: start; justify-content: space-evenly; margin: 2mm 0; }
  .row figure img { margin-top: 1mm; }
  .row > img { border: 1px solid #666; }
</style>
$body</html>
""")

# In each of these, the rule decides the cell (1, 1).
_RULES = {
    "isolation": "O..\n.O.\n...",
    "survival": "O..\n.O.\n..O",
    "birth": "O.O\n...\n.O.",
    "overcrowding": "OO.\n.OO\nO..",
}
_EXERCISE = "OOO\n.O."


def handout(words: str, *, answers: bool) -> str:
    """The text of an HTML file. The captions of its pictures are in the user's language."""
    pictures = {name: _rule(_typed(rows)) for name, rows in _RULES.items()}
    pictures["block"] = _picture(_at_origin(load("block")), window=(-1, -1, 4, 4), cell=12)
    pictures["beehive"] = _picture(_at_origin(load("beehive")), window=(-1, -1, 6, 5), cell=12)
    pictures["blinker"] = _picture(load("blinker"), strip=True, cell=10)
    pictures["glider"] = _picture(_at_origin(load("glider")), strip=True, window=(-1, -1, 6, 6), cell=12)
    start = _typed(_EXERCISE)
    grids = [start[later] if answers or later == 0 else Pattern() for later in range(4)]
    pictures["exercise"] = "".join(_picture(grid, window=(-2, -3, 7, 7), cell=20) for grid in grids)
    [title] = re.findall("<h1>(.*)</h1>", words)
    return _PAGE.substitute(
        language=_native.language(), title=title, body=Template(words).substitute(pictures)
    )


def _rule(start: Pattern) -> str:
    """A cell among its neighbours, and that cell a generation later."""
    before = _picture(start, window=(0, 0, 3, 3), cell=24)
    after = _picture(start[1], window=(1, 1, 1, 1), cell=24)
    return f"{before}→{after}"


def _typed(rows: str) -> Pattern:
    return Pattern((x, y) for y, row in enumerate(rows.split()) for x, mark in enumerate(row) if mark == "O")


def _at_origin(pattern: Pattern) -> Pattern:
    x, y, _, _ = pattern.bounds or (0, 0, 0, 0)
    return pattern.moved(-x, -y)


def _picture(pattern: Pattern, **options: Any) -> str:
    return image(pattern.render(format="svg", **options).data, "svg+xml")
