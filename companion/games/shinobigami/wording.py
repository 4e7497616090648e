"""Shinobigami's words, tones and flashes."""

from collections.abc import Iterator

from companion.cues import Ask, Cue, Say, Tone
from companion.games.dice import Outcome, say_faces, show_roll, tell_roll
from companion.games.shinobigami import happenings as told
from companion.games.shinobigami.happenings import Event, Prompt, Told
from companion.games.shinobigami.lines import LINES, PROMPTS, QUERIES
from companion.games.shinobigami.ninja import Oddity
from companion.games.shinobigami.skills import ROLLS, Reach, odds, titled
from companion.games.shinobigami.state import DRAMA_FUMBLE, Phase
from companion.games.shinobigami.tables import Ailment, Battlefield
from companion.games.shinobigami.view import View
from companion.games.umpire import Asked
from companion.words import counted, listed, number, signed

_EFFECTS: dict[str, str] = {
    Battlefield.WATER: ": dodges are at minus two",
    Battlefield.HIGH_PLACE: ": a fumble costs one damage",
    Battlefield.BAD_WEATHER: ": every range is one longer",
    Battlefield.CONGESTION: ": fumble values are one higher",
    Battlefield.EXTREME: ": each round may end in damage to all, and dropping out brings an ailment",
    Ailment.BREAKDOWN: ": no gear",
    Ailment.HEAVY_WOUND: ": attack, information and emotion checks cost one damage",
    Ailment.MISSING: ": barred from the scenes of others",
}
_WITH_EFFECT = (Event.BATTLEFIELD, Event.SUFFERS)
_ODDITIES = {
    Oddity.NO_CLAN: "no clan",
    Oddity.FEW_SKILLS: "fewer than six skills",
    Oddity.MANY_SKILLS: "more than six skills",
    Oddity.FEW_CLAN_SKILLS: "fewer than three skills from the clan's category",
    Oddity.MANY_NINPO: "more than four Ninpo besides Close Combat Attack",
}
_TONES: dict[object, Tone] = {
    Event.WRITTEN: Tone.DONE,
    Event.JOINED: Tone.JOIN,
    Event.DOWN: Tone.DOWN,
    Event.CLIMAX: Tone.GONG,
    Event.MERIT: Tone.GONG,
    Event.TIME_UP: Tone.CHIME,
}
PHRASES = tuple(line for line in (*(line for line, _ in PROMPTS.values()), *QUERIES.values()) if "{" not in line)


def tell(happening: object) -> Iterator[Cue]:
    """A bare `Rolled` has no words: the happening that follows says what it came to."""
    match happening:
        case Told():
            yield from _simple(happening)
        case Asked(kind, yes):
            yield Ask(QUERIES[kind], yes=yes)
        case told.PlainRoll(rolled):
            yield from tell_roll(rolled)
        case told.Checked():
            yield from show_roll(happening.rolled)
            yield Say(_checked(happening))
        case told.Aimed():
            yield Ask(_aimed(happening), calls=("roll_2d6",))
        case told.Order():
            yield Say(_order(happening))
        case told.Standing():
            yield Say(_standing(happening))
        case told.Unusual(name, oddities):
            yield Say(f"Warning: {name} has {listed(_ODDITIES[oddity] for oddity in oddities)}, but can play.")


def _simple(said: Told) -> Iterator[Cue]:
    if said.kind in _TONES:
        yield _TONES[said.kind]
    what = titled(said.what) + _EFFECTS.get(said.what, "") if said.kind in _WITH_EFFECT else said.what
    fields = {"who": said.who, "other": said.other, "what": what, "count": f"{said.count:g}"}
    if isinstance(said.kind, Prompt):
        line, calls = PROMPTS[said.kind]
        yield Ask(line.format(**fields), calls)
    elif said.kind is not Event.WRITTEN:
        yield Say(LINES[said.kind].format(**fields))


def _target(name: str, skill: str, reach: Reach) -> str:
    if reach.target is None or reach.source is None:
        return f"{name}, {titled(skill)}. No usable skill, so it takes a Critical."
    source = "" if reach.source == skill else f", from {titled(reach.source)}"
    return f"{name}, {titled(skill)}. Target {number(reach.target)}{source}."


def _checked(checked: told.Checked) -> str:
    judged, terms = checked.judged, checked.judged.terms
    modifier = f", {signed(terms.modifier)}" if terms.modifier else ""
    outcome = "Critical" if judged.outcome is Outcome.CRITICAL else str(judged.outcome)
    why = ", after this round's fumble" if terms.doomed else ""
    target = _target(checked.name, judged.check.skill, Reach(judged.target, judged.source))
    fall = f"Total {number(checked.rolled.total or 0)}" if checked.rolled.own else say_faces(judged.faces) + modifier
    return f"{target} {fall}: {outcome}{why}."


def _aimed(aimed: told.Aimed) -> str:
    terms, parts = aimed.terms, [_target(aimed.name, aimed.check.skill, aimed.reach)]
    if terms.modifier:
        parts.append(f"{signed(terms.modifier).capitalize()}.")
    if terms.doomed:
        return " ".join([*parts, "It will fail, after this round's fumble."])
    if terms.fumble_value != DRAMA_FUMBLE:
        parts.append(f"Fumble value {number(terms.fumble_value)}.")
    passing = odds(aimed.reach.target, terms.modifier, terms.fumble_value)
    chance = f"{passing} in {len(ROLLS)}, about {round(100 * passing / len(ROLLS))} percent."
    return " ".join([*parts, chance if aimed.with_odds else "Roll."])


def _order(order: told.Order) -> str:
    turns = [
        f"{listed(names)} on {number(plot)}{', simultaneous' if len(names) > 1 else ''}"
        for plot, names in order.plots.items()
    ]
    return f"{'. Then '.join(turns)}.{' Fumble values are one higher.' if order.congested else ''}"


def _standing(ninja: told.Standing) -> str:
    parts = [f"{ninja.name} has {counted(ninja.life, 'Life Point')}."]
    for lead, terms in (("Lost", ninja.lost), ("Ailments", ninja.ailments), ("Usable skills", ninja.skills)):
        parts += [f"{lead}: {listed(map(titled, terms))}."] if terms else []
    return " ".join(parts)


def name_of(view: View, who: str) -> str:
    return view.ninjas[who].name if who in view.ninjas else titled(who)


def stage(view: View) -> list[str]:
    """Where the game has got to, from the phase down to the round."""
    parts = [f"Cycle {view.cycle} of {view.cycles}" if view.phase is Phase.CYCLES else view.phase.capitalize()]
    if view.scene:
        parts.append(f"{view.scene.kind or ''} scene for {name_of(view, view.scene.player)}".strip())
    if view.combat:
        parts.append(f"round {view.combat.round}")
    return parts


def report(view: View) -> str:
    if not view.ninjas:
        return "There are no characters yet."
    if view.phase is Phase.ENDED:
        merit = ", ".join(f"{card.name} {card.merit}" for card in view.ninjas.values() if not card.game_master)
        return f"The session is over. Merit: {merit}."
    life = ", ".join(f"{card.name} {card.life}" for card in view.ninjas.values())
    awaited = listed(name_of(view, who) for who in view.combat.awaited) if view.combat else ""
    return f"{', '.join(stage(view))}. Life Points: {life}.{f' No Plot yet from {awaited}.' if awaited else ''}"


def greeting(view: View) -> str:
    if not view.ninjas:
        return "Say my name and, for example, Red joins Kurama. Then, Red learns Footwork."
    return f"I have {listed(card.name for card in view.ninjas.values())}. Ask for a check, or for the next scene."


def help_text(view: View) -> str:
    if view.combat:
        return (
            "Say, for example: count us down, Red plots four, Red attacks Blue, Blue dodges, next round, or end combat."
        )
    if view.ninjas:
        return (
            "Say, for example: Red checks Climbing, I meant Ropework, Red loses Stealth, next scene, or start combat."
        )
    return greeting(view)
