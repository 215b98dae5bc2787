"""The person in front of a program, who types its answers and presses its buttons."""

from __future__ import annotations

import itertools
import linecache
import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from planeur._checker.guards import Endless
from planeur._checker.watching.rewriting import Changes

Move = tuple[Hashable, ...] | None
"""A key, a click or a button, such as ("key", "space"). With None, time only passes."""
Question = tuple[str, int, int]
"""The file, the line and the instruction that ask it."""

CLOSE: Move = ("close",)

# The turns that a game is given to start by itself.
FIRST_WAIT = 12
# Each move is tried so many times: the first may come before another that it needs.
_ROUNDS = 2
_MAX_MOVES = 60
# A question that comes back more often has been refused its answer, or is a menu.
_SAME_ANSWERS = 4
_MAX_ANSWERS = 1500
_SHARE = re.compile(r"prob|dens|taux|propor|ratio|pourcent|percent|%|chance", re.I)
_USUAL_ANSWERS = ("1", "", "o", "0.4", "10 10", "3 4", "3,4", "n", "2", "0", "y")


def _wants_integer(question: Question) -> bool:
    file, line, _ = question
    return bool(re.search(r"\bint\(", linecache.getline(file, line)))


def is_size(question: Question, text: str) -> bool:
    """It is read as a number, and is too large for a count of neighbours."""
    return _wants_integer(question) and text.isdigit() and int(text) > 8


class Bored(Endless):
    """The player has nothing left to try."""


@dataclass
class Habits:
    """What a player learns from one run for the next."""

    words: Sequence[str]
    """The texts that the program compares something with."""
    refused: set[tuple[Question, str]] = field(default_factory=set)
    """The answers that end the program."""
    passed_over: Counter[Question] = field(default_factory=Counter)
    """For a question, the first answers that it leaves out this time."""
    fatal: set[Move] = field(default_factory=set)
    """The moves that end the program."""
    changes: Changes = Changes()
    sows: bool = True
    """Whether a quiet grid is given a soup. A soup in what is no grid can make a program fail."""


class Player:
    """It tries everything in turn, and keeps a log of what it has done."""

    def __init__(self, habits: Habits) -> None:
        self.habits = habits
        self.moves: list[Move] = []
        self.answers: list[tuple[Question, str]] = []
        self.offered: dict[Move, None] = {}
        self.is_bored = False
        self._asked: Counter[Question] = Counter()
        self._plan = self._explore()

    @property
    def turn(self) -> tuple[int, int]:
        return len(self.moves), len(self.answers)

    def offer(self, move: Move) -> None:
        if len(self.offered) < _MAX_MOVES:
            self.offered[move] = None

    def expect_pause(self) -> None:
        """The checker is about to wait for the program."""

    def move(self) -> Move:
        self.moves.append(next(self._plan, CLOSE))
        if self.moves[-2:] == [CLOSE, CLOSE]:
            raise Bored
        return self.moves[-1]

    def answer(self, question: Question, prompt: str) -> str:
        if len(self.answers) > _MAX_ANSWERS:
            raise Bored
        self._asked[question] += 1
        # Sizes differ, so that rows and columns that are mixed up show.
        size = str(10 + 2 * (list(self._asked).index(question) % 3))
        first = ["0.4", "40"] if _SHARE.search(prompt) else [size, "10"]
        options = [*first, *_USUAL_ANSWERS[:3], *self.habits.words, *_USUAL_ANSWERS[3:]]
        options = list(filter(str.isdigit, options)) if _wants_integer(question) else options
        options = [
            text for text in dict.fromkeys(options) if (question, text) not in self.habits.refused
        ] or [""]
        rank = self.habits.passed_over[question] + (self._asked[question] - 1) // _SAME_ANSWERS
        self.answers.append((question, options[rank % len(options)]))
        return self.answers[-1][1]

    def script(self, earlier: tuple[int, int]) -> Script:
        """For a step that has been taken since that turn."""
        moves, answers = earlier
        # Of several moves between the two visits, only the last can have led to the second.
        moves = max([moves, *(at for at, move in enumerate(self.moves) if move)])
        texts = [text for _, text in self.answers]
        waited = len(list(itertools.takewhile(lambda move: move is None, reversed(self.moves))))
        patience = max(waited, FIRST_WAIT) + 2
        return Script(
            self.moves[:moves],
            texts[:answers],
            self.moves[moves:],
            texts[answers:],
            patience,
            not all(is_size(*answer) for answer in self.answers if answer[1]),
            self.habits.changes,
        )

    def _explore(self) -> Iterator[Move]:
        for _ in range(_ROUNDS):
            yield from [None] * FIRST_WAIT
            made: Counter[Move] = Counter()
            while left := [
                one for one in self.offered if made[one] < _ROUNDS and one not in self.habits.fatal
            ]:
                move = min(left, key=made.__getitem__)
                made[move] += 1
                yield from [move, None, None]
            # What follows a first window may be the game.
            self.offered.clear()
            self.is_bored = True
            yield CLOSE


@dataclass(frozen=True)
class Script:
    """The moves and the answers that get a game going, and then those of each generation."""

    moves: Sequence[Move]
    answers: Sequence[str]
    each_moves: Sequence[Move]
    each_answers: Sequence[str]
    patience: int
    """The turns that a generation may take."""
    has_chosen: bool
    """Whether an answer may have been more than a size."""
    changes: Changes


class Repeater(Player):
    """It does again what a player has done."""

    def __init__(self, script: Script) -> None:
        super().__init__(Habits([], changes=script.changes))
        self._script = script
        self._plan = itertools.chain(script.moves, itertools.cycle(script.each_moves or [None]))
        self._texts = itertools.chain(script.answers, itertools.cycle(script.each_answers or [""]))
        self.expect_pause()

    @property
    def is_ready(self) -> bool:
        moves_left = self._script.moves[len(self.moves) :]
        return not any(moves_left) and len(self.answers) >= len(self._script.answers)

    def expect_pause(self) -> None:
        """Within the turns that the whole script takes. With fewer moves than it needs, none may come."""
        script = self._script
        lengths = map(len, [script.moves, script.answers, script.each_moves, script.each_answers])
        self._last_turn = sum(self.turn) + sum(lengths) + script.patience

    def move(self) -> Move:
        # Without some of its moves, a game may never ask the questions.
        is_stuck = not self.is_ready and len(self.moves) > len(self._script.moves) + self._script.patience
        if is_stuck or sum(self.turn) > self._last_turn:
            raise Bored
        return super().move()

    def answer(self, question: Question, prompt: str) -> str:
        if sum(self.turn) > self._last_turn:
            raise Bored
        self.answers.append((question, next(self._texts)))
        return self.answers[-1][1]
