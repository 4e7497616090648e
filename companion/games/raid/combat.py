"""Blows, shots and the ninjas' gear. Each is a quick roll until a raid is under way."""

from companion.events import Rolled
from companion.games.raid import happenings as told
from companion.games.raid import rolls
from companion.games.raid.happenings import Doubt, Event, Refusal, Style
from companion.games.raid.options import Wound
from companion.games.raid.rolls import Matchup, Throw
from companion.games.raid.setup import enter_play, join_play
from companion.games.raid.sleepers import rouse
from companion.games.raid.state import RANK_OF, USUAL_RANK, Figure, Kind, Phase, Stage
from companion.games.raid.umpire import RaidUmpire

_ONE_OF_A_KIND = Kind.DAIMYO, Kind.WIFE, Kind.CAPTAIN


def attack(umpire: RaidUmpire) -> None:
    foe, args = _foe(umpire), umpire.args
    rolled = rolls.melee(
        umpire.dice,
        umpire.options.ronin,
        _matchup(umpire, foe),
        enhanced="both" in args or args.get("attack") == "enhanced",
        enhanced_defence="both" in args or args.get("defence") == "enhanced",
    )
    umpire.reach(Phase.COMBAT)
    _land(umpire, rolled, Style.OPEN, foe)


def sneak(umpire: RaidUmpire) -> None:
    """On a guard from behind, or on a sleeper."""
    foe, killing = _foe(umpire), umpire.command.call == "kill"
    if killing and foe is not None and umpire.state.figures[foe].awake:
        umpire.confirm(Doubt.WIDE_AWAKE)
    rolled = rolls.melee(umpire.dice, umpire.options.ronin, _matchup(umpire, foe), enhanced=True)
    umpire.reach(Phase.COMBAT)
    _land(umpire, rolled, Style.STEALTHY, foe)
    if killing and foe is None:
        umpire.tell(Event.OTHERS_ROLL)


def shoot(umpire: RaidUmpire) -> None:
    foe, weapon = _foe(umpire), umpire.args.get("weapon", umpire.command.call)
    if umpire.state.stage is Stage.PLAY:
        _use(umpire, weapon)
    rolled = rolls.shot(umpire.dice, umpire.options.ronin, _matchup(umpire, foe), weapon)
    _land(umpire, rolled, Style.LOUD_SHOT if weapon == "teppo" else Style.QUIET_SHOT, foe)


def grapple(umpire: RaidUmpire) -> None:
    join_play(umpire)
    raid = umpire.state
    rolled = umpire.show(rolls.grapple(umpire.dice, umpire.options, umpire.modifier))
    umpire.tell(told.Grappled(rolled))
    if raid.stage is Stage.PLAY:
        umpire.reach(Phase.MOVE)
        umpire.note_turn(hooks_thrown=raid.this_turn.hooks_thrown + 1)
        if raid.this_turn.hooks_thrown >= raid.hooks:
            umpire.tell(Event.NO_HOOK)
    if rolled.outcome == Throw.FUMBLE:
        umpire.make_noise(umpire.args.get("space"))


def smoke(umpire: RaidUmpire) -> None:
    join_play(umpire)
    raid, space, landed = umpire.state, umpire.args.get("space"), True
    if umpire.command.call == "throw_smoke":
        rolled = umpire.show(rolls.smoke(umpire.dice, umpire.options.ronin, umpire.modifier))
        landed = rolled.outcome == Throw.SUCCESS
        umpire.tell(told.SmokeThrown(rolled))
    else:
        space = space or raid.scene
        umpire.tell(Event.SMOKE_DROPPED)
    if raid.stage is Stage.PLAY:
        umpire.reach(Phase.MOVE)
        umpire.note(grenades=max(0, raid.grenades - 1))
        umpire.note_turn(clouds=(*raid.this_turn.clouds, space if landed else None))
        umpire.tell(told.GearLeft(raid.grenades - 1, "grenade") if raid.grenades else Event.NO_GRENADES)
    umpire.make_noise(space)


def set_gear(umpire: RaidUmpire) -> None:
    ((gear, count),) = umpire.args.items()
    umpire.note(**{gear: count})
    umpire.tell(told.GearLeft(count, gear.removesuffix("s")))


def wound(umpire: RaidUmpire) -> None:
    """The players rolled it themselves. Until there are books, it is enough to say what follows."""
    blow = Wound(umpire.args["wound"])
    if umpire.state.stage is Stage.QUICK and "kind" not in umpire.args:
        umpire.refuse(told.WoundMeans(blow))
    _into_sight(umpire)
    index = umpire.named(prefer=lambda each: each.wounds) if "kind" in umpire.args else _in_the_fight(umpire)
    _hurt(umpire, index, blow)
    umpire.tell(told.Stands(umpire.state.figures[index]))
    _drop_prize(umpire, index)


def condition(umpire: RaidUmpire) -> None:
    wanted = umpire.args["condition"]
    bookless = umpire.state.stage is Stage.QUICK
    (_into_sight if wanted == "out" else enter_play)(umpire)
    if bookless and (umpire.args["kind"], wanted, umpire.state.terms.mission) == (Kind.DAIMYO, "out", "assassination"):
        umpire.happenings = []  # the game is over, so there is no call to say that it begins
    changes = _CONDITIONS[wanted]

    def would_change(figure: Figure) -> bool:
        fit = figure.active or wanted == "unhurt"
        return fit and any(getattr(figure, name) != value for name, value in changes.items())

    index = umpire.named(fallen_too=True, prefer=would_change)
    if umpire.state.figures[index].kind is Kind.NINJA and wanted == "asleep":
        umpire.refuse(Refusal.NO_SLEEPER)
    umpire.tell(told.Stands(umpire.note_figure(index, **changes)))
    _drop_prize(umpire, index)


_CONDITIONS: dict[str, dict[str, bool | int]] = {
    "awake": {"awake": True},
    "asleep": {"awake": False},
    "stunned": {"stunned": True},
    "out": {"out": True},
    "unhurt": {"wounds": 0, "stunned": False, "out": False, "escaped": False},
}


def _into_sight(umpire: RaidUmpire) -> None:
    """A table that strikes the Daimyo has found him, whatever the books hide. They learn nothing of where he was."""
    enter_play(umpire)
    for index, figure in enumerate(umpire.state.figures):
        if figure.kind in _ONE_OF_A_KIND and figure.kind == umpire.args.get("kind") and not figure.seen:
            rooms = umpire.state.manor.rooms
            umpire.note_figure(index, number=1, space=umpire.args.get("space") or umpire.state.scene or rooms[0])


def _in_the_fight(umpire: RaidUmpire) -> int:
    """The index of the one defender who is where the ninjas last acted."""
    raid = umpire.state
    there = [
        index
        for index, each in raid.in_sight().items()
        if each.active and each.kind is not Kind.NINJA and each.space == raid.scene
    ]
    if len(there) != 1:
        umpire.refuse(Refusal.WHOSE_WOUND)
    return there[0]


def _foe(umpire: RaidUmpire) -> int | None:
    """The index of the figure attacked, or None for a quick roll."""
    join_play(umpire)
    if not umpire.state.under_way or "kind" not in umpire.args:
        return None
    killing = umpire.command.call == "kill"
    return umpire.named(prefer=lambda each: each.asleep if killing else each.wounds)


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
    """Remind the table if the books say that the weapon cannot shoot. The roll is made all the same."""
    raid = umpire.state
    if weapon == "blowpipe":
        umpire.tell(*[Event.DART_SPENT] * raid.this_turn.dart_shot)
        if raid.this_turn.moved:
            umpire.tell(told.MovedAndShot(raid.this_turn.moved))
        umpire.note_turn(dart_shot=True)
    elif weapon != "shuriken":
        if not any(each.weapon == weapon and (each.emptied_on or raid.turn) < raid.turn for each in raid.caskets):
            umpire.tell(Event.STILL_IN_CASKET)
        elif weapon == "teppo" and not raid.teppo_loaded:
            umpire.tell(Event.TEPPO_EMPTY)
        umpire.note(teppo_loaded=raid.teppo_loaded and weapon != "teppo")


def _land(umpire: RaidUmpire, rolled: Rolled, style: Style, foe: int | None) -> None:
    """Enter a blow in the books, with what follows from it."""
    umpire.show(rolled)
    blow = Wound(rolled.outcome or Wound.NONE)
    subdued = style is Style.STEALTHY and blow is Wound.GRIEVOUS
    before = None if foe is None else umpire.state.figures[foe]
    after = None if foe is None else _hurt(umpire, foe, Wound.CRITICAL if subdued else blow)
    down = after.out if after else subdued or blow is Wound.CRITICAL
    noisy = style in (Style.OPEN, Style.LOUD_SHOT) or (style is Style.STEALTHY and not down)
    penalty = umpire.options.ronin.shuriken_penalty if umpire.command.call == "shuriken" else 0
    umpire.tell(told.Struck(rolled, style, down, noisy, after, penalty))
    space = before.space if before else None
    if foe is not None and before and space:
        umpire.note(scene=space)
        if noisy or blow is not Wound.NONE:
            umpire.note_figure(foe, awake=True)
        _drop_prize(umpire, foe)
        if style is Style.STEALTHY and before.asleep:
            rouse(umpire, {space: rolls.AFTER_A_KILL})
    if noisy:
        # A gun is heard where it is fired, which the command does not say.
        umpire.make_noise(None if style is Style.LOUD_SHOT else space)


def _hurt(umpire: RaidUmpire, index: int, blow: Wound) -> Figure:
    ronin, figure = umpire.options.ronin, umpire.state.figures[index]
    wounds = figure.wounds + ronin.weight(blow)
    stunned = figure.stunned or blow is Wound.STUNNED
    return umpire.note_figure(index, wounds=wounds, stunned=stunned, out=wounds >= ronin.stacking.out)


def _drop_prize(umpire: RaidUmpire, index: int) -> None:
    figure = umpire.state.figures[index]
    if figure.out and (figure.kind, figure.number) == (Kind.NINJA, umpire.state.bearer):
        umpire.note(bearer=None, prize=figure.space)
        umpire.tell(Event.PRIZE_DROPPED)
