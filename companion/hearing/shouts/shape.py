"""What can be told about a burst without decoding it."""

from typing import NamedTuple

import numpy as np

from companion.hearing.signal.bursts import LULL, Burst, Lull
from companion.hearing.signal.tape import FPS, Floats, Tape, decibels


class Shape(NamedTuple):
    """Lengths are in frames. Levels are in decibels, and all relative, so the microphone's gain changes none."""

    length: int
    lulls: int
    after_pause: bool
    pause_before: int
    word_before: int
    """How long the sound before that pause was. A short one is likely the first word of the same phrase."""
    follows_a_call: bool
    fullness: float
    """Its mean level against its peak. A held vowel is full, and a knock is not."""
    syllables: int
    peak_at: int
    attack: float
    """Its first fifth of a second against its peak."""
    swell: float
    """Its second half against its first."""
    over_room: float
    over_talk: float
    over_just_before: float
    over_before: float
    over_lull: float
    over_after: float
    after_over_room: float


def measure(tape: Tape, lull: Lull, last_call: int) -> Shape:
    """`last_call` is where the previous one ended."""
    start, end = lull.burst.start, lull.at - LULL
    peak, mean, middle = tape.peak(start, end), tape.mean(start, end), (start + end) // 2
    after = tape.mean(lull.at, tape.now)
    return Shape(
        length=end - start,
        lulls=lull.number,
        after_pause=lull.burst.after_pause,
        pause_before=pause_before(tape, lull.burst),
        word_before=_word_before(tape, lull.burst),
        follows_a_call=start - last_call < 45,
        fullness=decibels(mean / peak),
        syllables=_syllables(tape.smooth(start - 5, end + 5), peak),
        peak_at=int(tape.power(start, max(end, start + 1)).argmax()),
        attack=decibels(tape.mean(start, start + 20) / peak),
        swell=decibels(tape.mean(middle, end) / tape.mean(start, middle)),
        over_room=min(decibels(peak / tape.floor), 40),
        over_talk=_over_talk(tape, start, mean),
        over_just_before=min(decibels(peak / tape.mean(start - 22, start - 6)), 30),
        over_before=min(decibels(peak / tape.mean(start - 70, start - 4)), 30),
        over_lull=min(decibels(peak / tape.mean(end, lull.at)), 30),
        over_after=min(decibels(peak / after), 30),
        after_over_room=min(decibels(after / tape.floor), 20),
    )


def opens_a_sentence(tape: Tape, burst: Burst) -> bool:
    """Whether it comes after a real pause, or well above the talk, and lasts long enough to be a word or two."""
    start = burst.start
    if tape.mean(start + 20, start + 45) < max(1.5 * tape.floor, burst.peak / 300):
        return False
    return pause_before(tape, burst) >= 17 or tape.mean(start, start + 60) > 4 * tape.mean(start - 100, start)


def pause_before(tape: Tape, burst: Burst) -> int:
    """The longest quiet in the half second or so before it. A soft first consonant does not cut it short."""
    smooth = tape.smooth(burst.start - 64, burst.start)
    sounding = np.flatnonzero(smooth > max(4 * tape.floor, burst.peak / 100))
    edges = np.concatenate([[-1], sounding, [len(smooth)]])
    return int((np.diff(edges) - 1)[edges[1:] >= len(smooth) - 14].max())


def _word_before(tape: Tape, burst: Burst) -> int:
    smooth = tape.smooth(burst.start - 130, burst.start - 6)
    sounding = np.flatnonzero(smooth > max(4 * tape.floor, smooth.max() / 50))
    if not len(sounding) or sounding[-1] < len(smooth) - 40:
        return len(smooth)
    breaks = np.flatnonzero(np.diff(sounding) > 14)
    return int(sounding[-1] - sounding[breaks[-1] + 1 if len(breaks) else 0])


def _syllables(smooth: Floats, peak: float) -> int:
    loud = smooth > peak / 8
    return int(np.count_nonzero(loud[1:] & ~loud[:-1]))


def _over_talk(tape: Tape, start: int, level: float) -> float:
    earlier = tape.power(start - 10 * FPS, start)
    talk = earlier[earlier > max(4 * tape.floor, level / 1000)]
    return decibels(level / float(np.median(talk))) if len(talk) > FPS // 3 else 6.0
