"""The audio boards that share the header with the panel, and which of them is fitted."""

import contextlib
import re
from pathlib import Path
from typing import NamedTuple

PROC = Path("/proc")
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
    """Found in the name of its card, its memory chip or its overlay."""
    pins: tuple[int, ...]
    """Those that the panel must leave alone."""
    buttons: tuple[int, ...] = ()
    """Its own buttons, which may be read. A press would short one that is driven."""
    leds: tuple[int, ...] = ()
    """Its own LEDs, which may be driven."""


RESPEAKER = Board("ReSpeaker 2-mic", r"seeed.?2mic", (*I2S, 10, 11, 12, 13), buttons=(17,))
BOARDS = (
    RESPEAKER,
    Board("ReSpeaker array", r"seeed.?[48]mic", (*I2S, 5, 10, 11)),
    Board("WM8960", r"wm8960.?sound", I2S, buttons=(17,)),
    Board("Codec Zero", r"codec.?zero|iqaudio.?codec", I2S, buttons=(27,), leds=(23, 24)),
    Board("DigiAMP+ or IQaudio DAC", r"digiamp|iqaudio.?dac", (*I2S, 22)),
    Board("Voice HAT", r"voice.?hat", (*I2S, 16), buttons=(23,), leds=(25,)),
    Board("Voice Bonnet", r"voice.?bonnet", (*I2S, 16), buttons=(23,)),
    Board("I2S", r"hifiberry|rpi.?dac|max98357", I2S),
)


def fitted_board() -> Board | None:
    evidence = ""
    for pattern in _EVIDENCE:
        with contextlib.suppress(OSError):
            evidence += "".join(f"{path.read_text(errors='replace')}\n" for path in PROC.glob(pattern))
    return next((board for board in BOARDS if re.search(board.pattern, evidence, re.I)), None)
