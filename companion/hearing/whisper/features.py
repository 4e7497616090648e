"""The log-mel spectrogram that Whisper was trained on."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.hearing.signal.buffer import HOP, RATE, Floats

BANDS = 80
_SIZE = 400
_WINDOW = np.hanning(_SIZE + 1)[:-1].astype(np.float32)
_LOUDEST, _RANGE = 1.0, 8.0  # powers of ten


def _mel_bank() -> Floats:
    """Slaney's scale: 15 even steps up to 1 kHz, and 27 for each factor of 6.4 above. Each band has the same area."""
    mels = np.linspace(0, 15 + 27 * np.log(RATE / 2000) / np.log(6.4), BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * 6.4 ** ((mels - 15) / 27))
    hertz = np.fft.rfftfreq(_SIZE, 1 / RATE)
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, band, (0, 2 / (band[2] - band[0]), 0)) for band in corners], np.float32).T


MELS = _mel_bank()


def spectrogram(samples: Floats, frames: int) -> Floats:
    """Shaped (1, bands, frames), with silence after the sound. The microphone's gain makes no difference to it."""
    count = min(frames, len(samples) // HOP)
    windows = sliding_window_view(np.pad(samples, _SIZE // 2), _SIZE)[::HOP][:count]
    levels = np.full((frames, BANDS), -np.inf, np.float32)
    levels[:count] = np.log10(np.abs(np.fft.rfft(windows * _WINDOW)) ** 2 @ MELS + 1e-20)
    levels = np.maximum(levels - levels.max(initial=-20), -_RANGE) + _LOUDEST
    return np.ascontiguousarray(levels.T[None] / 4 + 1)
