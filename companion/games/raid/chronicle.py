"""The raid's part of the chronicle. It tells only what the attacker has seen."""

from collections.abc import Iterator

from companion.games.chronicle import Chronicler, Fact
from companion.games.raid.state import Kind, Raid, Stage
from companion.games.raid.view import FigureView, View
from companion.games.raid.wording import verdict
from companion.words import counted, sentence

_WEIGHT_OF_FALL = {Kind.DAIMYO: 5, Kind.CAPTAIN: 3, Kind.NINJA: 3, Kind.WIFE: 2}


class RaidChronicler(Chronicler[Raid, View]):
    chart_title = "Forces"

    def players(self, view: View) -> list[str]:
        return ["the attacker", "the defender"]

    def standing(self, view: View) -> str:
        if view.outcome:
            return verdict(view)
        if view.stage is Stage.PLAY:
            return f"The {view.mission} is in turn {view.turn}, with {counted(view.ninjas_left, 'ninja')} left."
        return ""

    def chapter(self, view: View) -> str:
        return f"Turn {view.turn}" if view.stage is Stage.PLAY else ""

    def facts(self, view: View) -> Iterator[Fact]:
        if view.alarm:
            yield Fact("The alarm was raised.", 4)
        if view.prize_bearer:
            yield Fact(sentence(f"{view.prize_bearer} took the prize"), 5, lasting=False)
        for figure in _in_sight(view):
            name = f"the {figure.name}" if figure.name == figure.kind else figure.name
            if figure.kind is Kind.DAIMYO:
                yield Fact("The daimyo was found.", 2)
            if figure.out:
                yield Fact(sentence(f"{name} fell"), _WEIGHT_OF_FALL.get(figure.kind, 1))

    def figures(self, view: View) -> dict[str, int]:
        fallen = sum(figure.out and figure.kind is not Kind.NINJA for figure in _in_sight(view))
        return {"ninjas left": view.ninjas_left, "defenders fallen": fallen} if view.stage is Stage.PLAY else {}


def _in_sight(view: View) -> list[FigureView]:
    return [*view.beyond_walls, *(figure for space in view.spaces for figure in space.figures)]
