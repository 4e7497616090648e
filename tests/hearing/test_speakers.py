from companion.expectations import Expected, ShoutUpdate
from companion.hearing.running.messages import Feed
from tests.hearing.speech import Ear, attention, reverberate, room, say

VOICES = {"red": "rms", "blue": "slt", "green": "awb"}
EITHER = [Expected("point", by={"blue": 0.5, "green": 0.5})]
TALK = "We climb the wall and creep along the roof and into the kitchen"


def speak(ear, who, text, **request):
    return ear.hear(reverberate(room(say(text, VOICES[who])), 0.2), **request)


def throwers(ear, *players):
    return [command.by for who in players for command in speak(ear, who, "Point!", attention=attention(EITHER))]


def test_it_has_no_idea_who_shouted_until_it_has_heard_them():
    assert throwers(Ear(attention()), "blue") == [None]


def test_voices_are_learned_from_signed_calls():
    ear = Ear(attention())
    for who in VOICES:
        speak(ear, who, "Enemy!", attention=attention([Expected("enemy", by={who: 1.0})]))
    assert throwers(ear, "green", "blue", "blue", "green") == ["green", "blue", "blue", "green"]


def test_voices_are_learned_from_the_storytellers_talk():
    ear = Ear(attention())
    for who in ("blue", "green"):
        speak(ear, who, TALK, attention=attention(talker=who))
    assert throwers(ear, "blue", "green") == ["blue", "green"]


def test_voices_are_learned_from_corrections():
    ear = Ear(attention())
    for who in ("blue", "green"):
        [point] = speak(ear, who, "Point!", attention=attention(EITHER))
        speak(ear, "red", "Enemy!", attention=attention())
        ear.worker.answer(Feed(updates=[ShoutUpdate(point.shout, who)]))
    assert throwers(ear, "blue", "green") == ["blue", "green"]


def test_a_struck_shout_is_unlearned():
    ear = Ear(attention())
    for who in ("blue", "green"):
        [signed] = speak(ear, who, "Enemy!", attention=attention([Expected("enemy", by={who: 1.0})]))
    ear.worker.answer(Feed(updates=[ShoutUpdate(signed.shout, struck=True)]))
    assert throwers(ear, "blue") == [None]


def test_a_request_says_whose_it_is_only_once_every_voice_is_known():
    ear, anyone = Ear(attention()), attention([Expected("point", by=dict.fromkeys(VOICES, 1 / 3))])

    def askers():
        return [command.by for who in VOICES for command in speak(ear, who, "Sensei, roll caltrops", attention=anyone)]

    for who in ("blue", "green"):
        speak(ear, who, TALK, attention=attention(talker=who))
    assert askers() == [None] * 3
    speak(ear, "red", TALK, attention=attention(talker="red"))
    assert askers() == [*VOICES]
