"""`--record`: saves the sound, with what was heard and corrected, as a labelled recording."""

import contextlib
import json
import time
import wave
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from companion.errors import UserError
from companion.expectations import ShoutUpdate
from companion.hearing.running.messages import Recognized, Reply
from companion.hearing.signal.buffer import RATE
from companion.inputs import Command

Facts = Callable[[], Mapping[str, Any]]
"""What a replay must know of the game, such as its `level`. It goes at the top of the labels."""

LONGEST_S = 6 * 3600
"""Then the next file begins, since a WAV file cannot grow for ever."""
_SAVE_EVERY_S = 10


class Recorder:
    """Writes NAME.wav and NAME.json. Both are readable whenever the program stops. One thread may use it."""

    def __init__(self, folder: Path, facts: Facts = dict) -> None:
        self._folder, self._facts = folder, facts
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._begin()
        except OSError as error:
            raise UserError(
                f"{folder}: cannot record there ({error.strerror}). Give --record another folder."
            ) from None

    def _begin(self) -> None:
        stamp = time.strftime("%Y-%m-%d-%H%M%S")
        names = (self._folder / f"{stamp}{f'-{n}' if n > 1 else ''}.wav" for n in count(1))
        self.path = next(path for path in names if not path.exists())
        self._file = self.path.open("xb", buffering=0)
        self._audio = wave.open(self._file, "wb")  # noqa: SIM115
        self._audio.setparams((1, 2, RATE, 0, "NONE", ""))
        self._audio.writeframes(b"")
        self._seconds = self._saved_s = 0.0
        self._heard: list[dict[str, Any]] = []
        self._shouts: dict[int | None, dict[str, Any]] = {}
        self._corrections: list[dict[str, Any]] = []

    def write(self, reply: Reply) -> None:
        self._audio.writeframes(reply.pcm)
        self._seconds += reply.taken_s
        for caught in reply.caught:
            self._heard.append(self._label(caught))
            self._shouts[caught.command.shout] = self._heard[-1]
        if self._seconds > LONGEST_S:
            self.close()
            self._begin()
        elif reply.caught or self._seconds > self._saved_s + _SAVE_EVERY_S:
            self._save()

    def correct(self, command: Command, updates: Sequence[ShoutUpdate] = ()) -> None:
        """Correct the labels as the command corrected the game."""
        for update in updates:
            if label := self._shouts.get(update.shout):
                label.pop("struck_by", None)
                label |= {"struck_by": command.call} if update.struck else {"by": update.by} if update.by else {}
        if updates:
            self._corrections.append({"at": round(self._seconds, 2), "call": command.call, **command.args})
            self._save()

    def close(self) -> None:
        with contextlib.suppress(OSError), self._file:
            self._audio.close()
            self._save()

    def _label(self, caught: Recognized) -> dict[str, Any]:
        command = caught.command
        start = max(0.0, self._seconds - command.age_s)
        times = {"start": round(start, 2), "end": round(start + caught.seconds, 2)}
        voice = {"by": command.by} if command.by else {}
        manner = {"style": "whisper" if caught.whispered else "plain", "overlap": caught.over_talk}
        return {**command.args, "call": command.call, **times, **voice, **manner, "shout": caught.is_shout}

    def _save(self) -> None:
        self._saved_s = self._seconds
        heard = [label for label in self._heard if label["call"] != "unclear"]
        labels = {
            **self._facts(),
            "seconds": round(self._seconds, 2),
            "calls": [label for label in heard if "struck_by" not in label],
            "struck": [label for label in heard if "struck_by" in label],
            "corrections": self._corrections,
        }
        partial = self.path.with_suffix(".partial")
        partial.write_text(json.dumps(labels, indent=1), encoding="utf-8")
        partial.replace(self.path.with_suffix(".json"))
