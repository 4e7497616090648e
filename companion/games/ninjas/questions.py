"""Answers to questions about the exam in hand."""

from companion.games.game import Figures, Subjects
from companion.games.ninjas.state import Phase
from companion.games.ninjas.view import View, stars_a_minute
from companion.words import counted, listed

_NOT_COUNTED = "Stars are not counted in this game."
_RULES = {
    "stars": "stars",
    "five_stars": "the five-star rule",
    "roles": "Roles",
    "timer": "the timer",
    "swapping": "Role swapping",
}


def _each(counts: dict[str, int]) -> str:
    return ", ".join(f"{who.title()} {count}" for who, count in counts.items())


def _front(view: View, _: Subjects) -> str:
    return f"{view.front.title()} is Front."


def _stars(view: View, about: Subjects) -> str:
    if "stars" not in view.rules:
        return _NOT_COUNTED
    who = about.get("who")
    return (
        f"{who.title()} has {counted(view.stars[who], 'star')}."
        if who in view.stars
        else f"Stars: {_each(view.stars)}."
    )


def _thrown(view: View, about: Subjects) -> str:
    if "stars" not in view.rules:
        return _NOT_COUNTED
    who = about.get("who")
    return f"{who.title()} has thrown {view.thrown[who]}." if who in view.thrown else f"Thrown: {_each(view.thrown)}."


def _down(view: View, _: Subjects) -> str:
    if "stars" not in view.rules:
        return _NOT_COUNTED
    down = [who.title() for who, stars in view.stars.items() if not stars]
    return f"{listed(down)} {'is' if len(down) == 1 else 'are'} down, with no stars." if down else "No, nobody is down."


def _must_tag(view: View, _: Subjects) -> str:
    has = f"{view.front.title()} has {counted(view.stars[view.front], 'star')}"
    return f"Yes. {has}, and must tag." if view.must_tag else f"No. {has}."


def _level(view: View, _: Subjects) -> str:
    return f"Game {view.level}, with {listed(_RULES[rule] for rule in view.rules) or 'no optional rules'}."


def _outcome(view: View, _: Subjects) -> str:
    if view.outcome:
        return f"The exam is {view.outcome}."
    return "The exam has not begun." if view.phase is Phase.ROLL_CALL else "The exam is still going."


def _pace(view: View, _: Subjects) -> str:
    if "stars" not in view.rules:
        return _NOT_COUNTED
    return f"{counted(stars_a_minute(view.score, view.seconds_played), 'star')} a minute."


QUESTIONS = {
    "front": _front,
    "stars": _stars,
    "thrown": _thrown,
    "down": _down,
    "must_tag": _must_tag,
    "level": _level,
    "outcome": _outcome,
    "pace": _pace,
}
FIGURES: Figures = {
    "set_stars.count": lambda view, about: view.stars.get(about["who"]),
}
