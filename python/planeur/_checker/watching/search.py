"""Surveying a program time and again, with something else tried after each run that has shown no step."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from planeur._checker.guards import Deadline
from planeur._checker.watching.gates import Line
from planeur._checker.watching.player import Habits, Player, Question
from planeur._checker.watching.program import Program
from planeur._checker.watching.rewriting import Changes
from planeur._checker.watching.running import Run
from planeur._checker.watching.source import Source
from planeur._checker.watching.survey import Lead, Survey

_MAX_RUNS = 40
# The runs that may guess another live mark.
_MAX_GUESSES = 5
# The other answers that one question is given.
_MAX_ANSWERS = 12


def leads(program: Program, source: Source, changes: Changes, deadline: Deadline) -> Iterator[Lead]:
    """Those of one run after another. After a run that has none, the player tries something else."""
    search = _Search(replace(program.habits(), changes=changes), program.has_player)
    known: set[Any] = set()
    has_given_unlike = False
    for number in range(_MAX_RUNS):
        run = program.start(source, Player(search.habits))
        survey = Survey(program, run, number)
        found = survey.leads(known, deadline)
        has_quit = run.is_over and not run.player.is_bored
        run.stop()
        yield from found
        if survey.unlike_life and not known and not has_given_unlike:
            has_given_unlike = True
            yield survey.unlike_life
        has_leads = bool(known) or has_given_unlike
        has_changed = bool(found) or search.learn(run, has_quit, survey.sower.has_sown, has_leads=has_leads)
        has_other_soups = number == 0 or (survey.sower.has_choice and number < _MAX_GUESSES)
        if deadline.is_past or not (has_changed or has_other_soups):
            return


class _Search:
    def __init__(self, habits: Habits, has_player: bool) -> None:
        self.habits = habits
        self._has_player = has_player
        self._varied: Counter[Question] = Counter()
        self._errors: set[str] = set()
        self._failing: set[Line] = set()
        self._refusals: Counter[Question] = Counter()
        self._gates: set[Line] = set()
        self._forcings: list[frozenset[Line]] = []
        self._has_forced = True

    def learn(self, run: Run, has_quit: bool, has_sown: bool, *, has_leads: bool) -> bool:
        """Changes one habit. False if there is nothing left to change."""
        habits = self.habits
        # The gates behind one that has been forced are tried before those beside it.
        gates = [gate for gate in run.gates.closed_gates(sum(run.player.turn)) if gate not in self._gates]
        self._forcings += [habits.changes.forced | {gate} for gate in gates]
        self._gates.update(gates)
        # A new error may come from a soup, and a run with none tells.
        errors = set(map(repr, run.errors))
        habits.sows = not (has_sown and errors - self._errors)
        self._errors |= errors
        self._failing |= set() if has_sown else run.failing_lines()
        if not habits.sows or self._avoid_errors(run) or (has_quit and self._stay(run)):
            return True
        if self._failing - habits.changes.skipped and not has_leads:
            habits.changes = replace(habits.changes, skipped=frozenset(self._failing))
            return True
        # Other answers and forced gates take turns.
        may_force = bool(self._forcings) and self._has_player and not has_leads
        self._has_forced = may_force and not (self._has_forced and self._vary(run))
        if self._has_forced:
            habits.changes = replace(habits.changes, forced=self._forcings.pop())
        return may_force or self._vary(run)

    def _avoid_errors(self, run: Run) -> bool:
        habits = self.habits
        if run.file_moves - habits.fatal:
            habits.fatal |= run.file_moves
        elif (
            run.refused
            and run.refused not in habits.refused
            and self._refusals[run.refused[0]] < _MAX_ANSWERS
        ):
            self._refusals[run.refused[0]] += 1
            habits.refused.add(run.refused)
        else:
            return False
        return True

    def _stay(self, run: Run) -> bool:
        """Leaves out the move, or the answer to a menu, that has ended the program or hung it."""
        made = [move for move in run.player.moves if move]
        questions = [question for question, _ in run.player.answers]
        if made and made[-1] not in self.habits.fatal:
            self.habits.fatal.add(made[-1])
        elif questions and questions.count(questions[-1]) > 1:
            self.habits.refused.add(run.player.answers[-1])
        else:
            return False
        return True

    def _vary(self, run: Run) -> bool:
        """One question at a time, as the others may have had the right answer."""
        questions = [question for question, _ in reversed(run.player.answers) if self._may_vary(question)]
        if questions:
            question = min(questions, key=self._varied.__getitem__)
            self._varied[question] += 1
            self.habits.passed_over = Counter({question: self._varied[question]})
        return bool(questions)

    def _may_vary(self, question: Question) -> bool:
        return self._varied[question] < _MAX_ANSWERS
