"""Running one trial through one form."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass

from planeur._arrays import Rows
from planeur._checker.arguments import Given
from planeur._checker.encodings import NoGrid
from planeur._checker.forms import Form
from planeur._checker.grids import Grid, size_of
from planeur._checker.guards import FAILURES, as_mistake
from planeur._checker.report import Mistake
from planeur._checker.trials import Trial


@dataclass(frozen=True)
class Attempt:
    """The first step of a trial that is wrong, or else its last."""

    trial: Trial
    step: int
    start: Rows
    expected: Rows
    obtained: Rows | None
    error: BaseException | None = None

    @property
    def passed(self) -> bool:
        return self.obtained == self.expected

    @property
    def starts_well(self) -> bool:
        return self.passed or self.step > 1

    @property
    def fault(self) -> Mistake | None:
        """What is wrong with the result in itself."""
        if self.error is None:
            return None
        return self.error.mistake if isinstance(self.error, NoGrid) else as_mistake(self.error)


def attempt(form: Form, trial: Trial, grid: Grid) -> Attempt:
    start = trial.start
    height, width = size = size_of(start)
    with contextlib.closing(form.play(Given(start, grid, form.encoding))) as generations:  # type: ignore[type-var]
        for step in range(1, trial.steps + 1):
            expected = grid.step(start)
            try:
                obtained = next(generations)
                if len(obtained) != height or any(len(row) != width for row in obtained):
                    raise NoGrid(size, obtained)
            except NoGrid as error:
                return Attempt(trial, step, start, expected, error.rows, error)
            except FAILURES as error:
                return Attempt(trial, step, start, expected, None, error)
            last = Attempt(trial, step, start, expected, obtained)
            if not last.passed:
                break
            start = expected
    return last
