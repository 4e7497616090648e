"""Reading the grammar files. docs/developers/adding-a-game.md gives their format."""

from functools import cache, reduce
from operator import add, or_
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
import yaml
from msgspec import Meta, Struct

from companion.disk.textfile import read_text
from companion.errors import UserError

T = TypeVar("T")


class Phrase(Struct, frozen=True, forbid_unknown_fields=True):
    """The ways to say one call."""

    say: Annotated[tuple[str, ...], Meta(min_length=1)]
    examples: Annotated[tuple[str, ...], Meta(min_length=1)]
    """At least one for each template. The first is the one that the card shows."""
    help: str
    also: tuple[str, ...] = ()
    """More templates, for typed lines and transcripts only. They may use `{number}`, or leave out a slot."""
    card: bool = True
    """Whether it earns a place on the one-page card."""
    typed: bool = False
    """It can only be typed or sent from the page, so the recognizer need not listen for it."""
    label: str = ""
    """A word or two for its control. The default is made from its call."""
    kind: Literal["order", "question", "grave"] = "order"
    confirm: str = ""
    """The whole action as a question, for when the companion is not sure that it was asked for."""
    undone: str = ""
    """What is true again once it has been undone."""


class GrammarFile(Struct, frozen=True, forbid_unknown_fields=True):
    lists: dict[str, list[str] | dict[str, str | int]] = {}
    open: tuple[str, ...] = ()
    """Lists that the game fills in as it goes."""
    first: tuple[str, ...] = ()
    """The few calls that the phrase list and the card lead with."""
    rules: dict[str, str] = {}
    asks: dict[str, str] = {}
    """By slot, or by `call.slot`: the question that asks for its value."""
    doubts: tuple[str, ...] = ()
    """The slots that the game can ask about. Hearing gives a close second reading of one as `or_` and its name."""
    shouts: dict[str, Phrase] = {}
    commands: dict[str, Phrase] = {}


@cache
def read_grammar(path: Path) -> GrammarFile:
    return read_yaml(path, GrammarFile)


def common_files(folder: Path) -> list[Path]:
    """`common.yaml`, and the file of each of the table's features."""
    return [folder / "common.yaml", *sorted(folder.glob("table/*.yaml"))]


@cache
def read_common(folder: Path) -> GrammarFile:
    """All that can be said in every game, as one file."""
    files = [msgspec.structs.astuple(read_grammar(path)) for path in common_files(folder)]
    joined = (reduce(or_ if isinstance(parts[0], dict) else add, parts) for parts in zip(*files, strict=True))
    return GrammarFile(*joined)


@cache
def read_sounds(path: Path) -> dict[str, list[str]]:
    return read_yaml(path, dict[str, list[str]])


def locate(path: Path, text: str) -> str:
    """The file, and the first line that holds the text."""
    lines = read_text(path).split("\n")
    return next((f"{path}, line {number}" for number, line in enumerate(lines, 1) if text in line), str(path))


def read_yaml(path: Path, shape: type[T]) -> T:
    # The base loader keeps "yes", "no" and "on" as words; msgspec then makes the numbers and flags.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        return msgspec.convert(_numbered(yaml.load(read_text(path), loader) or {}), shape, strict=False)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else path
        raise UserError(f"{place}: this is not valid YAML. Check the indentation, and quote each template.") from None
    except msgspec.ValidationError as error:
        raise UserError(f"{path}: {error}. Compare it with the other entries, or reinstall the file.") from None


def _numbered(node: object) -> object:
    if isinstance(node, dict):
        return {key: _numbered(value) for key, value in node.items()}
    return int(node) if isinstance(node, str) and node.removeprefix("-").isdecimal() else node
