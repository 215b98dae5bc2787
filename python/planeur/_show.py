"""Outputs for a notebook. They are plain images, so they outlast the kernel and need no script."""

import base64
import html
import sys
from dataclasses import dataclass, field
from typing import Any

from planeur import _native

Bundle = dict[str, str]

# While a pupil's code is being checked, it finds no notebook to display in.
is_muted = False


def shell() -> Any:
    """The kernel's shell, or None outside a notebook."""
    ipython = sys.modules.get("IPython")
    found = ipython.get_ipython() if ipython and not is_muted else None
    return found if hasattr(found, "kernel") else None


def basthon() -> Any:
    """The module of Basthon, which is Capytale's notebook, or None anywhere else. It has no shell."""
    return None if is_muted else sys.modules.get("basthon")


def in_notebook() -> bool:
    return bool(shell() or basthon())


def as_html(thing: Any) -> str | None:
    """The `_repr_html_` of whatever has a `_repr_mimebundle_`, which Basthon does not read."""
    bundle: Bundle = thing._repr_mimebundle_()
    if "image/png" in bundle:
        return image(base64.b64decode(bundle["image/png"]), "png")
    return bundle.get("text/html")


def image(data: bytes, format: str, alt: str = "") -> str:
    source = f"data:image/{format};base64,{base64.b64encode(data).decode()}"
    return f'<img src="{source}" alt="{html.escape(alt)}">'


def show(thing: object) -> None:
    """Displays in a notebook, and prints anywhere else."""
    if shell():
        from IPython.display import display

        display(thing)
    elif basthon():
        basthon().display(thing)
    else:
        print(thing)


@dataclass(frozen=True)
class Picture:
    """The bytes of a file of the format "png", "svg", "gif", "mp4", "webm" or "html". It displays itself."""

    format: str
    data: bytes = field(repr=False)
    _caption: str = field(default="", repr=False)

    def save(self, path: "_native.Path") -> None:
        """Writes the file whole, or else leaves the old one."""
        _native.save(path, self.data)

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        bundle = {"text/plain": self._caption or repr(self)}
        if self.format == "png" and not self._caption:
            bundle["image/png"] = base64.b64encode(self.data).decode()
        elif self.format in ("mp4", "webm"):
            source = f"data:video/{self.format};base64,{base64.b64encode(self.data).decode()}"
            bundle["text/html"] = f'<video src="{source}" controls loop style="max-width: 100%"></video>'
        elif self.format != "html":
            # An export to HTML drops the type image/gif, and keeps this.
            picture = image(self.data, self.format.replace("svg", "svg+xml"), self._caption)
            bundle["text/html"] = f"<div>{picture}<br>{html.escape(self._caption)}</div>"
        return bundle
