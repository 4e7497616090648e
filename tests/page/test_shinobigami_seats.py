"""A Shinobigami player's phone is held to the rules, and asks before what cannot be had back."""

import pytest
from msgspec.structs import replace

from companion.games.shinobigami.ninja import Ninpo

FIGHT = ("Red attacks Blue", "Red plots three", "Blue plots two")
BRAWL = ("Red attacks Blue", "Green joins the fight", "Red plots five", "Blue plots two", "Green plots four")
SEEK = {"who": "red", "fact": "secret", "other": "green", "skill": "bluff"}


@pytest.fixture
def party(pages):
    def open_party(*lines, dice=()):
        box = pages("shinobigami", dice=dice).play("load ../../../examples/shinobigami-party.toml")
        return box.play(*(f"Sensei, {line}" for line in lines))

    return open_party


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        (BRAWL, "Red attacks Blue with Iron Rain", "Cricket is out of range: Iron Rain reaches 2."),
        (BRAWL, "Green attacks Red", "It is the turn of Heron."),
        (("Red attacks Blue", "Red plots one", "Blue plots one"), "Blue attacks Red with Hornet Swarm", "costs 2"),
        (("next scene",), "Red attacks Blue", "You do not know the Location of Cricket."),
        (("next scene",), "Blue seeks the Secret of Red with Bluff", "This scene belongs to Heron."),
        (("next scene", "Red rests with Blade with one two"), "Red seeks the Secret of Blue with Bluff", "already"),
        (("next scene", "Blue has no Secret"), "Red seeks the Secret of Blue with Bluff", "Cricket has no Secret."),
        ((*BRAWL, "Green loses Stealth"), "Green joins the fight", "cannot rejoin"),
        ((*BRAWL, "Green loses Stealth", "next round"), "Green plots two", "cannot rejoin"),
        (("Red attacks Green",), "Blue joins the fight", "takes an Emobond"),
        (FIGHT, "Blue claims the Prize", "you have none to claim"),
        ((*FIGHT, "Red uses their Ohgi"), "Blue breaks the Ohgi", "before this use"),
        (FIGHT, "Green uses their Ohgi", "You are not in this fight."),
        ((*FIGHT, "Red attacks Blue with four four"), "Blue withdraws", "An attack is waiting"),
        ((), "Blue feels Anger for Red", "no Emobond"),
        ((), "Red adds attack Ninpo iron rain", "a Ninpo of that name"),
        (("Red adds equip Ninpo Ash", "Red adds equip Ninpo Fog"), "Red adds equip Ninpo Dew", "4 Ninpo"),
        (("Blue knows the Ohgi of Red",), "Red Ohgi is Falling Petals", "only the game master"),
    ],
)
def test_a_phone_is_refused_with_the_reason_and_the_game_master_is_not(party, before, line, reason):
    box, seat = party(*before), line.split()[0].lower()
    (phone,), state = box.open(seat), box.table.ledger.state
    command = box.table.grammar().read_command(line)[0]
    assert reason in phone.tell(line)
    assert box.table.ledger.state == state
    assert "words" in command.args or not any(each.admits(command) for each in box.table.offers(seat))
    assert box.table.objection("gm", command) is None


def test_a_secret_found_by_a_tap_waits_for_a_jinx(party):
    red, blue = party("next scene", dice=[5, 6, 1, 2]).open("red", "blue")
    assert red.tap("seek", **SEEK) is None
    assert red.view["ninjas"]["green"]["secret"] is None
    assert "Cricket may still force a reroll" in red.tell("next scene")
    assert red.tell("let it stand")
    assert blue.tap("reroll", who="blue") is None
    assert (red.view["check"]["outcome"], red.view["ninjas"]["green"]["secret"]) == ("failure", None)


def test_once_it_stands_it_is_shown_and_no_jinx_follows(party):
    red, blue = party("next scene", dice=[5, 6]).open("red", "blue")
    assert [red.tap("seek", **SEEK), blue.tap("let_stand", who="blue")] == [None, None]
    assert "city" in red.view["ninjas"]["green"]["secret"]
    assert blue.tap("reroll", who="blue") == "It is too late: the Secret has been shown."


def test_a_phone_that_types_let_it_stand_speaks_for_itself_alone(party):
    red, blue, green = party("next scene", "Green has one jinx gear", dice=[5, 6]).open("red", "blue", "green")
    assert [red.tap("seek", **SEEK), blue.tell("let it stand")] == [None, None]
    assert blue.tell("let it stand")
    assert red.view["ninjas"]["green"]["secret"] is None
    assert green.tell("let it stand") is None
    assert "city" in red.view["ninjas"]["green"]["secret"]


def test_the_attacker_chooses_the_ailment(party):
    box = party(*FIGHT, "Red passes", "Blue attacks Red with Hornet Swarm I rolled six and six", "Red takes the hit")
    red, blue = box.open("red", "blue")
    assert red.tap("suffer", who="red", ailment="missing in action")
    assert red.tell("Missing in Action")
    assert blue.tap("suffer", who="red", ailment="breakdown") is None
    assert red.view["ninjas"]["red"]["ailments"] == ["breakdown"]


def test_an_ally_joins_late_plots_and_passes(party):
    (green,) = party(*FIGHT).open("green")
    for call, args in (("enter", {}), ("plot", {"plot": 6}), ("pass_turn", {})):
        assert green.tap(call, who="green", **args) is None
    assert (green.view["combat"]["plots"]["green"], green.view["to_act"]) == (6, ["red"])


@pytest.mark.parametrize(
    ("before", "seat", "call", "args", "warning"),
    [
        (FIGHT, "red", "ohgi", {"who": "red"}, "Cricket will learn Heron's Ohgi"),
        (FIGHT, "table", "next_round", {}, "skips the turn of Heron and Cricket"),
        (("start the Climax", *FIGHT[1:], "that is everyone"), "red", "flashback", {"who": "red"}, "reveals Heron's"),
        (("next scene",), "table", "next_scene", {}, "Heron has had no check"),
        ((), "gm", "know", {"who": "red", "fact": "secret", "other": "blue"}, "shown on their page"),
    ],
)
def test_what_cannot_be_had_back_is_asked_first(party, before, seat, call, args, warning):
    box = party(*before)
    (page,), state = box.open(seat), box.table.ledger.state
    assert warning in page.warning(call, **args)
    assert box.table.ledger.state == state


def test_a_ninpo_with_no_word_in_its_name_is_refused_and_a_saved_one_can_be_dropped(party):
    box = party()
    (red,), state = box.open("red"), box.table.ledger.state
    assert "needs a word that can be said" in red.tap("add_ninpo", who="red", type="attack", words="!!!")
    assert box.table.ledger.state == state
    saved = replace(state.ninjas["red"], ninpo=(Ninpo("!!!"),))
    box.table.ledger.commit(replace(state, ninjas=state.ninjas | {"red": saved}), None)
    box.play("Sensei, how is Red")
    assert red.tap("drop_ninpo", who="red", ninpo=red.view["ninjas"]["red"]["ninpo_keys"][1]) is None
    assert len(red.view["ninjas"]["red"]["ninpo"]) == 1
