"""Unpacks the acted speech of three free games, as Debian ships them, into folders of recordings.

python -m bench.hearing.training.actors /usr/share FOLDER
"""

import io
import struct
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

_RATE = 11025
_PAUSE = np.zeros(_RATE // 2, np.float32)
_MOST_S = 300  # of one part, so that no hero drowns out the rest
_ENTRY = struct.Struct(">12sxII")


def amazon_queen(games: Path) -> Iterator[tuple[str, np.ndarray]]:
    """A line's file is named for its room or scene, and a "J" in it marks the hero."""
    archive = (games / "scummvm" / "flight-of-the-amazon-queen" / "queen.1c").read_bytes()
    (count,) = struct.unpack_from(">H", archive, 13)
    for raw, start, size in _ENTRY.iter_unpack(archive[15 : 15 + count * _ENTRY.size]):
        name = raw.rstrip(b"\0").decode()
        if name.endswith(".SB") and len(name) == len("020001P2.SB") and name[6] == "P":
            yield f"queen-{name[:2]}", soundfile.read(io.BytesIO(archive[start : start + size]), dtype="float32")[0]


def drascula(games: Path) -> Iterator[tuple[str, np.ndarray]]:
    """A line's file is named for its speaker, and holds plain bytes."""
    for path in sorted((games / "scummvm" / "drascula" / "en").glob("*.ALS")):
        if (speaker := path.stem.rstrip("0123456789")) != "S":  # sound effects
            yield f"drascula-{speaker or 'hero'}", np.fromfile(path, np.uint8).astype(np.float32) / 128 - 1


def fish_fillets(games: Path) -> Iterator[tuple[str, np.ndarray]]:
    """In Czech and Dutch, as LANGUAGE/LEVEL-SPEAKER-LINE.ogg. A recognizer makes as little of them as of a mumble."""
    for path in sorted((games / "games" / "fillets-ng" / "sound").glob("*/*/*-*-*.ogg")):
        samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
        level, speaker, *_ = path.stem.split("-")
        yield f"fillets-{path.parent.name}-{speaker}-{level[0] < 'm':d}", soxr.resample(samples[:, 0], rate, _RATE)


def unpack(games: Path, folder: Path) -> None:
    parts = defaultdict(list)
    for game in (amazon_queen, drascula, fish_fillets):
        for part, line in game(games):
            parts[part] += [line, _PAUSE]
    folder.mkdir(parents=True, exist_ok=True)
    for part, lines in parts.items():
        # Doubling each sample mirrors the hiss upward. With nothing there, a spotter would learn that talk is dull.
        samples = np.concatenate(lines)[: _MOST_S * _RATE].repeat(2)
        soundfile.write(folder / f"{part}.flac", samples.clip(-1, 1), 2 * _RATE)


if __name__ == "__main__":
    unpack(*map(Path, sys.argv[1:]))
