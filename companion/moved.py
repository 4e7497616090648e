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
    "hearing.addresses": "hearing.commands.addresses",
    "hearing.backlog": "hearing.running.sound_queue",
    "hearing.bias": "hearing.commands.bias",
    "hearing.bursts": "hearing.signal.bursts",
    "hearing.canceller": "hearing.signal.canceller",
    "hearing.capture": "hearing.running.capture",
    "hearing.decoder": "hearing.signal.decoder",
    "hearing.denoise": "hearing.signal.denoise",
    "hearing.ears": "hearing.running.live",
    "hearing.echo": "hearing.signal.echo",
    "hearing.evidence": "hearing.shouts.evidence",
    "hearing.habits": "hearing.shouts.habits",
    "hearing.intake": "hearing.signal.intake",
    "hearing.judge": "hearing.shouts.judge",
    "hearing.lexicon": "hearing.commands.lexicon",
    "hearing.listener": "hearing.running.listener",
    "hearing.messages": "hearing.running.messages",
    "hearing.microphone": "hearing.running.microphone",
    "hearing.model": "hearing.running.model",
    "hearing.parsing": "hearing.commands.parsing",
    "hearing.recognizer": "hearing.running.recognizer",
    "hearing.recorder": "hearing.running.recorder",
    "hearing.recording": "hearing.running.recording",
    "hearing.shape": "hearing.shouts.shape",
    "hearing.speakers": "hearing.shouts.speakers",
    "hearing.tape": "hearing.signal.tape",
    "hearing.timbre": "hearing.signal.timbre",
    "hearing.vocabulary": "hearing.signal.vocabulary",
    "hearing.worker": "hearing.running.worker",
    "games.ninjas.exam": "games.ninjas.state",
    "games.raid.raid": "games.raid.state",
    "games.shinobigami.play": "games.shinobigami.umpire",
    "games.shinobigami.session": "games.shinobigami.state",
    "games.shinobishonen.scroll_file": "games.shinobishonen.files",
    "games.shinobishonen.story": "games.shinobishonen.state",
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
    "cli.service": {"prepare": "cli.models:models"},
    "cli.options": {"LEVELS": "games.ninjas.options:LEVELS"},
    "hearing.running.live": {"Ears": "LiveHearing"},
    "hearing.running.messages": {"Reply": "Findings", "Request": "Feed"},
    "hearing.running.sound_queue": {"Backlog": "SoundQueue"},
    "hearing.shouts": {
        "Case": "hearing.shouts.judge:Case",
        **{name: f"hearing.shouts.rulings:{name}" for name in ("BAR", "BAR_STEP", "Shouts", "WORTH_DECODING")},
    },
    "hearing.shouts.evidence": {
        "ends_another_phrase": "hearing.shouts.retired:ends_another_phrase",
        **{name: f"hearing.shouts.opinions:{name}" for name in ("OUT_OF_SIGHT", "Opinions")},
    },
    "hearing.shouts.shape": {"opens_a_sentence": "hearing.shouts.retired:opens_a_sentence"},
    "hearing.signal.bursts": {
        "Lull": "hearing.shouts.lulls:Lull",
        **{name: f"hearing.shouts.retired:{name}" for name in ("AFTERMATH", "LULL")},
    },
    "games.ninjas.corrections": {"Rule": "games.ninjas.umpire:Ruling"},
    "games.ninjas.rules": {"Play": "ExamUmpire"},
    "games.raid.happenings": {"Asked": "games.umpire:Asked"},
    "games.raid.umpire": {"Refused": "games.umpire:Refused", "Umpire": "RaidUmpire"},
    "games.shinobigami.files": {"write_sheets": "games.shinobigami.export:write_sheets"},
    "games.shinobigami.happenings": {"Queried": "games.umpire:Asked"},
    "games.shinobigami.sheets": {"load": "games.shinobigami.loading:load"},
    "games.shinobigami.umpire": {"Declined": "games.umpire:Refused", "Play": "SessionUmpire"},
    "games.shinobishonen.rules": {"Play": "StoryUmpire"},
    "journal.store": {"set_aside": "journal.files:set_aside"},
    "page.connection": {"Line": "Connection"},
    "page.orders": {"TABLE_ONLY": "table.permission:TABLE_ONLY"},
    "page.messages": {"Wish": "BrowserMessage"},
    "table.announcer": {"Stage": "Announcer"},
    "table.roller": {"Cup": "Roller"},
    "table.table": {"Box": "table.tabletop:Box"},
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
