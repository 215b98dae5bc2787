"""What the checker says."""

from __future__ import annotations

import html
import itertools
from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any

from planeur._api import say
from planeur._arrays import Rows, rows_text
from planeur._checker.grids import size_of
from planeur._labelled import Labelled
from planeur._show import Bundle

# The rows and the columns of a counterexample that are shown.
_SHOWN = 12
# The causes whose sentences speak to the pupil.
_PUPILS_CAUSES = {"borrowed", "endless", "unfinished"}
# What keeps a program from being judged. Any other name among the mistakes is one that has been proved.
CAUSES = {"crash", "form", "memory", "missing-module", "no-program", "timeout", "unreadable"} | _PUPILS_CAUSES


@dataclass(frozen=True)
class Mistake:
    name: str
    sentence: str
    changes: dict[str, Any] = field(default_factory=dict)
    """How a program that makes it differs from the right one."""


@dataclass(frozen=True, repr=False)
class Report:
    """It is true if every trial passed. If not, it has a simple grid that failed, if any was tried."""

    _sentences: tuple[str, ...]
    mistakes: tuple[str, ...] = ()
    """The names of the mistakes that explain the failure, such as "in-place"."""
    start: Rows | None = None
    expected: Rows | None = None
    obtained: Rows | None = None
    """None if the result was not a grid."""
    grid: str | None = None
    """The grid on which the program was judged."""
    trials: int = 0
    trials_passed: int = 0
    exercises: dict[str, Report] = field(default_factory=dict)
    """The report on each exercise or name, where they are marked apart."""

    @staticmethod
    def of(*mistakes: Mistake) -> Report:
        """The report on a program that has no failing grid to show."""
        names = dict.fromkeys(one.name for one in mistakes)
        return Report(tuple(one.sentence for one in mistakes), tuple(names))

    @staticmethod
    def of_all(exercises: dict[str, Report], optional: Container[str] = ()) -> Report:
        """It is wrong if one exercise is, and right if all are but the optional. The grids stay in them."""
        reports = list(exercises.values())
        required = [one for name, one in exercises.items() if name not in optional]
        deciding = [one for one in reports if one.verdict == "wrong"] or required
        failures = [one for one in deciding if not one]
        names = [name for one in failures for name in one.mistakes or ["result"]]
        main = max(deciding, key=lambda one: one.trials)
        causes = [one._sentences[0] for one in failures[:1] if one.verdict == "not-judged"]
        return Report(
            (" ".join([_count(exercises), *causes]),),
            tuple(dict.fromkeys(names)),
            grid=main.grid,
            trials=main.trials,
            trials_passed=main.trials_passed,
            exercises=exercises,
        )

    @property
    def verdict(self) -> str:
        """It is "right", "wrong" or "not-judged"."""
        if self:
            return "right"
        return "not-judged" if CAUSES.intersection(self.mistakes) else "wrong"

    @property
    def share(self) -> int | None:
        """The percentage of the exercises that are right; or else that of the trials, if it is judged."""
        # It is rounded down, so that only a right program has 100.
        if self.exercises:
            return 100 * sum(map(bool, self.exercises.values())) // len(self.exercises)
        return None if self.verdict == "not-judged" else 100 * self.trials_passed // max(self.trials, 1)

    def noting(self, *sentences: str) -> Report:
        return replace(self, _sentences=(*self._sentences, *sentences))

    def for_pupil(self) -> Report:
        """Without the advice to a teacher on what is not judged."""
        if self.exercises:
            exercises = {name: one.for_pupil() for name, one in self.exercises.items()}
            return replace(self, _sentences=(_count(self.exercises),), exercises=exercises)
        if self.verdict != "not-judged" or _PUPILS_CAUSES.issuperset(self.mistakes):
            return self
        return replace(self, _sentences=(say("mark-pupils-unjudged"),))

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Release 0.1 pickled `sentences`, and no release before 0.3 had `exercises`.
        vars(self).update({"exercises": {}} | state, _sentences=state.get("_sentences") or state["sentences"])

    def __bool__(self) -> bool:
        return self.start is None and not self.mistakes

    def _window(self) -> tuple[range, range]:
        """The rows and the columns that are shown: of a large grid, those round its first wrong cell."""
        height, width = size_of(self.start or [[]])
        row, column = self._first_wrong_cell()
        top = max(0, min(row - _SHOWN // 2, height - _SHOWN))
        left = max(0, min(column - _SHOWN // 2, width - _SHOWN))
        # The cause of a wrong cell on an edge may be on the opposite one.
        shown = [row[left : left + _SHOWN] for row in (self.start or [])[top : top + _SHOWN]]
        if not any(map(any, shown)):
            return range(height), range(width)
        return range(top, top + _SHOWN), range(left, left + _SHOWN)

    def _first_wrong_cell(self) -> tuple[int, int]:
        for y, rows in enumerate(zip(self.expected or [], self.obtained or [], strict=False)):
            for x, (expected, obtained) in enumerate(zip(*rows, strict=False)):
                if expected != obtained:
                    return y, x
        return 0, 0

    def _grids(self) -> list[tuple[str, Labelled]]:
        ys, xs = self._window()
        start, expected, obtained = (
            [row[xs.start : xs.stop] for row in (rows or [])[ys.start : ys.stop]]
            for rows in (self.start, self.expected, self.obtained)
        )
        grids = [
            (say("check-start"), Labelled(start)),
            (say("check-expected"), Labelled(expected)),
            (say("check-obtained"), Labelled(obtained, expected)),
        ]
        return [(title, grid) for title, grid in grids if any(grid.rows)]

    def _notes(self) -> list[str]:
        """The sentences that follow the grids."""
        ys, xs = self._window()
        is_cut = self.start and (len(ys) < len(self.start) or len(xs) < len(self.start[0]))
        cut = [say("check-part-shown", row=ys.start, column=xs.start)] if is_cut else []
        return [*cut, *self._sentences[1:]]

    def _details(self) -> list[tuple[str, Report]]:
        """A heading for each exercise, with its report."""
        return [
            (say("labelled", label=name, text=say("mark-label", name=report.verdict)), report)
            for name, report in self.exercises.items()
        ]

    def __repr__(self) -> str:
        columns = [[title, *rows_text(grid.rows).split("\n")] for title, grid in self._grids()]
        width = max([14, *(len(line) + 4 for column in columns for line in column)])
        lines = [
            "".join(part.ljust(width) for part in line).rstrip()
            for line in itertools.zip_longest(*columns, fillvalue="")
        ]
        details = [f"\n{heading}\n{report!r}" for heading, report in self._details()]
        return "\n".join([self._sentences[0], *lines, *self._notes(), *details])

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        style = "display:inline-block;vertical-align:top;margin-right:24px"
        grids = "".join(
            f'<div style="{style}">{title}<br>{grid.html()}</div>' for title, grid in self._grids()
        )
        first, *notes = (
            f"<p>{html.escape(sentence)}</p>" for sentence in [self._sentences[0], *self._notes()]
        )
        details = [
            f"<h3>{html.escape(heading)}</h3>{report._repr_mimebundle_()['text/html']}"
            for heading, report in self._details()
        ]
        return {"text/plain": repr(self), "text/html": first + grids + "".join(notes + details)}


def _count(exercises: dict[str, Report]) -> str:
    return say("check-exercises", right=sum(map(bool, exercises.values())), count=len(exercises))
