"""What the synthetic voices say for training. No clip serves both the spotter and the classifier."""

import random
import re
from collections.abc import Iterator
from typing import NamedTuple

from bench.hearing.repertoire import CHEER, EXPLAINED, SHOUTS, texts
from companion.grammar.everyday import everyday

SPOTTER, CLASSIFIER, TEST = "spotter", "classifier", "test"
STAND_INS = ("stop", "left", "right", "alexa", "jarvis", "view glass")
"""Real recordings of these stand in for the calls, so the spotter is never trained on them."""

_KOKORO = {
    SPOTTER: "af_alloy am_echo bf_alice af_jessica am_onyx em_alex ff_siwis jf_alpha zm_yunxi pm_alex zf_xiaoni",
    CLASSIFIER: "bm_fable af_bella am_eric af_river hf_alpha pm_santa em_santa jm_kumo zm_yunyang",
}
_ACCENTS = ("en-us", "en-gb", "en-gb-scotland", "en-gb-x-rp", "en-029", "en-us-nyc")
_VARIANTS = ("m1", "m3", "m7", "f2", "f4", "f5", "klatt", "klatt3")
_QUICK = {
    **dict.fromkeys(("piper:john", "piper:ljspeech"), 500),
    **dict.fromkeys(("flite:slt", "flite:rms", "flite:awb", "flite:kal16"), 300),
    **{f"espeak:{accent}+{variant}": 10 for accent in _ACCENTS for variant in _VARIANTS},
}
"""How many lines each says. Kokoro takes ten times as long as Piper, so its voices say only a few."""
_STORYTELLERS = ("piper:john", "piper:ljspeech", "flite:slt", "flite:rms", "flite:awb")
_CALLS = (*SHOUTS.values(), "Yellow!", "Purple, Front!", "Yellow, Front!", "Purple!", "Place!", "Point.")
_ORDERS = ("undo", "score", "roll caltrops", "pause", "that was Green", "time", "help", "roll two dice", "next scene")
_LIKE_THE_NAME = (
    "Since they",
    "Sense it",
    "Send say",
    "An essay",
    "Seven say",
    "Fancy",
    "Sunday",
    "Then say",
    "Insane",
)


class Line(NamedTuple):
    voice: str
    text: str
    style: str
    alone: bool
    """A word or two said by themselves, and not a sentence."""
    part: str

    @property
    def opens_with_a_call(self) -> bool:
        """As "Enemy! Ten guards" and "Sensei, undo" do."""
        return not self.alone and re.match(r"\w+! |Sensei, ", self.text) is not None


def lines() -> Iterator[Line]:
    for part, voices in _KOKORO.items():
        for voice in voices.split():
            rng = random.Random(voice)
            lone = [*rng.sample(_CALLS, 10), "Point!", "Ninja down!", *rng.sample(texts("near"), 3)]
            lone += [f"{word.title()}!" for word in rng.sample(_words(), 2)]
            long = [rng.choice(texts("openers")), rng.choice(texts("traps")), f"Sensei, {rng.choice(_ORDERS)}."]
            for text in dict.fromkeys(lone):
                styles = ("plain", "raised", "whisper") if text == "Ninja down!" else ("plain", "raised")
                yield from (Line(voice, text, style, True, part) for style in styles)
            long += rng.sample(texts("openers"), 3) + rng.sample(texts("traps"), 3) + rng.sample(texts("story"), 1)
            yield from (Line(voice, text, "plain", False, part) for text in long)
            yield from (Line(voice, text, "raised", True, part) for text in rng.sample(texts("pairs"), 2))
    for voice, count in _QUICK.items():
        rng = random.Random(voice)
        for text, alone in dict(_quick_line(rng) for _ in range(count)).items():
            style = rng.choices(("plain", "raised", "whisper"), (12, 6, 1) if alone else (8, 1, 0))[0]
            if text == "Ninja down!":
                style = "whisper"
            yield Line(voice, text, style, alone, CLASSIFIER if rng.random() < 0.25 else SPOTTER)
    for voice in _STORYTELLERS:
        rng = random.Random(voice)
        for kind in ("openers", "traps", "pairs"):
            for text in rng.sample(texts(kind), 25):
                yield Line(voice, text, "plain", kind == "pairs", rng.choice((SPOTTER, CLASSIFIER)))
        for _ in range(40):
            yield Line(voice, _explained(rng), "plain", False, rng.choice((SPOTTER, CLASSIFIER)))
    for part, voices in _KOKORO.items():
        for voice in voices.split():
            rng = random.Random(f"{voice} explains")
            yield from (Line(voice, _explained(rng), style, False, part) for style in ("plain", "plain", "raised"))


def _explained(rng: random.Random) -> str:
    """The benchmark's voices get every third explanation, and training the rest."""
    call = rng.choice(EXPLAINED) if rng.random() < 0.7 else rng.choice(" ".join(texts("words")).split())
    return f"{call.title()}! {rng.choice([line for n, line in enumerate(texts('explanations')) if n % 3])}"


def _quick_line(rng: random.Random) -> tuple[str, bool]:
    luck, stop = rng.random(), rng.choice("!!.?")
    if luck < 0.06:
        return rng.choice(texts("story") + texts("traps") + texts("openers")), False
    if luck < 0.09:
        return f"{rng.choice(('Sensei,', 'Sensei,', 'Sensei', *_LIKE_THE_NAME))} {rng.choice(_ORDERS)}.", False
    if luck < 0.17:
        return rng.choice((*_CALLS, "Sensei!", CHEER))[:-1] + stop, True
    if luck < 0.24:
        return rng.choice(texts("near") + texts("asides")), True
    return " ".join(rng.sample(_words(), rng.choice((1, 1, 1, 2)))).capitalize() + stop, True


def _words() -> list[str]:
    return sorted({*everyday(), *" ".join(texts("words")).split()} - {*" ".join(STAND_INS).split()})
