"""The manor in the terminal, as one seat knows it."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from companion.games.raid.state import Kind, Stage
from companion.games.raid.view import FigureView, SpaceView, View

_INK = {
    Kind.NINJA: "dodger_blue1",
    Kind.DAIMYO: "green3",
    Kind.WIFE: "default",
    Kind.CAPTAIN: "gold1",
    Kind.SAMURAI: "red1",
    Kind.CIVILIAN: "default",
}


def picture(view: View) -> RenderableType:
    noise = Text(" noise ", "black on gold1") if view.noise else Text("all quiet", "green3")
    return Group(Text(" ALARM ", "bold white on red3") if view.alarm else noise, _manor(view), *_placing(view))


def _manor(view: View) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column()
    if view.beyond_walls:
        table.add_row(Text("  beyond the walls", "dim"), Text("  ").join(_figures(view.beyond_walls)))
    unseen = []
    for space in view.spaces:
        mark, style = ("○", "green3") if space.outside else ("■", "dim") if space.blinded else ("□", "bold")
        contents = [*_figures(space.figures), *_things(space)]
        if space.blinded and view.seat != "defender" and not contents:
            unseen.append(space.name.replace(" ", "\xa0"))
        else:
            table.add_row(Text(f"{mark} {space.name}", style), Text("  ").join(contents or [Text("·", "dim")]))
    if unseen:  # on one row, to leave a small screen room for the reply
        table.add_row(Text("■ blinded", "dim"), Text(", ".join(unseen), "dim"))
    return table


def _figures(figures: Sequence[FigureView]) -> Iterator[Text]:
    """Figures of one kind and condition share an entry: "samurai 3,4 zz", or "2 samurai zz" while hidden."""
    groups: dict[tuple[Kind, bool, str], list[str]] = {}
    for each in figures:
        groups.setdefault((each.kind, each.hidden, _marks(each)), []).append(each.name.partition(" ")[2])
    for (kind, hidden, marks), numbers in groups.items():
        who = f"{kind}×{len(numbers)}" if hidden and len(numbers) > 1 else f"{kind} {','.join(filter(None, numbers))}"
        style = "dim strike" if marks == "out" else f"bold {_INK[kind]}" if "awake" in marks else _INK[kind]
        yield Text.assemble((who.strip().replace(" ", "\xa0"), style), (f"\xa0{marks}" if marks else "", "dim"))


def _marks(figure: FigureView) -> str:
    if figure.out:
        return "out"
    sleep = [] if figure.kind is Kind.NINJA or figure.awake is None else ["awake" if figure.awake else "zz"]
    return "\xa0".join(sleep + ["stunned"] * figure.stunned + ["✚" * figure.wounds] * bool(figure.wounds))


def _things(space: SpaceView) -> Iterator[Text]:
    if space.smoke:
        yield Text("≈\xa0smoke", "italic")
    if space.prize:
        yield Text("◆\xa0prize", "gold1")
    if space.casket and not space.casket.emptied:
        yield Text(f"▣\xa0{space.casket.weapon}", "medium_purple1")


def _placing(view: View) -> Iterator[Text]:
    if view.stage is not Stage.PLAY:
        yield Text('Say "place at random" or load a placement. Then say "start the raid".', "dim")
    if view.forces and view.stage is Stage.SETUP:
        yield Text(" · ").join(Text(f"{kind} {count.placed}", _INK[kind]) for kind, count in view.forces.items())
    for fault in view.faults:
        yield Text(f"! {fault.rule}{f' ({fault.space})' if fault.space else ''}.", "red1")
