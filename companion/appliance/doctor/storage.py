"""Checks that games can be saved, and that the saved games can be read."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from companion.appliance import control
from companion.appliance.doctor.findings import Finding, fail, note, ok
from companion.disk import paths
from companion.errors import UserError
from companion.journal import FILE_NAME, Journal
from companion.journal.files import set_aside_from
from companion.journal.lock import exclusive_use
from companion.journal.reader import reading
from companion.journal.salvage import is_recovered, recover
from companion.journal.store import STORAGE_ERRORS, Store
from companion.words import counted

LEAST_MB = 100
SLOW_SYNC_MS = 100
"""Each tone waits for one sync."""
SYNCS = 9


def check_storage(home: Path) -> Iterator[Finding]:
    folder = next(each for each in (home, *home.absolute().parents) if each.exists())
    yield _check_disk(folder)
    path, salvaged = home / FILE_NAME, []
    try:
        with reading(path) as store:
            games = sum(sitting.record is not None for sitting in store.sittings())
            salvaged = [aside for aside in set_aside_from(path) if is_recovered(aside, store)]
    except UserError as error:
        yield fail("journal", "The saved games cannot be read.", str(error))
    else:
        text = f"Saved games: {games}."
        yield (
            note("journal", f"{text} Unreadable: {len(store.unreadable)}.") if store.unreadable else ok("journal", text)
        )
    for aside in set_aside_from(path):
        cure = "What could be read was kept." if aside in salvaged else f"Get its games back with: {_recovery()}."
        yield note("journal", f"{aside.name} was set aside as damaged.", f"{cure} If it recurs, replace the card.")


def recover_games(home: Path) -> Iterator[Finding]:
    """Bring into the journal what can be read of each one that was set aside."""
    path = home / FILE_NAME
    if control.is_running(home):
        raise UserError(f"The service has the journal open. Run: {_recovery()}")
    with exclusive_use(home):
        with closing(Journal(path)) as journal:  # opening it sets it aside if it is damaged itself
            if just_now := journal.set_aside_as:
                kept = counted(sum(sitting.record is not None for sitting in journal.sittings()), "game")
                yield ok("journal", f"It gave back {kept}. It was damaged, and is kept as {just_now.name}.")
        for aside in set_aside_from(path):
            try:
                with closing(Store.for_writing(path)) as store:
                    games = recover(aside, store, home)
            except STORAGE_ERRORS as error:
                cure = f"Free some space, and run this as the owner of {home}."
                yield fail("journal", f"{aside.name} cannot be recovered ({error}).", cure)
            else:
                if games or aside != just_now:
                    yield ok("journal", f"{aside.name} gave back {counted(games, 'game')} that the history lacked.")
    if not set_aside_from(path):
        yield ok("journal", "None has been set aside, so there is nothing to recover.")


def _recovery() -> str:
    if paths.at_service():
        return "sudo systemctl stop sensei; sudo companion doctor --recover; sudo systemctl start sensei"
    return "companion doctor --recover"


def _check_disk(folder: Path) -> Finding:
    free_mb = shutil.disk_usage(folder).free // 1_000_000
    if hasattr(os, "statvfs") and os.statvfs(folder).f_flag & os.ST_RDONLY:
        cure = "Restart. If it stays so, the card is worn out, or raspi-config has made it read-only."
        return fail("storage", f"{folder} is on a read-only disk.", cure)
    if free_mb < LEAST_MB:
        cure = "Delete something, for instance with: sudo apt clean; sudo journalctl --vacuum-size=20M"
        return fail("storage", f"{folder} has only {free_mb} MB free.", cure)
    # Administrators may not write in the service's folder, but /var/tmp is on the same card.
    probed = Path("/var/tmp") if paths.at_service() and not os.access(folder, os.W_OK) else folder
    try:
        sync_ms = _sync_ms(probed)
    except OSError as error:
        cure = "Make it writable, or set COMPANION_HOME to another folder."
        return fail("storage", f"{probed} cannot be written ({error.strerror}).", cure)
    text = f"{folder} has {free_mb:,} MB free, and a save takes {sync_ms:.0f} ms."
    if sync_ms > SLOW_SYNC_MS:
        return note("storage", text, "Each tone is late by that much. A card of class A1 or A2 is quicker.")
    return ok("storage", text)


def _sync_ms(folder: Path) -> float:
    times = []
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        for _ in range(SYNCS):
            began = time.monotonic()
            file.write(bytes(4096))
            os.fsync(file)
            times.append(time.monotonic() - began)
    return 1000 * sorted(times)[SYNCS // 2]
