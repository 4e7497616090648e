"""Reads a recording as phones and recorders really leave it."""

import mmap
import os
import re
import shutil
import struct
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO, Self

import numpy as np
import soundfile

from companion.errors import UserError
from companion.hearing.signal.buffer import RATE, Floats

_FORMATS = "Give a WAV, FLAC, Ogg, Opus, MP3 or M4A recording, or a .txt script."
_FOR_FFMPEG = {
    # By their first bytes, with ffmpeg's names. It is told the format, so it never takes a file for a playlist.
    rb"....ftyp": "mov",
    rb"\x1a\x45\xdf\xa3": "matroska",
    rb"\xff[\xf0\xf1\xf8\xf9]": "aac",
    rb"#!AMR": "amr",
    rb"\x30\x26\xb2\x75": "asf",
}
_FFMPEG_CHANNELS = 2
_MAX_CHUNKS = 64


class _Forward(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """soundfile would seek after each read, and an MP3's decoder then loses its place, and complains."""
        return False


class SoundFile:
    """Making one, and reading it, raise `UserError`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._ffmpeg: subprocess.Popen[bytes] | None = None
        with ExitStack() as parts:
            try:
                file = parts.enter_context(path.open("rb"))
                start = file.read(12)
                if kind := next((kind for magic, kind in _FOR_FFMPEG.items() if re.match(magic, start, re.S)), None):
                    self._ffmpeg = parts.enter_context(_convert(path, kind))
                    parts.callback(self._ffmpeg.kill)
                    self.rate, self.channels = RATE, _FFMPEG_CHANNELS
                else:
                    repaired = _finished(file) if re.match(rb"RIFF....WAVE", start, re.S) else None
                    self._file = parts.enter_context(_Forward(parts.enter_context(repaired) if repaired else path))
                    self.rate, self.channels = self._file.samplerate, self._file.channels
            except OSError as error:
                raise UserError(f"{path}: it cannot be read ({error.strerror}). {_FORMATS}") from None
            except (soundfile.SoundFileError, TypeError):
                raise UserError(f"{path}: this is not a recording, or it is damaged. {_FORMATS}") from None
            self._parts = parts.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._parts.close()

    def blocks(self, size: int) -> Iterator[Floats]:
        """Each is shaped (frames, channels), and all but the last have `size` frames."""
        frames = 0
        try:
            while len(samples := self._read(size)):
                yield samples
                frames += len(samples)
        except (soundfile.SoundFileError, subprocess.CalledProcessError):
            raise UserError(f"{self._path}: it is damaged after {frames / self.rate:.1f} s. Save it again.") from None
        if not frames:
            raise UserError(f"{self._path}: there is no sound in it. {_FORMATS}")

    def _read(self, size: int) -> Floats:
        if self._ffmpeg is None:
            return np.asarray(self._file.read(size, "float32", always_2d=True))
        assert self._ffmpeg.stdout
        frame_bytes = 4 * self.channels
        data = self._ffmpeg.stdout.read(size * frame_bytes)
        if not data and (status := self._ffmpeg.wait()):
            raise subprocess.CalledProcessError(status, "ffmpeg")
        return np.frombuffer(bytearray(data[: len(data) - len(data) % frame_bytes]), "<f4").reshape(-1, self.channels)


def _convert(path: Path, kind: str) -> "subprocess.Popen[bytes]":
    if not (ffmpeg := shutil.which("ffmpeg")):
        raise UserError(
            f"{path}: this kind of recording needs ffmpeg. Install that (sudo apt install ffmpeg, brew install ffmpeg "
            "or winget install ffmpeg), or save the recording as WAV or MP3."
        )
    output = ["-vn", "-ac", str(_FFMPEG_CHANNELS), "-ar", str(RATE), "-f", "f32le", "-"]
    command = [ffmpeg, "-f", kind, "-i", f"file:{path.absolute()}", *output]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def _finished(wav: BinaryIO) -> mmap.mmap | None:
    """A recorder that is cut off never writes the lengths. This is a private view with them in, or None if it did."""
    end, at = wav.seek(0, os.SEEK_END), 12
    for _ in range(_MAX_CHUNKS):
        wav.seek(at)
        name, size = struct.unpack("<4sI", wav.read(8).ljust(8, b"\0"))
        after = at + 8 + size + size % 2
        if name == b"data":
            wav.seek(after)
            if after + 8 > end or re.match(rb"[A-Za-z_][\w ]{3}.{3}\0|ID3|TAG", wav.read(8), re.S):  # tags may follow
                return None
            view, end = mmap.mmap(wav.fileno(), 0, access=mmap.ACCESS_COPY), min(end, 0xFFFFFFFF) & ~1
            struct.pack_into("<I", view, 4, end - 8)
            struct.pack_into("<I", view, at + 4, end - at - 8)
            return view
        at = after
    return None
