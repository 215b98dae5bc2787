"""One challenge, and what its judge says."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import TYPE_CHECKING, Any, TypeAlias

from planeur._api import ask, say
from planeur._course.answers import Answer, attempt
from planeur._course.board import Board
from planeur._document import Document, Rect
from planeur._native import Handle
from planeur._pattern import Pattern
from planeur._show import Bundle
from planeur._values import switches

if TYPE_CHECKING:
    from planeur import _requests

_Cells: TypeAlias = Sequence[Sequence[int]]
_Part: TypeAlias = str | Board


@dataclass(frozen=True, repr=False)
class Verdict:
    """It is true if the answer wins, and displays its reason, with the board that a failure speaks of.

    The failure shows in a `drawing`, counted from 0, after so many `generation`s, at the board's `cell`.
    """

    won: bool
    reason: str
    drawing: int
    generation: int
    cell: tuple[int, int] | None
    _shown: tuple[_Part, ...] = field(compare=False)

    def __bool__(self) -> bool:
        return self.won

    def __repr__(self) -> str:
        return _text([self.reason, *self._shown])

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return {"text/plain": repr(self), "text/html": _html([self.reason, *self._shown])}


class Challenge:
    """It displays its statement. Its texts are in the language that was set when it was loaded.

    `task` is "predict", "correct", "build", "parents", "choose" or "formula". `board` and `zones`, where the
    pupil may play, count from the board's top left cell. `pieces` has how many of each may be placed.
    """

    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        self._facts: dict[str, Any] = ask("challenge_statement", None, handle).value
        self.id: str = self._facts["id"]
        self.title: str = self._facts["title"]
        self.text: str = self._facts["text"]
        self.task: str = self._facts["task"]
        self.hints: list[str] = self._facts["hints"]
        self.choices: list[str] = self._facts["choices"]
        self.lesson: str = self._facts["lesson"]
        self.solution: str = self._facts["solution"]
        self.board = Rect(*self._facts["board"])
        self.zones = [Rect(*zone) for zone in self._facts["zones"]]
        self.pieces: dict[str, int] = dict(self._facts["pieces"])

    @property
    def start(self) -> Pattern:
        """The cells at generation 0, without those of the switches."""
        return self._on_board(self._facts["start"])

    @property
    def target(self) -> Pattern | None:
        """The cells whose parents are sought."""
        return None if self._facts["target"] is None else self._on_board(self._facts["target"])

    @property
    def drawings(self) -> list[Pattern]:
        """What each drawing of an answer starts as."""
        return [self._on_board(cells) for cells in self._facts["drawings"]]

    def judge(self, answer: Answer) -> Verdict:
        """Says whether an answer wins, or where and why it fails.

        It is the board as the pupil leaves it: a `Pattern`, rows of 0 and 1, or cells (x, y); a list of
        those, for several drawings; a choice, from 1; a formula; or a text such as "eater at 9,9".
        """
        found = ask("judge_answer", attempt(answer), self._handle).value
        scene = found.pop("scene")
        cell = found["cell"] = found["cell"] and tuple(found["cell"])
        shown: list[_Part] = [*self.lesson.splitlines()] if found["won"] else []
        if cell:
            shown.append(say("py-verdict-cell", x=str(cell[0]), y=str(cell[1])))
        if scene is not None:
            shown.append(self._picture(scene, cell))
        return Verdict(**found, _shown=tuple(shown))

    def pattern(self, answer: Answer = "", /, **setting: int) -> Pattern:
        """The board with an answer's first drawing and its pieces, and with switches set as in `a=1`."""
        trial: _requests.Trial = {"attempt": attempt(answer), "switches": switches(setting)}
        return self._on_board(ask("answer_cells", trial, self._handle).value)

    def _on_board(self, cells: _Cells) -> Pattern:
        return Pattern._of(Document.of(ask("on_board", cells, self._handle)))

    def _picture(self, cells: _Cells, marked: tuple[int, int] | None = None) -> Board:
        zones = [zone for zone in self.zones if zone != self.board]
        goals = [Rect(*region) for region in self._facts["regions"]]
        return Board(self._on_board(cells), self.board, zones, goals, marked)

    def _statement(self) -> Iterator[_Part]:
        yield from self.text.splitlines()
        for caption, cells in self._facts["pictures"]:
            yield from (caption, self._picture(cells))
        yield from (f"{number}. {choice}" for number, choice in enumerate(self.choices, 1))
        yield from self._means()

    def _means(self) -> Iterator[str]:
        """What the pupil may do, and how to type it."""
        yield from self._facts["places"]
        if self._facts["watch"]:
            yield say("py-how-watch", id=self._facts["watch"])
        for name, count in self.pieces.items():
            yield say("py-how-piece", name=name, count=count)
        if self.task == "choose":
            yield say("py-how-choose")
        elif self.task == "formula":
            yield say("py-how-formula")
        elif self._facts["max_cells"] != 0:
            yield say("py-how-draw", count=len(self._facts["drawings"]))
        if self.task == "parents":
            yield say("py-how-none")

    def __str__(self) -> str:
        return _text([self.title, *self._statement()])

    def __repr__(self) -> str:
        return f"<Challenge {self.id!r}>"

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        html = f"<h3>{escape(self.title)}</h3>{_html(list(self._statement()))}"
        return {"text/plain": str(self), "text/html": html}


def _text(parts: list[_Part]) -> str:
    return "\n".join(part if isinstance(part, str) else part.text() for part in parts)


def _html(parts: list[_Part]) -> str:
    return "".join(f"<p>{escape(part) if isinstance(part, str) else part.html()}</p>" for part in parts)
