"""The values that each call's slots can take, and where a request mentions them: names, skills, rooms, quantities."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from companion.grammar import FREE, Grammar
from companion.grammar.lengths import name_length
from companion.understanding.hedges import hedges
from companion.understanding.quantities import DICE, LENGTH, MODIFIER, NUMBER, ORDINAL, Mention, quantities
from companion.understanding.sentence import POSSESSIVE, Sentence, spelled_out
from companion.understanding.wordings import Wordings, stem
from companion.words import number

ROLLS = ("roll_2d6", "roll_die", "roll_dice")
"""These differ only in their dice, so they are understood as one: the last."""
BY = "by"
"""The slot of whoever gave a shout that does not say so itself."""
AMOUNT = "amount"
"""The slot of a step up or down, in a wording whose heading has "count=+" or the like."""
TIMER = "timer"
"""The slot of a side timer's name. It takes any name, so that the table can say that there is no such timer."""
TIMER_WORDS = frozenset(["timer", "countdown"])
_TIMER_NAME = r"(?:_ ){0,2}_(?= timer)|timer .*?(?:named|called|for|in)(?: the| my| our)? (_(?: _)*)"
_OPEN = (LENGTH, DICE, MODIFIER, TIMER)
_PARTS = {"hours": LENGTH, "minutes": LENGTH, "seconds": LENGTH, "sides": DICE}
_LONGEST_VALUE = 6
Words = tuple[str, ...]


def plain(text: str) -> Words:
    return tuple(token.word for token in spelled_out(text))


def literal_words(templates: str) -> set[str]:
    return {*plain(re.sub(r"\{.*?\}", " ", templates))}


def whole_slot(call: str, slot: str) -> str:
    """The slot as understanding sees it, for which a length, or a handful of dice, is one value."""
    name = slot.rstrip("+")
    if name == "name" and "timer" in call:
        return TIMER
    return DICE if call in ROLLS and name == "count" else _PARTS.get(name, name)


class Slots:
    def __init__(self, grammar: Grammar, wordings: Wordings) -> None:
        self.grammar, self.wordings, self.harmless = grammar, wordings, {*wordings.harmless.split()}
        self.of: dict[str, dict[str, dict[Any, list[str]]]] = defaultdict(dict)
        """By call and slot: the wordings of each value. The call "" has every slot, for questions."""
        self.lists: set[tuple[str, str]] = set()
        """The calls and slots that take several values."""
        for call, form in grammar.forms.items():
            call = ROLLS[-1] if call in ROLLS else call
            self.of[call] |= {}
            for key, values in form.slots.items():
                slot = whole_slot(call, key)
                self.lists |= {(call, slot)} if key.endswith("+") else set()
                for known in (self.of[owner].setdefault(slot, {}) for owner in (call, "")):
                    for value, words in values.items() if call != "set_timer" else ():
                        others = wordings.words.get(slot, {}).get(str(value), ())
                        known[value] = list(dict.fromkeys((*known.get(value, ()), *words, *others)))
        for call in grammar.shout_phrases if wordings.people else ():
            if not self.of[call]:
                self.of[call][BY] = self.of[""][BY] = self.of[""][wordings.people[0]]
        for call in {heading.split()[0] for heading in wordings.calls if heading.endswith(("=+", "=-"))}:
            self.of[call][AMOUNT] = {amount: [number(amount)] for amount in range(1, 10)}
        self.phrases = lru_cache(None)(self._phrases)
        self.mentions = lru_cache(maxsize=2**14)(self._mentions)
        masked = {words: values for words, values in self.phrases("").items() if values.keys() & wordings.stand_ins}
        self._masked = {words: masked[words] for words in masked.keys() - map(plain, wordings.unmasked)}
        self.words = literal_words(" ".join(wordings.calls.values())) | self.harmless
        """Those that some order is said with."""
        about_timers = [line for each in wordings.calls.values() for line in each.splitlines() if "timer" in line]
        self._no_timer_names = {*map(stem, literal_words(" ".join(about_timers)) | self.harmless)} - {POSSESSIVE}

    def takes_text(self, call: str) -> str | None:
        return next((slot for slot, values in self.of[call].items() if FREE in values), None)

    def masked(self, sentence: Sentence) -> tuple[Words, Words]:
        """The request with a stand-in for each name, and its shape, which has "#" and a kind for each value."""
        meant: list[str] = []
        shape: list[str] = []
        seen: Counter[str] = Counter()
        mentions = {at: each for each in self.mentions(sentence) for at in each.span}
        for at, word in enumerate(sentence.words):
            if (each := mentions.get(at)) and at > each.start:
                continue
            words = general = (tuple(each.stand_in.split()) or sentence.words[at : each.end]) if each else (word,)
            if each and each.stand_in and (stand_ins := self.wordings.stand_ins.get(each.kind)):
                words = plain(stand_ins[min(seen[each.kind], len(stand_ins) - 1)])
                seen[each.kind] += 1
            if each and (each.stand_in or each.kind == NUMBER):
                general = ("more",) * ("more" in words) + (f"#{each.kind}",)
            meant += words
            shape += general
        return tuple(meant), tuple(shape)

    def hedges(self, sentence: Sentence, call: str) -> set[str]:
        """Those of the request, when it is read as this call."""
        words = dict(enumerate(sentence.words))
        for each in self.mentions(sentence, call):
            words |= dict.fromkeys(each.span, "") | {each.start: f"#{LENGTH}" if each.kind == LENGTH else "#"}
        return hedges([", " * (at in sentence.breaks) + word for at, word in words.items() if word])

    def fits(self, mention: Mention, call: str) -> Iterator[tuple[str, Any]]:
        """Each of the call's slots that takes this kind of thing, with its value there, or None if out of range."""
        for slot, values in self.of[call].items():
            if slot in mention.values and FREE not in values:
                if slot in _OPEN or mention.values[slot] in values:
                    yield slot, mention.values[slot]
            elif NUMBER in mention.values and slot not in _OPEN and _counts(values):
                yield slot, mention.values[NUMBER] if mention.values[NUMBER] in values else None

    def _mentions(self, sentence: Sentence, call: str | None = None) -> list[Mention]:
        """The quantities and masked names, and the call's other values. The longest wins an overlap."""
        amounts = list(quantities(sentence))
        found = [*self._named(sentence, call, amounts), *self._timers(sentence, call, amounts), *amounts]
        kept: dict[range, Mention] = {}
        for each in sorted(found, key=lambda each: (-len(each.span), each.start)):
            if each.span in kept:
                kept[each.span].values.update(each.values)
            elif not any(each.start < span.stop and span.start < each.end for span in kept):
                kept[each.span] = each
        return sorted(kept.values(), key=lambda each: each.start)

    def _named(self, sentence: Sentence, call: str | None, amounts: list[Mention]) -> Iterator[Mention]:
        said, own = sentence.words, {} if call is None else self.phrases(call)
        figures = {at for each in amounts if each.kind in (NUMBER, ORDINAL) for at in each.span}
        for start in range(len(said)):
            for end in range(start + 1, min(len(said), start + _LONGEST_VALUE) + 1):
                words = said[start:end]
                if end - start > 1 and {*range(start, end)} <= figures and {start - 1, end} & figures:
                    continue  # "two one" is a value by itself, but not within a row of dice
                if values := self._masked.get(words):
                    kind = next(slot for slot in self.wordings.stand_ins if slot in values)
                    yield Mention(start, end, kind, dict(values), self.wordings.stand_ins[kind][0])
                elif values := own.get(words):
                    yield Mention(start, end, next(iter(values)), dict(values))
        for slot in self.wordings.patterns.keys() & self.of[call].keys() if call else ():
            for value, pattern in self.wordings.patterns[slot].items():
                for span in spans(pattern, said):
                    yield Mention(span.start, span.stop, slot, {slot: int(value) if value.isdecimal() else value})

    def _timers(self, sentence: Sentence, call: str | None, amounts: list[Mention]) -> Iterator[Mention]:
        """A timer is named by the unknown words beside "timer", or by its length."""
        counted = {at for each in amounts for at in each.span}
        marks = [w if stem(w) in self._no_timer_names or at in counted else "_" for at, w in enumerate(sentence.words)]
        marks = ["timer" if word in TIMER_WORDS else word for word in marks]
        for span in spans(_TIMER_NAME, marks):
            yield Mention(span.start, span.stop, TIMER, {TIMER: sentence.quote(span.start, span.stop)}, "pizza")
        for each in amounts if call and call != "set_timer" and TIMER in self.of[call] else ():
            is_name = marks[each.end : each.end + 1] in (["timer"], ["alarm"], ["reminder"], ["one"])
            if each.kind == LENGTH and (is_name or marks[: each.start][-2:] in (["timer", "for"], ["timer", "of"])):
                each.values[TIMER] = name_length(each.values.pop(LENGTH) if is_name else each.values[LENGTH])

    def _phrases(self, call: str) -> dict[Words, dict[str, Any]]:
        """By its words: the value that a phrase gives to each of the call's slots."""
        phrases: dict[Words, dict[str, Any]] = defaultdict(dict)
        for slot, values in self.of[call].items():
            for value, wordings in (
                values.items() if slot not in (LENGTH, DICE, MODIFIER) and FREE not in values else ()
            ):
                figures = (number(value), "a", "an") if isinstance(value, int) else ()
                for words in map(plain, wordings):
                    if words and words[-1] != POSSESSIVE and " ".join(words) not in figures:
                        phrases[words].setdefault(slot, value)
        return dict(phrases)


def spans(pattern: str, words: Words | list[str]) -> Iterator[range]:
    """The words of each match, or of its group if it has one."""
    line = " ".join(words)
    for found in re.finditer(rf"(?<!\S)(?:{pattern})(?!\S)", line):
        start, end = (line.count(" ", 0, at) for at in found.span(found.lastindex or 0))
        yield range(start, end + 1)


def _counts(values: dict[Any, list[str]]) -> bool:
    return any(isinstance(value, int) and number(value) in words for value, words in values.items())
