"""Whether the model loads, and this machine decodes faster than people talk."""

import time
from collections.abc import Iterator
from pathlib import Path

from companion.appliance.doctor.findings import Finding, fail, note, ok
from companion.errors import UserError
from companion.grammar.attention import Attention
from companion.hearing.running.recording import Recording

SAMPLE = Path(__file__).parents[2] / "demo" / "exam.opus"
SAMPLE_S = 15.0
TOO_SLOW, SLOW = 0.9, 0.6
"""Seconds of work for each second of sound."""
_COOL_IT = "Close other programs. Give the Pi a heat sink and its own power supply, as a hot or starved one slows down."


def check_decoding(model: Path, attention: Attention) -> Iterator[Finding]:
    began, calls = None, 0
    try:
        with Recording(SAMPLE, model) as recording:
            for seconds, commands in recording.listen(lambda: attention):
                began = began or time.monotonic()  # the model has loaded
                calls += len(commands)
                if seconds >= SAMPLE_S:
                    break
    except UserError as error:
        yield fail("model", "It does not load.", str(error))
        return
    if calls:
        yield ok("model", f"{model} loads, and hears the calls in a synthetic recording.")
    else:
        yield fail("model", f"{model} hears no call in a clear recording.", "Use a small English Vosk model.")
    yield judge_speed((time.monotonic() - (began or 0)) / seconds)


def judge_speed(share: float) -> Finding:
    text = f"A second of calls takes {share:.2f} s to decode."
    if share >= TOO_SLOW:
        return fail("speed", f"{text} Calls will be missed.", _COOL_IT)
    return note("speed", f"{text} Tones may be late.", _COOL_IT) if share >= SLOW else ok("speed", text)
