import pytest

from companion.grammar.lengths import find_lengths, length_args, seconds_in
from companion.table.timers import MOST_TIMERS
from tests.furnished import GAMES
from tests.runner import Sitting

LENGTHS = {
    "ninety seconds": 90,
    "a minute": 60,
    "half a minute": 30,
    "a minute and a half": 90,
    "two and a half minutes": 150,
    "2 minutes and 5 seconds": 125,
    "half an hour": 1800,
    "an hour and a half": 5400,
    "two hours ten minutes": 7800,
}


def tell(sitting, *lines):
    sitting.forget()
    return sitting.play(*(line if line.startswith("wait") else f"Sensei, {line}" for line in lines))


def left(sitting):
    return {timer["name"]: timer["seconds_left"] for timer in sitting.state["timers"]}


def test_lengths_are_read_as_people_say_them():
    grammar = Sitting().table.grammar()
    for said, seconds in LENGTHS.items():
        assert seconds_in(grammar.read_command(f"set a timer for {said}")[0].args) == seconds
        assert [*find_lengths(f"Give us {said}, please")] == [(seconds, 8, 8 + len(said))]
        assert seconds_in(grammar.forms["set_timer"].command(length_args(seconds)).args) == seconds


def test_a_unit_may_be_typed_in_the_singular_but_is_not_listened_for():
    grammar = Sitting().table.grammar()
    assert grammar.read_command("add 2 minute")[0].args == {"minutes": 2}
    assert grammar.commands.match(["add", "two", "minute"]) is None


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        ("five more minutes", 300),
        ("a 5-minute timer", 300),
        ("a second timer for a couple of minutes", 120),
        ("three quarters of an hour", 2700),
        ("timer 1:30", 90),
        ("a timer for 1/2 an hour", 1800),
        ("3/4 hour", 2700),
        ("1½ hours", 5400),
        (".5 hours", 1800),
        ("1 hour, 15 minutes and 30 seconds", 4530),
        ("add 5 minutes to the 1 hour timer", 300),
        ("roll two d six", None),
        ("it's Red's turn", None),
    ],
)
def test_a_length_is_found_in_a_sentence(said, seconds):
    assert next(find_lengths(said), [None])[0] == seconds


@pytest.mark.parametrize("game", GAMES)
def test_timers_ring_at_their_own_times_and_leave_the_game_alone(game):
    sitting, untimed = Sitting(game, started=True), Sitting(game, started=True).play("wait 100")
    assert sitting.events("state")[0]["timers"] == []
    tell(sitting, "set a pizza timer for a minute and a half", "start a 45 second timer", "wait 100")
    assert [(line["at"], line["text"]) for line in sitting.events("said")][2:] == [
        (45, "The 45 second timer is up."),
        (90, "The pizza timer is up."),
    ]
    assert [len(line["timers"]) for line in sitting.events("state")] == [1, 2, 1, 0]
    assert sitting.state == untimed.state


def test_a_timer_is_asked_about_lengthened_paused_and_cancelled():
    sitting = tell(Sitting(started=True), "set a tea timer for five minutes", "set a timer for an hour", "wait 60")
    assert tell(sitting, "how long is left on the tea timer").said == ["The tea timer has 4 minutes left."]
    tell(sitting, "add 30 seconds to the tea timer", "pause the 1 hour timer", "wait 10")
    assert left(sitting) == {"tea": 260, "1 hour": 3540}
    tell(sitting, "resume the timer", "wait 10", "cancel the tea timer")
    assert (left(sitting), sitting.state["seconds_left"]) == ({"1 hour": 3530}, 1720)


def test_among_several_it_asks_which():
    sitting = tell(Sitting(), "set a timer for 5 minutes", "set a timer for 5 minutes", "cancel the timer")
    assert (sitting.said[-1], len(left(sitting))) == ("Cancel the other 5 minute timer?", 2)
    assert left(tell(sitting, "yes")) == {"5 minute": 300}


def test_with_no_side_timer_the_timer_is_the_exams():
    sitting = tell(Sitting(started=True), "add a minute to the timer", "pause the timer", "wait 5")
    assert (sitting.state["seconds_left"], sitting.state["paused"]) == (1860, True)
    assert tell(sitting, "resume the timer", "cancel the timer", "yes").state["seconds_left"] is None


def test_a_timer_runs_through_a_pause_and_a_change_of_game():
    sitting = tell(Sitting(started=True), "set a timer for a minute", "pause", "wait 10", "play the raid", "wait 10")
    assert left(sitting) == {"1 minute": 40}


def test_undo_takes_timers_and_throws_back_in_their_order_and_gives_no_time_back():
    sitting = tell(Sitting(started=True), "set a timer for a minute").play("Enemy!")
    tell(sitting, "cancel the timer", "roll a die", "wait 10", "undo")
    assert (left(sitting), sitting.state["score"]) == ({"1 minute": 50}, 1)
    assert (left(tell(sitting, "undo")), sitting.state["score"]) == ({"1 minute": 50}, 0)
    assert left(tell(sitting, "undo")) == {}
    assert (left(tell(sitting, "redo", "redo")), sitting.state["score"]) == ({"1 minute": 50}, 1)


def test_timers_outlive_a_kill(tmp_path):
    sitting = Sitting("raid", journal=tmp_path / "journal.db")
    tell(sitting, "set a tea timer for 2 minutes", "set a nap timer for an hour", "pause the nap timer", "wait 30")
    assert left(sitting.restart()) == {"tea": 90, "nap": 3600}
    assert tell(sitting, "wait 90").said == ["The tea timer is up."]
    assert left(sitting.restart()) == {"nap": 3600}


def test_saved_timers_that_make_no_sense_are_dropped():
    sitting = Sitting()
    sitting.journal.prefer("timers", {"timers": [{"name": "tea", "left_s": -4}]})
    assert left(sitting.restart()) == {}


def test_the_limits_are_said():
    sitting = tell(Sitting(), "set a timer for 12 hours", "add 12 hours 5 minutes to the timer")
    assert sitting.said[-1] == "A timer runs for 1 second to 24 hours."
    tell(sitting, *["set a timer for a minute"] * MOST_TIMERS)
    assert (sitting.said[-1], len(left(sitting))) == ("I keep 8 timers at most. Cancel one first.", MOST_TIMERS)


def test_as_one_rings_the_games_clock_is_not_changed_unasked():
    sitting = Sitting(started=True).play("Sensei, set a timer for a minute", "wait 60")
    sitting.play("Sensei, stop it", "Sensei, five more minutes")
    assert (sitting.state["paused"], sitting.state["seconds_left"]) == (False, 1740)
    assert sitting.said[-1] == "Add 5 minutes to the exam's clock?"
