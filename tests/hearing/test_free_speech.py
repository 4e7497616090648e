"""Requests in a player's own words, through the real spotter, Vosk and Whisper, in synthetic voices."""

from concurrent.futures import Future

import numpy as np
import pytest

from bench.hearing.noises import NOISES
from companion.hearing.commands import free_decoder
from companion.hearing.commands.transcripts import NameUse, part_from_name, prompt_for
from companion.hearing.running import listener
from companion.hearing.running.messages import Feed
from companion.hearing.running.worker import Worker
from companion.hearing.signal.buffer import Sound
from companion.hearing.whisper.background import WhisperThread
from companion.inputs import Addressed, Command, Health, Speech
from companion.words import words
from tests.hearing.speech import RATE, attention, grammar, model, reverberate, room, whisper


class Scripted:
    """A stand-in for Whisper that writes what it is told to, when it is told to."""

    fault = None

    def __init__(self, text=None):
        self.text, self.writings = text, []

    def model(self):
        return None

    def write(self, samples, prompt):
        self.writings.append(Future())
        if self.text is not None:
            self.writings[-1].set_result([self.text])
        return self.writings[-1]


class Ear:
    def __init__(self, whisper, vosk=True, **manner):
        self.worker = Worker(model() if vosk else None, whisper=whisper)
        self.worker.answer(Feed(attention=attention(**manner)))

    def hear(self, *parts, sound=None):
        sound = room(*parts) if sound is None else sound
        replies = [self.worker.answer(Feed(Sound(sound[:, None], RATE, 0.0)))]
        while replies[-1].more:
            replies.append(self.worker.answer(Feed()))
        return [each for reply in replies for each in (*(caught.command for caught in reply.caught), *reply.told)]


def gist(inputs):
    """A command's call, or the words of a speech."""
    heard = [each for each in inputs if isinstance(each, Command | Speech)]
    return [each.call if isinstance(each, Command) else " ".join(words(each.text)) for each in heard]


def test_other_words_are_passed_on_as_they_were_said_and_not_bent_into_a_phrase():
    addressed, speech = Ear(whisper()).hear("Sensei, do not undo that.")
    assert (addressed, speech.sure, gist([speech])) == (Addressed(), True, ["sensei do not undo that"])


def test_without_whisper_they_are_still_not_bent():
    assert gist(Ear(None).hear("Sensei, do not undo that.")) in ([], ["unclear"])


def test_a_phrase_does_not_wait_for_whisper_and_nor_does_a_story_reach_it():
    scripted = Scripted()
    assert gist(Ear(scripted).hear("Sensei, roll a die.", 1, "We creep along the wall.")) == ["roll_die"]
    assert scripted.writings == []


def test_the_tone_comes_in_a_pause_after_the_name_and_its_echo_does_not_end_the_request():
    ear = Ear(None)
    assert [type(each) for each in ear.hear("Sensei, roll a die.")] == [Command]
    assert ear.hear(sound=room("Sensei.")[: -RATE // 2]) == [Addressed()]
    ear.worker.listener.interrupt(by_echo=True)
    assert gist(ear.hear(sound=room("Roll a die.")[3 * RATE // 4 :])) == ["roll_die"]


def test_shouts_are_heard_while_it_thinks():
    ear = Ear(scripted := Scripted())
    assert gist(ear.hear("Sensei, who threw the last one?", 1, "Point!")) == ["point"]
    scripted.writings[0].set_result(["Sensei, who threw the last one?"])
    assert ear.hear() == [Speech("Sensei, who threw the last one?")]


def test_whisper_alone_serves_when_vosk_cannot_be_had():
    ear = Ear(whisper(), vosk=False, answers=frozenset({"yes", "no"}))
    assert gist(ear.hear("Sensei, roll the dice.", 1.5, "Yes please.")) == ["sensei roll the dice", "yes"]


def test_the_name_as_a_story_s_subject_is_never_sure():
    heard = Ear(whisper()).hear("Sensei rolls over in his sleep.", 1.5, "We ask our sensei to pause the game.")
    assert [each for each in heard if isinstance(each, Command) or (isinstance(each, Speech) and each.sure)] == []


@pytest.mark.parametrize(
    ("said", "sure"), [("make me a sandwich", True), ("the map that you stole is for a different house", False)]
)
def test_a_long_sentence_after_a_doubtful_name_may_be_story(monkeypatch, said, sure):
    monkeypatch.setattr(listener, "_SURE_NAME", np.inf)
    [speech] = Ear(Scripted(f"Sensei, {said}.")).hear(f"Sensei, {said}.")
    assert speech.sure == sure


def test_free_words_need_no_name_under_the_button_or_in_reply_but_do_otherwise():
    said = "The purple one over there."
    assert Ear(Scripted(said), addressed=True).hear(said) == [Speech(said)]
    assert Ear(Scripted(said), answers=frozenset({"reply"})).hear(said) == [Speech(said, named=False)]
    assert Ear(Scripted(said), answers=frozenset({"yes", "no"})).hear(said) == []


@pytest.mark.parametrize("manner", [{"addressed": True}, {"answers": frozenset({"reply", "yes", "no"})}])
def test_a_noise_is_never_an_answer_or_a_request(manner):
    rng = np.random.default_rng(7)
    noises = [part for make in NOISES.values() for part in (0.05 * make(rng), 1.5)]
    assert gist(Ear(whisper(), **manner).hear(sound=reverberate(room(*noises, "Yes.")))) == ["yes"]


def test_a_loose_match_stands_if_it_sounds_better_than_what_whisper_wrote(monkeypatch):
    for bar in ("_EXACT", "_CLOSE"):
        monkeypatch.setattr(free_decoder, bar, -100)
    *_, speech = Ear(Scripted("Sensei, role called troops.")).hear("Sensei, roll caltrops.")
    assert (speech.text, speech.phrase.call) == ("Sensei, role called troops.", "roll_caltrops")


def test_a_number_is_taken_only_from_both_recognizers():
    assert gist(Ear(Scripted("Sensei, roll five dice.")).hear("Sensei, roll five dice.")) == ["roll_dice"]
    *_, speech = Ear(Scripted("Sensei, roll nine dice.")).hear("Sensei, roll five dice.")
    assert (speech.text, speech.phrase.args) == ("Sensei, roll nine dice.", {"count": 5})


@pytest.mark.parametrize(("written", "doubtful"), [("twelve", False), ("six", True)])
def test_a_number_in_free_speech_is_checked_against_the_sound(written, doubtful):
    *_, speech = Ear(Scripted(f"Sensei, wake us up in {written} minutes.")).hear(
        "Sensei, wake us up in twelve minutes."
    )
    assert speech.doubtful == doubtful


def test_a_damaged_model_is_reported_once_and_the_phrases_go_on(tmp_path):
    heard = Ear(WhisperThread(tmp_path)).hear("Sensei, make me a sandwich.", 1.5, "Sensei, undo.")
    assert [each.part for each in heard if isinstance(each, Health)] == ["free speech"]
    assert gist(heard)[-1] == "undo"


@pytest.mark.parametrize(
    ("transcript", "name_use", "rest"),
    [
        ("Sensei, who's Front?", NameUse.CALL, "who's Front?"),
        ("Hey, Sensei! Pause.", NameUse.CALL, "Pause."),
        ("the wall. Sensei, undo", NameUse.CALL, "undo"),
        ("Sensei let's begin", NameUse.CALL, "let's begin"),
        ("Sensei Red is out", NameUse.CALL, "Red is out"),
        ("Sensei, would you pause", NameUse.CALL, "would you pause"),
        ("Sensei would be proud", NameUse.SUBJECT, "would be proud"),
        ("Sensei, rolls over", NameUse.SUBJECT, "rolls over"),
        ("Sensei warned us.", NameUse.SUBJECT, "warned us."),
        ("Send say drop smoke.", NameUse.MISHEARD, "drop smoke."),
        ("Since a, roll 2d6", NameUse.MISHEARD, "roll 2d6"),
        ("We ask our sensei, who is old", NameUse.MENTION, "who is old"),
        ("Sensei's hat falls off", NameUse.MENTION, "hat falls off"),
        ("Send say would be proud", NameUse.NO_NAME, "would be proud"),
        ("Thank you.", NameUse.NO_NAME, "Thank you."),
        ("", NameUse.NO_NAME, ""),
        ("Sensations are temporary.", NameUse.MENTION, "Sensations are temporary."),
    ],
)
def test_how_a_transcript_begins(transcript, name_use, rest):
    assert part_from_name(transcript) == (name_use, rest)


def test_the_prompt_has_the_game_s_phrases_and_the_table_s_own_words():
    assert {"Front", "Stealth"} <= set(prompt_for(grammar()).replace(".", "").replace(",", "").split())
