"""From a request as it was written to plain words, less the name, the fillers and the courtesies."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from companion.grammar import NAME
from companion.understanding.quantities import ORDINALS
from companion.words import Token, tokens

POSSESSIVE = "'s"

_WHOLE = {
    "can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not", "ain't": "is not",
    "dont": "do not", "didnt": "did not", "doesnt": "does not", "isnt": "is not", "wasnt": "was not",
    "whats": "what is", "whos": "who is", "hows": "how is", "thats": "that is", "im": "i am",
    "let's": "let us", "lets": "let us", "gimme": "give me", "lemme": "let me", "wanna": "want to",
    "gonna": "going to", "gotta": "got to", "ok": "okay", "pls": "please", "plz": "please", "u": "you",
    "vs": "versus", "timeout": "time out", "armor": "armour", "defense": "defence", "nevermind": "never mind",
}  # fmt: skip
_ENDINGS = {"n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'m": "am", "'d": "would"}
_TAKES_IS = frozenset(["it", "that", "what", "who", "how", "where", "when", "there", "here", "he", "she"])
_NOISES = frozenset(["um", "umm", "uh", "uhh", "er", "erm", "hmm", "hm", "ah", "please", "kindly", NAME])
_OPENING = re.compile(
    r"(?:(?:hey|hi|yo|oi|oh|okay|alright|all right|right(?! now)|so|well(?! done)|and|then|now|also|yeah|just|like|"
    r"quickly|quick question|question|excuse me|go ahead and|let us(?! know| win)|do me a favou?r and|"
    r"(?:can|could|would|will) you(?! (?:hear|use|ever|run|still)\b)(?: mind| possibly| maybe| be able to)?|"
    r"do you mind|(?:i|we) (?:want|need|would like) you to|(?:i|we) would like to|why do not (?:you|we)|"
    r"do you (?:know|remember)(?= (?:wh|how))|any idea|i wonder|i was wondering) )*"
)
_CLOSING = re.compile(
    r"(?: (?:thanks|thank you|cheers|mate|buddy|dude|real quick|if you (?:would|could|can|do not mind)|"
    r"(?:will|would|could|can) you|okay))*$"
)
_INTERJECTION = re.compile(
    r"(?:(?:no|nope|yes|wait|sorry|oops|whoops|actually|hold on|hang on|hold up|one sec|listen|look|great|cool|nice|"
    r"good|damn|ugh|my bad|my mistake|okay|anyway)\b ?)+"
)
_POLITE = re.compile(r"\b(?:can|could|would|will|may|shall) (?:you|we|i)\b|\bplease\b|\bhow about\b|\bwhy do not\b")
_ADDRESS = re.compile(
    rf"^\W*(?:(?:hey|hi|yo|oi|oh|ok|okay|so|um|uh|right|alright|please|excuse me)\W+){{1,3}}{NAME}(?!['’\w])",
    re.IGNORECASE,
)
_NTH = re.compile(r"\b([1-9]|10)(?:st|nd|rd|th)\b", re.IGNORECASE)
_BREAK = re.compile(r"[,;.!?:—–]|\s-\s")
_FACE = "(?:one|two|three|four|five|six)"
_AMONG_FIGURES = re.compile(rf"{_FACE} (?:and )?(?:a )?{_FACE} (?:and|a|{_FACE}|on|for|against|plus|minus|\$)(?!\w)")
_JOINS = frozenset(["and", "then", "also", "but", "because", "so"])


@dataclass(frozen=True)
class Words:
    text: str
    """As it was written, for quoting free text."""
    tokens: tuple[Token, ...]
    queried: bool = False
    """It ends with a question mark, and is no polite request."""

    @property
    def said(self) -> tuple[str, ...]:
        return tuple(token.word for token in self.tokens)

    def quote(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def seams(self) -> list[int]:
        """Where a second clause could begin."""
        return [
            at
            for at, (before, token) in enumerate(pairwise(self.tokens), 1)
            if before.word not in _JOINS
            and not _AMONG_FIGURES.match(" ".join(self.said[at - 1 :]) + " $")
            and (token.word in _JOINS or _BREAK.search(self.text[before.end : token.start]))
        ]

    def joins_at(self, seam: int) -> bool:
        return self.tokens[seam].word in ("and", "then", "also")

    def part(self, start: int, end: int) -> "Words":
        kept = self.tokens[start:end]
        kept = kept[1:] if len(kept) > 1 and kept[0].word in _JOINS else kept
        return Words(self.text, _trimmed(kept), self.queried and end == len(self.tokens))


def tidy(text: str) -> Words:
    found = spelled_out(text)
    polite = _POLITE.search(" ".join(token.word for token in found))
    kept = [token for token in found if token.word not in _NOISES]
    words = Words(text, _trimmed(kept), text.rstrip().endswith("?") and not polite)
    while (seams := words.seams()) and _INTERJECTION.fullmatch(" ".join(words.said[: seams[0]])):
        words = words.part(seams[0], len(words.tokens))
    return words


def is_addressed(text: str) -> bool:
    """Whether the name opens it after a greeting, as in "Hey Sensei"."""
    return bool(_ADDRESS.search(text))


def spelled_out(text: str) -> list[Token]:
    """Its words, with each contraction as two."""
    found = [token._replace(word=word) for token in tokens(text) for word in _uncontracted(token.word)]
    for written in _NTH.finditer(text):  # "3rd"
        nth = Token(ORDINALS[int(written[1]) - 1], *written.span())
        found = sorted((nth, *(each for each in found if not nth.start <= each.start < nth.end)), key=lambda t: t.start)
    return found


def _uncontracted(word: str) -> list[str]:
    if word in _WHOLE:
        return _WHOLE[word].split()
    if word.endswith(POSSESSIVE):
        stem = word.removesuffix(POSSESSIVE)
        return [stem, "is" if stem in _TAKES_IS else POSSESSIVE]
    return next(([word.removesuffix(end), whole] for end, whole in _ENDINGS.items() if word.endswith(end)), [word])


def _trimmed(found: Sequence[Token]) -> tuple[Token, ...]:
    """A request that is all courtesy, such as "okay", is kept whole."""
    line = " ".join(token.word for token in found)
    opening, closing = _OPENING.match(line), _CLOSING.search(line)
    first = len(opening[0].split()) if opening else 0
    last = len(found) - (len(closing[0].split()) if closing else 0)
    return tuple(found[first:last] or found)
