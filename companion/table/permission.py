"""What a page may do from its seat. A command is judged by what would come of it, whatever it is called."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from companion.cues import Say
from companion.errors import UserError
from companion.events import Rolled
from companion.games.game import TABLE, Step, Turn
from companion.games.offer import Offer
from companion.games.umpire import Asked
from companion.inputs import Command, Source
from companion.journal import Entry
from companion.journal.places import Place
from companion.table import common, features, notes, teacher
from companion.table.roller import Roller, WrongFaces
from companion.table.tabletop import Tabletop

TABLE_ONLY = frozenset({"new_game", "play", "shut_down", *teacher.CALLS})
"""These act on everyone's game, so they are not given from the privacy of a seat."""
FROM_THE_TABLE = "That is done from the table view."
ANOTHER_SEATS = "That is for another seat to do."
NOT_NOW = "That cannot be done just now."

OffersOf = Callable[[str], Sequence[Offer]]


def objection(table: Tabletop, offers: OffersOf, seat: str, command: Command) -> str | None:
    """Why a seat's page, or the table's, may not give this command. The words are for that page alone."""
    command = common.resolve(table, teacher.as_answer(table, command))
    if not _is_common(table, command):
        return _withheld(table, seat, command) or _to_play(table, seat, command) or _gate(table, offers, seat, command)
    if command.call == "find_notes" and seat != TABLE:  # the answer may be private, so it is not said aloud
        return notes.answer(table, command)
    if command.call in features.RULES:
        return refusal(table, command)
    if command.call in ("yes", "no"):
        return _to_answer(table, offers, seat)
    if command.call in ("undo", "redo") and table.timers.can(command.call, table.ledger.step):
        return None if seat == TABLE else "The last step was a timer's. Tap the timer to change it."
    if command.call == "undo":
        return _to_undo(table, seat)
    if command.call == "redo":
        return _to_redo(table, seat)
    return FROM_THE_TABLE if command.call in TABLE_ONLY and seat != TABLE else None


def warning(offers: Sequence[Offer], command: Command) -> str | None:
    """What the command would do that cannot be had back."""
    return next((each.warning for each in offers if each.warning and each.admits(command)), None)


def warning_in_words(table: Tabletop, command: Command) -> str:
    """The same for words that may be misheard or misread. It is empty if the rules would ask or refuse anyway."""
    if _is_common(table, command) or "faces" in command.args:
        return ""
    ledger = table.ledger
    step = ledger.game.apply(ledger.state, command, Turn(table.moment, Roller((), deque()), ledger))
    rolled = any(isinstance(each, Rolled) for each in step.happenings)
    return "" if step.refused or rolled else ledger.game.warning(ledger.state, command, step.state)


def refusal(table: Tabletop, command: Command) -> str | None:
    """The words in which the rules would refuse a command, if they would."""
    try:
        if rule := features.RULES.get(command.call):
            rule(table, command)
    except UserError as error:
        return str(error)
    step = None if _is_common(table, command) else rehearsed(table, command)
    if step is None or not step.refused:
        return None
    cues = (cue for happening in step.happenings for cue in table.ledger.game.tell(happening))
    return table.with_names(" ".join(cue.text for cue in cues if isinstance(cue, Say))) or "That does nothing just now."


def _is_common(table: Tabletop, command: Command) -> bool:
    return command.call in (*common.HANDLERS, *teacher.CALLS) and command.call not in table.grammar().game_phrases


def rehearsed(table: Tabletop, command: Command) -> Step[Any] | None:
    """What would come of a command, and of a yes to any question that holds it up. Nothing is kept or told."""
    ledger, dice = table.ledger, Roller(command.args.get("faces", ()), deque())
    try:
        step: Step[Any] = ledger.game.apply(ledger.state, command, Turn(table.moment, dice, ledger))
    except WrongFaces:
        return None
    asked = next((each for each in step.happenings if isinstance(each, Asked)), None)
    return rehearsed(table, asked.yes) if step.refused and asked and asked.yes != command else step


def _to_play(table: Tabletop, seat: str, command: Command) -> str | None:
    game, state = table.ledger.game, table.ledger.state
    if not game.allows(state, seat, command):
        return ANOTHER_SEATS
    step = rehearsed(table, command)
    if step is None:
        return None
    if step.fresh and seat != TABLE and command.call not in game.joint_calls:
        return FROM_THE_TABLE
    return game.objection(state, seat, command, step.state)


def _withheld(table: Tabletop, seat: str, command: Command) -> str | None:
    game = table.ledger.game
    given = None if seat in game.referees else game.offers(table.ledger.state, seat, table.moment)
    return next((each.reason for each in given or () if each.reason and each.covers(command)), None)


def _gate(table: Tabletop, offers: OffersOf, seat: str, command: Command) -> str | None:
    """A phone is one player, and does only what it is offered. It may ask any question."""
    form = table.grammar().forms.get(command.call)
    if seat in table.ledger.game.referees or form is None or form.phrase.kind == "question":
        return None
    if any(each.admits(command) for each in offers(seat)):
        return None
    if reason := refusal(table, command):
        return reason
    if any(each.admits(command) for other in table.seats() if other != seat for each in offers(other)):
        return ANOTHER_SEATS
    return FROM_THE_TABLE if any(each.admits(command) for each in offers(TABLE)) else NOT_NOW


def _to_answer(table: Tabletop, offers: OffersOf, seat: str) -> str | None:
    asked = table.announcer.question
    if asked is None or asked.yes is None:
        return None
    anothers = seat != TABLE and asked.yes.by not in (None, seat)
    if asked.yes.by == seat and not _is_common(table, asked.yes):  # the rules put it to this seat, offered or not
        barred = _to_play(table, seat, asked.yes)
    else:
        barred = objection(table, offers, seat, asked.yes)
    return "That question is for someone else." if anothers or barred else None


def _to_undo(table: Tabletop, seat: str) -> str | None:
    ledger = table.ledger
    here, before, step = ledger.here, ledger.peek("undo"), ledger.after(ledger.here.entry.undo_to)
    if before is None:
        return None
    if step is None or before.sitting.id != here.sitting.id:
        return None if seat == TABLE else FROM_THE_TABLE
    if _finished(table, here) and not _finished(table, step) and not ledger.changed_house():
        return "The clock ended the game, and undo does not turn it back. Add time, or correct a call."
    shown, shown_before = ledger.game.disclosed(here.state), ledger.game.disclosed(before.state)
    if seat != TABLE:
        if not _by(seat, step.entry):
            return "A seat takes back only its own last step. Use the table view, or say it."
        if step.entry.faces:
            return "The dice have been seen, so that stands. Use the table view, or say it aloud."
        return "That showed something hidden, so it stands. Say it aloud to undo it." if shown - shown_before else None
    private = (given := step.entry.command) and given.source is Source.PAGE and not _tables_own(table, before, given)
    if private or any(to != TABLE for to, _ in shown_before - shown):
        return "That step was not the table's. Undo it from its own seat, or say it aloud."
    return None


def _to_redo(table: Tabletop, seat: str) -> str | None:
    ledger = table.ledger
    here, after = ledger.here, ledger.peek("redo")
    if after is None:
        return None
    step, undoing = ledger.after(after.entry.undo_to), ledger.after(after.entry.seq)
    if step is None or undoing is None or after.sitting.id != here.sitting.id:
        return None if seat == TABLE else FROM_THE_TABLE
    if seat == TABLE:
        return None if not step.entry.command or _tables_own(table, here, step.entry.command) else ANOTHER_SEATS
    return None if _by(seat, step.entry) and _by(seat, undoing.entry) else "A seat brings back only what it undid."


def _by(seat: str, entry: Entry) -> bool:
    return entry.command is not None and entry.command.by == seat and entry.command.sure


def _tables_own(table: Tabletop, place: Place, command: Command) -> bool:
    if _is_common(table, command):
        return "private" not in command.args
    return table.ledger.game.allows(place.state, TABLE, command)


def _finished(table: Tabletop, place: Place) -> bool:
    record = table.ledger.game.record(place.state)
    return record is not None and record.finished
