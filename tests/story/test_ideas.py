"""Ideas to start a story from: the lists, the draw, the mission, and a table's own file."""

import dataclasses
import math
import re
from random import Random

import pytest

from companion.errors import UserError
from companion.inputs import COLOURS
from companion.story.ideas import Dealer, Drawn
from companion.story.lists import BLANK, KINDS, added_lists, list_name, own_lists
from companion.table import storyteller
from tests.runner import Sitting

SHOUTS = "point goal enemy enemies cheat pass front problem sensei another"
LIKE_SHOUTS = "gold past cheap sheet joint blew read"
TWO_SOUNDS = "bow wind lead tear live sake minute row close dove wound"


def at_home(home, *args, **options):
    sitting = Sitting(*args, **options)
    sitting.table.setup = dataclasses.replace(sitting.table.setup, home=home)
    return sitting


def mission(sitting):
    return sitting.events("state")[-1]["story_mission"]


def combinations(name):
    lists = own_lists()
    blanks = (BLANK.findall(entry) for entry in lists[name])
    return sum(math.prod(combinations(list_name(blank, lists)) for blank in each) for each in blanks)


def test_the_lists_have_no_shout_and_no_word_that_a_voice_may_say_wrongly():
    text = "\n".join(BLANK.sub("", entry) for entries in own_lists().values() for entry in entries).lower()
    assert not re.findall(rf"\b(?:{'|'.join(SHOUTS.split())})\w*|ninja down", text)
    assert not {*re.findall(r"\w+", text)} & {*COLOURS, *LIKE_SHOUTS.split(), *TWO_SOUNDS.split()}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_has_thousands_and_each_is_a_few_well_formed_sentences(kind):
    assert combinations(kind) >= 2000
    dealer = Dealer({}, Drawn(), Random(0))
    drawn = [dealer.draw(kind) for _ in range(200)]
    assert len({*drawn}) == len(drawn)
    for idea in drawn:
        assert re.fullmatch(r"([A-Z][A-Za-z', ]+[a-z]\. ?)+", idea)
        assert not re.search(r"[a-z] (A|An|The|Your) |\b(a|an|the) (a|an|the)\b|\ba [aeio]", idea)
        assert len(idea.split()) <= 40


def test_no_part_comes_again_until_its_list_has_been_gone_through():
    dealer, catches = Dealer({}, Drawn(), Random(1)), own_lists()["catch"]
    assert {dealer.draw("mission").rsplit(". ")[-1][:-1] for _ in catches} == {*catches}


def test_an_evening_has_no_repeat_across_restarts_and_the_next_may(home, monkeypatch):
    monkeypatch.setattr("companion.story.ideas.own_lists", lambda: {"twist": ("One", "Two")})
    sitting = Sitting(journal=home / "journal")
    for _ in range(3):
        sitting.restart().play("Sensei, give us a twist")
    drawn = [text for text in sitting.said if "Ninjas" not in text and "first game" not in text]
    assert ({*drawn[:2]}, drawn[2]) == ({"One.", "Two."}, "I have no more of those tonight.")
    monkeypatch.setattr(storyteller, "_evening", lambda *_: "2999-01-01")
    assert sitting.play("Sensei, another").said[-1] == drawn[0]


def test_another_draws_the_same_kind_and_needs_the_name_only_after_a_while():
    sitting = Sitting(started=True).play("Sensei, another")
    assert sitting.said[-1].startswith("Another what?")
    first = mission(sitting.play("Sensei, give us a mission"))
    second = mission(sitting.play("another"))
    assert sitting.said[-2:] == [f"Your mission: {first}", f"Your mission: {second}"]
    assert mission(sitting.play("wait 30", "another")) == second != first
    sitting.play("Sensei, give us a place", "wait 30", "Sensei, another")
    assert mission(sitting) == second
    assert sitting.said[-1].lower().startswith(tuple(map(str.lower, own_lists()["building"])))


def test_the_mission_is_saved_and_undone_and_asking_for_an_enemy_throws_no_star(home):
    sitting = Sitting(level=3, started=True, journal=home / "journal").play("Sensei, give us a mission")
    first = mission(sitting)
    sitting.play("Sensei, another", "Sensei, give us an enemy").restart()
    assert (mission(sitting.play("Sensei, undo")), sitting.state["score"]) == (first, 0)
    assert not mission(sitting.play("Sensei, drop the mission"))
    assert sitting.play("Sensei, undo", "Sensei, what is our mission").said[-1] == f"Your mission: {first}"


def test_a_mission_belongs_to_one_game():
    sitting, roll_call = Sitting(), ("Red!", "Blue!", "Green!")
    first = mission(sitting.play("Sensei, give us a mission", *roll_call, "Point!"))
    assert not mission(sitting.play("Sensei, play the raid"))
    assert mission(sitting.play("Sensei, play ninjas", "Sensei, resume")) == first
    second = mission(sitting.play("wait 60", "Pass!", "wait 60", "Sensei, give us a mission"))
    ended = sitting.table.position.sitting
    assert mission(sitting.play(*roll_call)) == second
    assert [sitting.table.chronicle(each).missions for each in (ended, sitting.table.position.sitting)] == [
        [first],
        [second],
    ]
    assert not mission(sitting.play("Sensei, new game"))


@pytest.mark.parametrize(
    "text",
    [
        'twist = ["It was {neighbour} all along"]\nneighbour = ["the Red postman"]',
        "Twists = “It was {Neighbour} all along.”\r\nNEIGHBOUR = 'the Red postman'\r\n",
        'twists = """\n  - it was {neighbour}  all along\n\n"""\nneighbours = """\nthe Red postman\n"""',
    ],
)
def test_a_tables_own_entries_come_first_however_they_are_typed(home, text):
    (home / "ideas.toml").write_text(text, encoding="utf-8")
    assert at_home(home).play("Sensei, give us a twist").said == ["It was the Red postman all along."]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('\nmision = ["Win"]', r'line 2: nothing draws from "mision".*Did you mean "mission"'),
        ('twist = [\n"Rain",\n"It was {persn}"]', r'line 3: no list fills the blank \{persn\}. Did you mean "person"'),
        ('twist = ["It was {person"]', "line 1: a brace has no partner"),
        ('person = ["the twin of {person}"]', "line 1: .* would be filled from itself"),
        ('person = ["one who must {job}"]', "would be filled from itself"),
        ('name = "{a}"\na = "{b}"\nb = "{c}"\nc = "{d}"\nd = "{e}"\ne = "x"', "only 4 deep"),
        (f'twist = ["{"x" * 301}"]', "at most 300 characters"),
        (f'twist = "{{a}} {{a}} {{a}}"\na = "{"x" * 250}"', "over 600 characters"),
        ('twist = """\n' + "\n".join(map(str, range(1001))) + '"""', "1001 entries. Keep at most 1000"),
        ('[twist]\nentries = ["Rain"]', r"no \[headings\]"),
        ("twist = [true]", "line 1: .*text in quotes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_in_the_file_is_named_and_play_goes_on_without_it(home, text, message):
    (home / "ideas.toml").write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=message):
        added_lists(home / "ideas.toml")
    sitting = at_home(home).play("Sensei, give us a mission")
    assert "has a mistake" in sitting.said[0]
    assert re.search(message, sitting.notices[0])
    assert mission(sitting)


def test_the_lesson_begins_with_a_mission_and_ordinary_play_gets_none():
    sitting = Sitting().play("Sensei, how do we play", "next", "next")
    assert f"Your mission: {mission(sitting)}" in sitting.said
    assert "Take a colour" in sitting.said[-1]
    assert "shout Point" in sitting.play("Red!", "Blue!", "Green!").said[-1]
    assert not mission(Sitting().play("Red!", "Blue!", "Green!", "give us a mission", "another", "wait 600"))
