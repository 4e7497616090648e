"""Finds the speech model: a folder or zip that the user chose, or else a download that is made once."""

import hashlib
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

from companion.disk import paths
from companion.disk.hub import NoModel, cause, download
from companion.errors import UserError
from companion.inputs import Health

NAME = "vosk-model-small-en-us-0.15"
URL = f"https://huggingface.co/rhasspy/vosk-models/resolve/main/en/{NAME}.zip"
SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
BY_HAND = f"Download {NAME}.zip from https://alphacephei.com/vosk/models and give it with --model."
MAX_UNPACKED_BYTES = 1_000_000_000
_PARTS = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")


def find_model(chosen: Path | None, *, fetch: bool = True) -> Path:
    """The folder of a model that has all its parts."""
    if chosen is not None:
        return _open_chosen(chosen.expanduser())
    folder = paths.cache() / "models" / NAME
    if _lacks(folder) is None:
        return folder
    if not fetch:
        raise NoModel(f"The speech model has not been fetched. Start `companion play` once while online. {BY_HAND}")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".fetching-", dir=folder.parent) as scratch:
            _unpack(download(URL, SHA256, Path(scratch), "speech model"), folder)
    except (OSError, ValueError, UserError) as error:
        raise NoModel(f"The speech model could not be fetched: {cause(error)}. {BY_HAND}") from None
    return folder


def without_model(error: UserError) -> Health:
    return Health("speech model", "I have no speech model. I would hear better with it.", str(error))


def _open_chosen(chosen: Path) -> Path:
    if chosen.is_dir():
        return _model_in(chosen, chosen)
    if not chosen.exists():
        raise UserError(f"{chosen}: there is no such speech model. Name a Vosk model's folder or zip. {BY_HAND}")
    try:
        if not zipfile.is_zipfile(chosen):
            raise UserError(f"{chosen}: this is neither a folder nor a whole zip, so it is no speech model. {BY_HAND}")
        with chosen.open("rb") as file:
            folder = paths.cache() / "models" / hashlib.file_digest(file, "sha256").hexdigest()[:16]
        if _lacks(folder):
            _unpack(chosen, folder)
    except OSError as error:
        raise UserError(f"{chosen}: it cannot be unpacked ({error}). Unzip it, and name the folder.") from None
    return folder


def _model_in(folder: Path, name: Path) -> Path:
    """Unzipping often leaves the model one folder down."""
    inside = [path.parents[1] for path in sorted(folder.glob(f"*/{_PARTS[0]}"))]
    found = inside[0] if inside and not (folder / "am").exists() else folder
    if part := _lacks(found):
        raise UserError(f"{name}: this is not a small Vosk speech model: {part} is missing or empty. {BY_HAND}")
    return found


def _lacks(folder: Path) -> str | None:
    return next((part for part in _PARTS if not ((folder / part).is_file() and (folder / part).stat().st_size)), None)


def _unpack(archive: Path, folder: Path) -> None:
    """`folder` appears whole or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".unpacking-", dir=folder.parent) as scratch:
        unpacked = Path(scratch) / "model"
        try:
            with zipfile.ZipFile(archive) as opened:
                if sum(member.file_size for member in opened.infolist()) > MAX_UNPACKED_BYTES:
                    raise UserError(f"{archive}: it holds over 1 GB, so it is not a small Vosk model. {BY_HAND}")
                opened.extractall(unpacked)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise UserError(f"{archive}: the zip is damaged ({error}). {BY_HAND}") from None
        found = _model_in(unpacked, archive)
        if _lacks(folder):  # another run may have finished first
            shutil.rmtree(folder, ignore_errors=True)
            found.rename(folder)
