"""A way to make a program compute generations, and one trial run through it."""

from __future__ import annotations

import contextlib
import enum
import statistics
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass

from planeur._arrays import Rows
from planeur._checker.encodings import NoGrid
from planeur._checker.grids import MIN_SIDE, Grid, size_of
from planeur._checker.guards import FAILURES, Stopwatch, as_mistake
from planeur._checker.report import Mistake
from planeur._checker.trials import Sizes, Trial

Generations = Generator[Rows, None, None]


class Origin(enum.Enum):
    """Who has chosen the call. That decides what a failure proves."""

    PRESCRIBED = enum.auto()
    """An exercise, or the documented call of a function that has been named."""
    WATCHED = enum.auto()
    """The program, as it ran. Or the documents, for a program that might not follow them."""
    GUESSED = enum.auto()
    """The checker, which only had to give a grid and its sizes."""
    DOUBTFUL = enum.auto()
    """The checker, which had to make up more than that."""


@dataclass(frozen=True)
class Form:
    play: Callable[[Trial], Generations]
    """The generations after a start. They may end before the trial does, if the program stops."""
    describe: Callable[[Trial], str]
    """A sentence that tells the pupil how the code was run."""
    origin: Origin
    sizes: Sequence[Sizes] = (Sizes(),)
    """Those that it might take, the likeliest first."""
    is_sparse: bool = False
    """It holds only the live cells, and so may be for the plane."""
    takes_endless: bool = False
    """It is told the lesson's `infini`."""
    is_slow: bool = False
    """Each generation starts a process."""
    is_watched: bool = False
    """It runs on a thread of its own, which is stopped if it takes too long."""
    early_return: int | None = None
    """The line of a `return` that stops a loop on its first turn."""
    restart: Callable[[], None] = lambda: None
    """Makes it forget the trials so far."""
    has_taken_one_step: Callable[[], bool] = lambda: False
    """Whether the program's rules were seen to run once over the grid, for its last result."""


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
    def likeness(self) -> float:
        return 1 if self.starts_well else likeness(self.expected, self.obtained or [])

    @property
    def fault(self) -> Mistake | None:
        """What is wrong with the result in itself."""
        if self.error is None:
            return None
        return self.error.mistake if isinstance(self.error, NoGrid) else as_mistake(self.error)


def attempt(form: Form, trial: Trial) -> Attempt:
    start = trial.start
    height, width = size = size_of(start)
    # A program may have no step to take, as on a still life.
    last = Attempt(trial, 0, start, start, start)
    with contextlib.closing(form.play(trial)) as generations:
        for step in range(1, trial.steps + 1):
            expected = trial.grid.step(start)
            try:
                with Stopwatch.timing(size):
                    obtained = next(generations)
                if len(obtained) != height or any(len(row) != width for row in obtained):
                    raise NoGrid(size, obtained)
            except StopIteration:
                break
            except NoGrid as error:
                return Attempt(trial, step, start, expected, error.rows, error)
            except FAILURES as error:
                return Attempt(trial, step, start, expected, None, error)
            last = Attempt(trial, step, start, expected, obtained)
            if not last.passed:
                break
            start = expected
    return last


def likeness(expected: Rows, obtained: Rows) -> float:
    """1 for the right cells, and 0 for those that owe nothing to them: Youden's index."""
    pairs = [pair for rows in zip(expected, obtained, strict=False) for pair in zip(*rows, strict=False)]
    alive = sum(map(sum, expected))
    dead = sum(map(len, expected)) - alive
    return max(0, pairs.count((1, 1)) / max(1, alive) + pairs.count((0, 0)) / max(1, dead) - 1)


@dataclass(frozen=True)
class Fit:
    """How a form does on a few busy starts of one grid."""

    form: Form
    sizes: Sizes
    grid: Grid
    attempts: list[Attempt]

    @property
    def is_perfect(self) -> bool:
        return all(one.passed for one in self.attempts)

    @property
    def is_idle(self) -> bool:
        return all(one.obtained == one.start for one in self.attempts)

    @property
    def likeness(self) -> float:
        return statistics.fmean(one.likeness for one in self.attempts)

    @property
    def grids(self) -> list[Grid]:
        return grids_for(self.form, self.sizes)


def grids_for(form: Form, sizes: Sizes) -> list[Grid]:
    """Those that it can be tried on."""
    grids = [Grid.TORUS, Grid.BOUNDED]
    # In a tiny grid, a border would leave too few cells to prove anything.
    if not sizes.fixed or min(sizes.fixed) >= MIN_SIDE:
        grids.append(Grid.EMPTY_BORDER)
    if form.is_sparse and sizes == Sizes():
        grids.append(Grid.PLANE)
    return grids
