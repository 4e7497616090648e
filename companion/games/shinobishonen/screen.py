"""The scroll in the terminal."""

from itertools import zip_longest

from rich.align import Align
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from companion.games.drawing import INK
from companion.games.shinobishonen.hours import HOURS, WATCH, scene_setter
from companion.games.shinobishonen.scroll import DOMAINS, Domain, Protagonist
from companion.games.shinobishonen.state import Trouble
from companion.games.shinobishonen.values import HIGHEST, TRIANGLE, read_value, triangles
from companion.games.shinobishonen.view import TROUBLE_BUTTONS, View

_MOON, _SUN = "light_steel_blue", "gold1"
_TROUBLE_INK = {trouble: INK[button] for button, trouble in TROUBLE_BUTTONS.items()}
_CLOSED, _OPEN, _BEGUN = "▲", "△", {1: "╱", 2: "Λ"}
_SIDE_WIDTH, _MIDDLE_WIDTH = 34, 9


def picture(view: View) -> RenderableType:
    cast = f" · Night is the {view.cast['night'].title()}" if view.cast else ""
    title = Text.assemble((view.title, "bold"), f" · day {view.day}", (cast, "dim"))
    parts: tuple[RenderableType, ...] = (title, _hours(view), Text(), _scroll(view), _last_test(view))
    return Group(*map(Align.center, parts))


def _hours(view: View) -> Text:
    names = []
    for hour in HOURS:
        ink = _SUN if scene_setter(hour) == "day" else _MOON
        name = hour.title()
        names.append(Text(f"[{name}]", f"bold reverse {ink}") if hour == view.hour else Text(name, ink))
    return Text(" ").join([*names[:WATCH], Text("│", "dim"), *names[WATCH:]])


def _scroll(view: View) -> Table:
    table = Table.grid()
    table.add_column(width=_SIDE_WIDTH, justify="right", no_wrap=True)
    table.add_column(width=_MIDDLE_WIDTH, justify="center")
    table.add_column(width=_SIDE_WIDTH, no_wrap=True)
    table.add_row(*_trouble(view, "turmoil", view.turmoil))
    spent = Text(f"{view.lines_drawn}/{view.budget}", "bold red1" if view.lines_drawn > view.budget else "dim")
    table.add_row(_name(view, "moon", _MOON), spent, _name(view, "sun", _SUN))
    table.add_row(Text("Moon strength, Sun resilience", "dim"), "", Text("Sun strength, Moon resilience", "dim"))
    for domain in DOMAINS:
        _add_domain(table, view, domain)
    table.add_row(*_trouble(view, "shame", view.shame))
    return table


def _name(view: View, who: Protagonist, ink: str) -> Text:
    return Text(who.upper() + (f", {view.ages[who]}" if view.ages[who] else ""), f"bold {ink}")


def _add_domain(table: Table, view: View, domain: Domain) -> None:
    """Both sides grow outward from the middle."""
    moon, sun = view.scroll["moon"][domain], view.scroll["sun"][domain]
    left, right = Text(" ").join(_track(moon.strength, _MOON)[::-1]), Text(" ").join(_track(sun.strength, _SUN))
    table.add_row(left, Text(domain.upper(), "bold"), right)
    for place, (moon_line, sun_line) in enumerate(zip_longest(moon.written, sun.written, fillvalue=""), 1):
        table.add_row(Text(moon_line, "italic"), Text(str(place), "dim"), Text(sun_line, "italic"))


def _track(value: str, ink: str) -> list[Text]:
    closed, lines = divmod(read_value(value), TRIANGLE)
    marks = [Text(_CLOSED, ink)] * closed + ([Text(_BEGUN[lines], f"bold {ink}")] if lines else [])
    return [*marks, *[Text(_OPEN, "dim")] * (triangles(HIGHEST) - len(marks)), Text(value, "bold")]


def _trouble(view: View, trouble: Trouble, value: str) -> tuple[Text, Text, Text]:
    ink = _TROUBLE_INK[trouble]
    note = Text("full" if trouble in view.peaked else "stung this hour" if trouble in view.stung else "", "italic")
    return note, Text(trouble.upper(), f"bold {ink}"), Text(" ").join(_track(value, ink))


def _last_test(view: View) -> Text:
    test = view.last_test
    if test is None:
        return Text()
    terms = f"{test.who.title()} {test.domain} {test.aspect} {test.value}, {test.edge}"
    faces = " ".join(map(str, test.faces))
    return Text.assemble((f"\n{terms} · {faces} · sting {test.sting} · ", "dim"), (str(test.outcome), "bold"))
