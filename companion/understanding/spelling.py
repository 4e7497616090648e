"""Finding the game's own words behind a slip of the keys or of the recognizer: "shurikin", "cal drops", "the son"."""

from collections.abc import Collection, Iterable, Mapping

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

from companion.understanding.sentence import Sentence
from companion.understanding.slots import Words

LIKENESS_TO_TRY = 0.7
"""How alike a word must be to be tried in place of another. Lower saves more requests, and invents more."""
LIKENESS_TO_ACT = 0.8
"""Below this, a request that needed such a change is only offered."""

_MOST_WORDS = 3
_MOST_CHANGES = 3


def respelled(sentence: Sentence, spellings: Mapping[Words, str]) -> Sentence:
    """With each of these sound-alike spellings replaced by its word."""
    for at in reversed(range(len(sentence.words))):
        ends = range(min(at + _MOST_WORDS, len(sentence.words)), at, -1)
        if end := next((end for end in ends if sentence.words[at:end] in spellings), 0):
            sentence = sentence.with_text(at, end, spellings[sentence.words[at:end]])
    return sentence


def corrected(
    sentence: Sentence, odd: Iterable[int], targets: Collection[str], *, spoken: bool
) -> tuple[Sentence, float]:
    """With each odd word, alone or with a neighbour, replaced by the target most like it. Also the least likeness."""
    words, changes = sentence.words, []
    for at in odd:
        spans = [(at, at + 1), (at - 1, at + 1), (at, at + 2)]
        heard = {span: "".join(words[slice(*span)]) for span in spans if span[0] >= 0 and span[1] <= len(words)}
        for (start, end), letters in heard.items():
            fresh = [each for each in targets if " " in each or each not in words[start:end]]
            scorer = _sounds_like if spoken else _looks_like
            if (best := process.extractOne(letters, fresh, scorer=scorer)) and best[1] >= LIKENESS_TO_TRY:
                changes.append((best[1], start, end, best[0]))
    chosen: list[tuple[float, int, int, str]] = []
    for change in sorted(changes, reverse=True):
        if len(chosen) < _MOST_CHANGES and all(change[2] <= start or end <= change[1] for _, start, end, _ in chosen):
            chosen.append(change)
    for _, start, end, word in sorted(chosen, key=lambda change: -change[1]):
        sentence = sentence.with_text(start, end, word) if end <= len(sentence.words) else sentence
    return sentence, min((change[0] for change in chosen), default=1.0)


def _sounds_like(heard: str, target: str, **_: object) -> float:
    """Half by the consonants' sounds, and half by the letters, which keep the vowels."""
    letters = target.replace(" ", "")
    sounds = OSA.normalized_similarity(metaphone(heard), metaphone(letters))
    return (sounds + JaroWinkler.similarity(heard, letters)) / 2


def _looks_like(typed: str, target: str, **_: object) -> float:
    """The first slip counts for half, so that one is forgiven in a word of four letters."""
    letters = target.replace(" ", "")
    return 1 - max(0, OSA.distance(typed, letters) - 0.5) / len(letters)
