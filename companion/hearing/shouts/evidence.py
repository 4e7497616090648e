"""What is known about a proposed shout. None of it says which call it is, so the judge can rule on any."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from companion.expectations import Expected
from companion.hearing.shouts.shape import Shape
from companion.hearing.signal import timbre
from companion.hearing.signal.bursts import LULL, Lull
from companion.hearing.signal.decoder import Reading
from companion.hearing.signal.tape import Floats, Tape, decibels
from companion.hearing.signal.vocabulary import Words
from companion.inputs import Command

OUT_OF_SIGHT = 7.0
"""Readings that score this far under the best are not reported."""


@dataclass(eq=False)
class Proposal:
    """A shout that the eager decoder found in a burst, perhaps several times over."""

    shout: Command
    expected: Expected
    words: Words
    spans: list[tuple[int, int]]
    reading: Reading
    lull: Lull

    @property
    def start(self) -> int:
        return self.spans[0][0]

    @property
    def end(self) -> int:
        return self.spans[-1][1]


class Opinions(NamedTuple):
    eager: list[Reading]
    sceptic: list[Reading]
    wider: list[Reading]
    """The eager decoder's readings of a longer burst that ends at the same lull, if one was decoded."""


class Evidence(NamedTuple):
    """Scores are log likelihoods, and lengths are in frames."""

    lead: float
    """Its score over the sceptic's best."""
    lead_over_near: float
    lead_over_eager: float
    """Its score over the eager decoder's best reading without it."""
    lead_in_context: float
    """The same, in a longer burst that ends with it. Without one, this is the most it could be."""
    nearness: float
    """The score of a near word such as "joint" over the sceptic's best: 0 when that is what the sceptic heard."""
    fit: float
    """Its own score for each frame. Clear speech scores high, and noise low."""
    rival_fit: float
    rival_words: int
    letters: int
    pace: float
    """Frames for each letter. A word said alone is slow."""
    head: int
    """How much of the burst comes before it."""
    tail: int
    share: float
    """Its part of the burst's energy."""
    pitch_change: float
    """Octaves from the voice before it."""
    timbre_change: float
    fits_caller: float
    """The log odds that the voice is one that might make this call, and not the storyteller's."""
    meant_as_whisper: bool


class Sequel(NamedTuple):
    """What came after it. Lengths are in frames, and levels in decibels."""

    waited: int
    pause_after: int
    sound_after: int
    deepest_over_room: float
    over_deepest: float
    latest_over_room: float
    over_latest: float
    pitch_change_after: float
    timbre_change_after: float


def follow(tape: Tape, proposal: Proposal, voice: Floats) -> Sequel:
    at, peak = proposal.lull.at, tape.peak(proposal.start, proposal.end)
    smooth = tape.smooth(at - LULL, tape.now)
    sounding = np.flatnonzero(smooth > max(4 * tape.floor, peak / 100))
    deepest, latest = float(smooth.min()), tape.mean(tape.now - 8, tape.now)
    resumed = at + int(smooth[LULL - 4 :].argmin()) - 2
    after = (
        timbre.voiceprint(tape, resumed, tape.now, every=2) if tape.mean(resumed, tape.now) > peak / 200 else voice[:0]
    )
    return Sequel(
        tape.now - at,
        int(np.diff(np.concatenate([[-1], sounding, [len(smooth)]])).max()) - 1,
        len(sounding),
        min(decibels(deepest / tape.floor), 20),
        min(decibels(peak / deepest), 35),
        min(decibels(latest / tape.floor), 20),
        min(decibels(peak / latest), 35),
        *timbre.change(voice, after),
    )


def gather(
    tape: Tape, proposal: Proposal, opinions: Opinions, near: set[Words], voice: Floats, fits_caller: float
) -> Evidence:
    eager, sceptic = opinions.eager, opinions.sceptic
    start, end, score = proposal.start, proposal.end, proposal.reading.score
    burst, until = proposal.lull.burst, proposal.lull.until
    letters = len("".join(proposal.words))
    near_score = _best(sceptic, [r for r in sceptic if any(_holds(r, words) for words in near)])
    onset = min(start, burst.start)
    pitch_change, timbre_change = timbre.change(voice, timbre.voiceprint(tape, onset - 150, onset, every=3))
    return Evidence(
        lead=(score - sceptic[0].score) / len(proposal.spans),
        lead_over_near=(score - near_score) / len(proposal.spans),
        lead_over_eager=score - _best(eager, [r for r in eager if not _holds(r, proposal.words)]),
        lead_in_context=_lead(opinions.wider, proposal.words) if opinions.wider else OUT_OF_SIGHT,
        nearness=near_score - sceptic[0].score,
        fit=score / (until - burst.lead_in),
        rival_fit=sceptic[0].score / (until - burst.lead_in),
        rival_words=len(sceptic[0].words) - len(proposal.words) * len(proposal.spans),
        letters=letters,
        pace=(end - start) / len(proposal.spans) / letters,
        head=start - burst.start,
        tail=proposal.lull.at - LULL - end,
        share=float(tape.power(start, end).sum() / tape.power(burst.lead_in, until).sum()),
        pitch_change=pitch_change,
        timbre_change=timbre_change,
        fits_caller=fits_caller,
        meant_as_whisper=proposal.expected.whispered,
    )


def ends_another_phrase(shape: Shape, wider: list[Reading], words: Words) -> bool:
    """Whether it is the "Front" of a "Yes, Front!": close behind a short word, and read otherwise along with it."""
    return (
        len(words) == 1
        and shape.word_before < 50
        and shape.pause_before < 30
        and bool(wider)
        and _lead(wider, words) < -2
    )


def _holds(reading: Reading, words: Words) -> bool:
    return f" {' '.join(words)} " in f" {' '.join(reading.texts)} "


def _lead(readings: list[Reading], words: Words) -> float:
    holding = [reading for reading in readings if _holds(reading, words)]
    return _best(readings, holding) - _best(readings, [reading for reading in readings if reading not in holding])


def _best(readings: list[Reading], among: list[Reading]) -> float:
    return among[0].score if among else (readings[-1].score + readings[0].score - OUT_OF_SIGHT) / 2
