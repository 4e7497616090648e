"""`companion serve`, which the unit runs, and the commands that work on it: `settings` and `load`."""

import os
import shlex
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, confirm

from companion.appliance import control
from companion.cli import options
from companion.disk import paths
from companion.disk.textfile import read_text
from companion.documents import parse_game_file
from companion.errors import UserError
from companion.journal.lock import AlreadyRunning, is_in_use
from companion.table.settings import FILE_NAME, read_setup
from companion.terminal.lines import printable, warn


def serve(model: options.Model = None, json: options.Json = False) -> None:
    """Play as the service does."""
    with suppress(KeyboardInterrupt):
        from companion.play.serving import Serving

        Serving(paths.home(), model=model, json=json).run()


def refuse_beside_service() -> None:
    """Administrators cannot open the service's lock file, so its socket is tried instead."""
    if control.is_running(paths.home()):
        raise UserError(
            f"Sensei is already running on {paths.home()}, as a service. Watch it with `companion view`, or give it a "
            "file with `companion load`. To play at this terminal: sudo systemctl stop sensei; sudo companion"
        )


def load(
    game: Annotated[str, Argument(help="The file's game.")],
    file: Annotated[Path, Argument(help="A scroll, sheet or manor.")],
) -> None:
    """Give a file to the saved game, or to the running service."""
    from companion.play.loading import load_into_saved_game

    home, name = paths.home(), options.game_name(game) or game
    setup, text, shown = read_setup(home), read_text(file), printable(str(file))
    document = parse_game_file(text, shown)
    setup.games[name].load(document)  # a wrong file must not take the table away from its game
    try:
        if (paths.at_service() and not os.access(home, os.W_OK)) or control.is_running(home):
            with control.sending(home, control.LoadFile(name, shown, text)) as said:
                if said[:1] == [control.REFUSED]:
                    raise UserError(said[1])
        else:
            said = load_into_saved_game(home, setup, name, document)
    except AlreadyRunning:
        typed = f'"play {setup.games[name].names[0]}", and then "load {file.absolute()}"'
        raise UserError(f"A game is running on {home}. Stop it and try again, or type at its prompt {typed}.") from None
    print(printable(" ".join(said)) or f"Loaded {shown}.")


def settings(
    changes: Annotated[list[str] | None, Argument(metavar="[NAME=VALUE]...", help="Such as volume=8.")] = None,
    edit: Annotated[bool, Option("--edit", help="Open the file in your editor.")] = False,
) -> None:
    """Show or change the settings. A running service takes them up at once."""
    from companion.appliance import settings_file

    home = paths.home()
    text = before = settings_file.current_text(home)
    if not changes and not edit:
        print(f"# {home / FILE_NAME}", *map(printable, text.strip().split("\n") if text.strip() else ()), sep="\n")
        settings_file.check(text, home)
        return
    if changes:
        text = settings_file.changed(text, changes)
    if edit:
        text = _edited(text, home)
    try:
        settings_file.check(text, home)
    except UserError as error:
        raise UserError(f"Nothing was changed. {error}") from None
    if text == before:
        print("Nothing needed changing.")
        return
    settings_file.write(text, home)
    print(f"Saved {home / FILE_NAME}.")
    if control.is_running(home):
        with control.sending(home, control.StepAside()):
            print("Sensei is restarting. A game in play comes back paused.")
        control.wait_for_restart(home)
    elif is_in_use(home):
        print("The game that is running keeps its old settings. Stop it and start it again: it resumes where it is.")
    if settings_file.changes_a_game(before, text):
        print("A game in progress may keep its own terms, such as the level, until the next new game.")


def _edited(text: str, home: Path) -> str:
    from companion.appliance.settings_file import check

    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or ("notepad" if os.name == "nt" else "nano")
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, FILE_NAME)
        draft.write_text(text, encoding="utf-8")
        while True:
            try:
                subprocess.run([*shlex.split(editor), draft], check=True)
            except (OSError, ValueError, subprocess.CalledProcessError) as error:
                raise UserError(f"The editor failed ({error}). Name one that you have in EDITOR.") from None
            try:
                check(text := read_text(draft), home)
            except UserError as error:
                warn(str(error))
                if confirm("Edit it again? If not, nothing is changed", default=True):
                    continue
                raise SystemExit(1) from None
            return text
