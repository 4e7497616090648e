"""What the keys do in this game: a line that is always in sight, and a page behind `?`."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from companion.games.game import AnyGame
from companion.table.buttons import MEANINGS

_KEY_OF = {
    "Your button": "r b g y p",
    "Hold your button": "R B G Y P",
    "Red": "r R",
    "Blue": "b B",
    "Green": "g G",
    "Dice": "d D",
    "Sensei with dice": "S, then d",
    "Sensei": "s",
    "Hold Sensei": "S",
    "Undo": "u",
    "Hold undo": "U",
}
"""By the names on the phrase card."""


def key_line(game: AnyGame) -> str:
    return " · ".join([*(f"{key} {does}" for key, does in game.keys.items()), "u undo", "Enter types", "? help"])


def help_page(game: AnyGame, view: object) -> RenderableType:
    page = Table.grid(padding=(0, 2))
    page.add_column(style="bold", justify="right", no_wrap=True)
    page.add_column()
    for button, meaning in {**game.panel, **MEANINGS}.items():
        if button in _KEY_OF:
            page.add_row(_KEY_OF[button], Text(meaning))
    page.add_row("Capitals", "hold the button")
    page.add_row("Enter", 'type what you would say; "Sensei" is optional, and Esc drops it')
    page.add_row("Ctrl-C", "stop; the game is saved")
    page.add_row()
    page.add_row("To say", Text(game.help(view)))
    page.add_row("", '"Sensei, how do we play?" teaches the game.')
    return page
