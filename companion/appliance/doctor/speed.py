"""Whether the models load, and this machine decodes faster than people talk."""

import time
from collections.abc import Iterator
from pathlib import Path

from companion.appliance.doctor.findings import Finding, fail, note, ok
from companion.disk import hub, paths
from companion.errors import UserError
from companion.grammar.attention import Attention
from companion.hearing.running.recording import Recording
from companion.hearing.whisper.background import TOO_SLOW_S
from companion.hearing.whisper.model import find_whisper
from companion.native.child import Child, ChildError
from companion.understanding import interpreter

SAMPLE = Path(__file__).parents[2] / "demo" / "exam.opus"
SAMPLE_S = 15.0
TOO_SLOW, SLOW = 0.9, 0.6
"""Seconds of work for each second of sound."""
_TIMING_S = 120.0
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


def check_free_speech(setting: str | None) -> Finding:
    try:
        folder = find_whisper(setting, fetch=False)
    except UserError as error:
        return _unusable("free speech", error)
    if folder is None:
        return note("free speech", "It is switched off, so only the phrases are heard.")
    try:
        with Child("companion.hearing.whisper.background:send_timing", folder) as child:
            seconds = child.receive(_TIMING_S)
    except ChildError as error:
        return fail("free speech", f"Its model does not load ({error}).", f"Delete {folder}, and run: companion models")
    return judge_free_speech(seconds)


def judge_free_speech(seconds: float) -> Finding:
    text = f"A request in your own words takes {seconds:.1f} s to write down."
    if seconds > TOO_SLOW_S:
        return note(
            "free speech", f"{text} Over {TOO_SLOW_S:g} s Sensei does without, and hears its phrases.", _COOL_IT
        )
    return ok("free speech", text)


def check_meaning(setting: str | None) -> Finding:
    choice = interpreter.chosen(setting)
    if choice == interpreter.OFF:
        return note("meaning", "It is switched off, so only the exact phrases are understood.")
    try:
        folder = hub.fetch(interpreter.MODEL, Path(choice) if choice else None, online=False)
    except UserError as error:
        return _unusable("meaning", error)
    return ok("meaning", f"The model in {folder} is whole.")


def _unusable(part: str, error: UserError) -> Finding:
    """Sensei fetches a model for the cache by itself. Only the user can repair a folder that they named."""
    if isinstance(error, hub.NotFetched):
        cure = "Run the installer again." if paths.at_service() else "Fetch it with: companion models"
        return note(part, "Its model has not been fetched, or is damaged.", cure)
    return fail(part, "The model that you named cannot be used.", str(error))
