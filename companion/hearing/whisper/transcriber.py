"""Whisper itself, on one short stretch of sound at a time. Only a child process imports this.

Whisper expects 30 s of sound, and its encoder's cost is mostly for the silence after a request. Given less, it never
sees the sound end, and repeats itself. So only the first seconds are encoded, and the encoding of the silence that
follows them, which hardly depends on what was said, is made once and kept.
"""

import json
import math
import os
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np

from companion.hearing.signal.buffer import FPS, HOP, RATE, Floats
from companion.hearing.whisper.features import spectrogram

SILENCE = "silence.npy"
_WHOLE, _LEAST, _MARGIN = 30 * FPS, 10 * FPS, 2 * FPS  # frames: of the window, of what is encoded, and of its silence
_BEAM = 3
_NEARLY = 0.2  # in mean log chance a token. More saves more misheard requests, and invents more.
_TOKENS_A_SECOND = 8  # faster than anyone speaks, so this only ends a repetition
# Its confidence is the mean log chance of its tokens, less its chance of no speech times this weight.
_NO_SPEECH_WEIGHT, _LEAST_CONFIDENCE = 4.0, -1.9
_WORDLESS = re.compile(r"(\b([aehu]*h[aehu]*|ahem|ugh|hm+)\b\W*)+", re.I)  # how it writes laughs, coughs and grunts
_MOST_PROMPT = 140  # tokens
_SPACE = "\u0120"  # as the vocabulary writes one
_NOISE = np.random.default_rng(0).standard_normal(RATE, np.float32)
_LEAST_BRIEF, _MOST_BRIEF, _BRIEF_MARGIN = 190, 220, 20  # frames, as above


class Transcriber:
    def __init__(self, folder: Path) -> None:
        self._native = _load(folder, threads=2 if (os.cpu_count() or 1) >= 4 else 1)  # the shouts need a core too
        self._silence = np.load(folder / SILENCE)
        self._ids = {token: n for n, token in enumerate(json.loads((folder / "vocabulary.json").read_bytes()))}
        self._chances_in_noise = lru_cache(1)(lambda prompt: self._chances(self.encode_briefly(_NOISE), prompt, [])[0])

    def transcribe(self, samples: Floats, prompt: str = "") -> str:
        return self.transcripts(samples, prompt)[0]

    def transcripts(self, samples: Floats, prompt: str = "") -> list[str]:
        """The likeliest, and then any that are nearly as likely.

        `prompt` is text that it takes to have been said before, which teaches it names and spellings. Whisper writes
        words for any noise. Where its own figures say that nobody spoke, the one transcript is empty.
        """
        frames = min(_WHOLE, max(_LEAST, 2 * math.ceil((len(samples) / HOP + _MARGIN) / 2)))
        encoded = np.concatenate([_encode(self._native, samples, frames), self._silence[:, frames // 2 :]], axis=1)
        most = 8 + round(_TOKENS_A_SECOND * len(samples) / RATE)
        options = {"beam_size": _BEAM, "num_hypotheses": _BEAM, "return_scores": True, "return_no_speech_prob": True}
        result = self._generate(encoded, prompt, [], most, **options)
        scored = zip(result.sequences, result.scores, strict=True)
        texts = [_text(tokens) for tokens, score in scored if score >= result.scores[0] - _NEARLY]
        is_noise = result.scores[0] - _NO_SPEECH_WEIGHT * result.no_speech_prob < _LEAST_CONFIDENCE
        return [""] if is_noise or _WORDLESS.fullmatch(texts[0]) else texts

    def encode_briefly(self, samples: Floats) -> Floats:
        """For scoring a word or two, which needs no silence after it. Longer sound loses its beginning."""
        samples = samples[-_MOST_BRIEF * HOP :]
        return _encode(self._native, samples, max(_LEAST_BRIEF, len(samples) // HOP // 2 * 2 + _BRIEF_MARGIN))

    def first_tokens(self, encoded: Floats, prompt: str, texts: Iterable[str]) -> tuple[list[float], float]:
        """The log chance that it would write each text's first token, and that of the likeliest token of all."""
        [chances] = self._chances(encoded, prompt, [])
        return [float(chances[self._ids[self._split(text)[0]]]) for text in texts], float(chances.max())

    def first_tokens_in_noise(self, prompt: str, texts: Iterable[str]) -> list[float]:
        """The log chance of each text's first token with nothing to hear, which is how far it leans to that word."""
        return [float(self._chances_in_noise(prompt)[self._ids[self._split(text)[0]]]) for text in texts]

    def count_tokens(self, text: str) -> int:
        return len(self._split(text))

    def score(self, encoded: Floats, prompt: str, text: str) -> float:
        """The log chance that it would write the text."""
        tokens = self._split(text)
        chances = self._chances(encoded, prompt, tokens[:-1])
        return float(chances[range(len(tokens)), [self._ids[token] for token in tokens]].sum())

    def _chances(self, encoded: Floats, prompt: str, tokens: list[str]) -> Floats:
        """The log chance of every token, before each of these and after the last."""
        options = {"beam_size": 1, "return_logits_vocab": True, "suppress_tokens": [], "suppress_blank": False}
        [steps] = self._generate(encoded, prompt, tokens, len(tokens) + 1, **options).logits
        logits = np.array([np.asarray(step) for step in steps])
        logits -= logits.max(1, keepdims=True)
        chances: Floats = logits - np.log(np.exp(logits).sum(1, keepdims=True))
        return chances

    def _generate(self, encoded: Floats, prompt: str, forced: list[str], most: int, **options: Any) -> Any:
        """It writes at `most` so many tokens, beginning with the `forced` ones."""
        before = ["<|startofprev|>", *self._split(prompt)[-_MOST_PROMPT:]] if prompt else []
        start = [*before, "<|startoftranscript|>", "<|notimestamps|>"]
        length = max(2 * most, len(start) - 1 + most)  # it writes no more than half of this
        sound = ctranslate2.StorageView.from_array(encoded)
        return self._native.generate(sound, [[*start, *forced]], max_length=length, **options)[0]

    def _split(self, text: str) -> list[str]:
        """Longest pieces first, which for a list of words is close enough to Whisper's own way."""
        pieces = []
        for word in text.encode("ascii", "ignore").decode().split():
            rest = _SPACE + word
            while piece := next((rest[:end] for end in range(len(rest), 0, -1) if rest[:end] in self._ids), ""):
                pieces.append(piece)
                rest = rest[len(piece) :]
        return pieces


def keep_silence(folder: Path) -> None:
    """Add the encoding of a whole window, with a second of noise at its start, to a converted model."""
    np.save(folder / SILENCE, _encode(_load(folder, 1), _NOISE, _WHOLE))


def _text(tokens: list[str]) -> str:
    return "".join(token for token in tokens if token.replace(_SPACE, "").isascii()).replace(_SPACE, " ").strip()


def _load(folder: Path, threads: int) -> Any:
    """It takes two jobs at once, so that a shout need not wait for a request."""
    return ctranslate2.models.Whisper(str(folder), compute_type="int8", inter_threads=2, intra_threads=threads)


def _encode(native: Any, samples: Floats, frames: int) -> Floats:
    return np.array(native.encode(ctranslate2.StorageView.from_array(spectrogram(samples, frames))))
