import random

import pytest

from companion.games.game import TABLE
from companion.games.offer import Rank
from companion.inputs import Command
from companion.table import offering
from tests.furnished import GAMES
from tests.runner import Sitting


def reply(sitting, *lines):
    sitting.forget()
    return " ".join(sitting.play(*lines).said)


def test_a_first_exam_is_at_game_one_and_each_step_waits_for_the_table():
    sitting = Sitting()
    before = sitting.state
    assert "Front tells the story" in reply(sitting, "Sensei, how do we play?")
    assert sitting.state == before
    assert "Your mission" in reply(sitting, "next")
    assert "Take a colour each" in reply(sitting, "next")
    assert (sitting.state["level"], reply(sitting, "Red!", "wait 30", "Blue!")) == (1, "")
    assert reply(sitting, "Green!").endswith("shout Point.")
    assert reply(sitting, "wait 300", "Problem!") == ""
    assert "shout Problem" in reply(sitting, "Point!")
    assert "Blue, Front" in reply(sitting, "Problem!")
    assert "Front shouts Pass" in reply(sitting, "Green, Front!")
    assert reply(sitting, "Point!", "next") == ""


def test_only_a_box_that_has_never_played_offers_to_teach():
    assert Sitting().play("wait 60").said == []
    assert not any("teach" in text for text in Sitting().play("Red! Blue! Green!").restart().said)
    told_the_level = Sitting(level=3)
    told_the_level.table.greet()
    assert not any("teach" in text for text in told_the_level.said)
    for answer, level in (("no", 6), ("yes", 1), ("press sensei", 1)):
        sitting = Sitting().restart()
        assert "I will teach you" in sitting.said[-1]
        assert sitting.play(answer, "Red! Blue! Green!").state["level"] == level


def test_an_exam_under_way_is_left_only_after_a_yes():
    sitting = Sitting(started=True).play("Enemy!", "Sensei, how do we play", "no")
    assert (sitting.state["level"], sitting.state["score"]) == (6, 1)
    assert sitting.play("Sensei, teach us", "yes").state["level"] == 1


def test_the_custom_start_with_an_answer_taken_back():
    sitting = Sitting().play("Sensei, help us set up", "Blue", "next", "press sensei", "Sensei, yes", "20", "Green")
    assert reply(sitting, "Sensei, undo").endswith("Who is Goal?")
    state = sitting.play("Blue", "Green", "Sensei, start").state
    assert (state["front"], state["seconds_left"]) == ("blue", 1200)
    assert state["roles"] == {"red": "cheat", "blue": "goal", "green": "enemy"}


def test_talking_a_step_over_does_not_move_it_on():
    sitting = Sitting().play("Sensei, help us set up", "Blue")
    assert reply(sitting, "yes", "okay", "wait 120") == ""
    assert "the Team" in reply(sitting, "next")


def test_a_scroll_takes_bare_answers_whole_commands_and_skips():
    sitting = Sitting("shinobishonen").play(
        "Sensei, help us set up", "19", "wait 90", "twenty four", "2'1", "skip", "three"
    )
    sitting.play("wait 301", "two", "Sensei, two two", "Sensei, set Sun heart strength to four", "one oh")
    strengths = [[each["strength"] for each in side.values()] for side in sitting.state["scroll"].values()]
    assert strengths == [["2'1", "1'0", "3'0"], ["2'2", "4'0", "1'0"]]
    assert (sitting.state["ages"], "The scroll is ready" in sitting.said[-1]) == ({"moon": 19, "sun": 24}, True)


def test_a_shinobigami_character():
    skills = ["Footwork", "Blade", "Speed", "Climbing", "Bluff", "Hidden Weapons"]
    sitting = Sitting("shinobigami").play(
        "Sensei, help us set up", "Blue", "Kurama", *skills, "Blade", "Bluff", "Order"
    )
    card = sitting.view("blue")["ninjas"]["blue"]
    assert (card["clan"], {*card["skills"]}) == ("kurama", {skill.lower() for skill in skills})
    assert (card["ohgi"]["skill"], card["conviction"].lower()) == ("bluff", "order")


def test_a_manor_is_described_and_none_of_it_is_cut_off():
    sitting = Sitting("raid").play("Sensei, help us set up", "no", "the main gate", "kitchen", "main gate", "dojo")
    assert "needs 3 rooms" in reply(sitting, "done")
    sitting.play("shrine", "dojo", "main gate", "done", "day", "theft", "yes", "Sensei, start the raid")
    assert {space["name"]: space["adjoins"] for space in sitting.state["spaces"]} == {
        "main gate": ["kitchen", "shrine"],
        "kitchen": ["dojo", "main gate"],
        "dojo": ["kitchen", "shrine"],
        "shrine": ["dojo", "main gate"],
    }
    assert [sitting.state[field] for field in ("stage", "time", "mission")] == ["play", "day", "theft"]


def test_the_games_own_question_comes_first_and_a_lesson_can_be_left():
    sitting = Sitting("raid").play("Sensei, teach us", "next", "skip", "skip", "yes", "Sensei, next")
    assert reply(sitting, "Sensei, ninja enters the barracks").endswith("Reveal the barracks?")
    assert "Tell me each action" in reply(sitting, "yes")
    for leaving in ("Sensei, stop teaching", "Sensei, play ninjas"):
        assert sitting.play("Sensei, teach us", leaving).table.lesson_step is None


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("call", ["how do we play", "help us set up"])
def test_the_tables_page_can_tap_through_every_lesson_in_short_steps(game, call):
    rng, sitting = random.Random(2), Sitting(game).play(f"Sensei, {call}")
    table = sitting.table
    assert all(each.call != "next_step" for seat in table.seats() for each in table.offers(seat))
    for _ in range(40):
        if table.lesson_step is None:
            break
        taps = [each for each in table.offers(TABLE) if each.call in ("next_step", "yes")]
        tap = rng.choice([each for each in taps if each.rank is Rank.DUE] or taps)
        values = {slot.name: rng.choice(slot.choices).value for slot in tap.slots}
        table.take(offering.command(table.grammar(), tap, values))
    assert table.lesson_step is None
    assert max(len(text.split()) for text in sitting.said) <= 45


def test_a_players_own_page_cannot_answer_for_the_table():
    table = Sitting(started=True).play("Sensei, how do we play").table
    for command in (Command("yes"), Command("next_step", {"answer": "yes"}), Command("teach")):
        assert (bool(table.objection("red", command)), table.objection(TABLE, command)) == (True, None)
