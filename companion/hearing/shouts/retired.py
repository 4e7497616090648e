"""Steps of an earlier ruling on shouts, kept for programs that import them. The learned judge needs none."""

from companion.hearing.shouts.opinions import OUT_OF_SIGHT
from companion.hearing.shouts.shape import Shape, pause_before
from companion.hearing.signal.bursts import Burst
from companion.hearing.signal.decoder import Reading
from companion.hearing.signal.tape import Tape
from companion.hearing.signal.vocabulary import Words

LULL, AFTERMATH = 10, 12
"""Frames: of quiet that end a burst, and of waiting after it."""


def opens_a_sentence(tape: Tape, burst: Burst) -> bool:
    """Whether it comes after a real pause, or well above the talk, and lasts long enough to be a word or two."""
    start = burst.start
    lasts = tape.mean(start + 20, start + 45) >= max(1.5 * tape.floor, burst.peak / 300)
    leaps = tape.mean(start, start + 60) > 4 * tape.mean(start - 100, start)
    return lasts and (leaps or pause_before(tape, start, burst.peak) >= 17)


def ends_another_phrase(shape: Shape, wider: list[Reading], words: Words) -> bool:
    """Whether it is the "Front" of a "Yes, Front!": close behind a short word, and read otherwise along with it."""
    if len(words) != 1 or shape.word_before >= 50 or shape.pause_before >= 30 or not wider:
        return False
    unlisted = (wider[-1].score + wider[0].score - OUT_OF_SIGHT) / 2
    with_it, without = (
        next((r.score for r in wider if (words[0] in r.texts) is has), unlisted) for has in (True, False)
    )
    return with_it - without < -2
