"""A tap means what its screen showed, or it is refused with a word."""

import json
import time

import pytest

from companion.page.connection import LATE_S
from companion.page.messages import Upload
from companion.page.orders import MOVED_ON
from companion.page.uploads import MAX_FILE_BYTES

PARTY = ("Sensei, Red joins Kurama", "Sensei, Blue joins Oni")


def test_a_point_that_crosses_a_tag_to_its_thrower_is_refused(pages):
    red, blue = pages(started=True).open("red", "blue")
    seen = blue.seen()
    assert red.tap("front", who="blue") is None
    assert blue.tap("point", seen) == MOVED_ON
    assert (blue.view["front"], blue.view["stars"]) == ("blue", {"red": 2, "blue": 4, "green": 3})


def test_two_who_throw_at_once_both_count_and_one_who_taps_twice_does_not(pages):
    blue, green = pages(started=True).open("blue", "green")
    seen = blue.seen()
    assert [page.tap("point", seen) for page in (blue, green, blue)] == [None, None, MOVED_ON]
    assert blue.tap("point") is None
    assert blue.view["thrown"] == {"red": 0, "blue": 2, "green": 1}


def test_a_spoken_throw_does_not_spoil_a_tap(pages):
    table = pages(started=True)
    (blue,) = table.open("blue")
    seen = blue.seen()
    table.play("Cheat!", "Sensei, roll two d six")
    assert blue.tap("point", seen) is None
    assert (blue.view["score"], blue.frame["heard"]) == (2, "Point (Blue)")


@pytest.mark.parametrize("line", ["Ninja Down", "Point", "Goal", "Red Front"])
def test_front_is_refused_what_only_the_others_shout(pages, line):
    (red,) = pages(started=True).open("red")
    assert red.tell(line)
    assert (red.view["front"], red.view["score"], red.view["stars"]["red"]) == ("red", 0, 3)


@pytest.mark.parametrize(
    ("game", "lines", "call", "args"),
    [
        ("shinobishonen", ["Sensei, turmoil is five"], "climax", {}),
        ("shinobishonen", ["Sensei, shame is five"], "face_shame", {}),
        ("shinobishonen", ["Sensei, turmoil is three"], "seize", {"hour": "horse"}),
        ("shinobishonen", [], "next_hour", {}),
        ("shinobishonen", ["Sensei, write Sun mind odd"] * 2, "erase", {"who": "sun", "domain": "mind", "place": 1}),
        ("shinobigami", PARTY, "next_scene", {}),
        ("shinobigami", PARTY, "check", {"who": "red", "skill": "blade", "faces": [3, 4]}),
        ("raid", ["Sensei, start"], "next_turn", {}),
        ("ninjas", ["Sensei, start", "Point", "Point"], "undo", {}),
    ],
)
def test_two_taps_on_one_screen_do_a_thing_once(pages, game, lines, call, args):
    first, second = pages(game).play(*lines).open("table", "table")
    seen = first.seen()
    assert first.tap(call, seen, **args) is None
    once = first.frame["entry"]
    assert second.tap(call, seen, **args) == MOVED_ON
    assert first.frame["entry"] == once > seen.entry


def test_two_who_plot_at_once_both_count(pages):
    red, blue = pages("shinobigami").play(*PARTY, "Sensei, Red attacks Blue").open("red", "blue")
    seen = red.seen()
    assert red.tap("plot", seen, who="red", plot=2) is blue.tap("plot", seen, who="blue", plot=5) is None
    assert red.view["combat"]["plots"] == {"red": 2, "blue": 5}


def test_an_answer_is_for_the_question_that_was_shown(pages):
    table = pages("raid").play("Sensei, start", "Sensei, ninja enters the shrine")
    (page,) = table.open("table")
    seen = page.seen()
    table.play("Sensei, ninja enters the library")
    assert page.tap("yes", seen) == MOVED_ON
    seen = page.seen()
    assert page.tap("yes", seen) is None
    assert page.tap("yes", seen) == MOVED_ON
    assert table.table.ledger.state.revealed == ("library",)


def test_a_tap_from_the_last_game_is_not_played_in_the_next(pages):
    table = pages(started=True)
    (blue,) = table.open("blue")
    seen = blue.seen()
    table.play("Sensei, new game", "Sensei, start")
    assert blue.tap("point", seen) == MOVED_ON


def test_undo_on_the_failed_screen_takes_no_throw(pages):
    table = pages(started=True, minutes=1)
    blue, page = table.open("blue", "table")
    blue.tap("point")
    table.play("wait 70")
    assert all("The clock ended the game" in each.tap("undo") for each in (blue, page))
    assert (page.view["outcome"], page.view["score"], "undo" in page.calls) == ("failed", 1, False)


def test_a_late_tap_is_not_played(serve, connect):
    box = serve(started=True)
    blue = connect(box).sit("blue")
    blue.ask("ping", at_ms=time.time() * 1000)

    def tap(ago_s):
        return blue.ask("tap", call="point", seen={"entry": blue.frame["entry"], "at_ms": (time.time() - ago_s) * 1000})

    assert "took too long" in tap(LATE_S + 1)["refusal"]
    assert box.view().score == 0
    assert tap(0) == {"type": "reply"}


def test_the_rules_refuse_a_tap_to_its_own_screen_and_a_released_line_aloud(pages):
    table = pages("shinobigami").play(*PARTY)
    (red,) = table.open("red")
    table.sitting.forget()
    refusal = red.tap("write", who="red", line="name", words="Blue")
    assert (table.sitting.said, red.view["ninjas"]["red"]["name"]) == ([], "Red")
    assert red.tell("Red name is Blue") is None
    assert table.sitting.said == [refusal]


@pytest.mark.parametrize("secret", ["a " * 299 + "z", "忍" * 600, "The gate belongs to the game master", "?!"])
def test_whatever_fits_a_field_is_written_as_it_is(pages, secret):
    master, page = pages("shinobigami").play(*PARTY).open("gm", "table")
    assert master.tap("write_secret", who="red", words=secret) is None
    assert master.view["ninjas"]["red"]["secret"] == secret
    assert secret not in json.dumps(page.frame, ensure_ascii=False)


@pytest.mark.parametrize(
    ("call", "args"),
    [
        ("time_up", {}),
        ("load", {}),
        ("learn", {"who": ["red"], "skill": "blade"}),
        ("learn", {"who": "red", "skill": "flying"}),
        ("learn", {"who": "red", "skill": "blade", "confirmed": 1}),
        ("learn", {"who": "red"}),
        ("write_secret", {"who": "red", "words": 4}),
        ("write_secret", {"who": "red", "words": " "}),
        ("check", {"who": "red", "skill": "blade", "faces": [3]}),
    ],
)
def test_a_tap_on_no_control_changes_nothing(pages, call, args):
    (master,) = pages("shinobigami").play(*PARTY).open("gm")
    before = master.frame
    assert master.tap(call, **args)
    assert master.frame == before


def test_a_recent_call_is_struck_out_or_credited(pages):
    table = pages(started=True).play("blue: Point", "Cheat", "Blue Front")
    (page,) = table.open("table")
    assert [call["words"] for call in page.view["recent"]] == ["Blue, Front!", "Cheat!", "Point!"]
    seen = page.seen()
    assert page.tap("credit", place=3, who="green") is None
    assert page.tap("strike", seen, place=2) == MOVED_ON
    assert page.tap("strike", place=2) is None
    assert (page.view["front"], page.view["thrown"]) == ("blue", {"red": 1, "blue": 0, "green": 1})


def test_a_sheet_comes_in_parts_and_a_bad_one_is_named(pages):
    red, page = pages("shinobigami").play(*PARTY).open("red", "table")
    text = b'name = "Kaede"\nclan = "Otogi"\n'

    def send(sender, data, size=None):
        parts = [Upload("mine.toml", size or len(data), at, data[at : at + 20]) for at in range(0, len(data), 20)]
        return next(filter(None, map(sender.send, parts)), None)

    assert "mine.toml, line 1" in send(red, b"name = \n")
    assert "200 kB" in send(red, text, MAX_FILE_BYTES + 1)
    assert "lost on the way" in red.send(Upload("mine.toml", 99, 50, text))
    assert "Take a seat" in send(page, text)
    assert send(red, text) is None
    assert (red.view["ninjas"]["red"]["name"], red.view["ninjas"]["red"]["clan"]) == ("Kaede", "otogi")


def test_old_lines_fade(pages):
    table = pages(started=True)
    (page,) = table.open("table")
    table.play("Sensei, score")
    assert page.frame["faded"] == []
    table.play("wait 21", "Point")
    assert page.frame["faded"] == ["said"]


def test_a_theft_is_fought_and_won_by_taps(pages):
    table = pages("raid")
    attacker, defender = table.open("attacker", "defender")
    ninja, samurai = {"kind": "ninja", "number": 1}, {"kind": "samurai", "number": 1}
    taps = [
        (defender, "mission", {"mission": "theft"}),
        (defender, "place", {"kind": "samurai", "space": "dojo"}),
        (defender, "place_prize", {"space": "dojo"}),
        (defender, "place_casket", {"weapon": "yumi", "space": "dojo"}),
        (defender, "start", {}),
        (defender, "yes", {}),
        (attacker, "enter", {**ninja, "pace": "walking", "space": "dojo"}),
        (attacker, "yes", {}),
        (defender, "condition", {**samurai, "condition": "awake"}),
        (defender, "empty_casket", {"space": "dojo"}),
        (defender, "shoot", {**ninja, "weapon": "yumi", "faces": [1, 1]}),
        (defender, "attack", {**ninja, "faces": [1, 1, 6]}),
        (defender, "move", {**samurai, "to": "library"}),
        (attacker, "take_prize", ninja),
    ]
    for page, call, args in taps:
        assert page.tap(call, **args) is None, call
    assert attacker.insist("escape", **ninja) is None
    assert (attacker.view["outcome"], defender.view["ninjas_left"]) == ("attacker", 5)


def test_a_support_ninpo_and_a_cleared_secret_have_their_taps(pages):
    table = pages("shinobigami").play(*PARTY, "Sensei, Red adds support Ninpo Mist", "Sensei, Red Secret is A spy")
    red, master = table.open("red", "gm")
    assert red.tap("use", who="red", ninpo="mist", faces=[3, 4]) is None
    assert red.view["check"]["faces"] == [3, 4]
    assert "clear_secret" not in red.calls
    assert master.tap("clear_secret", who="red") is None
    assert red.view["ninjas"]["red"]["has_secret"] is False
