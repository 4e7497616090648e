"""Runs every check in order. A running service is paused meanwhile."""

import platform
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from importlib.metadata import distributions, version
from pathlib import Path

from companion.appliance import control
from companion.appliance.doctor.devices import list_devices
from companion.appliance.doctor.findings import Finding, Person, Verdict, fail, note, ok
from companion.appliance.doctor.panel import check_panel
from companion.appliance.doctor.sound import SoundCheck
from companion.appliance.doctor.speed import check_decoding, check_free_speech, check_meaning
from companion.appliance.doctor.storage import check_storage
from companion.disk import paths
from companion.disk.hub import NotFetched
from companion.documents import Document
from companion.errors import UserError
from companion.hearing.running.model import find_model
from companion.journal import Journal
from companion.panel.pinmap import load_pin_map
from companion.table.settings import FILE_NAME, Settings, read_setup, setup_from
from companion.table.table import Table


def describe_machine() -> Iterator[str]:
    """The head of a bug report."""
    yield f"Sensei {version(paths.APP)}, Python {platform.python_version()}"
    yield ", ".join(sorted((f"{each.name} {each.version}" for each in distributions()), key=str.lower))
    yield platform.platform()
    with suppress(OSError):
        yield platform.freedesktop_os_release()["PRETTY_NAME"]
    for fact in ("/proc/device-tree/model", "/proc/asound/cards"):
        with suppress(OSError):
            yield from Path(fact).read_text(errors="replace").strip("\0\n").split("\n")


def check_up(
    home: Path, chosen_model: Callable[[Settings], Path | None], person: Person | None, *, panel: bool = True
) -> Iterator[Finding]:
    setup, pin_map = setup_from(Document()), None
    try:
        setup = read_setup(home)
        pin_map = load_pin_map(setup.settings.pins, home)
        yield ok(
            "settings",
            f"{home / FILE_NAME} has no mistakes." if (home / FILE_NAME).exists() else "All have their default values.",
        )
    except UserError as error:
        yield fail("settings", "They have a mistake.", str(error))
    yield from check_storage(home)
    with ExitStack() as paused:
        yield from _pause_service(home, paused)
        model = None
        try:
            model = find_model(chosen_model(setup.settings), fetch=False)
        except UserError as error:
            reinstall = isinstance(error, NotFetched) and paths.at_service()
            cure = "Run the installer again, with --model if there is no network." if reinstall else str(error)
            yield fail("model", "There is none to use.", cure)
        # A new game of its own: the sample is an exam, and the saved games are left alone.
        table = Table(setup, Journal(None), [])
        for finding in check_decoding(model, table.attention()) if model else ():
            if (finding.part, finding.verdict) == ("model", Verdict.FAIL):
                model = None
            yield finding
        yield check_free_speech(setup.settings.whisper)
        yield check_meaning(setup.settings.meaning)
        yield from list_devices(setup.settings)
        yield from SoundCheck(setup.settings, person).run(model, table.attention(), table.scene())
        if pin_map and panel:
            yield from check_panel(pin_map, person)


def _pause_service(home: Path, paused: ExitStack) -> Iterator[Finding]:
    try:
        faults = paused.enter_context(control.sending(home, control.StepAside()))
    except control.NotRunning:
        if paths.at_service():
            cure = "See why with `journalctl -u sensei`, and start it with `sudo systemctl start sensei`."
            yield fail("service", "It is installed, but not running.", cure)
    except UserError as error:
        yield fail("service", "It is stuck.", str(error))
    else:
        yield ok("service", "It is running. It is paused for these checks, and restarts after them.")
        yield from (note("service", f"It had reported: {fault}") for fault in faults)
