"""From a call and a request's words to a command: the slots from the words, and what they leave out from the offers."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec import structs

from companion.games.offer import Offer
from companion.grammar.forms import Form
from companion.grammar.lengths import length_args, say_length
from companion.grammar.notation import roll_command
from companion.inputs import Command
from companion.understanding import slot_choice
from companion.understanding.meanings import Order, Situation
from companion.understanding.quantities import DICE, LENGTH, NUMBER, Mention
from companion.understanding.sentence import Sentence
from companion.understanding.slots import AMOUNT, BY, ROLLS, TIMER, Slots, plain, whole_slot
from companion.understanding.usage import Usage

Values = dict[str, Any]

_STEPS = {"+": 1, "-": -1, "now": 0}
"""What a wording may give in place of a value."""
_BEAM, _MOST_TRIED = 24, 4
_ODDS_OF_A_FAULT = 0.2
"""How much less likely a way is for each word that it leaves over, and each value that it lacks."""
_A_LENGTH = re.compile(r"two seconds?|(?:\w+ty )?\w+ minutes?")
_SPEAKER = frozenset(["i", "me", "my", "mine", "myself"])
_SOMEONE = frozenset(["he", "she", "they", "him", "her", "them", "his", "their", "back"])


class Filled(NamedTuple):
    order: Order
    leftover: tuple[int, ...]
    trust: float
    """The chance that each value is in its right slot."""
    guessed: bool
    """It has a value that was not said."""


@dataclass(frozen=True)
class _Way:
    """One way to share a request's mentions among the slots."""

    chance: float = 1.0
    values: Values = field(default_factory=dict)
    used: tuple[int, ...] = ()


class Filler:
    def __init__(self, known: Slots, weights: slot_choice.Weights, situation: Situation) -> None:
        self._known, self._weights, self._situation = known, weights, situation

    def fill(self, call: str, usage: Usage, sentence: Sentence, fixed: str) -> Filled:
        """`fixed` has the values that its wording stands for, as in "switch=off"."""
        known, mentions = self._known, self._known.mentions(sentence, call)
        pairs = (pair.partition("=") for pair in fixed.split())
        first = _Way(values={slot: int(value) if value.isdecimal() else value for slot, _, value in pairs})
        if (slot := known.takes_text(call)) and (span := usage.free_text(sentence, mentions, known)):
            first = _Way(1.0, first.values | {slot: sentence.quote(span.start, span.stop)}, (*span,))
            mentions = [each for each in mentions if each.end <= span.start or span.stop <= each.start]
        found, needs = [], usage.needs.get(fixed, set())
        for way in self._ways(call, sentence, mentions, first, usage, needs)[:_MOST_TRIED]:
            order = self._completed(call, way.values, needs, sentence)
            leftover, guessed = usage.leftover(sentence, call, known, way.used), bool(order.values.keys() - way.values)
            faults = len(leftover) + len(order.lacking) + 3 * (not order.command and not order.lacking)
            # A number that fills no slot may describe the very value that was guessed: "a cost two Ninpo".
            doubt = guessed and any(each.kind == NUMBER and each.start not in way.used for each in mentions)
            found.append((way.chance * _ODDS_OF_A_FAULT**faults, Filled(order, leftover, 0.5 if doubt else 1, guessed)))
        _, best = max(found, key=lambda each: each[0])
        alike = sum(odds for odds, each in found if each.order == best.order)
        return best._replace(trust=best.trust * alike / sum(odds for odds, _ in found))

    def add(self, begun: Order, usage: Usage, sentence: Sentence) -> Order | None:
        """With the values that an answer gives. None if it gives none, or says something else as well."""
        call, values, used = begun.call, dict(begun.values), list[int]()
        if (text := self._known.takes_text(call)) in begun.lacking:
            return self._completed(call, values | {text: sentence.text.strip(" .")}, set(), sentence)
        for mention in self._known.mentions(sentence, call):
            fits = {slot: value for slot, value in self._known.fits(mention, call) if value is not None}
            if begun.lacking[0] == LENGTH and mention.kind == NUMBER:
                fits = {LENGTH: mention.values[NUMBER] * 60}
            slots = (slot for slot in (*begun.lacking, *fits) if slot in fits)
            if grown := next(filter(None, (self._with(call, values, slot, fits[slot]) for slot in slots)), None):
                values, used = grown, [*used, *mention.span]
        filled = self._completed(call, values, {*begun.lacking}, sentence)
        whole = used and not usage.leftover(sentence, call, self._known, used)
        return filled if whole and (filled.command or filled.lacking) else None

    def subjects(self, sentence: Sentence) -> Values:
        """What a question is about. A slot has a value if it names just one. With "+", a slot has all, in order."""
        named: dict[str, set[Any]] = defaultdict(set)
        for mention in self._known.mentions(sentence, ""):
            for slot, value in self._known.fits(mention, ""):
                named[slot] |= set() if value is None or slot == DICE else {value}
        found = {slot: next(iter(values)) for slot, values in named.items() if len(values) == 1}
        for slot in self._known.wordings.people[:1]:
            if not named[slot] and not {"we", "they"} & {*sentence.words} and (person := self._person(sentence, {})):
                found[slot] = person
        mentions = self._known.mentions(sentence)
        every = {kind: [each.values[kind] for each in mentions if kind in each.values] for kind in (NUMBER, *named)}
        return found | {f"{kind}+": values for kind, values in every.items()}

    def _ways(
        self, call: str, sentence: Sentence, mentions: list[Mention], first: _Way, usage: Usage, needs: set[str]
    ) -> list[_Way]:
        """The likeliest first. A number fills an optional slot only where the wordings put one: not in "times two"."""
        ways = [first]
        closed = {*first.values} if _STEPS.keys() & {*first.values.values()} else {*first.values, AMOUNT}
        for mention, features in zip(mentions, slot_choice.contexts(sentence.words, mentions), strict=True):
            every = dict(self._known.fits(mention, call))
            fits = {slot: value for slot, value in every.items() if slot not in closed}
            if mention.kind == NUMBER:
                fits = {slot: fits[slot] for slot in fits if slot in needs or usage.expects(slot, features)}
            chances = slot_choice.chances(self._weights, call, features, fits)
            repeats = any(first.values.get(slot, ()) == value for slot, value in every.items())
            onward = []
            for way in ways:
                used = (*way.used, *mention.span)
                onward.append(
                    _Way(way.chance * chances[slot_choice.NO_SLOT], way.values, used if repeats else way.used)
                )
                for slot, value in fits.items():
                    if value is not None and (values := self._with(call, way.values, slot, value)):
                        onward.append(_Way(way.chance * chances[slot], values, used))
            ways = sorted(onward, key=lambda way: -way.chance)[:_BEAM]
        return ways

    def _with(self, call: str, values: Values, slot: str, value: Any) -> Values | None:
        """A name may be said twice, but a second figure is another figure."""
        if (call, slot) in self._known.lists:
            return values | {slot: [*values.get(slot, ()), value]}
        return (
            values | {slot: value} if slot not in values or (values[slot] == value and isinstance(value, str)) else None
        )

    def _completed(self, call: str, given: Values, needs: set[str], sentence: Sentence) -> Order:
        values = {slot: value for slot, value in given.items() if value != ""}
        if call == ROLLS[-1]:
            return Order(call, values, self._roll(values))
        form = self._situation.grammar.forms[call]
        by, amount, needs = values.pop(BY, None), values.pop(AMOUNT, 1), needs - {BY, AMOUNT}
        stepped = next((slot for slot, value in values.items() if isinstance(value, str) and value in _STEPS), None)
        while lacking := _lacking(form, values, needs):
            implied = ((slot, self._implied(call, slot, values, sentence)) for slot in lacking)
            slot, value = next(((slot, value) for slot, value in implied if value is not None), ("", None))
            if value is None:
                return Order(call, values, lacking=lacking)
            values[slot] = value
        command = _command(form, self._stepped(call, stepped, values, amount) if stepped else values)
        return Order(call, values, command and structs.replace(command, by=by))

    def _stepped(self, call: str, slot: str, values: Values, amount: int) -> Values:
        """With the value that lies some steps from the present one, or None if there is no such value."""
        scale = list(self._situation.grammar.forms[call].slots[slot])
        now = self._situation.figure(f"{call}.{slot}", values)
        at = scale.index(now) + _STEPS[values[slot]] * amount if now in scale else -1
        return values | {slot: scale[at] if 0 <= at < len(scale) else None}

    def _implied(self, call: str, slot: str, values: Values, sentence: Sentence) -> Any:
        """A value that goes without saying: the speaker, the only one that play allows now, or the one last named."""
        personal = slot in self._known.wordings.people
        if personal and _SPEAKER & {*plain(sentence.text)} and self._situation.by not in (None, *values.values()):
            return self._person(sentence, values)
        offers = (each for each in self._situation.offers if each.call == call)
        fitting = [each for each in offers if each.covers(Command(call, each.args | values))]
        possible = {value for each in fitting if each.rank == fitting[0].rank for value in _values_of(each, slot)}
        if len(possible) == 1 and (call, slot) not in self._known.lists:
            return possible.pop()
        return self._person(sentence, values) if personal else None

    def _person(self, sentence: Sentence, values: Values) -> str | None:
        words, situation = {*plain(sentence.text)}, self._situation
        people = situation.lately if words & _SOMEONE else [situation.by] if words & _SPEAKER else []
        known = self._known.of[""][self._known.wordings.people[0]]
        return next((who for who in people if who in known and who not in values.values()), None)

    def _roll(self, values: Values) -> Command | None:
        dice, terms = values.get(DICE, {"count": 2}), {slot: values[slot] for slot in values.keys() - {DICE}}
        made = roll_command(dice | terms | ({"kept": 1} if "keep" in terms and "kept" not in terms else {}))
        if "faces" in terms and made.call == ROLLS[0]:
            return self._situation.grammar.forms[ROLLS[0]].command(made.args | {"faces": terms["faces"]})
        return None if "faces" in terms or terms.keys() & dice or ("kept" in terms and "keep" not in terms) else made


def _values_of(offer: Offer, name: str) -> Iterator[Any]:
    if name in offer.args:
        yield offer.args[name]
    yield from (choice.value for slot in offer.slots if slot.name == name for choice in slot.choices or ())


def _lacking(form: Form, values: Values, needs: set[str]) -> tuple[str, ...]:
    """The fewest slots that must still be filled. The table itself asks which timer is meant."""
    given = {whole_slot(form.call, slot) for slot in values} - {TIMER}
    shapes = {frozenset(whole_slot(form.call, slot) for slot in shape) for shape in form.shapes}
    order = list(dict.fromkeys(whole_slot(form.call, slot) for slot in form.slots))
    wanted = [shape - given for shape in shapes if given | needs - {TIMER} <= shape]
    fewest = min(wanted, key=lambda names: (len(names), sorted(map(order.index, names))), default=frozenset())
    return tuple(slot for slot in order if slot in fewest)


def _command(form: Form, values: Values) -> Command | None:
    args = {slot: value for slot, value in values.items() if slot not in (LENGTH, TIMER)}
    length = length_args(values[LENGTH]) if LENGTH in values else {}
    # Rules that take seconds take any length, though the grammar lists only the usual ones.
    if not (made := form.command(args | ({"seconds": 2} if length and "seconds" in form.slots else length))):
        return None
    text = _A_LENGTH.sub(say_length(values[LENGTH]), made.text) if length else made.text
    if TIMER in values:
        args, text = args | {"name": values[TIMER]}, text.replace("timer", f"{values[TIMER]} timer")
    return Command(form.call, args | length, text)
