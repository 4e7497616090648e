"""What the voices around a proposed shout say of it."""

from typing import NamedTuple

import numpy as np

from companion.hearing.shouts.lulls import Proposal
from companion.hearing.signal import timbre
from companion.hearing.signal.buffer import AudioBuffer, Floats, decibels


class Evidence(NamedTuple):
    pitch_change: float
    """Octaves from the voice before it."""
    timbre_change: float
    leaning: float
    """The log odds that a word said alone at this table has lately been a call."""


class Sequel(NamedTuple):
    """What came after it. Lengths are in frames, and levels in decibels."""

    in_hindsight: bool
    stood: float
    """The spotter's log odds that it stood alone, in hindsight if it has that yet."""
    pause_after: int
    sound_after: int
    deepest_over_room: float
    over_deepest: float
    latest_over_room: float
    over_latest: float
    pitch_change_after: float
    timbre_change_after: float
    resumes_before: float
    """How far the voice after it is from the voice before it. A story that goes on beneath a shout is the same."""


class Voices(NamedTuple):
    """Voiceprints."""

    own: Floats
    before: Floats


def voices(audio: AudioBuffer, proposal: Proposal) -> Voices:
    start, end = proposal.start, proposal.end
    return Voices(timbre.voiceprint(audio, start, end, every=2), timbre.voiceprint(audio, start - 150, start, every=4))


def gather(heard: Voices, leaning: float) -> Evidence:
    return Evidence(*timbre.change(*heard), leaning)


def follow(audio: AudioBuffer, proposal: Proposal, heard: Voices, stood: float | None) -> Sequel:
    end, peak = proposal.end, audio.peak(proposal.start, proposal.end)
    smooth = audio.smooth(end, audio.now)
    sounding = np.flatnonzero(smooth > max(4 * audio.floor, peak / 100))
    deepest, latest = float(smooth.min()), audio.mean(audio.now - 8, audio.now)
    resumed = end + int(smooth[:20].argmin())
    goes_on = audio.mean(resumed, audio.now) > peak / 200
    after = timbre.voiceprint(audio, resumed, audio.now, every=2) if goes_on else heard.own[:0]
    return Sequel(
        stood is not None,
        proposal.spotting.ended if stood is None else stood,
        int(np.diff(np.concatenate([[-1], sounding, [len(smooth)]])).max()) - 1,
        len(sounding),
        min(decibels(deepest / audio.floor), 20),
        min(decibels(peak / deepest), 35),
        min(decibels(latest / audio.floor), 20),
        min(decibels(peak / latest), 35),
        *timbre.change(heard.own, after),
        timbre.change(heard.before, after)[0],
    )
