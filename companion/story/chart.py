"""A chronicle's chart: a strip for each line, so that none hides another and no reader needs to tell colours apart.

leather lays out the scales, the axes and the lines. The page's stylesheet colours them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, groupby, pairwise
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import leather
from msgspec import Struct

from companion.games.chronicle import Row
from companion.story.chronicle import Chronicle

WIDTH, HEIGHT = 440, 112
MARKS = "●▲■◆▼★✚○△□◇▽☆"
MOST_TICKS = 6
_FLOOR = -0.4
"""The marks lie under the line's zero, in this share of its height."""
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
    shading: str
    """What a shaded stretch means, if there are any."""
    marks: dict[str, str]
    """The mark of each kind of step."""


def chart_of(chronicle: Chronicle) -> Chart | None:
    """None until there is something to draw."""
    rows = chronicle.rows
    if len(rows) < 2 or not chronicle.lines:
        return None
    kinds = Counter(row.kind for row in rows if row.by)
    marks = dict(zip((kind for kind, _ in kinds.most_common()), cycle(MARKS), strict=False))
    strips = [
        Strip(line, title, _description(chronicle, line), _drawing(_strip(rows, line, marks, timed=chronicle.timed)))
        for line, title in chronicle.lines.items()
    ]
    subject = chronicle.chart_title if any(row.figures for row in rows) else "Calls"
    return Chart(f"{subject}, by the {'minute' if chronicle.timed else 'step'}", strips, chronicle.leader_title, marks)


def _strip(rows: Sequence[Row], line: str, marks: dict[str, str], *, timed: bool) -> Element:
    unit = 60 if timed else 1
    last = max(rows[-1].at / unit, 1) * 1.02  # so that the last step shows as a stretch, and not only as an edge
    top = max([1, *(value for row in rows for value in row.figures.values())])
    step = next((each for each in _TICK_STEPS if last / each <= MOST_TICKS), _TICK_STEPS[-1])
    stretches = [(row, row.at / unit, end) for row, end in zip(rows, [*(r.at / unit for r in rows[1:]), last])]  # noqa: B905

    chart = leather.Chart()
    chart.add_x_scale(0, last)
    chart.add_y_scale(_FLOOR * top, top)
    chart.add_x_axis([*range(0, int(last) + 1, step)], lambda value, *_: str(value))
    chart.add_y_axis([0, top], lambda value, *_: str(value) if any(row.figures for row in rows) else "")
    runs = ([*run] for leading, run in groupby(stretches, lambda each: each[0].leader == line) if leading)
    layers = (
        (_Shading(), [(x, top) for run in runs for x in (run[0][1], run[-1][2])]),
        (_Line(), [(x, row.figures[line]) for row, *span in stretches if line in row.figures for x in span]),
        (
            _Marks([marks[row.kind] for row in rows if row.by == line]),
            [(x, 0) for r, x, _ in stretches if r.by == line],
        ),
    )
    for shape, points in layers:
        chart.add_series(leather.Series(points or [(0, 0)]), shape if points else _Shading())
    svg = Element("svg", viewBox=f"14 12 {WIDTH - 28} {HEIGHT - 30}")
    svg.append(chart.to_svg_group(WIDTH, HEIGHT)[1])  # less its background
    return svg


def _description(chronicle: Chronicle, line: str) -> str:
    values = [row.figures[line] for row in chronicle.rows if line in row.figures]
    calls = sum(row.by == line for row in chronicle.rows)
    course = (
        f"from {values[0]} to {values[-1]}, with a low of {min(values)} and a high of {max(values)}" if values else ""
    )
    return f"{chronicle.lines[line]}: {'; '.join(filter(None, [course, calls and f'{calls} marked']))}"


def _drawing(element: Element) -> Drawing:
    return Drawing(element.tag, element.attrib, [element.text] if element.text else [*map(_drawing, element)])


class _Keyless(leather.Shape):  # type: ignore[misc]
    """The page gives one key for all the strips, in its own type."""

    def validate_series(self, series: Any) -> None:
        pass

    def legend_to_svg(self, series: Any, palette: Any) -> list[Any]:
        return []


class _Line(_Keyless, leather.Line):  # type: ignore[misc]
    pass


class _Shading(_Keyless):
    """A band between each pair of points."""

    def to_svg(self, width: float, height: float, x_scale: Any, y_scale: Any, series: Any, palette: Any) -> Element:
        group, edges = Element("g", {"class": "shading"}), _across(width, x_scale, series)
        for left, right in [*pairwise(edges)][::2]:
            SubElement(group, "rect", x=f"{left:.1f}", width=f"{max(right - left, 1):.1f}", height=f"{height:.1f}")
        return group


class _Marks(_Keyless):
    def __init__(self, marks: Sequence[str]) -> None:
        self._marks = marks

    def to_svg(self, width: float, height: float, x_scale: Any, y_scale: Any, series: Any, palette: Any) -> Element:
        group = Element("g", {"class": "marks"})
        for x, mark in zip(_across(width, x_scale, series), self._marks, strict=True):
            SubElement(group, "text", x=f"{x:.1f}", y=f"{height - 3:.1f}").text = mark
        return group


def _across(width: float, x_scale: Any, series: Any) -> Iterator[float]:
    return (float(x_scale.project(point.x, 0, width)) for point in series.data())
