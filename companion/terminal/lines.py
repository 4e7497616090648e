"""Output a line at a time, for pipes, logs and programs. docs/interface.md describes the JSON."""

import json
import sys
from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from companion.cues import Say
from companion.events import Announcement, Event, Heard, Notice, Rolled, Scene
from companion.games.drawing import printable as printable
from companion.games.game import AnyGame
from companion.games.layout import clock_text
from companion.house import House
from companion.inputs import NearMiss
from companion.words import sentence

NOTES_SHOWN = 20
"""Only the latest are in the state, so that a line stays short."""


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


class JsonLines:
    def __init__(self) -> None:
        self._revision: int | None = None

    def show(self, event: Event, at: float) -> None:
        if isinstance(event, Notice):
            warn(event.text)
        elif line := self.line(event, at):
            print(json.dumps(line), flush=True)

    def line(self, event: Event, at: float) -> dict[str, Any] | None:
        match event:
            case Scene() if event.revision != self._revision:
                self._revision = event.revision
                name, fields = "state", table_fields(event) | _state_fields(event.view)
            case Heard():
                name, fields = "heard", msgspec.to_builtins(event)
            case NearMiss():
                name, fields = "near_miss", {"text": event.text}
            case Rolled():
                name, fields = "rolled", msgspec.to_builtins(event)
            case Say():
                name, fields = "said", {"text": event.text}
            case Announcement():
                name, fields = event.event, event.fields
            case _:
                return None
        return {"event": name, "at": round(at, 3), **fields}


def table_fields(scene: Scene) -> dict[str, Any]:
    """The fields that the state has in every game."""
    house = scene.house
    return {
        "game": scene.game,
        "paused": scene.paused,
        "timers": msgspec.to_builtins([*scene.timers]),
        "names": house.names,
        "counters": house.counts,
        "notebook": [msgspec.to_builtins(note) for note in house.notes[-NOTES_SHOWN:]],
        "story_mission": house.mission or None,
    }


def _state_fields(view: msgspec.Struct) -> dict[str, Any]:
    """A view's `page_only` fields grow with the game, so they are not printed again at every step."""
    left_out = getattr(view, "page_only", ())
    fields = msgspec.to_builtins(msgspec.structs.replace(view, **dict.fromkeys(left_out)))
    return {name: value for name, value in fields.items() if name not in left_out}


class PlainLines:
    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games
        self._standing = ""
        self._house = House()

    def show(self, event: Event, at: float) -> None:
        match event:
            case Scene():
                self._house = event.house
                report = self._house.with_names(self._games[event.game].report(event.view))
                counters = (f"{sentence(name, ':')} {value}." for name, value in self._house.counts.items())
                standing = " ".join([report, *counters, *["Paused."] * event.paused])
                if standing != self._standing:
                    self._standing = standing
                    self._print(at, "table", standing)
            case Heard():
                self._print(at, "heard", heard_text(event, self._house.with_names))
            case Say():
                self._print(at, "said", event.text)
            case Announcement():
                self._print(at, event.event, ", ".join(f"{name}: {value}" for name, value in event.fields.items()))
            case Notice():
                warn(event.text)

    @staticmethod
    def _print(at: float, kind: str, text: str) -> None:
        print(f"{clock_text(int(at))}  {kind:<5}  {printable(text)}", flush=True)


def heard_text(heard: Heard | NearMiss, with_names: Callable[[str], str]) -> str:
    if isinstance(heard, NearMiss):
        return f'Was that "{heard.text.title()}"? Shout it again.'
    return f"{heard.text} ({with_names(heard.by.title())})" if heard.by else heard.text
