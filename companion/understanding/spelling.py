"""Finding the game's own words behind a slip of the keys or of the recognizer: "shurikin", "cal drops", "the son"."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

from companion.understanding.sentence import Sentence
from companion.understanding.slots import Words

LIKENESS_TO_TRY = 0.7
"""How alike a word must be to be tried in place of another. Lower saves more requests, and invents more."""
LIKENESS_TO_ACT = 0.8
"""Below this, a request that needed such a change is only offered."""

HOMOPHONES: dict[Words, str] = {("too",): "two", ("ate",): "eight", ("fore",): "four", ("tree",): "three"}
"""A recognizer may write a number as another word, which must not be corrected into one that drops it."""

_MOST_WORDS = 3
_MOST_CHANGES = 3
_MOST_TRIED = 3
_ALIKE = str.maketrans("MB0", "NPF")
"""Consonants that a recognizer confuses, as in "term" for "turn". Metaphone writes "th" as 0."""


class _Change(NamedTuple):
    likeness: float
    start: int
    end: int
    text: str


def respelled(sentence: Sentence, spellings: Mapping[Words, str]) -> Sentence:
    """With each of these sound-alike spellings replaced by its word."""
    for at in reversed(range(len(sentence.words))):
        ends = range(min(at + _MOST_WORDS, len(sentence.words)), at, -1)
        if end := next((end for end in ends if sentence.words[at:end] in spellings), 0):
            sentence = sentence.with_text(at, end, spellings[sentence.words[at:end]])
    return sentence


def corrections(
    sentence: Sentence, odd: Iterable[int], targets: Collection[str], *, spoken: bool
) -> list[tuple[Sentence, float]]:
    """With the odd words replaced by the targets most like them, each with the likeness of its worst change.

    The first has the best change for every odd word. If that is a single change, the runners-up follow.
    """
    changes = sorted({each for at in odd for each in _changes(sentence.words, at, targets, spoken)}, reverse=True)
    best: list[_Change] = []
    for change in changes:
        if len(best) < _MOST_CHANGES and all(change.end <= each.start or each.end <= change.start for each in best):
            best.append(change)
    runners_up = [[each] for each in changes[1:] if len(best) == 1 and each.end == each.start + 1][:_MOST_TRIED]
    return [(_changed(sentence, way), min(each.likeness for each in way)) for way in (best, *runners_up) if way]


def _changes(words: Words, at: int, targets: Collection[str], spoken: bool) -> Iterator[_Change]:
    """Of one word, alone or with a neighbour."""
    for start, end in ((at, at + 1), (at - 1, at + 1), (at, at + 2)):
        if start >= 0 and end <= len(words):
            # A shared "the" would make any two names sound alike.
            fresh = [each for each in targets if each not in words[start:end] and not each.startswith("the ")]
            scorer = _sounds_like if spoken else _looks_like
            found = process.extract("".join(words[start:end]), fresh, scorer=scorer, limit=_MOST_TRIED)
            least = LIKENESS_TO_TRY if end - start == 1 else LIKENESS_TO_ACT  # long strings are often a little alike
            yield from (_Change(likeness, start, end, text) for text, likeness, _ in found if likeness >= least)


def _changed(sentence: Sentence, changes: Iterable[_Change]) -> Sentence:
    for _, start, end, text in sorted(changes, key=lambda change: -change.start):
        sentence = sentence.with_text(start, end, text) if end <= len(sentence.words) else sentence
    return sentence


def _sounds_like(heard: str, target: str, **_: object) -> float:
    """Half by the consonants' sounds, and half by the letters, which keep the vowels."""
    letters = target.replace(" ", "")
    sounds = OSA.normalized_similarity(*(metaphone(each).translate(_ALIKE) for each in (heard, letters)))
    return (sounds + JaroWinkler.similarity(heard, letters)) / 2


def _looks_like(typed: str, target: str, **_: object) -> float:
    """The first slip counts for half, so that one is forgiven in a word of four letters."""
    letters = target.replace(" ", "")
    return 1 - max(0, OSA.distance(typed, letters) - 0.5) / len(letters)
