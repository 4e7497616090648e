"""Measuring the microphone's level, and judging it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from companion.appliance.doctor.findings import Finding, fail, note, ok
from companion.hearing.running.live import LiveHearing
from companion.hearing.signal.buffer import Floats

SILENCE_DB = -90.0
FAINT_DB = -45.0
"""A call whose loudest moment is below this is lost in the hiss of a cheap microphone."""
CLEAR_DB = 12.0
"""How far a call must stand above the room."""
CLIPPED = 0.01
"""The share of the samples that may clip, in the loudest moments."""
_LOUDEST_BLOCKS = 10
_MIXER = "in alsamixer (F6 picks the card, F4 shows capture), and keep that with: sudo alsactl store"


class MeteredHearing(LiveHearing):
    """Only one program can open a card, so the levels are read from the sound on its way to the recognizer."""

    blocks: list[Floats] | None = None
    """While this is a list, the microphone's sound is added to it."""

    def hear(self, samples: Floats, rate: int, at_monotonic: float) -> None:
        if (blocks := self.blocks) is not None:
            blocks.append(samples)
        super().hear(samples, rate, at_monotonic)


class Loudness(Enum):
    GOOD = auto()
    LOW = auto()
    CLIPPED = auto()


class Level(NamedTuple):
    """In decibels below full scale, on the strongest channel."""

    typical_db: float
    loudest_db: float
    clipped: float

    def loudness(self, *, must_stand_out: bool) -> Loudness:
        """With `must_stand_out`, a sound that is little louder than the rest of the stretch is too low."""
        if self.clipped > CLIPPED:
            return Loudness.CLIPPED
        drowned = must_stand_out and self.loudest_db - self.typical_db < CLEAR_DB
        return Loudness.LOW if drowned or self.loudest_db < FAINT_DB else Loudness.GOOD


def measure(blocks: Sequence[Floats]) -> Level:
    if not blocks:
        return Level(SILENCE_DB, SILENCE_DB, 0.0)
    levels = 20 * np.log10(np.maximum([block.std(0).max() for block in blocks], 10 ** (SILENCE_DB / 20)))
    loudest = np.argsort(levels)[-_LOUDEST_BLOCKS:]
    clipped = np.mean([(np.abs(blocks[index]) >= 0.99).mean(0).max() for index in loudest])
    return Level(float(np.median(levels)), float(levels[loudest].mean()), float(clipped))


def judge_level(room: Level, speech: Level, *, person_spoke: bool) -> Finding:
    """If no person spoke, `speech` is Sensei's own voice, which a speakerphone cancels, so it may be faint."""
    text = f"The room is at {room.typical_db:.0f} dB, and speech at {speech.loudest_db:.0f} dB."
    if speech.clipped > CLIPPED:
        clipping = f"{text} {speech.clipped:.0%} of it clips.", f"Turn the microphone down {_MIXER}"
        return (
            fail("microphone", *clipping) if person_spoke or room.clipped > CLIPPED else note("microphone", *clipping)
        )
    if not person_spoke and speech.loudest_db > SILENCE_DB + 1:
        return ok("microphone", f"{text} Nothing clips.")
    if speech.loudest_db < FAINT_DB:
        cure = f"Check its mute button. Move it nearer, or turn it up {_MIXER}"
        if person_spoke:
            return fail("microphone", f"{text} That is too faint.", cure)
        return note("microphone", "It sends pure silence, as some speakerphones do until spoken to.", cure)
    if speech.loudest_db - room.typical_db < CLEAR_DB:
        return fail(
            "microphone", f"{text} The room's noise drowns your voice.", "Move it nearer, and away from fans and music."
        )
    return ok("microphone", f"{text} Nothing clips.")
