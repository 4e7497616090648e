"""Character sheets as TOML files."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from companion.documents import Document, Key, fold
from companion.errors import UserError, suggest
from companion.games.shinobigami import ninja as sheet
from companion.games.shinobigami.ninja import PLAYER_COLOURS, Ninja, Ninpo, NinpoType, Ohgi, is_name, key_of
from companion.games.shinobigami.skills import CLAN_TITLES, SKILLS, Category, Clan, titled
from companion.games.shinobigami.state import Session
from companion.games.shinobigami.tables import EMOTION_MODIFIERS, Ailment, Damage, Gear
from companion.inputs import Command

T = TypeVar("T")
Short: TypeAlias = Annotated[str, Meta(max_length=80)]
UpToSix: TypeAlias = Annotated[int, Meta(ge=0, le=6)]

_SKILLS = {titled(skill): skill for skill in SKILLS}
_EMOTIONS = {titled(emotion): emotion for emotion in EMOTION_MODIFIERS}
_COLOURS = {titled(colour): colour for colour in PLAYER_COLOURS}
_CLANS = {name: clan for clan, title in CLAN_TITLES.items() for name in (titled(clan), title)}
_CLANS |= {"Kurama Shin": Clan.KURAMA, "Otogi Academy": Clan.OTOGI}


class NinpoEntry(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=sheet.MAX_NAME)]
    type: NinpoType = NinpoType.ATTACK
    skill: Short = ""
    range: UpToSix | Literal["none"] = 1
    cost: UpToSix | Literal["none"] = 0
    damage: Damage = Damage.CLOSE
    amount: UpToSix = 1


class Sheet(Struct):
    """None is a line that the file does not have."""

    name: Short | None = None
    colour: Short | None = None
    color: Short | None = None
    game_master: bool | None = None
    clan: Short | None = None
    cover: str | None = None
    conviction: str | None = None
    skills: Annotated[tuple[str, ...], Meta(max_length=len(SKILLS))] | None = None
    ninpo: Annotated[tuple[NinpoEntry, ...], Meta(max_length=sheet.MAX_NINPO)] | None = None
    ohgi: str | Ohgi | None = None
    gear: dict[Gear, UpToSix] | None = None
    merit: Annotated[int, Meta(ge=0, le=999)] | None = None
    mission: str | None = None
    secret: Any = None
    """Checked apart, as the usual message would quote it."""
    emobonds: dict[Short, Short] | None = None
    lost: tuple[Category, ...] | None = None
    ailments: tuple[Ailment, ...] | None = None


class Party(Struct):
    ninja: Annotated[tuple[Sheet, ...], Meta(max_length=sheet.MAX_PLAYERS + sheet.MAX_VILLAINS)]


def read_sheets(document: Document) -> Command:
    """One character, or a `[[ninja]]` table for each of several."""
    found: list[tuple[Sheet, tuple[Key, ...]]]
    if "ninja" in map(fold, document.data):
        found = [(each, ("ninja", index)) for index, each in enumerate(document.convert(Party).ninja)]
    else:
        found = [(document.convert(Sheet), ())]
    sheets: dict[str, dict[str, Any]] = {}
    taken: set[str] = set()
    for each, place in found:
        here = Document(document.path, text=document.text, place=place)
        each.name = each.name and unicodedata.normalize("NFC", each.name)  # a loose accent would split its word
        who = _who(each, here)
        if taken & (names := {who, key_of(each.name or who)}):
            raise here.error("an earlier character has this name or colour. Give each their own.", "name")
        taken |= names
        sheets[who] = _lines(each, here)
    if not sheets:
        raise document.error('there is no character here. Begin one with: name = "Red"')
    return Command("load", {"sheets": sheets})


def write_sheets(session: Session, name: str | None) -> dict[str, Any]:
    """Secrets are left out, as this goes to a terminal. Loading it back keeps those that are on the books."""
    if not session.ninjas:
        raise UserError("There are no characters yet. Load a sheet, or say one: Sensei, Red joins Kurama.")
    if name is None:
        return {"ninja": [_written(session, who) for who in session.ninjas]}
    if (who := session.find(name)) is None or who not in session.ninjas:
        raise UserError(f'There is no character "{name}". {suggest(name, (n.name for n in session.ninjas.values()))}')
    return _written(session, who)


def _written(session: Session, who: str) -> dict[str, Any]:
    ninja: Ninja = session.ninjas[who]
    ninpo = [_filled(each) | {"skill": titled(each.skill or "any")} for each in ninja.ninpo]
    lines = {
        "name": ninja.name,
        "colour": who if who in PLAYER_COLOURS else None,
        "game_master": ninja.game_master or (False if who in sheet.STOCK_VILLAINS else None),
        "clan": ninja.clan and CLAN_TITLES[ninja.clan],
        "cover": ninja.cover,
        "conviction": ninja.conviction,
        "skills": list(map(titled, ninja.skills)),
        "mission": ninja.mission,
        "merit": ninja.merit,
        "lost": list(map(titled, ninja.lost)),
        "ailments": list(map(titled, ninja.ailments)),
        "gear": msgspec.to_builtins(ninja.gear),
        "emobonds": {session.ninja(other).name: titled(emotion) for other, emotion in ninja.emobonds.items()},
        "ohgi": ninja.ohgi and _filled(ninja.ohgi),
        "ninpo": ninpo,
    }
    return {line: value for line, value in lines.items() if value not in (None, "", [], {})}


def _filled(entry: Struct) -> dict[str, Any]:
    return {line: value for line, value in msgspec.to_builtins(entry).items() if value not in (None, "")}


def _who(given: Sheet, here: Document) -> str:
    if given.name and not is_name(given.name):
        raise here.error(f'"{given.name}" cannot be a name. {sheet.NAME_ADVICE}', "name")
    if colour := given.colour or given.color:
        return _one_of(_COLOURS, colour, "colour", here, "colour" if given.colour else "color")
    if not given.name:
        raise here.error('this character has no name. Add a line: name = "Red"')
    return key_of(given.name)


def _lines(given: Sheet, here: Document) -> dict[str, Any]:
    """The fields of a `Ninja` that the file gives."""
    ohgi = Ohgi(given.ohgi) if isinstance(given.ohgi, str) else given.ohgi
    texts = {line: getattr(given, line) for line in ("cover", "conviction", "mission", "secret")}
    for line, text in (texts | {"ohgi": ohgi and ohgi.name + ohgi.effect}).items():
        if text is not None and not (isinstance(text, str) and len(text) <= sheet.MAX_TEXT):
            raise here.error(f'"{line}" must be text in quotes, of at most {sheet.MAX_TEXT} characters.', line)
    lines = texts | {
        "name": titled(given.name) if given.name else None,
        "game_master": given.game_master,
        "clan": _one_of(_CLANS, given.clan, "clan", here, "clan") if given.clan else None,
        "skills": given.skills and _skills(given.skills, here),
        "ninpo": given.ninpo and [_ninpo(entry, index, here) for index, entry in enumerate(given.ninpo)],
        "ohgi": ohgi and Ohgi(ohgi.name, _assigned(ohgi.skill or "", here, "ohgi"), ohgi.effect),
        "gear": given.gear,
        "merit": given.merit,
        "emobonds": given.emobonds and _emobonds(given.emobonds, here),
        "lost": given.lost and list(dict.fromkeys(given.lost)),
        "ailments": None if given.ailments is None else dict.fromkeys(given.ailments, ""),
    }
    return {line: msgspec.to_builtins(value) for line, value in lines.items() if value is not None}


def _skills(written: tuple[str, ...], here: Document) -> list[str]:
    names = [name.strip() for entry in written for name in re.split("[,;]", entry) if name.strip()]
    return list(dict.fromkeys(_one_of(_SKILLS, name, "skill", here, "skills") for name in names))


def _emobonds(written: dict[str, str], here: Document) -> dict[str, str]:
    for name in written:
        if not is_name(name):
            raise here.error(f'"{name}" cannot be a name. {sheet.NAME_ADVICE}', "emobonds", name)
    return {key_of(name): _one_of(_EMOTIONS, felt, "emotion", here, "emobonds", name) for name, felt in written.items()}


def _ninpo(entry: NinpoEntry, index: int, here: Document) -> Ninpo:
    if not key_of(entry.name):
        raise here.error("this Ninpo's name has no word in it. Give it one that can be said.", "ninpo", index, "name")
    reach, cost = (0 if value == "none" else value for value in (entry.range, entry.cost))
    skill = _assigned(entry.skill, here, "ninpo", index)
    return Ninpo(entry.name, entry.type, skill, reach, cost, entry.damage, entry.amount)


def _assigned(written: str, here: Document, *keys: Key) -> str | None:
    return None if fold(written) in ("", "any", "none") else _one_of(_SKILLS, written, "skill", here, *keys, "skill")


def _one_of(choices: Mapping[str, T], written: str, noun: str, here: Document, *keys: Key) -> T:
    """Letter case, spaces and hyphens do not matter: "rope work" is Ropework."""
    wanted = key_of(written).removeprefix("the ").replace(" ", "")
    for name, value in choices.items():
        if key_of(name).replace(" ", "") == wanted:
            return value
    raise here.error(f'there is no {noun} "{written[:40]}". {suggest(written[:40], choices)}', *keys, written)
