"""Exams in which every voice is real, and none was heard in training. Invented Roles stand in for the calls."""

from collections.abc import Sequence

import numpy as np
from scipy import signal

from bench.hearing import rooms
from bench.hearing.tables import Labels
from bench.hearing.training.lines import STAND_INS
from bench.hearing.training.people import Clip
from bench.hearing.voices import RATE

SHORT, LONG = STAND_INS[:3], STAND_INS[3:]
ROOMS = ((12, 0.5), (28, 0.35))
"""How far the noise lies under the talk, in decibels, and the RT60."""
_CLEAR_DB, _OVER_TALK_DB = (-3, 9), (3, 10)


def real_exam(
    seed: int, words: Sequence[Clip], talk: Sequence[Clip], calls: Sequence[str], seconds: float
) -> tuple[np.ndarray, Labels]:
    """Half of the calls fall on talk that goes on. Other lone words come between."""
    rng = np.random.default_rng(seed)
    snr_db, rt60 = ROOMS[seed % len(ROOMS)]
    called, others = ([clip for clip in words if (clip.text in calls) == wanted] for wanted in (True, False))
    tracks = np.zeros((3, int((seconds + 60) * RATE)), np.float32)
    labels: Labels = {"level": 3, "roles": calls, "calls": [], "talk": []}

    def say(seat: int, clip: Clip, start: float, gain_db: float) -> Labels:
        first = int(start * RATE)
        tracks[seat, first : first + len(clip.samples)] += clip.samples / clip.samples.std() * 10 ** (gain_db / 20)
        return {"start": start, "end": start + len(clip.samples) / RATE}

    now, place = 1.0, int(rng.integers(len(talk)))
    while now < seconds:
        place = (place + 1) % len(talk)
        told = say(0, talk[place], now, 0)
        overlap, seat = told["end"] - now > 2.5 and rng.random() < 0.8, int(rng.integers(1, 3))
        start = rng.uniform(now + 0.8, told["end"] - 1.5) if overlap else told["end"] + rng.uniform(0.15, 0.6)
        clips = called if overlap or rng.random() < 0.7 else others
        clip = clips[rng.integers(len(clips))]
        said = say(seat, clip, start, rng.uniform(*(_OVER_TALK_DB if overlap else _CLEAR_DB)))
        if clips is called:
            labels["calls"].append(said | {"call": clip.text, "style": "plain", "overlap": overlap})
        now = max(told["end"], said["end"]) + rng.uniform(0.2, 0.8)
    length = int((now + 2) * RATE)
    sound = sum(signal.oaconvolve(track[:length], rooms.echoes(rng, rt60))[:length] for track in tracks)
    sound += rooms.coloured(rng, length, 1.0) * 10 ** (-snr_db / 20)
    return np.clip(0.03 * sound, -1, 1), labels | {"seconds": length / RATE}
