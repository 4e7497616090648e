"""What each synthetic voice can say. Speech is slow to render, so a voice has a fixed, seeded share of the texts."""

import random
from functools import cache
from pathlib import Path

from bench.hearing.voices import HELD_OUT

PLAYERS = ("red", "blue", "green")
SHOUTS = {
    **{("join", who): f"{who.title()}!" for who in PLAYERS},
    **{("front", who): f"{who.title()}, Front!" for who in PLAYERS},
    **{(call, None): f"{call.title()}!" for call in ("point", "problem", "goal", "enemy", "cheat", "pass")},
    ("down", None): "Ninja down!",
}
INVENTED = ("stealth", "gadget", "weather")
"""Calls of invented Roles that only the held-out voices shout, so the classifier is never trained on them."""
EXPLAINED = ("point", "problem", "goal", "enemy", "cheat")
"""The calls that the rules follow with an explanation."""
CHEER = "Yes, Front!"


def pace(voice: str, text: str) -> float:
    return random.Random(f"{voice} {text}").choice((0.9, 1.0, 1.0, 1.1, 1.2, 1.3))


@cache
def texts(kind: str) -> list[str]:
    return (Path(__file__).parent / "texts" / f"{kind}.txt").read_text().splitlines()


@cache
def share(voice: str, kind: str) -> list[str]:
    """The voice's lines from `texts/KIND.txt`. Held-out voices get every third line, and the others the rest."""
    mine = [line for n, line in enumerate(texts(kind)) if (n % 3 == 0) == (voice in HELD_OUT)]
    count = {"story": 5, "traps": 6, "openers": 6, "asides": 4, "near": 3}[kind] * (
        4 if ":" in voice else 1
    )  # Kokoro is the slow one
    return random.Random(f"{voice} {kind}").sample(mine, min(count, len(mine)))


def invented(voice: str) -> list[str]:
    """The calls of Roles that this voice's table made up."""
    return random.Random(voice).sample(INVENTED, 1)
