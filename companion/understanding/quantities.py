"""Numbers, lengths of time, dice and modifiers, wherever they stand in a request."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from companion.grammar.figures import Figures, in_figures
from companion.grammar.lengths import find_lengths
from companion.grammar.notation import find_roll
from companion.understanding.sentence import ORDINALS, Sentence

NUMBER, ORDINAL, LENGTH, DICE, MODIFIER = "figure", "ordinal", "length", "dice", "modifier"
_MODIFIER = (
    r"(?:(?P<up>\+|plus|bonus of|modifier of|(?:and )?add(?:ing)?(?= \d+(?: to (?:it|that|the \w+))?$))|"
    r"(?<!\d )-|minus|negative|penalty of|(?:and )?(?:subtract(?:ing)?|take away)(?= \d+$)) (?P<size>\d{1,9})"
    r"(?! (?:written |more )?(?:lines?|seconds?|minutes?|hours?))|"
    r"(?P<before>\d{1,9})(?: point)? (?:(?P<bonus>bonus)|penalty)"
)
_TIME_OF_DAY = re.compile(r"(?i)\b(?:alarm|wake|until|till|o'clock)\b|\bat \d|\d ?[ap]\.?m\b")
"""With one of these, "7:30" is no length."""
_BEFORE_A_PRONOUN = re.compile(
    "that|this|last|the|which|no|each|every|any|next|wrong|new|another|other|nice|good|fresh"
)
"""After these, "one" is no number."""


@dataclass(frozen=True)
class Mention:
    """Some words that could be the value of a slot."""

    start: int
    end: int
    kind: str
    """A kind of quantity, or else the first slot that has such a value."""
    values: dict[str, Any]
    """By slot. A quantity's is under its kind."""
    stand_in: str = ""
    """What the ranker reads in its place, since one name or length means no more than another."""

    @property
    def span(self) -> range:
        return range(self.start, self.end)


def quantities(sentence: Sentence) -> Iterator[Mention]:
    """They may overlap."""
    for kind, value, start, end, stand_in in _in_text(sentence):
        inside = [at for at, token in enumerate(sentence.tokens) if start <= token.start < end]
        if inside and not (kind == NUMBER and _is_pronoun(sentence, inside[0])):
            yield Mention(inside[0], inside[-1] + 1, kind, {kind: value}, stand_in)
    for at, word in enumerate(sentence.words):
        if word in ORDINALS:
            yield Mention(at, at + 1, ORDINAL, {NUMBER: ORDINALS.index(word) + 1})


def _in_text(sentence: Sentence) -> Iterator[tuple[str, Any, int, int, str]]:
    text = sentence.text
    for seconds, start, end in find_lengths(text):
        if ":" in text[start:end] and _TIME_OF_DAY.search(text):
            continue
        more = re.search("(?i)another|more|extra|additional|further", text[start:end])
        yield LENGTH, round(seconds), start, end, "five more minutes" if more else "five minutes"
    if roll := find_roll(text):
        alike = {"roll_2d6": {"count": 2}, "roll_die": {"count": 1}}
        yield DICE, alike.get(roll[0].call, {}) | roll[0].args, *roll[1:], "two dice"
    for found, start, end in Figures(text).find(_MODIFIER):
        size, up = int(found["size"] or found["before"]), found["up"] or found["bonus"]
        yield MODIFIER, size if up else -size, start, end, "plus one" if up else "minus one"
    for token in in_figures(sentence.tokens):
        if token.word.isdecimal():
            yield NUMBER, int(token.word[:9]), token.start, token.end, ""


def _is_pronoun(sentence: Sentence, at: int) -> bool:
    return at > 0 and sentence.words[at] == "one" and bool(_BEFORE_A_PRONOUN.fullmatch(sentence.words[at - 1]))
