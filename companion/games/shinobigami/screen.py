"""Shinobigami in the terminal: the skill table, the Plot track and a seat's secrets."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from companion.games.drawing import INK, printable
from companion.games.shinobigami.skills import passed, titled
from companion.games.shinobigami.view import Card, Combat, View

COLUMN = 13
EASY, HARD = 7, 11


def picture(view: View) -> RenderableType:
    track = [_track(view, view.combat)] if view.combat else []
    return Group(_latest(view), _skills(view), *track, *_private(view))


def _name(view: View, who: str) -> Text:
    return Text(view.names([who]), f"bold {INK.get(who, '')}")


def _latest(view: View) -> Text:
    if (check := view.check) and not view.waiting:
        outcome = Text(check.outcome.upper(), "bold green3" if passed(check.outcome) else "bold red1")
        return Text.assemble(_name(view, check.who), f" {check.total} against {check.target or '–'} ", outcome)
    if view.active:
        return Text.assemble("Targets for ", _name(view, view.active))
    return Text('Say "Sensei, Red joins Kurama", then "Sensei, Red learns Footwork".', "dim")


def _skills(view: View) -> Table:
    card = view.ninjas.get(view.active or "")
    table = Table(box=None, padding=0)
    columns = []
    for category, targets in view.targets.items():
        own, lost = card and card.category is category, card and category in card.lost
        style = "strike red1" if lost else f"bold {INK.get(view.active or '', '')}" if own else "bold"
        table.add_column(Text(titled(category), f"underline {style}"), width=COLUMN, no_wrap=True)
        columns.append([_skill(view, card, skill, target) for skill, target in targets.items()])
    for row in zip(*columns, strict=True):
        table.add_row(*row)
    return table


def _skill(view: View, card: Card | None, skill: str, target: int | None) -> Text:
    if card and skill in card.usable:
        style = f"bold reverse {INK.get(view.active or '', '')}"
    elif card and skill in card.skills:
        style = "strike"
    else:
        style = "dim" if target is None or target >= HARD else "bold" if target <= EASY else ""
    return Text.assemble((f"{target or '·':>2} {titled(skill)}", style))


def _track(view: View, combat: Combat) -> RenderableType:
    if not combat.revealed:
        line = Text("Plots  ", "dim")
        for who in dict.fromkeys((*combat.plotted, *combat.awaited)):
            state = combat.plots.get(who, "in") if who in combat.plotted else "…"
            line.append_text(Text.assemble(_name(view, who), f" {state}   ", style="not dim"))
        return line
    track = Table.grid()
    cells = []
    for plot in range(6, 0, -1):
        track.add_column(width=COLUMN)
        names = (_name(view, who) for who, chosen in combat.plots.items() if chosen == plot)
        cells.append(Text.assemble((f" {plot} ", "reverse"), " ", Text(" ").join(names)))
    track.add_row(*cells)
    return track


def _private(view: View) -> Iterator[Text]:
    """What only a seat's own view holds."""
    for who, card in view.ninjas.items():
        ohgi = card.ohgi and " · ".join(filter(None, (card.ohgi.name, titled(card.ohgi.skill or ""), card.ohgi.effect)))
        for title, text in (("Mission", card.mission if view.choices else ""), ("Secret", card.secret), ("Ohgi", ohgi)):
            if text:
                yield Text.assemble(_name(view, who), (f" {title}: ", "dim"), printable(text))
