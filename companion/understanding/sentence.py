"""From a request as it was written to plain words, without the name, the fillers and the courtesies."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from companion.grammar import NAME
from companion.words import Token, tokens

POSSESSIVE = "'s"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")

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
_FILLERS = frozenset(["um", "umm", "uh", "uhh", "er", "erm", "hmm", "hm", "ah", "please", "kindly", NAME])
# These two are matched on words that are followed by a comma wherever there was any punctuation.
_OPENING = re.compile(
    r"(?:(?:hey|hi|yo|oi|oh|nah|okay|alright|all right|right(?! now)|so|well(?! done)|and|then|but|now|also|yeah|"
    r"just|like|quickly|quick question|question|excuse me|go ahead and|let us(?! know| win)|do me a favou?r and|"
    r"no,? (?:wait|no|sorry)|oops|whoops|sorry|wait(?! (?:a|for|until)\b)|"
    r"(?:can|could|would|will) you(?! (?:hear|use|ever|run|still|learn|tell our)\b)(?: mind| possibly| maybe)?|"
    r"do you mind|(?:i|we) (?:want|need|would like) you to|(?:i|we) would like to|why do not (?:you|we)|"
    r"do you (?:know|remember)(?= (?:wh|how))|any idea|i wonder|i was wondering),? |"
    r"(?:no|nope|yes|actually|one sec|listen|look|great|cool|nice|good|damn|ugh|my bad|my mistake|anyway), )*"
)
_CLOSING = re.compile(
    r"(?: (?:thanks|thank you|cheers|mate|buddy|dude|real quick|this time|too|"
    r"if you (?:would|could|can|do not mind)|(?:will|would|could|can) you|okay),?)*$"
)
_POLITE = re.compile(r"\b(?:can|could|would|will|may|shall) (?:you|we|i)\b|\bplease\b|\bhow about\b|\bwhy do not\b")
_TRAILS_OFF = re.compile(r"(?:\b(?:um+|uh+|erm?|hm+)\W*|\.\.\.|…)$", re.IGNORECASE)
_ADDRESS = re.compile(
    rf"^\W*(?:(?:hey|hi|yo|oi|oh|ok|okay|so|um|uh|right|alright|please|excuse me)\W+){{1,3}}{NAME}(?!['’\w])",
    re.IGNORECASE,
)
_NTH = re.compile(r"\b([1-9]|10)(?:st|nd|rd|th)\b", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[,;.!?:—–]|\s-\s")


@dataclass(frozen=True)
class Sentence:
    text: str
    """As it was written, for quoting free text."""
    tokens: tuple[Token, ...]
    queried: bool = False
    """It ends with a question mark, and is no polite request."""

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(token.word for token in self.tokens)

    @cached_property
    def breaks(self) -> frozenset[int]:
        """The words that follow punctuation."""
        gaps = (self.text[before.end : token.start] for before, token in pairwise(self.tokens))
        return frozenset(at for at, gap in enumerate(gaps, 1) if _PUNCTUATION.search(gap))

    @property
    def trails_off(self) -> bool:
        return bool(_TRAILS_OFF.search(self.text.rstrip()))

    @property
    def names_game_clock(self) -> bool:
        return not {"exam", "game", "scene", "scenes", "mission", "clock", "rule"}.isdisjoint(self.words)

    def quote(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def with_text(self, start: int, end: int, text: str) -> "Sentence":
        """The sentence with other text in place of these words."""
        return tidy(self.text[: self.tokens[start].start] + text + self.text[self.tokens[end - 1].end :])


def tidy(text: str) -> Sentence:
    """A request that is all courtesy, such as "okay", is kept whole."""
    found = spelled_out(text)
    queried = text.rstrip().endswith("?") and not _POLITE.search(" ".join(token.word for token in found))
    whole = Sentence(text, tuple(token for token in found if token.word not in _FILLERS), queried)
    line = " ".join(word + "," * (at in whole.breaks) for at, word in enumerate(whole.words, 1))
    first, last = (len(edge[0].split()) if edge else 0 for edge in (_OPENING.match(line), _CLOSING.search(line)))
    return Sentence(text, whole.tokens[first : len(whole.tokens) - last] or whole.tokens, queried)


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
