from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

import pytest

from companion.games import NAMES
from companion.games.catalogue import Wording
from companion.inputs import Command, Source
from tests.runner import GAMES_FOLDER, Sitting, read_cases, run_case

CASES = {
    f"{path.parent.name}/{path.stem}: {title}": (path, lines)
    for path in sorted(GAMES_FOLDER.glob("*/*.cases"))
    for title, lines in read_cases(path)
}
SCROLL = {"title": "Rain", "scroll": {}, "progress": None}
SEEK = {"who": "red", "fact": "secret", "other": "blue", "skill": "bluff", "faces": [6, 6]}
UNSCRIPTED = {
    "raid": [(Command("noise", {"space": "cellar"}), "This manor has no such space.")],
    "shinobishonen": [
        (Command("open_story", {"story": 7}), "I have no such story."),
        (Command("load", SCROLL), "The scroll is read."),
        (Command("load", SCROLL | {"progress": {"day": 2}}), "The file replaces the scroll"),
    ],
    "shinobigami": [
        (Command("load", {"sheets": {"影": {"name": "影"}}, "left_out": ["notes"]}), "Call them Red."),
        (Command("check", {"who": "red", "skill": "speed", "or_skill": "blade"}), "Speed or Blade?"),
        (Command("attack", {"who": "red", "other": "blue"}), "Combat."),
        (Command("plot", {"who": "red", "plot": 4, "or_plot": 5}), "say your Plot again?"),
        (Command("plot", {"who": "red", "plot": 4}, source=Source.PAGE), "has plotted."),
        (Command("reveal"), "Some Plots are not in."),
        (Command("add_ninpo", {"who": "red", "words": "!!!"}), "a word that can be said"),
        (Command("set_gear", {"who": "green", "gear": "jinx", "count": 1}), "1 jinx gear"),
        (Command("load", {"sheets": {"blue": {"secret": "Rain"}}}), "I have Blue"),
        (Command("seek", SEEK, source=Source.PAGE), "Green may force a reroll."),
    ],
}
"""Commands that no script can give: from doubtful speech, a phone, another program's file, or just too late."""


@contextmanager
def wording_used():
    """Collect the name of each entry of a game's wording that is used meanwhile."""
    names, lines = set(), Wording.lines
    with patch.object(Wording, "lines", lambda wording, name: names.add(name) or lines(wording, name)):
        yield names


@cache
def wording_of(case):
    """Each case runs once, for both of the tests below."""
    with wording_used() as names:
        run_case(*CASES[case])
    return names


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    wording_of(case)


@pytest.mark.parametrize("game", NAMES)
def test_every_entry_of_the_wording_is_reached(game):
    reached = {name for case in CASES if case.startswith(f"{game}/") for name in wording_of(case)}
    sitting = Sitting(game)
    for command, words in UNSCRIPTED.get(game, ()):
        with wording_used() as names:
            sitting.table.take(command)
        assert words in " ".join(sitting.said)
        reached |= names
    assert sorted(sitting.table.ledger.game.catalogue.wording.happenings.keys() - reached) == []
