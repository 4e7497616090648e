"""What a voice sounds like, whatever it says: its pitch and the shape of its spectrum."""

import numpy as np

from companion.hearing.signal.buffer import BANDS, HOP, RATE, AudioBuffer, Floats

_CEPSTRA = 24
_COSINES = np.cos(np.outer(np.arange(BANDS) + 0.5, np.arange(1, _CEPSTRA + 1)) * np.pi / BANDS).astype(np.float32)
_PITCH_WINDOW = np.hanning(640).astype(np.float32)
_LAGS = np.arange(RATE // 500, RATE // 70)
_TAPER = np.correlate(_PITCH_WINDOW, _PITCH_WINDOW, "full")[len(_PITCH_WINDOW) - 1 :][_LAGS]


def voiceprint(audio: AudioBuffer, start: int, end: int, *, every: int = 1) -> Floats:
    """A row for each frame in which the voice stands clear of the room: its cepstrum, then its pitch in octaves."""
    power = audio.power(start, end)
    frames = np.flatnonzero(power > max(2.5 * audio.floor, power.max(initial=0) / 40))[::every]
    if not len(frames):
        return np.zeros((0, _CEPSTRA + 1), np.float32)
    pitch, periodic = _pitches(audio, start, frames)
    usual = np.median(pitch[periodic >= np.median(periodic)])
    pitch = np.where(np.abs(pitch - usual) < 0.5, pitch, usual)  # corrects octave errors and unvoiced frames
    return np.column_stack([np.log(audio.bands(start, end)[frames]) @ _COSINES, pitch]).astype(np.float32)


def pitch_change(voice: Floats, other: Floats) -> float:
    """The octaves between two voices. Silence counts as someone else."""
    return 0.4 if min(len(voice), len(other)) < 4 else abs(float(voice[:, -1].mean() - other[:, -1].mean()))


def _pitches(audio: AudioBuffer, start: int, frames: np.ndarray) -> tuple[Floats, Floats]:
    """Each frame's pitch, and how periodic it is."""
    samples = audio.samples(start - 3, audio.now)
    pieces = samples[frames[:, None] * HOP + np.arange(len(_PITCH_WINDOW))] * _PITCH_WINDOW
    # Magnitude, not power, weakens the formants, and the band is where harmonics are clearest.
    spectrum = np.abs(np.fft.rfft(pieces, 1024, norm="ortho"))
    spectrum[:, :4] = spectrum[:, 130:] = 0
    echo = np.fft.irfft(spectrum, norm="ortho")
    likeness = echo[:, _LAGS] / (echo[:, :1] + 1e-9) / np.sqrt(_TAPER / _TAPER[0])
    return np.log2(RATE / _LAGS[likeness.argmax(1)]).astype(np.float32), likeness.max(1).astype(np.float32)
