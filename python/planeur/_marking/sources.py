"""The code of a program or of a notebook, as people save them."""

from __future__ import annotations

import codecs
import json
import re
from pathlib import Path

# What IPython reads and Python does not: `%time f()`, `!pip install`, `len?`.
_MAGIC = re.compile(r"^([ \t]*)(?:%%?[a-z].*|![a-z].*|[\w.]+\?\??)$", re.M)


def cells_of(file: Path) -> list[str]:
    """A program is one cell."""
    text = _decoded(file.read_bytes())
    if file.suffix.lower() != ".ipynb":
        return [_with_plain_lines(text)]
    try:
        cells = ["".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    except (KeyError, TypeError) as error:
        raise ValueError(error) from None
    return [_with_plain_lines(cell) for cell in cells]


def without_magics(cell: str) -> str:
    return _MAGIC.sub(r"\1pass", cell)


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _with_plain_lines(text: str) -> str:
    return re.sub("\r\n?", "\n", text)
