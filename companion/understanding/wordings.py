"""Reading the files of example wordings. docs/understanding.md gives their format."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from companion.disk import paths
from companion.grammar.source import read_yaml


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
    misheard: dict[str, list[str]] = {}
    frames: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    """Each makes mere talk of an order that is put in place of its "*"."""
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


def files_of(game: str) -> list[Path]:
    """A game with no file of its own is understood from its grammar's sentences."""
    files = (paths.bundled("grammars") / "wordings" / f"{name}.yaml" for name in ("common", game))
    return [file for file in files if file.exists()]


@cache
def wordings_of(game: str) -> Wordings:
    common, *own = (read_yaml(file, Wordings) for file in files_of(game))
    if not own:
        return common
    joined = {name: _joined(getattr(common, name), getattr(own[0], name)) for name in Wordings.__struct_fields__}
    return Wordings(**joined)


def _joined(common: Any, own: Any) -> Any:
    if isinstance(common, dict):
        return common | {key: _joined(common[key], value) if key in common else value for key, value in own.items()}
    return own if isinstance(own, Rule) else common + own
