"""Google's speech embedding, as openWakeWord publishes it, run so that no frame is worked out twice.

The library runs the whole net afresh on each window and gives only its last layer. Keeping each layer's past instead
costs a ninth as much, and lays open the middle layers, which still tell one sound from the next.
"""

from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np
import tflite

from companion.hearing.signal.buffer import HOP, Floats

BEAT = 4
"""The spotter works in beats of this many frames."""
WIDTH = 4 * 72 + 2 * 96 + 2 * 96 + 32 + 1 + 12
"""The numbers in a beat: three layers of the net, the spectrum, the level, and the hiss of each half beat."""

_POOLS = {3: (2, 2), 7: (1, 2), 11: (2, 2), 15: (1, 2)}  # after so many layers: in time, and across the bands
_TAPS = (11, 15, 19)
_MELS = 32
_LEAK, _LEAST = np.float32(0.2), np.float32(-0.4)
_WINDOW = np.pad(np.hanning(401)[:-1], 56).astype(np.float32)
# The net hears nothing over 3.8 kHz, where "s" and "t" mostly lie, so those bands are passed by it.
_HISS = np.maximum(1 - np.abs(np.arange(257)[:, None] - np.linspace(130, 235, 6)) / 21, 0).astype(np.float32) / 600
# The net expects a usual loudness, so sound is scaled by its recent peak. Levels are in bels, of 16-bit samples.
_USUAL_PEAK = 10.0
_FADE = 0.001  # a frame
_LAG = 80  # frames. The scale follows late, so that a shout still leaps out of the talk.
_HEADROOM = 1.5
_DEPTH = 6.5  # the net never met digital silence


class _Layer(NamedTuple):
    kernel: Floats
    bias: Floats
    frames: int
    bands: int


class Embedding:
    def __init__(self) -> None:
        self._bands, self._layers = _published()
        self._samples = np.zeros(len(_WINDOW) - HOP, np.float32)
        self._peaks = np.zeros(_LAG, np.float32)
        self._pasts: dict[int, Floats] = {}

    def step(self, samples: Floats) -> Floats:
        """A row of `WIDTH` for each beat. It takes whole beats."""
        spectrum, level, hiss = self._spectrum(samples)
        beats, flow = len(spectrum) // BEAT, spectrum[:, :, None]
        taps = []
        for number, layer in enumerate(self._layers, 1):
            flow = self._convolve(number, layer, flow)
            if number in _POOLS:
                frames, bands = _POOLS[number]
                flow = np.maximum(flow[:, ::bands], flow[:, 1::bands])
                flow = np.maximum(flow[::frames], flow[1::frames]) if frames > 1 else flow
            if number in _TAPS:
                taps.append(flow.reshape(beats, -1))
        taps.append(np.column_stack([spectrum, level]).reshape(beats, BEAT, -1).mean(1))
        return np.hstack([*taps, hiss.reshape(2 * beats, BEAT // 2, -1).mean(1).reshape(beats, -1)])

    def _spectrum(self, samples: Floats) -> tuple[Floats, Floats, Floats]:
        joined = np.concatenate([self._samples, samples * 32768])
        self._samples = joined[len(samples) :]
        frames = joined[np.arange(0, len(samples), HOP)[:, None] + np.arange(len(_WINDOW))]
        transform = np.fft.rfft(frames * _WINDOW)
        power = (transform.real**2 + transform.imag**2) @ self._bands + 1e-3
        level, fade = np.log10(power[:, :_MELS].sum(1)), _FADE * np.arange(1, len(power) + 1, dtype=np.float32)
        peaks = np.concatenate([self._peaks, np.maximum.accumulate(np.maximum(level + fade, self._peaks[-1])) - fade])
        self._peaks = peaks[-_LAG:]
        peak = np.maximum(peaks[:-_LAG], peaks[_LAG:] - _HEADROOM)
        scaled = np.log10(power * 10 ** -peak[:, None] + 10 ** -(_DEPTH + 1.5)) + _USUAL_PEAK
        return scaled[:, :_MELS] + 2, np.maximum(level - peak, -_DEPTH), scaled[:, _MELS:]

    def _convolve(self, number: int, layer: _Layer, flow: Floats) -> Floats:
        count, width, depth = flow.shape
        rows = np.zeros((count, width + layer.bands - 1, depth), np.float32) if layer.bands > 1 else flow
        if layer.bands > 1:
            rows[:, 1:-1] = flow
        if layer.frames > 1:
            past = self._pasts.get(number)
            rows = np.concatenate([rows[[0] * (layer.frames - 1)] if past is None else past, rows])
            self._pasts[number] = rows[count:]
        frame, band, size = rows.strides
        shape = (count, width, layer.frames, layer.bands * depth)
        patches: Floats = np.ndarray(shape, np.float32, rows, 0, (frame, band, frame, size))
        summed = np.dot(patches.reshape(count * width, -1), layer.kernel)
        summed += layer.bias
        bent: Floats = np.maximum(summed, np.maximum(_LEAK * summed, _LEAST), out=summed)
        return bent.reshape(count, width, -1)


@cache
def _published() -> tuple[Floats, list[_Layer]]:
    [(mels,)] = _weights("melspectrogram", tflite.BuiltinOperator.BATCH_MATMUL)
    convolutions = list(_weights("embedding_model", tflite.BuiltinOperator.CONV_2D))[: _TAPS[-1]]
    return np.hstack([mels, _HISS]), [
        _Layer(np.ascontiguousarray(kernel.reshape(len(kernel), -1).T), bias, *kernel.shape[1:3])
        for kernel, bias in convolutions
    ]


def _weights(name: str, operator: int) -> Iterator[list[Floats]]:
    """The constant inputs of each such operator in one of the library's models."""
    library = find_spec("pyopen_wakeword")
    assert library and library.origin
    model = tflite.Model.GetRootAsModel((Path(library.origin).parent / "models" / f"{name}.tflite").read_bytes())
    graph = model.Subgraphs(0)
    for step in map(graph.Operators, range(graph.OperatorsLength())):
        if model.OperatorCodes(step.OpcodeIndex()).BuiltinCode() == operator:
            tensors = map(graph.Tensors, step.InputsAsNumpy()[1:])
            yield [
                model.Buffers(t.Buffer()).DataAsNumpy().view("<f4").reshape(t.ShapeAsNumpy()).copy() for t in tensors
            ]
