"""Unpacks the acted speech and the sound effects of three free games, as Debian ships them."""

import io
import struct
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from bench.hearing.voices import RATE, read

_OLD_RATE = 11025
_PAUSE = np.zeros(RATE // 2, np.float32)
_HEDGEWARS = "games/hedgewars/Data/Sounds"
_SPOKEN_EFFECTS = ("countdown", "custom", "hog", "Hellish", "Yoohoo", "suddendeath", "homerun", "hell_")
_MOST_S = 75  # of one part, so that no hero drowns out the rest
_ENTRY = struct.Struct(">12sxII")


def amazon_queen(games: Path) -> Iterator[tuple[str, np.ndarray]]:
    """A line's file is named for its room or scene, and a "J" in it marks the hero."""
    archive = (games / "scummvm" / "flight-of-the-amazon-queen" / "queen.1c").read_bytes()
    (count,) = struct.unpack_from(">H", archive, 13)
    for raw, start, size in _ENTRY.iter_unpack(archive[15 : 15 + count * _ENTRY.size]):
        name = raw.rstrip(b"\0").decode()
        if name.endswith(".SB") and len(name) == len("020001P2.SB") and name[6] == "P":
            samples, _ = soundfile.read(io.BytesIO(archive[start : start + size]), dtype="float32")
            yield f"queen-{name[:2]}", _widen(samples)


def drascula(games: Path) -> Iterator[tuple[str, np.ndarray]]:
    """A line's file is named for its speaker, and holds plain bytes."""
    for path in sorted((games / "scummvm" / "drascula" / "en").glob("*.ALS")):
        if (speaker := path.stem.rstrip("0123456789")) != "S":  # sound effects
            yield f"drascula-{speaker or 'hero'}", _widen(np.fromfile(path, np.uint8).astype(np.float32) / 128 - 1)


def hedgewars(games: Path) -> Iterator[tuple[str, np.ndarray]]:
    """Shouts, in a folder for each voice. A folder with an underscore in its name is not in English."""
    for path in sorted((games / _HEDGEWARS / "voices").glob("*/*.ogg")):
        if "_" not in path.parent.name and path.parent.name != "Robot" and path.stem != "Laugh":
            yield f"hedgewars-{path.parent.name}", read(path)


def sound_effects(games: Path) -> list[np.ndarray]:
    paths = [*(games / _HEDGEWARS).glob("*.ogg"), *(games / _HEDGEWARS / "voices").glob("*/Laugh.ogg")]
    return [read(path)[: 2 * RATE] for path in sorted(paths) if not path.stem.startswith(_SPOKEN_EFFECTS)]


def unpack(games: Path, folder: Path) -> None:
    """Write one recording for each part."""
    parts = defaultdict(list)
    for game in (amazon_queen, drascula, hedgewars):
        for part, line in game(games):
            parts[part] += [line, _PAUSE]
    folder.mkdir(parents=True, exist_ok=True)
    for part, lines in parts.items():
        soundfile.write(folder / f"{part}.flac", np.concatenate(lines)[: _MOST_S * RATE].clip(-1, 1), RATE)


def _widen(samples: np.ndarray) -> np.ndarray:
    """Doubling each sample mirrors the hiss upward. With nothing there, the spotter would learn that talk is dull."""
    return soxr.resample(samples.repeat(2), 2 * _OLD_RATE, RATE)
