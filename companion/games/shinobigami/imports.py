"""Characters kept elsewhere: at character-sheets.appspot.com, or as a Foundry VTT actor.

Both are free text in most boxes, so what cannot be used is left out and named, and never refused.
"""

import html
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from companion.games.shinobigami import terms
from companion.games.shinobigami.ninja import MAX_NAME, MAX_NAME_WORDS, MAX_NINPO, MAX_TEXT, NinpoType, is_name, key_of
from companion.games.shinobigami.skills import CATEGORIES, ROWS, Clan
from companion.games.shinobigami.tables import EMOTIONS

_GAPS = dict(zip(("a", "ab", "bc", "cd", "de", "e"), Clan, strict=True))
"""The appspot sheet names a clan by the gaps that it fills."""
_MOST_ITEMS = 200
_DAMAGE = re.compile(
    r"(?:接近|射[撃擊]|集[団團])[戦戰]|접근전|사격전|집단전|\b(?:close|melee|ranged|mob)\b", re.IGNORECASE
)
_AMOUNT = re.compile(r"([1-6]) ?(?:[点點점]|(?:[a-z]+ ){0,4}damage)", re.IGNORECASE)


class Import:
    """A sheet in the form of a typed one, and the names of what it lacks."""

    def __init__(self) -> None:
        self.sheet: dict[str, Any] = {}
        self.left_out: dict[str, None] = {}

    def omit(self, what: str, *found: object) -> None:
        if any(_text(each) if isinstance(each, str) else each for each in found):
            self.left_out[what] = None

    def name(self, written: object) -> None:
        self.sheet["name"] = _name(written)
        self.omit("part of the name", self.sheet["name"] != _text(written))

    def details(self, clan: Clan | None, cover: object, conviction: object, merit: object) -> None:
        conviction = terms.CONVICTION.find(_text(conviction)) or _text(conviction)
        self._put(clan=clan, cover=_text(cover), conviction=conviction[:1].upper() + conviction[1:])
        if (points := _number(merit, 999)) is None:
            self.omit("the merit", merit)
        else:
            self.sheet["merit"] = points

    def table(self, learned: Iterable[tuple[int, int]], lost: Iterable[int]) -> None:
        """Skills by row and column, and Life Points by column."""
        self._put(skills=[ROWS[row][column] for row, column in learned], lost=[CATEGORIES[column] for column in lost])

    def ninpo(self, name: object, kind: object, skills: object, reach: object, cost: object, effect: object) -> None:
        title = terms.COMMON_NINPO.find(_text(name)) or _text(name)[:MAX_NAME].strip()
        known = self.sheet.setdefault("ninpo", [])
        if not key_of(title) or len(known) == MAX_NINPO or key_of(title) in (key_of(each["name"]) for each in known):
            self.omit("some Ninpo", name)
            return
        harm = _DAMAGE.search(f"{_text(effect)} {title}")
        ninpo_type = terms.NINPO_TYPE.find(re.sub("忍法|인법|(?i:ninpo)", "", _text(kind)))
        self.omit("a Ninpo's type", not ninpo_type)
        entry = {"name": title, "type": ninpo_type or (NinpoType.ATTACK if harm else NinpoType.SUPPORT)}
        for line, written in (("range", reach), ("cost", cost)):
            entry[line] = str((number := _number(written, 6)) or 0)
            self.omit(f"a Ninpo's {line}", number is None and not terms.means_nothing(_text(written)))
        if entry["type"] == NinpoType.ATTACK:
            amount = _AMOUNT.search(unicodedata.normalize("NFKC", _text(effect)))
            entry |= {"damage": harm[0] if harm else "close", "amount": amount[1] if amount else "1"}
            self.omit("an attack's damage", not harm)
        self.omit("the Ninpo's effects", effect)
        placed, unknown = self._skills(skills)
        for part in unknown:
            self.omit(f'the skill "{part[:MAX_NAME]}" of {title}', part)
        known.append(entry | {"skill": placed})

    def ohgi(self, name: object, skill: object, effect: object) -> None:
        if "ohgi" in self.sheet:
            self.omit("a second Ohgi", name)
        elif title := _text(name)[: MAX_TEXT // 2]:
            placed, unknown = self._skills(skill)
            # What is left out is said aloud, and an Ohgi is secret, so such a skill is named in the Ohgi's own text.
            note = f"Skill: {_text(skill)}. " if unknown or placed[1:] else ""
            self.sheet["ohgi"] = {"name": title, "effect": f"{note}{_text(effect)}"[: MAX_TEXT - len(title)]}
            self.sheet["ohgi"] |= {"skill": placed[0]} if len(placed) == 1 else {}
            self.omit("the Ohgi's skill, which I wrote in its effect", note)

    def gear(self, name: object, count: object) -> None:
        if kind := terms.GEAR.find(_text(name)):
            held = self.sheet.setdefault("gear", {})
            held[kind] = min(6, held.get(kind, 0) + (_number(count, 99) or 0))
        else:
            self.omit("other gear", name)

    def person(self, name: object, feeling: str, *known: object) -> None:
        if (emotion := terms.EMOTION.find(feeling)) and (other := _name(name)):
            bonds = self.sheet.setdefault("emobonds", {})
            bonds[key_of(other)] = emotion
        else:
            self.omit("an Emobond", feeling)
        self.omit("what they know of others", *known)

    def mission(self, written: object) -> None:
        self._put(mission=_text(written))

    def _skills(self, written: object) -> tuple[list[str], list[str]]:
        """The skills that a box names, and the names in it that have no place in the table."""
        named = [part for part in terms.listed_skills(_text(written)) if not terms.means_nothing(part)]
        found = {part: terms.skills_named(part) for part in named}
        skills = dict.fromkeys(skill for each in found.values() for skill in each)
        return list(skills), [part for part in found if not found[part]]

    def _put(self, **lines: object) -> None:
        self.sheet |= {line: value for line, value in lines.items() if value}


def imported(data: dict[str, Any]) -> Import | None:
    """None if it is in neither form."""
    if isinstance(data.get("base"), dict) and data.keys() & {"learned", "ninpou"}:
        return _from_appspot(data)
    return _from_foundry(data) if _at(_system(data), "talent", "table") else None


def _from_appspot(data: dict[str, Any]) -> Import:
    found, base = Import(), data["base"]
    found.name(base.get("name"))
    clan = _GAPS.get(_text(base.get("upperstyle"))) or terms.clan_named(_text(base.get("substyle")))
    found.details(clan, base.get("cover"), base.get("belief"), base.get("exp"))
    places = (_text(each.get("id")) for each in _rows(data, "learned"))
    cells = {place: re.fullmatch(r"skills\.row(10|[0-9])\.name([0-5])", place) for place in places if place}
    for place in (place for place, cell in cells.items() if not cell):
        found.omit(f'the learned skill "{place[:MAX_NAME]}"', place)
    lost = (column for column in range(len(CATEGORIES)) if _ticked(_at(data, "skills", "damage", f"check{column}")))
    found.table(((int(cell[1]), int(cell[2])) for cell in cells.values() if cell), lost)
    for each in _rows(data, "ninpou"):
        if _ticked(each.get("secret")):  # every seat can read a sheet's Ninpo
            found.omit("hidden Ninpo", each.get("name"))
        else:
            found.ninpo(*map(each.get, ("name", "type", "targetSkill", "range", "cost", "effect")))
    for each in _rows(data, "specialEffect"):
        found.ohgi(*map(each.get, ("name", "skill", "effect")))
    for each in _rows(data, "item"):
        found.gear(each.get("name"), each.get("count"))
    for each in _rows(data, "personalities"):
        die, negative = _number(each.get("emotion"), len(EMOTIONS)), _text(each.get("direction")) != "1"
        known = (_ticked(each.get(fact)) for fact in ("place", "secret", "specialEffect"))
        found.person(each.get("name"), EMOTIONS[die - 1][negative] if die else "", *known)
    found.mission(_at(data, "scenario", "mission"))
    found.omit("backgrounds", *(each.get("name") for each in _rows(data, "background")))
    found.omit("the handout", _at(data, "scenario", "handout"), *(e.get("name") for e in _rows(data, "personalSecret")))
    found.omit("the table's wrapping", *(_ticked(_at(data, "skills", edge)) for edge in ("f", "outRow")))
    found.omit("rank, age and notes", *map(base.get, ("level", "age", "sex", "memo", "stylerule")))
    found.omit("the Ohgi and gear, which this file does not have", not data.keys() & {"specialEffect", "item"})
    return found


def _from_foundry(data: dict[str, Any]) -> Import:
    found, actor = Import(), _system(data)
    found.name(data.get("name"))
    details = {line: _at(actor, "details", line) for line in ("agency", "identify", "belief", "exp")}
    main = _number(_at(actor, "talent", "curiosity"), len(Clan))
    clan = list(Clan)[main - 1] if main else terms.clan_named(_text(details["agency"]))
    found.details(clan, details["identify"], details["belief"], details["exp"])
    columns, rows = range(len(CATEGORIES)), range(len(ROWS))
    table, health = _at(actor, "talent", "table"), actor.get("health")
    learned = [(row, column) for column in columns for row in rows if _ticked(_at(table, column, row, "state"))]
    lost = [column for column in columns if any(_ticked(_at(health, box, column)) for box in ("state", "dirty"))]
    found.table(learned, lost)
    for item in _rows(data, "items"):
        name, fields = item.get("name"), _system(item)
        match item.get("type"):
            case "ability" if _ticked(fields.get("hidden")):
                found.omit("hidden Ninpo", name)
            case "ability":
                kind, skills, reach, cost = map(fields.get, ("type", "talent", "gap", "cost"))
                found.ninpo(name, kind, skills, reach, cost, _prose(fields))
            case "finish":
                found.ohgi(name, fields.get("talent"), f"{_text(fields.get('type'))} {_prose(fields)}")
            case "item":
                found.gear(name, fields.get("quantity", 1))
            case "bond":
                known = (_ticked(fields.get(fact)) for fact in ("residence", "secret", "finish"))
                found.person(name, _text(fields.get("feeling")), *known)
            case kind:
                found.omit("backgrounds" if kind == "background" else "the handout", name)
    found.omit("the table's wrapping", *(_ticked(_at(actor, "talent", edge)) for edge in ("overflowX", "overflowY")))
    found.omit("rank, age and notes", *(_at(actor, "details", line) for line in ("grade", "age", "sex", "biography")))
    return found


def _system(document: dict[str, Any]) -> dict[str, Any]:
    """Foundry called it `data` before version 10."""
    fields = document.get("system") or document.get("data")
    return fields if isinstance(fields, dict) else {}


def _prose(fields: dict[str, Any]) -> str:
    return html.unescape(re.sub(r"<[^<>]*>", " ", str(fields.get("description") or "")[: 10 * MAX_TEXT]))


def _at(value: Any, *path: str | int) -> Any:
    """Foundry saves a list as an object with numbered keys, once it has been edited."""
    for step in path:
        if isinstance(value, list):
            value = value[step] if isinstance(step, int) and step < len(value) else None
        else:
            value = value.get(str(step)) if isinstance(value, dict) else None
    return value


def _rows(data: dict[str, Any], key: str) -> list[dict[str, Any]]:
    rows = data.get(key)
    return [row for row in rows[:_MOST_ITEMS] if isinstance(row, dict)] if isinstance(rows, list) else []


def _ticked(box: object) -> bool:
    return bool(box) and box not in ("0", "false")


def _text(value: object) -> str:
    written = str(value) if isinstance(value, str | int) else ""
    return " ".join("".join(c if c.isprintable() else " " for c in written[: 10 * MAX_TEXT]).split())[:MAX_TEXT]


def _number(value: object, most: int) -> int | None:
    """The one number in a box, such as "5 points"."""
    numbers = re.findall("-?[0-9]+", unicodedata.normalize("NFKC", _text(value)))
    return int(numbers[0]) if len(numbers) == 1 and 0 <= int(numbers[0]) <= most else None


def _name(written: object) -> str:
    """As much of it as a character may be called, or nothing."""
    if is_name(whole := _text(written)):
        return whole
    parts = [part for part in re.sub(r"[(（【\[].*", "", whole).split() if is_name(part)][:MAX_NAME_WORDS]
    return next((name for size in range(len(parts), 0, -1) if is_name(name := " ".join(parts[:size]))), "")
