"""How each intent is said, and so which words of a request it cannot account for."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from companion.understanding.examples import SPARE, Example
from companion.understanding.quantities import NUMBER, ORDINAL, Mention
from companion.understanding.sentence import POSSESSIVE, Sentence
from companion.understanding.slot_choice import contexts
from companion.understanding.slots import Slots, Words, spans
from companion.understanding.wordings import stem

_QUOTED = re.compile(r"""(?<!\w)["“'‘](.+)["”'’](?!\w)|:\s(.+)""")


class Usage(Struct):
    words: set[str] = set()
    """Those of its wordings, outside the slots, and their synonyms."""
    hedges: set[str] = set()
    spare: set[str] = set()
    """The values that it may mention without using them, each as the word before it and its kind."""
    needs: dict[str, set[str]] = {}
    """By fixed values: the slots that every wording fills. Without its count, "Red has" would mean no stars."""
    cues: set[str] = set()
    """The words that stand beside each slot's value, as in "target <against"."""
    before_text: set[str] = set()
    after_text: set[str] = set()
    """The words that may border its free text."""

    def learn(self, example: Example, known: Slots) -> None:
        call, words, slots = example.intent.name, example.sentence.words, example.slots
        if not example.exact:
            self.needs[example.fixed] = self.needs.get(example.fixed, {*slots.values()}) & {*slots.values()} - {SPARE}
        self.hedges |= known.hedges(example.sentence, call if call in known.of else "")
        filling = {*slots}
        mentions = known.mentions(example.sentence, call) if call in known.of else []
        for each, context in zip(mentions, contexts(words, mentions), strict=True):
            if each.start in slots:
                filling |= {*each.span}
                self.cues |= _cues(slots[each.start], context)
            unused_name = each.start not in slots and each.kind in known.wordings.people
            if slots.get(each.start) == SPARE or unused_name or words[each.start - 1] == "not":
                self.spare.add(_in_context(each, words))
        self.words |= {word for at, word in enumerate(words) if at not in filling}
        if text := [at for at, slot in slots.items() if call in known.of and slot == known.takes_text(call)]:
            self.before_text.add(_lead_in(["#" if at in slots else words[at] for at in range(text[0])]))
            self.after_text.add((*words, "$")[text[-1] + 1])

    def expects(self, slot: str, context: Sequence[str]) -> bool:
        """Whether some wording has the slot beside one of the words that a mention stands beside."""
        return not self.cues.isdisjoint(_cues(slot, context))

    def leftover(self, sentence: Sentence, call: str, known: Slots, used: Iterable[int]) -> tuple[int, ...]:
        """The words that fill no slot, are none of this intent's own, and are not known to be harmless."""
        words, stems, placed = sentence.words, {*map(stem, self.words)}, {*used}
        mentions = known.mentions(sentence, call)
        placed |= {at for each in mentions if _in_context(each, words) in self.spare for at in each.span}
        if aside := known.wordings.asides.get(call):
            values = {at for each in known.mentions(sentence, "") for at in each.span}
            units = {each.end for each in mentions if each.kind == NUMBER}  # "for three players"
            placed |= {at for span in spans(aside, words) for at in span} - values - units
        odd = {at for at, word in enumerate(words) if word not in known.harmless and stem(word) not in stems}
        for each in mentions:  # a value that fills no slot must be in the wordings word for word
            said, fits = {*words[each.start : each.end]}, any(known.fits(each, call))
            dropped_number = fits and NUMBER in each.values and each.kind != ORDINAL and said != {"one"}
            if dropped_number or ((each.stand_in or each.kind == NUMBER or fits) and not said <= self.words):
                odd |= {*each.span}
        return tuple(sorted(odd - placed))

    def free_text(self, sentence: Sentence, mentions: Iterable[Mention], known: Slots) -> range | None:
        """What is in quotes, or else the unknown words, out to words that can border them. Some verb must be left."""
        words, taken = sentence.words, {at for each in mentions for at in each.span}
        own = {*self.words, POSSESSIVE}
        if quoted := _QUOTED.search(sentence.text):
            start, end = quoted.span(quoted.lastindex or 0)
            inside = [at for at, token in enumerate(sentence.tokens) if start <= token.start < end]
            start, end = (inside[0], inside[-1] + 1) if inside else (0, 0)
        elif unknown := [at for at, word in enumerate(words) if word not in own and at not in taken]:
            before = ["#" if at in taken else word for at, word in enumerate(words)]
            starts = (at for at in range(unknown[0], 0, -1) if _lead_in(before[:at]) in self.before_text)
            ends = (at for at in range(unknown[-1] + 1, len(words) + 1) if (*words, "$")[at] in self.after_text)
            start, end = next(starts, 0), next(ends, 0)
        else:
            return None
        verbs = {word for at, word in enumerate(words[:start]) if at not in taken} & self.words - known.harmless
        # Text that is made only of the game's own words and values is more likely another order.
        valued = {at for each in known.mentions(sentence, "") for at in each.span}
        is_new = quoted or any(words[at] not in known.words and at not in valued for at in range(start, end))
        return range(start, end) if verbs and is_new and start < end else None


def _cues(slot: str, context: Sequence[str]) -> set[str]:
    """Any number can end a sentence, so that is no cue."""
    return {f"{slot} {neighbour}" for neighbour in context[:2] if neighbour != ">$"}


def _lead_in(before: Sequence[str]) -> str:
    """The word before some free text. "Is" needs its subject too, since "the title is" names a story."""
    return " ".join(before[-2:] if before[-1:] == ["is"] else before[-1:])


def _in_context(mention: Mention, words: Words) -> str:
    """A mention's kind, with the word before it."""
    return f"{stem(('^', *words)[mention.start])} {mention.kind}"
