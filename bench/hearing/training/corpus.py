"""All the speech of one part of the split, real and synthetic."""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np

from bench.hearing.effort import strain, utter
from bench.hearing.training import people
from bench.hearing.training.lines import STAND_INS, lines
from bench.hearing.training.people import Clip, Timed
from bench.hearing.voices import RATE
from companion.hearing.shouts.sounds import look_up
from companion.words import words

_BARRED = {*" ".join(STAND_INS).split()}
_BRIEF_S = 0.9


class Corpus:
    def __init__(self, part: str, words_folder: Path, talk_folder: Path, chatter_folder: Path, model: Path) -> None:
        self.real_words = [_with_effort(clip) for clip in people.lone_words(words_folder) if clip.part == part]
        self.real_talk = [_unsure_of_stand_ins(clip) for clip in people.talk(talk_folder, model) if clip.part == part]
        self.chatter = [clip for clip in people.chatter(chatter_folder) if clip.part == part]
        self.interjections = [clip for clip in self.chatter if clip.words[0].end < _BRIEF_S]
        self.cut_words = [word for clip in self.real_talk for word in _cut(clip)]
        """Words cut out of the talk: real voices, and a far larger vocabulary than the lone words have."""
        self.made_words: dict[str, list[Clip]] = defaultdict(list)
        self.made_talk: dict[str, list[Clip]] = defaultdict(list)
        for line in (line for line in lines() if line.part == part):
            samples, voice = utter(line.voice, line.text, line.style), line.voice.partition("+")[0]
            said = Timed(" ".join(words(line.text)), *_voiced(samples))
            clip = Clip(samples, (said,), voice, part, line.style == "whisper")
            (self.made_words if line.alone else self.made_talk)[voice].append(clip)
        clips = chain(self.real_words, self.real_talk, *self.made_words.values(), *self.made_talk.values())
        self.vocabulary = sorted({word for clip in clips for word in clip.text.split()})
        look_up(self.vocabulary)


def _voiced(samples: np.ndarray) -> tuple[float, float]:
    """When the speech begins and ends, in seconds, leaving out a recording's own noise."""
    power = np.square(samples[: len(samples) // 320 * 320]).reshape(-1, 320).mean(1)
    loud = np.flatnonzero(power >= min(max(power.max() / 700, 5 * power.min()), power.max() / 50))
    return loud[0] / 50, (loud[-1] + 1) / 50


def _with_effort(clip: Clip) -> Clip:
    """Nobody in the recordings shouts, so the vocoder raises some of their voices."""
    samples, rng = clip.samples, random.Random(f"{clip.speaker} {clip.text} {len(clip.samples)}")
    if rng.random() < 0.1 and clip.text not in STAND_INS:
        samples = strain(samples.astype(np.float64), "raised", rng).astype(np.float32)
    return clip._replace(samples=samples, words=(Timed(clip.text, *_voiced(samples)),))


def _unsure_of_stand_ins(clip: Clip) -> Clip:
    return clip._replace(words=tuple(w._replace(sure=w.sure and w.word not in _BARRED) for w in clip.words))


def _cut(clip: Clip) -> Iterator[Clip]:
    """Each long word, and each pair of words that is as long as a long call."""
    for size, shortest_s in ((1, 0.33), (2, 0.7)):
        for run in zip(*(clip.words[at:] for at in range(size)), strict=False):
            if all(word.sure for word in run) and shortest_s < run[-1].end - run[0].start < 1.1:
                samples = clip.samples[int(run[0].start * RATE) : int(run[-1].end * RATE)]
                fade = np.minimum(1, np.minimum(np.arange(len(samples)) / 200, np.arange(len(samples))[::-1] / 500))
                samples, text = (samples * fade).astype(np.float32), " ".join(word.word for word in run)
                yield clip._replace(samples=samples, words=(Timed(text, *_voiced(samples)),))
