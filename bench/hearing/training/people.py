"""Real speech from public data, split by speaker into what trains the spotter, what trains the judge, and the test."""

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
import soxr
import vosk

from bench.hearing.training.lines import JUDGE, SPOTTER, STAND_INS, TEST
from bench.hearing.voices import RATE, kept, trim

_SUFFIXES = (".wav", ".flac", ".ogg", ".opus", ".mp3")
_BREATH_S = 0.25
_HOP = 320
_SHARES = ((SPOTTER, 0.66), (JUDGE, 0.87), (TEST, 1.0))


class Timed(NamedTuple):
    word: str
    start: float
    end: float
    sure: bool = True


class Clip(NamedTuple):
    samples: np.ndarray
    words: tuple[Timed, ...]
    speaker: str
    part: str
    whispered: bool = False

    @property
    def text(self) -> str:
        return " ".join(timed.word for timed in self.words)


def lone_words(folder: Path) -> Iterator[Clip]:
    """From WORD/SPEAKER_*.wav, as Speech Commands is laid out. A quarter of the speakers are kept for the test."""
    for path in _recordings(folder):
        word, speaker = path.parent.name, path.stem.split("_")[0]
        luck = zlib.crc32(speaker.encode()) % 100
        part = TEST if luck < 25 else JUDGE if luck < 32 or word in STAND_INS else SPOTTER
        samples = trim(_read(path))
        yield Clip(samples, (Timed(word, 0, len(samples) / RATE),), speaker, part)


def talk(folder: Path, model: Path) -> Iterator[Clip]:
    """Stretches between breaths, with the words that Vosk reads in them.

    The recordings are split in the order of their paths, so that one matcher's seldom lie in two parts.
    """
    paths = _recordings(folder)
    whole, before = sum(soundfile.info(path).duration for path in paths), 0.0
    for path in paths:
        samples, words = _read(path), _transcript(path, model)
        breaths = [n for n in range(1, len(words)) if words[n].start - words[n - 1].end > _BREATH_S]
        for first, last in zip((0, *breaths), (*breaths, len(words)), strict=True):
            start, end = max(words[first].start - 0.1, 0), words[last - 1].end + 0.1
            part = next(part for part, share in _SHARES if (before + start) / whole <= share)
            said = tuple(word._replace(start=word.start - start, end=word.end - start) for word in words[first:last])
            yield Clip(samples[int(start * RATE) : int(end * RATE)], said, path.stem, part)
        before += len(samples) / RATE


def chatter(folder: Path) -> Iterator[Clip]:
    """Stretches between breaths, in any language. With no words, they teach only what talk is like."""
    for path in _recordings(folder):
        samples, part = _read(path), JUDGE if zlib.crc32(path.stem.encode()) % 100 < 40 else SPOTTER
        power = np.square(samples[: len(samples) // _HOP * _HOP]).reshape(-1, _HOP).mean(1)
        loud = np.flatnonzero(power > np.percentile(power, 90) / 200) * _HOP
        for run in np.split(loud, np.flatnonzero(np.diff(loud) > _BREATH_S * RATE) + 1):
            if len(run) > 10:
                stretch = samples[run[0] : run[-1] + 3 * _HOP]
                yield Clip(stretch, (Timed("", 0, (run[-1] - run[0]) / RATE, sure=False),), path.stem, part)


def _transcript(path: Path, model: Path) -> list[Timed]:
    saved = kept("transcripts", path.name, path.stat().st_size).with_suffix(".json")
    if not saved.exists():
        vosk.SetLogLevel(-1)
        recognizer, samples = vosk.KaldiRecognizer(vosk.Model(str(model)), RATE), _read(path)
        recognizer.SetWords(True)
        blocks = np.array_split((samples * 32767).astype("<i2"), len(samples) // 8000 + 1)
        results = [recognizer.Result() for block in blocks if recognizer.AcceptWaveform(block.tobytes())]
        words = [
            word for result in (*results, recognizer.FinalResult()) for word in json.loads(result).get("result", ())
        ]
        saved.write_text(json.dumps([(word["word"], word["start"], word["end"], word["conf"] > 0.7) for word in words]))
    return [Timed(*word) for word in json.loads(saved.read_text())]


def _recordings(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in _SUFFIXES)


def _read(path: Path) -> np.ndarray:
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return soxr.resample(samples[:, 0], rate, RATE).clip(-1, 1)
