"""Reading the files of example wordings. docs/developers/understanding.md gives their format."""

from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from companion.disk import paths
from companion.grammar.source import common_files, read_yaml

_ENDINGS = ("ing", "ed", "es", "s", "e")


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    answer: str
    asks: str


class Wordings(Struct, frozen=True, forbid_unknown_fields=True):
    samples: dict[str, list[str]] = {}
    """Values for the grammar's open lists, to learn with."""
    stand_ins: dict[str, list[str]] = {}
    """By slot: what its first, second and later values are read as, since one name means no more than another."""
    unmasked: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    """The slots that "I" and "she" can fill."""
    texts: dict[str, list[str]] = {}
    """Samples for each free-text slot."""
    words: dict[str, dict[str, list[str]]] = {}
    """By slot and value: what else it is called."""
    patterns: dict[str, dict[str, str]] = {}
    """By slot and value: a regular expression for words that stand for it."""
    harmless: str = ""
    """The words that any order may come with."""
    synonyms: str = ""
    """On each line, words that explain each other."""
    asides: dict[str, str] = {}
    """By call: a regular expression for a part that may hold any words, such as what a reminder is for."""
    private: tuple[str, ...] = ()
    """A typed line with one of these words may hold something hidden, so none of it is ever said back."""
    frames: tuple[str, ...] = ()
    """Any order may stand in place of the "*" in one of these."""
    calls: dict[str, str] = {}
    questions: dict[str, str] = {}
    rules: dict[str, Rule] = {}
    dismissals: str = ""
    chat: str = ""


@dataclass(frozen=True)
class Intent:
    """One thing that a request can mean."""

    kind: Literal["call", "question", "rule", "dismissal", "chat"]
    name: str = ""


def stem(word: str) -> str:
    """The word without its ending, so that "drops", "dropped" and "dropping" are all "drop"."""
    root = next((word.removesuffix(end) for end in _ENDINGS if word.endswith(end) and len(word) - len(end) > 2), word)
    shortest = 5 if root.endswith("ll") else 4  # "roll" must not meet "role"
    return root[:-1] if len(root) >= shortest and root[-1] == root[-2] else root


def files_of(game: str) -> list[Path]:
    """The common files, and then the game's. A game with none is understood from its grammar's sentences."""
    folder = paths.bundled("grammars") / "wordings"
    return [*common_files(folder), *folder.glob(f"{game}.yaml")]


@cache
def wordings_of(game: str) -> Wordings:
    files = [read_yaml(file, Wordings) for file in files_of(game)]
    fields = Wordings.__struct_fields__
    return Wordings(**{name: reduce(_joined, (getattr(file, name) for file in files)) for name in fields})


def _joined(common: Any, own: Any) -> Any:
    if isinstance(common, dict):
        return common | {key: _joined(common[key], value) if key in common else value for key, value in own.items()}
    return own if isinstance(own, Rule) else common + own
