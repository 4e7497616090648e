"""Fetching a model once, into the cache. It is the companion's only use of the network."""

import sys
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from companion.disk import paths
from companion.errors import UserError

HUB = "https://huggingface.co"
_TIMEOUT_S = (5, 20)  # to connect, and for each block


class NoModel(UserError):
    """None was chosen, and none could be fetched."""


@dataclass(frozen=True)
class HubModel:
    title: str
    """What messages call it, such as "meaning model"."""
    repo: str
    files: Mapping[str, str]
    """The SHA-256 of each, by its path in the repository. On disk they lie side by side."""

    @property
    def folder(self) -> Path:
        return paths.cache() / "models" / PurePosixPath(self.repo).name

    def lacking(self, folder: Path) -> list[str]:
        found = {file: folder / PurePosixPath(file).name for file in self.files}
        return [file for file, path in found.items() if not (path.is_file() and path.stat().st_size)]


def fetch(model: HubModel, chosen: Path | None = None, *, online: bool = True) -> Path:
    """The folder that holds the model's files: the one that the user chose, or else the cache's."""
    folder = chosen.expanduser() if chosen else model.folder
    lacking = model.lacking(folder)
    if not lacking:
        return folder
    by_hand = f"Put {' and '.join(lacking)} from {HUB}/{model.repo} straight into {folder}."
    if chosen or not online:
        raise NoModel(f"The {model.title} is not there. {by_hand}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".fetching-", dir=folder) as scratch:
            for file in lacking:
                url = f"{HUB}/{model.repo}/resolve/main/{file}"
                arrived = download(url, model.files[file], Path(scratch), model.title)
                arrived.replace(folder / arrived.name)
    except (OSError, ValueError) as error:
        raise NoModel(f"The {model.title} could not be fetched: {cause(error)}. {by_hand}") from None
    return folder


def download(url: str, sha256: str, into: Path, title: str) -> Path:
    """Raises `OSError` or `ValueError`, which `cause` puts into words."""
    import pooch

    pooch.get_logger().setLevel("ERROR")
    downloader = pooch.HTTPDownloader(progressbar=_Progress(title), timeout=_TIMEOUT_S, chunk_size=1 << 16)
    return Path(pooch.retrieve(url, f"sha256:{sha256}", url.rpartition("/")[2], into, downloader=downloader))


def cause(error: Exception) -> str:
    if (response := getattr(error, "response", None)) is not None:
        return f"the server answered {response.status_code}"
    if hasattr(error, "request"):
        return "the network is down or the connection broke"
    if isinstance(error, OSError):
        return f"{error.filename or paths.cache()} cannot be written ({error.strerror})"
    return "what arrived has the wrong checksum"


class _Progress:
    """A bar on stderr, with the methods that pooch calls. In a log it is a line for each quarter."""

    def __init__(self, title: str) -> None:
        self._title = title
        self.total = 0
        self._done = 0
        self._shown = -1

    def update(self, size: int) -> None:
        self._done += size
        steps = 20 if sys.stderr.isatty() else 4
        step = min(steps, steps * self._done // self.total) if self.total else 0
        if step > self._shown:
            self._shown = step
            bar = ("#" * (20 * step // steps)).ljust(20, ".")
            line = f"Fetching the {self._title} [{bar}] {100 * step // steps}%"
            print(line, end="\r" if sys.stderr.isatty() else "\n", file=sys.stderr, flush=True)

    def reset(self) -> None:
        self._done = 0

    def close(self) -> None:
        if sys.stderr.isatty():
            print(file=sys.stderr)
