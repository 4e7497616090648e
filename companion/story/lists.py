"""The lists that ideas are drawn from: Sensei's own, and those that a table adds in its `ideas.toml`."""

import re
from collections.abc import Container, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta

from companion.documents import Document, fold, read_document
from companion.errors import suggest

Lists: TypeAlias = Mapping[str, tuple[str, ...]]

FILE_NAME = "ideas.toml"
KINDS = ("mission", "enemy", "obstacle", "place", "twist", "name")
"""What a table can ask for. Any other list only fills blanks."""
BLANK = re.compile(r"\{([^{}]*)\}")
MOST_LISTS, MOST_ENTRIES, LONGEST_ENTRY = 100, 1000, 300
MOST_BLANKS, MOST_NESTED = 6, 4
LONGEST_IDEA = 600

_BULLET = re.compile(r"^[-*•]\s+")
_PLURALS = {"enemies": "enemy", "people": "person"}


@cache
def own_lists() -> Lists:
    return _read(read_document(Path(__file__).with_name(FILE_NAME)), {})


def added_lists(path: Path | None) -> Lists:
    """A table's lists. With no file it has none."""
    if path is None or not path.exists():
        return {}
    document = read_document(path)
    added = _read(document, own_lists())
    _Check(document, added).run()
    return added


def _read(document: Document, known: Lists) -> Lists:
    if len(document.data) > MOST_LISTS:
        raise document.error(f"it has {len(document.data)} lists. Keep at most {MOST_LISTS}.")
    for key, value in document.data.items():
        if isinstance(value, dict):
            raise document.error(f'this file has no [headings]. Write a list as {key} = ["one", "another"].', key)
    lists: dict[str, tuple[str, ...]] = {}
    written = document.convert(dict[str, Annotated[list[str], Meta(max_length=MOST_ENTRIES)]])
    blanks = {list_name(blank, known) for texts in written.values() for text in texts for blank in BLANK.findall(text)}
    for key, texts in written.items():
        name = list_name(key, {*known, *blanks})
        lines = (_BULLET.sub("", " ".join(line.split())) for text in texts for line in text.split("\n"))
        lists[name] = tuple(dict.fromkeys((*lists.get(name, ()), *filter(None, lines))))
        if len(lists[name]) > MOST_ENTRIES:
            raise document.error(f'"{key}" has {len(lists[name])} entries. Keep at most {MOST_ENTRIES}.', key)
    return {name: entries for name, entries in lists.items() if entries}


def list_name(written: str, known: Container[str]) -> str:
    """One of the known lists may be named in the plural."""
    name = fold(written)
    singular = _PLURALS.get(name, name.removesuffix("s"))
    return singular if name not in known and singular in known else name


class _Check:
    """Whatever passes can be drawn: every blank has a list, no list leads back to itself, and no idea is too long."""

    def __init__(self, document: Document, added: Lists) -> None:
        self._document, self._added, self._own = document, added, own_lists()
        self._longest: dict[str, int] = {}

    def run(self) -> None:
        for kind in KINDS:
            if self._measure((kind,)) > LONGEST_IDEA:
                raise self._document.error(
                    f"with its blanks filled, one {kind} could be over {LONGEST_IDEA} characters. Shorten its parts."
                )
        for name in self._added:
            if name not in self._longest:
                problem = f'nothing draws from "{name}", as no entry has the blank {{{name}}}. {suggest(name, KINDS)}'
                raise self._error(name, "", problem)

    def _measure(self, path: tuple[str, ...]) -> int:
        """The length of the longest text that the last list can give. The others are those whose blanks led to it."""
        name = path[-1]
        if name not in self._longest:
            entries = *self._own.get(name, ()), *self._added.get(name, ())
            self._longest[name] = max(len(entry) + sum(self._blanks(path, entry)) for entry in entries)
        return self._longest[name]

    def _blanks(self, path: tuple[str, ...], entry: str) -> Iterator[int]:
        name, blanks = path[-1], BLANK.findall(entry)
        if len(entry) > LONGEST_ENTRY or len(blanks) > MOST_BLANKS:
            limits = f"{LONGEST_ENTRY} characters and {MOST_BLANKS} blanks"
            raise self._error(name, entry, f"an entry may have at most {limits}. Shorten it, or give it a line each.")
        if {"{", "}"} & {*BLANK.sub("", entry)}:
            raise self._error(name, entry, "a brace has no partner. Write a blank as {person}.")
        for blank in blanks:
            wanted = list_name(blank, self._own)
            if wanted not in self._own and wanted not in self._added:
                cure = suggest(wanted, [*self._added, *self._own])
                raise self._error(name, entry, f"no list fills the blank {{{blank[:40]}}}. {cure}")
            if wanted in path:
                raise self._error(name, entry, f'the list "{wanted}" would be filled from itself. Remove that blank.')
            if len(path) > MOST_NESTED:
                raise self._error(name, entry, f"blanks may lie only {MOST_NESTED} deep. Write this one out.")
            yield self._measure((*path, wanted))

    def _error(self, name: str, entry: str, problem: str) -> Exception:
        key = next((key for key in self._document.data if list_name(key, [name]) == name), name)
        return self._document.error(problem, key, *filter(None, [entry[:40].rsplit(" ", 1)[0]]))
