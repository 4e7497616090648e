"""What is still to be said, in what order, and what is no longer worth saying."""

from collections import deque
from dataclasses import dataclass

GROUP_S = 0.25
"""Texts that arrive this close together are about one thing, so they are kept or dropped together."""
MAX_TEXTS_PER_GROUP = 8
INTERRUPTIBLE_S = 10.0
"""A speech this old ends at its next full stop if something newer is waiting."""
STALE_S = 15.0
"""A speech that has waited this long without beginning is dropped."""
MAX_SPEECHES = 12


@dataclass(eq=False)
class Speech:
    sentences: deque[str]
    urgent: bool
    since: float
    texts: int = 1
    begun: bool = False


class Backlog:
    def __init__(self) -> None:
        self._speeches: list[Speech] = []

    def add(self, sentences: list[str], urgent: bool, now: float) -> None:
        for speech in self._speeches:
            if speech.urgent == urgent and now - speech.since < GROUP_S and speech.texts < MAX_TEXTS_PER_GROUP:
                speech.sentences.extend(sentences)
                speech.texts += 1
                return
        new = Speech(deque(sentences), urgent, now)
        if urgent:
            # A speech that it interrupts is not resumed, unless it had only just begun.
            kept = [s for s in self._speeches if not s.urgent and (not s.begun or now - s.since < GROUP_S)]
            self._speeches = [new, *kept]
        else:
            self._speeches.append(new)
        if len(self._speeches) > MAX_SPEECHES:
            del self._speeches[1]

    @property
    def first(self) -> Speech | None:
        return self._speeches[0] if self._speeches else None

    def next(self, now: float) -> Speech | None:
        """Called between sentences. Drop what is finished or stale, and give the speech whose turn it is."""
        while speech := self.first:
            age_s = now - speech.since
            overtaken = any(other.since > speech.since for other in self._speeches)
            stale = (age_s > INTERRUPTIBLE_S and overtaken) if speech.begun else age_s > STALE_S
            if speech.sentences and not stale:
                break
            del self._speeches[0]
        return speech

    def clear(self) -> None:
        self._speeches.clear()
