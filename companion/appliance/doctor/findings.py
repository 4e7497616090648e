"""The result of a check, and the person who may help with it."""

from enum import StrEnum
from typing import NamedTuple, Protocol


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    """Worth knowing, but it may be intended."""
    FAIL = "FAIL"


class Finding(NamedTuple):
    part: str
    verdict: Verdict
    text: str
    cure: str = ""


def ok(part: str, text: str) -> Finding:
    return Finding(part, Verdict.OK, text)


def note(part: str, text: str, cure: str = "") -> Finding:
    return Finding(part, Verdict.NOTE, text, cure)


def fail(part: str, text: str, cure: str) -> Finding:
    return Finding(part, Verdict.FAIL, text, cure)


class Person(Protocol):
    """Someone beside the box, who listens, speaks and presses buttons. `--report` runs without one."""

    def tell(self, request: str) -> None: ...

    def ask(self, question: str) -> bool: ...
