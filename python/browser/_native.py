"""`planeur._native` in the browser's wheel: the same functions, over the module of crates/planeur-pyodide."""

from __future__ import annotations

import contextlib
import json
import os
import pathlib
import pkgutil
import random
import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from numpy.typing import NDArray

if sys.platform != "emscripten":
    raise ImportError(
        "This wheel of planeur is for Python in a browser: install the one for this system.\n"
        "Ce paquet de planeur est fait pour Python dans un navigateur : installez celui de ce système."
    )

import js
import pyodide_js
from pyodide.ffi import create_proxy, to_js

Path: TypeAlias = "str | os.PathLike[str]"
Parts: TypeAlias = "tuple[str, bytes, list[Handle], list[str]]"

_EXCEPTIONS = {kind.__name__: kind for kind in (TypeError, ValueError, MemoryError, OSError)}
# Seeds are below this, so that they are short enough to type again.
_SEEDS = 10**9

_dropped: list[int] = []
_interrupts: list[BaseException] = []
_language = "fr" if str(getattr(getattr(js, "navigator", None), "language", "")).startswith("fr") else "en"


class Handle:
    """Something that stays in Rust for as long as Python holds this."""

    def __init__(self, number: int) -> None:
        self.number = number

    def __del__(self) -> None:
        _dropped.append(self.number)

    def __deepcopy__(self, _: object) -> Handle:
        return self


def _permissions() -> Iterator[int]:
    """Tells the engine whether to go on. No exception may cross the engine, and in a function one could come
    before the `try`. A generator resumes inside it."""
    while True:
        try:
            while True:
                yield 0 if _interrupts else 1
                pyodide_js.checkInterrupt()
        except KeyboardInterrupt as interrupt:
            _interrupts.append(interrupt)


def _start_engine() -> js.Object:
    module = js.WebAssembly.Module.new(to_js(pkgutil.get_data("planeur", "engine.wasm")))
    imports = {"python": {"proceed": create_proxy(_permissions().__next__)}}
    # The reader of workbooks links wasm-bindgen, whose functions it never calls.
    for wanted in js.WebAssembly.Module.imports(module):
        imports.setdefault(wanted.module, {}).setdefault(wanted.name, js.Function.prototype)
    return js.WebAssembly.Instance.new(module, to_js(imports, dict_converter=js.Object.fromEntries)).exports


_engine = _start_engine()


def _exchange(packet: bytes) -> bytes:
    # An address is unsigned. A view is made each time, as the memory may have grown.
    address = _engine.reserve(len(packet)) % 2**32
    if address == 0:
        raise MemoryError
    js.Uint8Array.new(_engine.memory.buffer, address, len(packet)).assign(packet)
    length = _engine.answer()
    if _interrupts:
        raise _interrupts.pop()
    return js.Uint8Array.new(_engine.memory.buffer, _engine.reply() % 2**32, length).to_bytes()


def call(
    name: str, argument: str = "", data: bytes = b"", handles: Sequence[Handle] = (), file: Path = ""
) -> Parts:
    asked = {
        "name": name,
        "argument": argument,
        "handles": [handle.number for handle in handles],
        "dropped": [_dropped.pop() for _ in range(len(_dropped))],
        "language": _language,
        "file": os.fspath(file),
    }
    line, _, data = _exchange(json.dumps(asked, ensure_ascii=False).encode() + b"\n" + data).partition(b"\n")
    reply = json.loads(line)
    if reply["exception"]:
        raise _EXCEPTIONS[reply["exception"]](reply["json"])
    return reply["json"], data, [Handle(number) for number in reply["handles"]], reply["warnings"]


VERSION = call(":version")[0]


def step_array(stepper: Handle, start: NDArray[Any], end: NDArray[Any]) -> bool:
    """The engine has a memory of its own, so here the cells are copied."""
    import numpy as np

    if start.max() > 1:
        return False
    states = call("step_rows", "null", start.astype(np.uint8).tobytes(), [stepper])[1]
    if states:
        end[...] = np.frombuffer(states, np.uint8).reshape(end.shape)
    return bool(states)


def language(tag: str | None = None) -> str:
    global _language
    if tag is not None:
        _language = call(":language", tag)[0]
    return _language


def script() -> str:
    return call(":script")[0]


def random_seed() -> int:
    return random.SystemRandom().randrange(_SEEDS)


def source_kind(typed: str) -> str:
    return "file" if os.path.isfile(typed) else call(":spelling", file=typed)[0]


def open(path: Path, argument: str) -> Parts:
    return call(":open", argument, _read(path), file=path)


def save(path: Path, data: bytes) -> None:
    """Writes the file whole, or else leaves the old one."""
    destination = pathlib.Path(path).resolve()
    draft = destination.with_name(f".planeur-{random_seed()}")
    with _naming(path):
        try:
            draft.write_bytes(data)
            draft.replace(destination)
        finally:
            draft.unlink(missing_ok=True)


def save_document(document: Handle, path: Path, format: str | None, source: Path | None) -> list[str]:
    is_source = source and os.path.isfile(path) and os.path.realpath(path) == os.path.realpath(source)
    held = _read(path) if is_source else b""
    _, data, _, losses = call(":write", format or "", held, [document], path)
    save(path, data)
    return losses


def film_format(path: Path | None, format: str | None) -> None:
    """It refuses every film, so there is no `save_film` here."""
    call(":no-film", format or "", file=path or "")


def _read(path: Path) -> bytes:
    with _naming(path):
        return pathlib.Path(path).read_bytes()


@contextlib.contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Gives an error of the system the command's message."""
    try:
        yield
    except OSError as error:
        raise type(error)(call(":failure", type(error).__name__, file=path)[0]) from None
