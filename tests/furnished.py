"""Each game with its open lists filled, so that every phrase of its grammar can be said."""

from companion.games import NAMES
from tests.runner import GAMES_FOLDER, Sitting

GAMES = NAMES
SETTINGS = """
[[ninjas.roles]]
name = "Stealth"
reminder = "Bring in something to sneak past."

[[ninjas.roles]]
name = "Trap"
"""


def furnished(game, **options):
    """A game's `furnish.txt`, if it has one, is the script that fills its lists."""
    script = GAMES_FOLDER / game / "furnish.txt"
    lines = script.read_text(encoding="utf-8").splitlines() if script.exists() else []
    return Sitting(game, settings=SETTINGS, **options).play("Sensei, start a counter called alarm", *lines)
