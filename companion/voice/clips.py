"""Rendered sentences, and the cache that keeps them."""

import contextlib
import hashlib
import io
import os
import threading
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

PEAK = 0.8
PAUSE_S = 0.2
MEMORY_BYTES = 2_000_000
DISK_BYTES = 50_000_000
_CHECK_BYTES = 8


class Clip(NamedTuple):
    samples: NDArray[np.float32]
    rate: int

    def at_rate(self, rate: int) -> NDArray[np.float32]:
        return np.asarray(soxr.resample(self.samples, self.rate, rate), np.float32)


def read_clip(sound_file: bytes) -> Clip:
    """Every engine's sentences get the same loudness, no silence before and the same pause after."""
    try:
        channels, rate = soundfile.read(io.BytesIO(sound_file), dtype="float32", always_2d=True)
    except soundfile.SoundFileError:
        raise ValueError("it made no sound file") from None
    samples = channels[:, 0]
    level = np.abs(samples)
    if not level.any():
        return Clip(np.zeros(round(PAUSE_S * rate), np.float32), rate)
    audible = np.flatnonzero(level > level.max() / 200)
    speech = samples[audible[0] : audible[-1] + 1] * (PEAK / level.max())
    return Clip(np.pad(speech, (0, round(PAUSE_S * rate))), rate)


class SentenceCache:
    """One voice's sound files, by sentence. The least recently used are dropped first. Disk errors are ignored."""

    def __init__(self, folder: Path, voice: str) -> None:
        self._folder, self._voice = folder, voice
        self._recent: dict[str, bytes] = {}
        self._lock = threading.Lock()

    def get(self, sentence: str) -> bytes | None:
        if recent := self._recent.get(sentence):
            return recent
        path = self._path(sentence)
        try:
            kept = path.read_bytes()
        except OSError:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        # Files are not synced, so a pulled plug can leave one cut short or full of zeros.
        check, sound_file = kept[:_CHECK_BYTES], kept[_CHECK_BYTES:]
        return sound_file if check == _checksum(sound_file) else None

    def keep(self, sentence: str, sound_file: bytes) -> None:
        with self._lock:
            self._recent[sentence] = sound_file
            while sum(map(len, self._recent.values())) > MEMORY_BYTES:
                del self._recent[next(iter(self._recent))]
        path = self._path(sentence)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_checksum(sound_file) + sound_file)
        except OSError:
            with contextlib.suppress(OSError):
                path.unlink()

    def trim(self) -> None:
        """Bring the folder, which all voices share, back within `DISK_BYTES`."""
        with contextlib.suppress(OSError):
            files = {path: path.stat() for path in self._folder.glob("*.clip")}
            total = 0
            for path in sorted(files, key=lambda path: files[path].st_mtime, reverse=True):
                total += files[path].st_size
                if total > DISK_BYTES:
                    path.unlink()

    def _path(self, sentence: str) -> Path:
        return self._folder / f"{_checksum(repr((self._voice, sentence)).encode()).hex()}.clip"


def _checksum(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=_CHECK_BYTES).digest()
