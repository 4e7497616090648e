"""Finding the values of slots in a request: names, skills, rooms and quantities."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from companion.grammar import FREE, Grammar
from companion.understanding.quantities import (
    DICE,
    LENGTH,
    LENGTH_SLOTS,
    MODIFIER,
    NUMBER,
    ORDINAL,
    Mention,
    quantities,
)
from companion.understanding.tidying import POSSESSIVE, spelled_out
from companion.understanding.wordings import Wordings
from companion.words import number

ROLLS = ("roll_2d6", "roll_die", "roll_dice")
"""These differ only in their dice, so they are understood as one: the last."""
BY = "by"
"""The slot of whoever gave a shout that does not say so itself."""
AMOUNT = "amount"
"""The slot of a step up or down, in a wording whose heading has "count=+" or the like."""
_PARTS = {**dict.fromkeys(LENGTH_SLOTS, LENGTH), "sides": DICE}
Said = tuple[str, ...]


def plain(text: str) -> Said:
    return tuple(token.word for token in spelled_out(text))


def whole_slot(call: str, slot: str) -> str:
    """The slot as understanding sees it, for which a length, or a handful of dice, is one value."""
    name = slot.rstrip("+")
    return DICE if call in ROLLS and name == "count" else _PARTS.get(name, name)


class Lexicon:
    def __init__(self, grammar: Grammar, wordings: Wordings) -> None:
        self.grammar, self.wordings = grammar, wordings
        self.slots: dict[str, dict[str, dict[Any, list[str]]]] = defaultdict(dict)
        """By call and slot: the wordings of each value. The call "" has every slot, for questions."""
        self.many: set[tuple[str, str]] = set()
        for call, form in grammar.forms.items():
            call = ROLLS[-1] if call in ROLLS else call
            self.slots[call] |= {}
            for key, values in form.slots.items():
                slot = whole_slot(call, key)
                self.many |= {(call, slot)} if key.endswith("+") else set()
                for owner in (call, ""):
                    known = self.slots[owner].setdefault(slot, {})
                    for value, words in values.items():
                        others = wordings.words.get(slot, {}).get(str(value), ())
                        known[value] = list(dict.fromkeys((*known.get(value, ()), *words, *others)))
        for call in grammar.shout_phrases if wordings.people else ():
            if not self.slots[call]:
                self.slots[call][BY] = self.slots[""][BY] = self.slots[""][wordings.people[0]]
        for call in {heading.split()[0] for heading in wordings.calls if heading.endswith(("=+", "=-"))}:
            self.slots[call][AMOUNT] = {amount: [number(amount)] for amount in range(1, 10)}
        self._phrases: dict[str, dict[Said, dict[str, Any]]] = {}
        unmasked = set(map(plain, wordings.unmasked))
        self._masked = {
            said: next(slot for slot in wordings.stand_ins if slot in values)
            for said, values in self._phrases_of("").items()
            if said not in unmasked and values.keys() & wordings.stand_ins.keys()
        }

    def names(self) -> Iterable[Said]:
        """Whatever a value is called."""
        return self._phrases_of("").keys()

    def takes_text(self, call: str) -> str | None:
        return next((slot for slot, values in self.slots[call].items() if FREE in values), None)

    def mentions(self, said: Said, call: str | None = None) -> list[Mention]:
        """The quantities and masked names, and the call's other values. The longest wins an overlap."""
        found = [*self._named(said, call), *quantities(said)]
        kept: dict[tuple[int, int], Mention] = {}
        for each in sorted(found, key=lambda each: (each.start - each.end, each.start)):
            span = each.start, each.end
            if span in kept:
                kept[span].values.update(each.values)
            elif not any(each.start < end and start < each.end for start, end in kept):
                kept[span] = each
        return [kept[span] for span in sorted(kept)]

    def masked(self, said: Said) -> tuple[Said, Said]:
        """The request with a stand-in for each name, and again with each number as "#" too."""
        meant: list[str] = []
        shape: list[str] = []
        seen: Counter[str] = Counter()
        at = 0
        for each in self.mentions(said):
            words = tuple(each.stand_in.split()) or said[each.start : each.end]
            if stand_ins := each.stand_in and self.wordings.stand_ins.get(each.kind):
                words = plain(stand_ins[min(seen[each.kind], len(stand_ins) - 1)])
                seen[each.kind] += 1
            meant += (*said[at : each.start], *words)
            general = ("#",) if each.kind == NUMBER else (f"#{each.kind}",) if each.stand_in else words
            shape += (*said[at : each.start], *(("more",) if "more" in words else ()), *general)
            at = each.end
        return (*meant, *said[at:]), (*shape, *said[at:])

    def readings(self, mention: Mention, call: str) -> Iterator[tuple[str, Any]]:
        """Each of the call's slots that takes this kind of thing, with its value there, or None if out of range."""
        for slot, values in self.slots[call].items():
            if slot in mention.values and FREE not in values:
                value = mention.values[slot]
                if slot in (LENGTH, DICE, MODIFIER) or value in values:
                    yield slot, value
            elif NUMBER in mention.values and slot not in (LENGTH, DICE, MODIFIER) and _counts(values):
                yield slot, mention.values[NUMBER] if mention.values[NUMBER] in values else None

    def _named(self, said: Said, call: str | None) -> Iterator[Mention]:
        every, own = self._phrases_of(""), {} if call is None else self._phrases_of(call)
        figures = {
            at for each in quantities(said) if each.kind in (NUMBER, ORDINAL) for at in range(each.start, each.end)
        }
        for start in range(len(said)):
            for end in range(start + 1, min(len(said), start + 6) + 1):
                words = said[start:end]
                if end - start > 1 and {*range(start, end)} <= figures and {start - 1, end} & figures:
                    continue  # "two one" is a value by itself, but not within a row of dice
                if words in self._masked:
                    kind = self._masked[words]
                    yield Mention(start, end, kind, dict(every[words]), self.wordings.stand_ins[kind][0])
                elif words in own:
                    yield Mention(start, end, next(iter(own[words])), dict(own[words]))

    def _phrases_of(self, call: str) -> dict[Said, dict[str, Any]]:
        if call not in self._phrases:
            phrases: dict[Said, dict[str, Any]] = defaultdict(dict)
            for slot, values in self.slots[call].items():
                for value, wordings in (
                    values.items() if slot not in (LENGTH, DICE, MODIFIER) and FREE not in values else ()
                ):
                    for said in map(plain, wordings):
                        if said and said[-1] != POSSESSIVE and not _is_figure(value, said):
                            phrases[said].setdefault(slot, value)
            self._phrases[call] = dict(phrases)
        return self._phrases[call]


def _is_figure(value: Any, said: Sequence[str]) -> bool:
    return isinstance(value, int) and " ".join(said) in (number(value), "a", "an")


def _counts(values: dict[Any, list[str]]) -> bool:
    return any(isinstance(value, int) and number(value) in words for value, words in values.items())
