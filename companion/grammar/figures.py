"""The one reader of numbers. Lengths of time and dice are read from its figures."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from companion.words import NARROW, Token, number, tokens

_VALUES = {
    said: value
    for value in range(1000)
    for spelled in (number(value), number(value).replace("hundred ", "hundred and "))
    for said in (spelled, spelled.replace("one hundred", "a hundred"), spelled.replace("one hundred", "hundred"))
}
_FIRST_WORDS = {said.split()[0] for said in _VALUES}
_MOST_WORDS = 5
# A hyphen that only joins words, as in "5-minute" and "D-10", is no sign.
_TOKEN = re.compile(
    r"\d+(?::\d\d){1,2}|(?:\d+|(?<![\w.])(?=\.))(?:[.,]\d+)|\d+|[½¼¾]|[^\W\d_½¼¾]+(?:['’][^\W\d_]+)*|[<>]=?|"
    r"(?<![^\W\d])[-−–](?![^\W\d])|[-−–](?=[dD]\d)|[+*×/÷^%=≥≤()]"
)
_WRITTEN = {"−": "-", "–": "-", "≥": ">=", "≤": "<=", "½": "1 / 2", "¼": "1 / 4", "¾": "3 / 4", "um": "", "uh": ""}


def in_figures(found: Sequence[Token]) -> Iterator[Token]:
    """The same tokens, with the words of each number joined into one token of digits."""
    words, at = [token.word for token in found], 0
    while at < len(words):
        ends = range(min(len(words), at + _MOST_WORDS), at, -1) if words[at] in _FIRST_WORDS else ()
        end = next((end for end in ends if " ".join(words[at:end]) in _VALUES), at + 1)
        if words[end - 1 : end + 1] == ["hundred", "sided"] and words[at] not in ("a", "one", "hundred"):
            end = at + 1  # "two hundred-sided dice" are two dice
        said = " ".join(words[at:end])
        yield Token(str(_VALUES.get(said, said)), found[at].start, found[end - 1].end)
        at = end


def numbers_in(text: str) -> list[str]:
    return [token.word for token in in_figures(tokens(text)) if token.word.isdecimal()]


class Figures:
    """A text as one lowercase line for patterns to read: "Twenty-five minutes, 2d6+1" is "25 minutes 2 d 6 + 1"."""

    def __init__(self, text: str) -> None:
        self._tokens = _read(text)
        self.line = " ".join(token.word for token in self._tokens)

    def find(self, pattern: str) -> Iterator[tuple[re.Match[str], int, int]]:
        """Each match of whole tokens, with where it starts and ends in the text."""
        for found in re.finditer(rf"(?<!\S)(?:{pattern})(?!\S)", self.line):
            first, last = (self._tokens[self.line.count(" ", 0, at)] for at in found.span())
            yield found, first.start, last.end


@lru_cache(maxsize=8)  # each reader looks at the same text in turn
def _read(text: str) -> list[Token]:
    written = ((_WRITTEN.get(each[0], each[0]), each.span()) for each in _TOKEN.finditer(text.translate(NARROW)))
    return list(in_figures([Token(word, *span) for said, span in written for word in said.lower().split()]))
