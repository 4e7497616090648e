"""The full-screen view."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from rich.align import Align
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from companion.cues import BAR_LEDS, Glow, Say
from companion.events import Event, Heard, Notice, Scene, Status
from companion.games.drawing import INK
from companion.games.game import AnyGame
from companion.games.layout import clock_text
from companion.house import House
from companion.inputs import COLOURS, NearMiss
from companion.terminal.help import help_page, key_line
from companion.terminal.lines import heard_text, printable, warn

WIDTH = 82
METER_CELLS = 12
EXCHANGES = 4
NOTICE_S = 30.0
"""After this, a notice is only on the help page."""
KEYS = "r b g y p players · d dice · s Sensei · u undo · Shift holds · Enter types"
"""As a footer, it stands for the keys of the game in play."""
_STATUS_INK = {Status.STARTING: "dim", Status.LISTENING: "green3", Status.MUTED: "gold1", Status.FAULTY: "red1"}


class _Exchange(NamedTuple):
    at: float
    heard: str = ""
    said: str = ""


class LiveView:
    """Keeps the latest events. rich draws them on its own thread, so a slow terminal never holds up the game."""

    def __init__(self, games: Mapping[str, AnyGame], footer: str = KEYS) -> None:
        self.level: Callable[[], float] | None = None
        """The microphone's level, from 0 to 1."""
        self.typing: str | None = None
        self.helping = False
        self.badge = ""
        """Something that must stay in sight, such as that audio is being recorded."""
        self._games, self._footer = games, footer
        self._scene: Scene | None = None
        self._exchanges: deque[_Exchange] = deque(maxlen=EXCHANGES)
        self._began = time.monotonic()
        """When the run's own clock stood at zero."""
        self._link = ""
        self._qr_code: Text | None = None
        self._notices: deque[tuple[float, str]] = deque(maxlen=3)
        self._live = Live(console=Console(), screen=True, refresh_per_second=10, get_renderable=self.draw)

    def start(self) -> None:
        self._live.start()

    def close(self) -> None:
        """Leave the last scene, and the notices, on the ordinary screen."""
        self._live.stop()
        if self._scene:
            self._live.console.print(self._board(self._scene))
        for _, notice in self._notices:
            warn(notice)

    def show_link(self, link: str) -> None:
        """Keep the table page's link in sight, with its QR code where there is room."""
        self._link, self._qr_code = link, _qr_code(link)

    def show(self, event: Event, at: float) -> None:
        self._began = time.monotonic() - at
        match event:
            case Scene():
                self._scene = event
            case Heard() | NearMiss():
                self._exchanges.append(
                    _Exchange(at, heard_text(event, self._scene.house.with_names if self._scene else str))
                )
            case Say() if self._exchanges and (last := self._exchanges[-1]).at == at:
                self._exchanges[-1] = last._replace(said=f"{last.said} {event.text}".strip())
            case Say():
                self._exchanges.append(_Exchange(at, said=event.text))
            case Notice():
                self._notices.append((at, event.text))

    def draw(self) -> RenderableType:
        scene = self._scene
        if scene is None:
            return Text("Starting…")
        if self.helping:
            return Align.center(self._help(scene), width=WIDTH)
        play = self._play(scene, self._live.console.height - bool(self._qr_code))
        return self._with_link(play, self._qr_code) if self._qr_code else Align.center(play, width=WIDTH)

    def _play(self, scene: Scene, height: int) -> Group:
        """The last reply is always whole. Then room goes to the notices, the board, and earlier exchanges."""
        footer = key_line(self._games[scene.game]) if self._footer == KEYS else self._footer
        prompt = Text(f" > {self.typing}▏", "bold") if self.typing is not None else Text(f" {footer}", "dim")
        *earlier, last = tuple(self._exchanges) or (_Exchange(0.0),)
        status = self._rows(Group(self._panel_row(scene), *_timers(scene), *_house(scene.house), prompt))
        talk = self._rows(_talk(last, faded=False))
        room = max(0, height - len(status) - len(talk))
        notices = self._rows(Group(*self._notice_texts(time.monotonic() - self._began - NOTICE_S)))[:room]
        room -= len(notices)
        board = self._rows(self._board(scene))
        if len(board) > room:
            cut = self._rows(self._board(scene, "more in a taller window"))
            board = cut[: room - 1] + cut[-1:] if room > 1 else []
        room -= len(board)
        for exchange in reversed(earlier):
            rows = self._rows(_talk(exchange, faded=True))
            if (room := room - len(rows)) >= 0:
                talk = rows + talk
        return Group(Segments(segment for row in (*board, *status, *talk, *notices) for segment in row))

    def _rows(self, shown: RenderableType) -> list[list[Segment]]:
        console = self._live.console
        options = console.options.update(width=min(WIDTH, console.width), height=None)
        return console.render_lines(shown, options, new_lines=True)

    def _notice_texts(self, since: float) -> list[Text]:
        return [Text(f" {printable(text)}", "gold1") for at, text in tuple(self._notices) if at >= since]

    def _help(self, scene: Scene) -> RenderableType:
        page = help_page(self._games[scene.game], scene.view)
        title, way_out = Text(scene.title, "bold"), "Any key goes back"
        return Group(Panel(page, title=title, subtitle=way_out, border_style="grey50"), *self._notice_texts(0.0))

    def _with_link(self, play: Group, code: Text) -> RenderableType:
        console, rows = self._live.console, code.plain.splitlines()
        link = Text(" page ", "dim").append(self._link, f"not dim link {self._link}")
        if console.width >= WIDTH + len(rows[0]) + 2:
            beside = Table.grid(padding=(0, 1))
            beside.add_column(width=WIDTH)
            beside.add_row(Group(play, link), code)
            return Align.center(beside)
        play_rows = len(console.render_lines(play, console.options.update(width=WIDTH, height=None)))
        if console.height > play_rows + len(rows):
            return Align.center(Group(play, link, Align.center(code)), width=WIDTH)
        if self.typing == "":
            hint = Text(" Type a command, or press Enter again to go back.", "dim")
            return Align.center(Group(Align.center(code), link, hint), width=WIDTH)
        return Align.center(Group(play, link.append(" · Enter: QR code")), width=WIDTH)

    def _board(self, scene: Scene, note: str = "") -> Panel:
        notes = " · ".join(filter(None, ["PAUSED" if scene.paused else "", self.badge, note]))
        subtitle = Text(notes, "bold red1") if notes else None
        board = self._games[scene.game].screen(scene.view, scene.house.with_names)
        return Panel(board, title=Text(scene.title, "bold"), subtitle=subtitle, width=WIDTH, border_style="grey50")

    def _panel_row(self, scene: Scene) -> Text:
        row = Text(" ")
        for colour in COLOURS:
            if colour in COLOURS[:3] or colour in scene.lights.players:
                row.append(f"{_led(scene.lights.players.get(colour, Glow.OFF))} {colour[0].upper()}  ", INK[colour])
        glows = (scene.lights.bar_glow if led < scene.lights.bar else Glow.OFF for led in range(BAR_LEDS))
        row.append(f" {' '.join(map(_led, glows))}   ", "gold1")
        parts = f": {', '.join(scene.faulty)}" if scene.faulty and scene.status is Status.FAULTY else ""
        row.append(f"● {scene.status}{parts}", _STATUS_INK[scene.status])
        if self.level and not {"microphone", "recognizer"} & {*scene.faulty}:
            filled = round(self.level() * METER_CELLS)
            row.append("   mic ", "dim").append("▮" * filled, "green3").append("▯" * (METER_CELLS - filled), "dim")
        return row


def _talk(exchange: _Exchange, *, faded: bool) -> Table:
    talk = Table.grid(padding=(0, 1))
    talk.add_column(style="dim", width=6, justify="right")
    talk.add_column(overflow="fold")
    for lead, text, style in (("heard", exchange.heard, "bold"), ("said", exchange.said, "italic")):
        if text:
            talk.add_row(lead, Text(printable(text), "dim" if faded else style))
    return talk


def _timers(scene: Scene) -> list[Text]:
    each = (f"{printable(t.name)} {clock_text(t.seconds_left)}{' paused' * t.paused}" for t in scene.timers)
    return [Text(" timers ", "dim").append(" · ".join(each), "not dim cyan")] if scene.timers else []


def _house(house: House) -> list[Text]:
    """Of the notes there is only the start of the latest, so that they cannot crowd out the board."""
    lines = {
        "counters": " · ".join(f"{name} {value}" for name, value in house.counts.items()),
        "mission": house.mission,
        "note": house.notes[-1].text if house.notes else "",
    }
    return [
        Text(f" {lead} ", "dim", no_wrap=lead == "note", overflow="ellipsis").append(printable(text), "not dim cyan")
        for lead, text in lines.items()
        if text
    ]


def _qr_code(link: str) -> Text:
    """Two modules to a cell, and black on white whatever the terminal's colours."""
    import segno

    rows = [list(row) for row in segno.make(link, error="l").matrix_iter(border=2)]
    rows.append([0] * len(rows[0]))
    pairs = zip(rows[::2], rows[1::2], strict=True)
    lines = ("".join(" ▄▀█"[2 * top + low] for top, low in zip(*pair, strict=True)) for pair in pairs)
    return Text("\n".join(lines), "grey0 on grey100", no_wrap=True)


def _led(glow: Glow) -> str:
    frames = {Glow.OFF: "○", Glow.ON: "●", Glow.BLINK: "●○", Glow.PULSE: "○◔◑●◑◔"}[glow]
    return frames[int(time.monotonic() * 4) % len(frames)]
