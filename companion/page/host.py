"""The page's side of the table. Everything here runs on the table's loop, and nothing here waits for a browser."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import msgspec

from companion.errors import UserError
from companion.events import Event, Heard, Scene
from companion.games.game import TABLE
from companion.games.offer import Offer
from companion.inputs import Command
from companion.page.background import background
from companion.page.chronicle import told
from companion.page.controls import controls
from companion.page.keys import Keys
from companion.page.messages import (
    BrowserMessage,
    Claim,
    Frame,
    Free,
    Notebook,
    Question,
    Read,
    Renew,
    Reply,
    Seat,
    Seen,
    Tap,
    Tell,
    Upload,
)
from companion.page.orders import check_sight, permitted, read_order, read_tap
from companion.page.talk import Talk
from companion.page.uploads import gather, read_sheet
from companion.table.permission import warning
from companion.table.window import Window

_SENDING_S = 0.001
"""A pause between seats. Without it, the server's thread gets no turn to send until every seat's frame is made."""


@dataclass(eq=False)
class Browser:
    """One open page. Neither of its two functions blocks."""

    table_key: str
    seat_key: str
    post: Callable[[str, bytes], None]
    """Send a message, in place of any of its kind that is still waiting."""
    close: Callable[[], None]
    upload: bytearray = field(default_factory=bytearray, kw_only=True)
    sent: dict[str, bytes] = field(default_factory=dict)


class Host:
    def __init__(self, table: Window, keys: Keys, on_renewal: Callable[[], None]) -> None:
        self._table, self._keys, self._on_renewal = table, keys, on_renewal
        self._browsers: set[Browser] = set()
        self._stale = False
        self._talk = Talk(table)
        self._timed: tuple[Question | None, list[str]] = None, []
        self._background: tuple[object, bytes] = None, b""
        self._controls: dict[str, tuple[Sequence[Offer], Question | None, msgspec.Raw]] = {}

    def show(self, event: Event, at: float) -> None:
        if isinstance(event, Scene):
            self._follow()
        self._talk.show(event, at)
        self._stale = True

    def connect(self, browser: Browser) -> None:
        self._browsers.add(browser)
        self._stale = True

    def disconnect(self, browser: Browser) -> None:
        self._browsers.discard(browser)

    def handle(self, browser: Browser, message: BrowserMessage) -> Reply:
        if browser.table_key != self._keys.table:
            return Reply("This link has been ended.")
        self._stale = True
        seat = self._seat(browser)
        try:
            match message:
                case Tap():
                    return self._play(seat, [read_tap(self._table, seat, message)], message.seen)
                case Tell():
                    return self._play(seat, read_order(self._table, seat, message.line), message.seen)
                case Upload():
                    if document := gather(browser.upload, message):
                        self._table.take(read_sheet(self._table, seat, document))
                case Read():
                    return Reply(told=told(self._table, message.sitting))
                case Claim():
                    return Reply(key=self._claim(browser, message.seat))
                case Free():
                    self._free(browser, message.seat)
                case Renew():
                    return Reply(key=self._renew(browser))
        except UserError as refusal:
            return Reply(str(refusal))
        finally:
            self.publish()  # the page must see what came of a tap before it is free to send another
        return Reply()

    def publish(self) -> None:
        """Bring each page up to date. It costs nothing while none is open."""
        if not self._browsers:
            return
        timed = self._talk.question, self._talk.faded
        if not self._stale and timed == self._timed:
            return
        for browser in tuple(self._browsers):
            if browser.table_key != self._keys.table:
                self.disconnect(browser)
                browser.close()
            elif seating := self._table.seating(self._seat(browser)):
                self._table.take(seating)
        self._stale, self._timed = False, timed
        messages: dict[str, dict[str, bytes]] = {}
        seats = {browser: self._seat(browser) for browser in self._browsers}
        for browser, seat in sorted(seats.items(), key=lambda pair: pair[1] != TABLE):  # everyone watches that one
            if seat not in messages:
                if messages:
                    time.sleep(_SENDING_S)
                messages[seat] = self._messages(seat)
            for kind, message in messages[seat].items():
                if browser.sent.get(kind) != message:
                    browser.sent[kind] = message
                    browser.post(kind, message)

    def _play(self, seat: str, commands: Sequence[Command], seen: Seen | None) -> Reply:
        table, question = self._table, self._talk.question
        if seen and commands:
            check_sight(table, commands[0], seen, question.number if question else -1)
            warnings = (warning(table.offers(seat), command) for command in commands)
            if (warned := next(filter(None, warnings), None)) and warned != seen.warning:
                return Reply(warning=warned)
        for index, command in enumerate(commands):
            if index:  # the one before may have changed whose it is to give
                permitted(table, seat, command)
            heard = Heard(command.call, command.args.get("who"), command.by, table.quote(command))
            self._talk.show(heard, table.announcer.now)
            table.take(command)
        return Reply()

    def _follow(self) -> None:
        here = self._table.position
        self._keys.follow(here.sitting, here.entry, self._table.players(), here.game)

    def _seat(self, browser: Browser) -> str:
        """Asked afresh for every message, so that a seat taken back sees nothing more."""
        self._follow()
        return self._keys.seat_of(browser.seat_key) or TABLE

    def _encoded_background(self) -> bytes:
        here = self._table.position
        if self._background[0] != (key := (here.sitting, here.finished and here.entry)):  # a result can be corrected
            self._background = key, msgspec.json.encode(background(self._table))
        return self._background[1]

    def _controls_of(self, seat: str) -> msgspec.Raw:
        offers, question, kept = self._table.offers(seat), self._talk.question, self._controls.get(seat)
        if kept is None or kept[0] is not offers or kept[1] != question:
            kept = offers, question, msgspec.Raw(msgspec.json.encode(controls(self._table, seat, offers)))
            self._controls[seat] = kept
        return kept[2]

    def _messages(self, seat: str) -> dict[str, bytes]:
        """By kind. The frame comes last, since a page draws itself when that arrives."""
        scene = self._table.scene(seat)
        return {
            "background": self._encoded_background(),
            "notebook": msgspec.json.encode(Notebook(scene.house.notes)),
            "frame": msgspec.json.encode(self._frame(seat, scene)),
        }

    def _frame(self, seat: str, scene: Scene) -> Frame:
        table, here = self._table, self._table.position
        return Frame(
            game=scene.game,
            title=scene.title,
            sitting=here.sitting,
            seat=seat,
            seats=[Seat(name, title, self._keys.taken(name)) for name, title in self._table.seats().items()],
            view=scene.view,
            layout=table.setup.games[scene.game].layout(scene.view).reworded(table.with_names),
            status=scene.status,
            paused=scene.paused,
            clock_runs=here.clock_runs,
            volume=scene.volume,
            sensitivity=table.preferences["sensitivity"],
            heard=self._talk.heard,
            said=self._talk.said,
            question=self._talk.question,
            roll=self._talk.roll,
            rolls=self._talk.rolls,
            entry=here.entry,
            under_way=here.under_way,
            last_step=here.last_step,
            teaching=here.teaching,
            faded=self._talk.faded,
            faults=[(health.fault or "", health.cure) for health in table.announcer.health.faults],
            timers=scene.timers,
            names=scene.house.names,
            counters=scene.house.counts,
            mission=scene.house.mission,
            controls=self._controls_of(seat),
        )

    def _claim(self, browser: Browser, seat: str) -> str:
        if self._seat(browser) != TABLE:
            raise UserError("Leave this seat first.")
        if seat not in self._table.seats():
            raise UserError("This game has no such seat.")
        if self._keys.taken(seat):
            raise UserError("That seat is taken. If it is yours, take it back first.")
        browser.seat_key = self._keys.claim(seat, browser.seat_key)
        self._table.announcer.say(f"{self._table.seats()[seat]}'s seat is taken.")
        return browser.seat_key

    def _free(self, browser: Browser, seat: str) -> None:
        if self._seat(browser) not in (TABLE, seat):
            raise UserError("That is done from the table view.")
        if not self._keys.taken(seat):
            raise UserError("That seat is free already.")
        self._keys.free(seat)
        if unseating := self._table.unseating(seat):
            self._table.take(unseating)
        self._table.announcer.say(f"{self._table.seats()[seat]}'s seat has been taken back, and is free.")

    def _renew(self, browser: Browser) -> str:
        if self._seat(browser) != TABLE:
            raise UserError("That is done from the table view.")
        self._keys.renew()
        browser.table_key = self._keys.table
        self._on_renewal()
        self._table.announcer.say("The page has a new link. The old links and seats are closed.")
        return self._keys.table
