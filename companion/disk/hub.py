"""The one way to fetch a model: from the Hugging Face hub, or the mirror in HF_ENDPOINT, into the cache."""

import hashlib
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from companion.disk import paths
from companion.disk.folders import locked
from companion.errors import UserError

HUB = "https://huggingface.co"
_CONNECT_S = 15
_CHUNK_BYTES = 1 << 16


class NoModel(UserError):
    """A model is missing or damaged, or could not be fetched."""


class NotFetched(NoModel):
    """The cache has no whole copy, and the caller did not allow a download."""


@dataclass(frozen=True)
class HubModel:
    title: str
    """What messages call it, such as "meaning model"."""
    repo: str
    files: Mapping[str, str]
    """The SHA-256 of each, by its path in the repository. On disk they lie side by side."""
    revision: str
    """A commit or tag that holds those files. A mirror that lacks it is asked for `main`, and the hashes decide."""
    cached_in: str = ""
    """Its folder within the cache, if that is not named after the repository."""
    by_hand: str = ""
    """How to get it without the hub, if not by copying its files into the folder."""

    @property
    def folder(self) -> Path:
        return paths.cache() / (self.cached_in or f"models/{PurePosixPath(self.repo).name}")

    def cure(self, files: list[str], folder: Path) -> str:
        return self.by_hand or f"Put {' and '.join(files)} from {HUB}/{self.repo} straight into {folder}."


def fetch(model: HubModel, chosen: Path | None = None, *, online: bool = True) -> Path:
    """The folder that holds the model's files: the one that the user chose, or else the cache's.

    Each file is checked against its hash on every call. A damaged one is fetched again, but only in the cache.
    """
    folder = chosen.expanduser() if chosen else model.folder
    missing = [file for file, sha256 in model.files.items() if _sha256(_on_disk(folder, file)) != sha256]
    cure = model.cure(missing, folder)
    if missing and chosen:
        path = _on_disk(folder, missing[0])
        cause = "is damaged, or belongs to another model" if path.is_file() else "is not there"
        raise NoModel(f"The {model.title} could not be made ready: {path.name} {cause}. {cure}")
    if missing and not online:
        raise NotFetched(f"The {model.title} has not been fetched, or is damaged. Run `companion models`. {cure}")
    for file in missing:
        try:
            with locked(folder):
                _fetch_file(model, file)
        except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
            raise NoModel(f"The {model.title} could not be fetched: {_cause(error)}. {cure}") from None
    return folder


class _WrongChecksum(Exception):
    pass


def _fetch_file(model: HubModel, file: str) -> None:
    """What a broken connection or a kill leaves in the `.part` file is resumed by the next call."""
    path, sha256 = _on_disk(model.folder, file), model.files[file]
    if _sha256(path) == sha256:  # another process fetched it while this one waited for the lock
        return
    part = path.with_name(f"{path.name}.part")
    for resuming in (True, False) if part.exists() else (False,):
        _download(model, file, part, resuming=resuming)
        if _sha256(part) == sha256:
            part.replace(path)
            return
        part.unlink()
    raise _WrongChecksum


def _download(model: HubModel, file: str, part: Path, *, resuming: bool) -> None:
    from huggingface_hub import constants, file_download, logging
    from tqdm import tqdm

    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    constants.HF_HUB_DISABLE_TELEMETRY = True
    constants.DOWNLOAD_CHUNK_SIZE = _CHUNK_BYTES  # a break loses one chunk, and the library's own are 10 MB
    url, size = _locate(model, file)
    if not sys.stderr.isatty():
        print(f"Fetching the {model.title} ({PurePosixPath(file).name})", file=sys.stderr, flush=True)
    part.parent.mkdir(parents=True, exist_ok=True)
    with part.open("ab" if resuming else "wb") as target:
        if size is None or target.tell() < size:
            bar = partial(tqdm, disable=None)  # drawn only on a terminal
            file_download.http_get(
                url,
                target,
                resume_size=target.tell(),
                expected_size=size,
                displayed_filename=model.title,
                tqdm_class=bar,  # type: ignore[arg-type]
            )


def _locate(model: HubModel, file: str) -> tuple[str, int | None]:
    """The file's address and size: at the pinned revision, or else on `main`."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url
    from huggingface_hub.errors import HfHubHTTPError

    def at(revision: str) -> tuple[str, int | None]:
        url = hf_hub_url(model.repo, file, revision=revision)
        return url, get_hf_file_metadata(url, token=False, timeout=_CONNECT_S).size

    try:
        return at(model.revision)
    except HfHubHTTPError:
        return at("main")


def _cause(error: Exception) -> str:
    from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled

    match error:
        case OfflineModeIsEnabled():
            return "HF_HUB_OFFLINE is set"
        case HfHubHTTPError():
            return f"the server answered {error.response.status_code}"
        case _WrongChecksum():
            return "what arrived has the wrong checksum"
        case OSError() if error.strerror:
            return f"{error.filename or paths.cache()} cannot be written ({error.strerror})"
    return f"the network is down or the connection broke ({type(error).__name__})"


def _on_disk(folder: Path, file: str) -> Path:
    return folder / PurePosixPath(file).name


def _sha256(path: Path) -> str | None:
    try:
        if path.suffix in (".json", ".txt"):  # git on Windows changes their line endings
            return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None
