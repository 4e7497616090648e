"""Writing on the character sheets: by voice, from the page, or from a file."""

import msgspec
from msgspec.structs import replace

from companion.games.shinobigami import privacy
from companion.games.shinobigami.guards import holds_private_text
from companion.games.shinobigami.ninja import (
    CLAN_SKILLS,
    CLOSE_COMBAT,
    MAX_NAME,
    MAX_NINPO,
    MAX_TEXT,
    NAME_ADVICE,
    SKILLS_EACH,
    Ninpo,
    is_name,
    key_of,
)
from companion.games.shinobigami.skills import CLAN_TITLES, Clan, titled
from companion.games.shinobigami.tables import Gear
from companion.games.shinobigami.umpire import SessionUmpire, adding, without, without_key
from companion.words import listed


def join(umpire: SessionUmpire) -> None:
    who, clan = _named(umpire), Clan(umpire.args["clan"])
    umpire.note_ninja(who, clan=clan)
    umpire.tell("joined", who=who, clan=f"{CLAN_TITLES[clan]}, of {titled(clan.category)}")


def learn(umpire: SessionUmpire) -> None:
    skills = umpire.args["skill"], *umpire.args.get("more", ())
    umpire.note_ninja(umpire.who, skills=adding(umpire.ninja.skills, *skills))
    umpire.tell("learned", who=umpire.who, skills=listed(map(titled, skills)))
    ninja = umpire.ninja
    if len(ninja.skills) > SKILLS_EACH:
        umpire.tell("many_skills", count=len(ninja.skills))
    elif len(ninja.skills) == SKILLS_EACH and ninja.clan and ninja.skills_in(ninja.clan.category) < CLAN_SKILLS:
        umpire.tell("few_clan_skills", category=titled(ninja.clan.category))


def forget(umpire: SessionUmpire) -> None:
    umpire.note_ninja(umpire.who, skills=without(umpire.ninja.skills, umpire.args["skill"]))
    umpire.tell("forgot", who=umpire.who, skill=titled(umpire.args["skill"]))


def fights_with(umpire: SessionUmpire) -> None:
    _put_ninpo(umpire, replace(umpire.ninja.all_ninpo[CLOSE_COMBAT.key], skill=umpire.args["skill"], other_skills=()))
    umpire.tell("fights_with", who=umpire.who, skill=titled(umpire.args["skill"]))


def add_ninpo(umpire: SessionUmpire) -> None:
    name = umpire.written(MAX_NAME, title=True)
    if not key_of(name):
        umpire.refuse("unsayable_ninpo")
    if any(each.key == key_of(name) for each in umpire.ninja.ninpo):
        umpire.confirm("confirm_same_ninpo", name=umpire.ninja.name, ninpo=name)
    _put_ninpo(umpire, msgspec.convert(umpire.args | {"name": name, "amount": umpire.args.get("count", 1)}, Ninpo))
    umpire.tell("written")
    if "many_ninpo" in umpire.ninja.oddities:
        umpire.tell("many_ninpo", count=len(umpire.ninja.all_ninpo) - 1)


def drop_ninpo(umpire: SessionUmpire) -> None:
    kept = tuple(each for each in umpire.ninja.ninpo if each.key != umpire.args["ninpo"])
    umpire.note_ninja(umpire.who, ninpo=kept)
    umpire.tell("written")


def write(umpire: SessionUmpire) -> None:
    line = umpire.args["line"]
    text = umpire.written(MAX_TEXT, title=line in ("name", "conviction"))
    if line == "name" and (not is_name(text) or umpire.state.find(text) not in (None, umpire.who)):
        umpire.refuse("bad_name", advice=NAME_ADVICE)
    if holds_private_text(text):
        umpire.refuse("two_texts")
    if line == "mission" or (line == "cover" and umpire.ninja.cover):
        privacy.acknowledge(umpire, titled(line), getattr(umpire.ninja, line), text)
    else:
        umpire.tell("written")
    umpire.note_ninja(umpire.who, **{line: text})


def erase(umpire: SessionUmpire) -> None:
    line = umpire.args["line"]
    umpire.note_ninja(umpire.who, **{line: ""})
    umpire.tell("cleared", who=umpire.who, line=titled(line))


def conviction(umpire: SessionUmpire) -> None:
    umpire.note_ninja(umpire.who, conviction=titled(umpire.args["conviction"]))
    umpire.tell("written")


def set_side(umpire: SessionUmpire) -> None:
    who, villain = _named(umpire), umpire.command.call != "to_player"
    umpire.note_ninja(who, game_master=villain)
    umpire.tell("is_villain" if villain else "is_player", who=who)


def set_gear(umpire: SessionUmpire) -> None:
    gear, count = Gear(umpire.args["gear"]), umpire.args["count"]
    umpire.note_ninja(umpire.who, gear={**umpire.ninja.gear, gear: count})
    umpire.tell("gear_is", who=umpire.who, gear=gear, count=count)


def set_merit(umpire: SessionUmpire) -> None:
    umpire.note_ninja(umpire.who, merit=umpire.args["count"])
    umpire.tell("merit_is", who=umpire.who, count=umpire.args["count"])


def show(umpire: SessionUmpire) -> None:
    umpire.tell("standing", ninja=umpire.ninja)


def retire(umpire: SessionUmpire) -> None:
    umpire.tell("retired", who=umpire.who)
    remove(umpire, umpire.who)


def remove(umpire: SessionUmpire, who: str) -> None:
    session = umpire.state
    umpire.note(ninjas=without_key(session.ninjas, who), played=without(session.played, who), aimed=None, last=None)
    umpire.note(question=None, later=tuple(each for each in session.questions if who not in (each.who, each.by)))
    umpire.note(victory=None, prize=None if session.prize == who else session.prize)
    for other, ninja in umpire.state.ninjas.items():
        umpire.note_ninja(other, knows=without_key(ninja.knows, who), emobonds=without_key(ninja.emobonds, who))
    if fight := session.fight:
        hits = tuple(hit for hit in fight.hits if who not in (hit.attacker, hit.target))
        umpire.note_fight(fighters=without(fight.fighters, who), plots=without_key(fight.plots, who), hits=hits)
        umpire.note_fight(out=without(fight.out, who), falling=without(fight.falling, who))


def _named(umpire: SessionUmpire) -> str:
    """Whom a command is about. A typed name may be a new one."""
    if "who" in umpire.args:
        return umpire.who
    name = umpire.args["name"]
    if not is_name(name):
        umpire.refuse("bad_name", advice=NAME_ADVICE)
    who = umpire.state.find(name) or key_of(name)
    if who not in umpire.state.ninjas:
        umpire.note_ninja(who, name=titled(name))
    umpire.note(active=who)
    return who


def _put_ninpo(umpire: SessionUmpire, ninpo: Ninpo) -> None:
    written = {each.key: each for each in (*umpire.ninja.ninpo, ninpo)}
    if len(written) > MAX_NINPO:
        umpire.refuse("too_many_ninpo", limit=MAX_NINPO)
    umpire.note_ninja(umpire.who, ninpo=tuple(written.values()))
