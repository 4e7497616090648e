"""A scroll as a TOML file. docs/games/shinobishonen.md gives the format."""

from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from companion.documents import Document, fold
from companion.games.shinobishonen.hours import Hour, scene_setter
from companion.games.shinobishonen.scroll import (
    DOMAINS,
    LEAST_AGES,
    LONGEST_LINE,
    MOST_AGES,
    MOST_WRITTEN,
    PROTAGONISTS,
    Scroll,
    Track,
    one_line,
)
from companion.games.shinobishonen.state import CLIMAX_HOURS, LONGEST_TITLE, TROUBLES, Progress, Story, Trouble
from companion.games.shinobishonen.values import HIGHEST, Value, read_value, value_text
from companion.words import counted, words

_OR_WAIVE = "or put check_budget = false at the top of the file."

_Lines = Annotated[tuple[Annotated[str, Meta(max_length=LONGEST_LINE)], ...], Meta(max_length=MOST_WRITTEN)]


class _Written(Struct):
    body: _Lines = ()
    heart: _Lines = ()
    mind: _Lines = ()


class _Side(Struct):
    age: Annotated[int, Meta(ge=15, le=40)] | None = None
    # A value may be typed as text or as a number, so `_value` checks it.
    body: Any = "1'0"
    heart: Any = "1'0"
    mind: Any = "1'0"
    written: _Written | None = None


class _Progress(Struct):
    day: Annotated[int, Meta(ge=1)] = 1
    hour: Hour = "horse"
    turmoil: Any = "1'0"
    shame: Any = "1'0"
    stung: tuple[Trouble, ...] = ()
    seized: tuple[Hour, ...] = ()
    climax_hours: Annotated[int, Meta(ge=0, le=CLIMAX_HOURS)] = 0
    facing_shame: bool = False


class _File(Struct):
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] = ""
    check_budget: bool = True
    moon: _Side | None = None
    sun: _Side | None = None
    progress: _Progress | None = None


class Contents(Struct, frozen=True):
    """What a file holds, once it has been checked."""

    title: str
    scroll: Scroll
    progress: Progress | None


def read_contents(document: Document) -> Contents:
    typed = document.convert(_File)
    if typed.moon is None and typed.sun is None:
        raise document.error("it holds no scroll. Add a [moon] table and a [sun] table.")
    scroll = Scroll()
    for who in PROTAGONISTS:
        side: _Side = getattr(typed, who) or _Side()
        scroll = scroll.with_age(who, side.age)
        for domain in DOMAINS:
            value = _value(document, getattr(side, domain), who, domain)
            lines = tuple(filter(None, map(one_line, getattr(side.written or _Written(), domain))))
            scroll = scroll.with_value(Track(who, domain, "strength"), value).with_written(who, domain, lines)
    if typed.check_budget:
        _check_budget(document, scroll)
    titles = one_line(typed.title), one_line(document.stem)[:LONGEST_TITLE].strip()
    progress = _progress(document, typed.progress) if typed.progress else None
    return Contents(next(filter(words, titles), "Untitled"), scroll, progress)


def _value(document: Document, typed: object, table: str, key: str) -> Value:
    try:
        return read_value(str(typed))
    except ValueError:
        cure = 'Write 1 to 5 triangles and then 0 to 2 lines, as in "2\'1", up to "5\'0".'
        raise document.error(f'"{key}" cannot be "{one_line(str(typed))[:40]}". {cure}', table, key) from None


def _check_budget(document: Document, scroll: Scroll) -> None:
    if not scroll.ages_fit:
        problem = f"the ages come to {scroll.ages}. Make them {LEAST_AGES} to {MOST_AGES} together, {_OR_WAIVE}"
        raise document.error(problem, "sun", "age")
    # Draw the values in the file's own order, to name the line on which the budget runs out.
    so_far = Scroll()
    for track in _tracks_as_typed(document):
        so_far = so_far.with_value(track, scroll.value(track))
        if so_far.lines_drawn > scroll.budget:
            problem = (
                f"the scroll goes over budget here, at the {track.who.title()}'s {track.domain}. "
                f"It draws {scroll.lines_drawn} lines, and the ages allow {scroll.budget}. "
                f"Take away {counted(scroll.lines_drawn - scroll.budget, 'line')}, {_OR_WAIVE}"
            )
            raise document.error(problem, track.who, track.domain)


def _tracks_as_typed(document: Document) -> list[Track]:
    tracks = {(str(who), str(domain)): Track(who, domain, "strength") for who in PROTAGONISTS for domain in DOMAINS}
    tables = {fold(name): table for name, table in document.data.items() if isinstance(table, dict)}
    return [tracks[name, fold(key)] for name, table in tables.items() for key in table if (name, fold(key)) in tracks]


def _progress(document: Document, typed: _Progress) -> Progress:
    turmoil, shame = (_value(document, getattr(typed, trouble), "progress", trouble) for trouble in TROUBLES)
    for key, trouble, value in (("climax_hours", "turmoil", turmoil), ("facing_shame", "shame", shame)):
        if getattr(typed, key) and value < HIGHEST:
            raise document.error(f'"{key}" needs {trouble} at 5\'0. Remove it, or raise {trouble}.', "progress", key)
    for hour in typed.seized:
        if scene_setter(hour) != (watch := scene_setter(typed.hour)):
            raise document.error(f'"{hour}" is no hour of the {watch}. Remove it.', "progress", "seized", hour)
    stung, seized = tuple(dict.fromkeys(typed.stung)), tuple(dict.fromkeys(typed.seized))
    return Progress(typed.day, typed.hour, turmoil, shame, stung, seized, typed.climax_hours, typed.facing_shame)


def export(story: Story) -> dict[str, Any]:
    scroll, progress = story.scroll, story.progress
    tables: dict[str, Any] = {"title": story.title} if story.title else {}
    if not scroll.ages_fit or scroll.lines_drawn > scroll.budget:
        tables["check_budget"] = False
    for who in PROTAGONISTS:
        age = scroll.side(who).age
        tables[who] = {
            **({"age": age} if age else {}),
            **{domain: value_text(scroll.value(Track(who, domain, "strength"))) for domain in DOMAINS},
            "written": {domain: list(scroll.written(who, domain)) for domain in DOMAINS},
        }
    values: dict[str, str] = {trouble: value_text(progress.value(trouble)) for trouble in TROUBLES}
    always = {"day": progress.day, "hour": progress.hour, **values}
    return tables | {"progress": always | to_builtins(progress) | values}
