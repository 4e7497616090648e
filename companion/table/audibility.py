"""Whether a word that the players chose, for a name or a shout, would be hard to hear, and why."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import Levenshtein

from companion.cues import Say
from companion.grammar import NAME
from companion.grammar.everyday import everyday
from companion.grammar.phonemes import PHONEMES, Phonemes, look_up, phonemes_of
from companion.table.tabletop import Tabletop
from companion.words import words

FEWEST_PHONEMES = 3
MOST_SYLLABLES = 5
_UNSAYABLE = re.compile(r"^[^aeiouy]+$|[qx][jkqvxz]|z[qx]")
"""No vowel, or two consonants that English never puts together."""
_FIRST_VOWEL = PHONEMES.index("i")


def words_in_use(table: Tabletop) -> dict[str, str | None]:
    """Each shout, colour and name as it is written, with the colour that it stands for, if any."""
    grammar = table.grammar()
    shouts = (each.rstrip("!") for phrase in grammar.shout_phrases.values() for each in phrase.examples)
    calls = [NAME.title(), *(each for each in shouts if grammar.read_shouts(each) and "," not in each)]
    players = {said: str(colour) for colour, ways in grammar.forms["name"].slots["player"].items() for said in ways}
    return dict.fromkeys([*calls, *table.invented_shouts(table.ledger.state)]) | players


def warnings(table: Tabletop, shouts: Iterable[str]) -> list[Say]:
    return [Say(told, verbatim=True) for shout in shouts if (told := difficulty(shout, words_in_use(table)))]


def difficulty(text: str, others: Iterable[str]) -> str:
    """A warning, or nothing if it should be heard well beside the others."""
    reason = _reason(text, others)
    return reason and f"{text} may be hard for me to hear: {reason}."


def _reason(text: str, others: Iterable[str]) -> str:
    said, rivals = words(text), {other: words(other) for other in others if words(other) != words(text)}
    if not all(word.isascii() for word in said):
        return "I listen only for words that are spelled with English letters"
    if any(map(_UNSAYABLE.search, said)):
        return "I cannot tell from its spelling how it is said"
    look_up([*said, *(word for each in rivals.values() for word in each)])
    sounds = phonemes_of(said)
    if rival := next((other for other, each in rivals.items() if _alike(sounds, phonemes_of(each))), None):
        return f"it sounds too like {rival}"
    if len(sounds) < FEWEST_PHONEMES:
        return "it is very short"
    if len(_vowels(sounds)) > MOST_SYLLABLES:
        return "it is too long to shout"
    return "it comes up all the time in ordinary talk" if " ".join(said) in everyday() else ""


def _alike(one: Phonemes, other: Phonemes) -> bool:
    """They differ in about one sound of three, or they rhyme. A shout's first sounds are the easiest to lose."""
    if Levenshtein.distance(one, other) <= max(1, min(len(one), len(other)) // 3):
        return True
    first, second = _vowels(one), _vowels(other)
    return bool(first and second) and one[first[0] :] == other[second[0] :]


def _vowels(sounds: Phonemes) -> list[int]:
    return [at for at, sound in enumerate(sounds) if sound >= _FIRST_VOWEL]
