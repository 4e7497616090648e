"""A game's offers and the table's own, completed from the grammar, so that each is something that can be said."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any
from weakref import WeakKeyDictionary

import msgspec
from msgspec.structs import replace

from companion.games.game import TABLE, Game
from companion.games.offer import ANYONE, Choice, Offer, Rank, Slot, offer, offers
from companion.grammar import FREE, Grammar
from companion.grammar.forms import Form
from companion.inputs import Command
from companion.table import teacher, timing
from companion.table.features import FEATURES
from companion.table.tabletop import Tabletop
from companion.words import listed, number

MOST_CHOICES_SAID = 3
_COMPLETE: WeakKeyDictionary[Form, dict[bytes, Offer | None]] = WeakKeyDictionary()
"""Most offers are the same after each step, and completing them all again would delay every tap."""


def gather(table: Tabletop, seat: str) -> list[Offer]:
    """The most pressing come first."""
    grammar, game, state = table.grammar(), table.ledger.game, table.ledger.state
    given = game.offers(state, seat, table.moment)
    own = _completed(grammar, _whole_grammar(table) if given is None else (each for each in given if not each.reason))
    if seat != ANYONE and type(game).allows is not Game.allows:
        own = [kept for each in own if (kept := _allowed(each, lambda command: game.allows(state, seat, command)))]
    due = {each.call for each in own if each.rank is Rank.DUE}
    found = [*own, *_completed(grammar, (each for each in _common(table, seat) if each.call not in due))]
    if seat == ANYONE:  # the table is the authority, so whatever can be said is there to be understood
        rest = _completed(grammar, (Offer(call, Rank.UNTIMELY) for call in grammar.forms))
        whole = {each.call: each for each in rest}
        covered = {each.call for each in found if not each.args and each.slots == whole[each.call].slots}
        found += (each for each in rest if each.call not in covered)
    return sorted(found, key=lambda each: each.rank)


def missing(grammar: Grammar, chosen: Offer, values: Mapping[str, Any]) -> list[Slot]:
    """The fewest slots that must still be filled. With none, `command` gives the command, if the values go together."""
    given, slots = {*chosen.args, *values}, {slot.name: slot for slot in chosen.slots}
    wanted = [shape - given for shape in grammar.forms[chosen.call].shapes if given <= shape <= given | {*slots}]
    fewest = min(wanted, key=lambda names: (len(names), sorted(map([*slots].index, names))), default=frozenset())
    return [slot for name, slot in slots.items() if name in fewest]


def command(grammar: Grammar, chosen: Offer, values: Mapping[str, Any]) -> Command | None:
    """The command with these values, in the grammar's own words. None if the offer or the grammar has no such thing."""
    made = grammar.forms[chosen.call].command({**chosen.args, **values})
    return made if made and chosen.covers(made) else None


def _whole_grammar(table: Tabletop) -> Iterator[Offer]:
    for shout in table.expectations().shouts:
        yield Offer(shout.call, args={"who": shout.who} if shout.who else {})
    for call, phrase in table.grammar().game_phrases.items():
        yield Offer(call, Rank.USUAL if phrase.card else Rank.RARE)


def _common(table: Tabletop, seat: str) -> Iterator[Offer]:
    ledger = table.ledger
    if "yes" in table.announcer.answers:
        yield from offers(Rank.DUE, "yes no")
    if table.paused:
        yield offer("resume", Rank.DUE)
    elif ledger.game.clock_runs(ledger.state):
        yield offer("pause")
    if ledger.here.entry.undo_to is not None or table.timers.can("undo", ledger.step):
        yield offer("undo")
    if ledger.here.entry.redo_to is not None or table.timers.can("redo", ledger.step):
        yield offer("redo")
    yield from offers(Rank.USUAL, "score help roll_2d6 roll_caltrops roll_die roll_dice")
    yield offer("flip_coin", Rank.RARE)
    if table.last_roll and table.last_roll.again:
        yield offer("roll_again")
    yield from timing.offers(table)
    yield from (each for feature in FEATURES for each in feature.offers(table, seat))
    yield offer("time", Rank.RARE if ledger.game.deadline_s(ledger.state) is None else Rank.USUAL)
    yield from offers(Rank.RARE, "repeat louder quieter volume talk sensitivity pair check_yourself")
    yield offer("unmute" if table.muted else "mute", Rank.RARE)
    if seat in (TABLE, ANYONE):  # these act on everyone's game, so they are not given from the privacy of a seat
        yield from offers(Rank.RARE, "new_game shut_down")
        yield from teacher.offers(table)
        yield offer("play", Rank.RARE, game=[name for name in table.setup.games if name != ledger.name])


def _completed(grammar: Grammar, given: Iterable[Offer]) -> list[Offer]:
    found = []
    for each in given:
        known, key = _COMPLETE.setdefault(grammar.forms[each.call], {}), msgspec.msgpack.encode(each)
        if key not in known:
            known[key] = _complete(grammar, each)
        found.append(known[key])
    return [each for each in found if each]


def _complete(grammar: Grammar, given: Offer) -> Offer | None:
    form, narrowed = grammar.forms[given.call], {slot.name: slot for slot in given.slots}
    slots = [_slot(form, name, narrowed.get(name.rstrip("+"))) for name in form.slots if name not in given.args]
    filled = {*given.args}
    possible = filled | {slot.name for slot in slots if slot.choices != ()}
    shapes = [shape for shape in form.shapes if filled <= shape <= possible]
    if not shapes:
        return None
    needed, usable = frozenset.intersection(*shapes), frozenset.union(*shapes)
    return replace(
        given,
        label=given.label or form.phrase.label or given.call.replace("_", " ").capitalize(),
        slots=tuple(replace(slot, optional=slot.name not in needed) for slot in slots if slot.name in usable),
        help=form.phrase.help,
        kind=form.phrase.kind,
        shout=given.call in grammar.shout_phrases,
        typed=form.phrase.typed,
        common=given.call not in grammar.shout_phrases and given.call not in grammar.game_phrases,
    )


def _slot(form: Form, key: str, narrowed: Slot | None) -> Slot:
    name, values = key.rstrip("+"), form.slots[key]
    question = form.asks.get(f"{form.call}.{name}") or form.asks.get(name)
    if FREE in values:
        return Slot(name, None, question or f"What {name}?")
    wanted = values if narrowed is None else [each.value for each in narrowed.choices or () if each.value in values]
    numbers = all(isinstance(value, int) for value in wanted)
    choices = tuple(_choice(value, values[value]) for value in (sorted(wanted) if numbers else wanted))
    if not question and 1 < len(choices) <= MOST_CHOICES_SAID:
        question = _capitalized(f"{listed((choice.label for choice in choices), 'or')}?")
    return Slot(name, choices, question or f"Which {name}?", many=key != name)


def _choice(value: str | int, words: list[str]) -> Choice:
    in_figures = isinstance(value, int) and number(value) in words
    return Choice(value, str(value) if in_figures else words[0], tuple(words))


def _capitalized(text: str) -> str:
    return text[0].upper() + text[1:]


def _allowed(given: Offer, allows: Callable[[Command], bool]) -> Offer | None:
    """The offer less the values that a seat may not give, found by changing one slot at a time."""

    def fits(args: dict[str, Any], slot: Slot, value: str | int) -> dict[str, Any]:
        return args | {slot.name: [value] if slot.many else value}

    first = dict(given.args)
    for slot in given.slots:
        if not slot.optional:
            first = fits(first, slot, slot.choices[0].value if slot.choices else slot.name)
    others = (fits(first, slot, each.value) for slot in given.slots for each in slot.choices or ())
    base = (
        first
        if allows(Command(given.call, first))
        else next((a for a in others if allows(Command(given.call, a))), None)
    )
    if base is None:
        return None
    slots = (
        replace(slot, choices=tuple(c for c in slot.choices if allows(Command(given.call, fits(base, slot, c.value)))))
        if slot.choices
        else slot
        for slot in given.slots
    )
    return replace(given, slots=tuple(slot for slot in slots if slot.choices != ()))
