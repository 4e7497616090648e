"""The chronicle of one game. It is made from the table's views and the open notes, so it holds nothing secret."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from companion.games.chronicle import Account, Fact, Row, TurningPoint
from companion.games.game import TABLE, AnyGame, Moment
from companion.house import House
from companion.inputs import Command, Source
from companion.journal import Sitting
from companion.journal.states import decode_house
from companion.story.course import Saved, Stage, course
from companion.words import sentence


class Remark(Struct, frozen=True):
    """A note that the whole table may read."""

    written: str
    text: str


class Chronicle(Struct, frozen=True):
    game: str
    title: str
    summary: str
    """Its line in the history."""
    began: str | None
    players: list[str]
    standing: str
    missions: list[str]
    turning_points: list[TurningPoint]
    notes: list[Remark]
    chart_title: str
    leader_title: str
    lines: dict[str, str]
    """The title of each of the chart's lines."""
    rows: list[Row]
    timed: bool


def chronicle_of(saved: Saved, games: Mapping[str, AnyGame], sitting: Sitting) -> Chronicle | None:
    """None if no step of it can be read."""
    game = games.get(sitting.game)
    stages = course(saved, game, sitting) if game else []
    while stages and stages[-1].state is None:
        stages.pop()
    if game is None or not stages:
        return None
    chronicler, last = game.chronicler, stages[-1]
    names = sitting.record.names if sitting.record else {}
    view, named = game.view(last.state, TABLE, Moment(sitting.clock_s)), House(names).with_names
    account = chronicler.account(last.state) or _account(game, [stage for stage in stages if stage.state is not None])
    lines = dict.fromkeys(line for row in account.rows for line in (*row.figures, row.leader, row.by) if line)
    return Chronicle(
        game=sitting.game,
        title=game.title,
        summary=named(sitting.record.summary) if sitting.record else "",
        began=(saved.sitting(stages[0].result.sitting) or sitting).began,
        players=[*map(named, chronicler.players(view))] or [*names.values()],
        standing=named(chronicler.standing(view) or game.report(view)),
        missions=[*dict.fromkeys(_missions(stages))],
        turning_points=[replace(each, text=named(each.text)) for each in account.turning_points],
        notes=_notes(saved, stages),
        chart_title=chronicler.chart_title,
        leader_title=chronicler.leader_title,
        lines={line: named(chronicler.line_title(view, line)) for line in lines},
        rows=[replace(row, text=named(row.text)) for row in account.rows],
        timed=account.timed,
    )


def _account(game: AnyGame, stages: Sequence[Stage]) -> Account:
    """A step that changed nothing in the table's view, such as a hidden placing, is left out."""
    chronicler, first = game.chronicler, stages[0].view
    rows = [Row(0, chronicler.chapter(first), "The game began.", {**chronicler.figures(first)})]
    facts, arrivals = {*chronicler.facts(first)}, list[tuple[str, Fact]]()
    for before, after in pairwise(stages):
        if after.view == before.view:
            continue
        when, now = chronicler.chapter(before.view), [*chronicler.facts(after.view)]
        command = after.step.command or Command("")
        for fact in facts - {*now}:
            if fact.lasting or command.call in chronicler.corrections:
                _strike_last(arrivals, fact)
        if command.source is not Source.FILE:  # what a sheet brings with it did not happen in play
            arrivals += ((when, fact) for fact in dict.fromkeys(now) if fact not in facts)
        facts = {*now}
        if after.house == before.house:  # otherwise it was a note or the like, and only the clock changed the view
            figures = {**chronicler.figures(after.view)}
            rows.append(Row(len(rows), when, _told(game, after, explained=bool(when or figures)), figures))
    return Account([TurningPoint(when, fact.text, fact.weight) for when, fact in arrivals], rows)


def _strike_last(arrivals: list[tuple[str, Fact]], fact: Fact) -> None:
    for index in [index for index, (_, each) in enumerate(arrivals) if each == fact][-1:]:
        del arrivals[index]


def _told(game: AnyGame, stage: Stage, *, explained: bool) -> str:
    """The step in its own words. Where nothing else shows what came of it, the game's report follows."""
    command = stage.step.command
    said = (command and game.quote(command)) or stage.step.label
    said = sentence(said, "" if said.endswith((".", "!", "?")) else ".")
    return said if explained else f"{said} {game.report(stage.view)}".strip()


def _missions(stages: Sequence[Stage]) -> Iterator[str]:
    """Those that were played, and not one that gave way to another at once."""
    houses = [stage.house for stage in stages if not stage.house.mission_is_next]
    played = [after for before, after in pairwise(houses) if after == before]
    return (house.mission for house in (*played, *houses[-1:]) if house.mission)


def _notes(saved: Saved, stages: Sequence[Stage]) -> list[Remark]:
    """As they stand today, since a note can be corrected or removed after its game."""
    latest = (saved.entry(sitting.head) for sitting in saved.sittings(limit=1))
    house: House = next((decode_house(entry.state) for entry in latest if entry), None) or stages[-1].house
    sittings = {stage.result.sitting for stage in stages}
    return [Remark(note.written, note.text) for note in house.notes_for(TABLE) if note.sitting in sittings]
