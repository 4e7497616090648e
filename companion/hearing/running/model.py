"""Finds the speech model: a folder or zip that the user chose, or else the one in the cache."""

import hashlib
import shutil
import zipfile
import zlib
from pathlib import Path

from companion.disk import hub, paths
from companion.disk.folders import building, first_missing, is_whole
from companion.errors import UserError
from companion.inputs import Health

NAME = "vosk-model-small-en-us-0.15"
BY_HAND = f"Download {NAME}.zip from https://alphacephei.com/vosk/models and give it with --model."
PUBLISHED = hub.HubModel(
    "speech model",
    "rhasspy/vosk-models",
    {f"en/{NAME}.zip": "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"},
    revision="e7ac2109d134b5f2404ba95389b2fb51916d4cab",
    by_hand=BY_HAND,
)
MAX_UNPACKED_BYTES = 1_000_000_000
_PARTS = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")


def find_model(chosen: Path | None, *, fetch: bool = True) -> Path:
    """The folder of a model that has all its parts."""
    if chosen is not None:
        return _open_chosen(chosen.expanduser())
    if not is_whole(_cached(), _PARTS):
        download = hub.fetch(PUBLISHED, online=fetch)
        _unpack(download / f"{NAME}.zip", _cached())
        shutil.rmtree(download, ignore_errors=True)
    return _cached()


def keep_speech_model(brought: Path | None) -> Path:
    """Put a model that the user brought in the cache. With none, keep the one that is there, or fetch it."""
    if brought and brought.is_file():
        return _unpack(brought, _cached())
    found = find_model(brought)
    try:
        if found.resolve() != _cached().resolve():
            with building(_cached()) as copy:
                shutil.copytree(found, copy, copy_function=shutil.copyfile, dirs_exist_ok=True)
    except OSError as error:
        raise UserError(f"The speech model cannot be copied ({error}). Free some space, or use sudo.") from None
    return _cached()


def without_model(cause: UserError | str) -> Health:
    return Health("speech model", "I have no speech model. I would hear better with it.", str(cause))


def _cached() -> Path:
    return paths.cache() / "models" / NAME


def _open_chosen(chosen: Path) -> Path:
    if chosen.is_dir():
        # Unzipping often leaves the model one folder down.
        inside = [path.parents[1] for path in sorted(chosen.glob(f"*/{_PARTS[0]}"))]
        return _checked(inside[0] if inside and not (chosen / "am").exists() else chosen, chosen)
    try:
        with chosen.open("rb") as file:
            folder = paths.cache() / "models" / hashlib.file_digest(file, "sha256").hexdigest()[:16]
    except OSError as error:
        cause = "there is no such speech model" if isinstance(error, FileNotFoundError) else error.strerror
        raise UserError(f"{chosen}: {cause}. Name a Vosk model's folder or zip. {BY_HAND}") from None
    return folder if is_whole(folder, _PARTS) else _unpack(chosen, folder)


def _checked(folder: Path, name: Path) -> Path:
    if part := first_missing(folder, _PARTS):
        raise UserError(f"{name}: this is not a small Vosk speech model: {part} is missing or empty. {BY_HAND}")
    return folder


def _unpack(archive: Path, folder: Path) -> Path:
    if not zipfile.is_zipfile(archive):
        raise UserError(f"{archive}: this is neither a folder nor a whole zip, so it is no speech model. {BY_HAND}")
    try:
        with zipfile.ZipFile(archive) as opened, building(folder) as unpacked:
            if sum(member.file_size for member in opened.infolist()) > MAX_UNPACKED_BYTES:
                raise UserError(f"{archive}: it holds over 1 GB, so it is not a small Vosk model. {BY_HAND}")
            opened.extractall(unpacked)
            for inner in [path.parents[1] for path in unpacked.glob(f"*/{_PARTS[0]}")][:1]:
                for part in list(inner.iterdir()):
                    part.rename(unpacked / part.name)
                inner.rmdir()
            _checked(unpacked, archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UserError(f"{archive}: the zip is damaged ({error}). {BY_HAND}") from None
    except OSError as error:
        raise hub.NoModel(f"{archive}: it cannot be unpacked ({error}). Unzip it, and name the folder.") from None
    return folder
