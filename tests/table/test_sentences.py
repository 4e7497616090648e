import re

import pytest

from companion.table.sentences import confirmation
from tests.furnished import GAMES, furnished
from tests.runner import Sitting

UNSAID = {"kind", "by_kind", "minutes", "seconds", "hours"}
"""Slots that a question gives as part of a figure's name or of a length."""


@pytest.mark.parametrize("game", GAMES)
def test_every_order_has_a_question_that_says_all_its_values(game):
    table = furnished(game).table
    grammar = table.grammar()
    for call, form in grammar.forms.items():
        if form.phrase.kind == "question" or form.phrase.typed or call in ("yes", "no"):
            continue
        assert form.phrase.confirm, call
        for example in form.phrase.examples:
            command = grammar.read_command(example)[0] or grammar.read_shouts(example)[0]
            assert re.fullmatch(r"(?!Do you mean)[A-Z][^\[\]{}]* [^\[\]{}]*\?", confirmation(table, command)), example
            for slot in command.args.keys() - UNSAID if "{text}" not in form.phrase.confirm else ():
                assert slot in ("modifier", "faces") or re.search(rf"{{{slot}\b", form.phrase.confirm), example


def test_a_question_says_the_whole_action():
    table = Sitting(started=True).table
    (point,), (roll, _) = (
        table.grammar().read_shouts("Point"),
        table.grammar().read_command("I rolled two one target three"),
    )
    assert confirmation(table, point) == "Give Red a star for a Point?"
    assert confirmation(table, roll) == "Count your own dice, 2 and 1, against a target of 3?"


@pytest.mark.parametrize(
    ("game", "lines", "truth"),
    [
        ("ninjas", ["start", "Blue has one star"], "Blue has 3 stars again."),
        ("ninjas", ["start", "add five minutes"], "The exam is 30 minutes long again."),
        ("ninjas", ["set a tea timer for a minute", "cancel the timer"], "The tea timer has 1 minute left."),
        ("shinobigami", ["Red joins Oni", "Red loses Martial Arts"], "Red has Martial Arts back."),
        ("shinobishonen", ["set shame to two"], "Shame is one triangle."),
        ("raid", ["place at random", "start", "next turn"], "It is turn 1 again."),
    ],
)
def test_an_undo_says_what_is_true_again(game, lines, truth):
    assert Sitting(game).play(*(f"Sensei, {line}" for line in (*lines, "undo"))).said[-1].endswith(truth)


def test_talking_less_is_kept_over_a_restart():
    sitting = Sitting().play("Sensei, talk less")
    assert sitting.restart().table.announcer.talk.name == "QUIET"
