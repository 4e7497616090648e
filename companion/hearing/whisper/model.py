"""Finds Whisper's model: a folder that the user chose, or else a download. Either is converted once, and kept."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from companion.disk import hub, paths
from companion.disk.folders import building, first_damaged, is_whole
from companion.errors import UserError
from companion.inputs import Health
from companion.native.child import Child, ChildError

PUBLISHED = hub.HubModel(
    "free-speech model",
    "openai/whisper-tiny.en",
    {
        "generation_config.json": "38744c19d5cede6ff4dab5079c6d6ddc02ca726960bbef208fb602ad5a030eab",
        "tokenizer.json": "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0",
        "model.safetensors": "db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad",
    },
    revision="87c7102498dcde7456f24cfd30239ca606ed9063",
)
OFF = "off"
_PARTS = ("config.json", "model.bin", "vocabulary.json", "silence.npy")
_CONVERT_S = 300.0


def kept_whisper() -> Path:
    return paths.cache() / "models" / "whisper-tiny.en-int8"


def is_converted(folder: Path) -> bool:
    return is_whole(folder, _PARTS)


def find_whisper(setting: str | None = None, *, fetch: bool = True) -> Path | None:
    """The folder of a converted model, or None if it is switched off. Raises `hub.NoModel`.

    COMPANION_WHISPER, or else the `setting`, may be "off", or name a folder with the model, converted or as published.
    """
    choice = os.environ.get("COMPANION_WHISPER") or setting
    if choice and choice.lower() == OFF:
        return None
    chosen = Path(choice).expanduser() if choice else None
    if chosen and _holds_conversion(chosen):
        return chosen
    if chosen:
        hub.fetch(PUBLISHED, chosen)  # a wrong name is reported even if the cache has a model
    return kept_whisper() if is_converted(kept_whisper()) else keep_whisper(chosen, fetch=fetch)


def keep_whisper(brought: Path | None, into: Path | None = None, *, fetch: bool = True) -> Path:
    """Put a converted model in the cache, or `into` another folder, where it appears whole or not at all."""
    kept = into or kept_whisper()
    converted = brought is not None and _holds_conversion(brought)
    source = brought if brought and converted else hub.fetch(PUBLISHED, brought, online=fetch)
    try:
        with building(kept) as fresh:
            if converted:
                for part in _PARTS:
                    shutil.copyfile(source / part, fresh / part)
            else:
                _convert(source, fresh)
    except (OSError, ChildError) as error:
        if brought or not is_converted(kept):  # another run may have finished first, and removed the download
            cure = f"If the disk has room, put whole files from {hub.HUB}/{PUBLISHED.repo} in {source}."
            raise hub.NoModel(f"The {PUBLISHED.title} could not be made ready ({error}). {cure}") from None
    if not brought:
        shutil.rmtree(source, ignore_errors=True)  # the download is four times the size, and no longer needed
    return kept


def whisper_if_any(setting: str | None, report: Callable[[Health], None]) -> Path | None:
    """Play goes on without it."""
    try:
        return find_whisper(setting)
    except UserError as error:
        report(without_whisper(error))
        return None


def without_whisper(cause: UserError | str) -> Health:
    return Health("free speech", "I will follow only my own phrases.", str(cause), optional=True)


def _holds_conversion(chosen: Path) -> bool:
    """Whether the user's folder holds a converted model, and not the published files. A damaged one is refused."""
    if not any((chosen / part).exists() for part in ("model.bin", "silence.npy")):
        return False
    if part := first_damaged(chosen, _PARTS):
        cure = "Copy that folder again, or stop naming it and run `companion models`."
        raise hub.NoModel(f"The {PUBLISHED.title} is damaged: {chosen / part} is missing or has changed. {cure}")
    return True


def _convert(published: Path, converted: Path) -> None:
    with Child("companion.hearing.whisper.convert:serve", published, converted) as child:
        child.receive(_CONVERT_S)
