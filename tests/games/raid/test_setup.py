"""Placements, and the dice that are rolled behind the screen."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from companion.games.raid.manor import WILLOW_MANOR
from companion.games.raid.placement import Rule, at_random, faults
from companion.games.raid.state import Figure, Kind
from tests.runner import Sitting

EXAMPLES = Path(__file__).parents[3] / "examples"
PLACEMENT = f"load {EXAMPLES / 'raid-placement.toml'}"
ALL_ASLEEP = 78
"""A seed."""


@pytest.mark.parametrize("time", ["night", "day"])
def test_a_random_placement_keeps_the_rules(time):
    small = Sitting("raid").play(f"load {EXAMPLES / 'raid-manor.toml'}").table.ledger.state.manor
    for manor in (WILLOW_MANOR, small):
        for seed in range(100):
            assert list(faults(manor, time, at_random(manor, time, Random(seed)))) == []


@pytest.mark.parametrize(
    ("change", "rule", "space"),
    [
        (Figure(Kind.CAPTAIN, "barracks"), Rule.FORCES, None),
        (Figure(Kind.CIVILIAN, "bedroom"), Rule.CHAMBER, "bedroom"),
        (Figure(Kind.SAMURAI, "dojo"), Rule.SERVANTS, "dojo"),
        (Figure(Kind.SAMURAI, "courtyard"), Rule.CURFEW, "courtyard"),
        (Figure(Kind.CIVILIAN, "garden"), Rule.CURFEW, "garden"),
    ],
)
def test_each_broken_rule_is_found(change, rule, space):
    lawful = Sitting("raid").play(PLACEMENT).table.ledger.state.defenders
    assert list(faults(WILLOW_MANOR, "night", lawful)) == []
    assert (rule, space) in [(each.rule, each.space) for each in faults(WILLOW_MANOR, "night", [*lawful, change])]


def test_samurai_may_not_all_share_a_room():
    crowded = [Figure(Kind.SAMURAI, "dojo")] * 9
    assert Rule.QUARTERS in [each.rule for each in faults(WILLOW_MANOR, "day", crowded)]


def test_secret_rolls_have_the_odds_of_open_ones():
    sitting, awake, rolled = Sitting("raid", dice=range(1, 41)), Counter(), Counter()

    def tally(cause, rooms):
        figures = [each for each in sitting.table.ledger.state.defenders if each.space in rooms]
        awake[cause] += sum(each.awake for each in figures)
        rolled[cause] += len(figures)

    for _ in range(20):
        sitting.play("Sensei, new game", PLACEMENT)
        tally("night", WILLOW_MANOR.rooms)
        sitting.play("Sensei, day raid")
        tally("day", WILLOW_MANOR.rooms)
    assert awake["night"] / rolled["night"] == pytest.approx(1 / 6, abs=0.06)
    assert awake["day"] / rolled["day"] == pytest.approx(5 / 6, abs=0.06)


def test_noise_reaches_blinded_rooms_by_distance():
    """At plus one, a noise next door wakes on any face, and one further off does not."""
    sitting = Sitting("raid", dice=[ALL_ASLEEP, 1, 1]).play(PLACEMENT, "Sensei, noise in the pantry plus one")
    asleep = {each.space for each in sitting.table.ledger.state.defenders if each.asleep}
    assert asleep
    assert asleep <= {"corridor", "bedroom"}


def test_a_faulty_file_is_told_by_rule_and_not_by_room(tmp_path):
    path = tmp_path / "placement.toml"
    lawful = (EXAMPLES / "raid-placement.toml").read_text(encoding="utf-8")
    path.write_text(lawful.replace("samurai = 4, civilians = 1", "samurai = 4"), encoding="utf-8")
    sitting = Sitting("raid").play(f"load {path}")
    assert sitting.said[-1] == f"The placement breaks the rules. {Rule.SERVANTS}."
    assert sitting.view("defender")["faults"] == [{"rule": Rule.SERVANTS, "space": "barracks"}]
