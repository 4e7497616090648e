"""The page's side of the table. Everything here runs on the table's loop, and nothing here waits for a browser."""

from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec

from companion.cues import Say
from companion.errors import UserError
from companion.events import Event, Heard, Rolled, Scene
from companion.games.game import TABLE
from companion.page.background import background
from companion.page.keys import Keys
from companion.page.messages import BrowserMessage, Claim, Frame, Free, Question, Renew, Reply, Seat, Tell
from companion.page.orders import read_order
from companion.table.window import Window
from companion.terminal.lines import heard_text


@dataclass(eq=False)
class Visitor:
    """One open page. Its two functions return at once."""

    table_key: str
    seat_key: str
    post: Callable[[str, bytes], None]
    """Send a message, in place of any of its kind that is still waiting."""
    dismiss: Callable[[], None]
    sent: dict[str, bytes] = field(default_factory=dict)
    last_seat: tuple[str, str] | None = None
    """The game and the seat that it last held."""


class Host:
    def __init__(self, table: Window, keys: Keys, on_renewal: Callable[[], None]) -> None:
        self._table, self._keys, self._on_renewal = table, keys, on_renewal
        self._visitors: set[Visitor] = set()
        self._stale = False
        self._sitting: int | None = None
        self._background: bytes | None = None
        self._heard = self._said = ""
        self._said_at = -1.0
        self._question: Question | None = None
        self._roll: Rolled | None = None
        self._rolls = 0
        self._rolled_in: int | None = None

    def show(self, event: Event, at: float) -> None:
        match event:
            case Scene():
                self._follow()
            case Heard():
                self._heard = heard_text(event)
            case Say():
                self._said = f"{self._said} {event.text}" if at == self._said_at else event.text
                self._said_at = at
            case Rolled():
                self._roll, self._rolls, self._rolled_in = event, self._rolls + 1, self._table.position.sitting
        self._stale = True

    def arrive(self, visitor: Visitor) -> None:
        self._visitors.add(visitor)
        self._stale = True

    def leave(self, visitor: Visitor) -> None:
        self._visitors.discard(visitor)

    def grant(self, visitor: Visitor, wish: BrowserMessage) -> Reply:
        if visitor.table_key != self._keys.table:
            return Reply("This link has been ended.")
        self._stale = True
        try:
            match wish:
                case Tell():
                    for command in read_order(self._table, self._seat(visitor), wish.line):
                        self._table.take(command)
                case Claim():
                    return Reply(key=self._claim(visitor, wish.seat))
                case Free():
                    self._free(visitor, wish.seat)
                case Renew():
                    return Reply(key=self._renew(visitor))
        except UserError as refusal:
            return Reply(str(refusal))
        return Reply()

    def publish(self) -> None:
        """Bring each page up to date. It costs nothing while none is open."""
        if not self._visitors:
            return
        asked = self._table.announcer.question
        question = Question(asked.text, asked.yes is not None) if asked else None
        if not self._stale and question == self._question:
            return
        self._stale, self._question = False, question
        self._background = self._background or msgspec.json.encode(background(self._table))
        frames: dict[str, bytes] = {}
        for visitor in tuple(self._visitors):
            if visitor.table_key != self._keys.table:
                self.leave(visitor)
                visitor.dismiss()
                continue
            if (seat := self._seat(visitor)) != TABLE:
                visitor.last_seat = self._table.position.game, seat
            if seat not in frames:
                frames[seat] = msgspec.json.encode(self._frame(seat))
            for kind, message in (("background", self._background), ("frame", frames[seat])):
                if visitor.sent.get(kind) != message:
                    visitor.sent[kind] = message
                    visitor.post(kind, message)

    def _follow(self) -> None:
        here = self._table.position
        self._keys.follow(here.sitting, here.entry, self._table.seats())
        if here.sitting != self._sitting:
            self._sitting, self._background = here.sitting, None

    def _seat(self, visitor: Visitor) -> str:
        """Asked afresh for every message, so that a seat taken back sees nothing more."""
        self._follow()
        return self._keys.seat_of(visitor.seat_key) or TABLE

    def _frame(self, seat: str) -> Frame:
        table, here, scene = self._table, self._table.position, self._table.scene(seat)
        return Frame(
            game=scene.game,
            title=scene.title,
            sitting=here.sitting,
            seat=seat,
            seats=[Seat(name, title, self._keys.taken(name)) for name, title in self._table.seats().items()],
            view=scene.view,
            status=scene.status,
            paused=scene.paused,
            clock_runs=here.clock_runs,
            volume=scene.volume,
            sensitivity=table.preferences["sensitivity"],
            heard=self._heard,
            said=self._said,
            question=self._question,
            roll=self._roll if self._rolled_in == self._sitting else None,
            rolls=self._rolls,
        )

    def _claim(self, visitor: Visitor, seat: str) -> str:
        if self._seat(visitor) != TABLE:
            raise UserError("Leave this seat first.")
        if seat not in self._table.seats():
            raise UserError("This game has no such seat.")
        if self._keys.taken(seat):
            raise UserError("That seat is taken. If it is yours, take it back first.")
        visitor.seat_key = self._keys.claim(seat)
        if visitor.last_seat != (self._table.position.game, seat):  # sitting down again for the next game is no news
            self._table.announcer.say(f"{self._table.seats()[seat]}'s seat is taken.")
        return visitor.seat_key

    def _free(self, visitor: Visitor, seat: str) -> None:
        if self._seat(visitor) not in (TABLE, seat):
            raise UserError("That is done from the table view.")
        if not self._keys.taken(seat):
            raise UserError("That seat is free already.")
        self._keys.free(seat)
        for each in self._visitors:
            if each.last_seat == (self._table.position.game, seat):
                each.last_seat = None
        self._table.announcer.say(f"{self._table.seats()[seat]}'s seat has been taken back, and is free.")

    def _renew(self, visitor: Visitor) -> str:
        if self._seat(visitor) != TABLE:
            raise UserError("That is done from the table view.")
        self._keys.renew()
        visitor.table_key = self._keys.table
        self._on_renewal()
        self._table.announcer.say("The page has a new link. The old links and seats are closed.")
        return self._keys.table
