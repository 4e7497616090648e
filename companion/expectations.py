"""What a game knows about the next shout. Hearing uses it as a prior."""

from msgspec import Struct


class Expected(Struct, frozen=True):
    """One shout that counts as a call just now."""

    call: str
    who: str | None = None
    """The player that it names, for a shout that names one."""
    odds: float = 1.0
    """How many times a minute it is expected now, divided by the cost of a false one. Lower needs more evidence."""
    by: dict[str, float] = {}
    """How likely each player is to be the one who shouts it, by the rules and the score. The values sum to 1."""
    whispered: bool = False
    unexplained: bool = False
    """Nobody goes on to explain it in the same breath, so a sentence that begins with it is story."""


class Expectations(Struct, frozen=True):
    shouts: tuple[Expected, ...] = ()
    """A shout that is not listed is no call in this game, at this level, now."""
    talker: str | None = None
    """Who is telling the story."""

    def of(self, call: str, who: str | None) -> Expected | None:
        return next((shout for shout in self.shouts if (shout.call, shout.who) == (call, who)), None)


class ShoutUpdate(Struct, frozen=True):
    """What has become of a shout, after a correction that the rules took. Hearing learns from it."""

    shout: int
    by: str | None = None
    """Whose it is now known to be."""
    struck: bool = False
