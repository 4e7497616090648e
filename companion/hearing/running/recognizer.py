"""The program's end of the recognizer's process."""

from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from companion.errors import UserError
from companion.grammar.attention import Attention
from companion.hearing.running.messages import Feed, Refusal, Reply
from companion.hearing.running.model import BY_HAND
from companion.native.child import Child

LOAD_S = 60.0
"""Time for a busy Pi to read the model from a slow card."""


class Recognizer:
    """Its methods raise `ChildError` once the process has crashed or hung, and then it must be replaced."""

    def __init__(
        self, model: Path | None, *, recording: bool, patience_s: float, whisper: Path | None = None, live: bool = False
    ) -> None:
        self.child = Child("companion.hearing.running.worker:serve", model, recording, whisper, live)
        self._patience_s = patience_s
        self._told: Attention | None = None

    def ask(self, request: Feed, attention: Callable[[], Attention]) -> Iterator[Reply]:
        """Replies until the request's sound is used up. `attention` is consulted again after each."""
        while True:
            now, timeout_s = attention(), self._patience_s
            if self._told is None or now.grammar is not self._told.grammar:
                request.attention, timeout_s = now, LOAD_S
            elif now is not self._told:
                request.attention = replace(now, grammar=None)
            self._told = now
            self.child.send(request)
            reply = self.child.receive(timeout_s)
            if isinstance(reply, Refusal):
                raise UserError(reply.message)
            yield reply
            if not reply.more:
                return
            request = Feed()

    def close(self) -> None:
        self.child.kill()


def suspect(model: Path | None) -> str:
    """The likeliest cause of a crash, and its cure."""
    return f"{model} may be damaged: the speech model is read from it. {BY_HAND}" if model else "Reinstall Sensei."


def cannot_hear(words: list[str]) -> tuple[str, str]:
    """The fault and the cure for a table's own words that the model lacks."""
    listed = ", ".join(f'"{word}"' for word in words)
    return f"I cannot hear {listed}.", "Spell each with common words, under [sounds] in settings.toml."
