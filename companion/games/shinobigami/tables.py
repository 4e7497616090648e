"""The game's small tables. Those that are rolled on are in the order of the d6."""

from enum import StrEnum


class FumbleEffect(StrEnum):
    """The fumble table."""

    SHAKEN = "shaken"
    GEAR = "gear"
    LEAK = "leak"
    WOUND = "wound"
    AILMENT = "ailment"
    NOTHING = "nothing"


class Ailment(StrEnum):
    BREAKDOWN = "breakdown"
    PARALYSIS = "paralysis"
    HEAVY_WOUND = "heavy wound"
    MISSING = "missing in action"
    AMNESIA = "amnesia"
    CURSE = "curse"


CURES = dict(zip(Ailment, ("engineering", "contortionism", "survival", "finances", "memory", "curse"), strict=True))


class Battlefield(StrEnum):
    LEVEL_GROUND = "level ground"
    WATER = "water"
    HIGH_PLACE = "high place"
    BAD_WEATHER = "bad weather"
    CONGESTION = "congestion"
    EXTREME = "extreme"


EMOTIONS = (
    ("empathy", "mistrust"),
    ("friendship", "anger"),
    ("affection", "envy"),
    ("loyalty", "contempt"),
    ("admiration", "inferiority"),
    ("devotion", "murderous intent"),
)
"""Each positive emotion, with the negative one that shares its roll."""
EMOTION_MODIFIERS = {emotion: sign for pair in EMOTIONS for emotion, sign in zip(pair, (1, -1), strict=True)}
CONVICTIONS = ("chaos", "order", "self", "passion", "loyalty", "peace")


class Gear(StrEnum):
    HEALING = "healing"
    LUCK = "luck"
    """It rerolls its holder's check."""
    JINX = "jinx"
    """It rerolls another's."""


class Damage(StrEnum):
    CLOSE = "close"
    RANGED = "ranged"
    MOB = "mob"


class Fact(StrEnum):
    """What one ninja may know of another."""

    LOCATION = "location"
    SECRET = "secret"
    OHGI = "ohgi"


def emotion_pair(emotion: str) -> tuple[str, str]:
    return next(pair for pair in EMOTIONS if emotion in pair)
