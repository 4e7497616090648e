"""Exams in which every voice is real, and none was heard in training. Invented Roles stand in for the calls."""

from collections.abc import Sequence

import numpy as np
from scipy import signal

from bench.hearing import rooms
from bench.hearing.tables import Labels
from bench.hearing.training.lines import STAND_INS
from bench.hearing.training.recordings import Clip
from bench.hearing.voices import RATE

SHORT, LONG = STAND_INS[:3], STAND_INS[3:]
ROOMS = ((12, 0.5), (28, 0.35))
"""How far the noise lies under the talk, in decibels, and the RT60."""
_CLEAR_DB, _OVER_TALK_DB = (-3, 9), (3, 10)
_AGAIN_AFTER_S, _AGAIN_LOUDER_DB = (0.7, 1.5), 2
_REACTION_S = 0.25


class RealRoom:
    """Three seats, with the storyteller in the first."""

    def __init__(self, seed: int, seconds: float) -> None:
        self.rng, self._seed = np.random.default_rng(seed), seed
        self._tracks = np.zeros((3, int((seconds + 60) * RATE)), np.float32)
        self.now = 1.0
        self.labels: Labels = {"level": 3, "roles": [], "calls": [], "talk": []}

    def say(self, seat: int, samples: np.ndarray, start: float, gain_db: float) -> Labels:
        first = int(start * RATE)
        self._tracks[seat, first : first + len(samples)] += samples / samples.std() * 10 ** (gain_db / 20)
        end = start + len(samples) / RATE
        self.now = max(self.now, end)
        return {"start": start, "end": end}

    def mix(self) -> tuple[np.ndarray, Labels]:
        """The room and its noise are the same each time."""
        rng, (snr_db, rt60) = np.random.default_rng(self._seed), ROOMS[self._seed % len(ROOMS)]
        sound = sum(signal.oaconvolve(track, rooms.echoes(rng, rt60))[: len(track)] for track in self._tracks)
        sound = (sound + rooms.coloured(rng, len(sound), 1.0) * 10 ** (-snr_db / 20))[: int((self.now + 2) * RATE)]
        return np.clip(0.03 * sound, -1, 1), self.labels | {"seconds": len(sound) / RATE}


class RealExam(RealRoom):
    """Half of the calls fall on talk that goes on. Other lone words come between."""

    def __init__(
        self, seed: int, words: Sequence[Clip], talk: Sequence[Clip], calls: Sequence[str], seconds: float
    ) -> None:
        super().__init__(seed, seconds)
        rng, self._words, self._shouts = self.rng, words, []
        self.labels["roles"] = calls
        called, others = ([clip for clip in words if (clip.text in calls) == wanted] for wanted in (True, False))
        place = int(rng.integers(len(talk)))
        while self.now < seconds:
            place = (place + 1) % len(talk)
            told = self.say(0, talk[place].samples, self.now + rng.uniform(0.2, 0.8), 0)
            overlap, seat = told["end"] - told["start"] > 2 and rng.random() < 0.9, int(rng.integers(1, 3))
            if not overlap and rng.random() < 0.45:
                continue
            start = (
                rng.uniform(told["start"] + 0.5, told["end"] - 1.2) if overlap else self.now + rng.uniform(0.15, 0.6)
            )
            clips = called if overlap or rng.random() < 0.7 else others
            clip, gain_db = clips[rng.integers(len(clips))], rng.uniform(*(_OVER_TALK_DB if overlap else _CLEAR_DB))
            said = self.say(seat, clip.samples, start, gain_db)
            if clips is called:
                self.labels["calls"].append(said | {"call": clip.text, "style": "plain", "overlap": overlap})
                self._shouts.append((seat, clip, gain_db))

    def repeat_missed_calls(self, heard_at: Sequence[float | None]) -> None:
        """A player who has heard no tone shouts once more, a little louder, whatever else is being said by then."""
        for label, (seat, clip, gain_db), at in zip(self.labels["calls"], self._shouts, heard_at, strict=True):
            start = label["end"] + self.rng.uniform(*_AGAIN_AFTER_S)
            if at is None or at > start - _REACTION_S:
                takes = [each for each in self._words if each is not clip and _same_voice_and_word(each, clip)]
                again = takes[self.rng.integers(len(takes))] if takes else clip
                label["repeated_until"] = self.say(seat, again.samples, start, gain_db + _AGAIN_LOUDER_DB)["end"]


def _same_voice_and_word(clip: Clip, other: Clip) -> bool:
    return (clip.speaker, clip.text) == (other.speaker, other.text)


def word_list(seed: int, words: Sequence[Clip], roles: Sequence[str]) -> tuple[np.ndarray, Labels]:
    """Words said alone, one after another. None is a call, though each is near one of the `roles`."""
    room = RealRoom(seed, 3 * len(words))
    room.labels["roles"] = roles
    for clip in words:
        said = room.say(1, clip.samples, room.now + room.rng.uniform(0.7, 1.5), room.rng.uniform(*_CLEAR_DB))
        room.labels["talk"].append(said | {"kind": "near"})
    return room.mix()


def story(seed: int, talk: Sequence[Clip]) -> tuple[np.ndarray, Labels]:
    """Talk with no call in it."""
    room = RealRoom(seed, sum(len(clip.samples) / RATE + 1 for clip in talk))
    for clip in talk:
        room.say(0, clip.samples, room.now + room.rng.uniform(0.2, 0.8), 0)
    return room.mix()
