"""A game's chronicle and its chart, as the page gets them."""

from companion.errors import UserError
from companion.page.messages import Told
from companion.story.chart import Chart, chart_of
from companion.table.window import Window


def told(table: Window, sitting: int) -> Told:
    chronicle = table.chronicle(sitting)
    if chronicle is None:
        raise UserError("That game is not in the history, or cannot be read.")
    return Told(chronicle, chart_of(chronicle))


def final_chart(table: Window) -> Chart | None:
    """The chart of the game on the table, once it has ended."""
    chronicle = table.chronicle(table.position.sitting) if table.position.finished else None
    return chart_of(chronicle) if chronicle else None
