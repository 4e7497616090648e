"""From a tap or a line that a page sent to the commands that its seat may give."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from companion.cues import Say
from companion.errors import UserError
from companion.games.game import TABLE
from companion.games.offer import ANYONE, Offer, Slot
from companion.grammar.grammar import MAX_WORDS
from companion.inputs import Command, Source
from companion.page.messages import Seen, Tap
from companion.table import offering
from companion.table.permission import NOT_NOW
from companion.table.response import Message
from companion.table.window import Window
from companion.words import tokens

MAX_SHOUTS = 5
MOVED_ON = "Play moved on just as you tapped, so that was not done. Look again."


def read_order(table: Window, seat: str, line: str) -> list[Command]:
    """Raises `UserError` with an answer, a doubt or a refusal. These are for the sender's eyes alone."""
    response = table.understand(Message(line, None if seat == TABLE else seat, seat, addressed=True))
    said = table.with_names(" ".join(cue.text for cue in response.cues if isinstance(cue, Say)))
    if not response.understood and len(tokens(line)) > MAX_WORDS:
        raise UserError(f"That is over the limit of {MAX_WORDS} words. Shorten it.")
    if not response.understood:
        raise UserError(f'"{line[:80]}" is not a command here. {said}')
    if ask := response.question:
        raise UserError(f'{ask.text} If so, type "{ask.yes.text}".' if ask.yes else f"{ask.text} Type it all again.")
    if response.cues:
        raise UserError("Type one thing at a time." if response.commands else said or "Very well.")
    shouts = [each for each in response.commands if each.call in table.grammar().shout_phrases]
    if len(shouts) > MAX_SHOUTS:
        raise UserError(f"That is over the limit of {MAX_SHOUTS} shouts at once.")
    if any(not table.expectations().of(shout.call, shout.args.get("who")) for shout in shouts):
        raise UserError("That is no call just now.")
    return [permitted(table, seat, each) for each in response.commands]


def read_tap(table: Window, seat: str, tap: Tap) -> Command:
    """A tap must be on one of the seat's offers, as they are now. Its text is never parsed, so any text will do."""
    if any(isinstance(value, str) and _blank(value) for value in tap.args.values()):
        raise UserError("There are no words in that. Type some first.")
    grammar = table.grammar()
    chosen = next((each for each in table.offers(seat) if each.call == tap.call and _fits(each, tap.args)), None)
    if chosen is None:
        if tap.seen.entry != table.position.entry:
            raise UserError(MOVED_ON)
        sayable = any(each.call == tap.call and _fits(each, tap.args) for each in table.offers(ANYONE))
        if sayable and (meant := grammar.forms[tap.call].command(tap.args)):
            permitted(table, seat, meant)  # for its reason
        raise UserError(NOT_NOW)
    command = offering.command(grammar, chosen, tap.args)
    if command is None:
        wanted = offering.missing(grammar, chosen, tap.args)
        raise UserError(wanted[0].question if wanted else "Those choices do not go together. Clear one.")
    return permitted(table, seat, command)


def permitted(table: Window, seat: str, command: Command) -> Command:
    """The command as the seat's own."""
    command = replace(command, by=None if seat == TABLE else seat, source=Source.PAGE)
    if reason := table.objection(seat, command):
        raise UserError(reason)
    return command


def check_sight(table: Window, command: Command, seen: Seen, question: int) -> None:
    """Refuse what no longer means what it did on the screen, and what the rules refuse, without a word aloud."""
    answering = command.call in ("yes", "no")
    stale = seen.question != question if answering else table.overtaken(command, seen.entry)
    if reason := MOVED_ON if stale else table.refusal(command):
        raise UserError(reason)


def _blank(text: str) -> bool:
    """It is only spaces, invisible characters and quotation marks."""
    return all(letter in '"“”' or unicodedata.category(letter)[0] in "ZC" for letter in text)


def _fits(offer: Offer, args: Mapping[str, Any]) -> bool:
    slots = {slot.name: slot for slot in offer.slots}
    given = {name: value for name, value in args.items() if name not in offer.args}
    filled = all(args.get(name) == value for name, value in offer.args.items())
    return filled and all(name in slots and _takes(slots[name], value) for name, value in given.items())


def _takes(slot: Slot, value: Any) -> bool:
    if slot.choices is None:
        return isinstance(value, str)
    return isinstance(value, list) == slot.many and value != [] and slot.takes(value)
