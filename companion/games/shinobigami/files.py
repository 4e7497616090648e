"""Character sheets as files."""

import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from companion.documents import COMMA_SEPARATED, Document, Key, fold
from companion.games.shinobigami import ninja as sheet
from companion.games.shinobigami import terms
from companion.games.shinobigami.imports import imported
from companion.games.shinobigami.ninja import Flashback, Ninpo, Ohgi, is_name, key_of
from companion.games.shinobigami.skills import SKILLS, titled
from companion.games.shinobigami.state import Session
from companion.games.shinobigami.tables import Ailment, Fact
from companion.games.shinobigami.terms import Spellings
from companion.inputs import Command

T = TypeVar("T", bound=str)
Short: TypeAlias = Annotated[str, Meta(max_length=80)]
UpToSix: TypeAlias = Annotated[int, Meta(ge=0, le=6)]
_Listed: TypeAlias = Annotated[tuple[str, ...], Meta(max_length=len(SKILLS)), COMMA_SEPARATED]

_SECRETS = frozenset({"secret", "ohgi", "ougi"})
_A_PLAYERS_OWN = ("name", "clan", "cover", "conviction", "skills", "ninpo", "ohgi", "gear", "merit", "emobonds", "lost")
_AS_TYPED = ("game_master", "merit", "exposed", "flashback", "shaken", "ohgi_used", "owed", "completed")


class NinpoEntry(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=sheet.MAX_NAME)]
    type: Short = "attack"
    skill: _Listed = ()
    skills: _Listed = ()
    range: UpToSix | Short = 1
    cost: UpToSix | Short = 0
    damage: Short = "close"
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
    skills: _Listed | None = None
    ninpo: Annotated[tuple[NinpoEntry, ...], Meta(max_length=sheet.MAX_NINPO)] | None = None
    ohgi: str | Ohgi | None = None
    ougi: str | Ohgi | None = None
    gear: dict[Short, UpToSix] | None = None
    merit: Annotated[int, Meta(ge=0, le=999)] | None = None
    mission: str | None = None
    secret: Any = None
    """It is checked separately, as the usual message would quote it."""
    emobonds: dict[Short, Short] | None = None
    lost: _Listed | None = None
    ailments: _Listed | None = None
    switched_off: dict[Short, Short] = {}
    knows: dict[Short, tuple[Fact, ...]] | None = None
    exposed: bool | None = None
    flashback: Flashback | None = None
    shaken: bool | None = None
    ohgi_used: bool | None = None
    owed: UpToSix | None = None
    completed: Annotated[tuple[Short, ...], Meta(max_length=2)] | None = None


class Party(Struct):
    ninja: Annotated[tuple[Sheet, ...], Meta(max_length=sheet.MAX_PLAYERS + sheet.MAX_VILLAINS)]


def read_sheets(document: Document) -> Command:
    """One character, a `[[ninja]]` table for each of several, or one that was kept elsewhere."""
    document, args = replace(document, secrets=_SECRETS), {}
    if foreign := imported(document.data):
        if not foreign.sheet["name"]:
            raise document.error(f"this character needs a name. {sheet.NAME_ADVICE}")
        document, args = replace(document, data=foreign.sheet), {"left_out": list(foreign.left_out)}
    elif document.is_json:
        raise document.error("this is no Shinobigami character from character-sheets.appspot.com or Foundry VTT.")
    found: list[tuple[Sheet, tuple[Key, ...]]]
    if "ninja" in map(fold, document.data):
        found = [(each, ("ninja", index)) for index, each in enumerate(document.convert(Party).ninja)]
    else:
        found = [(document.convert(Sheet), ())]
    sheets: dict[str, dict[str, Any]] = {}
    taken: set[str] = set()
    for each, place in found:
        here = replace(document, place=place)
        each.name = each.name and _tidy(each.name)
        who = _who(each, here)
        if taken & (names := {who, key_of(each.name or who)}):
            raise here.error("an earlier character has this name or colour. Give each their own.", "name")
        taken |= names
        sheets[who] = _lines(each, here)
    if not sheets:
        raise document.error('there is no character here. Begin one with: name = "Red"')
    return Command("load", {"sheets": sheets, **args})


def read_own_sheet(session: Session, who: str, document: Document) -> Command:
    """A player's file fills in their own sheet alone, without the lines that are the game master's."""
    args = read_sheets(document).args
    lines, *others = args["sheets"].values()
    if others:
        raise document.error("it holds several characters. Choose a file with only yours.")
    if key_of(lines.get("name", "")) in sheet.PLAYER_COLOURS:
        del lines["name"]
    if "name" in lines and session.find(lines["name"]) not in (None, who):
        raise document.error(f'another character is called "{lines["name"]}". Change the name in the file.')
    own = {line: value for line, value in lines.items() if line in _A_PLAYERS_OWN}
    left_out = [*args.get("left_out", ()), *["the lines that only the game master may write"] * (own != lines)]
    return Command("load", {"who": who, "sheets": {who: own}, "left_out": left_out})


def _tidy(name: str) -> str:
    """Join each accent to its letter, and make every kind of space a plain one."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def _who(given: Sheet, here: Document) -> str:
    if given.name:
        _key(given.name, here, "name")
    if colour := given.colour or given.color:
        return _one_of(terms.COLOUR, colour, here, "colour" if given.colour else "color")
    if not given.name:
        raise here.error('this character has no name. Add a line: name = "Red"')
    return key_of(given.name)


def _lines(given: Sheet, here: Document) -> dict[str, Any]:
    """The fields of a `Ninja` that the file gives."""
    texts = {line: getattr(given, line) for line in ("cover", "conviction", "mission", "secret")}
    for line, text in texts.items():
        _check_text(text, line, here)
    lines: dict[str, object] = {
        **texts,
        **{line: getattr(given, line) for line in _AS_TYPED},
        "name": titled(given.name) if given.name else None,
        "clan": _clan(given.clan, here) if given.clan else None,
        "skills": given.skills and _each(terms.SKILL, given.skills, here, "skills"),
        "ninpo": given.ninpo and [_ninpo(entry, index, here) for index, entry in enumerate(given.ninpo)],
        "ohgi": _ohgi(given, here),
        "gear": given.gear and {_one_of(terms.GEAR, kind, here, "gear"): count for kind, count in given.gear.items()},
        "emobonds": given.emobonds and _emobonds(given.emobonds, here),
        "knows": given.knows and {_key(name, here, "knows", name): facts for name, facts in given.knows.items()},
        "lost": given.lost and _each(terms.CATEGORY, given.lost, here, "lost"),
        "ailments": _ailments(given, here),
    }
    return {line: msgspec.to_builtins(value) for line, value in lines.items() if value is not None}


def _check_text(text: object, line: str, here: Document) -> None:
    if text is not None and not (isinstance(text, str) and len(text) <= sheet.MAX_TEXT):
        raise here.error(f'"{line}" must be text in quotes, of at most {sheet.MAX_TEXT} characters.', line)


def _key(name: str, here: Document, *keys: Key) -> str:
    if not is_name(_tidy(name)):
        raise here.error(f'"{name}" cannot be a name. {sheet.NAME_ADVICE}', *keys)
    return key_of(_tidy(name))


def _clan(written: str, here: Document) -> str:
    return terms.clan_named(written) or _one_of(terms.CLAN, written, here, "clan")


def _ohgi(given: Sheet, here: Document) -> Ohgi | None:
    if given.ohgi is not None and given.ougi is not None:
        raise here.error('"ougi" and "ohgi" are the same line. Remove one.', "ougi")
    line, written = ("ohgi", given.ohgi) if given.ougi is None else ("ougi", given.ougi)
    if written is None:
        return None
    ohgi = Ohgi(written) if isinstance(written, str) else written
    _check_text(ohgi.name + ohgi.effect, line, here)
    typed = ohgi.skill or ""
    skill = None if terms.means_nothing(typed) else _one_of(terms.SKILL, typed, here, line, "skill")
    return Ohgi(ohgi.name, skill, ohgi.effect)


def _emobonds(written: dict[str, str], here: Document) -> dict[str, str]:
    return {
        _key(name, here, "emobonds", name): _one_of(terms.EMOTION, felt, here, "emobonds", name)
        for name, felt in written.items()
    }


def _ailments(given: Sheet, here: Document) -> dict[Ailment, str] | None:
    if given.ailments is None and not given.switched_off:
        return None
    ailments = dict.fromkeys(_each(terms.AILMENT, given.ailments or (), here, "ailments"), "")
    for name, off in given.switched_off.items():
        ailment = _one_of(terms.AILMENT, name, here, "switched_off")
        skill = ailment is Ailment.PARALYSIS
        ailments[ailment] = _one_of(terms.SKILL, off, here, "switched_off", name) if skill else key_of(off)
    return ailments


def _ninpo(entry: NinpoEntry, index: int, here: Document) -> Ninpo:
    here = replace(here, place=(*here.place, "ninpo", index))
    if not key_of(entry.name):
        raise here.error("this Ninpo's name has no word in it. Give it one that can be said.", "name")
    reach, cost = (_zero_to_six(getattr(entry, line), line, here) for line in ("range", "cost"))
    skills: list[str] = []
    for line in ("skill", "skills"):
        for written in (part for each in getattr(entry, line) for part in terms.listed_skills(each)):
            if not terms.means_nothing(written):
                skills += terms.skills_named(written) or [_one_of(terms.SKILL, written, here, line)]
    first, *others = dict.fromkeys(skills) or [""]
    kind = _one_of(terms.NINPO_TYPE, entry.type, here, "type")
    damage = _one_of(terms.DAMAGE, entry.damage, here, "damage")
    return Ninpo(entry.name, kind, first or None, reach, cost, damage, entry.amount, tuple(others))


def _zero_to_six(written: int | str, line: str, here: Document) -> int:
    if isinstance(written, str) and not terms.means_nothing(written):
        raise here.error(f'"{line}" cannot be "{written}". Make it a whole number from 0 to 6, or "none".', line)
    return written if isinstance(written, int) else 0


def _each(choices: Spellings[T], written: Iterable[str], here: Document, line: str) -> list[T]:
    return list(dict.fromkeys(_one_of(choices, name, here, line) for name in written))


def _one_of(choices: Spellings[T], written: str, here: Document, *keys: Key) -> T:
    if (value := choices.find(written)) is None:
        raise here.error(choices.complaint(written), *keys, written[:80])
    return value
