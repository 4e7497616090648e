"""What an order would do that cannot be had back. It is judged by its effect, whichever order it is."""

from collections.abc import Iterator
from itertools import product

from companion.games.shinobigami.state import Phase, Session
from companion.games.shinobigami.tables import Fact
from companion.inputs import Command

_MOVING_ON = ("next_scene", "scene", "cycle", "climax")


def warning(before: Session, command: Command, after: Session) -> str:
    if after.phase is Phase.ENDED and before.phase is not Phase.ENDED:
        return "That ends the game."
    skips = _skips(before, after) if command.call in _MOVING_ON else ()
    reveals = () if before.jinxers else _reveals(before, after)  # a Secret that waited for a jinx has been earned
    return " ".join((*skips, *reveals))


def _skips(before: Session, after: Session) -> Iterator[str]:
    if before.fight and before.fight.revealed:
        yield "That ends the fight."
    unplayed = [who for who in before.players if who not in before.played]
    # A table that has played no scene in this cycle is not counting them, or is correcting the cycle.
    if before.played and unplayed and (after.cycle > before.cycle or after.phase is Phase.CLIMAX):
        yield f"That skips the scene of {before.names(unplayed)}."


def _reveals(before: Session, after: Session) -> Iterator[str]:
    """Only a text that Sensei holds can be given away."""
    for (of, ninja), fact in product(before.ninjas.items(), (Fact.SECRET, Fact.OHGI)):
        learners = [who for who in before.players if after.knows(who, fact, of) and not before.knows(who, fact, of)]
        if learners and (ninja.secret if fact is Fact.SECRET else ninja.ohgi):
            yield f"That shows {ninja.name}'s {fact.title()} to {before.names(learners)}."
