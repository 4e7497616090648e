"""Turns words into phonemes for the spotter, so that it can listen for a word that it never heard."""

import re
import subprocess
from collections.abc import Collection
from difflib import get_close_matches

Phonemes = tuple[int, ...]

PHONEMES = "- p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j i ɪ eɪ ɛ æ ɑ ɔ oʊ ʊ u ʌ ə ɚ aɪ aʊ ɔɪ".split()  # noqa: SIM905
"""In the IPA. The first is the blank: no new phoneme."""
_ALIKE = {"ɾ": "t", "ʔ": "t", "x": "k", "r": "ɹ", "ɬ": "l", "ɐ": "ə", "ᵻ": "ɪ", "ɜ": "ɚ", "o": "ɔ", "e": "ɛ", "a": "æ"}
_PHONEME = re.compile("|".join(sorted((*PHONEMES[1:], *_ALIKE), key=len, reverse=True)))
# The bundled shouts are here, so that they need no espeak-ng.
_KNOWN = {
    "red": "ɹɛd",
    "blue": "blu",
    "green": "ɡɹin",
    "yellow": "jɛloʊ",
    "purple": "pɚpəl",
    "front": "fɹʌnt",
    "point": "pɔɪnt",
    "problem": "pɹɑbləm",
    "goal": "ɡoʊl",
    "enemy": "ɛnəmi",
    "cheat": "tʃit",
    "pass": "pæs",
    "ninja": "nɪndʒə",
    "down": "daʊn",
    "place": "pleɪs",
    "sensei": "sɛnseɪ",
}
_SPELLINGS = {
    "igh": "aɪ",
    "ch": "tʃ",
    "sh": "ʃ",
    "th": "θ",
    "ph": "f",
    "ck": "k",
    "ng": "ŋ",
    "qu": "kw",
    "er": "ɚ",
    "ee": "i",
    "ea": "i",
    "oo": "u",
    "oa": "oʊ",
    "ou": "aʊ",
    "ai": "eɪ",
    "ay": "eɪ",
    "oi": "ɔɪ",
    "oy": "ɔɪ",
    "c": "k",
    "g": "ɡ",
    "j": "dʒ",
    "q": "k",
    "x": "ks",
    "y": "i",
    "i": "ɪ",
    "o": "ɑ",
    "u": "ʌ",
}
_ESPEAK_S = 5
_learned: dict[str, Phonemes] = {}


def phonemes_of(words: Collection[str]) -> Phonemes:
    look_up(words)
    return tuple(phoneme for word in words for phoneme in _learned[word])


def homophones(word: str, among: Collection[str]) -> set[str]:
    """Such as "write" for "right". The bundled shouts have no everyday ones."""
    close = [] if word in _KNOWN else get_close_matches(word, among, 60, 0.55)
    look_up(close)
    return {other for other in close if _learned[other] == phonemes_of([word])}


def look_up(words: Collection[str]) -> None:
    """Asking for many words at once is far quicker than one at a time."""
    if not (new := sorted({word for word in words if word not in _learned})):
        return
    told = _KNOWN | _ask_espeak([word for word in new if word not in _KNOWN])
    for word in new:
        found = _PHONEME.findall(told.get(word) or _by_spelling(word)) or ["ə"]
        _learned[word] = tuple(PHONEMES.index(_ALIKE.get(phoneme, phoneme)) for phoneme in found)


def _ask_espeak(words: list[str]) -> dict[str, str]:
    if not words:
        return {}
    command, text = ("espeak-ng", "-q", "--ipa", "-v", "en-us", "-s", "449", "--stdin"), "!\n".join(words)
    wait_s = _ESPEAK_S + len(words) / 10
    try:
        told = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=wait_s).stdout
        return dict(zip(words, told.strip().splitlines(), strict=True))
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return {}


def _by_spelling(word: str) -> str:
    """A rough guess, for a system without espeak-ng."""
    plain = re.sub(r"(?<=\w\w[^aeiou])e$|([^aeiou])(?=\1)", "", word)
    return re.sub("|".join(_SPELLINGS), lambda letters: _SPELLINGS[letters[0]], plain)
