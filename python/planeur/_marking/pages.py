"""The marks as web pages: one for the class, and one for each pupil."""

from __future__ import annotations

import html
import os
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from planeur import _native
from planeur._api import say
from planeur._checker.report import Report
from planeur._marking import marks
from planeur._marking.marks import Mark
from planeur._marking.texts import in_file, labelled

_SIGNATURE = '<meta name="generator" content="planeur check">'
_MAX_NAME_BYTES = 200
_STYLE = """
body { max-width: 70em; margin: 2em auto; padding: 0 1em; font-family: sans-serif; line-height: 1.4; }
table { border-collapse: collapse; display: block; overflow-x: auto; }
td, th { padding: 0.2em 1em 0.2em 0; text-align: left; border-bottom: 1px solid #ddd; }
p { white-space: pre-wrap; overflow-wrap: anywhere; }
section { border-top: 1px solid #999; margin-top: 2em; break-inside: avoid; }
"""


def of_class(found: Sequence[Mark], left_aside: list[str]) -> str:
    headings, *rows = [list(map(html.escape, row)) for row in marks.table(found)]
    lines = [f"<p>{html.escape(line)}</p>" for line in marks.summary(found, left_aside)]
    lines += ["<table>", _row("th", headings)]
    sections = []
    for number, (mark, (name, *others)) in enumerate(zip(found, rows, strict=True)):
        lines.append(_row("td", [f'<a href="#{number}">{name}</a>', *others]))
        sections.append(f'<section id="{number}"><h2>{name}</h2>{_report(mark.report)}</section>')
    return _page(say("mark-title"), [*lines, "</table>", *sections])


def of_pupil(mark: Mark) -> str:
    return _page(
        say("mark-pupils-title", name=marks.title(mark.pupil, None)), [_report(mark.report.for_pupil())]
    )


def reserve(folder: Path, titles: list[str]) -> list[Path]:
    """A file for each pupil's page. It refuses to put one in the place of anything but an earlier page."""
    files: dict[str, Path] = {}
    for title in titles:
        stem = re.sub(r'[<>:"/\\|?*]|^\.', "_", title).encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
        name = f"{stem}.html"
        rank = 1
        # Some disks do not tell capitals apart.
        while name.casefold() in files:
            rank += 1
            name = f"{stem} - {rank}.html"
        files[name.casefold()] = folder / name
    for file in files.values():
        if file.exists() and not is_ours(file):
            raise FileExistsError(in_file(file, say("file-exists")))
    # The folder is only made with its pages, so that Ctrl-C leaves none.
    nearest = next(one for one in [folder, *folder.absolute().parents] if one.exists())
    if not nearest.is_dir():
        raise FileExistsError(in_file(nearest, say("file-exists")))
    tempfile.TemporaryFile(dir=nearest).close()
    return list(files.values())


def is_ours(file: Path) -> bool:
    if file.suffix.lower() not in (".html", ".htm") or not file.is_file() or not os.access(file, os.R_OK):
        return False
    with file.open("rb") as opened:
        return _SIGNATURE.encode() in opened.read(200)


def _report(report: Report) -> str:
    verdict = labelled(say("mark-verdict"), marks.word(report.verdict))
    text = report._repr_mimebundle_()["text/html"]
    if "build" in report.mistakes:
        # A compiler points at a column.
        text = f'<div style="font-family: monospace">{text}</div>'
    return f"<p><b>{verdict}</b></p>{text}"


def _row(tag: str, fields: list[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{field}</{tag}>" for field in fields) + "</tr>"


def _page(title: str, body: list[str]) -> str:
    title = html.escape(title)
    lines = [
        f'<!doctype html><html lang="{_native.language()}"><meta charset="utf-8">{_SIGNATURE}',
        '<meta name="viewport" content="width=device-width">',
        f"<title>{title}</title><style>{_STYLE}</style><h1>{title}</h1>",
        *body,
        "</html>\n",
    ]
    return "\n".join(lines)
