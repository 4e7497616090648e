"""The audio boards that share the header with the panel, and which of them is fitted."""

import contextlib
import re
from pathlib import Path
from typing import NamedTuple

PROC = Path("/proc")
BOOT_CONFIG = Path("/boot/firmware/config.txt")
_EVIDENCE = (
    "asound/cards",
    # A card may be listed only some seconds into a boot. The device tree names it from the start.
    "device-tree/hat/product",
    "device-tree/soc*/sound/compatible",
    "device-tree/soc*/sound/simple-audio-card,name",
)

I2S = (2, 3, 18, 19, 20, 21)


class Board(NamedTuple):
    title: str
    pattern: str
    """Found in the name of its card or its memory chip, in the device tree, or in config.txt."""
    pins: tuple[int, ...]
    """Those that the panel must leave alone."""
    buttons: tuple[int, ...] = ()
    """Its own buttons, which may be read. A press would short one that is driven."""
    leds: tuple[int, ...] = ()
    """Its own LEDs, which may be driven."""


RESPEAKER = Board("ReSpeaker 2-mic", r"seeed.?2mic", (*I2S, 10, 11, 12, 13), buttons=(17,))
BOARDS = (
    RESPEAKER,
    Board("ReSpeaker 4-mic", r"seeed.?4mic", (*I2S, 5, 10, 11)),
    Board("ReSpeaker 6-mic", r"seeed.?8mic", (*I2S, 4, 5, 10, 11, 17, 22)),
    Board("WM8960", r"wm8960.?sound", I2S, buttons=(17,)),
    Board("Codec Zero", r"codec.?zero|iqaudio.?codec", I2S, buttons=(27,), leds=(23, 24)),
    Board("DigiAMP+ or IQaudio DAC", r"digiamp|iqaudio.?dac", (*I2S, 22)),
    Board("Voice HAT", r"voice.?hat", (*I2S, 16), buttons=(23,), leds=(25,)),
    Board("Voice Bonnet", r"voice.?bonnet", (*I2S, 16, 24), buttons=(23,)),
    # It borrows other boards' drivers, so the line of config.txt that enables its amplifier gives it away.
    Board(
        "Pirate Audio", r"pirate.?audio|adau7002|gpio=25=op,dh", (*I2S, 7, 9, 10, 11, 13, 25), buttons=(5, 6, 16, 24)
    ),
    Board("HiFiBerry Digi Pro", r"hifiberry.?digi.{0,2}pro|clock44-gpio", (*I2S, 5, 6)),
    Board("HiFiBerry Amp100", r"amp100|mute-gpio\b", (*I2S, 4, 17)),
    Board("MAX98357A", r"max98357", (*I2S, 4)),
    Board("I2S", r"hifiberry|rpi.?dac", I2S),
)


def fitted_board() -> Board | None:
    evidence = [path.name for path in PROC.glob("device-tree/soc*/sound/*-gpio")]
    for path in (BOOT_CONFIG, *(path for pattern in _EVIDENCE for path in PROC.glob(pattern))):
        with contextlib.suppress(OSError):
            evidence += (line.partition("#")[0] for line in path.read_text(errors="replace").split("\n"))
    return next((board for board in BOARDS if re.search(board.pattern, "\n".join(evidence), re.I)), None)
