"""From the paths to the marks."""

from __future__ import annotations

import concurrent.futures
import os
import sys
import tempfile
from pathlib import Path

from planeur import _native
from planeur._api import say
from planeur._checker.report import Mistake, Report
from planeur._marking import copies, external, kinds, limits, marks, pages, python
from planeur._marking.command import Command
from planeur._marking.limits import Runner, Stopped
from planeur._marking.marks import Mark
from planeur._marking.options import STANDARD_OUTPUT, Options, sorted_out
from planeur._marking.pupils import ClassList, Pupil
from planeur._marking.texts import printable

_PYTHON_SECONDS = 10
_COMMAND_SECONDS = 60
_MEMORY = 10**9
_MAX_PROCESSES = 4


def mark(paths: list[Path], options: Options) -> None:
    paths, options = sorted_out(paths, options)
    printed = options.printed()
    with limits.contained(min(os.cpu_count() or 1, _MAX_PROCESSES)) as (scratch, pool):
        marker = _Marker(options, scratch)
        class_list = ClassList(scratch, marker.command, options.outputs())
        pupils = class_list.read(paths) or [Pupil(Path.cwd().name, None, options.command or "")]
        titles = [marks.title(pupil.name, pupil.number) for pupil in pupils]
        page_files = pages.reserve(Path(options.pages), titles) if options.pages else []
        reports = [pool.submit(marker.report, pupil, pupils) for pupil in pupils]
        found = []
        for pupil, report in zip(pupils, reports, strict=True):
            # On Windows, a wait without an end would not see Ctrl-C.
            while not report.done():
                concurrent.futures.wait([report], limits.TICK)
            found.append(Mark(pupil.name, pupil.number, pupil.file, report.result()))
            if printed == "--json":
                print(marks.as_json(found[-1]), flush=True)
        # The files come first, as the reader of the table may leave before its end.
        for file, one in zip(page_files, found, strict=False):
            file.parent.mkdir(parents=True, exist_ok=True)
            _write(str(file), pages.of_pupil(one))
        if options.csv:
            # Without this mark, Excel takes a file for Windows-1252.
            _write(options.csv, ("" if options.csv == STANDARD_OUTPUT else "\ufeff") + marks.as_csv(found))
        if options.html:
            _write(options.html, pages.of_class(found, class_list.left_aside))
        if printed is None:
            print(marks.as_table(found, class_list.left_aside), flush=True)


class _Marker:
    def __init__(self, options: Options, scratch: Path) -> None:
        self._grid = options.asked_grid()
        self.command = None if options.command is None else Command(options.command, options.build)
        self._options = options
        self._scratch = scratch

    def report(self, pupil: Pupil, pupils: list[Pupil]) -> Report:
        """Nothing that one pupil has handed in ends the marking of the others."""
        with tempfile.TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True) as folder:
            try:
                return self._check(pupil, pupils, Path(folder))
            except Stopped as stopped:
                if not pupil.entries and stopped.mistake.name == "no-program":
                    raise OSError(stopped.mistake.sentence) from None
                return Report.of(stopped.mistake)
            except Exception as error:
                return Report.of(Mistake("crash", say("mark-fault", error=printable(repr(error)))))

    def _check(self, pupil: Pupil, pupils: list[Pupil], scratch: Path) -> Report:
        copy = scratch / "work"
        if self.command is None:
            programs = self._copy(pupil, pupils, copy)
            return python.check(programs, self._options, self._runner(scratch), scratch)
        # The build has its own time.
        builder = self._runner(scratch)
        if pupil.entries:
            program = self.command.prepare(copy, self._copy(pupil, pupils, copy), pupil.is_loose, builder)
        else:
            program = self.command.prepare_here(builder)
        return external.check(program, self._runner(scratch), self._grid)

    def _copy(self, pupil: Pupil, pupils: list[Pupil], folder: Path) -> list[Path]:
        is_program = kinds.may_be_program if self.command else kinds.is_python
        # With `javac *.java`, one pupil's mistake would be that of all.
        others = {entry for one in pupils for entry in one.entries} if self._options.build else set()
        try:
            programs = copies.copy(pupil, folder, is_program, but=others)
        except (OSError, ValueError) as error:
            raise Stopped(Mistake("unreadable", say("mark-unopened", cause=printable(str(error))))) from None
        if not programs:
            raise Stopped(
                Mistake("no-program", say("mark-no-program") if self.command else say("mark-no-python"))
            )
        return programs

    def _runner(self, scratch: Path) -> Runner:
        seconds = self._options.timeout or (_COMMAND_SECONDS if self.command else _PYTHON_SECONDS)
        return Runner(seconds, self._options.memory or _MEMORY, scratch)


def _write(destination: str, text: str) -> None:
    data = text.encode(errors="replace")
    if destination == STANDARD_OUTPUT:
        sys.stdout.buffer.write(data)
        sys.stdout.flush()
    else:
        _native.save(destination, data)
