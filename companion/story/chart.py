"""A chronicle's chart: a strip for each line, so that none hides another and no reader needs to tell colours apart.

leather draws the axes and the lines. Every position is a percentage, so a strip stretches to any screen while its text
keeps its size. The page's stylesheet gives the colours.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, groupby
from xml.etree.ElementTree import Element, SubElement

import leather
from msgspec import Struct

from companion.games.chronicle import Row
from companion.story.chronicle import Chronicle

MARKS = "•▸×+◦◊∗▪▫"
"""None is a player's crest."""
MOST_TICKS = 6
_TICK_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000)


class Drawing(Struct, frozen=True):
    """An SVG element in the form that the page draws, in which a text can never become markup."""

    tag: str
    props: dict[str, str]
    children: "list[Drawing | str]"


class Strip(Struct, frozen=True):
    line: str
    title: str
    description: str
    """For a screen reader."""
    drawing: Drawing


class Chart(Struct, frozen=True):
    title: str
    strips: list[Strip]
    axis: Drawing
    """It goes under the last strip."""
    shading: str
    """What a shaded stretch means, if there are any."""
    marks: dict[str, str]
    """The mark of each kind of step."""


@dataclass(frozen=True)
class _Scale:
    """From zero to exactly `most`, where leather's own would round that up and leave part of the strip empty."""

    most: float
    unit: str = ""

    def project(self, value: float, start: object, end: object) -> str:
        share = value / self.most
        return f"{100 * (1 - share if start else share):.2f}{self.unit}"  # an upright scale starts at the bottom


def chart_of(chronicle: Chronicle) -> Chart | None:
    """None until there is something to draw."""
    rows = chronicle.rows
    if len(rows) < 2 or not chronicle.lines:
        return None
    kinds = Counter(row.kind for row in rows if row.by)
    marks = dict(zip((kind for kind, _ in kinds.most_common()), cycle(MARKS), strict=False))
    times = [row.at / 60 if chronicle.timed else row.at for row in rows]
    times.append(max(times[-1], 0.5) * 1.02)  # so that the last step shows as a stretch, and not only as an edge
    strips = [
        Strip(line, title, _description(chronicle, line), _drawing(_strip(rows, times, line, marks)))
        for line, title in chronicle.lines.items()
    ]
    subject = chronicle.chart_title if any(row.figures for row in rows) else "Calls"
    title = f"{subject}, by the {'minute' if chronicle.timed else 'step'}"
    return Chart(title, strips, _drawing(_time_axis(times[-1])), chronicle.leader_title, marks)


def _strip(rows: Sequence[Row], times: Sequence[float], line: str, marks: dict[str, str]) -> Element:
    """Each row lasts from its own time to the next, and there is one more time than there are rows."""
    svg, length = Element("svg"), times[-1]
    stretches = [*zip(rows, times, times[1:], strict=False)]
    for leading, group in groupby(stretches, lambda each: each[0].leader == line):
        if leading:
            run = [*group]
            start, width = run[0][1] / length, (run[-1][2] - run[0][1]) / length
            SubElement(svg, "rect", {"class": "shading"}, x=f"{start:.2%}", width=f"{width:.2%}", height="100%")
    if any(line in row.figures for row in rows):
        points = [(time, row.figures.get(line)) for row, *span in stretches for time in span]  # None breaks the line
        top = max(1, *(value for row in rows for value in row.figures.values()))
        svg.append(leather.Axis([0, top], _figure).to_svg("100%", 100, _Scale(top, "%"), "left"))
        stretched = SubElement(svg, "svg", viewBox="0 0 100 100", preserveAspectRatio="none")
        series = leather.Series(points)
        stretched.append(leather.Line("currentColor").to_svg(100, 100, _Scale(length), _Scale(top), series, None))
    for row, time, _ in stretches:
        if row.by == line:
            place = {"class": "call", "x": f"{time / length:.2%}", "y": "100%", "dy": "0.95em"}
            SubElement(svg, "text", place).text = marks[row.kind]
    return svg


def _time_axis(length: float) -> Element:
    step = next((each for each in _TICK_STEPS if length / each <= MOST_TICKS), _TICK_STEPS[-1])
    svg = Element("svg")
    svg.append(leather.Axis([*range(0, int(length) + 1, step)], _figure).to_svg(100, 0, _Scale(length, "%"), "bottom"))
    return svg


def _figure(value: int, *_: object) -> str:
    return str(value)


def _description(chronicle: Chronicle, line: str) -> str:
    parts = [chronicle.lines[line]]
    if values := [row.figures[line] for row in chronicle.rows if line in row.figures]:
        parts.append(f"from {values[0]} to {values[-1]}, with a low of {min(values)} and a high of {max(values)}")
    parts += (
        f"{count} {kind}" for kind, count in Counter(row.kind for row in chronicle.rows if row.by == line).items()
    )
    return ", ".join(parts)


def _drawing(element: Element) -> Drawing:
    return Drawing(element.tag, element.attrib, [element.text] if element.text else [*map(_drawing, element)])
