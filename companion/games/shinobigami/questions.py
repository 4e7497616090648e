"""Answers to questions about the session in hand. They come from the table's view, which holds no secret."""

from collections.abc import Callable

from companion.games.game import Figures, Subjects
from companion.games.shinobigami.skills import BASE_TARGET, CLAN_TITLES, steps, titled
from companion.games.shinobigami.state import Phase
from companion.games.shinobigami.tables import Battlefield
from companion.games.shinobigami.view import Card, View
from companion.games.shinobigami.wording import name_of, stage
from companion.words import counted, listed

_NO_FIGHT = "There is no fight just now."


def _of_each(tell: Callable[[View, Card], str]) -> Callable[[View, Subjects], str]:
    """An answer for the character who was asked about, or else for all."""

    def answer(view: View, about: Subjects) -> str:
        who = about.get("who")
        if who is not None and who not in view.ninjas:
            return f"{titled(who)} has no sheet."
        cards = [card for key, card in view.ninjas.items() if who in (None, key)]
        return " ".join(f"{card.name} {tell(view, card)}." for card in cards) or "There are no characters yet."

    return answer


def _life(_: View, card: Card) -> str:
    lost = f", having lost {listed(map(titled, card.lost))}" if card.lost else ""
    return f"has {counted(card.life, 'Life Point')}{lost}"


def _skills(_: View, card: Card) -> str:
    off = [titled(skill) for skill in card.skills if skill not in card.usable]
    return f"has {listed(map(titled, card.skills)) or 'no skills'}{f', but cannot use {listed(off)}' if off else ''}"


def _clan(_: View, card: Card) -> str:
    details = (
        f", with the {name} {text}" for name, text in (("cover", card.cover), ("conviction", card.conviction)) if text
    )
    return f"is of {f'the {CLAN_TITLES[card.clan]}' if card.clan else 'no clan'}{''.join(details)}"


def _gear(_: View, card: Card) -> str:
    return f"has {listed(f'{count} {gear}' for gear, count in card.gear.items() if count) or 'no'} gear"


def _bonds(view: View, card: Card) -> str:
    bonds = listed(f"{titled(emotion)} for {name_of(view, who)}" for who, emotion in card.emobonds.items())
    return f"feels {bonds}" if bonds else "has no Emobond"


def _secret(*_: object) -> str:
    return "I never say a secret aloud. Those who know it can read it on their own page."


def _scene(view: View, _: Subjects) -> str:
    if view.phase is not Phase.CYCLES:
        return f"{stage(view)[0]}: nobody has a scene."
    playing = view.scene.player if view.scene else None
    waiting = [
        card.name for who, card in view.ninjas.items() if not card.game_master and who not in (*view.played, playing)
    ]
    now = f"It is {name_of(view, playing)}'s scene." if playing else "No scene has begun."
    return f"{now} Still to come: {listed(waiting)}." if waiting else f"{now} It is the last of this cycle."


def _cycle(view: View, _: Subjects) -> str:
    left = (
        f" {counted(view.cycles - view.cycle, 'more cycle')} before the Climax." if view.phase is Phase.CYCLES else ""
    )
    return f"{stage(view)[0]}.{left}"


def _order(view: View, about: Subjects) -> str:
    if (combat := view.combat) is None:
        return _scene(view, about)
    if not combat.revealed:
        awaited = listed(name_of(view, who) for who in combat.awaited)
        return f"The Plots are still hidden.{f' No Plot yet from {awaited}.' if awaited else ''}"
    turns = (
        f"{listed(name_of(view, who) for who, each in combat.plots.items() if each == plot)} on {plot}"
        for plot in sorted(set(combat.plots.values()), reverse=True)
    )
    return f"{'. Then '.join(turns)}."


def _fight(view: View, _: Subjects) -> str:
    if (combat := view.combat) is None:
        return f"{name_of(view, view.victory.winner)} won the fight." if view.victory else _NO_FIGHT
    standing = listed(name_of(view, who) for who in combat.fighters if who not in combat.out)
    return f"Round {combat.round}, {titled(combat.battlefield)}.{f' Still in: {standing}.' if standing else ''}"


def _prize(view: View, _: Subjects) -> str:
    return f"{name_of(view, view.prize) if view.prize else 'Nobody'} has the Prize."


def _last_check(view: View, _: Subjects) -> str:
    if (check := view.check) is None:
        return "There has been no check yet."
    target = f" against {check.target}" if check.target else ""
    return f"{name_of(view, check.who)}, {titled(check.skill)}: {check.total}{target}, {check.outcome}."


def _distance(view: View, about: Subjects) -> str:
    skills, figures = about.get("skill+", ()), about.get("figure+", ())
    if len(skills) == 2:
        clan = view.ninjas[about["who"]].clan if about.get("who") in view.ninjas else None
        boxes, gaps = steps(skills[0], skills[1], clan), "" if clan else " A gap beside your clan's category is free."
        return f"That is {counted(boxes, 'box', 'boxes')}, so the target is {BASE_TARGET + boxes}.{gaps}"
    if len(figures) == 1:
        return f"The target is {BASE_TARGET + figures[0]}."
    return f"The target is {BASE_TARGET}, plus 1 for each box from your nearest skill."


def _reach(view: View, about: Subjects) -> str:
    plots = view.combat.plots if view.combat else {}
    pair = [who for who in about.get("who+", ()) if who in plots]
    pair = pair if len(pair) == 2 else list(plots)
    if len(pair) != 2:
        return "A Ninpo reaches anyone whose Plot is within its range of yours."
    apart = abs(plots[pair[0]] - plots[pair[1]])
    needed = max(0, apart - (view.combat is not None and view.combat.battlefield is Battlefield.BAD_WEATHER))
    verdict = "".join(
        "Yes, in range. " if each >= needed else "No, out of range. " for each in about.get("figure+", ())[:1]
    )
    return f"{verdict}{listed(name_of(view, who) for who in pair)} are {apart} apart, which takes range {needed}."


def _card(view: View, about: Subjects) -> Card | None:
    return view.ninjas.get(about["who"])


QUESTIONS = {
    "distance": _distance,
    "reach": _reach,
    "life": _of_each(_life),
    "ailments": _of_each(lambda _, card: f"has {listed(map(titled, card.ailments)) or 'no ailment'}"),
    "skills": _of_each(_skills),
    "clan": _of_each(_clan),
    "ninpo": _of_each(lambda _, card: f"has {listed(each.name for each in card.ninpo)}"),
    "gear": _of_each(_gear),
    "bonds": _of_each(_bonds),
    "mission": _of_each(
        lambda _, card: f"has this Mission: {card.mission.rstrip('.')}" if card.mission else "has no Mission"
    ),
    "merit": _of_each(lambda _, card: f"has {card.merit} merit"),
    "fumble_value": _of_each(lambda _, card: f"fumbles on {card.fumble_value} or less"),
    "secret": _secret,
    "scene": _scene,
    "cycle": _cycle,
    "order": _order,
    "fight": _fight,
    "prize": _prize,
    "last_check": _last_check,
}
FIGURES: Figures = {
    "set_merit.count": lambda view, about: (card := _card(view, about)) and card.merit,
    "set_gear.count": lambda view, about: (card := _card(view, about)) and card.gear.get(about["gear"], 0),
    "timer.minutes": lambda view, _: view.minutes,
}
