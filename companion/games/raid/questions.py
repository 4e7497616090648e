"""Answers to questions about the raid in hand. They come from the table's view, so they tell only what is in sight."""

from companion.games.game import Figures, Subjects
from companion.games.raid.describing import crowd, placed, report
from companion.games.raid.state import Kind
from companion.games.raid.view import FigureView, View
from companion.words import counted, listed, sentence

_KNOWN_AS = {"guard": Kind.SAMURAI}
_MOST_PLACED = 6


def _in_sight(view: View) -> list[tuple[FigureView, str]]:
    outside = [(each, "beyond the walls") for each in view.beyond_walls]
    return outside + [(each, placed(space.name)) for space in view.spaces for each in space.figures]


def _gear(view: View, _: Subjects) -> str:
    return f"{counted(view.grenades, 'grenade')} and {counted(view.hooks, 'hook')} left."


def _blowpipe(view: View, _: Subjects) -> str:
    return "The blowpipe is ready." if view.blowpipe_ready else "The blowpipe has already fired this turn."


def _ninjas(view: View, _: Subjects) -> str:
    lost = sum(each.kind is Kind.NINJA and each.out for each, _ in _in_sight(view))
    return f"{counted(view.ninjas_left, 'ninja')} left{f', and {lost} dead' if lost else ''}."


def _fallen(view: View, _: Subjects) -> str:
    seen = [each for each, _ in _in_sight(view) if each.kind is not Kind.NINJA]
    groups = {
        "out": [each.kind for each in seen if each.out],
        "awake": [each.kind for each in seen if each.awake and not each.out],
        "asleep": [each.kind for each in seen if each.awake is False and not each.out],
        "on watch": [each.kind for each in seen if each.awake is None and not each.out],
    }
    told = "; ".join(f"{crowd(kinds)} {state}" for state, kinds in groups.items() if kinds)
    return f"In sight: {told}." if told else "No defender is in sight."


def _turn(view: View, _: Subjects) -> str:
    return f"Turn {view.turn}, {view.phase} phase."


def _priority(view: View, _: Subjects) -> str:
    return f"The {view.priority} has priority." if view.priority else "Nobody has priority yet. Ask me to roll for it."


def _alarm(view: View, _: Subjects) -> str:
    if view.alarm:
        return "Yes, the alarm is raised."
    return f"No alarm, {'but there has been noise this turn' if view.noise else 'and all is quiet'}."


def _terms(view: View, _: Subjects) -> str:
    variations = f", with {listed(view.variations)} on" if view.variations else ""
    return f"The mission is {view.mission}, by {view.time}{variations}. It is game {view.game_number} of the match."


def _figure(view: View, about: Subjects) -> str:
    kind, number = _KNOWN_AS.get(about.get("kind", ""), about.get("kind", Kind.NINJA)), about.get("number")
    found = [
        sentence(f"{each.name} is {place}, {_state(each)}")
        for each, place in _in_sight(view)
        if each.kind == kind and (number is None or each.name.endswith(f" {number}"))
    ]
    return " ".join(found[:_MOST_PLACED]) or "That is not in sight, so I cannot say."


def _state(figure: FigureView) -> str:
    if figure.out:
        return "dead"
    sleep = [] if figure.kind is Kind.NINJA or figure.awake is None else ["awake" if figure.awake else "asleep"]
    wounds = f"wounded, with {counted(figure.wounds, 'point')}" if figure.wounds else "unhurt"
    return listed([*sleep, *["stunned"] * figure.stunned, wounds])


def _prize(view: View, _: Subjects) -> str:
    if view.prize_bearer:
        return sentence(f"{view.prize_bearer} has the prize")
    return next((f"The prize is in the {each.name}." for each in view.spaces if each.prize), "No prize is in sight.")


def _rooms(view: View, _: Subjects) -> str:
    blinded, open_ = ([each.name for each in view.spaces if each.blinded is state] for state in (True, False))
    return f"Blinded: {listed(blinded) or 'none'}. In sight: {listed(open_) or 'none'}."


def _neighbours(view: View, about: Subjects) -> str:
    space = next((each for each in view.spaces if each.name == about.get("space")), None)
    return f"The {space.name} adjoins the {listed(space.adjoins)}." if space else "Ask me that with a room's name."


def _winner(view: View, _: Subjects) -> str:
    if view.outcome:
        return report(view)
    points = f" The defender has {counted(view.points['defender'], 'point')}." if view.points else ""
    return f"Nobody has won yet.{points}"


def _die(view: View, about: Subjects) -> str:
    faces = [face for face in about.get("figure+", ()) if 1 <= face <= 6]
    if len(faces) != 1:
        return "A figure's die means awake on 1 to 5 by day, and only on a 6 at night."
    return f"By {view.time}, a {faces[0]} means {'awake' if (faces[0] == 6) == (view.time == 'night') else 'asleep'}."


QUESTIONS = {
    "die": _die,
    "gear": _gear,
    "blowpipe": _blowpipe,
    "ninjas": _ninjas,
    "fallen": _fallen,
    "turn": _turn,
    "priority": _priority,
    "alarm": _alarm,
    "terms": _terms,
    "figure": _figure,
    "prize": _prize,
    "rooms": _rooms,
    "neighbours": _neighbours,
    "winner": _winner,
}
FIGURES: Figures = {
    "set_gear.grenades": lambda view, _: view.grenades,
    "set_gear.hooks": lambda view, _: view.hooks,
}
