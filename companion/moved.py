"""Keeps each released module and name importable after it has moved. The project itself uses only the new names."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

MODULES = {
    "attention": "grammar.attention",
    "card": "appliance.card",
    "child": "native.child",
    "page.line": "page.connection",
    "paths": "disk.paths",
    "settings": "table.settings",
    "sound_devices": "native.sound_devices",
    "sound_keeper": "native.sound_keeper",
    "table.cup": "table.roller",
    "table.stage": "table.announcer",
    "textfile": "disk.textfile",
}
"""Each released module's name today, within `companion`."""

NAMES = {
    "journal.store": {"set_aside": "journal.files:set_aside"},
    "page.connection": {"Line": "Connection"},
    "page.messages": {"Wish": "BrowserMessage"},
    "table.announcer": {"Stage": "Announcer"},
    "table.roller": {"Cup": "Roller"},
}
"""By today's module: each name that it has lost, and its new name there, or `module:name` elsewhere."""

_ROOT = "companion."


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        within = name.removeprefix(_ROOT) if name.startswith(_ROOT) else ""
        if within in MODULES:
            return ModuleSpec(name, _Moved(name, ""))
        if within in NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _Renamed(name, spec.origin)
            return spec
        return None


class _Moved(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        # Both names then give one object, so that a patch through either is seen through both.
        sys.modules[self.name] = import_module(_ROOT + MODULES[self.name.removeprefix(_ROOT)])


class _Renamed(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = self._look_up

    def _look_up(self, released: str) -> object:
        within = self.name.removeprefix(_ROOT)
        if released not in NAMES[within]:
            raise AttributeError(f"module {self.name!r} has no attribute {released!r}")
        home, _, name = NAMES[within][released].rpartition(":")
        return getattr(import_module(_ROOT + (home or within)), name)


def install() -> None:
    sys.meta_path.insert(0, _Finder())
