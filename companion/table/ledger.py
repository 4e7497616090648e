"""The sitting in play. Every change to it goes through the journal."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from companion.cues import Say
from companion.events import Notice
from companion.games.game import AnyGame, Opening, Record
from companion.games.records import NameRecord, name_records
from companion.house import House
from companion.inputs import Command
from companion.journal import Entry, Journal, Kind, Sitting
from companion.journal.places import Place, Places
from companion.journal.states import encode_state


class Ledger:
    def __init__(self, games: Mapping[str, AnyGame], journal: Journal, name: str | None, opening: Opening) -> None:
        """Take up the named game, or else the last one played, where it was left."""
        self._games, self._journal = games, journal
        self._places = Places(games, journal)
        self._here = self._places.last()
        self._followed_from: Place | None = None
        self._followed: dict[str | int, Place | None] = {}
        self.clock_s = self._here.sitting.clock_s if self._here else 0.0
        self.resumed = self.go_to(name or (self.name if self._here else next(iter(games))), opening, None)

    @property
    def here(self) -> Place:
        if self._here is None:
            raise RuntimeError("the ledger has no sitting yet")
        return self._here

    @property
    def name(self) -> str:
        return self.here.sitting.game

    @property
    def game(self) -> AnyGame:
        return self._games[self.name]

    @property
    def state(self) -> Any:
        return self.here.state

    @property
    def house(self) -> House:
        return self._here.house if self._here else House()

    @property
    def step(self) -> int | None:
        """It names the last step that undo would take back, and is the same again when play is undone to here."""
        return self.here.entry.undo_to

    def commit(
        self, state: Any, command: Command | None, faces: tuple[int, ...] = (), label: str | None = None
    ) -> None:
        """Add a step to this sitting. One with no label is minor."""
        self._step(self.here.sitting, state, self.house, command, faces, label)

    def keep(self, house: House, command: Command | None, label: str | None = None) -> None:
        """Add a step that changes only the house. One with no label is minor."""
        self._step(self.here.sitting, self.state, house, command, (), label)

    def begin(self, name: str, state: Any, command: Command | None, faces: tuple[int, ...], label: str) -> None:
        """Open a new sitting, or go on with one that was saved. A mission that was played stays with its game."""
        record = self._games[name].record(state)
        if earlier := self._saved_sitting(name, record.key if record else None):
            left = self._places.following(self.here.entry, lambda _: earlier.head)
            house = replace(self.house, mission=left.house.mission if left else "", mission_is_next=False)
            self._step(earlier, state, house, command, faces, label)
            return
        played = self._here and self._here.sitting.record and not self.house.mission_is_next
        house = replace(self.house, mission="" if played else self.house.mission, mission_is_next=False)
        self._step(Sitting(self._journal.next_sitting(), name, head=0), state, house, command, faces, label)

    def go_to(self, name: str, opening: Opening, command: Command | None) -> bool:
        """Take up a game's unfinished sitting, and say so, or else open a new one."""
        game, here = self._games[name], self._here
        staying = here is not None and here.sitting.game == name
        last = here if staying else self._places.last(name)
        record = game.record(last.state) if last else None
        if last and record and (not record.finished or game.clock_runs(last.state)):
            if not staying:
                house = replace(self.house, mission=last.house.mission, mission_is_next=False)
                self._step(last.sitting, last.state, house, command, (), f"going to {game.title}")
            return True
        state = game.new(last.state if last else None, opening)
        if last is None or record or not staying:
            self.begin(name, state, command, (), "the new game" if staying else f"going to {game.title}")
        elif state != last.state:
            self.commit(state, command)
        return False

    def undo(self, command: Command) -> str | None:
        """Take back the last step, and give its name."""
        undone = self.here.entry
        before = self._places.following(undone, lambda entry: entry.undo_to)
        if before is None:
            return None
        state = before.state
        if before.entry.sitting == undone.sitting:  # to take back a note must not take back what the clock did since
            state = self.state if self.changed_house() else self.game.after_undo(before.state, self.state)
        entry = replace(before.entry, kind=Kind.UNDO, command=command, faces=(), redo_to=undone.seq)
        self._add(Place(entry, before.sitting, state, before.house), drop=undone.opened)
        return undone.label

    def redo(self, command: Command) -> str | None:
        after = self._places.following(self.here.entry, lambda entry: entry.redo_to)
        if after is None:
            return None
        self._add(dataclasses.replace(after, entry=replace(after.entry, kind=Kind.REDO, command=command, faces=())))
        return after.entry.label

    def changed_house(self) -> bool:
        """Whether the step that undo would take back changed the house, and so left the game alone."""
        before, step = self.peek("undo"), self.after(self.step)
        return before is not None and step is not None and step.house != before.house

    def peek(self, call: str) -> Place | None:
        """Where an undo, or a redo, would lead."""
        return self._follow_from_here(call, attrgetter(f"{call}_to"))

    def after(self, seq: int | None) -> Place | None:
        """The entry that followed another. After an `undo_to`, it is the step that undo would take back."""
        return None if seq is None else self._follow_from_here(seq, lambda _: seq + 1)

    def _follow_from_here(self, key: str | int, link: Callable[[Entry], int | None]) -> Place | None:
        """Kept until the next step, since each seat's page asks whether it may undo."""
        if self._followed_from is not self.here:
            self._followed_from, self._followed = self.here, {}
        if key not in self._followed:
            self._followed[key] = self._places.following(self.here.entry, link)
        return self._followed[key]

    def entries_from(self, seq: int) -> list[Entry]:
        return list(filter(None, map(self._journal.entry, range(seq, self.here.entry.seq + 1))))

    def history(self, game: str, limit: int) -> tuple[list[Sitting], int | None]:
        """A game's latest sittings, less one still in play, and its best score ever."""
        here, scores = self.here.sitting.id, self._journal.scores(game)
        sittings = [each for each in self._journal.sittings(game, limit) if each.id != here or here in scores]
        return sittings, max((score for score in scores.values() if score is not None), default=None)

    def save_clock(self) -> None:
        if self.clock_s != self.here.sitting.clock_s:
            self._here = dataclasses.replace(self.here, sitting=replace(self.here.sitting, clock_s=self.clock_s))
            self._journal.update(self._here.sitting)

    def news(self) -> Iterator[Notice | Say]:
        """What could not be read, since this was last asked."""
        if aside := self._journal.set_aside_as:
            self._journal.set_aside_as = None
            yield Notice(
                f"The journal was damaged, so it was set aside as {aside}. What could be read is in a new one."
            )
            yield Say("The saved games were damaged. I have kept what I could read.")
        if skipped := self._places.news():
            yield Notice(skipped)
            yield Say("I could not read part of a saved game, so I skipped it.")

    def past_sittings(self, limit: int | None = None) -> list[Sitting]:
        """This game's other finished sittings, the latest first."""
        numbers = sorted(self._journal.scores(self.name).keys() - {self.here.sitting.id}, reverse=True)
        return list(filter(None, map(self._journal.sitting, numbers[:limit])))

    def count(self) -> int:
        return len(self._past_scores())

    def best_score(self) -> int | None:
        return max((score for score in self._past_scores() if score is not None), default=None)

    def played_s(self, key: str) -> float:
        earlier = self._saved_sitting(self.name, key)
        return earlier.clock_s if earlier else 0.0

    def records(self) -> list[NameRecord]:
        return name_records(sitting.record for sitting in self._journal.sittings())

    def _saved_sitting(self, name: str, key: str | None) -> Sitting | None:
        sittings = self._journal.sittings(name) if key else []
        return next((each for each in sittings if each.record and each.record.key == key), None)

    def _past_scores(self) -> list[int | None]:
        here = self.here.sitting.id
        return [score for number, score in self._journal.scores(self.name).items() if number != here]

    def _step(
        self,
        sitting: Sitting,
        state: Any,
        house: House,
        command: Command | None,
        faces: tuple[int, ...],
        label: str | None,
    ) -> None:
        if label is None:
            entry = replace(self.here.entry, kind=Kind.MINOR, command=command, faces=faces)
        else:
            undo_to = self._here.entry.seq if self._here else None
            entry = Entry(0, sitting.id, Kind.STEP, 0, command, faces, b"", label, not sitting.head, undo_to)
        self._add(Place(entry, sitting, state, house))

    def _add(self, place: Place, *, drop: bool = False) -> None:
        entry, sitting, state, left = place.entry, place.sitting, place.state, None
        if self._here is None or self._here.sitting.id != sitting.id:
            left = replace(self._here.sitting, clock_s=self.clock_s, dropped=drop) if self._here else None
            self.clock_s = sitting.clock_s
        record: Record | None = self._games[sitting.game].record(state)
        record = record and replace(
            record, names=_names_in(sitting.record, place.house, undoing=entry.kind is Kind.UNDO)
        )
        begins = record and not sitting.record and entry.kind in (Kind.STEP, Kind.MINOR)
        began = datetime.now().astimezone().isoformat(timespec="seconds") if begins else sitting.began
        encoded = encode_state(state, place.house, began)
        entry = replace(entry, seq=self._journal.next_seq(), clock_s=self.clock_s, state=encoded)
        sitting = replace(sitting, head=entry.seq, clock_s=self.clock_s, record=record, began=began, dropped=False)
        self._journal.add(entry, sitting, left)
        self._here = Place(entry, sitting, state, place.house)


def _names_in(before: Record | None, house: House, *, undoing: bool) -> dict[str, str]:
    """A finished game stays with those who played it, when they then leave or change colours."""
    played = before.names if before and before.finished else {}
    played = {colour: name for colour, name in played.items() if colour in house.names or not undoing}
    return {colour: name for colour, name in house.names.items() if name not in played.values()} | played
