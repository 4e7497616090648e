"""Answers to questions about the story in hand."""

from companion.games.game import Figures, Subjects
from companion.games.shinobishonen.hours import HOURS, WATCH, later
from companion.games.shinobishonen.scroll import PROTAGONISTS, read_value
from companion.games.shinobishonen.state import TROUBLES
from companion.games.shinobishonen.view import View
from companion.games.shinobishonen.wording import say_value
from companion.words import counted, listed


def _asked(about: Subjects) -> list[str]:
    return [trouble for trouble in TROUBLES if about.get("trouble") in (None, trouble)]


def _trouble(view: View, about: Subjects) -> str:
    return " ".join(f"{each.title()} is {say_value(read_value(getattr(view, each)))}." for each in _asked(about))


def _stung(view: View, about: Subjects) -> str:
    states = (f"{each.title()} has {'already' if each in view.stung else 'not'} been stung" for each in _asked(about))
    return " ".join(f"{state} this hour." for state in states)


def _seizing(view: View, _: Subjects) -> str:
    seized = f" Seized so far: {listed(hour.title() for hour in view.seized)}." if view.seized else ""
    return f"{view.scene_setter.title()} may seize {counted(view.hours_to_seize, 'more hour')}.{seized}"


def _day(view: View, _: Subjects) -> str:
    return f"It is day {view.day}."


def _coming_hour(view: View, _: Subjects) -> str:
    left, turn = WATCH - HOURS.index(view.hour) % WATCH, "Night falls" if view.scene_setter == "day" else "Dawn comes"
    return f"Next is the hour of the {later(view.day, view.hour, 1)[1].title()}. {turn} in {counted(left, 'hour')}."


def _ages(view: View, about: Subjects) -> str:
    ages = {who: view.ages[who] for who in PROTAGONISTS if about.get("who") in (None, who)}
    return " ".join(f"The {who.title()} {f'is {age}' if age else 'has no age yet'}." for who, age in ages.items())


def _lines(view: View, _: Subjects) -> str:
    left = view.budget - view.lines_drawn
    return f"{counted(view.lines_drawn, 'line')} drawn of {view.budget}: {abs(left)} {'left' if left >= 0 else 'over'}."


def _last_test(view: View, _: Subjects) -> str:
    if (test := view.last_test) is None:
        return "Nothing has been tested yet."
    return f"The {test.who.title()} {test.outcome} a sting of {test.sting}, on {test.domain} {test.aspect}."


QUESTIONS = {
    "trouble": _trouble,
    "stung": _stung,
    "seizing": _seizing,
    "day": _day,
    "coming_hour": _coming_hour,
    "ages": _ages,
    "lines": _lines,
    "last_test": _last_test,
}
FIGURES: Figures = {
    "set_trouble.value": lambda view, about: getattr(view, about["trouble"]),
    "set_hour.hour": lambda view, _: view.hour,
    "timer.minutes": lambda view, _: view.minutes,
}
