"""What keeps a sentence from being an order: a negation, a question, a supposition.

Meaning alone cannot be trusted with these, since "don't roll" lies right beside "roll". So a hedge rules an order out
unless that order's own wordings have the same one, as "don't count that Point" does for cancelling.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto


class Force(Enum):
    FORBIDS = auto()
    """As in: don't roll yet."""
    DENIES = auto()
    """As in: Red is not Front. An order that is often put as a denial may still be offered, as a question."""
    ASKS = auto()
    """As in: did Blue dodge?"""
    DOUBTS = auto()
    """As in: Blue might dodge. The order may still be offered, as a question."""


@dataclass(frozen=True)
class Hedge:
    force: Force
    mark: str


_SLIGHT = r"(?:(?:a|an|the|to|be|been|even|really|actually|ever|any|you|going|just|quite|that|this|it) )*"
_WISH = r"(?:(?:want|need|like|have) (?:you |us )?to )?"
_WHAT = rf"{_SLIGHT}{_WISH}(\S+)"
_PATTERNS = (
    (Force.FORBIDS, rf"(?:\b(?:do|let us|rather|must) not|\bnever(?! mind)|\bno need|^not) {_WHAT}"),
    (Force.FORBIDS, r"\b(not yet|not now|not just yet|hold off|no more|^no(?= \w+ing\b)|^stop(?= \w+ing\b))"),
    (Force.FORBIDS, r"\b(leave) .*\b(?:alone|be|as it is|running)$"),
    (Force.DENIES, r"\b(?:nobody|no one) (\S+)"),
    (Force.FORBIDS, r"\b(do not|never mind|forget it|just kidding|only joking|no wait|wait no|actually no)$"),
    (Force.FORBIDS, rf"\b(?:i|we) (?:am|are|will) not {_WHAT}"),
    (Force.DENIES, rf"\b(?:am|is|are|was|were|will|would|should|can|could|does|did|has|have) not {_WHAT}"),
    (Force.ASKS, r"^(who|whose|what|which|when|where|why|how(?! about))\b"),
    (Force.ASKS, r"^(is|are|am|was|were|does|did|has|should|would|must|will)\b"),
    (Force.ASKS, r"^(do|have) (?:i|we|you|they)\b"),
    (Force.DOUBTS, r"^(can|could|may) (?!we\b|i\b|you\b)"),
    (Force.ASKS, r"\b(what if|what happens|allowed to|explain)\b"),
    (Force.DOUBTS, r"\b(if|unless|whether|maybe|might|perhaps|probably|would|wish|hope)\b"),
    (Force.DOUBTS, r"\b(almost|nearly|suppose|imagine)\b"),
    (Force.DOUBTS, r"\b(later|once(?! more| again)|used to|tomorrow|yesterday|earlier|always|usually|sometimes|ago)\b"),
    (Force.DOUBTS, r"\b((?:last|next) (?:time|week|game|session))\b"),
)  # fmt: skip
_ASKING = re.compile(
    r"\b(?:who|whose|what|which|when|where|why|how|whether|explain|describe|tell (?:me|us)|remind|rules?|mean)\b|"
    r"^(?:is|are|am|was|were|does|did|do|has|have|can|could|may|should|would|must|will|any\w*|list|read|if)\b|"
    r"\b(?:is|are|does|did|do|can) (?:he|she|it|that|they|we|i|you)\b"
)
_COMPILED = [(force, re.compile(pattern)) for force, pattern in _PATTERNS]


def hedges(masked: Sequence[str]) -> set[Hedge]:
    line = " ".join(masked)
    return {Hedge(force, found[1]) for force, pattern in _COMPILED for found in pattern.finditer(line)}


def is_asking(said: Sequence[str]) -> bool:
    """Whether it has the form of a question, whatever its punctuation."""
    return bool(_ASKING.search(" ".join(said)))


def forces(found: set[Hedge], usual: set[Hedge], *, queried: bool) -> frozenset[Force]:
    """What stands against an order whose own wordings have the `usual` hedges."""
    against = {hedge.force for hedge in found - usual} if found else {Force.DOUBTS} if queried else set()
    if Force.DENIES in against:
        negative = any(hedge.force in (Force.DENIES, Force.FORBIDS) for hedge in usual)
        against.add(Force.DOUBTS if negative else Force.FORBIDS)
    return frozenset(against)
