"""Filters for the templates in wording.yaml: figures, spaces and results in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from companion.events import Rolled
from companion.games.raid.state import Figure, Kind
from companion.games.raid.victory import Verdict
from companion.games.raid.view import SpaceView, View, name_of
from companion.words import counted, listed, number, sentence

MOST_NAMED = 3
"""A larger group is counted, not named."""
_TITLES: dict[str, str] = {Kind.DAIMYO: "the Daimyo", Kind.WIFE: "the wife", Kind.CAPTAIN: "the captain"}


def named(figure: Figure | None) -> str:
    """A quick roll has no figure."""
    return _TITLES.get(figure.kind) or name_of(figure) if figure else "the target"


def place(space: str | None) -> str:
    return f"{'at' if space.endswith('gate') else 'in'} the {space}" if space else "beyond the walls"


def condition(figure: Figure) -> str:
    if not figure.active:
        return "is out" if figure.out else "has escaped"
    states = ["asleep"] * figure.asleep + ["stunned"] * figure.stunned
    if figure.wounds:
        return f"{f'is {listed(states)}, and ' if states else ''}has {counted(figure.wounds, 'point')} of wounds"
    return f"is {listed(states) or ('awake and unhurt' if figure.awake and figure.kind != Kind.NINJA else 'unhurt')}"


def group(figures: Sequence[Figure]) -> str:
    return listed(map(named, figures)) if len(figures) <= MOST_NAMED else by_kind(each.kind for each in figures)


def by_kind(kinds: Iterable[Kind]) -> str:
    """For example, "the captain, two samurai and a civilian"."""
    return listed(_some(kind, count) for kind, count in Counter(kinds).items())


def _some(kind: Kind, count: int) -> str:
    if count == 1:
        return _TITLES.get(kind, f"a {kind}")
    return f"{number(count)} {kind}{'' if kind is Kind.SAMURAI else 's'}"


def contents(space: SpaceView) -> str:
    if space.blinded:
        return f"The {space.name} is blinded."
    defenders = [each for each in space.figures if each.kind is not Kind.NINJA and not each.out]
    groups = [
        f"{by_kind(kinds)}, {state}"
        for awake, state in ((True, "awake"), (False, "asleep"), (None, "on watch"))
        if (kinds := [each.kind for each in defenders if each.awake is awake])
    ]
    things = ["the prize"] * space.prize + ["a weapon casket"] * bool(space.casket and not space.casket.emptied)
    found = sentence(f"{place(space.name)}: {'; '.join(groups) or 'no defenders'}")
    return f"{found} It holds {listed(things)}." if things else found


def contest(rolled: Rolled) -> str:
    return f"{number(rolled.total or 0)} against {number(rolled.target or 0)}".capitalize()


def verdict(result: Verdict | View) -> str:
    outcome, points, match = result.outcome, result.points, result.match
    text = "The game is a draw" if outcome == "draw" else f"The {outcome} wins"
    if points and (outcome == "draw" or len({*points.values()}) > 1):
        text += f", {_scores(*points.values())} on points"
    if match is None:
        return f"{text}."
    side = "attacked" if match.winner == "player one" else "defended"
    winner = "is a draw" if match.winner == "draw" else f"goes to whoever {side} first"
    return f"{text}. The match {winner}, {_scores(match.player_one, match.player_two)}."


def _scores(*scores: int) -> str:
    return f"{max(scores)} to {min(scores)}"
