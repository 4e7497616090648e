"""Filters for the templates in wording.yaml."""

from collections.abc import Iterable

from companion.cues import Say
from companion.events import Rolled
from companion.games.dice import tell_roll
from companion.games.game import Subjects
from companion.games.shinobigami.skills import ROLLS, Target, odds, titled
from companion.games.shinobigami.state import CheckResult, Conditions, Phase
from companion.games.shinobigami.view import Card, View
from companion.words import listed, number


def terms(many: Iterable[str]) -> str:
    return listed(map(titled, many))


def asked_about(view: View, about: Subjects) -> list[Card]:
    """The character whom a question names, or else all of them."""
    return [card for who, card in view.ninjas.items() if about.get("who") in (None, who)]


def nobody(about: Subjects) -> str:
    return f"{titled(about['who'])} has no sheet." if about.get("who") else "There are no characters yet."


def gear(card: Card) -> str:
    return listed(f"{count} {kind}" for kind, count in card.gear.items() if count)


def feelings(card: Card, view: View) -> str:
    return listed(f"{titled(emotion)} for {view.names([who])}" for who, emotion in card.emobonds.items())


def each_with(cards: Iterable[Card], field: str) -> str:
    return ", ".join(f"{card.name} {getattr(card, field)}" for card in cards)


def target(needed: Target | CheckResult, skill: str) -> str:
    if needed.target is None or needed.source is None:
        return "With no skills to use, only a double six succeeds."
    source = "" if needed.source == skill else f", from {titled(needed.source)}"
    return f"Target {number(needed.target)}{source}."


def chance(needed: Target, conditions: Conditions) -> str:
    passing = odds(needed.target, conditions.modifier, conditions.fumble_value)
    return f"{passing} in {len(ROLLS)}, about {round(100 * passing / len(ROLLS))} percent."


def in_words(rolled: Rolled) -> str:
    return " ".join(cue.text for cue in tell_roll(rolled) if isinstance(cue, Say))


def stage(view: View) -> list[str]:
    """Where the game has got to, from the phase down to the round."""
    parts = [f"Cycle {view.cycle} of {view.cycles}" if view.phase is Phase.CYCLES else view.phase.capitalize()]
    if view.scene:
        parts.append(f"{view.scene.kind or ''} scene for {view.names([view.scene.player])}".strip())
    if view.combat:
        parts.append(f"round {view.combat.round}")
    return parts


def whose_scene(view: View) -> str:
    if view.phase is not Phase.CYCLES:
        return f"{stage(view)[0]}: nobody has a scene."
    playing = [view.scene.player] if view.scene else []
    waiting = [who for who, card in view.ninjas.items() if not card.game_master and who not in (*view.played, *playing)]
    now = f"It is {view.names(playing)}'s scene." if playing else "No scene has begun."
    return f"{now} Still to come: {view.names(waiting)}." if waiting else f"{now} It is the last of this cycle."
