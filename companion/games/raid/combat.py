"""Attacks, shots and the ninjas' gear. Each is a quick roll until a raid is under way."""

from enum import Enum, auto

from msgspec.structs import replace

from companion.events import Rolled
from companion.games.raid import rolls
from companion.games.raid.options import Wound
from companion.games.raid.rolls import Matchup, Throw
from companion.games.raid.setup import begin_if_ready, ensure_begun
from companion.games.raid.sleepers import roll_to_wake
from companion.games.raid.state import RANK_OF, USUAL_RANK, Figure, Kind, Phase, Stage
from companion.games.raid.umpire import RaidUmpire

_ONE_OF_A_KIND = Kind.DAIMYO, Kind.WIFE, Kind.CAPTAIN


class Style(Enum):
    OPEN = auto()
    """Close combat that the foe sees coming."""
    STEALTHY = auto()
    QUIET_SHOT = auto()
    LOUD_SHOT = auto()


def attack(umpire: RaidUmpire) -> None:
    foe = _foe(umpire)
    _find_striker(umpire, foe)
    args = umpire.args
    rolled = rolls.melee(
        umpire.dice,
        umpire.options.ronin,
        _matchup(umpire, foe),
        enhanced="both" in args or args.get("attack") == "enhanced",
        enhanced_defence="both" in args or args.get("defence") == "enhanced",
    )
    umpire.reach(Phase.COMBAT)
    _apply_hit(umpire, rolled, Style.OPEN, foe)


def sneak(umpire: RaidUmpire) -> None:
    """On a guard from behind, or on a sleeper."""
    foe, killing = _foe(umpire), umpire.command.call == "kill"
    if killing and foe is not None and umpire.state.figures[foe].awake:
        umpire.confirm("confirm_wide_awake")
    rolled = rolls.melee(umpire.dice, umpire.options.ronin, _matchup(umpire, foe), enhanced=True)
    umpire.reach(Phase.COMBAT)
    _apply_hit(umpire, rolled, Style.STEALTHY, foe)
    if killing and foe is None:
        umpire.tell("others_roll")


def shoot(umpire: RaidUmpire) -> None:
    foe, weapon = _foe(umpire), umpire.args.get("weapon", umpire.command.call)
    if umpire.state.stage is Stage.PLAY:
        _use(umpire, weapon)
    rolled = rolls.shot(umpire.dice, umpire.options.ronin, _matchup(umpire, foe), weapon)
    _apply_hit(umpire, rolled, Style.LOUD_SHOT if weapon == "teppo" else Style.QUIET_SHOT, foe)


def grapple(umpire: RaidUmpire) -> None:
    begin_if_ready(umpire)
    raid = umpire.state
    rolled = umpire.show(rolls.grapple(umpire.dice, umpire.options, umpire.modifier))
    umpire.tell("grappled", rolled=rolled)
    if raid.stage is Stage.PLAY:
        umpire.reach(Phase.MOVE)
        umpire.note_turn(hooks_thrown=raid.this_turn.hooks_thrown + 1)
        if raid.this_turn.hooks_thrown >= raid.hooks:
            umpire.tell("no_hook")
    if rolled.outcome == Throw.FUMBLE:
        umpire.make_noise(umpire.args.get("space"))


def smoke(umpire: RaidUmpire) -> None:
    begin_if_ready(umpire)
    raid, space, landed = umpire.state, umpire.args.get("space"), True
    if umpire.command.call == "throw_smoke":
        rolled = umpire.show(rolls.smoke(umpire.dice, umpire.options.ronin, umpire.modifier))
        landed = rolled.outcome == Throw.SUCCESS
        umpire.tell("smoke_thrown", rolled=rolled)
    else:
        space = space or raid.scene
        umpire.tell("smoke_dropped")
    if raid.stage is Stage.PLAY:
        umpire.reach(Phase.MOVE)
        umpire.note(grenades=max(0, raid.grenades - 1))
        umpire.note_turn(clouds=(*raid.this_turn.clouds, space if landed else None))
        umpire.tell("gear_left" if raid.grenades else "no_grenades", count=raid.grenades - 1, noun="grenade")
    umpire.make_noise(space)


def set_gear(umpire: RaidUmpire) -> None:
    ((gear, count),) = umpire.args.items()
    umpire.note(**{gear: count})
    umpire.tell("gear_left", count=count, noun=gear.removesuffix("s"))


def wound(umpire: RaidUmpire) -> None:
    """A wound that the players rolled themselves. With no figures placed, only say what follows from it."""
    severity = Wound(umpire.args["wound"])
    if umpire.state.stage is Stage.QUICK and "kind" not in umpire.args:
        umpire.refuse("wound_means", wound=severity)
    _into_sight(umpire)
    index = umpire.named(prefer=lambda each: each.wounds) if "kind" in umpire.args else _in_the_fight(umpire)
    _hurt(umpire, index, severity)
    umpire.tell("stands", figure=umpire.state.figures[index])
    _drop_prize(umpire, index)


def condition(umpire: RaidUmpire) -> None:
    wanted = umpire.args["condition"]
    unplaced = umpire.state.stage is Stage.QUICK
    (_into_sight if wanted == "out" else ensure_begun)(umpire)
    if unplaced and (umpire.args["kind"], wanted, umpire.state.terms.mission) == (Kind.DAIMYO, "out", "assassination"):
        umpire.happenings = []  # the game is over, so do not say that it begins
    changes = _CONDITIONS[wanted]

    def would_change(figure: Figure) -> bool:
        fit = figure.active or wanted == "unhurt"
        return fit and any(getattr(figure, name) != value for name, value in changes.items())

    index = umpire.named(fallen_too=True, prefer=would_change)
    if umpire.state.figures[index].kind is Kind.NINJA and wanted == "asleep":
        umpire.refuse("no_sleeper")
    umpire.tell("stands", figure=umpire.note_figure(index, **changes))
    _drop_prize(umpire, index)


_CONDITIONS: dict[str, dict[str, bool | int]] = {
    "awake": {"awake": True},
    "asleep": {"awake": False},
    "stunned": {"stunned": True},
    "out": {"out": True},
    "unhurt": {"wounds": 0, "stunned": False, "out": False, "escaped": False},
}


def _into_sight(umpire: RaidUmpire) -> None:
    """Players who strike the Daimyo have found him, even if he is still hidden. His hiding place stays secret."""
    ensure_begun(umpire)
    for index, figure in enumerate(umpire.state.figures):
        if figure.kind in _ONE_OF_A_KIND and figure.kind == umpire.args.get("kind") and not figure.seen:
            rooms = umpire.state.manor.rooms
            umpire.note_figure(index, number=1, space=umpire.args.get("space") or umpire.state.scene or rooms[0])


def _in_the_fight(umpire: RaidUmpire) -> int:
    """The index of the one defender who is where the ninjas last acted."""
    raid = umpire.state
    defenders = {index: each for index, each in raid.in_sight().items() if each.active and each.kind is not Kind.NINJA}
    there = [index for index, each in defenders.items() if each.space == raid.scene]
    if len(there) != 1:
        umpire.refuse("whose_wound")
    return there[0]


def _foe(umpire: RaidUmpire) -> int | None:
    """The index of the figure attacked, or None for a quick roll."""
    begin_if_ready(umpire)
    if not umpire.state.under_way or "kind" not in umpire.args:
        return None
    killing = umpire.command.call == "kill"
    return umpire.named(prefer=lambda each: each.asleep if killing else each.wounds)


def _find_striker(umpire: RaidUmpire, foe: int | None) -> None:
    """An attack on a ninja that names no striker comes from a defender who is awake in the ninja's space."""
    target = None if foe is None else umpire.state.figures[foe]
    if target is None or target.kind is not Kind.NINJA or umpire.args.keys() & {"rank", "by_kind"}:
        return
    near = [each for each in umpire.state.defenders if each.seen and each.active and each.space == target.space]
    by_rank = {RANK_OF.get(each.kind, USUAL_RANK): each for each in near if each.awake}
    if len(by_rank) > 1:
        umpire.refuse("who_strikes", striker=by_rank[max(by_rank)], ninja=target)
    for rank, striker in by_rank.items():
        umpire.command = replace(umpire.command, args=umpire.args | {"rank": rank})
        if rank != USUAL_RANK:
            umpire.tell("strikes", striker=striker, rank=rank)


def _matchup(umpire: RaidUmpire, foe: int | None) -> Matchup:
    args = umpire.args
    foe_kind = args.get("kind", "") if foe is None else umpire.state.figures[foe].kind
    return Matchup(
        rank=args.get("rank", RANK_OF.get(args.get("by_kind", ""), USUAL_RANK)),
        foe_rank=args.get("foe_rank", RANK_OF.get(foe_kind, USUAL_RANK)),
        armour=args.get("armour", "none"),
        modifier=umpire.modifier,
    )


def _use(umpire: RaidUmpire, weapon: str) -> None:
    """Remind the players if the weapon should not be able to shoot. The roll is still made."""
    raid = umpire.state
    if weapon == "blowpipe":
        if raid.this_turn.dart_shot:
            umpire.tell("dart_spent")
        if raid.this_turn.moved:
            umpire.tell("moved_and_shot", ninjas=raid.this_turn.moved)
        umpire.note_turn(dart_shot=True)
    elif weapon != "shuriken":
        if not any(each.weapon == weapon and (each.emptied_on or raid.turn) < raid.turn for each in raid.caskets):
            umpire.tell("still_in_casket")
        elif weapon == "teppo" and not raid.teppo_loaded:
            umpire.tell("teppo_empty")
        umpire.note(teppo_loaded=raid.teppo_loaded and weapon != "teppo")


def _apply_hit(umpire: RaidUmpire, rolled: Rolled, style: Style, foe: int | None) -> None:
    """Apply the wound of an attack or a shot, and any noise."""
    umpire.show(rolled)
    severity = Wound(rolled.outcome or Wound.NONE)
    subdued = style is Style.STEALTHY and severity is Wound.GRIEVOUS
    before = None if foe is None else umpire.state.figures[foe]
    after = None if foe is None else _hurt(umpire, foe, Wound.CRITICAL if subdued else severity)
    down = after.out if after else subdued or severity is Wound.CRITICAL
    noisy = style in (Style.OPEN, Style.LOUD_SHOT) or (style is Style.STEALTHY and not down)
    penalty = umpire.options.ronin.shuriken_penalty if umpire.command.call == "shuriken" else 0
    alerted = style is Style.STEALTHY or (style is Style.QUIET_SHOT and severity is not Wound.NONE)
    may_shout = alerted and not down and not (after and after.kind is Kind.NINJA)
    umpire.tell("struck", rolled=rolled, penalty=penalty, foe=after, down=down, noisy=noisy, may_shout=may_shout)
    space = before.space if before else None
    if foe is not None and before and space:
        umpire.note(scene=space)
        if noisy or severity is not Wound.NONE:
            umpire.note_figure(foe, awake=True)
        _drop_prize(umpire, foe)
        if style is Style.STEALTHY and before.asleep:
            roll_to_wake(umpire, {space: rolls.AFTER_A_KILL})
    if noisy:
        # A gun is heard where it is fired, which the command does not say.
        umpire.make_noise(None if style is Style.LOUD_SHOT else space)


def _hurt(umpire: RaidUmpire, index: int, severity: Wound) -> Figure:
    ronin, figure = umpire.options.ronin, umpire.state.figures[index]
    wounds = figure.wounds + ronin.weight(severity)
    stunned = figure.stunned or severity is Wound.STUNNED
    return umpire.note_figure(index, wounds=wounds, stunned=stunned, out=wounds >= ronin.stacking.out)


def _drop_prize(umpire: RaidUmpire, index: int) -> None:
    figure = umpire.state.figures[index]
    if figure.out and (figure.kind, figure.number) == (Kind.NINJA, umpire.state.bearer):
        umpire.note(bearer=None, prize=figure.space)
        umpire.tell("prize_dropped")
