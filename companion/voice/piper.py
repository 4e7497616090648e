"""Fetching the natural voice: Piper's en_US-ljspeech-medium, trained on the public-domain LJ Speech recordings."""

import sys
from pathlib import Path

from companion.disk import paths
from companion.errors import UserError

SOURCE = "https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium"
MODEL = "en_US-ljspeech-medium.onnx"
SHA256 = {
    f"{MODEL}.json": "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    MODEL: "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
}


def piper_voice_path() -> Path:
    """Where `fetch_piper_voice` puts the model. It is there only once it is whole."""
    return paths.cache() / "piper" / MODEL


def fetch_piper_voice() -> Path:
    """The model, downloaded (64 MB) unless a sound copy is already here."""
    import pooch

    folder = piper_voice_path().parent
    pooch.get_logger().setLevel("ERROR")
    for name, checksum in SHA256.items():
        url = f"{SOURCE}/{name}"
        try:
            pooch.retrieve(url, f"sha256:{checksum}", name, folder, progressbar=name == MODEL and sys.stderr.isatty())
        except (OSError, ValueError) as error:
            cause = "its checksum is wrong" if isinstance(error, ValueError) else str(error)[:150]
            raise UserError(
                f"The natural voice could not be fetched ({cause}). Try again, or save {url} in {folder} yourself."
            ) from None
    return piper_voice_path()
