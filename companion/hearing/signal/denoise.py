"""Turns down the steady noise under a sentence, which the speech model then reads better."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.hearing.signal.buffer import Floats

_HOP, _OVERLAP = 128, 4
_SIZE = _HOP * _OVERLAP
_WINDOW = np.hanning(_SIZE + 1)[:-1].astype(np.float32)
_QUIETEST = 15  # percent of the time, a band is taken to hold only noise
_MARGIN = 2.0  # that level is under the noise's mean
_LEAST_GAIN = 0.3  # cutting deeper takes the soft consonants too
_SMOOTHING = 5  # frames and bands. Less leaves chirps.


def denoise(samples: Floats) -> Floats:
    """The same stretch with its timing unchanged. The noise is measured in the stretch itself."""
    frames = sliding_window_view(np.pad(samples, _SIZE, "reflect"), _SIZE)[::_HOP]
    spectrum = np.fft.rfft(frames * _WINDOW, norm="ortho")  # with no scale, numpy works in double precision
    power = _smooth(_smooth(np.square(np.abs(spectrum), dtype=np.float32)).T).T
    noise = np.sort(power, axis=0)[len(power) * _QUIETEST // 100]
    gain = np.maximum(1 - _MARGIN * noise / (power + 1e-20), _LEAST_GAIN)
    pieces = (np.fft.irfft(spectrum * gain, norm="ortho") * _WINDOW).reshape(len(frames), _OVERLAP, _HOP)
    joined = np.zeros((len(frames) + _OVERLAP, _HOP), np.float32)
    for part in range(_OVERLAP):
        joined[part : part + len(frames)] += pieces[:, part]
    cleaned: Floats = joined.ravel()[_SIZE : _SIZE + len(samples)] * (_HOP / np.sum(_WINDOW**2))
    return cleaned


def _smooth(rows: Floats) -> Floats:
    padded = rows[np.arange(-(_SMOOTHING // 2), len(rows) + _SMOOTHING // 2).clip(0, len(rows) - 1)]
    total: Floats = sum((padded[at : at + len(rows)] for at in range(1, _SMOOTHING)), padded[: len(rows)])
    total /= _SMOOTHING
    return total
