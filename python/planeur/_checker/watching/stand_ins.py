"""What takes the place of windows and plots. It draws nothing, and gives the player what can be pressed."""

from __future__ import annotations

import dis
import functools
import inspect
import itertools
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterator
from types import FunctionType, MethodType
from typing import Any

from planeur._checker.watching.player import CLOSE, Move, Player

# Every length is this, in pixels, and every click is there.
_LENGTH = 600
CLICK = (45, 45)
# More buttons of one kind are cells, which need not all be pressed.
FEW_BUTTONS = 6
_HANDLERS = (FunctionType, MethodType, functools.partial)
_TIMERS = ("after", "after_idle", "ontimer", "singleShot", "Timer")
_ANIMATIONS = ("FuncAnimation", "schedule_interval", "run")
_SIDES = ("left", "right", "top", "bottom")
_FIELDS = ("Entry", "Spinbox", "Text")

Action = tuple[Callable[..., Any], tuple[Any, ...]]


class Screen:
    """What one run of a program has put in front of the player."""

    current: Screen

    def __init__(
        self, player: Player, pause: Callable[[], None], fail: Callable[[BaseException], None]
    ) -> None:
        self.player = player
        self.move: Move = None
        self.is_open = True
        """Whether the player is let at it."""
        self.has_main_loop = True
        """If not, the program may keep its window alive with `update`."""
        self.actions: dict[Move, Action] = {}
        self.timers: deque[Action] = deque()
        self.events: set[int] = set()
        """Those that pygame's timers send."""
        self.ids = itertools.count(1)
        self.counts: Counter[Any] = Counter()
        self._keys_asked: set[str] = set()
        self._rectangles_asked: dict[str, list[Widget]] = {}
        self._pause = pause
        self._fail = fail

    def ask(self, prompt: object = "") -> str:
        caller = sys._getframe(1)
        while caller.f_back and caller.f_code.co_filename == __file__:
            caller = caller.f_back
        return self.player.answer((caller.f_code.co_filename, caller.f_lineno, caller.f_lasti), str(prompt))

    def next_move(self) -> Move:
        self._keys_asked.clear()
        self._rectangles_asked.clear()
        self.move = self.player.move()
        return self.move

    def is_pressed(self, key: str) -> bool:
        """For a program that asks about each key. When it asks about one again, a turn has passed."""
        self.player.offer(("key", key))
        if key in self._keys_asked and not self.timers:
            self.next_move()
        self._keys_asked.add(key)
        return self.move == ("key", key)

    def is_aimed_at(self, rectangle: Widget) -> bool:
        """For a function that asks whether the mouse is in it. The player aims at each in turn."""
        function = sys._getframe(2).f_code.co_name
        asked = self._rectangles_asked.setdefault(function, [])
        rank = next((at for at, one in enumerate(asked) if one is rectangle), len(asked))
        move = ("click", *CLICK, function, rank)
        if rank == len(asked) < 2 * FEW_BUTTONS:
            asked.append(rectangle)
            self.player.offer(move)
        return self.move == move

    def offer(self, handler: Any) -> None:
        code = getattr(getattr(handler, "func", handler), "__code__", None)
        if code is None or self.counts[code] >= FEW_BUTTONS:
            return
        self.counts[code] += 1
        # A handler of any key has the names of those that matter.
        reads_key = made_up(handler) and not {"keysym", "char", "key"}.isdisjoint(code.co_names)
        keys = [one for one in code.co_consts if isinstance(one, str) and len(one) < 10] if reads_key else []
        for key in keys or [""]:
            move = ("handler", code.co_filename, code.co_firstlineno, self.counts[code], key)
            self.actions[move] = (handler, made_up(handler, key))
            self.player.offer(move)

    def later(self, function: Callable[..., Any], *arguments: Any) -> int:
        self.timers.append((function, arguments))
        return next(self.ids)

    def animate(self, function: Callable[..., Any], frames: Iterator[Any] | None, *arguments: Any) -> None:
        self.later(self.animate, function, frames, *arguments)
        function(*([next(frames)] if frames else []), *arguments)

    def loop(self) -> None:
        """A window's main loop."""
        self.has_main_loop = True
        while self.turn():
            pass

    def turn(self) -> bool:
        """A handler or a timer, unless the window closes. As in Tkinter, an error there does not end it."""
        if not self.is_open or not (self.actions or self.timers):
            return False
        self._pause()
        if self.next_move() == CLOSE:
            return False
        action = self.actions.get(self.move) or (self.timers and self.timers.popleft())
        try:
            if action:
                action[0](*action[1])
        except Exception as error:
            self._fail(error)
        return True

    def values(self) -> dict[Any, Any]:
        """Those that only the handlers and the timers may still hold."""
        found: dict[Any, Any] = {}
        for function, arguments in [*self.actions.values(), *self.timers]:
            for one in [function, *arguments]:
                closure = (
                    zip(one.__code__.co_freevars, one.__closure__ or (), strict=True)
                    if isinstance(one, FunctionType)
                    else ()
                )
                found |= {name: cell.cell_contents for name, cell in closure if "empty" not in repr(cell)}
                if isinstance(one, MethodType) and one.__self__ is not self:
                    found[type(one.__self__).__name__] = one.__self__
            found |= {at: value for at, value in enumerate(arguments) if not isinstance(value, int)}
        return found


class Widget:
    """Any attribute of it is a stand-in. A pupil's class gets it as a base, in the place of a window's."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name.startswith("create_"):
            return lambda *_, **__: next(Screen.current.ids)
        vars(self)[name] = (Side if name in _SIDES else StandIn)(name, self)
        return vars(self)[name]

    def __getitem__(self, key: object) -> Any:
        return vars(self).get(f"_{key}", StandIn())

    def __setitem__(self, key: object, value: object) -> None:
        vars(self)[f"_{key}"] = value
        if isinstance(value, _HANDLERS):
            Screen.current.offer(value)


class StandIn(Widget, int):
    """Any call or item of it is a stand-in too, and it is a number wherever a length is wanted."""

    def __new__(cls, *_: object, value: int = _LENGTH) -> StandIn:
        return int.__new__(cls, value)

    def __init__(self, name: str = "", owner: Widget | None = None, **_: object) -> None:
        self._name = name
        self._owner = self if owner is None else owner

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        screen, name, owner = Screen.current, self._name, self._owner
        handlers: list[Any] = [one for one in (*arguments, *options.values()) if isinstance(one, _HANDLERS)]
        if handlers and name in _TIMERS:
            return screen.later(
                handlers[0], *(arguments[arguments.index(handlers[0]) + 1 :] if "after" in name else ())
            )
        if handlers and name in _ANIMATIONS:
            frames = options.get("frames")
            numbers = frames() if inspect.isgeneratorfunction(frames) else itertools.count(1)
            takes_frame = handlers[0].__code__.co_argcount > isinstance(handlers[0], MethodType)
            screen.later(
                screen.animate, handlers[0], numbers if takes_frame else None, *options.get("fargs") or ()
            )
            return self
        for handler in handlers:
            screen.offer(handler)
        match name:
            case "mainloop":
                screen.loop()
            case "update" if not screen.has_main_loop:
                screen.turn()
            case "btn" | "btnp" | "btnr" | "keydown" | "is_pressed" if arguments:
                return screen.is_pressed(getattr(arguments[0], "_name", str(arguments[0])))
            case "collidepoint":
                return screen.is_aimed_at(owner)
            case "config" | "configure":
                vars(owner).update({f"_{key}": value for key, value in options.items()})
            case "cget":
                return owner[arguments[0]]
            case "set" if arguments:
                _state(owner)["_value"] = arguments[-1]
            case "insert" if arguments:
                _state(owner)["_value"] = f"{_state(owner).get('_value', '')}{arguments[-1]}"
            case "delete":
                _state(owner).pop("_value", None)
            case "get":
                return _content(owner)
            case "askinteger" | "askfloat" | "numinput":
                return int(float(screen.ask()))
            case "askstring" | "textinput":
                return screen.ask()
        if not name[:1].isupper():
            return self
        made = StandIn(name)
        vars(made).update({f"_{key}": value for key, value in options.items()})
        if name in ("Scale", *_FIELDS):
            _state(made)["_editor"] = made
        return made

    def __iter__(self) -> Iterator[StandIn]:
        """As many as are unpacked, as in `figure, axes = subplots()`; or else two."""
        caller = sys._getframe(1)
        operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
        return (StandIn() for _ in range(count if dis.opname[operation] == "UNPACK_SEQUENCE" else 2))

    def __add__(self, other: Any) -> Any:
        """It may be the code of a colour, in a text."""
        return other if isinstance(other, str) else int(self) + other

    __radd__ = __add__

    def __deepcopy__(self, _: object) -> StandIn:
        return self

    def __mro_entries__(self, bases: tuple[Any, ...]) -> tuple[type, ...]:
        is_first = self is next(base for base in bases if isinstance(base, StandIn))
        return (Widget,) if is_first else ()


class Side(StandIn):
    """That of a rectangle. What is compared with it is taken for the place of the mouse."""

    def __lt__(self, _: object) -> bool:
        return Screen.current.is_aimed_at(self._owner)

    __le__ = __gt__ = __ge__ = __lt__


def made_up(function: Callable[..., Any], key: str = "") -> tuple[StandIn, ...]:
    """Its arguments. Each will do as a size, or as the event of a click or of this key."""
    event = StandIn(value=CLICK[0])
    vars(event).update(x=CLICK[0], y=CLICK[1], num=1, keysym=key, char=key, key=key)
    parameters = inspect.signature(function).parameters.values()
    return tuple(
        event for one in parameters if one.default is one.empty and one.kind is one.POSITIONAL_OR_KEYWORD
    )


def _state(widget: Widget) -> dict[str, Any]:
    """A widget that is tied to a variable keeps its content there."""
    variable = vars(widget).get("_textvariable") or vars(widget).get("_variable")
    return vars(variable if isinstance(variable, Widget) else widget)


def _content(widget: Widget) -> Any:
    """That of a field, a slider or a variable: what the program has put there, or else the player, once."""
    kind = vars(widget).get("_name", "")
    state = _state(widget)
    editor = vars(state.get("_editor", widget))
    if editor.get("_name") == "Scale":
        state.setdefault("_value", min(max(editor.get("_from_", 0), 10), editor.get("_to", 100)))
    elif editor.get("_name") in (*_FIELDS, "StringVar") and not state.get("_value"):
        state["_value"] = Screen.current.ask()
    value = state.get("_value", 0 if kind.endswith("Var") else widget)
    if kind in (*_FIELDS, "StringVar"):
        return str(value)
    if kind == "IntVar":
        return int(float(value))
    return float(value) if kind == "DoubleVar" else value
