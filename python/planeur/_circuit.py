"""Formulas of logic, as patterns that compute them."""

from __future__ import annotations

from html import escape
from typing import NamedTuple

from planeur._api import ask
from planeur._document import Document, Rect
from planeur._pattern import Pattern
from planeur._show import Bundle
from planeur._values import switches


class Port(NamedTuple):
    """A switch or a lamp, with its box of cells."""

    name: str
    x: int
    y: int
    width: int
    height: int

    @property
    def window(self) -> Rect:
        return Rect(self.x, self.y, self.width, self.height)


class Row(NamedTuple):
    """A setting of the switches, and what the lamps then show, by name."""

    inputs: dict[str, bool]
    outputs: dict[str, bool]


class TruthTable(list[Row]):
    """A row for each setting. It displays itself."""

    def _lines(self) -> list[list[str]]:
        rows = [row.inputs | row.outputs for row in self]
        names = list(rows[0]) if rows else []
        return [names, *([str(int(row[name])) for name in names] for row in rows)]

    def __repr__(self) -> str:
        lines = self._lines()
        padded = (
            [text.rjust(len(name)) for text, name in zip(line, lines[0], strict=True)] for line in lines
        )
        return "\n".join(map("  ".join, padded))

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        names, *rows = self._lines()
        head = "".join(f"<th>{escape(name)}</th>" for name in names)
        body = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
        return {"text/plain": repr(self), "text/html": f"<table><tr>{head}</tr>{body}</table>"}


class Circuit:
    """The guns, the switches and the lamps of a formula. It displays its pattern.

    `inputs` has the switches, of which an input may have several, and `outputs` the lamps. At `generation`, a
    lamp's window has live cells exactly if its output is true.
    """

    def __init__(self, formula: str) -> None:
        reply = ask("build_circuit", formula)
        self._handle = reply.handle
        self.formula = formula
        self.inputs = [Port(**port) for port in reply.value["inputs"]]
        self.outputs = [Port(**port) for port in reply.value["outputs"]]
        self.generation: int = reply.value["generation"]

    def pattern(self, /, **setting: int) -> Pattern:
        """The labelled pattern, with its switches set as in `a=1, b=0`. Those that are left out are 0."""
        return Pattern._of(Document.of(ask("set_circuit", switches(setting), self._handle)))

    def lamps(self, pattern: Pattern) -> dict[str, bool]:
        """Whether each lamp is lit, in some generation of its pattern."""
        lit = ask("circuit_lamps", None, self._handle, pattern._handle).value
        return {lamp.name: is_lit for lamp, is_lit in zip(self.outputs, lit, strict=True)}

    def table(self) -> TruthTable:
        """Runs the pattern for every setting, and reads the lamps."""
        rows = ask("circuit_table", None, self._handle).value["table"]
        return TruthTable(
            Row(_in_order(row["inputs"], self.inputs), _in_order(row["outputs"], self.outputs))
            for row in rows
        )

    def __reduce__(self) -> tuple[object, ...]:
        return circuit, (self.formula,)

    def __repr__(self) -> str:
        return f"<Circuit {self.formula!r}>"

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return self.pattern().render()._repr_mimebundle_() | {"text/plain": repr(self)}


def _in_order(values: dict[str, bool], ports: list[Port]) -> dict[str, bool]:
    """That of the formula. An input on which no output depends may have no switch, and comes last."""
    return {port.name: values[port.name] for port in ports} | values


def circuit(formula: str) -> Circuit:
    """The circuit of a formula such as "a and not b" or "s = a xor b; c = a and b"."""
    return Circuit(formula)
