import numpy as np
import pytest

from bench.hearing.noises import NOISES
from companion.expectations import Expectations, Expected
from companion.grammar import build_grammar
from companion.grammar.attention import Attention
from companion.hearing.shouts import detector
from companion.hearing.shouts.classifier import GROUPS, classify
from companion.hearing.shouts.network import load
from companion.inputs import NearMiss, Source
from tests.hearing.speech import PLAYERS, RATE, SHOUTS, Ear, attention, reverberate, room, say, texts

STORY = "We climb the wall and creep along the roof and down the rope and over the moat and into the kitchen"
PASS = Expected("pass", odds=0.15, unexplained=True)
with_and_without_whisper = pytest.mark.parametrize("with_whisper", [True, False])


def test_the_weights_were_trained_on_todays_features():
    [features] = load("classifier").get_inputs()
    assert features.shape[1] == sum(len(group._fields) for group in GROUPS)


@with_and_without_whisper
def test_each_shout_is_heard_and_so_is_an_invented_one(with_whisper):
    shouts = ["point", "goal", "enemy", "cheat", "blue front", "ninja down", "stealth", "pass"]
    assert texts(room(*(part for shout in shouts for part in (f"{shout}!", 0.8))), with_whisper) == shouts


def test_the_spotter_hears_them_without_vosk():
    shouts = ["point", "enemy", "blue front", "stealth", "pass"]
    sound = room("I point at the door", 0.8, *(part for shout in shouts for part in (f"{shout}!", 0.8)))
    assert [command.text.lower() for command in Ear(attention(), aided=False).hear(sound)] == shouts


def test_an_invented_call_is_heard_though_vosk_lacks_the_word():
    listening = Attention(build_grammar("ninjas", {"invented": {"Zorblax": "zorblax"}}), Expectations(SHOUTS))
    ear = Ear(listening)
    assert [command.args for command in ear.hear(room("Zorblax!"))] == [{"role": "zorblax"}]
    assert ear.worker.listener.lost_words == []


def test_a_shout_is_decided_soon_and_says_when_it_began():
    [(at, command)] = Ear(attention()).timed(room("Point!"))
    assert at < 1 + len(say("Point!")) / RATE + 0.4
    assert at - command.age_s == pytest.approx(1, abs=0.15)
    assert (command.source, command.by, command.sure) == (Source.SPEECH, None, False)


@pytest.mark.parametrize("gap_s", [0.05, 0.15, 0.4])
def test_two_quick_points_are_two_throws(gap_s):
    assert texts(room("Point!", gap_s, "Point!")) == ["point", "point"]


def test_the_storys_last_word_does_not_make_two_of_a_shout():
    assert texts(room("At that point", 0.2, 4 * say("Point!"))) == ["point"]


@with_and_without_whisper
def test_game_words_in_the_story_are_no_calls(with_whisper):
    lines = ("I point at the door", "We pass the gate", "That is my point", "The enemy is asleep", "Yes, Front!")
    assert texts(room(*(part for line in lines for part in (line, 0.7))), with_whisper) == []


@pytest.mark.parametrize("word", ["coal", "joint", "cheap", "sheet", "paint", "blue frog"])
def test_a_near_word_said_alone_is_no_call(word):
    assert texts(room(f"{word}!")) == []


def test_a_near_word_is_no_call_in_mid_game_either():
    favourites = [Expected(shout.call, shout.who, odds=2) for shout in SHOUTS]
    said = ("Cheat!", "Sheet!", "Point!", "Cheap!", "Coal!", "Goal!", "Blue frog!")
    sound = room(*(part for words in said for part in (words, 1)))
    assert texts(sound, with_whisper=True, shouts=favourites) == ["cheat", "point", "goal"]


@pytest.mark.parametrize("voices", ["slt rms rms", "rms slt awb", "awb awb awb"])
def test_a_call_counts_with_its_explanation_in_the_same_breath(voices):
    said = ("Enemy! Ten guards on the roof.", "The enemy is on the roof.", "Cheat! The map was a fake.")
    sound = room(*(part for each in map(say, said, voices.split()) for part in (each, 1)))
    assert texts(sound, with_whisper=True) == ["enemy", "cheat"]


def test_a_clear_pass_counts_the_first_time_at_the_longest_odds():
    shouts = [PASS if shout.call == "pass" else shout for shout in SHOUTS]
    assert texts(reverberate(room("We sail home.", 0.7, "Pass!")), with_whisper=True, shouts=shouts) == ["pass"]


@pytest.mark.parametrize("voice", ["rms", "slt", "awb"])
def test_the_spotter_alone_takes_a_clear_pass_too(voice):
    ear = Ear(attention([PASS]), aided=False)
    assert [command.call for command in ear.hear(room("We sail home.", 0.7, say("Pass!", voice)))] == ["pass"]


@pytest.mark.parametrize("voice", ["rms", "slt", "awb"])
def test_a_sentence_that_begins_with_pass_does_not_end_the_exam(voice):
    sound = room(say("Pass, me the rope and the lantern.", voice))
    assert texts(sound, with_whisper=True, shouts=[Expected("pass", odds=0.25, unexplained=True)]) == []


def test_a_near_miss_is_shown_and_a_second_soon_after_makes_one_call(monkeypatch):
    def hear(*parts):
        ear = Ear(attention())
        return [command.call for command in ear.hear(room(*parts))], ear.told

    monkeypatch.setattr(detector, "classify", lambda rows: [_just_short(row) for row in rows])
    assert hear("Enemy!", 1, "Enemy!") == (["enemy"], [NearMiss("enemy")])
    assert hear("Enemy!", 6, "Enemy!") == ([], [NearMiss("enemy")] * 2)
    assert hear("Enemy!", 1, "Point!") == ([], [NearMiss("enemy"), NearMiss("point")])


def _just_short(features):
    [odds] = classify([features])
    return odds._replace(this_phrase=min(odds.this_phrase, detector.THRESHOLD - 1))


@pytest.mark.parametrize(("lag", "throws"), [(0, 2), (100, 1)])
def test_a_call_that_was_heard_late_is_not_counted_again_when_it_is_repeated(lag, throws):
    ear = Ear(attention())
    ear.worker.listener.shouts.lag = lag
    assert len(ear.hear(room("Point!", 0.9, "Point!"))) == throws


def test_a_shout_does_not_wait_for_the_story_to_pause():
    sound, shout = room(say(STORY, "slt")), 3 * say("Point!")
    sound[3 * RATE : 3 * RATE + len(shout)] += shout
    [(at, command)] = Ear(attention()).timed(sound)
    assert command.call == "point"
    assert at < 3 + len(shout) / RATE + 0.8 < len(say(STORY, "slt")) / RATE


def test_a_shout_that_the_game_does_not_list_is_no_call():
    assert texts(room("Problem!", 1, "Red!", 1, "Point!")) == ["point"]


def test_a_colour_is_a_roll_call_only_if_front_does_not_follow():
    shouts = (*SHOUTS, *(Expected("join", who) for who in PLAYERS))
    sound = room("Red!", 0.3, "Blue!", 0.3, "Green!", 1, "Blue", 0.2, "Front!")
    assert texts(sound, shouts=shouts) == ["red", "blue", "green", "blue front"]


@pytest.mark.parametrize("before", [(), ("We creep along the wall", 30)])
def test_a_loud_shout_is_heard_after_a_silence(before):
    assert texts(room(*before, 2 * say("Enemy!"))) == ["enemy"]


def test_long_odds_are_no_veto():
    assert texts(room(2 * say("Enemy!")), shouts=[Expected("enemy", odds=0.1)]) == ["enemy"]


def test_a_higher_sensitivity_takes_more_doubtful_words():
    words = room(*(part for word in ("joint", "gold", "cheap", "paint", "past", "coin") for part in (word, 0.8)))
    assert len(texts(words, sensitivity=1)) < len(texts(words, sensitivity=9))


def test_noise_and_dead_silence_are_nothing():
    noise = np.random.default_rng(0).normal(0, 0.2, RATE // 2).astype(np.float32)
    assert texts(np.concatenate([np.zeros(RATE, np.float32), noise] * 4)) == []


def test_half_a_word_before_a_gap_in_the_sound_is_dropped():
    ear = Ear(attention())
    cut = room("Point")[: RATE + len(say("Point"))]
    assert ear.hear(cut) + ear.hear(room(), after_gap=True) == []


def test_without_whisper_too_a_noise_is_no_answer():
    rng = np.random.default_rng(7)
    noises = [part for make in NOISES.values() for _ in range(2) for part in (0.05 * make(rng), 1.5)]
    assert texts(reverberate(room(*noises, "Yes.")), addressed=True) == ["yes"]
