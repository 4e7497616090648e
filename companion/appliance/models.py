"""Putting the models where the service finds them, so that it never needs the network."""

import shutil
import tempfile
from pathlib import Path

from companion.disk import paths
from companion.errors import UserError
from companion.hearing.running.model import NAME, find_model


def keep_speech_model(brought: Path | None) -> Path:
    """Copy in a model that the user brought. With none, keep the one that is there, or fetch it."""
    found, kept = find_model(brought), paths.cache() / "models" / NAME
    if found.resolve() == kept.resolve():
        return kept
    try:
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".copying-", dir=kept.parent) as scratch:
            copy = shutil.copytree(found, Path(scratch, NAME), copy_function=shutil.copyfile)
            if kept.exists():
                kept.rename(Path(scratch, "old"))
            copy.rename(kept)
        if brought and brought.is_file():
            shutil.rmtree(found)  # the zip, unpacked
    except OSError as error:
        raise UserError(f"{kept}: the model cannot be copied here ({error}). Free some space, or use sudo.") from None
    return kept
