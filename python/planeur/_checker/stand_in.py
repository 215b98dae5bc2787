"""What takes the place of a window or a plot, in a program that is only asked for its cells."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any


class StandIn:
    """Any attribute, call or item of it is a stand-in too. A class may inherit from one."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return StandIn()

    def __call__(self, *_: object, **__: object) -> StandIn:
        return StandIn()

    def __getitem__(self, _: object) -> StandIn:
        return StandIn()

    def __setitem__(self, _: object, __: object) -> None:
        pass

    def __iter__(self) -> Iterator[StandIn]:
        """Two of them, as in `figure, axes = subplots()`."""
        return iter([StandIn(), StandIn()])

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (StandIn,)

    def __repr__(self) -> str:
        return "..."
