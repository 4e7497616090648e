"""The files that people type: a manor, the defender's placement, or both in one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Struct

from companion.documents import Document, separated
from companion.errors import suggest
from companion.games.raid.manor import MAX_SPACES, Manor, Space
from companion.games.raid.options import Time
from companion.games.raid.placement import FEWEST_ROOMS
from companion.games.raid.state import CASKETS, MOST_OF_A_KIND, Kind, Raid, Weapon
from companion.inputs import Command
from companion.words import listed, words

MAX_NAME = 30
_SECRETS = frozenset({"figures", "caskets", "prize"})
_Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
_Count: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_OF_A_KIND)]


class Group(Struct, frozen=True, omit_defaults=True):
    """The figures of one space."""

    daimyo: _Count | bool = 0
    wife: _Count | bool = 0
    captain: _Count | bool = 0
    samurai: _Count = 0
    civilians: _Count = 0
    civilian: _Count = 0

    def kinds(self) -> list[Kind]:
        counts = {kind: getattr(self, kind) for kind in Kind if kind is not Kind.NINJA}
        counts[Kind.CIVILIAN] += self.civilians
        return [kind for kind, count in counts.items() for _ in range(count)]


class Placement(Struct, frozen=True):
    figures: dict[_Name, Group] = {}
    caskets: dict[_Name, Weapon] = {}
    prize: _Name | None = None
    time: Time | None = None


class _File(Placement, frozen=True):
    name: _Name = "The manor"
    spaces: dict[_Name, Space] = {}


def read(document: Document, in_play: Manor | None = None) -> Command:
    """A placement is checked against the manor in the same file, or else the one in play."""
    document = replace(document, secrets=_SECRETS)
    typed = document.convert(_File)
    if not typed.spaces and not typed.figures:
        raise document.error("this is neither a manor nor a placement. Give it a [spaces] or a [figures] table.")
    args: dict[str, Any] = {}
    manor = _manor(document, typed) if typed.spaces else None
    if manor:
        args["manor"] = manor
    if typed.figures:
        args["placement"] = _placement(document, typed, manor or in_play)
    elif typed.caskets or typed.prize or typed.time:
        raise document.error("time, prize and caskets belong to a placement. Add a [figures] table, or remove them.")
    return Command("load", msgspec.to_builtins(args), f"loading the {listed(args)}")


def export(manor: Manor) -> dict[str, Any]:
    return dict(msgspec.json.decode(msgspec.json.encode(manor)))


def export_placement(raid: Raid) -> dict[str, Any]:
    """The defenders where they now stand. Who is awake is rolled afresh when it is loaded."""
    figures: dict[str, Counter[str]] = {}
    for figure in raid.defenders:
        if figure.space and figure.active:
            figures.setdefault(figure.space, Counter())[figure.kind.value] += 1
    caskets = {casket.space: casket.weapon for casket in raid.caskets if raid.terms.caskets}
    lines = {"time": raid.terms.time, "prize": raid.prize, "figures": figures, "caskets": caskets}
    return {line: value for line, value in lines.items() if value and figures}


def spoken(name: str) -> str:
    """A space's name as it is said and compared: "The Tea-Room" is "tea room"."""
    return " ".join(words(name)).removeprefix("the ")


def _manor(document: Document, typed: _File) -> Manor:
    names = _names(document, "spaces", typed.spaces)
    neighbours: dict[str, set[str]] = {name: set() for name in names.values()}
    for key, space in typed.spaces.items():
        if space.sentry_post and not space.outside:
            raise document.error(f'"{key}" is a sentry post but is indoors. Add outside = true.', "spaces", key)
        listed_apart = ([each] if spoken(each) in neighbours else separated(each) for each in space.adjoins)
        for other in (name[: 2 * MAX_NAME] for names_given in listed_apart for name in names_given):
            if spoken(other) not in neighbours:
                problem = f'"{key}" adjoins "{other}", which is not a space. {suggest(other, neighbours)}'
                raise document.error(problem, "spaces", key, "adjoins", other)
            neighbours[names[key]].add(spoken(other))
            neighbours[spoken(other)].add(names[key])
    spaces = {
        names[key]: Space(tuple(sorted(neighbours[names[key]] - {names[key]})), space.outside, space.sentry_post)
        for key, space in typed.spaces.items()
    }
    manor = Manor("".join(filter(str.isprintable, " ".join(typed.name.split()))), spaces)
    _check_layout(document, manor, names)
    return manor


def _check_layout(document: Document, manor: Manor, names: Mapping[str, str]) -> None:
    main_part = max(map(manor.distances, manor.spaces), key=len)
    if cut_off := [key for key, name in names.items() if name not in main_part]:
        quoted = listed(f'"{key}"' for key in cut_off)
        cure = f'Give "{cut_off[0]}" a neighbour, such as adjoins = ["{next(iter(main_part))}"].'
        raise document.error(f"{quoted} cannot be reached from the rest of the manor. {cure}", "spaces", cut_off[0])
    if len(manor.rooms) < FEWEST_ROOMS:
        problem = f"the Daimyo and his samurai need {FEWEST_ROOMS} rooms, and this manor has {len(manor.rooms)}."
        raise document.error(f"{problem} Add spaces that are not outside.", "spaces")


def _placement(document: Document, typed: _File, manor: Manor | None) -> Placement:
    if len(typed.caskets) > CASKETS:
        raise document.error(f"there are {len(typed.caskets)} caskets. Keep at most {CASKETS}.", "caskets")
    figures, caskets = _names(document, "figures", typed.figures), _names(document, "caskets", typed.caskets)
    prize = [typed.prize] if typed.prize else []
    for table, keys in {"figures": figures, "caskets": caskets, "prize": prize}.items():
        for key in keys:
            if manor and spoken(key) not in manor.spaces:
                raise document.error(f'"{key}" is not a space. {suggest(key, manor.spaces)}', table, key)
    return Placement(
        {figures[key]: group for key, group in typed.figures.items()},
        {caskets[key]: weapon for key, weapon in typed.caskets.items()},
        spoken(prize[0]) if prize else None,
        typed.time,
    )


def _names(document: Document, table: str, keys: Iterable[str]) -> dict[str, str]:
    """The spoken name of each key of a table."""
    names: dict[str, str] = {}
    for key in keys:
        name = spoken(key)
        if len(names) == MAX_SPACES:
            raise document.error(f"there are too many spaces. Keep at most {MAX_SPACES}.", table, key)
        if not name or "sensei" in name.split():
            raise document.error(f'"{key}" cannot be said as the name of a space. Choose another.', table, key)
        if name in names.values():
            raise document.error(f'"{key}" is given twice. Remove or rename one.', table, key)
        names[key] = name
    return names
