"""`companion view` and `companion export`, which read a saved game and change nothing."""

import json as json_text
import sys
import time
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from rich.console import Console, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.text import Text
from typer import Argument, Option

from companion.cli import options
from companion.disk import paths
from companion.errors import UserError, suggest
from companion.games.game import TABLE, Moment
from companion.journal import FILE_NAME, Sitting
from companion.journal.places import Places
from companion.journal.reader import reading
from companion.table.settings import Setup, read_setup
from companion.terminal.lines import warn

FOLLOW_S = 0.5


def view(
    seat: Annotated[str, Argument(help="Whose view, such as defender.")] = TABLE,
    game: options.GameName = None,
    once: Annotated[bool, Option("--once", help="Print it and end, as it does in a pipe.")] = False,
    json: options.Json = False,
) -> None:
    """Follow one seat's private view of the game, in a second terminal."""
    setup, name, seat = read_setup(paths.home()), options.game_name(game), seat.lower()

    def look(*, quietly: bool = False) -> tuple[str, Any]:
        sitting, state = _latest(setup, name, quietly=quietly)
        seats = [TABLE, *setup.games[sitting.game].seats(state)]
        if seat not in seats:
            raise UserError(f'The {sitting.game} game has no seat "{seat}". {suggest(seat, seats)}')
        return sitting.game, setup.games[sitting.game].view(state, seat, Moment(sitting.clock_s))

    def draw(played: str, seen: Any) -> RenderableType:
        return Panel(setup.games[played].screen(seen), title=Text(f"{setup.games[played].title} ({seat})"), width=82)

    if json:
        played, seen = look()
        print(json_text.dumps({"game": played, **msgspec.to_builtins(seen)}))
    elif once or not sys.stdout.isatty():
        Console().print(draw(*look()))
    else:
        name, seen = look()  # stay with this game if the table moves to another
        with suppress(KeyboardInterrupt), Live(draw(name, seen), screen=True, auto_refresh=False) as live:
            while True:
                live.update(draw(*look(quietly=True)), refresh=True)
                time.sleep(FOLLOW_S)


def export(
    game: Annotated[str, Argument(help="The game.")],
    name: Annotated[str | None, Argument(help="Which story or character. Without it, what is in play.")] = None,
    everything: Annotated[bool, Option("--all", help="For a backup: also Secrets, Ohgi and the placement.")] = False,
) -> None:
    """Print a saved scroll, sheet or manor as TOML, which --load reads back."""
    import tomlkit

    setup = read_setup(paths.home())
    sitting, state = _latest(setup, options.game_name(game))
    played = setup.games[sitting.game]
    print(tomlkit.dumps((played.backup if everything else played.export)(state, name)), end="")


def _latest(setup: Setup, game: str | None, *, quietly: bool = False) -> tuple[Sitting, Any]:
    with reading(paths.home() / FILE_NAME) as store:
        places = Places(setup.games, store)
        place = places.last(game)
    if (skipped := places.news()) and not quietly:
        warn(skipped)
    if place is None:
        raise UserError(f"There is no saved {game or 'game'} in {paths.home()}. Begin one with `companion play`.")
    return place.sitting, place.state
