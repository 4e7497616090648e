"""The natural voice: Piper's en_US-ljspeech-medium, trained on the public-domain LJ Speech recordings."""

from pathlib import Path

from companion.disk import hub

MODEL = "en_US-ljspeech-medium.onnx"
_IN_REPO = f"en/en_US/ljspeech/medium/{MODEL}"
PUBLISHED = hub.HubModel(
    "natural voice",
    "rhasspy/piper-voices",
    {
        f"{_IN_REPO}.json": "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        _IN_REPO: "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    },
    revision="v1.0.0",
    cached_in="piper",
)


def find_piper_voice(*, fetch: bool = True) -> Path:
    return hub.fetch(PUBLISHED, online=fetch) / MODEL
