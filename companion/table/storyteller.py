"""What the table remembers of its story: the ideas that it has drawn, and when each game was last played."""

from datetime import datetime, timedelta
from random import Random
from typing import Any, TypeVar

import msgspec

from companion.journal import Journal, Sitting
from companion.story.chronicle import Chronicle, chronicle_of
from companion.story.course import earlier_part
from companion.story.ideas import Dealer, Drawn
from companion.story.lists import Lists
from companion.table.settings import Setup

T = TypeVar("T")

EVENING_ENDS = timedelta(hours=5)
"""Play after midnight belongs to the evening before."""
MOST_GAMES_DATED = 100


class Storyteller:
    def __init__(self, setup: Setup, journal: Journal) -> None:
        self._games, self._journal = setup.games, journal
        self._random = Random()
        self._taken_up: set[int] = set()
        self.last_kind: str | None = None
        """What "another" draws."""

    def draw(self, kind: str, added: Lists) -> str | None:
        drawn, today = self._remembered("ideas_drawn", Drawn) or Drawn(), _evening()
        if drawn.evening != today:
            drawn = Drawn(today, entries=drawn.entries)
        idea = Dealer(added, drawn, self._random).draw(kind)
        self._journal.prefer("ideas_drawn", msgspec.to_builtins(drawn))
        self.last_kind = kind
        return idea

    def chronicle(self, number: int) -> Chronicle | None:
        """Of the sitting with that number, if it is in the history."""
        sitting = self._journal.sitting(number)
        if sitting is None or sitting.record is None or sitting.dropped:
            return None
        return chronicle_of(self._journal, self._games, sitting)

    def to_recap(self, here: Sitting, *, last_time: bool) -> Sitting | None:
        """The game in play, or else the one before it. A game that was begun just now is not yet "last time"."""
        played = [each for each in self._journal.sittings() if each.record and each.id != here.id]
        before = next((each for each in played if each.game == here.game), next(iter(played), None))
        if here.record is None:
            return before
        just_begun = not here.record.finished and here.id not in self._taken_up
        return before if before and last_time and just_begun else here

    def take_up(self, sitting: Sitting, *, saved: bool) -> bool:
        """Note that the table has come to a sitting, and tell whether its story was last played on another day."""
        last = sitting if saved else earlier_part(self._journal, self._games[sitting.game], sitting)
        if last is None or last.record is None:
            return False
        self._taken_up.add(sitting.id)
        evenings, today = self._remembered("evenings", dict[int, str]) or {}, _evening()
        if (evenings.get(last.id) or _evening(last.began)) == today:
            return False
        evenings.pop(sitting.id, None)
        dated = [*evenings.items(), (sitting.id, today)][-MOST_GAMES_DATED:]
        self._journal.prefer("evenings", {str(number): evening for number, evening in dated})
        return True

    def _remembered(self, name: str, shape: type[T]) -> T | None:
        saved: Any = self._journal.preference(name)
        try:
            return msgspec.convert(saved, shape, str_keys=True)
        except msgspec.ValidationError:
            return None


def _evening(written: str | None = None) -> str:
    """The date of the evening that a time belongs to. A time that is missing or cannot be read counts as now."""
    try:
        time = datetime.fromisoformat(written or "").astimezone()
    except ValueError:
        time = datetime.now()
    return (time - EVENING_ENDS).date().isoformat()
