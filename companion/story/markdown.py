"""A chronicle as Markdown."""

import re
from collections.abc import Iterable, Iterator

from companion.story.chronicle import Chronicle
from companion.words import listed, sentence

_MARKUP = re.compile(r"[\\`*_\[\]<>&|#~$]|^[-+=]|:(?=//)|(?<=www)\.|@", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)])")


def markdown(chronicle: Chronicle) -> str:
    return "\n\n".join(_blocks(chronicle)) + "\n"


def _blocks(chronicle: Chronicle) -> Iterator[str]:
    yield f"# {_text(chronicle.title)}"
    yield _text(" · ".join(filter(None, [chronicle.summary, _time(chronicle.began)])))
    played = sentence(f"{listed(chronicle.players)} played") if chronicle.players else ""
    yield _text(f"{played} {chronicle.standing}")
    if chronicle.missions:
        yield "## The mission"
        yield from map(_text, chronicle.missions)
    if chronicle.turning_points:
        yield "## Turning points"
        yield _list((each.when, each.text) for each in chronicle.turning_points)
    if chronicle.notes:
        yield "## Notes"
        yield _list((_time(note.written), note.text) for note in chronicle.notes)
    if chronicle.rows:
        yield "## Step by step"
        if any(row.figures for row in chronicle.rows):
            yield f"{_text(chronicle.chart_title)} after each step:"
        yield "\n".join(f"| {' | '.join(cells)} |" for cells in _table(chronicle))


def _list(items: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"- **{_text(when)}** {_text(text)}" if when else f"- {_text(text)}" for when, text in items)


def _table(chronicle: Chronicle) -> Iterator[list[str]]:
    rows, lines = chronicle.rows, chronicle.lines
    columns = [("When", [row.when or str(number) for number, row in enumerate(rows)])]
    columns += [("What happened", [row.text for row in rows])]
    columns += [(chronicle.leader_title, [lines.get(row.leader or "", "") for row in rows])]
    columns += [(title, [str(row.figures.get(line, "")) for row in rows]) for line, title in lines.items()]
    shown = [[title, "---", *cells] for title, cells in columns if any(cells)]
    for number, cells in enumerate(zip(*shown, strict=True)):
        yield [*cells] if number == 1 else [*map(_text, cells)]


def _time(written: str | None) -> str:
    return (written or "")[:16].replace("T", " ")


def _text(text: str) -> str:
    """One line that Markdown shows as it stands: with no emphasis, link, HTML, list or table of its own."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
