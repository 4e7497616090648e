"""The exam in the terminal."""

from rich.align import Align
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from companion.games.drawing import INK, big_clock, clock_text
from companion.games.ninjas.state import Outcome, Phase
from companion.games.ninjas.view import LOW_TIME_S, View


def screen(view: View) -> RenderableType:
    seconds = view.seconds_played if view.seconds_left is None else view.seconds_left
    low = view.seconds_left is not None and view.seconds_left <= LOW_TIME_S
    style = "green3" if view.outcome is Outcome.PASSED else "red1" if low else "bold"
    parts: tuple[RenderableType, ...] = (
        big_clock(seconds, style),
        Text(_caption(view, seconds), "dim"),
        Text(),
        _ninjas(view),
    )
    return Group(*map(Align.center, parts))


def _caption(view: View, seconds: int) -> str:
    parts = [f"Level {view.level}", f"{clock_text(seconds)} {'played' if view.seconds_left is None else 'left'}"]
    if view.phase is Phase.ROLL_CALL:
        parts.append('shout "Red!" "Blue!" "Green!" to begin')
    elif "stars" in view.rules:
        parts.append(f"team score {view.score}")
    return " · ".join([*parts, view.outcome.upper()] if view.outcome else parts)


def _ninjas(view: View) -> Table:
    counting, with_roles = "stars" in view.rules, "roles" in view.rules
    table = Table(box=None, header_style="dim", padding=(0, 2))
    table.add_column("Ninja")
    table.add_column("Role" if with_roles else "")
    table.add_column("Stars" if counting else "", min_width=17 if counting else 0)
    table.add_column("Score" if counting else "", justify="right")
    table.add_column(min_width=16)
    for ninja, stars in view.stars.items():
        table.add_row(
            Text(ninja.title(), f"bold {INK[ninja]}"),
            Text((view.roles[ninja] or "none").title() if with_roles else ""),
            Text(" ".join("★" * stars) if counting else "", INK[ninja]),
            Text(str(view.thrown[ninja]) if counting else ""),
            _standing(view, ninja),
        )
    return table


def _standing(view: View, ninja: str) -> Text:
    if ninja in view.called:
        return Text("here", "bold")
    if view.phase is not Phase.PLAYING:
        return Text()
    if ninja == view.front:
        return Text("◀ FRONT, tag now" if view.must_tag else "◀ FRONT", f"bold {INK[ninja]}")
    return Text("down" if "stars" in view.rules and not view.stars[ninja] else "", "italic")
