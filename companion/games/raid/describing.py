"""Figures, rooms and the state of the game, put into words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from companion.games.raid.state import Figure, Kind, Stage
from companion.games.raid.victory import Match
from companion.games.raid.view import SpaceView, View, name_of
from companion.words import counted, listed, number
from companion.words import sentence as sentence

MOST_NAMED = 3
"""More figures than this are counted, not named."""
_TITLES: dict[str, str] = {Kind.DAIMYO: "the Daimyo", Kind.WIFE: "the wife", Kind.CAPTAIN: "the captain"}


def called(figure: Figure) -> str:
    return _TITLES.get(figure.kind) or name_of(figure)


def where(figure: Figure) -> str:
    return placed(figure.space) if figure.space else "beyond the walls"


def placed(name: str) -> str:
    return f"{'at' if name.endswith('gate') else 'in'} the {name}"


def condition(figure: Figure) -> str:
    if not figure.active:
        return "is out" if figure.out else "has escaped"
    states = ["asleep"] * figure.asleep + ["stunned"] * figure.stunned
    if figure.wounds:
        return f"{f'is {listed(states)}, and ' if states else ''}has {counted(figure.wounds, 'point')} of wounds"
    return f"is {listed(states) or ('awake and unhurt' if figure.awake and figure.kind != Kind.NINJA else 'unhurt')}"


def crowd(kinds: Iterable[Kind]) -> str:
    """ "The captain, two samurai and a civilian"."""
    return listed(_some(kind, count) for kind, count in Counter(kinds).items())


def _some(kind: Kind, count: int) -> str:
    if count == 1:
        return _TITLES.get(kind, f"a {kind}")
    return f"{number(count)} {kind}{'' if kind is Kind.SAMURAI else 's'}"


def waking(woken: Sequence[Figure]) -> str:
    who = listed(map(called, woken)) if len(woken) <= MOST_NAMED else crowd(each.kind for each in woken)
    return sentence(f"{who} {'wakes' if len(woken) == 1 else 'wake'}, and may raise the alarm")


def space(seen: SpaceView) -> str:
    if seen.blinded:
        return f"The {seen.name} is blinded."
    defenders = [each for each in seen.figures if each.kind is not Kind.NINJA and not each.out]
    groups = [
        f"{crowd(kinds)}, {state}"
        for awake, state in ((True, "awake"), (False, "asleep"), (None, "on watch"))
        if (kinds := [each.kind for each in defenders if each.awake is awake])
    ]
    things = ["the prize"] * seen.prize + ["a weapon casket"] * bool(seen.casket and not seen.casket.emptied)
    found = sentence(f"{placed(seen.name)}: {'; '.join(groups) or 'no defenders'}")
    return f"{found} It holds {listed(things)}." if things else found


def verdict(outcome: str, points: Mapping[str, int] | None, match: Match | None) -> str:
    text = "The game is a draw" if outcome == "draw" else f"The {outcome} wins"
    text += (
        f", {_tally(points.values())} on points."
        if points and (outcome == "draw" or len({*points.values()}) > 1)
        else "."
    )
    if match is None:
        return text
    tally = _tally((match.player_one, match.player_two))
    if match.winner == "draw":
        return f"{text} The match is a draw, {tally}."
    return (
        f"{text} The match goes to whoever {'attacked' if match.winner == 'player one' else 'defended'} first, {tally}."
    )


def _tally(scores: Iterable[int]) -> str:
    return " to ".join(map(str, sorted(scores, reverse=True)))


def report(view: View) -> str:
    if view.outcome:
        return verdict(view.outcome, view.points, view.match)
    alarm = "The alarm is raised." if view.alarm else "No alarm."
    if view.stage is Stage.QUICK:
        return f"Quick rolls, with no manor set up.{f' {alarm}' * view.alarm}"
    if view.stage is Stage.SETUP:
        return f"Setting up {view.mission} by {view.time}."
    left = f"{counted(view.ninjas_left, 'ninja')} and {counted(view.grenades, 'grenade')} left."
    points = f" The defender has {counted(view.points['defender'], 'point')}." if view.points else ""
    return f"Turn {view.turn}, {view.phase} phase. {alarm} {left}{points}"


def greeting(view: View) -> str:
    second = "Second game, with sides switched. " * (view.game_number == 2)
    if view.stage is Stage.SETUP:
        return f"{second}Tell me to start the raid when you are ready."
    return f"{second}Ask for any roll, such as sneak attack. To play the whole manor, tell me to place at random."


def help_text(view: View) -> str:
    if view.stage is Stage.QUICK:
        return (
            "Say my name, then: awake roll for three, sneak attack, attack, grapple, throw smoke, blowpipe, "
            "shuriken, move a guard, or priority. For the whole manor: place at random."
        )
    if view.stage is Stage.SETUP:
        return "Say my name, then: night raid, day raid, the mission is theft, place at random, or start the raid."
    room = next(each.name for each in view.spaces if not each.outside)
    return (
        f"Say my name, then: ninja enters the {room}, noise in the {room}, kill the sleeper, "
        "attack samurai one, sound the alarm, or next turn."
    )
