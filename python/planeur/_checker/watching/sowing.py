"""Putting soups in a program's places, so that its steps show."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Sequence
from typing import Any

from planeur._checker import trials
from planeur._checker.encodings import Table
from planeur._checker.guards import FAILURES
from planeur._checker.places import Place, opposites

# Below this share of live cells, a grid is given a soup.
_QUIET = 0.1


class Sower:
    def __init__(self, constants: Sequence[object], number: int) -> None:
        """The `number` of the run chooses among the marks that it has to guess."""
        self.has_sown = False
        self.has_choice = False
        """Whether another run could guess another live mark."""
        self.marks: dict[Place, tuple[Any, Any]] = {}
        self._constants = constants
        self._number = number
        self._guessed: set[Place] = set()

    def sow_live_cells(self, place: Place, root: Any) -> None:
        """The program's own may be anywhere, and so are replaced."""
        self.has_sown = True
        with contextlib.suppress(*FAILURES):
            place.write(root, trials.soup(place.size))

    def sow(self, place: Place, root: Any, table: Table, marks: list[Any]) -> bool:
        """Puts a soup in a quiet place. Its live mark is one that the program has used, or else a guess."""
        dead, alive = self.marks.get(place, (marks[0], None))
        others = [mark for mark in marks if mark not in (dead, alive)]
        is_quiet = sum(row.count(marks[0]) for row in table) > (1 - _QUIET) * math.prod(place.size)
        is_corrected = bool(others) and place in self._guessed
        if is_corrected or (others and place not in self.marks):
            alive = others[0]
            self._guessed.discard(place)
        elif place not in self.marks:
            guesses = opposites(dead, self._constants)
            if not guesses:
                return False
            alive = guesses[self._number % len(guesses)]
            self.has_choice |= len(guesses) > 1
            self._guessed.add(place)
        self.marks[place] = (dead, alive)
        if is_quiet or is_corrected:
            self.has_sown = True
            place.marked(dead, alive).write(root, trials.soup(place.size))
        return is_quiet or is_corrected
