"""The chronicle and the recap, from real journals."""

import json
import random
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import msgspec
import pytest
from markdown_it import MarkdownIt
from typer.testing import CliRunner

from companion.cli import app
from companion.house import Note
from companion.inputs import Source
from companion.journal import FILE_NAME
from companion.story.chart import chart_of
from companion.story.markdown import markdown
from companion.story.recap import recap
from companion.table import storyteller
from tests.furnished import furnished
from tests.games.rooftops import EXAMPLE, added
from tests.runner import Sitting

TESTS = Path(__file__).parents[1]
EXAMPLES = TESTS.parent / "examples"
OFFER = "Shall I tell you what happened last time?"


def told(sitting):
    return sitting.table.chronicle(sitting.table.position.sitting)


def steps(sitting):
    return [row.text for row in told(sitting).rows[1:]]


def turning_points(sitting):
    return [each.text for each in told(sitting).turning_points]


def everything(sitting):
    chronicle = told(sitting)
    return " ".join([markdown(chronicle), recap(chronicle), msgspec.json.encode(chart_of(chronicle)).decode()])


def noted(sitting, text, seat=None):
    ledger = sitting.table.ledger
    note = Note(len(ledger.house.notes), text, ledger.name, ledger.here.sitting.id, "2026-01-02T20:00", 0.0, seat)
    ledger.keep(msgspec.structs.replace(ledger.house, notes=(*ledger.house.notes, note)), None, "the note")
    return sitting


def orders(sitting, lines):
    return sitting.play(*(f"Sensei, {line}" for line in lines.split("; ")))


def printed(*args):
    result = CliRunner().invoke(app, args)
    return str(result.exception) if result.exception else result.output


@pytest.fixture
def tomorrow(monkeypatch):
    class Later(datetime):
        @classmethod
        def now(cls):
            return datetime.now() + timedelta(days=1)

    return lambda: monkeypatch.setattr(storyteller, "datetime", Later)


def test_an_exam_has_its_stars_its_fronts_and_its_calls_less_what_was_taken_back():
    sitting = Sitting(level=2, started=True)
    sitting.play("wait 10", "blue: Point!", "wait 10", "green: Problem!", "Sensei, undo", "wait 10", "blue: Point!")
    sitting.play("wait 10", "Green, Front!", "wait 20", "red: Point!", "Sensei, that was Blue", "wait 60", "Pass!")
    assert [(row.when, row.text, row.leader, *row.figures.values()) for row in told(sitting).rows] == [
        ("00:00", "The exam began.", "red", 3, 3, 3),
        ("00:10", "Blue: Point!", "red", 4, 2, 3),
        ("00:30", "Blue: Point!", "red", 5, 1, 3),
        ("00:40", "Red: Green, Front!", "green", 4, 1, 4),
        ("01:00", "Blue: Point!", "green", 4, 0, 5),
        ("02:00", "The team passed.", "green", 4, 0, 5),
    ]
    orders(sitting, "Blue is called Kestrel; note: the daimyo is in the Blue well; note: a slip; undo; recap")
    assert sitting.said[-1] == (
        "Red, Kestrel and Green played Ninjas Ninjas Ninjas! Kestrel ran out of stars first. Kestrel threw the most "
        "stars. They passed game 2 after 2 minutes, with 4 stars thrown. You noted: the daimyo is in the Blue well."
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_calls_of_an_exam_add_up_to_its_score_when_nobody_says_who_threw(seed):
    rng, sitting = random.Random(seed), Sitting(level=2, started=True)
    for _ in range(30):
        sitting.play("wait 9", rng.choice(["Point!", "Point!", "Red, Front!", "Blue, Front!", "Green, Front!"]))
    rows = told(sitting).rows
    assert {ninja: sum(row.by == ninja for row in rows) for ninja in rows[0].figures} == sitting.state["thrown"]
    assert rows[-1].figures == sitting.state["stars"]


def test_it_follows_undo_and_redo_and_passes_over_another_game():
    sitting = orders(Sitting("shinobishonen"), "sting shame; next hour; undo; seize the hour; undo; redo")
    orders(sitting, "play the raid; alarm; play Shinobishonen; sting turmoil; next hour; undo")
    assert steps(sitting) == ["Sting shame.", "Seize the hour.", "Sting turmoil."]
    assert turning_points(sitting) == ["The hour of the Horse was seized."]


def test_a_turning_point_that_was_corrected_never_happened():
    sitting = orders(Sitting("shinobishonen"), "set shame to five zero")
    assert turning_points(sitting) == ["Shame reached its height."]
    assert turning_points(orders(sitting, "set shame to two zero")) == []


def test_shinobigami_tells_who_learned_a_secret_and_never_what_it_is():
    sitting = orders(furnished("shinobigami"), "Red Secret is You drowned the heir; Green knows the Secret of Red")
    orders(sitting, "start the Climax; Red has a flashback; Red attacks Blue; Red plots six")
    text = everything(noted(noted(sitting, "I am the traitor", "red"), "The bell is heavy"))
    assert all(part in text for part in ("Heron, Cricket and Willow", "Willow learned Heron's Secret", "bell is heavy"))
    assert not [word for word in ("drowned", "sold it", "sister", "Still Water", "six", "traitor") if word in text]


def test_two_raids_that_differ_behind_their_blinds_have_one_chronicle():
    def raid(changes):
        sitting = Sitting("raid", dice=[3] * 60).play(f"load {EXAMPLES / 'raid-placement.toml'}")
        hidden = orders(sitting, changes).view("defender")["spaces"]
        orders(sitting, "start; alarm in the garden; end the turn")
        return hidden, msgspec.structs.replace(told(sitting), began=None)

    (one, chronicle), (other, same) = raid("score"), raid("place a civilian in the pantry; the prize is in the kitchen")
    assert one != other
    assert chronicle == same
    assert "The alarm was raised." in recap(chronicle)


def test_a_game_that_gives_nothing_is_told_by_its_steps_and_its_report(tmp_path):
    with added(EXAMPLE, tmp_path):
        sitting = orders(Sitting("rooftops"), "leap I rolled two; leap I rolled one; undo; leap I rolled five; recap")
    report = sitting.table.ledger.game.report(sitting.table.view())
    assert (len(steps(sitting)), steps(sitting)[-1]) == (2, f"Leap I rolled five. {report}")
    assert sitting.said[-1] == f"You played Rooftops. The last step: Leap I rolled five. {report}"


@pytest.mark.parametrize("words", [1, 12, 30, 200])
def test_a_recap_has_at_most_sixty_words_and_always_the_last_note(words):
    sitting = Sitting(level=2, started=True).play("Sensei, give us a mission", *["wait 9", "blue: Point!"] * 4)
    for first in ("older", "newest"):
        noted(sitting, " ".join([first, *["word"] * (words - 1)]))
    said = sitting.play("Sensei, what happened last time").said[-1]
    assert len(said.split()) <= 60
    assert all(part in said for part in ("Red, Blue and Green", "into game 2", "threw the most", "newest"))


def test_last_time_is_the_game_before_unless_this_one_was_come_back_to(home):
    sitting = Sitting(level=2, started=True, journal=home / FILE_NAME)
    sitting.play("Point!", "wait 60", "Pass!", "wait 60", "Sensei, new game")
    assert "They passed" in sitting.play("Sensei, recap").said[-1]
    sitting.play("Red!", "Blue!", "Green!")
    assert "They passed" in sitting.play("Sensei, what happened last time").said[-1]
    assert "Red is Front" in sitting.play("Sensei, recap").said[-1]
    assert "Red is Front" in sitting.restart().play("Sensei, what happened last time").said[-1]
    assert Sitting().play("Sensei, recap").said == ["Nothing has been played yet."]


def test_a_recap_is_offered_once_on_another_day(home, tomorrow):
    sitting = orders(Sitting("shinobishonen", journal=home / FILE_NAME), "next hour")
    assert OFFER not in sitting.restart().said
    tomorrow()
    assert sitting.restart().said[-1] == OFFER
    assert "hour of the Ram" in sitting.play("yes").said[-1]
    assert sitting.restart().said.count(OFFER) == 1


def test_a_story_that_was_put_away_is_one_chronicle_when_it_is_reopened(tomorrow):
    sitting = noted(orders(Sitting("shinobishonen"), "seize the hour"), "Moon has the letter")
    orders(sitting, "new story; next hour")
    tomorrow()
    assert orders(sitting, "open story one").said[-1] == OFFER
    assert all(part in sitting.play("yes").said[-1] for part in ("was seized", "Moon has the letter"))
    assert steps(orders(sitting, "sting shame")) == ["Seize the hour.", "Open story one.", "Sting shame."]


def test_a_paused_exam_is_still_resumed_by_the_button_on_another_day(home, tomorrow):
    sitting = Sitting(started=True, journal=home / FILE_NAME).play("Point!")
    tomorrow()
    assert "ask me for a recap" in sitting.restart().said[-1]
    assert not sitting.play("press sensei").state["paused"]


@pytest.mark.parametrize(
    "text",
    ["<b>a</b> &amp; <!--", "[a](b) ![c](d) `e`", "*a* __b__ ~~c~~ \\", "a | b\n# c", "1. a", "- a", "www.a.b c://d"],
)
def test_players_text_stays_text_in_markdown(text):
    chronicle = told(Sitting(started=True).play("Point!"))
    row = msgspec.structs.replace(chronicle.rows[-1], text=text)
    written = markdown(msgspec.structs.replace(chronicle, missions=[text], rows=[row], lines={"red": text}))
    blocks = MarkdownIt().enable(["table", "strikethrough"]).parse(written)
    shown = [[(part.type, part.content) for part in block.children] for block in blocks if block.children]
    assert shown.count([("text", " ".join(text.split()))]) == 4


@pytest.mark.parametrize("dump", ["journal/format-1.sql", "games/ninjas/format-2.sql"])
def test_every_game_of_a_released_journal_is_printed_by_its_number_in_the_history(home, dump):
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        db.executescript((TESTS / dump).read_text(encoding="utf-8"))
    history = json.loads(printed("history", "--json"))
    assert history
    for line in history:
        chronicle = json.loads(printed("chronicle", str(line["number"]), "--json"))
        assert (chronicle["game"], chronicle["summary"]) == (line["game"], line["summary"])
        assert len(chronicle["rows"]) > 1
        assert line["summary"] in printed("chronicle", str(line["number"]))
    assert printed("chronicle").startswith("# Ninjas Ninjas Ninjas!\n")
    assert f"from 1 to {len(history)}" in printed("chronicle", "99")


def test_with_no_game_it_says_how_to_begin_one():
    assert "There is no saved game" in printed("chronicle")


def test_a_ninja_who_comes_and_goes_has_a_line_only_while_playing():
    sitting = Sitting(level=2, started=True).play("wait 30", "Sensei, Yellow joins", "wait 30", "yellow: Point!")
    sitting.play("wait 30", "Sensei, Yellow leaves", "wait 30", "blue: Point!")
    chronicle = told(sitting)
    assert [(each.when, each.text) for each in chronicle.turning_points][:2] == [
        ("00:30", "Yellow joined."),
        ("01:30", "Yellow left."),
    ]
    assert chronicle.players == ["Red", "Blue", "Green", "Yellow"]
    assert [row.figures.get("yellow") for row in chronicle.rows] == [None, 3, 2, None, None]
    assert chart_of(chronicle).strips[-1].description == "Yellow, from 3 to 2, with a low of 2 and a high of 3, 1 Point"


def test_a_private_note_leaves_no_trace_when_the_clock_changes_the_game_just_after_it():
    sitting = orders(furnished("shinobigami"), "scene timer one minute; next scene")
    note = sitting.table.grammar().read_command("note I am the traitor")[0]
    sitting.table.take(msgspec.structs.replace(note, source=Source.PAGE, by="red"))
    assert sitting.play("wait 90").table.ledger.house.notes[0].seat == "red"
    assert "traitor" not in everything(sitting)
    assert steps(sitting)[-1] == "Next scene."
