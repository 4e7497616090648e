"""Whisper's prompt, and how its transcript shows whether the box was being spoken to."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from enum import IntEnum

from companion.grammar import FREE, NAME, Grammar
from companion.grammar.figures import numbers_in
from companion.grammar.forms import Form
from companion.words import listed, sentence, tokens, words

_PHRASES, _TERMS = 12, 14
_REQUESTS = (
    "Sensei, start a counter called alarm. Sensei, note: the daimyo is asleep. Sensei, undo. Sensei, what's the score?"
)
_GREETINGS = frozenset({"hey", "hi", "oh", "ok", "okay", "so", "um", "uh", "and", "now", "right", "alright", "well"})
_SPELLINGS = (NAME, "sensay", "sinsay")
_ALIKE = 0.55  # the share of their letters that "since a" or "send say" must have in common with one of those
_MOST_LETTERS = 8  # "sensations" begins alike, but is too long to be the name misheard
_REACH = 6  # words. The name is looked for no further in.
# Words that go on with a story about the name. Whisper puts a comma after it by habit:
# only the second kind heeds that.
_TELLING = re.compile(r"(\w{3,}(ed|[^'s]s)|had|said|told|taught|took|gave|came|went|always)\b", re.I)
_MAYBE_TELLING = re.compile(r"(and|would|will|never|was|has)\b", re.I)
_MARK = re.compile(r"\s*[,.!?:;-]")


class NameUse(IntEnum):
    """How a transcript begins."""

    NO_NAME = 0
    MENTION = 1
    """As in "our sensei", in the middle of a sentence. A longer word that holds its sound counts too."""
    MISHEARD = 2
    SUBJECT = 3
    """As in "Sensei warned us"."""
    CALL = 4


def prompt_for(grammar: Grammar) -> str:
    """Some of the game's phrases, and then the words that Whisper could not spell unaided."""
    phrases = [phrase.examples[0] for phrase in grammar.game_phrases.values() if phrase.card and not phrase.typed]
    sentences = phrases[:_PHRASES]
    for terms in (_foreign_words(grammar), _names(grammar)):  # a prompt that is too long loses its start
        said = {*words(" ".join(sentences))}
        sentences.append(listed([term for term in dict.fromkeys(terms) if not said.issuperset(words(term))][:_TERMS]))
    return " ".join([*map(sentence, filter(None, sentences)), _REQUESTS])


def _names(grammar: Grammar) -> Iterator[str]:
    """The table's own: first its players and counters, and then the game's, such as Roles and rooms."""
    forms = sorted(_forms(grammar), key=lambda form: form.call in grammar.game_phrases)
    slots = (values for form in forms for values in form.slots.values())
    wordings = (each for values in slots for said in values.values() for each in said if each != FREE)
    return (each for each in wordings if grammar.table_words.issuperset(words(each)) and not numbers_in(each))


def _foreign_words(grammar: Grammar) -> list[str]:
    """Those with a sound-alike spelling. The values of slots come last, since each is seldom said."""
    arcs = (arc for form in _forms(grammar) for arc in form.graph.reachable_arcs(form.starts))
    return [arc.written for arc in sorted(arcs, key=lambda arc: bool(arc.slot)) if arc.alike and arc.written]


def _forms(grammar: Grammar) -> list[Form]:
    """Whisper writes the prompt's words for unclear speech, so other games' names and "unpause" are left out."""
    return [form for form in grammar.forms.values() if form.call not in ("play", "resume")]


def part_from_name(transcript: str) -> tuple[NameUse, str]:
    """How it begins, and what follows the name. With no name, that is all of it."""
    found = tokens(transcript)[:_REACH]
    for token in found:
        if token.word in (NAME, f"{NAME}'s"):
            opening = re.split(r"[.!?]", transcript[: token.start])[-1]
            rest = _after(transcript, token.end)
            if token.word != NAME or any(each.word not in _GREETINGS for each in tokens(opening)):
                return NameUse.MENTION, rest
            return NameUse.SUBJECT if _tells(transcript, token.end) else NameUse.CALL, rest
    found = found[1:] if found and found[0].word in _GREETINGS else found
    heads = [("".join(token.word for token in found[:count]), found[count - 1].end) for count in (1, 2)[: len(found)]]
    likeness, end = max(((_likeness(head), end) for head, end in heads), default=(0.0, 0))
    if likeness < _ALIKE:
        return NameUse.NO_NAME, transcript
    if len(found[0].word) > _MOST_LETTERS:
        return NameUse.MENTION, transcript
    return NameUse.NO_NAME if _tells(transcript, end) else NameUse.MISHEARD, _after(transcript, end)


def _tells(transcript: str, name_end: int) -> bool:
    rest = _after(transcript, name_end)
    return bool(_TELLING.match(rest) or (_MAYBE_TELLING.match(rest) and not _MARK.match(transcript, name_end)))


def _likeness(letters: str) -> float:
    return max(SequenceMatcher(None, letters, spelling).ratio() for spelling in _SPELLINGS)


def _after(transcript: str, end: int) -> str:
    return transcript[end:].lstrip(" ,.!?:;-")
