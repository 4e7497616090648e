"""A phone is held to its offers, and what cannot be had back is asked about first."""

import pytest

from companion.table.permission import ANOTHER_SEATS, FROM_THE_TABLE

THEFT = (
    "Sensei, the mission is theft",
    *(f"Sensei, place {what} in the shrine" for what in ("the prize", "the captain", "a civilian", "the Daimyo")),
    "Sensei, start",
    "yes",
    "Sensei, ninja one enters the shrine",
    "yes",
    *(f"Sensei, the {who} is awake" for who in ("captain", "civilian")),
)


@pytest.fixture
def theft(pages):
    """A ninja stands in the shrine with the prize, the Daimyo, and a captain and a civilian who are awake."""
    return pages("raid").play(*THEFT)


def test_a_side_touches_only_its_own_figures(theft):
    attacker, defender = theft.open("attacker", "defender")
    before = theft.table.ledger.state
    for line in (
        "the captain is dead",
        "the captain is in the garden",
        "the captain moves to the garden",
        "the captain takes a critical wound",
        "that was a critical wound",
        "the captain attacks the civilian",
        "attack ninja one",
    ):
        assert attacker.tell(line) in (ANOTHER_SEATS, FROM_THE_TABLE), line
    for line in (
        "ninja one is dead",
        "ninja one is in the garden",
        "ninja escapes",
        "kill the Daimyo",
        "one hook left",
    ):
        assert defender.tell(line) == ANOTHER_SEATS, line
    assert attacker.tap("condition", kind="captain", condition="out") == ANOTHER_SEATS
    assert theft.table.ledger.state == before


def test_a_side_types_its_own_moves_in_any_of_their_forms_and_the_table_overrules(theft):
    attacker, defender, table = theft.open("attacker", "defender", "table")
    for page, line in (
        (attacker, "shuriken at the guard in the shrine minus six"),
        (attacker, "running ninja two enters the garden"),
        (attacker, "ninja three is stunned"),
        (defender, "attack rank four against ninja one minus six"),
        (defender, "the civilian in the shrine moves to the garden"),
        (table, "the civilian is dead"),
    ):
        assert page.tell(line) is None, line


@pytest.mark.parametrize("ready", [(), ("Sensei, place at random",)])
def test_the_attacker_neither_places_nor_starts_for_the_defender(pages, ready):
    box = pages("raid").play(*ready)
    (attacker,) = box.open("attacker")
    before = box.table.ledger.state
    assert all(attacker.tell(line) for line in ("place at random", "start", "ninja enters the garden", "alarm"))
    assert box.table.ledger.state == before


def test_spent_gear_is_refused_with_the_reason(theft):
    attacker, table = theft.play("Sensei, zero grenades left").open("attacker", "table")
    assert attacker.tell("drop smoke") == attacker.tap("throw_smoke") == "No grenades are left."
    assert table.tell("drop smoke") is None


@pytest.mark.parametrize(("striker", "total"), [("captain", 2 + 4), ("civilian", 2 + 2)])
def test_a_strike_has_its_strikers_rank(theft, striker, total):
    (defender,) = theft.open("defender")
    labels = [each["label"] for each in defender.frame["controls"]["offers"] if each.get("about") == "ninja 1"]
    assert f"Strike with the {striker}" in labels
    assert "Strike" not in labels
    assert defender.tap("attack", by_kind=striker, kind="ninja", number=1, faces=[1, 1, 6]) is None
    assert defender.frame["roll"]["total"] == total


def test_a_prize_that_is_carried_cannot_be_hidden(theft):
    (defender,) = theft.play("Sensei, ninja takes the prize").open("defender")
    assert "place_prize" not in defender.calls
    assert "cannot be hidden again" in defender.tell("place the prize in the dojo")
    assert defender.view["prize_bearer"] == "ninja 1"


def test_what_ends_the_raid_or_reveals_a_room_asks_first(theft):
    attacker, defender, table = theft.play("Sensei, ninja takes the prize").open("attacker", "defender", "table")
    before = theft.table.ledger.state
    assert "ends the game" in attacker.warning("escape", kind="ninja", number=1)
    assert "for good" in attacker.warning("escape", kind="ninja", number=2)
    assert "will see" in defender.warning("unblind_now", space="dojo")
    assert "the attacker wins" in defender.warning("declare", side="attacker")
    assert "ends the game" in table.warning("declare", side="attacker")
    assert theft.table.ledger.state == before
    assert attacker.insist("escape", kind="ninja", number=1) is None
    assert table.view["outcome"] == "attacker"


def test_a_correction_that_would_end_the_raid_asks_first(theft):
    (defender,) = theft.play("Sensei, the mission is assassination").open("defender")
    assert defender.warning("condition", kind="daimyo", condition="stunned") is None
    assert "the game ends" in defender.warning("condition", kind="daimyo", condition="out")
    assert defender.view["outcome"] is None


def test_one_player_chooses_a_man_and_the_other_seizes_hours(pages):
    day, night = pages("shinobishonen").open("day", "night")
    assert "Night chooses" in day.tell("I will play the Moon")
    assert "Day sets the scenes" in night.tell("seize the hour")
    assert night.tap("choose", who="moon") is day.tap("seize") is None
    assert day.view["cast"] == {"day": "sun", "night": "moon"}


@pytest.mark.parametrize("line", ["", " ", '""', "“ ”", "\u200b"])
def test_an_empty_line_is_not_saved(pages, line):
    (day,) = pages("shinobishonen").open("day")
    assert "no words" in day.tap("write", who="moon", domain="body", line=line)
    assert day.view["scroll"]["moon"]["body"]["written"] == []


def test_a_title_of_full_stops_is_kept(pages):
    (day,) = pages("shinobishonen").open("day")
    assert day.tap("name_story", title="...") is None
    assert day.view["title"] == "..."


def test_a_story_that_is_saved_for_later_is_in_the_history(pages):
    box = pages("shinobishonen").play("Sensei, call this story Plum Rain", "Sensei, next hour")
    (table,) = box.open("table")
    assert table.insist("new_story") is None
    (past,) = table.background["history"]["shinobishonen"]["games"]
    assert past["record"]["summary"] == "Plum Rain, day 1, hour of the Ram"
