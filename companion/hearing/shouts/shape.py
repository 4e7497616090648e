"""What the loudness alone says of a proposed shout."""

from typing import NamedTuple

import numpy as np

from companion.hearing.signal.buffer import FPS, AudioBuffer, Floats, decibels

_AFTER = 16  # frames that have always been heard after it


class Shape(NamedTuple):
    """Lengths are in frames. Levels are in decibels, and all relative, so the microphone's gain changes none."""

    length: int
    pause_before: int
    word_before: int
    """How long the sound before that pause was. A short one is likely the first word of the same phrase."""
    follows_a_call: bool
    fullness: float
    """Its mean level against its peak. A held vowel is full, and a knock is not."""
    syllables: int
    swell: float
    """Its second half against its first."""
    over_room: float
    over_talk: float
    over_loud_talk: float
    over_just_before: float
    over_before: float
    before_over_room: float
    over_after: float


def measure(audio: AudioBuffer, start: int, end: int, last_call: int) -> Shape:
    """`last_call` is where the previous one ended."""
    peak, mean, middle = audio.peak(start, end), audio.mean(start, end), (start + end) // 2
    before = audio.mean(start - 70, start - 4)
    return Shape(
        length=end - start,
        pause_before=pause_before(audio, start, peak),
        word_before=_word_before(audio, start),
        follows_a_call=start - last_call < 45,
        fullness=decibels(mean / peak),
        syllables=_syllables(audio.smooth(start - 5, end + 5), peak),
        swell=decibels(audio.mean(middle, end) / audio.mean(start, middle)),
        over_room=min(decibels(peak / audio.floor), 40),
        over_talk=_over_talk(audio, start, mean),
        over_loud_talk=min(decibels(peak / audio.peak(start - 3 * FPS, start - 4)), 20),
        over_just_before=min(decibels(peak / audio.mean(start - 22, start - 6)), 30),
        over_before=min(decibels(peak / before), 30),
        before_over_room=min(decibels(before / audio.floor), 20),
        over_after=min(decibels(peak / audio.mean(end + 4, end + _AFTER)), 30),
    )


def pause_before(audio: AudioBuffer, start: int, peak: float) -> int:
    """The longest quiet in the half second or so before it. A soft first consonant does not cut it short."""
    smooth = audio.smooth(start - 64, start)
    sounding = np.flatnonzero(smooth > max(4 * audio.floor, peak / 100))
    edges = np.concatenate([[-1], sounding, [len(smooth)]])
    return int((np.diff(edges) - 1)[edges[1:] >= len(smooth) - 14].max())


def _word_before(audio: AudioBuffer, start: int) -> int:
    smooth = audio.smooth(start - 130, start - 6)
    sounding = np.flatnonzero(smooth > max(4 * audio.floor, smooth.max() / 50))
    if not len(sounding) or sounding[-1] < len(smooth) - 40:
        return len(smooth)
    breaks = np.flatnonzero(np.diff(sounding) > 14)
    return int(sounding[-1] - sounding[breaks[-1] + 1 if len(breaks) else 0])


def _syllables(smooth: Floats, peak: float) -> int:
    loud = smooth > peak / 8
    return int(np.count_nonzero(loud[1:] & ~loud[:-1]))


def _over_talk(audio: AudioBuffer, start: int, level: float) -> float:
    earlier = audio.power(start - 10 * FPS, start)
    talk = earlier[earlier > max(4 * audio.floor, level / 1000)]
    return decibels(level / float(np.median(talk))) if len(talk) > FPS // 3 else 6.0
