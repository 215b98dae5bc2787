"""What a pupil's `import` finds: the other files of the work, and stand-ins for displays."""

from __future__ import annotations

import builtins
import importlib.abc
import re
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from planeur._checker.watching import pygame
from planeur._checker.watching.source import Source
from planeur._checker.watching.stand_ins import StandIn

# What would open a window or wait for a person.
_DISPLAYS = re.compile(
    "IPython|PIL|PyQt[56]|PySide[26]|curses|customtkinter|cv2|ipycanvas|ipywidgets|keyboard|matplotlib|"
    "pygame|pyglet|pylab|pyxel|seaborn|tkinter|turtle|webbrowser|winsound"
)


class Importer(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, sources: Sequence[Source], execute: Callable[[Source, ModuleType], None]) -> None:
        self.missing_modules: list[str] = []
        self._sources = sources
        self._execute = execute
        self._folder: Path | None = None
        self._imported: list[str] = []
        sys.meta_path.insert(0, self)

    def reset(self, main: Source) -> None:
        """Before a run of this file, which imports everything anew."""
        self._folder = main.file.parent
        for name in self._imported:
            sys.modules.pop(name, None)
        self._imported.clear()

    def stand_in_for(self, module: str) -> bool:
        """A module that is not installed is most often a display. False if that cannot help."""
        is_new = module not in self.missing_modules
        self.missing_modules.append(module)
        return is_new and self.is_stand_in(module)

    def find_spec(self, name: str, *_: Any, **__: Any) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if self._folder is None or (top in sys.stdlib_module_names and not self.is_stand_in(name)):
            return None
        if self.is_stand_in(name) or (self._is_folder(name) and not PathFinder.find_spec(top)):
            return ModuleSpec(name, self, is_package=True)
        return ModuleSpec(name, self) if self._source_of(name) else None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        self._imported.append(name)
        if self.is_stand_in(name):
            self._make_stand_in(module)
        elif source := self._source_of(f"{name}.__init__" if hasattr(module, "__path__") else name):
            self._execute(source, module)

    def is_stand_in(self, module: str) -> bool:
        top = module.partition(".")[0]
        return top in self.missing_modules or bool(_DISPLAYS.fullmatch(top))

    def _source_of(self, module: str) -> Source | None:
        """The nearest file of that name."""
        found = [one for one in self._sources if _is_named(one.file.with_suffix(""), module)]
        found.sort(key=lambda one: (one.file.parent != self._folder, len(one.file.parts)))
        return next((one for one in found if not one.is_notebook), None)

    def _is_folder(self, module: str) -> bool:
        """A file beside the main one comes before a folder of its name."""
        source = self._source_of(module)
        if source and source.file.parent == self._folder:
            return False
        return any(_is_named(folder, module) for one in self._sources for folder in one.file.parents)

    def _make_stand_in(self, module: ModuleType) -> None:
        name = module.__name__

        def attribute(key: str) -> Any:
            if key == "__all__":
                return self._undefined(sys._getframe(1).f_globals)
            if key.startswith("_"):
                raise AttributeError(key)
            if name.startswith("pygame") and (key.startswith("K_") or key.isupper()):
                return pygame.constant(key)
            if f"{name}.{key}" in pygame.MEMBERS:
                return importlib.import_module(f"{name}.{key}")
            return vars(module).setdefault(key, pygame.MEMBERS["pygame"].get(key, StandIn(key)))

        vars(module).update(pygame.MEMBERS.get(name, {}), TRUE=True, FALSE=False, __getattr__=attribute)

    def _undefined(self, scope: dict[str, Any]) -> list[str]:
        """Whatever the program reads and nobody defines must be coming from `from turtle import *`."""
        names = set()
        bound = {name for source in self._sources for name in source.top_definitions}
        for source in self._sources:
            # The other files get them too if they import all from this one, and must keep their own.
            names |= set(source.names) - (set() if str(source.file) == scope.get("__file__") else bound)
            names -= source.changed_globals
        return sorted(names - {*vars(builtins), *scope, ""})


def _is_named(path: Path, module: str) -> bool:
    return path.as_posix().endswith("/" + module.replace(".", "/"))
