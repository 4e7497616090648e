"""The twelve hours. A watch is the six of one daytime, or of one night."""

from typing import Literal, TypeAlias, get_args

Hour: TypeAlias = Literal[
    "hare", "dragon", "serpent", "horse", "ram", "monkey", "cock", "dog", "boar", "rat", "ox", "tiger"
]
Player: TypeAlias = Literal["day", "night"]

HOURS: tuple[Hour, ...] = get_args(Hour)
"""From sunrise, when a new day begins."""
WATCH = 6


def scene_setter(hour: Hour) -> Player:
    return "day" if HOURS.index(hour) < WATCH else "night"


def chooser(hour: Hour) -> Player:
    """Whoever is not setting the scenes picks which man to play."""
    return "night" if scene_setter(hour) == "day" else "day"


def later(day: int, hour: Hour, hours: int) -> tuple[int, Hour]:
    days, index = divmod(HOURS.index(hour) + hours, len(HOURS))
    return max(1, day + days), HOURS[index]


def shortest_way(start: Hour, end: Hour) -> int:
    """The hours from one to the other, negative when going back is nearer."""
    ahead = (HOURS.index(end) - HOURS.index(start)) % len(HOURS)
    return ahead if ahead <= WATCH else ahead - len(HOURS)


def next_hour(hour: Hour) -> Hour:
    return later(1, hour, 1)[1]


def left_in_watch(hour: Hour) -> int:
    return WATCH - HOURS.index(hour) % WATCH
