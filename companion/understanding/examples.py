"""Sentences to learn from, drawn from the wordings' templates and from the grammar itself."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from hassil import expression as syntax
from hassil.parse_expression import parse_sentence

from companion.errors import UserError, suggest
from companion.grammar import FREE
from companion.grammar.forms import Form
from companion.understanding.quantities import DICE, LENGTH, MODIFIER, NUMBER
from companion.understanding.sentence import ORDINALS, Sentence, tidy
from companion.understanding.slots import AMOUNT, ROLLS, TIMER, Slots, whole_slot
from companion.understanding.wordings import Intent

Piece = tuple[str, str | None]
"""Some text, and the slot that it fills."""
SPARE = "_"
"""In place of a slot, for a value that a wording mentions and has no use for."""

_FROM_GRAMMAR, _MOST_FROM_TEMPLATE = 4, 16
_VARIED = 0.12
"""The share of examples that are put in a frame, and the share that lose their articles."""
_ARTICLES = re.compile(r"\b(?:the|his|her|their|my|our)\b")
_SAMPLES = {
    LENGTH: ("five minutes", "ninety seconds", "half an hour"),
    f"{LENGTH}:more": ("five more minutes", "another two minutes", "an extra ten minutes", "two minutes more"),
    DICE: ("two d six", "a d twenty", "three dice"),
    MODIFIER: ("plus one", "minus two", "a bonus of two"),
    TIMER: ("pizza", "tea", "egg"),
    f"{TIMER}:length": ("five minute", "one hour"),
    **dict.fromkeys((AMOUNT, NUMBER), ("one", "two", "three")),
}


@dataclass(frozen=True)
class Example:
    intent: Intent
    sentence: Sentence
    fixed: str = ""
    """The values that this way of saying it stands for, as in "switch=off"."""
    slots: dict[int, str] = field(default_factory=dict)
    """The slot of each word that fills one."""
    exact: bool = False
    """It is a sentence of the grammar."""


def examples(known: Slots) -> list[Example]:
    wordings, forms, drawer = known.wordings, known.grammar.forms, _Drawer(known)
    found = [each for form in forms.values() for each in drawer.from_grammar(form)]
    for heading, templates in wordings.calls.items():
        call, _, fixed = heading.partition(" ")
        if call not in forms:
            raise UserError(f'The wordings have "{call}", which the grammar lacks. {suggest(call, forms)}')
        found += drawer.from_templates(Intent("call", call), templates, fixed)
    for topic, templates in wordings.questions.items():
        found += drawer.from_templates(Intent("question", topic), templates)
    for topic, rule in wordings.rules.items():
        found += drawer.from_templates(Intent("rule", topic), rule.asks)
        # A question may be about anything in the answer.
        found += (Example(Intent("rule", topic), tidy(f"what if {each}")) for each in rule.answer.split(". "))
    found += drawer.from_templates(Intent("dismissal"), wordings.dismissals)
    found += drawer.from_templates(Intent("chat"), wordings.chat)
    return list({(each.intent, known.masked(each.sentence)[1]): each for each in found}.values())


class _Drawer:
    def __init__(self, known: Slots) -> None:
        self._known = known
        self._rng = random.Random(0)
        self._turns: dict[int, list[syntax.Expression]] = {}

    def from_grammar(self, form: Form) -> Iterator[Example]:
        if form.call in ("yes", "no") or (form.phrase.typed and self._known.takes_text(form.call)):
            return  # the first need no model, and the last may hold a Secret, so it is never guessed at
        self._rng.seed(form.call)
        for start in form.starts * _FROM_GRAMMAR:
            pieces: list[Piece] = []
            for arc in form.graph.sample(self._rng, start):
                slot = arc.slot and whole_slot(form.call, arc.slot)
                if slot or arc.word != FREE:
                    pieces.append((f"{self._value(form.call, slot) if slot and arc.word == FREE else arc.word} ", slot))
            yield _example(Intent("call", ROLLS[-1] if form.call in ROLLS else form.call), pieces, "", exact=True)

    def from_templates(self, intent: Intent, templates: str, fixed: str = "") -> Iterator[Example]:
        call = intent.name if intent.kind == "call" else ""
        form = self._known.grammar.forms.get(call)
        for template in filter(None, templates.splitlines()):
            self._rng.seed(template)  # so that a change to one template leaves the others' examples alone
            self._turns = {}
            parsed = parse_sentence(template, keep_text=True).expression
            has_text = form and f"{{{self._known.takes_text(call)}}}" in template  # each word beside it must be seen
            for _ in range(_MOST_FROM_TEMPLATE if has_text else min(_MOST_FROM_TEMPLATE, _widest(parsed) + 1)):
                try:
                    pieces = list(self._draw(parsed, call))
                except KeyError as error:
                    cure = suggest(error.args[0], self._known.of[call])
                    raise UserError(f'In the wording "{template}", there is no slot {error}. {cure}') from None
                if form and self._rng.random() < _VARIED:
                    pieces = [(_ARTICLES.sub("", text), slot) for text, slot in pieces]
                elif form and form.phrase.kind != "question" and self._rng.random() < _VARIED:
                    before, after = self._rng.choice(self._known.wordings.frames).split("*")
                    pieces = [(before, None), *pieces, (after, None)]
                yield _example(intent, pieces, fixed)

    def _draw(self, part: syntax.Expression, call: str) -> Iterator[Piece]:
        match part:
            case syntax.TextChunk():
                yield part.original_text, None
            case syntax.Alternative():  # each takes its turn, so that a few draws use every word
                waiting = self._turns.get(id(part)) or self._rng.sample(part.items, len(part.items))
                self._turns[id(part)] = waiting[1:]
                yield from self._draw(waiting[0], call)
            case syntax.Sequence():
                yield from chain.from_iterable(self._draw(item, call) for item in part.items)
            case syntax.ListReference():
                slot, style = part.list_name, part.slot_name
                yield self._value("" if style == SPARE else call, slot, style), SPARE if style == SPARE else slot

    def _value(self, call: str, slot: str, style: str = "") -> str:
        if style == "nth":
            return self._rng.choice(ORDINALS[:5])
        if slot in _SAMPLES:
            return self._rng.choice(_SAMPLES.get(f"{slot}:{style}") or _SAMPLES[slot])
        values = self._known.of[call][slot]
        if FREE in values:
            return self._rng.choice(self._known.wordings.texts.get(slot, ["this"]))
        wordings = self._rng.choice(list(values.values()))
        return self._rng.choice((wordings[0], self._rng.choice(wordings)))


def _widest(part: syntax.Expression) -> int:
    """How many draws it takes to use every word."""
    if isinstance(part, syntax.Alternative):
        return max(len(part.items), sum(map(_widest, part.items)) * 3 // 4)
    return max(map(_widest, part.items), default=1) if isinstance(part, syntax.Sequence) else 1


def _example(intent: Intent, pieces: list[Piece], fixed: str, *, exact: bool = False) -> Example:
    sentence = tidy("".join(text for text, _ in pieces))
    by_letter = [slot for text, slot in pieces for _ in text]
    slots = {at: slot for at, token in enumerate(sentence.tokens) if (slot := by_letter[token.start])}
    return Example(intent, sentence, fixed, slots, exact)
