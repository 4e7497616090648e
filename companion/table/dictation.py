"""Reads the text that players make up themselves: the words of a note, and the name of a player or a counter."""

import re
from typing import NamedTuple

from companion.games.drawing import printable
from companion.inputs import COLOURS, Command
from companion.understanding.hedges import hedges
from companion.understanding.sentence import tidy
from companion.words import NARROW, words

NAME_SLOTS = ("nickname", "label", "counter")

_PLAIN_OPENINGS = (
    r"(?:take|make|add|write|leave|keep|save)(?: down)? an? (?:\w+ )?note(?: of this(?=[:,])| of\b)?",
    r"(?:new|quick|another|private) note",
    r"note (?:to self|for later)",
    r"for (?:the|our) notes",
    r"(?:add|put) (?:this |it )?(?:to|in) (?:the|our|my) notes",
    r"(?:note|write|jot|take|put) this down",
    r"remember this",
    r"(?:keep|bear) in mind",
)
_VERBS = "|".join(
    (
        r"note(?! (?:taken|how|well)\b)(?: down)?",
        r"(?:write|jot) down",
        r"remember(?=:| that (?!(?:time|day|night|one|game|when)\b).*[^?]$)",
    )
)
_OPENING = re.compile(
    rf"(?:(?:can|could) (?:we|I) )?(?:{'|'.join(_PLAIN_OPENINGS)}|(?P<verb>{_VERBS}))(?![\w'’])"
    r"(?: for (?:us|me|later))?(?:,? please)?(?:(?P<mark>\s*[,.;—–-]+(?=\s|$)|\s*:)| (?:that says|saying|that)\b:?)?",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"""["“'‘]([^"“”]+)["”'’][.!]?""")
_SPELLED_OUT = re.compile(r"(?:[A-Za-z][-.,\s]+){2,}[A-Za-z]")
_INTRODUCTION = re.compile(
    rf"(?i:(?:({'|'.join(COLOURS)})(?: is|['’]s)|I am|I['’]m)(?: now)?) ([A-Z]\w+(?: [A-Z]\w+)?)(?: now)?"
)
# "Red is called away" and "call me a taxi" give no names.
_NO_NAME = frozenset(
    "a an and or but so to in on at by for from with of off out up down over away back as if when that this it is are "  # noqa: SIM905
    "me him her us them you i we he she they my his our your their what who again later sometime now not no never "
    "something anything whatever names after before upon into too very really crazy mad stupid silly paranoid old "
    "wrong right funny cool great good weird hard impressed surprised awesome amazing terrible awful ridiculous "
    "hilarious perfect brilliant fine nice dumb boring confusing lame best worst better worse long short "
    "similar taken".split()
)
_WITHIN_A_NAME = frozenset(["of", "old", "mad", "great", "crazy"])
"""As in "Bag of Gold" and "Mad Dog"."""
_ALSO_NAMES = frozenset(["will", "may", "hope"])


class Dictated(NamedTuple):
    command: Command
    verb: str
    """With no colon or the like, a verb such as "note" may also begin an order. Otherwise this is empty."""


def read_note(text: str) -> Dictated | None:
    """The note that a request dictates, in just its words."""
    tokens = tidy(text).tokens
    line = text[tokens[0].start :] if tokens else ""
    opening = _OPENING.match(line.translate(NARROW))
    note = opening and line[opening.end() :].strip()
    if not opening or not note or not note.strip(".?!"):
        return None
    verb = words(opening["verb"])[0] if opening["verb"] and not opening["mark"] else ""
    return Dictated(Command("note", {"note": note}, f"note: {note}"), verb)


def read_introduction(text: str) -> Command | None:
    """The name that "Red is Kestrel" may give. Only its capital letter sets it apart from "Red is hungry"."""
    sentence = tidy(text)
    found = _INTRODUCTION.fullmatch(sentence.quote(0, len(sentence.words))) if sentence.words else None
    if not found or sentence.queried:
        return None
    return Command("name", {"nickname": found[2]} | ({"player": found[1].lower()} if found[1] else {}), found[0])


def is_remark(command: Command) -> bool:
    """Whether what stands in the place of a name is only the rest of some other sentence."""
    for said in (words(as_name(command.args[slot])) for slot in NAME_SLOTS if slot in command.args):
        within = _WITHIN_A_NAME if len(said) > 1 and said[0] != "of" and said[-1] != "fashioned" else frozenset()
        if hedges([word for word in said if word not in _ALSO_NAMES]) or (_NO_NAME - within) & {*said}:
            return True
    return False


def cleaned(text: str) -> str:
    """One line of printable text, without quotation marks around it."""
    line = " ".join(printable(text).split())
    return quoted[1] if (quoted := _QUOTED.fullmatch(line)) else line


def as_name(text: str) -> str:
    name = cleaned(cleaned(text).strip(".,:;!? ")).strip(".,!? ")
    return "".join(words(name)) if _SPELLED_OUT.fullmatch(name) else re.sub(r"(?i)^(the|our) ", "", name)
