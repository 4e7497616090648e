"""The offers: each can be said, each is allowed, none gives a secret away, and following them plays a game."""

import random

import pytest

from companion.games.game import TABLE, Game
from companion.games.offer import ANYONE, Rank
from companion.inputs import Command
from companion.table import offering
from tests.furnished import GAMES, furnished
from tests.runner import Sitting

STEPS = 40


def filled(grammar, offer, rng):
    """A command made as a page or a conversation would: by filling whatever is missing."""
    values = {}
    for slot in offering.missing(grammar, offer, {}):
        value = rng.choice(slot.choices).value if slot.choices else "Rain"
        values[slot.name] = [value] * 3 if slot.many else value
    return offering.command(grammar, offer, values)


def calls(sitting, seat, rank=None):
    return [each.call for each in sitting.table.offers(seat) if not each.common and rank in (None, each.rank)]


def only(sitting, seat, call, **args):
    (found,) = (each for each in sitting.table.offers(seat) if each.call == call and args.items() <= each.args.items())
    return found


def choices(offer, name):
    return next([each.value for each in slot.choices] for slot in offer.slots if slot.name == name)


@pytest.mark.parametrize("game", GAMES)
def test_each_offer_is_a_sentence_of_the_grammar_that_its_seat_may_give(game, monkeypatch):
    rng = random.Random(1)
    monkeypatch.setattr("companion.table.roller.randbelow", rng.randrange)
    table = furnished(game).table
    tried = set()
    for _ in range(STEPS):
        seat = rng.choice([TABLE, *table.ledger.game.seats(table.ledger.state)])
        grammar, offers = table.grammar(), table.offers(seat)
        for offer in offers:
            if (sample := (offer.call, *offer.args.items())) not in tried:
                tried.add(sample)
                command = filled(grammar, offer, rng)
                assert command, offer
                read = grammar.read_shouts(command.text)[0] if offer.shout else grammar.read_command(command.text)[0]
                assert (read.call, read.args) == (command.call, command.args), command.text
                assert table.offered(seat, command), command.text
        playing = [each for each in offers if each.rank <= Rank.USUAL and (not each.common or each.call == "yes")]
        due = [each for each in playing if each.rank is Rank.DUE]
        if playing:
            table.take(filled(grammar, rng.choice(due if due and rng.random() < 0.8 else playing), rng))
    assert len({sample[0] for sample in tried}) > len(table.grammar().forms) * 0.6


@pytest.mark.parametrize("game", GAMES)
def test_anyone_is_offered_all_that_can_be_said(game):
    table = furnished(game).table
    grammar = table.grammar()
    for phrase in (*grammar.game_phrases.values(), *grammar.common_phrases.values()):
        for example in phrase.examples:
            assert table.offered(ANYONE, grammar.read_command(example)[0]), example


def test_a_game_with_no_offers_of_its_own_offers_its_grammar_as_far_as_it_allows(monkeypatch):
    sitting = furnished("shinobigami")
    monkeypatch.setattr(type(sitting.table.ledger.game), "offers", Game.offers)
    assert choices(only(sitting, "red", "plot"), "who") == ["red"]
    assert "write_secret" in calls(sitting, "gm")
    assert not {"write_secret", "plot"} & {*calls(sitting, TABLE)}


def test_a_missing_value_has_its_own_question():
    sitting = Sitting("shinobishonen")
    test, grammar = only(sitting, "day", "test"), sitting.table.grammar()
    given = {"who": "moon", "domain": "body"}
    assert [slot.question for slot in offering.missing(grammar, test, given)] == ["Strength or resilience?"]
    assert offering.command(grammar, test, given) is None
    assert offering.command(grammar, test, given | {"aspect": "strength"}).text == "test Moon body strength"


def test_a_ninja_is_offered_only_their_own_shouts():
    sitting = Sitting(level=3, started=True)
    shouts = {seat: [each.label for each in sitting.table.offers(seat) if each.shout] for seat in ("red", "blue")}
    assert shouts["red"] == ["Blue, Front!", "Green, Front!", "Pass!"]
    assert shouts["blue"] == ["Point!", "Enemy!"]
    assert not sitting.table.offered("red", Command("down"))
    sitting.play("blue: Point!", "green: Point!")
    assert calls(sitting, "red", Rank.DUE) == ["front", "front"]


def test_the_roll_call_awaits_those_who_have_not_answered():
    sitting = Sitting().play("Blue!")
    assert [each.label for each in sitting.table.offers() if each.rank is Rank.DUE] == ["Red!", "Green!"]


def test_a_fight_awaits_plots_then_the_higher_plot_then_the_dodge():
    sitting = furnished("shinobigami", dice=[5, 6]).play("Sensei, Red attacks Blue")
    assert (calls(sitting, "red", Rank.DUE), calls(sitting, TABLE, Rank.DUE)) == (["plot"], [])
    sitting.play("Sensei, Red plots three", "Sensei, Blue plots two")
    assert (calls(sitting, "red", Rank.DUE), calls(sitting, "blue", Rank.DUE)) == (
        ["attack", "attack", "pass_turn"],
        [],
    )
    assert choices(only(sitting, "red", "attack", ninpo="iron rain"), "other") == ["blue"]
    sitting.play("Sensei, Red attacks Blue")
    assert calls(sitting, "blue", Rank.DUE) == ["dodge", "escape", "take_hit"]


def test_the_raids_offers_owe_nothing_to_what_is_hidden():
    def offers(room):
        lines = (f"place the Daimyo in the {room}", f"place the prize in the {room}", "mission theft", "start", "yes")
        table = Sitting("raid").play(*(f"Sensei, {line}" for line in lines)).table
        return [table.offers(seat) for seat in (ANYONE, TABLE, "attacker")]

    assert offers("shrine") == offers("library")


def test_the_attacker_cannot_touch_the_placement_and_a_figure_in_sight_can_be_struck():
    sitting = Sitting("raid").play("Sensei, place the Daimyo in the shrine")
    assert not {"place", "place_at_random", "start", "enter"} & {*calls(sitting, "attacker")}
    sitting.play("Sensei, ninja enters the shrine", "yes", "Sensei, the Daimyo is asleep")
    assert only(sitting, "attacker", "kill", kind="daimyo").about == "daimyo"
    assert "kill" not in calls(sitting, "defender")
