"""Features of the sound around a candidate: how it stands out from the talk, and what came after it.

Lengths are in frames. Levels are in decibels, and all are relative, so the microphone's gain changes none of them.
"""

from typing import NamedTuple

import numpy as np

from companion.hearing.shouts.spotter import Candidate
from companion.hearing.signal.buffer import FPS, AudioBuffer, Floats, decibels
from companion.hearing.signal.timbre import pitch_change, voiceprint


class LevelFeatures(NamedTuple):
    pause_before: int
    follows_a_call: bool
    over_room: float
    over_talk: float
    over_loud_talk: float
    over_just_before: float
    over_before: float
    over_after: float


class HindsightFeatures(NamedTuple):
    """What is known a third of a second later."""

    ended_in_hindsight: float
    pause_after: int
    over_deepest: float
    over_latest: float
    pitch_change_before: float
    """Octaves between its voice and the one before it."""
    pitch_change_after: float


def level_features(audio: AudioBuffer, candidate: Candidate, last_call_end: int) -> LevelFeatures:
    start, end = candidate.start, candidate.end
    peak, mean = audio.peak(start, end), audio.mean(start, end)
    earlier = audio.power(start - 10 * FPS, start)
    talk = earlier[earlier > max(4 * audio.floor, mean / 1000)]
    return LevelFeatures(
        pause_before=_longest_pause(audio, audio.smooth(start - 50, start + 8), peak),
        follows_a_call=start - last_call_end < 45,
        over_room=min(decibels(peak / audio.floor), 40),
        over_talk=decibels(mean / float(np.median(talk))) if len(talk) > FPS // 3 else 6.0,
        over_loud_talk=min(decibels(peak / audio.peak(start - 3 * FPS, start - 4)), 20),
        over_just_before=min(decibels(peak / audio.mean(start - 22, start - 6)), 30),
        over_before=min(decibels(peak / audio.mean(start - 70, start - 4)), 30),
        over_after=min(decibels(peak / audio.mean(end + 4, end + 16)), 30),
    )


def hindsight_features(audio: AudioBuffer, candidate: Candidate, ended: float) -> HindsightFeatures:
    start, end, now = candidate.start, candidate.end, candidate.end + 48
    peak, after = audio.peak(start, end), audio.smooth(end, now)
    voice = voiceprint(audio, start, end, every=3)
    return HindsightFeatures(
        ended_in_hindsight=ended,
        pause_after=_longest_pause(audio, after, peak),
        over_deepest=min(decibels(peak / float(after.min())), 35),
        over_latest=min(decibels(peak / audio.mean(now - 10, now)), 35),
        pitch_change_before=pitch_change(voice, voiceprint(audio, start - 150, start, every=6)),
        pitch_change_after=pitch_change(voice, voiceprint(audio, end + 15, now, every=2)),
    )


def _longest_pause(audio: AudioBuffer, power: Floats, peak: float) -> int:
    sounding = np.flatnonzero(power > max(4 * audio.floor, peak / 100))
    return int(np.diff([-1, *sounding, len(power)]).max()) - 1
