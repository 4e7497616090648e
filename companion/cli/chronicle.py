"""`companion chronicle` and `companion ideas`."""

from random import Random
from typing import Annotated

import msgspec
from typer import Argument, Option

from companion.cli import options
from companion.disk import paths
from companion.errors import UserError, suggest
from companion.journal import FILE_NAME
from companion.journal.reader import reading
from companion.story import lists
from companion.story.chronicle import chronicle_of
from companion.story.ideas import Dealer, Drawn
from companion.story.markdown import markdown
from companion.table.settings import read_setup
from companion.terminal.lines import printable


def chronicle(
    number: Annotated[int | None, Argument(help="As `history` lists it. Without it, the last one played.")] = None,
    game: Annotated[str | None, Option(help="Only this game, as in `history`.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print a JSON object.")] = False,
) -> None:
    """Print the story of a game as Markdown."""
    name, games = options.game_name(game), read_setup(paths.home()).games
    with reading(paths.home() / FILE_NAME) as store:
        played = [sitting for sitting in store.sittings(name) if sitting.record]
        if not played:
            raise UserError(f"There is no saved {name or 'game'} in {paths.home()}. Begin one with `companion play`.")
        if number is not None and not 1 <= number <= len(played):
            raise UserError(f"There is no game {number}. `companion history` lists them, from 1 to {len(played)}.")
        sitting = played[0] if number is None else sorted(played, key=lambda each: each.id)[number - 1]
        told = chronicle_of(store, games, sitting)
    if told is None:
        raise UserError("No step of that game can be read. `companion doctor` checks the saved games.")
    text = msgspec.json.format(msgspec.json.encode(told).decode()) if as_json else markdown(told)
    print(*map(printable, text.strip().split("\n")), sep="\n")


def ideas(
    kind: Annotated[str, Argument(help=f"One of: {', '.join(lists.KINDS)}.")] = lists.KINDS[0],
    count: Annotated[int, Option(min=1, max=1000, help="How many.")] = 5,
) -> None:
    """Print ideas for a story. It also checks your own lists, in ideas.toml."""
    name = lists.list_name(kind, lists.own_lists())
    if name not in lists.KINDS:
        raise UserError(f'There are no ideas for "{kind}". {suggest(kind, lists.KINDS)}')
    dealer = Dealer(lists.added_lists(paths.home() / lists.FILE_NAME), Drawn(), Random())
    print(*map(printable, filter(None, (dealer.draw(name) for _ in range(count)))), sep="\n")
