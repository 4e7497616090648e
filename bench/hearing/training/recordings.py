"""Real speech from public data, split by speaker: for the spotter, for the classifier, and for the test."""

import argparse
import json
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import vosk

from bench.hearing.training import actors
from bench.hearing.training.lines import CLASSIFIER, SPOTTER, STAND_INS, TEST
from bench.hearing.voices import CACHE, RATE, kept, read, trim
from companion.hearing.signal.decoder import UNKNOWN, Model
from companion.hearing.whisper.transcriber import Transcriber
from companion.words import words as words_of

_BREATH_S = 0.25
_PASSAGE_S, _BLOCK = 10, RATE // 5
_SILENCE = 1e-4  # Vosk may place a word where there is no sound at all
_SURE = 0.75  # Vosk's confidence in a word
_READING_SHARES = ((SPOTTER, 0.6), (CLASSIFIER, 0.87), (TEST, 1.0))
_VOCABULARY_SPEAKERS = {"s1": SPOTTER, "s2": CLASSIFIER, "s3": SPOTTER, "s4": TEST}

load_vosk, load_whisper = cache(Model), cache(Transcriber)


class Sources(NamedTuple):
    """Where the data is."""

    words: Path
    vocabulary: Path
    reading: Path
    games: Path
    vosk: Path
    whisper: Path


def add_options(parser: argparse.ArgumentParser, *, required: bool) -> None:
    parser.add_argument("--words", type=Path, required=required, help="real words said alone, as WORD/SPEAKER_N.opus")
    parser.add_argument("--vocabulary", type=Path, required=required, help="s1 to s4, as .opus and .jsonl")
    parser.add_argument("--reading", type=Path, required=required, help="one long recording of real readers")
    parser.add_argument("--games", type=Path, default="/usr/share", help="where Debian's packages put three games")
    parser.add_argument("--vosk", type=Path, default=CACHE.parent / "test-model", help="Vosk's model")
    parser.add_argument("--whisper", type=Path, default=CACHE.parent / "test-whisper", help="Whisper's, converted")


def sources_from(options: argparse.Namespace) -> Sources:
    return Sources(*(getattr(options, name) for name in Sources._fields))


class Timed(NamedTuple):
    word: str
    start: float
    end: float
    sure: bool = True


class Clip(NamedTuple):
    samples: np.ndarray
    words: tuple[Timed, ...]
    speaker: str
    whispered: bool = False

    @property
    def text(self) -> str:
        return " ".join(timed.word for timed in self.words)


def command_words(sources: Sources, part: str) -> Iterator[Clip]:
    """From WORD/SPEAKER_*.opus, as Speech Commands is laid out. A quarter of the speakers are kept for the test."""
    for path in sorted(sources.words.glob("*/*.*")):
        word, speaker = path.parent.name, path.stem.split("_")[0]
        lot = _lot(speaker)
        if part == (TEST if lot < 25 else CLASSIFIER if lot < 36 or word in STAND_INS else SPOTTER):
            yield _lone(trim(read(path)), word, speaker)


def vocabulary_words(sources: Sources, part: str) -> Iterator[Clip]:
    """From SPEAKER.opus, with each word's times in SPEAKER.jsonl. The test gets only words that training lacks."""
    labels = {
        speaker: [json.loads(line) for line in (sources.vocabulary / f"{speaker}.jsonl").read_text().splitlines()]
        for speaker in _VOCABULARY_SPEAKERS
    }
    trained = {said["word"] for speaker, own in _VOCABULARY_SPEAKERS.items() if own != TEST for said in labels[speaker]}
    for speaker in (speaker for speaker, own in _VOCABULARY_SPEAKERS.items() if own == part):
        samples = read(sources.vocabulary / f"{speaker}.opus")
        for said in labels[speaker]:
            if part != TEST or said["word"] not in trained:
                yield _lone(samples[int(said["start"] * RATE) : int(said["end"] * RATE)], said["word"], speaker)


def reading(sources: Sources, part: str) -> Iterator[Clip]:
    """One recording of readers in turn. It is split by time, so only a reader at a boundary is in two parts."""
    samples = read(sources.reading)
    for start, clip in _between_breaths(samples, transcribe(samples, sources.vosk), "reader"):
        if part == next(own for own, share in _READING_SHARES if start * RATE / len(samples) <= share):
            yield clip


def acting(sources: Sources, part: str) -> Iterator[Clip]:
    """One game's whole cast is kept for the test."""
    folder = kept("actors", sources.games)
    if not folder.exists():
        actors.unpack(sources.games, folder.with_suffix(".partial"))
        folder.with_suffix(".partial").rename(folder)
    for path in sorted(folder.iterdir()):
        if part == (TEST if path.stem.startswith("drascula") else CLASSIFIER if _lot(path.stem) < 30 else SPOTTER):
            for samples in _passages(read(path)):
                timed = transcribe(samples, sources.vosk, _write_down(samples, sources))
                yield from (clip for _, clip in _between_breaths(samples, timed, path.stem))


def transcribe(samples: np.ndarray, model: Path, sentence: str | None = None) -> list[Timed]:
    """The words that Vosk reads. Given the sentence, it only finds their times."""
    saved = kept("transcripts", zlib.crc32(samples.tobytes()), sentence).with_suffix(".json")
    if not saved.exists():
        loaded = load_vosk(model)
        known = [word if loaded.knows(word) else UNKNOWN for word in sentence.split()] if sentence else None
        recognizer = vosk.KaldiRecognizer(loaded.native, RATE, *([json.dumps([" ".join(known)])] if known else []))
        recognizer.SetWords(True)
        blocks = np.array_split((samples * 32767).astype("<i2"), len(samples) // 8000 + 1)
        results = [recognizer.Result() for block in blocks if recognizer.AcceptWaveform(block.tobytes())]
        words = [word for each in (*results, recognizer.FinalResult()) for word in json.loads(each).get("result", ())]
        saved.write_text(json.dumps([(w["word"], w["start"], w["end"], w["conf"] > _SURE) for w in words]))
    return [Timed(word, *times, sure and word != UNKNOWN) for word, *times, sure in json.loads(saved.read_text())]


def _passages(samples: np.ndarray) -> list[np.ndarray]:
    """Some lines at a time, cut in the dead silences between them."""
    silent = np.flatnonzero(~samples[: len(samples) // _BLOCK * _BLOCK].reshape(-1, _BLOCK).any(1)) * _BLOCK
    cuts = [0]
    for at in silent:
        if at - cuts[-1] > _PASSAGE_S * RATE and at < len(samples) - RATE:
            cuts.append(at)
    return np.split(samples, cuts[1:])


def _write_down(samples: np.ndarray, sources: Sources) -> str:
    """Vosk makes little of acted speech, so Whisper gives the words."""
    saved = kept("sentences", zlib.crc32(samples.tobytes()))
    if not saved.exists():
        written = words_of(load_whisper(sources.whisper).transcribe(samples))
        saved.write_text(" ".join(word if load_vosk(sources.vosk).knows(word) else UNKNOWN for word in written))
    return saved.read_text() or UNKNOWN


def _between_breaths(samples: np.ndarray, words: list[Timed], speaker: str) -> Iterator[tuple[float, Clip]]:
    words = [word for word in words if samples[int(word.start * RATE) : int(word.end * RATE)].std() > _SILENCE]
    breaths = [n for n in range(1, len(words)) if words[n].start - words[n - 1].end > _BREATH_S]
    for first, last in zip((0, *breaths), (*breaths, len(words)), strict=True) if words else ():
        start, end = max(words[first].start - 0.1, 0), words[last - 1].end + 0.1
        said = tuple(word._replace(start=word.start - start, end=word.end - start) for word in words[first:last])
        yield start, Clip(samples[int(start * RATE) : int(end * RATE)], said, speaker)


def _lone(samples: np.ndarray, word: str, speaker: str) -> Clip:
    return Clip(samples, (Timed(word, 0, len(samples) / RATE),), speaker)


def _lot(speaker: str) -> int:
    return zlib.crc32(speaker.encode()) % 100
