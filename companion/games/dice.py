"""The dice that every game may use: caltrops, 2d6, a coin and any others."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Any

from companion.cues import BAR_LEDS, Cue, Flash, Say, Tone
from companion.events import Rolled
from companion.games.game import Dice
from companion.grammar.notation import Pool, pools_in
from companion.inputs import Command
from companion.words import listed, number, signed

CALTROPS, CALTROP_SIDES = 5, 4
ROLLS = frozenset({"roll_caltrops", "roll_2d6", "roll_die", "roll_dice", "flip_coin"})
"""The calls that roll dice and change nothing else."""
MOST_DICE, MOST_SIDES, MOST_NUMBER = 100, 1000, 9999
MOST_FACES_SAID = 10
COIN = "heads", "tails"
D66 = 66
"""Two d6, read as tens and units."""


class Edge(StrEnum):
    DULL = "dull"
    PLAIN = "plain"
    POISONOUS = "poisonous"


class Outcome(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL = "critical"
    FUMBLE = "fumble"


_SET_ADJUSTMENT = {
    Edge.DULL: {1: -1, 2: -1, 4: 1},
    Edge.PLAIN: {1: -1, 4: 1},
    Edge.POISONOUS: {1: -1, 3: 1, 4: 1},
}


def sting(faces: Sequence[int], edge: Edge = Edge.PLAIN) -> int:
    """The largest set of two or more equal dice, after its adjustment. Five d4 always hold a set."""
    return max(count + _SET_ADJUSTMENT[edge].get(face, 0) for face, count in Counter(faces).items() if count > 1)


def roll_caltrops(dice: Dice, edge: Edge = Edge.PLAIN) -> Rolled:
    faces = dice.roll(CALTROPS, CALTROP_SIDES)
    return Rolled(faces, sting=sting(faces, edge))


def judge(faces: Sequence[int], target: int | None, modifier: int = 0, fumble_value: int = 2) -> Outcome | None:
    """The bare dice decide a fumble or a Critical, whatever the target and the modifier."""
    if sum(faces) <= fumble_value:
        return Outcome.FUMBLE
    if sum(faces) == 12:
        return Outcome.CRITICAL
    if target is None:
        return None
    return Outcome.SUCCESS if sum(faces) + modifier >= target else Outcome.FAILURE


def roll_2d6(dice: Dice, target: int | None = None, modifier: int = 0) -> Rolled:
    faces = dice.roll(2, 6)
    return Rolled(faces, total=sum(faces) + modifier, target=target, outcome=judge(faces, target, modifier))


def roll_dice(dice: Dice, args: Mapping[str, Any]) -> Rolled:
    """Any dice. They know no Critical and no fumble."""
    faces: list[int] = []
    kept: list[int] = []
    total = args.get("modifier", 0)
    for pool in (pools := pools_in(args)):
        thrown = dice.roll(2 * pool.size, 6) if pool.sides == D66 else dice.roll(pool.size, pool.sides)
        counting = _counting(pool, thrown)
        faces, kept, total = [*faces, *thrown], kept + counting, total + pool.sign * sum(counting)
    target, outcome = args.get("at_most", args.get("target")), None
    if target is not None:
        outcome = Outcome.SUCCESS if (total <= target if "at_most" in args else total >= target) else Outcome.FAILURE
    plain = all(pool.sides != D66 and not pool.keep for pool in pools)
    return Rolled(tuple(faces), total=total, target=target, outcome=outcome, kept=None if plain else tuple(kept))


def _counting(pool: Pool, faces: Sequence[int]) -> list[int]:
    values = [10 * a + b for a, b in zip(faces[::2], faces[1::2], strict=True)] if pool.sides == D66 else [*faces]
    return sorted(values, reverse=pool.keep == "highest")[: pool.kept] if pool.keep else values


def objection(command: Command) -> str | None:
    """Why a roll is past the limits, in words to say."""
    pools, args = pools_in(command.args), command.args
    if min(pool.size for pool in pools) < 1 or sum(pool.size for pool in pools) > MOST_DICE:
        return f"I roll from 1 to {MOST_DICE} dice."
    if not all(2 <= pool.sides <= MOST_SIDES for pool in pools):
        return f"My dice have from 2 to {MOST_SIDES} sides."
    if not all(1 <= pool.kept <= pool.size for pool in pools):
        return "Keep at least one die, and no more than you roll."
    if any(abs(args.get(slot, 0)) > MOST_NUMBER for slot in ("modifier", "target", "at_most")):
        return f"A modifier or a target can be up to {MOST_NUMBER}."
    return None


def roll(command: Command, dice: Dice) -> Rolled:
    """One of the rolls of the common grammar."""
    if command.call == "roll_caltrops":
        return roll_caltrops(dice, Edge(command.args.get("edge", Edge.PLAIN)))
    if command.call == "roll_2d6":
        return roll_2d6(dice, command.args.get("target"), command.args.get("modifier", 0))
    if command.call == "roll_dice":
        return roll_dice(dice, command.args)
    if command.call == "flip_coin":
        faces = dice.roll(1, 2)
        return Rolled(faces, total=faces[0], outcome=COIN[faces[0] - 1])
    faces = dice.roll(1, 6)
    return Rolled(faces, total=faces[0])


def say_faces(faces: Sequence[int]) -> str:
    """ "Four and five", or "One, one, two, three, four"."""
    names = [number(face) for face in faces]
    return (listed(names) if len(names) <= 2 else ", ".join(names)).capitalize()


def read_out(rolled: Rolled) -> str:
    """The faces as a sentence to put before another. A player's own are not read back."""
    return "" if rolled.own else f"{say_faces(rolled.faces)}. "


def show_roll(rolled: Rolled) -> Iterator[Cue]:
    """The rattle, and the sting or each die on the bar."""
    yield Tone.DICE
    bars = rolled.faces if rolled.sting is None else (rolled.sting,)
    if max(bars) <= BAR_LEDS and len(bars) <= MOST_FACES_SAID:
        yield Flash(bars)


def tell_roll(rolled: Rolled, modifier: int | None = None) -> Iterator[Cue]:
    """Without a `modifier`, it is whatever the total holds besides the dice."""
    yield from show_roll(rolled)
    if modifier is None:
        modifier = (rolled.total or 0) - sum(rolled.kept or rolled.faces)
    sentences = [rolled.outcome] if rolled.outcome in COIN else _sentences(rolled, modifier)
    yield Say(" ".join(f"{sentence.capitalize()}." for sentence in sentences))


def _sentences(rolled: Rolled, modifier: int) -> list[str]:
    faces, total = rolled.faces, rolled.total
    kept = rolled.kept if rolled.kept and {*rolled.kept} <= {*faces} else None  # a d66 keeps no face
    said = not rolled.own and len(faces) <= MOST_FACES_SAID
    keeping = f", keeping {say_faces(kept).lower()}" if kept else ""
    dice = [f"{say_faces(faces)}{keeping}{f', {signed(modifier)}' if modifier and total is not None else ''}"] * said
    results = []
    if rolled.sting is not None:
        results.append(f"sting {number(rolled.sting)}")
    elif total is not None and rolled.target is not None:
        results.append(f"total {number(total)}, against {number(rolled.target)}")
    elif total is not None and (not said or (total,) != (kept or faces)):
        results.append(f"total {number(total)}")
    results += [rolled.outcome] if rolled.outcome else []
    # Nobody should have to sit through a long row of dice to hear the result.
    return results + dice if len(faces) >= CALTROPS else dice + results
