"""The lessons' notebooks. Each has one source in `notebooks/`, from which come the pupil's copy and the
teacher's.

A source is Markdown, and each fenced block of Python is a cell. A paragraph that starts with `> ` is an
answer. In a cell, so are the lines from `# Corrigé` to `# Fin du corrigé`.
"""

from __future__ import annotations

import json
import pkgutil
import re
from pathlib import Path
from typing import Any

from planeur import _native
from planeur._api import say

NAMES = ("explorer", "construire", "classes")

_CELL = re.compile(r"^```python\n(.*?)\n```$", re.M | re.S)
_ANSWER_TEXT = re.compile(r"^> .*\n*", re.M)
_ANSWER_CODE = re.compile(r"^( *)# Corrigé\n.*?# Fin du corrigé$", re.M | re.S)
_END_OF_ANSWER = re.compile(r"\n *# Fin du corrigé$", re.M)


def notebook(name: str, *, answers: bool) -> str:
    """The text of an .ipynb file."""
    source = (pkgutil.get_data("planeur", f"notebooks/{name}.md") or b"").decode().replace("\r\n", "\n")
    cells = []
    for at, part in enumerate(_CELL.split(source)):
        cell: dict[str, Any] = {"cell_type": "markdown", "id": f"{name}-{at}", "metadata": {}}
        if at % 2 == 1:
            cell |= {"cell_type": "code", "execution_count": None, "outputs": []}
            part = (
                _END_OF_ANSWER.sub("", part) if answers else _ANSWER_CODE.sub(r"\1...  # À compléter.", part)
            )
        elif not answers:
            part = _ANSWER_TEXT.sub("", part)
        if part.strip():
            cells.append(cell | {"source": part.strip().splitlines(keepends=True)})
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    book = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(book, ensure_ascii=False, indent=1) + "\n"


def copy(folder: Path, *, answers: bool) -> list[Path]:
    """Writes them all, or none if one would take the place of a notebook that has been worked in."""
    suffix = "-corrige.ipynb" if answers else ".ipynb"
    files = {folder / (name + suffix): notebook(name, answers=answers).encode() for name in NAMES}
    for file, data in files.items():
        if file.exists() and file.read_bytes() != data:
            raise FileExistsError(say("in-file", file=str(file), cause=say("file-exists")))
    if folder.is_file():
        raise FileExistsError(say("in-file", file=str(folder), cause=say("file-exists")))
    folder.mkdir(parents=True, exist_ok=True)
    for file, data in files.items():
        _native.save(file, data)
    return list(files)
