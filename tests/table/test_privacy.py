"""A line that may give private text is stored in private, or refused with none of its words."""

import json

import pytest

from companion.inputs import Command, Speech
from companion.table import privacy
from tests.furnished import GAMES, furnished
from tests.runner import Sitting


@pytest.fixture(scope="module")
def session():
    return Sitting("shinobigami").play("Sensei, Red joins Kurama", "Sensei, Blue joins Oni")


def public(sitting):
    return json.dumps([sitting.lines, sitting.notices]).lower()


@pytest.mark.parametrize(
    ("line", "call", "text"),
    [
        ("the Secret of Red is that she works for Otogi", "write_secret", "she works for Otogi"),
        ("Red Secret: you love Blue", "write_secret", "you love Blue"),
        ("okay, Red’s secert - you love Blue", "write_secret", "you love Blue"),
        ("give Red a new secret: Blue loses Stealth", "write_secret", "Blue loses Stealth"),
        ("please set Red's Secret to That night, you ran.", "write_secret", "That night, you ran."),
        ("Red Secret is Who killed your father?", "write_secret", "Who killed your father?"),
        ("Red Secret: out", "write_secret", "out"),
        ("Red Ohgi: Falling Petals", "write_ohgi", "Falling Petals"),
        ("Red's special move: Falling Petals", "write_ohgi", "Falling Petals"),
        ("Red's Ougi is called Still Water", "write_ohgi", "Still Water"),
        ("Red Ohgi effect: Blue takes close damage", "ohgi_effect", "Blue takes close damage"),
        ("Red mission is complete the ritual", "write", "complete the ritual"),
    ],
)
def test_a_near_form_is_stored(session, line, call, text):
    command = privacy.read(session.table, f"Sensei, {line}")
    assert (command.call, command.args["who"], command.args["words"]) == (call, "red", text)


@pytest.mark.parametrize(
    "line",
    [
        "Red mission is Find the bell. Secret is works for Otogi",
        "Red mission: find the bell and her secret is she works for Otogi",
        "Red Ohgi is Petals; Secret: works for Otogi",
        "Red secret she works for Otogi",
        "Rde's Secret is she works for Otogi",
        "my secret is that I work for Otogi",
        "Secret: Red joins Otogi",
        "secret for Red, she works for Otogi",
        "give Red the secret she works for Otogi",
        "Red secretly joins Otogi",
        "Red Secret is " + "Otogi " * 150,
        "Red Secret is " + "Otogi " * 400,
    ],
    ids=lambda line: line[:70],
)
def test_any_other_form_changes_nothing_and_is_not_repeated(session, line):
    before = session.table.ledger.state
    session.forget()
    session.play(f"Sensei, {line}")
    assert session.table.ledger.state == before
    assert "otogi" not in public(session)
    assert ("600 characters" if len(line) > 600 else "Secret") in session.said[-1]


def test_a_spoken_secret_is_neither_stored_nor_obeyed(session):
    before = session.table.ledger.state
    session.table.take(Speech("Sensei, the Secret of Red is that she works for Otogi"))
    assert (session.table.ledger.state, session.said[-1]) == (before, privacy.TYPED_ONLY)


@pytest.mark.parametrize(
    "line",
    [
        "what is Red's Secret",
        "how much is a Secret worth",
        "Red's trying to dig up Blue's secret using Bluff",
        "Red learned Blue's secret",
        "Red lets loose her Ohgi",
        "Red Ohgi",
        "Red Ohgi Break",
        "make Red's Secret public",
    ],
)
def test_talk_about_a_secret_is_left_to_be_understood(session, line):
    assert privacy.read(session.table, line) is None


def test_a_hash_in_a_secret_begins_no_comment():
    sitting = Sitting("shinobigami").play("Sensei, Red Secret: you are agent #7")
    assert sitting.view("red")["ninjas"]["red"]["secret"] == "you are agent #7"


@pytest.mark.parametrize("game", GAMES)
def test_no_guard_changes_what_an_example_means(game):
    table = furnished(game).table
    grammar = table.grammar()
    for example in (example for form in grammar.forms.values() for example in form.phrase.examples):
        if guarded := privacy.read(table, example):
            exact = grammar.read_command(example)[0]
            assert isinstance(guarded, Command), example
            assert (guarded.call, guarded.args) == (exact.call, exact.args)


def test_the_defender_places_in_their_own_words():
    lines = "the captain is in the kitchen", "hide the Daimyo in the shrine", "the prize is in the dojo"
    sitting = Sitting("raid").play(*(f"Sensei, {line}" for line in lines))
    raid = sitting.table.ledger.state
    assert [(each.kind, each.space) for each in raid.defenders] == [("captain", "kitchen"), ("daimyo", "shrine")]
    assert (raid.prize, raid.under_way) == ("dojo", False)
    assert [line["call"] for line in sitting.events("heard")] == ["place", "place", "place_prize"]
    assert "kitchen" not in json.dumps([sitting.events("heard"), sitting.said, sitting.notices])


def test_several_are_placed_at_once():
    sitting = Sitting("raid").play("Sensei, 3 civilians are in the kitchen")
    assert [(each.kind, each.space) for each in sitting.table.ledger.state.defenders] == [("civilian", "kitchen")] * 3


@pytest.mark.parametrize(
    "line", ["the Daimyo and his wife are in the shrine", "three samurai barracks", "the kitchen has the captain"]
)
def test_any_other_placing_is_refused_unheard(line):
    sitting = Sitting("raid").play(f"Sensei, {line}")
    assert (sitting.events("heard"), sitting.table.ledger.state.defenders) == ([], [])
    assert sitting.said[0].startswith("That may say where something is hidden")


def test_once_the_raid_is_on_only_a_figure_in_sight_is_moved_by_name():
    sitting = Sitting("raid").play("Sensei, the captain is in the kitchen", "Sensei, start", "yes")
    sitting.forget()
    assert sitting.play("Sensei, the captain is in the dojo").events("heard") == []
    sitting.play("Sensei, unblind the kitchen now", "Sensei, the captain is in the garden")
    assert sitting.events("heard")[-1]["call"] == "put"
