"""Answers about the raid that need logic. Each function is named for its topic, and sees only the table's view."""

from companion.games.game import Subjects
from companion.games.raid.state import Kind
from companion.games.raid.view import FigureView, View
from companion.games.raid.wording import by_kind, place
from companion.words import counted, listed, sentence

_KNOWN_AS = {"guard": Kind.SAMURAI}
_MOST_PLACED = 6


def ninjas(view: View, _: Subjects) -> str:
    lost = sum(each.kind is Kind.NINJA and each.out for each, _ in view.in_sight)
    return f"{counted(view.ninjas_left, 'ninja')} left{f', and {lost} dead' if lost else ''}."


def fallen(view: View, _: Subjects) -> str:
    seen = [each for each, _ in view.in_sight if each.kind is not Kind.NINJA]
    groups = {
        "out": [each.kind for each in seen if each.out],
        "awake": [each.kind for each in seen if each.awake and not each.out],
        "asleep": [each.kind for each in seen if each.awake is False and not each.out],
        "on watch": [each.kind for each in seen if each.awake is None and not each.out],
    }
    told = "; ".join(f"{by_kind(kinds)} {state}" for state, kinds in groups.items() if kinds)
    return f"In sight: {told}." if told else "No defender is in sight."


def figure(view: View, about: Subjects) -> str:
    kind, number = _KNOWN_AS.get(about.get("kind", ""), about.get("kind", Kind.NINJA)), about.get("number")
    found = [
        sentence(f"{each.name} is {place(space.name if space else None)}, {_state(each)}")
        for each, space in view.in_sight
        if each.kind == kind and (number is None or each.name.endswith(f" {number}"))
    ]
    return " ".join(found[:_MOST_PLACED]) or "That is not in sight, so I cannot say."


def _state(figure: FigureView) -> str:
    if figure.out:
        return "dead"
    sleep = [] if figure.kind is Kind.NINJA or figure.awake is None else ["awake" if figure.awake else "asleep"]
    wounds = f"wounded, with {counted(figure.wounds, 'point')}" if figure.wounds else "unhurt"
    return listed([*sleep, *["stunned"] * figure.stunned, wounds])
