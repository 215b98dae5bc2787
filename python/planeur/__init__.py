"""Conway's Game of Life: fast, exact at any size, in French and English.

>>> import planeur
>>> planeur.load("gosper-gun")[10**12].population
166666666713
"""

from planeur import _path  # noqa: F401

# isort: split
import importlib
from types import ModuleType

from planeur import _native, _show
from planeur._arrays import step
from planeur._blocks import Block, BlockGrid, ImageGrid, Pixel, ShapeMismatch, show_color, show_color_triple
from planeur._checker import Report, check
from planeur._circuit import Circuit, Port, TruthTable, circuit
from planeur._colors import InvalidColorSpec, colors, fui_colors
from planeur._course import Challenge, Challenges, Verdict, challenge, challenges
from planeur._document import Rect
from planeur._ensemble import measure
from planeur._fate import Fate, GrowthSource, Species, Statistics, Trend
from planeur._flash import clear
from planeur._game import GameLife
from planeur._labelled import Labelled, labelled
from planeur._measures import Divergence, Measures
from planeur._pattern import Ancestry, Arrow, Label, Match, Object, Pattern, gallery, load, soup, text
from planeur._show import Picture
from planeur._solver import Finds, invent, rewind
from planeur._studies import Haul, LongLived, Organisms, Soups, Sweep, SweepRow, organisms, search

__version__ = _native.VERSION
__all__ = [
    "Ancestry",
    "Arrow",
    "Block",
    "BlockGrid",
    "Challenge",
    "Challenges",
    "Circuit",
    "Divergence",
    "Fate",
    "Finds",
    "GameLife",
    "GrowthSource",
    "Haul",
    "ImageGrid",
    "InvalidColorSpec",
    "Label",
    "Labelled",
    "LongLived",
    "Match",
    "Measures",
    "Object",
    "Organisms",
    "Pattern",
    "Picture",
    "Pixel",
    "Port",
    "Rect",
    "Report",
    "ShapeMismatch",
    "Soups",
    "Species",
    "Statistics",
    "Sweep",
    "SweepRow",
    "Trend",
    "TruthTable",
    "Verdict",
    "challenge",
    "challenges",
    "check",
    "circuit",
    "clear",
    "colors",
    "fui_colors",
    "gallery",
    "invent",
    "labelled",
    "load",
    "measure",
    "organisms",
    "rewind",
    "search",
    "set_language",
    "show_color",
    "show_color_triple",
    "soup",
    "step",
    "text",
]


def set_language(tag: str) -> None:
    """Speaks "fr" or "en" from now on. At first the language is the locale's."""
    _native.language(tag)


def __getattr__(name: str) -> ModuleType:
    """Dask is only imported when it is asked for."""
    if name != "distributed":
        raise AttributeError(f"module 'planeur' has no attribute {name!r}")
    return importlib.import_module("planeur.distributed")


# Pickles name these, so they name them where they will always be.
for _name in __all__:
    globals()[_name].__module__ = __name__
    if _show.basthon() and hasattr(globals()[_name], "_repr_mimebundle_"):
        globals()[_name]._repr_html_ = _show.as_html
