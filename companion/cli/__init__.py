"""The `companion` command. Each subcommand imports its heavy parts only when it runs."""

import signal
import sys
from importlib.metadata import version

import typer

from companion.cli import chronicle, doctor, history, models, phrases, play, replay, roll, saved, service
from companion.errors import UserError
from companion.terminal.lines import printable
from companion.terminal.streams import guard_streams

app = typer.Typer(
    help="Sensei, a table companion for ninja games. With no command, it plays.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(play.play)
app.command()(replay.replay)
app.command()(replay.demo)
app.command(context_settings={"ignore_unknown_options": True})(roll.roll)
app.command()(phrases.phrases)
app.command()(history.history)
app.command()(chronicle.chronicle)
app.command()(chronicle.ideas)
app.command()(saved.view)
app.command()(saved.export)
app.command()(service.load)
app.command()(service.settings)
app.command()(models.models)
app.command()(doctor.doctor)
app.command(hidden=True)(service.serve)


def main() -> None:
    args = sys.argv[1:]
    if args == ["--version"]:
        print(version("sensei-companion"))
        return
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help")):
        args = ["play", *args]
    guard_streams(playing=args[0] in ("play", "serve"))
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it too unwinds, and stops the children
    try:
        if args[0] == "play" and not {"-h", "--help"} & set(args):
            service.refuse_beside_service()
        app(args, prog_name="companion")
    except UserError as error:
        sys.exit(printable(str(error)))
