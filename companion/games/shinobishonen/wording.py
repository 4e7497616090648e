"""Filters for the templates in wording.yaml: values, hours and stories in words."""

from companion.games.shinobishonen.caltrops import ALL_ROLLS
from companion.games.shinobishonen.hours import Hour, scene_setter
from companion.games.shinobishonen.scroll import DOMAINS, Protagonist, Scroll, Track
from companion.games.shinobishonen.state import CLIMAX_HOURS, Story
from companion.games.shinobishonen.values import TRIANGLE, Value, read_value
from companion.words import counted, number

_TURNS = {"hare": "Sunrise", "cock": "Sunset"}


def value(given: Value | str) -> str:
    """A value is not said as it is written, because "one zero" sounds like ten."""
    closed, lines = divmod(read_value(given) if isinstance(given, str) else given, TRIANGLE)
    said = f"{number(closed)} triangle{'s' * (closed > 1)}"
    return f"{said} and {number(lines)} line{'s' * (lines > 1)}" if lines else said


def track(named: Track) -> str:
    return f"{named.who.title()} {named.domain} {named.aspect}"


def strengths(scroll: Scroll, who: Protagonist) -> str:
    return ", ".join(f"{domain} {value(scroll.value(Track(who, domain, 'strength')))}" for domain in DOMAINS)


def budget(scroll: Scroll) -> str:
    left = scroll.budget - scroll.lines_drawn
    if left < 0:
        return f"That is {counted(-left, 'line')} over budget."
    return f"{counted(left, 'line')} left to draw." if scroll.ages else ""


def chance(rolls: int) -> str:
    return f"in {rolls} of {ALL_ROLLS} rolls: {round(100 * rolls / ALL_ROLLS, 1):g} percent"


def hour(name: Hour) -> str:
    return f"The hour of the {name.title()}."


def setter(name: Hour) -> str:
    return f"The {scene_setter(name).title()} player sets the scenes."


def arrival(name: Hour) -> str:
    return f"{_TURNS[name]}. {hour(name)} {setter(name)}" if name in _TURNS else hour(name)


def climax(hours_left: int) -> str:
    if hours_left == 1:
        return "The last hour of the climax."
    return f"Hour {number(CLIMAX_HOURS + 1 - hours_left)} of the climax." if hours_left else ""


def position(story: Story) -> str:
    return f"{stopped(story.name)} Day {story.progress.day}. {hour(story.progress.hour)}"


def stopped(text: str) -> str:
    """A player's words, with a full stop if they have none."""
    return text if text.endswith((".", "!", "?")) else f"{text}."
