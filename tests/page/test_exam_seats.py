"""In the exam, a phone does only what is its own ninja's, and lawful."""

import pytest

from companion.page.messages import Free


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Red threw twelve", "another seat"),
        ("Red has one star", "table view"),
        ("level three", "table view"),
        ("five minutes", "table view"),
        ("Blue is Front", "table view"),
        ("Blue is Goal", "table view"),
        ("that was Blue", "table view"),
        ("cancel Cheat", "table view"),
        ("strike out call one", "another seat"),
        ("add a Role called Trap", "table view"),
        ("warn us at two minutes", "table view"),
        ("Pass", "It is for Red to shout Pass."),
        ("we passed", "It is for Red to shout Pass."),
        ("Green Front", "Only Front tags, and Red is Front."),
        ("Cheat", "another seat"),
        ("Ninja Down", "You are not down while you have a star."),
    ],
)
def test_what_is_not_a_seats_own_is_refused_with_the_reason(pages, line, reason):
    (blue,) = pages(started=True).play("Enemy", "Cheat").open("blue")
    before = blue.view
    assert reason in blue.tell(line)
    assert blue.view == before


def test_a_seat_corrects_its_own_call_and_score(pages):
    (blue,) = pages(started=True).play("Enemy", "Cheat").open("blue")
    assert blue.tap("strike", place=2) is blue.tell("Blue threw four") is None
    assert blue.view["thrown"] == {"red": 0, "blue": 4, "green": 1}


def test_ninja_down_is_said_once_each_time_the_stars_run_out(pages):
    table = pages(started=True).play("Enemy! Enemy! Enemy!")
    (blue,) = table.open("blue")
    assert [blue.tap("down"), blue.tap("down")] == [None, "You have said that you are down."]
    table.play("Blue, Front!", "Red, Front!")
    assert blue.tap("down") is None


def test_a_yellow_who_gives_up_the_seat_before_the_first_throw_is_gone(pages):
    table = pages()
    yellow, page = table.open("yellow", "table")
    assert "yellow" in page.view["stars"]
    yellow.send(Free("yellow"))
    assert [*page.view["stars"]] == [*page.view["thrown"]] == [*page.view["roles"]] == ["red", "blue", "green"]
    table.open("yellow")
    assert "yellow" in page.view["stars"]


def test_after_it_yellow_stays_until_they_say_that_they_leave(pages):
    table = pages(started=True)
    yellow, page = table.open("yellow", "table")
    table.play("Enemy")
    page.send(Free("yellow"))
    assert "yellow" in page.view["stars"]
    (yellow,) = table.open("yellow")
    assert yellow.insist("leave", who="yellow") is None
    assert page.view["stars"] == {"red": 4, "blue": 2, "green": 3}


def test_a_seat_taken_in_play_joins_and_may_take_the_role_that_is_offered(pages):
    (yellow,) = pages(started=True).play("Enemy").open("yellow")
    assert yellow.view["stars"]["yellow"] == 3
    assert yellow.tap("yes") is yellow.tap("role_call", role="stealth") is None
    assert yellow.view["thrown"]["yellow"] == 1


def test_a_ninja_leaves_from_their_own_seat_and_stays_out_until_they_join_again(pages):
    (green,) = pages(started=True).play("Enemy").open("green")
    assert "another seat" in green.tell("Blue leaves")
    assert green.insist("leave", who="green") is None
    assert [*green.view["stars"]] == ["red", "blue"]
    assert green.tap("add_player", who="green") is None
    assert green.view["roles"]["green"] == "cheat"


def test_a_colour_tapped_after_a_restart_asks_first(pages):
    table = pages(started=True).play("Enemy")
    table.table.set_paused(True, restored=True)
    (blue,) = table.open("blue")
    assert "the paused one is put away" in blue.warning("join", who="blue")
    assert blue.view["called"] == []


def test_any_ninja_may_say_that_play_goes_on(pages):
    (green,) = pages(started=True).play("Pass", "wait 20", "Enemy! Enemy! Cheat!").open("green")
    assert green.tap("yes") is None
    assert (green.view["outcome"], green.view["score"]) == (None, 3)


def test_a_call_is_struck_by_its_number_while_play_goes_on(pages):
    table = pages(started=True).play("Enemy", "Cheat")
    (page,) = table.open("table")
    seen = page.seen()
    table.play("green: Point")
    assert page.tap("strike_number", seen, number="1") is None
    assert page.view["thrown"] == {"red": 0, "blue": 0, "green": 2}


def test_the_history_follows_a_correction_after_the_end(pages):
    table = pages(started=True).play("Enemy", "Cheat", "Sensei, we passed")
    (page,) = table.open("table")
    table.play("Sensei, cancel Enemy")
    history = page.background["history"]["ninjas"]
    assert history["best_score"] == 1
