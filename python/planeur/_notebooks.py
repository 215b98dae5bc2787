"""The teacher's kit: the lessons' notebooks, the Java starter and the handout. Each has one source for each
language in `notebooks/`, from which come the pupil's copy and the teacher's.

A notebook's source is Markdown, and each fenced block of Python is a cell. A paragraph that starts with `> `
is an answer. In a cell, so are the lines from `# Answer` to `# End of the answer`, or from `# Corrigé` to
`# Fin du corrigé`, and in Java the same with `//`. The two languages have the same code but for its names and
its texts, which a test holds them to.
"""

from __future__ import annotations

import json
import pkgutil
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from planeur import _native
from planeur._api import say
from planeur._handout import handout


class Kit(NamedTuple):
    """The names in one language. The two kits share none, so that one folder may hold both."""

    notebooks: tuple[str, ...]
    handout: str
    java_folder: str
    java_files: tuple[str, ...]
    answers_suffix: str
    blank: str
    """What a pupil finds in the place of an answer."""


KITS = {
    "fr": Kit(
        notebooks=("explorer", "construire", "classes"),
        handout="regles",
        java_folder="java",
        java_files=("Lifegame.java", "Cellule.java"),
        answers_suffix="-corrige",
        blank="À compléter.",
    ),
    "en": Kit(
        notebooks=("explore", "build", "with-classes"),
        handout="rules",
        java_folder="java-starter",
        java_files=("Lifegame.java", "Cell.java"),
        answers_suffix="-answers",
        blank="Your code goes here.",
    ),
}

_CELL = re.compile(r"^```python\n(.*?)\n```$", re.M | re.S)
_ANSWER_TEXT = re.compile(r"^> .*\n*", re.M)
_START = "(?:#|//) (?:Corrigé|Answer)"
_END = "(?:#|//) (?:Fin du corrigé|End of the answer)"
_ANSWER_CODE = re.compile(rf"^( *){_START}\n.*?{_END}$", re.M | re.S)
_END_OF_ANSWER = re.compile(rf"\n *{_END}$", re.M)


def notebook(name: str, *, answers: bool) -> str:
    """The text of an .ipynb file."""
    [kit] = [kit for kit in KITS.values() if name in kit.notebooks]
    cells = []
    for at, part in enumerate(_CELL.split(source(f"{name}.md"))):
        cell: dict[str, Any] = {"cell_type": "markdown", "id": f"{name}-{at}", "metadata": {}}
        if at % 2 == 1:
            cell |= {"cell_type": "code", "execution_count": None, "outputs": []}
            part = _code(part, answers, blank=f"...  # {kit.blank}")
        elif not answers:
            part = _ANSWER_TEXT.sub("", part)
        if part.strip():
            cells.append(cell | {"source": part.strip().splitlines(keepends=True)})
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    book = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(book, ensure_ascii=False, indent=1) + "\n"


def copy(folder: Path, *, answers: bool, languages: Iterable[str] = ("fr",)) -> list[Path]:
    """Writes them all, or none if one would take the place of a file that has been worked in."""
    texts = {folder / name: text for one in languages for name, text in _files(one, answers).items()}
    folders = sorted({file.parent for file in texts})
    taken = [file for file, text in texts.items() if file.exists() and file.read_bytes() != text.encode()]
    taken += filter(Path.is_file, folders)
    if taken:
        raise FileExistsError(say("in-file", file=str(taken[0]), cause=say("file-exists")))
    for one in folders:
        one.mkdir(parents=True, exist_ok=True)
    for file, text in texts.items():
        _native.save(file, text.encode())
    return list(texts)


def source(name: str) -> str:
    return (pkgutil.get_data("planeur", f"notebooks/{name}") or b"").decode().replace("\r\n", "\n")


def _files(language: str, answers: bool) -> dict[str, str]:
    """The text of each file of a kit, by its path."""
    kit = KITS[language]
    suffix = kit.answers_suffix if answers else ""
    texts = {f"{name}{suffix}.ipynb": notebook(name, answers=answers) for name in kit.notebooks}
    for name in kit.java_files:
        code = _code(source(f"{kit.java_folder}/{name}"), answers, blank=f"// {kit.blank}")
        texts[f"{kit.java_folder}{suffix}/{name}"] = code
    users_language = _native.language()
    _native.language(language)
    try:
        texts[f"{kit.handout}{suffix}.html"] = handout(source(f"{kit.handout}.html"), answers=answers)
    finally:
        _native.language(users_language)
    return texts


def _code(text: str, answers: bool, blank: str) -> str:
    return _END_OF_ANSWER.sub("", text) if answers else _ANSWER_CODE.sub(rf"\1{blank}", text)
