"""From a call and a request's words to a command: the slots from the words, and what they leave out from the offers."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from msgspec import structs

from companion.games.offer import Offer
from companion.grammar.forms import Form
from companion.grammar.lengths import length_args, say_length
from companion.grammar.notation import find_roll
from companion.inputs import Command
from companion.understanding import roles
from companion.understanding.free_text import free_text
from companion.understanding.learning import Notes
from companion.understanding.lexicon import AMOUNT, BY, ROLLS, Lexicon, plain, whole_slot
from companion.understanding.meanings import Filling, Situation
from companion.understanding.quantities import DICE, LENGTH, NUMBER, ORDINAL, Mention
from companion.understanding.tidying import Words
from companion.words import number

Values = dict[str, Any]

FACES = "faces"
_STEPS = {"+": 1, "-": -1, "now": 0}
"""What a wording may give in place of a value."""
_COUNTED = re.compile(rf"\b({'|'.join(map(number, range(16)))}) (\w+?)s?\b")
_BEAM = 24
_MOST_BESIDE_AN_ANSWER = 3
_READ_OUT = re.compile(
    r"\b(?:rolled|threw|came up|got|dice (?:say|show|are))(?: a| an)? "
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b(?! sleep)"
)
_A_LENGTH = re.compile(r"two seconds?|(?:\w+ty )?\w+ minutes?")
_SPEAKER = frozenset(["i", "me", "my", "mine", "myself"])
_SOMEONE = frozenset(["he", "she", "they", "him", "her", "them", "his", "their", "back"])


@dataclass(frozen=True)
class _Way:
    chance: float = 1.0
    values: Values = field(default_factory=dict)
    spare: tuple[Mention, ...] = ()


class Filler:
    def __init__(self, lexicon: Lexicon, notes: Notes, situation: Situation) -> None:
        self._lexicon, self._notes, self._situation = lexicon, notes, situation

    def fill(self, call: str, words: Words, fixed: str) -> Filling:
        """`fixed` has the values that its wording stands for, as in "switch=off"."""
        said, habits = words.said, self._notes.habits[call]
        mentions, needs = self._lexicon.mentions(said, call), habits.needs.get(fixed, set())
        pairs = (pair.partition("=") for pair in fixed.split())
        known: Values = {slot: int(value) if value.isdecimal() else value for slot, _, value in pairs}
        if (slot := self._lexicon.takes_text(call)) and (span := free_text(words, mentions, habits)):
            known[slot] = words.quote(*span)
            mentions = [each for each in mentions if each.end <= span[0] or span[1] <= each.start]
        ways = self._ways(call, said, mentions, known)
        fillings = (self._completed(call, way.values, needs, words) for way in ways)
        way, best = next(
            ((way, each) for way, each in zip(ways, fillings, strict=True) if each.command or each.lacking),
            (ways[0], Filling(call, ways[0].values)),
        )
        trust = sum(each.chance for each in ways if each.values == way.values)
        unused = sum(
            (bool(each.stand_in) or each.kind == NUMBER) and each.kind not in habits.spare for each in way.spare
        )
        counted = (said[each.end] for each in mentions if each.kind == NUMBER and each.end < len(said))
        unused += sum(word.endswith("s") and word not in self._notes.vocabulary for word in counted)  # "three kids"
        return replace(best, trust=trust, unused=unused)

    def add(self, begun: Filling, words: Words) -> Filling | None:
        """With the values that an answer gives. None if it gives none, or says much else, and so is a new request."""
        call, values = begun.call, dict(begun.values)
        mentions = self._lexicon.mentions(words.said, call)
        if (text := self._lexicon.takes_text(call)) in begun.lacking:
            values[text], mentions = words.text.strip(" ."), []
        elif len(words.said) - sum(each.end - each.start for each in mentions) > _MOST_BESIDE_AN_ANSWER:
            return None
        for mention in mentions:
            readings = {slot: value for slot, value in self._lexicon.readings(mention, call) if value is not None}
            if begun.lacking[0] == LENGTH and mention.kind == NUMBER:
                readings = {LENGTH: mention.values[NUMBER] * 60}
            slots = (slot for slot in (*begun.lacking, *readings) if slot in readings)
            grown = next(filter(None, (self._with(call, values, slot, readings[slot]) for slot in slots)), None)
            if grown is None:
                return None
            values = grown
        filled = self._completed(call, values, {*begun.lacking}, words)
        return filled if len(filled.values) > len(begun.values) and (filled.command or filled.lacking) else None

    def subjects(self, words: Words) -> Values:
        """What a question is about. A slot has a value if it names just one. With "+", a slot has all, in order."""
        named: dict[str, set[Any]] = defaultdict(set)
        for mention in self._lexicon.mentions(words.said, ""):
            for slot, value in self._lexicon.readings(mention, ""):
                named[slot] |= set() if value is None else {value}
        found = {slot: next(iter(values)) for slot, values in named.items() if len(values) == 1}
        for slot in self._lexicon.wordings.people[:1]:
            if not named[slot] and not {"we", "they"} & {*words.said} and (person := self._person(words, {})):
                found[slot] = person
        mentions = self._lexicon.mentions(words.said)
        every = {kind: [each.values[kind] for each in mentions if kind in each.values] for kind in (NUMBER, *named)}
        return found | {f"{kind}+": values for kind, values in every.items()}

    def _ways(self, call: str, said: tuple[str, ...], mentions: list[Mention], known: Values) -> list[_Way]:
        """The likeliest ways to share the mentions among the slots."""
        ways = [_Way(values=known)]
        closed = {*known} if _STEPS.keys() & {*known.values()} else {*known, AMOUNT}
        for mention, features in zip(mentions, roles.contexts(said, mentions), strict=True):
            every = dict(self._lexicon.readings(mention, call))
            readings = {slot: value for slot, value in every.items() if slot not in closed}
            if every and not readings:
                continue
            chances = roles.chances(self._notes.roles, call, features, readings)
            unclaimed = (mention,) if not readings and mention.kind != ORDINAL else ()
            onward = []
            for way in ways:
                onward.append(_Way(way.chance * chances[roles.NO_SLOT], way.values, way.spare + unclaimed))
                for slot, value in readings.items():
                    if value is not None and (values := self._with(call, way.values, slot, value)) is not None:
                        onward.append(_Way(way.chance * chances[slot], values, way.spare))
            ways = sorted(onward, key=lambda way: -way.chance)[:_BEAM]
        return ways

    def _with(self, call: str, values: Values, slot: str, value: Any) -> Values | None:
        if (call, slot) in self._lexicon.many:
            return values | {slot: [*values.get(slot, ()), value]}
        return values | {slot: value} if values.get(slot, value) == value or slot == DICE else None

    def _completed(self, call: str, given: Values, needs: set[str], words: Words) -> Filling:
        values = {slot: value for slot, value in given.items() if value != ""}
        if FACES in self._lexicon.slots[call] and FACES not in values and _READ_OUT.search(" ".join(words.said)):
            return Filling(call, values)  # dice that a player reads out are never dice to roll
        if call == ROLLS[-1]:
            return Filling(call, values, self._roll(values, words))
        form = self._situation.grammar.forms[call]
        by, amount, needs = values.pop(BY, None), values.pop(AMOUNT, 1), needs - {BY, AMOUNT}
        stepped = next((slot for slot, value in values.items() if isinstance(value, str) and value in _STEPS), None)
        while lacking := _lacking(form, values, needs):
            implied = ((slot, self._implied(call, slot, values, words)) for slot in lacking)
            slot, value = next(((slot, value) for slot, value in implied if value is not None), ("", None))
            if value is None:
                return Filling(call, values, lacking=lacking)
            values[slot] = value
        command = _command(form, self._stepped(call, stepped, values, amount) if stepped else values)
        return Filling(call, values, command and structs.replace(command, text=self._agreeing(command), by=by))

    def _agreeing(self, command: Command) -> str:
        """Its words, with "one grenade" and "two stars" where the grammar has both numbers."""
        text = command.text
        for found in _COUNTED.finditer(text):
            better = text.replace(found[0], f"{found[1]} {found[2]}{'' if found[1] == 'one' else 's'}")
            reread = self._situation.grammar.read_command(better)[0]
            text = better if reread and reread.args == command.args else text
        return text

    def _stepped(self, call: str, slot: str, values: Values, amount: int) -> Values:
        """With the value that lies some steps from the one in the books, or None if there is no such value."""
        scale = list(self._situation.grammar.forms[call].slots[slot])
        now = self._situation.standing(f"{call}.{slot}", values)
        at = scale.index(now) + _STEPS[values[slot]] * amount if now in scale else -1
        return values | {slot: scale[at] if 0 <= at < len(scale) else None}

    def _implied(self, call: str, slot: str, values: Values, words: Words) -> Any:
        """A value that goes without saying: the speaker, the only one that play allows now, or the one last named."""
        personal = slot in self._lexicon.wordings.people
        if personal and _SPEAKER & {*plain(words.text)} and self._situation.by not in (None, *values.values()):
            return self._person(words, values)
        fitting = [
            each
            for each in self._situation.offers
            if each.call == call and each.covers(Command(call, each.args | values))
        ]
        possible = {value for each in fitting if each.rank == fitting[0].rank for value in _values_of(each, slot)}
        if len(possible) == 1 and (call, slot) not in self._lexicon.many:
            return possible.pop()
        return self._person(words, values) if personal else None

    def _person(self, words: Words, values: Values) -> str | None:
        said, situation = {*plain(words.text)}, self._situation
        if any(before == "the" and word not in self._notes.vocabulary for before, word in pairwise(plain(words.text))):
            said -= _SOMEONE  # in "the debut tests his heart", it stands for a name that was misheard
        people = situation.lately if said & _SOMEONE else [situation.by] if said & _SPEAKER else []
        known = self._lexicon.slots[""][self._lexicon.wordings.people[0]]
        return next((who for who in people if who in known and who not in values.values()), None)

    def _roll(self, values: Values, words: Words) -> Command | None:
        terms = {slot: value for slot, value in values.items() if slot in (FACES, "target", "modifier")}
        found = find_roll(words.quote(0, len(words.tokens)))
        if found and (found[0].call != ROLLS[0] or found[0].args.keys() >= terms.keys()):
            return None if FACES in terms else found[0]
        if DICE in values and not found:
            return None
        return self._situation.grammar.forms[ROLLS[0]].command(terms | (found[0].args if found else {}))


def _values_of(offer: Offer, name: str) -> Iterator[Any]:
    if name in offer.args:
        yield offer.args[name]
    yield from (choice.value for slot in offer.slots if slot.name == name for choice in slot.choices or ())


def _lacking(form: Form, values: Values, needs: set[str]) -> tuple[str, ...]:
    """The fewest slots that must still be filled."""
    given = {whole_slot(form.call, slot) for slot in values}
    shapes = {frozenset(whole_slot(form.call, slot) for slot in shape) for shape in form.shapes}
    order = list(dict.fromkeys(whole_slot(form.call, slot) for slot in form.slots))
    wanted = [shape - given for shape in shapes if given | needs <= shape]
    fewest = min(wanted, key=lambda names: (len(names), sorted(map(order.index, names))), default=frozenset())
    return tuple(slot for slot in order if slot in fewest)


def _command(form: Form, values: Values) -> Command | None:
    args = {slot: value for slot, value in values.items() if slot != LENGTH}
    if LENGTH not in values:
        return form.command(args)
    whole = args | length_args(values[LENGTH])
    # Rules that take seconds take any length, though the grammar lists only the usual ones.
    made = form.command(args | {"seconds": 2} if "seconds" in form.slots else whole)
    return made and Command(form.call, whole, _A_LENGTH.sub(say_length(values[LENGTH]), made.text))
