"""Mixes whole exams from dry clips, with labels in the format that `play --record` writes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import soxr
from scipy import signal

from bench.hearing import rooms
from bench.hearing.effort import utter
from bench.hearing.repertoire import CHEER, EXPLAINED, PLAYERS, SHOUTS, invented, share, texts
from bench.hearing.voices import RATE
from companion.grammar.everyday import everyday

Labels = dict[str, Any]
GAIN_DB = {"plain": (-2, 3), "raised": (4, 12), "whisper": (-12, -2)}
_CALL_S = 0.5
SENTENCES = ("story", "traps", "openers")
ROLES = dict(zip(PLAYERS, ("goal", "enemy", "cheat"), strict=True))


class Room:
    """Three players round one microphone."""

    def __init__(self, rng: np.random.Generator, cast: Sequence[str], seconds: float, close: float = 0.12) -> None:
        """`close` is the chance that they speak right into it, in a quiet place."""
        self.rng, self.cast = rng, cast
        self.rt60 = rng.uniform(0.15, 0.7) if rng.random() > close else 0.0
        self.noise = str(rng.choice(rooms.NOISES))
        self.snr_db = rng.uniform(9, 30) if self.rt60 else rng.uniform(20, 80)
        self.voices = dict(zip(PLAYERS, map(str, rng.choice(cast, 3, replace=False)), strict=True))
        self.stature = {who: rng.uniform(0.9, 1.1) for who in PLAYERS}  # resampling makes another voice of it
        self.tracks = {who: np.zeros(int((seconds + 30) * RATE), np.float32) for who in PLAYERS}
        self.now = 1.0
        self.hurry = False

    def say(self, who: str, clip: np.ndarray, style: str, start: float) -> Labels:
        clip = soxr.resample(clip, RATE, RATE * self.stature[who] * self.rng.uniform(0.98, 1.02))
        first = int(start * RATE)
        self.tracks[who][first : first + len(clip)] += clip * 10 ** (self.rng.uniform(*GAIN_DB[style]) / 20)
        end = start + len(clip) / RATE
        self.now = max(self.now, end)
        return {"start": round(start, 3), "end": round(end, 3), "by": who, "style": style}

    def after_a_pause(self) -> float:
        hurry, self.hurry = self.hurry, False
        return self.now + (self.rng.uniform(0.03, 0.3) if hurry else 0.12 + self.rng.gamma(2.5, 0.17))

    def labels(self, sound: np.ndarray, **more: object) -> Labels:
        room = {"noise": self.noise, "snr_db": round(self.snr_db), "rt60": round(self.rt60, 2)}
        return {"level": 3, "seconds": round(len(sound) / RATE, 1), **room, "calls": [], **more}

    def mix(self, tail_s: float = 2.0) -> np.ndarray:
        rng, length = self.rng, int((self.now + tail_s) * RATE)
        sound = sum(
            signal.oaconvolve(track[:length], rooms.echoes(rng, self.rt60))[:length] * 10 ** (rng.uniform(-4, 4) / 20)
            for track in self.tracks.values()
        )
        chatter = [utter(voice, line) for voice in self.cast for line in share(voice, "story")[:5]]
        sound = rooms.microphone(rng, sound + rooms.noise(rng, self.noise, length, chatter) * 10 ** (-self.snr_db / 20))
        return np.clip(sound * 10 ** (rng.uniform(-38, -24) / 20), -1, 1)


class Exam(Room):
    """A level 2 or level 3 exam, played by the rules."""

    def __init__(self, rng: np.random.Generator, cast: Sequence[str], seconds: float, *, invent: bool = False) -> None:
        super().__init__(rng, cast, seconds)
        self.level = 3 if invent else int(rng.choice((2, 3, 3)))
        self.roles = ROLES | ({"green": invented(self.voices["green"])[0]} if invent else {})
        self.calls: list[Labels] = []
        self.talk: list[Labels] = []
        self.front = "red"
        self.stars, self.thrown = dict.fromkeys(PLAYERS, 3), dict.fromkeys(PLAYERS, 0)
        for who in rng.permutation(PLAYERS):
            self.shout(str(who), "join", str(who))
        while self.now < seconds:
            self.turn()
        self.shout(self.front if self.level == 2 else "red", "pass")

    def turn(self) -> None:
        rng = self.rng
        self.tell(self.front, str(rng.choice(SENTENCES, p=(0.4, 0.3, 0.3))))
        others = [who for who in PLAYERS if who != self.front]
        armed = [who for who in others if self.stars[who]]
        luck = rng.random()
        if self.stars[self.front] >= 5 or (luck < 0.1 and self.stars[self.front]):
            tagged = min(others, key=lambda who: self.stars[who] + rng.uniform(0, 2))
            self.throw(self.front, tagged, "front", tagged)
            self.front = tagged
        elif luck < 0.55 and armed:
            who = str(rng.choice(armed))
            call = "point" if rng.random() < 0.55 else "problem" if self.level == 2 else self.roles[who]
            self.throw(who, self.front, call, overlap=rng.random() < 0.25)
            if call == "point" and self.stars[who] and rng.random() < 0.12:
                self.hurry = True
                self.throw(who, self.front, call)
        elif luck < 0.85:
            self.tell(str(rng.choice(PLAYERS)), str(rng.choice(("cheer", "asides", "asides", "near"))))

    def tell(self, who: str, kind: str) -> None:
        voice = self.voices[who]
        text = CHEER if kind == "cheer" else str(self.rng.choice(share(voice, kind)))
        style = "raised" if self.rng.random() < (0.25 if kind in SENTENCES else 0.5) else "plain"
        said = self.say(who, utter(voice, text, style), style, self.after_a_pause())
        self.talk.append(said | {"text": text, "kind": kind})

    def throw(self, by: str, to: str, call: str, who: str | None = None, *, overlap: bool = False) -> None:
        self.shout(by, call, who, overlap=overlap)
        self.stars[by] -= 1
        self.stars[to] += 1
        self.thrown[by] += 1
        if not self.stars[by]:
            self.shout(by, "down")

    def shout(self, by: str, call: str, who: str | None = None, *, overlap: bool = False) -> None:
        rng = self.rng
        style = "whisper" if call == "down" else "raised" if rng.random() < 0.7 else "plain"
        text = "Point." if call == "point" and rng.random() < 0.5 else SHOUTS.get((call, who), f"{call.title()}!")
        start = self.after_a_pause()
        if overlap:  # most talkers stop soon after they are interrupted, and some talk on
            start = max(self.now - 0.25 - rng.gamma(2, 0.35), self.talk[-1]["start"] + 0.4)
        said = self.say(by, utter(self.voices[by], text, style), style, start)
        self.calls.append({"call": call, **({"who": who} if who else {}), **said, "overlap": bool(overlap)})


def exam(seed: int, cast: Sequence[str], seconds: float, *, invent: bool = False) -> tuple[np.ndarray, Labels]:
    rng = np.random.default_rng(seed)
    played = Exam(rng, cast, seconds, invent=invent)
    sound = played.mix()
    end = {"front": played.front, "stars": played.stars, "thrown": played.thrown, "roles": played.roles}
    return sound, played.labels(sound, level=played.level, end=end, calls=played.calls, talk=played.talk)


def explained(seed: int, cast: Sequence[str]) -> tuple[np.ndarray, Labels]:
    """Calls with their explanations in one breath, between sentences that merely hold the same words."""
    rng = np.random.default_rng(seed)
    room, calls, talk = Room(rng, cast, 200, close=0), [], []
    for who, voice in room.voices.items():
        for call, line in zip(sorted({*EXPLAINED} - {"problem"}), share(voice, "openers"), strict=False):
            talk.append(room.say(who, utter(voice, line), "plain", room.after_a_pause()) | {"kind": "openers"})
            text = f"{call.title()}! {rng.choice(texts('explanations')[::3])}"
            said = room.say(who, utter(voice, text), "plain", room.after_a_pause())
            calls.append(said | {"call": call, "end": said["start"] + _CALL_S, "overlap": False, "explained": True})
    sound = room.mix()
    return sound, room.labels(sound, calls=calls, talk=talk)


def chat(seed: int, cast: Sequence[str], seconds: float) -> tuple[np.ndarray, Labels]:
    """No game at all: sentences, broken-off pieces of them, and words said alone."""
    rng = np.random.default_rng(seed)
    room = Room(rng, cast, seconds, close=0.5)
    quick = [voice for voice in cast if ":" in voice]  # these render any word in no time
    called = {word for text in SHOUTS.values() for word in text.lower().strip("!").replace(",", "").split()}
    words = sorted({*everyday()} - called)
    talk = []
    while room.now < seconds:
        voice, kind = (
            str(rng.choice(cast)),
            str(rng.choice(("story", "openers", "piece", "asides", "near", "word", "word"))),
        )
        if kind == "word" and quick:
            text = f"{rng.choice(words)}."
            clip = utter(str(rng.choice(quick)), text)
        else:
            kind = "piece" if kind == "word" else kind
            text = str(rng.choice(share(voice, "story" if kind == "piece" else kind)))
            clip = utter(voice, text)
        if kind == "piece":
            clip = _piece(rng, clip)
        style = "raised" if rng.random() < 0.2 else "plain"
        talk.append(
            room.say(str(rng.choice(PLAYERS)), clip, style, room.after_a_pause()) | {"text": text, "kind": kind}
        )
    sound = room.mix()
    return sound, room.labels(sound, talk=talk)


def _piece(rng: np.random.Generator, clip: np.ndarray) -> np.ndarray:
    length = min(len(clip) - 1, int(rng.uniform(0.3, 1.2) * RATE))
    first = rng.integers(len(clip) - length)
    return clip[first : first + length] * signal.windows.tukey(length, 0.3).astype(np.float32)
