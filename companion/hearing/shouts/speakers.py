"""Learns the players' voices during play, from speech that the rules attribute. Nothing is saved."""

from collections import deque
from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from companion.expectations import ShoutUpdate
from companion.hearing.signal.buffer import FPS, AudioBuffer, Floats
from companion.hearing.signal.timbre import voiceprint

SHOUT, TALK = 3.0, 1.0
"""What a sample weighs. Shouts teach most, since it is shouts that must be told apart."""
_MEMORY = 80  # samples for each player, so that it follows someone who changes seats
_TRUST = 1.3  # turns a mean log vote into a log likelihood
_SURE = 0.9
_CLEAR_LEAD = 2.0  # the log likelihood by which a sentence must be one player's, since a wrong "me" does harm


class Sample(NamedTuple):
    voice: Floats
    """A row for each frame, from `timbre.voiceprint`."""
    weight: float


class Speakers:
    """Each player is a mean voice, and all share one spread. Each frame of a shout votes for the nearest."""

    def __init__(self) -> None:
        self._samples: dict[str, deque[Sample]] = {}
        self._fitted: tuple[Floats, Floats] | None = None
        self._shouts: dict[int, Floats] = {}

    def learn(self, who: str, sample: Sample) -> None:
        if len(sample.voice) >= 5:
            self._samples.setdefault(who, deque(maxlen=_MEMORY)).append(sample)
            self._fitted = None

    def overhear(self, talker: str, audio: AudioBuffer, start: int) -> None:
        """Learn the second from `start` as the storyteller's, if it and what follows are unbroken talk."""
        end = start + FPS + 40
        if np.mean(audio.power(start, end) > max(3 * audio.floor, audio.peak(start, end) / 300)) > 0.7:
            self.learn(talker, Sample(voiceprint(audio, start, start + FPS, every=3), TALK))

    def name(
        self, voice: Floats, prior: Mapping[str, float], talker: str | None, *, clean: bool, shout: int = 0
    ) -> str | None:
        """Who most likely shouted, or None with nothing to go on. A `clean` shout that it is sure of is learned."""
        votes = self._votes(voice, None if clean else talker)
        chances = {who: share * np.exp(votes.get(who, self._stranger(votes))) for who, share in prior.items()}
        self._shouts = dict([*self._shouts.items(), (shout, voice)][-_MEMORY:])
        if not any(chances.values()):
            return None
        who = max(chances, key=chances.__getitem__)
        if clean and chances[who] > _SURE * sum(chances.values()):
            self.learn(who, Sample(voice, SHOUT))
        rivals = [chance for other, chance in chances.items() if other != who]
        return who if chances[who] > 1.05 * max(rivals, default=0) else None

    def recognise(self, voice: Floats, players: Collection[str]) -> str | None:
        """Whose sentence it plainly is. Until every player's voice is known, it could be a stranger's."""
        votes = self._votes(voice, None)
        if len(players) < 2 or any(who not in votes for who in players):
            return None
        first, second, *_ = sorted(players, key=votes.__getitem__, reverse=True)
        return first if votes[first] - votes[second] > _CLEAR_LEAD else None

    def update(self, update: ShoutUpdate) -> None:
        """Unlearn a shout that the table struck, or learn it as theirs whom the table credits."""
        if (voice := self._shouts.get(update.shout)) is None:
            return
        kept = {other: [s for s in samples if s.voice is not voice] for other, samples in self._samples.items()}
        self._samples = {other: deque(samples, _MEMORY) for other, samples in kept.items() if samples}
        self._fitted = None
        if update.by and not update.struck:
            self.learn(update.by, Sample(voice, 2 * SHOUT))

    def _votes(self, voice: Floats, beneath: str | None) -> dict[str, float]:
        """A log likelihood for each known player. Frames like the talk `beneath` the shout count against nobody."""
        if len(self._samples) < 2 or not len(voice):
            return {}
        means, whiten = self._fitted = self._fitted or self._fit()
        distances = np.square((voice @ whiten)[None] - means[:, None]).sum(2)
        shares = np.exp((distances.min(0) - distances) / 2)
        by_player = dict(zip(self._samples, shares / shares.sum(0), strict=True))
        excused = 0.3 * by_player[beneath] if beneath in by_player else 0
        return {who: _TRUST * float(np.log(share + excused + 0.02).mean()) for who, share in by_player.items()}

    @staticmethod
    def _stranger(votes: dict[str, float]) -> float:
        """The likelihood for a voice that has not been learned: an even vote."""
        return _TRUST * float(np.log(1 / (len(votes) + 1))) if votes else 0.0

    def _fit(self) -> tuple[Floats, Floats]:
        means, strays = [], []
        for samples in self._samples.values():
            weights = [sample.weight * len(sample.voice) ** 0.5 for sample in samples]
            means.append(np.average([sample.voice.mean(0) for sample in samples], 0, weights))
            strays += [sample.voice - means[-1] for sample in samples]
        stray = np.concatenate(strays)
        spread = stray.T @ stray / len(stray)
        spread += np.diag(np.diag(spread) * (0.1 + 30 / len(stray)) + 1e-4)
        whiten = np.linalg.cholesky(np.linalg.inv(spread)).astype(np.float32)
        return np.array(means, np.float32) @ whiten, whiten
