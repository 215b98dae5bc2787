"""Checking the files of one pupil. It takes over the process."""

from __future__ import annotations

import functools
import inspect
import linecache
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from planeur import _native
from planeur._api import say
from planeur._checker import guessing
from planeur._checker.exercises import NOTEBOOKS, is_lessons, mark_class, mark_notebooks
from planeur._checker.grids import Grid
from planeur._checker.guards import (
    Deadline,
    as_mistake,
    is_past_edge,
    own_lines,
    own_work,
    quiet,
    replaced,
)
from planeur._checker.guessing.code import source_of, unwrapped
from planeur._checker.judging import judge
from planeur._checker.probing import CONVINCING, score
from planeur._checker.report import Mistake, Report
from planeur._checker.rules import holds_rules
from planeur._checker.subjects import check_subject
from planeur._checker.watching import watch
from planeur._checker.watching.doubts import doubt_on_function
from planeur._checker.watching.player import Player
from planeur._checker.watching.program import Program
from planeur._checker.watching.running import Run

# As in `grid[i + 1][j]` or `grid[i, j]`.
_CELL = re.compile(r"\w\[[^\]]*[a-zA-Z][^\]]*(\]\[|,)")


def check_files(
    files: list[Path], *, names: list[str], exercise: str | None, grid: Grid | None, seconds: float
) -> Report:
    """It takes about `seconds` of the processor's time at most."""
    deadline = Deadline(seconds)
    language = _native.language()
    # A notebook sets the language, which is the teacher's to choose.
    with quiet(), own_work(), replaced(_native, "language", lambda *_: language):
        try:
            program = Program([file.resolve() for file in files])
        except (OSError, ValueError) as error:
            return Report.of(Mistake("unreadable", say("mark-unreadable", cause=str(error))))
        work = _Work(program, grid, deadline)
        if names:
            return work.by_names(names)
        return work.by_exercises([exercise]) if exercise else work.report()


class _Work:
    def __init__(self, program: Program, grid: Grid | None, deadline: Deadline) -> None:
        self._program = program
        self._grid = grid
        self._deadline = deadline
        self._imported = {name for source in program.sources for name in source.imports}
        self._defined = {name for source in program.sources for name in source.definitions}
        # `from jeu import main` imports no `main.py`.
        mains = [one for one in program.sources if one.file.stem not in self._imported - {"main"}]
        self._mains = sorted(
            mains or program.sources, key=lambda one: not program.rules.follow(one.tree.body)
        )

    @functools.cached_property
    def _runs(self) -> list[Run]:
        """One of each main file, for its definitions."""
        habits = self._program.habits
        return [self._program.start(source, Player(habits())).define() for source in self._mains]

    @property
    def _definitions(self) -> dict[str, Any]:
        """The functions and the classes of all the files, without what they import from elsewhere."""
        return {
            name: value
            for run in self._runs
            for scope in reversed(run.modules.values())
            for name, value in scope.items()
            if _is_defined_in(value, run.modules)
        }

    def report(self) -> Report:
        notebooks = [name for name, about in NOTEBOOKS.items() if self._defined >= set(about.values())]
        if notebooks:
            return self.by_exercises(notebooks)
        kind: Any = self._definitions.get("GameLife") if "GameLife" in self._defined else None
        has_step = inspect.isclass(kind) and hasattr(kind, "one_step")
        played = None if has_step and is_lessons(kind) else self._played()
        if played is None and has_step:
            report = mark_class(kind, self._grid, self._deadline.share(0.7))
            if "form" not in report.mistakes:
                return self._explained(report)
            played = self._played() if is_lessons(kind) else None
        if played is None:
            return self._explained(self._guessed())
        if played.verdict == "wrong" and self._has_right_spare():
            return Report.of(Mistake("form", say("check-spare")))
        return played

    def by_names(self, names: list[str]) -> Report:
        defined = self._definitions
        reports = {}
        for done, name in enumerate(dict.fromkeys(names)):
            deadline = self._deadline.share(1 / (len(names) - done + 1))
            absent = Report.of(Mistake("unfinished", say("check-absent", name=name)))
            reports[name] = check_subject(defined[name], self._grid, deadline) if name in defined else absent
        return self._explained(Report.of_all(reports) if len(reports) > 1 else reports[names[0]])

    def by_exercises(self, notebooks: list[str]) -> Report:
        return self._explained(mark_notebooks(notebooks, self._definitions, self._grid, self._deadline))

    def _played(self) -> Report | None:
        """That of the first game that is right, or else of the most doubtful. None if no file plays."""
        reports = []
        has_other_rules = False
        for done, source in enumerate(self._mains):
            deadline = self._deadline.share(0.6 / min(2, len(self._mains) - done))
            report = watch(self._program, source, self._grid, deadline)
            if report:
                return report
            reports += [] if report is None else [report]
            has_other_rules |= report is None and holds_rules(source.text)
        if reports and has_other_rules:
            return Report.of(Mistake("form", say("check-several")))
        return min(reports, key=lambda report: report.verdict == "wrong", default=None)

    def _guessed(self) -> Report:
        # Of two versions that are as likely, the later is the pupil's last word.
        subjects = reversed(self._definitions.values())
        candidates = [one for subject in subjects for one in guessing.candidates_of(subject)]
        candidate, fit = guessing.best(candidates, self._deadline.share(0.6))
        report = judge(fit, self._grid, self._deadline)
        crash = _crash_in_step(self._runs)
        if crash and report.verdict == "not-judged":
            return Report.of(crash)
        own = candidate.code.functions if candidate else []
        # Without a `while`, what seems endless is only long, as is the constructor of a window.
        vague = {"form"} if any("while " in source_of(one) for one in own) else {"form", "endless"}
        if candidate is None or (vague.intersection(report.mistakes) and fit and score(fit) < CONVINCING):
            error = self._program.own_error
            seen = [as_mistake(error).sentence] if error else []
            return Report.of(Mistake("form", say("check-no-game"))).noting(*seen)
        others = {one for other in candidates for one in other.code.functions}.difference(own)
        rivals = {one for one in others if holds_rules(source_of(one))}
        started = {name for source in self._program.sources for name in source.top_names}
        steps = [one.code.functions for one in candidates if one.name.rpartition(".")[2] in started]
        used = {function for functions in steps for function in functions}
        is_left_over = used.isdisjoint(own[:1]) and not used.isdisjoint(rivals)
        if (report.verdict == "wrong" and rivals) or (report and is_left_over):
            # They may be another version, or the other half of the step.
            return Report.of(Mistake("form", say("check-several")))
        doubts = doubt_on_function(own[0], self._program) if report and own else []
        if doubts:
            return Report.of(*doubts)
        has_game = any(not source.definitions.isdisjoint(source.top_names) for source in self._mains)
        return report.noting(say("check-apart")) if report and has_game else report

    def _has_right_spare(self) -> bool:
        """Whether a function that the game never calls is right, and so may be the pupil's last word."""
        # A notebook keeps its drafts, and runs them.
        is_notebook = any(source.is_notebook for source in self._program.sources)
        read = {name for source in self._program.sources for name in source.names}
        names = self._defined if is_notebook else self._defined - read
        spare = [subject for name, subject in self._definitions.items() if name in names] if names else []
        _, fit = guessing.best(
            (one for each in spare for one in guessing.candidates_of(each)), self._deadline
        )
        return fit is not None and fit.is_perfect

    def _explained(self, report: Report) -> Report:
        """With the cause that lies in the files, if there is one."""
        sources = self._program.sources
        own = {source.file.stem for source in sources}
        has_rules = any(holds_rules(source.text) for source in sources)
        for source in sources:
            # What cannot be read may be a scrap, unless it has to do with the others.
            is_needed = source.file.stem in self._imported or not own.isdisjoint(source.imports)
            is_exercise = "unfinished" in report.mistakes
            is_all = not report and not has_rules
            is_cause = (is_needed and not source.is_notebook) or is_exercise or is_all
            if source.syntax_error and is_cause:
                return Report.of(source.syntax_error)
        missing = next(iter(self._program.importer.missing_modules), None)
        if missing and {"form", "exception"}.intersection(report.mistakes):
            return Report.of(Mistake("missing-module", say("mark-missing-module", name=missing)))
        return report


def _crash_in_step(runs: list[Run]) -> Mistake | None:
    """An index past the grid's edge, under a function that has the rules, in a program that asks nothing."""
    [run, *others] = runs
    if others or run.source.is_notebook or run.player.answers or not run.errors:
        return None
    error = run.errors[0]
    own = [(code, line) for code, line in own_lines(error) if code.co_name != "<module>"]
    if not is_past_edge(error) or not any(holds_rules(source_of(code)) for code, _ in own):
        return None
    code, line = own[-1]
    return as_mistake(error) if _CELL.search(linecache.getline(code.co_filename, line)) else None


def _is_defined_in(value: object, modules: Mapping[str, Any]) -> bool:
    if not inspect.isclass(value):
        value = unwrapped(value)
    return (inspect.isclass(value) or inspect.isfunction(value)) and value.__module__ in modules
