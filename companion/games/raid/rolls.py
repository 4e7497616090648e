"""Each roll of the scenario, as a function of the dice alone."""

from enum import StrEnum

from msgspec import Struct

from companion.events import Rolled
from companion.games.game import Dice
from companion.games.raid.options import Options, Ronin, Wound
from companion.games.raid.state import USUAL_RANK

WAKES_ON = 6
RUNNING, AFTER_A_KILL = 1, 1
SMOKE_TARGET = 7
DART_PENALTY = 3
"""Against any armour."""


class Throw(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"
    FUMBLE = "fumble"


class Matchup(Struct, frozen=True):
    rank: int = USUAL_RANK
    foe_rank: int = USUAL_RANK
    armour: str = "none"
    modifier: int = 0


def noise_bonus(distance: int) -> int:
    """The noise's own space counts as within one."""
    return max(0, 5 - max(1, distance))


def wakes(face: int, modifier: int) -> bool:
    return face == WAKES_ON or face + modifier >= WAKES_ON


def starts_awake(face: int, *, by_day: bool) -> bool:
    return (face < 6) == by_day


def awake(dice: Dice, sleepers: int, modifier: int) -> Rolled:
    faces = dice.roll(sleepers, 6)
    return Rolled(faces, woke=sum(wakes(face, modifier) for face in faces))


def melee(dice: Dice, ronin: Ronin, matchup: Matchup, *, enhanced: bool, enhanced_defence: bool = False) -> Rolled:
    """The faces are the attacker's, then the defender's. `total` is the attack, and `target` the defence."""
    thrown = ronin.enhanced_attack_dice if enhanced else ronin.attack_dice
    kept = ronin.enhanced_attack_keeps if enhanced else thrown
    faces = dice.roll(thrown + (ronin.enhanced_defence_dice if enhanced_defence else ronin.defence_dice), 6)
    attack = sum(sorted(faces[:thrown])[-kept:]) + ronin.fight[matchup.rank - 1] + matchup.modifier
    defence = sum(faces[thrown:]) + ronin.fight[matchup.foe_rank - 1] + getattr(ronin.armour, matchup.armour)
    return Rolled(faces, total=attack, target=defence, outcome=ronin.wound(attack - defence))


def shot(dice: Dice, ronin: Ronin, matchup: Matchup, weapon: str) -> Rolled:
    faces, total = _aim(dice, ronin, matchup)
    target = ronin.shot_target + getattr(ronin.armour, matchup.armour)
    if weapon == "blowpipe" and matchup.armour != "none":
        total -= DART_PENALTY
    wound = ronin.wound(total - target - (ronin.shuriken_penalty if weapon == "shuriken" else 0))
    if weapon == "blowpipe" and wound in (Wound.LIGHT, Wound.GRIEVOUS):
        wound = Wound.CRITICAL
    return Rolled(faces, total=total, target=target, outcome=wound)


def grapple(dice: Dice, options: Options, modifier: int) -> Rolled:
    faces, total = _aim(dice, options.ronin, Matchup(modifier=modifier))
    target = options.ronin.shot_target
    fumbled = faces.count(1) >= (2 if options.hook_fumbles == "both dice" else 1)
    return Rolled(faces, total=total, target=target, outcome=Throw.FUMBLE if fumbled else _throw(total, target))


def smoke(dice: Dice, ronin: Ronin, modifier: int) -> Rolled:
    faces, total = _aim(dice, ronin, Matchup(modifier=modifier))
    return Rolled(faces, total=total, target=SMOKE_TARGET, outcome=_throw(total, SMOKE_TARGET))


def patrol(dice: Dice, modifier: int) -> Rolled:
    """A d12 for the hour on a clock face, then a d6. `total` is the inches."""
    (hour,), (inches,) = dice.roll(1, 12), dice.roll(1, 6)
    return Rolled((hour, inches), total=max(0, inches + modifier))


def priority(dice: Dice, modifier: int) -> Rolled:
    attacker, defender = faces = dice.roll(2, 6)
    attacker += modifier
    outcome = "tie" if attacker == defender else "attacker" if attacker > defender else "defender"
    return Rolled(faces, total=attacker, target=defender, outcome=outcome)


def _aim(dice: Dice, ronin: Ronin, matchup: Matchup) -> tuple[tuple[int, ...], int]:
    faces = dice.roll(2, 6)
    return faces, sum(faces) + ronin.shoot[matchup.rank - 1] + matchup.modifier


def _throw(total: int, target: int) -> Throw:
    return Throw.SUCCESS if total >= target else Throw.FAILURE
