"""Names, counters and notes. Most of their behaviour is in the `.cases` files beside this one."""

import random
from pathlib import Path

import pytest

from companion.games import NAMES
from companion.grammar.graph import FIGURE, FREE
from companion.inputs import Command, Source, Speech
from companion.table import counters, notes
from companion.table.response import Message
from tests.runner import Sitting, read_cases, run_case

CASES = {
    f"{path.stem}: {title}": (path, lines)
    for path in sorted(Path(__file__).parent.glob("*.cases"))
    for title, lines in read_cases(path)
}


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    run_case(*CASES[case], game="ninjas")


@pytest.mark.parametrize("game", NAMES)
def test_they_work_in_every_game_and_from_the_disk(game, tmp_path):
    sitting = Sitting(game, journal=tmp_path / "journal.sqlite3")
    sitting.play("Sensei, Red is called Kestrel", "Sensei, start a counter called alarm at three")
    sitting.play("Sensei, alarm up two", "Sensei, note: the daimyo is hiding in the well").restart()
    state = sitting.state
    assert (state["names"], state["counters"]) == ({"red": "Kestrel"}, {"alarm": 5})
    assert [note["text"] for note in state["notebook"]] == ["the daimyo is hiding in the well"]


def test_a_dictated_note_wins_over_a_phrase_that_the_other_recognizer_heard():
    sitting = Sitting(started=True)
    sitting.table.take(Speech("Sensei, note, the game is up.", phrase=Command("new_game", text="new game")))
    assert sitting.said == ["Noted: the game is up."]


def test_a_spoken_new_game_asks_before_it_ends_one_in_play():
    sitting = Sitting(started=True).play("blue: Point!")
    sitting.table.take(Command("new_game", text="new game", source=Source.SPEECH))
    assert (sitting.said[-1], sitting.state["score"]) == ("Leave this game and start a new one?", 1)
    assert sitting.play("yes").state["score"] == 0


def test_hearing_needs_no_name_while_sensei_waits_for_a_note():
    sitting = Sitting(started=True).play("Sensei, take a note")
    assert sitting.table.attention().addressed
    assert not sitting.play("wait 20").table.attention().addressed


def test_past_a_limit_it_is_named_and_nothing_is_lost(monkeypatch):
    monkeypatch.setattr(notes, "MOST_NOTES", 2)
    monkeypatch.setattr(counters, "MOST_COUNTERS", 2)
    sitting = Sitting().play(f"Sensei, note: {'a b ' * 200}")
    assert "1 to 500 characters" in sitting.said[-1]
    for word in ("rice", "rope", "tea"):
        sitting.play(f"Sensei, note: {word}", f"Sensei, start a counter called {word}")
    assert sitting.said[-2:] == [f"I keep 2 {things} at most. Remove one first." for things in ("notes", "counters")]
    assert [*sitting.state["counters"]] == [note["text"] for note in sitting.state["notebook"]] == ["rice", "rope"]


def test_a_long_side_timer_warns_once_at_one_minute():
    sitting = Sitting().play("Sensei, set a tea timer for five minutes", "Sensei, set a bomb timer for four minutes")
    sitting.forget()
    sitting.play("wait 100").restart().play("wait 400")
    warnings = [(line["at"], line["text"]) for line in sitting.events("said") if "One min" in line["text"]]
    assert warnings == [(140, "One minute left on the tea timer.")]


@pytest.mark.parametrize("lines", [[], ["Sensei, start a counter called alarm", "Sensei, note: Rain"]])
def test_every_further_wording_is_read_as_its_call_or_asked_about(lines):
    table, rng = Sitting().play(*lines).table, random.Random(1)
    grammar, samples = table.grammar(), {FREE: "Rain", FIGURE: "7"}
    for call, phrase in grammar.common_phrases.items():
        for template in phrase.also:
            compiler = grammar.compiler(figures=True)
            start = compiler.sentence(template, call)
            for _ in range(3 * bool(compiler.graph.arcs[start])):
                arcs = (arc for arc in compiler.graph.sample(rng, start) if arc.slot or arc.word != FREE)
                line = " ".join(samples.get(arc.word, arc.word) for arc in arcs)
                response = table.understand(Message(line, "red", addressed=True))
                assert [each.call for each in response.commands or filter(None, [response.incomplete])] == [call], line
