"""Notes. One that is written on a seat's page is private to that seat, so none of it is ever said."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from msgspec.structs import replace
from rapidfuzz.distance import OSA

from companion.cues import Say
from companion.errors import UserError
from companion.games.offer import Offer, Rank
from companion.games.offer import offers as offers_of
from companion.grammar.figures import Figures
from companion.house import House, Note
from companion.inputs import Command
from companion.table.changes import Change, Rule, handlers, seat_of
from companion.table.dictation import cleaned
from companion.table.tabletop import Tabletop
from companion.understanding.wordings import stem
from companion.words import listed, words

MOST_NOTES = 500
LONGEST_NOTE = 500
MOST_READ = 3
_ALIKE = 0.75
"""The share of their letters that two words need in common, so that a slip of the recognizer's hides no note."""
_SMALL_WORDS = frozenset("the a an that this our my his her their of to in on and is was where who".split())  # noqa: SIM905


def offers(table: Tabletop, seat: str) -> Iterator[Offer]:
    yield Offer("note", Rank.RARE)
    if table.ledger.house.notes_for(table.players().get(seat)):
        yield from offers_of(Rank.RARE, "fix_note remove_note")


def answer(table: Tabletop, command: Command) -> str:
    """The notes that were asked for, of those that the asker may read."""
    about = command.args.get("about")
    found = _matching(table.ledger.house, table.ledger.house.notes_for(_owner(table, command)), about)
    if not found:
        return _none(command)
    latest = found[-1:] if about is None and "note" in words(command.text)[-2:] else found[-MOST_READ:]
    more = f"There are {len(found)} notes. These are the latest. " * (len(latest) == MOST_READ < len(found))
    return more + " ".join(f"Note {note.number}: {_ended(note.text)}" for note in latest)


def _add(table: Tabletop, command: Command) -> Change:
    ledger, house, text = table.ledger, table.ledger.house, _checked(command.args["note"])
    if len(house.notes) >= MOST_NOTES:
        raise UserError(f"I keep {MOST_NOTES} notes at most. Remove one first.")
    written, owner = datetime.now().astimezone().isoformat(timespec="seconds"), _owner(table, command)
    note = Note(house.noted + 1, text, ledger.name, ledger.here.sitting.id, written, round(ledger.clock_s, 1), owner)
    return _change(replace(house, notes=(*house.notes, note), noted=note.number), note, "", "Noted")


def _fix(table: Tabletop, command: Command) -> Change:
    house, old, text = table.ledger.house, _meant(table, command), cleaned(command.args["note"])
    if wrong := cleaned(command.args.get("wrong", "")):
        right = text.rstrip(".")
        text, found = re.subn(rf"(?i)(?<!\w){re.escape(wrong)}(?!\w)", lambda _: right, old.text)
        if not found:
            raise UserError("That note has no such words. Tell me all that it should say.")
    new = replace(old, text=_checked(text))
    notes = tuple(new if note == old else note for note in house.notes)
    return _change(replace(house, notes=notes), new, "correcting ", "The note now says")


def _remove(table: Tabletop, command: Command) -> Change:
    house, old = table.ledger.house, _meant(table, command)
    notes = tuple(note for note in house.notes if note != old)
    return _change(replace(house, notes=notes), old, "removing ", "Removed the note")


def _change(house: House, note: Note, doing: str, done: str) -> Change:
    if note.seat:
        return Change(house, f"{doing}a private note", [], private=True)
    return Change(house, f"{doing}the note", [Say(f"{done}: {_ended(note.text)}", verbatim=True)])


def _meant(table: Tabletop, command: Command) -> Note:
    """A seat changes only its own notes, and the table only everyone's."""
    house, owner, about = table.ledger.house, _owner(table, command), command.args.get("about")
    found = _matching(house, [note for note in house.notes if note.seat == owner], about)
    if not found:
        shared = owner and _matching(house, house.notes_for(None), about)
        raise UserError(
            "That note is the table's. Change it from the table view, or say it." if shared else _none(command)
        )
    if about is not None and len(found) > 1:
        numbers = listed(str(note.number) for note in found[-MOST_READ:])
        raise UserError(f"Several notes fit, such as {numbers}. Say which, as in: note {found[-1].number}.")
    return found[-1]


def _matching(house: House, notes: Sequence[Note], about: str | int | None) -> list[Note]:
    """The note with that number, or else those that hold the most of those words."""
    if about is None:
        return list(notes)
    if (figures := Figures(str(about)).line).isdecimal():
        return [note for note in notes if str(note.number) == figures]
    wanted = _terms(house, str(about))
    hits = [sum(any(_is_like(term, each) for each in _terms(house, note.text)) for term in wanted) for note in notes]
    least = max([1, (len(wanted) + 1) // 2, *hits])
    return [note for note, count in zip(notes, hits, strict=True) if count >= least]


def _terms(house: House, text: str) -> set[str]:
    return {stem(word.removesuffix("'s")) for word in words(house.with_names(text)) if word not in _SMALL_WORDS}


def _is_like(term: str, word: str) -> bool:
    if not term.isascii():  # not every language puts spaces between its words
        return term in word
    return term == word or (len(term) > 4 and OSA.normalized_similarity(term, word) >= _ALIKE)


def _owner(table: Tabletop, command: Command) -> str | None:
    """The player in the seat, whom a private note follows when the sides are switched."""
    seat = seat_of(command)
    return seat and table.players().get(seat, seat)


def _checked(given: str) -> str:
    text = cleaned(given)
    if not 0 < len(text) <= LONGEST_NOTE:
        raise UserError(f"A note holds 1 to {LONGEST_NOTE} characters, and that has {len(text)}. It is not kept.")
    return text


def _none(command: Command) -> str:
    return "I have no such note." if "about" in command.args else "There are no notes yet."


def _ended(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


RULES: dict[str, Rule] = {"note": _add, "fix_note": _fix, "remove_note": _remove}
HANDLERS = handlers(RULES, {"find_notes": answer})
