"""`companion play`."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from typer import Option

from companion.cli import options
from companion.disk import paths
from companion.errors import UserError
from companion.table.settings import read_setup

Page = Annotated[bool, Option("--page", help="Serve the table page to this computer.")]
PageLan = Annotated[bool, Option("--page-lan", help="Serve the table page to the home network.")]
Port = Annotated[int | None, Option(metavar="N", min=0, max=65535, help="The page's port. 0 picks a free one.")]


def play(
    game: options.GameName = None,
    level: options.Level = None,
    minutes: options.Minutes = None,
    started: options.Started = False,
    dice: options.Faces = None,
    load: options.Files = None,
    model: options.Model = None,
    json: options.Json = False,
    record: options.RecordTo = None,
    page: Page = False,
    page_lan: PageLan = False,
    port: Port = None,
) -> None:
    """Play live, resuming an unfinished game. Ctrl-C ends it."""
    with suppress(KeyboardInterrupt):
        from companion.play.live import LivePlay

        request = options.request(game, level, minutes, started, dice, load, model, json, record)
        setup = read_setup(paths.home())
        request = replace(request, page=setup.settings.page, port=setup.settings.port if port is None else port)
        if page or page_lan:
            request = replace(request, page="lan" if page_lan else "local", page_required=True)
        elif port is not None and request.page == "off":
            raise UserError("--port: the table page is off. Add --page or --page-lan.")
        LivePlay(setup, request).run()
