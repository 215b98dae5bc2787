"""The parts of pygame that a game's course depends on: its events, and where its buttons are drawn."""

from __future__ import annotations

import itertools
import zlib
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from planeur._checker.watching.player import Move
from planeur._checker.watching.stand_ins import CLICK, FEW_BUTTONS, Screen, StandIn, Widget

_MIN_BUTTON_WIDTH = 25
_BUTTONS: dict[object, int] = {"click": 1, "middle click": 2, "right click": 3}
_CODES = {"NOEVENT": 0, "KEYDOWN": 768, "KEYUP": 769, "MOUSEBUTTONDOWN": 1025, "MOUSEBUTTONUP": 1026}
_CODES |= {"QUIT": 256, "K_SPACE": 32, "K_RETURN": 13, "BUTTON_LEFT": 1, "BUTTON_RIGHT": 3}


def constant(name: str) -> int:
    """Any number will do, but for the few that programs write in figures."""
    if len(name) == len("K_a") and name.startswith("K_"):
        return ord(name[-1])
    return _CODES.get(name, 2000 + zlib.crc32(name.encode()))


class Rect(Widget):
    """It keeps its corner and its size, from which a cell may work out its row and its column."""

    def __init__(self, *sides: Any) -> None:
        """Four numbers, a corner and a size, or a rectangle."""
        self.x, self.y, self.width, self.height = sides if len(sides) == 4 else itertools.chain(*sides)

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]

    def __iter__(self) -> Iterator[Any]:
        return iter((self.x, self.y, self.width, self.height))


def _window(size: Any = (0, 0), *_: object, **__: object) -> Widget:
    width, height = size if any(size) else (800, 600)
    window = Widget()
    vars(window).update(get_size=lambda: (width, height), get_width=lambda: width, get_height=lambda: height)
    return window


def _draw(surface: Any, color: Any, rect: Any, *_: object, **__: object) -> Any:
    """It may be a button, for a program that compares the place of a click with its sides."""
    screen = Screen.current
    left, top, width, height = rect if isinstance(rect, Rect | StandIn) else Rect(*rect)
    if width >= _MIN_BUTTON_WIDTH and screen.counts[width, height] < FEW_BUTTONS:
        move = ("click", int(left + width // 2), int(top + height // 2))
        screen.counts[width, height] += move not in screen.player.offered
        screen.player.offer(move)
    return StandIn()


def _events(*_: object, **__: object) -> list[Any]:
    screen = Screen.current
    move = screen.next_move()
    if move is None or move[0] not in ("key", *_BUTTONS):
        # A window that opens sends events, and a program may count on having had one.
        opening = [constant("ACTIVEEVENT")] * (len(screen.player.moves) == 1)
        return [SimpleNamespace(type=kind, key=0) for kind in [*opening, *screen.events]]
    if move[0] == "key":
        name = str(move[1])
        fields = {"key": constant(name), "unicode": " " if name == "K_SPACE" else name[2:], "mod": 0}
        kinds = ["KEYDOWN", "KEYUP"]
    else:
        fields = {"pos": _place(), "button": _BUTTONS[move[0]]}
        kinds = ["MOUSEBUTTONDOWN", "MOUSEBUTTONUP"]
    return [SimpleNamespace(type=_CODES[kind], dict=fields, **fields) for kind in kinds]


def _event(*_: object) -> Any:
    return next(iter(_events()), SimpleNamespace(type=0, key=0))


class _Keys:
    def __getitem__(self, key: int) -> bool:
        move = Screen.current.move
        return move is not None and move[0] == "key" and key == constant(str(move[1]))


def _place() -> Any:
    move = Screen.current.move
    return move[1:3] if move and move[0] in _BUTTONS else CLICK


def _buttons(*_: object) -> tuple[bool, ...]:
    move = Screen.current.move
    return tuple(move is not None and move[0] == name for name in _BUTTONS)


def first_moves(names: list[str]) -> list[Move]:
    """Those that a program that reads these names may be waiting for."""
    keys = dict.fromkeys(["K_SPACE", "K_RETURN", *(name for name in names if name.startswith("K_"))])
    return [("click", *CLICK), *(("key", key) for key in keys), ("right click", *CLICK)]


MEMBERS: dict[str, dict[str, Any]] = {
    "pygame": {"Rect": Rect},
    "pygame.display": {"set_mode": _window},
    "pygame.draw": {"rect": _draw},
    "pygame.event": {"get": _events, "poll": _event, "wait": _event, "pump": _events},
    "pygame.key": {"get_pressed": _Keys},
    "pygame.mouse": {"get_pos": _place, "get_pressed": _buttons},
    "pygame.time": {
        "get_ticks": lambda: 1100 * next(Screen.current.ids),
        "set_timer": lambda kind, *_: Screen.current.events.add(kind),
    },
}
"""Those of each module that do something."""
