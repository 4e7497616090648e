"""From written text to sentences that an English voice says well."""

import re
import textwrap
import tomllib
import unicodedata
from pathlib import Path

MAX_SENTENCE = 200
"""Characters. A longer one is rendered in pieces, so that it starts soon and cannot pass for a hung renderer."""

RESPELLINGS: dict[str, str] = tomllib.loads(Path(__file__).with_name("respellings.toml").read_text("utf-8"))

_WORD = re.compile(rf"\b({'|'.join(RESPELLINGS)})(?=s?\b)", re.I)
_NOTATION = [
    (re.compile(pattern, re.I), spoken)
    for pattern, spoken in (
        (r"(?<=d\d)-(?=\d)|(?<!\S)[-−](?=\d)", " minus "),
        (r"\+(?= ?\d)", " plus "),
        (r"\b(\d*)d(\d+)\b", r"\1 dee \2"),
        (r"(?<=\d)[-–](?=\d)", " "),
        (r"[*_#<>\[\]{}|\\~^`]", " "),  # read out by name, or taken for the engine's own markup
    )
]
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[.!?][\"”])\s+|\n")


def sentences(text: str) -> list[str]:
    """The text respelled, in the pieces that are rendered and cached."""
    pieces = (piece for each in _SENTENCE_END.split(text) for piece in textwrap.wrap(respell(each), MAX_SENTENCE))
    return [piece for piece in pieces if any(letter.isalnum() for letter in piece)]


def respell(text: str) -> str:
    text = unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).replace("\N{COMBINING MACRON}", ""))
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    for pattern, spoken in _NOTATION:
        text = pattern.sub(spoken, text)
    return " ".join(_WORD.sub(lambda word: RESPELLINGS.get(word[0].lower(), word[0]), text).split())
