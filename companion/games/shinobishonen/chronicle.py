"""Shinobishonen's part of the chronicle."""

from collections.abc import Iterator

from companion.games.chronicle import Chronicler, Fact
from companion.games.shinobishonen.state import TROUBLES, SavedStories
from companion.games.shinobishonen.values import read_value
from companion.games.shinobishonen.view import View
from companion.games.shinobishonen.wording import value


class StoryChronicler(Chronicler[SavedStories, View]):
    chart_title = "Lines of turmoil and shame"
    corrections = ("set_trouble", "set_hour")
    reopens = True

    def players(self, view: View) -> list[str]:
        return [f"{player.title()} as {man.title()}" for player, man in view.cast.items()] or ["Day", "Night"]

    def standing(self, view: View) -> str:
        hour = f"Day {view.day}, hour of the {view.hour.title()}."
        return f"{hour} Turmoil is {value(view.turmoil)}, shame {value(view.shame)}."

    def chapter(self, view: View) -> str:
        return f"Day {view.day}, {view.hour.title()}"

    def facts(self, view: View) -> Iterator[Fact]:
        for trouble in view.peaked:
            yield Fact(f"{trouble.title()} reached its height.", 3, lasting=False)
        if view.climax_hours:
            yield Fact("The climax began.", 5, lasting=False)
        if view.facing_shame:
            yield Fact("Shame had to be faced.", 4, lasting=False)
        for hour in view.seized:
            yield Fact(f"The hour of the {hour.title()} was seized.", 2, lasting=False)
        if (test := view.last_test) and test.outcome:
            yield Fact(f"{test.who.title()} {test.outcome} in a test of {test.domain}.", lasting=False)

    def figures(self, view: View) -> dict[str, int]:
        return {trouble: read_value(getattr(view, trouble)) for trouble in TROUBLES}
