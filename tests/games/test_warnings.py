"""A spoken order that cannot be had back says so and asks. The same phrase in a script is obeyed at once."""

import pytest

from companion.inputs import Speech
from tests.furnished import furnished

THEFT = ("mission theft", "place the prize in the garden", "start", "yes", "ninja enters the garden")
FIGHT = ("Red attacks Blue", "Red plots three", "Blue plots two")


def after(game, lines, **options):
    sitting = furnished(game, **options).play(*(f"Sensei, {line}" for line in lines))
    sitting.forget()
    return sitting


def speak(sitting, line):
    """As hearing gives a phrase that it is sure of."""
    sitting.table.take(Speech(f"Sensei, {line}", phrase=sitting.table.grammar().read_command(line)[0]))


@pytest.mark.parametrize(
    ("game", "before", "line", "warning"),
    [
        ("raid", (*THEFT, "ninja takes the prize"), "the ninja escapes", "That ends the game."),
        ("raid", (), "the Daimyo is dead", "That ends the game."),
        ("raid", ("start",), "new match", "That ends the game."),
        ("raid", ("place the Daimyo in the shrine",), "place at random", "the defender's own placement"),
        ("shinobigami", (), "end the session", "That ends the game."),
        ("shinobigami", (), "Red knows the Secret of Blue", "That shows Cricket's Secret to Heron."),
        ("shinobigami", FIGHT, "Red uses their Ohgi", "That shows Heron's Ohgi to Cricket."),
        ("shinobigami", ("start the Climax",), "Red has a flashback", "Heron's Secret to Cricket and Willow."),
        ("shinobigami", ("next scene",), "next cycle", "That skips the scene of Cricket and Willow."),
        ("shinobigami", FIGHT, "next scene", "That ends the fight."),
    ],
)
def test_it_is_asked_about_once(game, before, line, warning):
    sitting = after(game, before)
    state = sitting.table.ledger.state
    speak(sitting, line)
    assert (warning in sitting.said[-1], sitting.table.ledger.state) == (True, state)
    assert sitting.play("yes").table.ledger.state != state
    assert sitting.play("Sensei, undo", f"Sensei, {line}").table.ledger.state != state


@pytest.mark.parametrize(
    ("game", "before", "line"),
    [
        ("raid", THEFT, "ninja two escapes"),
        ("shinobigami", ("next scene",), "next scene"),
        ("shinobigami", FIGHT, "next round"),
        ("shinobigami", (), "Red knows the Location of Blue"),
        ("shinobigami", (), "Red knows the Ohgi of Green"),
    ],
)
def test_ordinary_play_is_not_held_up(game, before, line):
    sitting = after(game, before)
    state = sitting.table.ledger.state
    speak(sitting, line)
    assert sitting.table.ledger.state != state


def test_a_secret_that_a_spoken_check_finds_waits_for_a_jinx():
    sitting = after("shinobigami", ["next scene"], dice=[5, 6])
    speak(sitting, "Red seeks the Secret of Green with Bluff")
    assert "Cricket may force a reroll" in sitting.said[-1]
    assert sitting.view("red")["ninjas"]["green"]["secret"] is None
    speak(sitting, "let it stand")
    assert "city" in sitting.view("red")["ninjas"]["green"]["secret"]
