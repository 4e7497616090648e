"""All the speech of one part of the split, real and synthetic."""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

import numpy as np

from bench.hearing.effort import restyle, utter
from bench.hearing.training import actors, recordings
from bench.hearing.training.lines import SPOTTER, STAND_INS, Line, lines
from bench.hearing.training.recordings import Clip, Sources, Timed
from bench.hearing.voices import RATE
from companion.grammar.phonemes import look_up
from companion.words import words

_STAND_IN_WORDS = {*" ".join(STAND_INS).split()}
_BRIEF_S = 0.9
_SHOUTED_WORDS, _SHOUTED_CUTS = 0.3, 0.08  # the shares of them that the vocoder turns into shouts


class Corpus:
    def __init__(self, part: str, sources: Sources) -> None:
        self.command_words = [_shouted(clip, _SHOUTED_WORDS) for clip in recordings.command_words(sources, part)]
        self.vocabulary_words = [_shouted(clip, _SHOUTED_WORDS) for clip in recordings.vocabulary_words(sources, part)]
        self.reading = [_hide_stand_ins(clip, part) for clip in recordings.reading(sources, part)]
        self.acting = [_hide_stand_ins(clip, part) for clip in recordings.acting(sources, part)]
        self.exclamations = [clip for clip in self.acting if clip.words[-1].end < _BRIEF_S]
        self.cut_words = [_shouted(cut, _SHOUTED_CUTS) for clip in self.reading + self.acting for cut in _cut(clip)]
        """Words cut out of the talk: real voices, and a far larger vocabulary than the lone words have."""
        self.effects = actors.sound_effects(sources.games)
        self.made_words: dict[str, list[Clip]] = defaultdict(list)
        self.made_talk: dict[str, list[Clip]] = defaultdict(list)
        self.made_openings: dict[str, list[Clip]] = defaultdict(list)
        """Sentences that open with a call. Each has two `words`: the call, and all the rest."""
        for line in (line for line in lines() if line.part == part):
            self._add(line, sources)
        self.vocabulary = sorted({word for clip in self._spoken() for word in clip.text.split()})
        look_up(self.vocabulary)

    def _add(self, line: Line, sources: Sources) -> None:
        samples, voice = utter(line.voice, line.text, line.style), line.voice.partition("+")[0]
        said = Timed(" ".join(words(line.text)), *_voiced(samples))
        clip = Clip(samples, (said,), voice, line.style == "whisper")
        if not line.opens_with_a_call:
            (self.made_words if line.alone else self.made_talk)[voice].append(clip)
            return
        call, _, rest = said.word.partition(" ")
        timed = recordings.transcribe(np.clip(0.05 * samples, -1, 1), sources.vosk, said.word)
        if len(timed) > 1 and timed[0].word == call:
            both = Timed(call, said.start, timed[0].end), Timed(rest, timed[1].start, said.end)
            self.made_openings[voice].append(clip._replace(words=both))

    def _spoken(self) -> Iterator[Clip]:
        made = chain(self.made_words.values(), self.made_talk.values(), self.made_openings.values())
        return chain(self.command_words, self.vocabulary_words, self.reading, self.acting, *made)


def _voiced(samples: np.ndarray) -> tuple[float, float]:
    """When the speech begins and ends, in seconds, leaving out a recording's own noise."""
    power = np.square(samples[: len(samples) // 320 * 320]).reshape(-1, 320).mean(1)
    loud = np.flatnonzero(power >= min(max(power.max() / 700, 5 * power.min()), power.max() / 50))
    return loud[0] / 50, (loud[-1] + 1) / 50


def _shouted(clip: Clip, share: float) -> Clip:
    samples, key = clip.samples, f"{clip.speaker} {clip.text} {len(clip.samples)}"
    if random.Random(key).random() < share:
        samples = restyle(samples, "shouted", key)
    return clip._replace(samples=samples, words=(Timed(clip.text, *_voiced(samples)),))


def _hide_stand_ins(clip: Clip, part: str) -> Clip:
    hidden = _STAND_IN_WORDS if part == SPOTTER else ()
    return clip._replace(words=tuple(w._replace(sure=w.sure and w.word not in hidden) for w in clip.words))


def _cut(clip: Clip) -> Iterator[Clip]:
    """Each long word, and each pair of words that is as long as a long call."""
    for size, shortest_s in ((1, 0.33), (2, 0.75)):
        for run in zip(*(clip.words[at:] for at in range(size)), strict=False):
            if all(word.sure for word in run) and shortest_s < run[-1].end - run[0].start < 1.1:
                samples = clip.samples[int(run[0].start * RATE) : int(run[-1].end * RATE)]
                fade = np.minimum(1, np.minimum(np.arange(len(samples)) / 200, np.arange(len(samples))[::-1] / 500))
                said = Timed(" ".join(word.word for word in run), 0, len(samples) / RATE)
                yield clip._replace(samples=(samples * fade).astype(np.float32), words=(said,))
