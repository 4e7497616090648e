"""`settings.toml`. docs/settings.md describes each setting."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.cues import Talk
from companion.documents import Document, fold, read_document
from companion.errors import suggest
from companion.games import NAMES, load_games
from companion.games.game import AnyGame
from companion.words import words

FILE_NAME = "settings.toml"
MAX_VOLUME = 10


class Settings(Struct, frozen=True):
    talk: Literal["quiet", "normal", "talkative"] = "normal"
    volume: Annotated[int, Meta(ge=0, le=MAX_VOLUME)] = 7
    sensitivity: Annotated[int, Meta(ge=1, le=9)] = 5
    voice: Literal["espeak", "piper"] = "espeak"
    microphone: str | None = None
    speaker: str | None = None
    model: str | None = None
    whisper: str | None = None
    meaning: str | None = None
    pins: str = "full"
    page: Literal["off", "local", "lan"] = "off"
    port: Annotated[int, Meta(ge=0, le=65535)] = 8642
    sounds: dict[str, list[Annotated[str, Meta(min_length=1, max_length=60)]]] = {}

    @property
    def talk_level(self) -> Talk:
        return Talk[self.talk.upper()]


@dataclass(frozen=True)
class Setup:
    """The checked settings, and each game made with its own."""

    settings: Settings
    games: dict[str, AnyGame]
    sounds: dict[str, list[str]]
    """The table's sound-alike spellings, by the word as the grammar knows it."""
    home: Path | None = None
    """The folder of the settings, and of the table's other files."""


def read_setup(home: Path) -> Setup:
    path = home / FILE_NAME
    return replace(setup_from(read_document(path) if path.exists() else Document(str(path))), home=home)


def setup_from(document: Document) -> Setup:
    general = document.without(NAMES)
    for key, value in general.data.items():
        if isinstance(value, dict) and key.lower() != "sounds":
            raise document.error(f"there is no table [{key}]. {suggest(key, (*NAMES, 'sounds'))}", key)
        if fold(key) in ("level", "minutes"):
            raise document.error(f'"{key}" belongs to a game. Put it under [{NAMES[0]}], or another game\'s name.', key)
    settings = general.convert(Settings)
    for word, spellings in settings.sounds.items():
        if len(words(word)) != 1 or not all(map(words, spellings)):
            raise document.error('spell one word at a time, as in: kenji = ["ken gee"].', "sounds", word)
    sounds = {words(word)[0]: spellings for word, spellings in settings.sounds.items()}
    return Setup(settings, load_games(document), sounds)
