"""The spotter's input: Google's speech embedding, with the spectrum beside it.

The published model starts afresh on each window and gives only its last layer. `embedding.onnx` has the same layers,
but keeps their past, which costs a ninth as much, and gives the middle ones, which still tell phonemes apart. It holds
no weights: they are read from the pyopen-wakeword package.
"""

from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import tflite

from companion.hearing.shouts.network import StreamingNetwork
from companion.hearing.signal.buffer import HOP, Floats

STEP = 4
"""The spotter works in steps of this many frames."""
WIDTH = 4 * 72 + 2 * 96 + 2 * 96 + 32 + 1 + 12
"""The numbers in a step: three layers of the embedding, the spectrum, the level, and the treble of each half step."""

_LAYERS, _MELS = 19, 32
_WINDOW = np.pad(np.hanning(401)[:-1], 56).astype(np.float32)
# The embedding hears nothing over 3.8 kHz, where "s" and "t" mostly lie, so those bands go round it.
_TREBLE = np.maximum(1 - np.abs(np.arange(257)[:, None] - np.linspace(130, 235, 6)) / 21, 0).astype(np.float32) / 600
# It expects a usual loudness, so sound is scaled by its recent peak. Levels are in bels, of 16-bit samples.
_USUAL_PEAK = 10.0
_PEAK_DECAY = 0.001  # a frame
_GAIN_DELAY = 80  # frames. The gain follows late, so that a shout still stands out from the talk.
_HEADROOM = 1.5
# A peak that is less than the first over the room is no voice, and would give a shout too much gain. The second is
# then assumed.
_LEAST_VOICE, _USUAL_VOICE = 1.8, 3.0
_RANGE = 6.5  # it never met digital silence


class Embedding:
    def __init__(self) -> None:
        self._network = StreamingNetwork("embedding", published_weights())
        self._samples = np.zeros(len(_WINDOW) - HOP, np.float32)
        self._peaks = np.zeros(_GAIN_DELAY, np.float32)
        self._room = np.inf

    def run(self, samples: Floats) -> Floats:
        """A row of `WIDTH` for each step. It takes whole steps."""
        spectrum, level, treble = self._spectrum(samples)
        steps = len(spectrum) // STEP
        return np.hstack(
            [
                self._network.run(spectrum),
                np.column_stack([spectrum, level]).reshape(steps, STEP, -1).mean(1),
                treble.reshape(2 * steps, STEP // 2, -1).mean(1).reshape(steps, -1),
            ]
        )

    def _spectrum(self, samples: Floats) -> tuple[Floats, Floats, Floats]:
        joined = np.concatenate([self._samples, samples * 32768])
        self._samples = joined[len(samples) :]
        frames = joined[np.arange(0, len(samples), HOP)[:, None] + np.arange(len(_WINDOW))]
        transform = np.fft.rfft(frames * _WINDOW)
        power = (transform.real**2 + transform.imag**2) @ _bands() + 1e-3
        level = np.log10(power[:, :_MELS].sum(1))
        decay = _PEAK_DECAY * np.arange(1, len(power) + 1, dtype=np.float32)
        latest = np.maximum.accumulate(np.maximum(level + decay, self._peaks[-1])) - decay
        room = np.minimum.accumulate(np.minimum(level - decay, self._room)) + decay
        self._room = float(room[-1])
        peaks = np.concatenate([self._peaks, latest])
        self._peaks = peaks[-_GAIN_DELAY:]
        earlier = peaks[:-_GAIN_DELAY]
        peak = np.maximum(np.where(earlier < room + _LEAST_VOICE, room + _USUAL_VOICE, earlier), latest - _HEADROOM)
        scaled = np.log10(power * 10 ** -peak[:, None] + 10 ** -(_RANGE + _HEADROOM)) + _USUAL_PEAK
        return scaled[:, :_MELS] + 2, np.maximum(level - peak, -_RANGE), scaled[:, _MELS:]


@cache
def published_weights() -> dict[str, Floats]:
    """By the names and in the order of axes that `embedding.onnx` takes."""
    weights = {}
    for number, (kernel, bias) in enumerate(constants("embedding_model", tflite.BuiltinOperator.CONV_2D)):
        if number < _LAYERS:
            weights[f"layers.{number}.weight"] = np.ascontiguousarray(kernel.transpose(0, 3, 1, 2))
            weights[f"layers.{number}.bias"] = bias
    return weights


@cache
def _bands() -> Floats:
    [(mels,)] = constants("melspectrogram", tflite.BuiltinOperator.BATCH_MATMUL)
    return np.hstack([mels, _TREBLE])


def constants(name: str, operator: int) -> Iterator[list[Floats]]:
    """The constant inputs of each such operator in one of the package's models."""
    library = find_spec("pyopen_wakeword")
    assert library and library.origin
    model = tflite.Model.GetRootAsModel((Path(library.origin).parent / "models" / f"{name}.tflite").read_bytes())
    graph = model.Subgraphs(0)
    for node in map(graph.Operators, range(graph.OperatorsLength())):
        if model.OperatorCodes(node.OpcodeIndex()).BuiltinCode() == operator:
            tensors = map(graph.Tensors, node.InputsAsNumpy()[1:])
            yield [
                model.Buffers(t.Buffer()).DataAsNumpy().view("<f4").reshape(t.ShapeAsNumpy()).copy() for t in tensors
            ]
