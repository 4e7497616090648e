"""A stand-in for `sounddevice`, with cards that behave as PortAudio's ALSA code and users' reports say."""

from array import array
from types import SimpleNamespace
from typing import NamedTuple


class PortAudioError(Exception):
    pass


class Card(NamedTuple):
    name: str
    default_rate: int
    """One for both directions."""
    captures: dict[int, range] = {}
    plays: dict[int, range] = {}
    """The channel counts that it takes, by rate."""
    busy: bool = False


class Stream:
    def __init__(self, **options):
        self.options, self.active = options, False

    def start(self):
        self.active = True

    def close(self):
        self.active = False

    def pull(self, underflow=False):
        """One block, as the card would ask for it."""
        frames = self.options["blocksize"]
        out = bytearray(4 * frames * self.options["channels"])
        times = SimpleNamespace(outputBufferDacTime=0, currentTime=0)
        self.options["callback"](out, frames, times, SimpleNamespace(output_underflow=underflow))
        return array("f", out)


class PortAudio:
    PortAudioError = PortAudioError
    default = SimpleNamespace(device=(-1, -1))

    def __init__(self, *cards):
        self.cards, self.tries, self.streams = cards, 0, []
        self.RawInputStream = lambda **options: self._open("captures", options)
        self.RawOutputStream = lambda **options: self._open("plays", options)

    def query_devices(self):
        return [
            {
                "name": card.name,
                "default_samplerate": card.default_rate,
                "max_input_channels": max(map(max, card.captures.values()), default=0),
                "max_output_channels": max(map(max, card.plays.values()), default=0),
            }
            for card in self.cards
        ]

    def _open(self, way, options):
        self.tries += 1
        card = self.cards[options["device"]]
        if card.busy:
            raise PortAudioError("Device unavailable", -9985)
        if options["channels"] not in getattr(card, way).get(options["samplerate"], ()):
            raise PortAudioError("Invalid sample rate", -9997)
        self.streams.append(Stream(**options))
        return self.streams[-1]
