"""From an empty manor to the first turn, and the defender's private corrections."""

import zlib
from random import Random

import msgspec
from msgspec.structs import replace

from companion.games.raid import placement, rolls, state
from companion.games.raid.files import Placement
from companion.games.raid.manor import Manor
from companion.games.raid.state import CASKETS, FORCES, MOST_OF_A_KIND, Casket, Figure, Kind, Raid, Stage, Weapon
from companion.games.raid.umpire import RaidUmpire

SEED_SIDES = 2**48
"""Every secret roll follows from one die, so the open rolls' dice never show how many were rolled in secret."""
_WEAPONS: tuple[Weapon, ...] = ("yumi", "teppo")


def set_term(umpire: RaidUmpire) -> None:
    args, raid = umpire.args, umpire.state
    ((term, value),) = ({args["variation"]: args["switch"] == "on"} if "variation" in args else args).items()
    terms = replace(raid.terms, **{term: value})
    umpire.tell("terms_are", terms=terms, changed=term)
    if terms != raid.terms and term in ("time", "infiltrator"):
        _before_the_raid(umpire)
        umpire.note(terms=terms, figures=(*state.starting_ninjas(terms), *raid.defenders))
        if raid.seed:
            _place_and_roll(umpire)
            if _broken_rules(umpire.state):
                umpire.tell("bad_placement")
    umpire.note(terms=terms)


def load(umpire: RaidUmpire) -> None:
    """A file's manor, its placement, or both."""
    if "manor" in umpire.args:
        manor = msgspec.convert(umpire.args["manor"], Manor)
        if manor != umpire.state.manor:
            _clear(umpire)
            umpire.note(manor=manor)
        umpire.tell("manor_is", name=manor.name, spaces=len(manor.spaces))
    if "placement" in umpire.args:
        source = zlib.crc32(msgspec.json.encode(umpire.args["placement"], order="sorted"))
        if source == umpire.state.source:  # loading it every evening must not take back what was done since
            umpire.tell("placed_already")
            return
        _place_from_file(umpire, msgspec.convert(umpire.args["placement"], Placement))
        umpire.note(source=source)


def place_at_random(umpire: RaidUmpire) -> None:
    _clear(umpire)
    _place_and_roll(umpire)
    umpire.tell("placed_at_random")


def start(umpire: RaidUmpire) -> None:
    _before_the_raid(umpire)
    if _broken_rules(umpire.state):
        umpire.confirm("confirm_faulty", "bad_placement")
    _begin(umpire)


def ensure_begun(umpire: RaidUmpire) -> None:
    """For a command that needs the manor: do whatever set-up the table has skipped."""
    if not umpire.state.under_way:
        if not umpire.state.seed and _broken_rules(umpire.state):
            umpire.tell("bad_placement")
        _begin(umpire)


def begin_if_ready(umpire: RaidUmpire) -> None:
    """For a roll that needs no manor: begin the raid only if it stands ready."""
    if umpire.state.seed:
        ensure_begun(umpire)


def place(umpire: RaidUmpire) -> None:
    kind, space = Kind(umpire.args["kind"]), umpire.args["space"]
    _edit(umpire)
    dice = umpire.secret_dice(space)
    for _ in range(min(umpire.args.get("count", 1), MOST_OF_A_KIND - len(_editable(umpire)))):
        raid = umpire.state
        awake = _starts_awake(raid, dice) if raid.under_way and space in raid.manor.rooms else None
        umpire.note(figures=(*raid.figures, Figure(kind, space, awake=awake)))
    if not umpire.state.blinded(space):
        umpire.reveal_figures(space)


def remove(umpire: RaidUmpire) -> None:
    _edit(umpire)
    gone = _editable(umpire)[-1:]
    umpire.note(figures=tuple(each for index, each in enumerate(umpire.state.figures) if index not in gone))


def mark(umpire: RaidUmpire) -> None:
    awake = umpire.args["sleep"] == "awake"
    for index in [each for each in _editable(umpire) if umpire.state.figures[each].awake != awake][:1]:
        umpire.note_figure(index, awake=awake)
    _in_private(umpire)


def place_casket(umpire: RaidUmpire) -> None:
    space = umpire.args["space"]
    others = [each for each in umpire.state.caskets if each.space != space]
    caskets = (*others, Casket(space, umpire.args["weapon"]))[-CASKETS:]
    umpire.note(caskets=caskets, terms=replace(umpire.state.terms, caskets=True))
    _in_private(umpire)


def place_prize(umpire: RaidUmpire) -> None:
    if umpire.state.bearer:
        umpire.confirm("confirm_unsteal", bearer=umpire.state.bearer)
    umpire.note(prize=umpire.args["space"], bearer=None)
    _in_private(umpire)


def _in_private(umpire: RaidUmpire) -> None:
    """What the table sees and hears must be the same, whether or not the command changed anything."""
    umpire.count_step()
    umpire.tell("noted")
    if umpire.state.stage is Stage.QUICK:
        umpire.note(stage=Stage.SETUP)


def _edit(umpire: RaidUmpire) -> None:
    """Who is awake is rolled afresh after a change, so that the defender cannot choose who is."""
    _in_private(umpire)
    if not umpire.state.under_way:
        unrolled = (replace(each, awake=None) for each in umpire.state.defenders)
        umpire.note(figures=(*umpire.state.ninjas, *unrolled), placed="by the defender", seed=0, stage=Stage.SETUP)


def _editable(umpire: RaidUmpire) -> list[int]:
    """The figures that a private command may mean. In a blinded room, changing a seen one would give the rest away."""
    kind, space = umpire.args["kind"], umpire.args["space"]
    wanted = kind, space, not umpire.state.blinded(space)
    return [index for index, each in enumerate(umpire.state.figures) if (each.kind, each.space, each.seen) == wanted]


def _before_the_raid(umpire: RaidUmpire) -> None:
    if umpire.state.under_way:
        umpire.refuse("under_way")


def _clear(umpire: RaidUmpire) -> None:
    _before_the_raid(umpire)
    figures = state.starting_ninjas(umpire.state.terms)
    umpire.note(figures=figures, stage=Stage.SETUP, placed="not yet", seed=0)
    umpire.note(caskets=(), prize=None, last_roll=None, source=None)


def _place_from_file(umpire: RaidUmpire, plan: Placement) -> None:
    _clear(umpire)
    raid = umpire.state
    defenders = (Figure(kind, space) for space, group in plan.figures.items() for kind in group.kinds())
    umpire.note(
        terms=replace(raid.terms, time=plan.time or raid.terms.time, caskets=raid.terms.caskets or bool(plan.caskets)),
        figures=(*raid.ninjas, *defenders),
        placed="by the defender",
        caskets=tuple(Casket(space, weapon) for space, weapon in plan.caskets.items()),
        prize=plan.prize,
    )
    _place_and_roll(umpire)
    umpire.tell("placed_from_file")
    if rules := _broken_rules(umpire.state):  # named aloud, since whoever typed the file may have no private view
        umpire.tell("bad_placement_file", rules=rules)


def _starts_awake(raid: Raid, dice: Random) -> bool:
    return rolls.starts_awake(dice.randint(1, 6), by_day=raid.terms.time == "day")


def _broken_rules(raid: Raid) -> list[placement.Rule]:
    found = placement.faults(raid.manor, raid.terms.time, raid.defenders) if raid.placed == "by the defender" else ()
    return list(dict.fromkeys(fault.rule for fault in found))


def _begin(umpire: RaidUmpire) -> None:
    if not umpire.state.seed:
        _place_and_roll(umpire)
        if umpire.state.placed == "at random":
            umpire.tell("placed_at_random")
    umpire.note(stage=Stage.PLAY)
    umpire.tell("begun", terms=umpire.state.terms)


def _place_and_roll(umpire: RaidUmpire) -> None:
    """Place whatever the defender has not, and roll who is awake indoors."""
    umpire.count_step()
    umpire.note(seed=umpire.dice.roll(1, SEED_SIDES)[0])
    raid = umpire.state
    manor, time, defenders = raid.manor, raid.terms.time, raid.defenders
    if raid.placed != "by the defender":
        defenders = placement.at_random(manor, time, umpire.secret_dice("the placement"))
        umpire.note(placed="at random")
    dice = {room: umpire.secret_dice(room) for room in manor.rooms}
    rolled = sorted(defenders, key=lambda each: each.order)
    for index, each in enumerate(rolled):
        if each.space in dice:
            rolled[index] = replace(each, awake=_starts_awake(raid, dice[each.space]))
    chance = umpire.secret_dice("the rest")
    caskets = tuple(Casket(room, chance.choice(_WEAPONS)) for room in chance.sample(manor.rooms, CASKETS))
    prize, infiltrator = chance.choice(manor.rooms), chance.randint(1, FORCES[Kind.SAMURAI][0])
    umpire.note(
        figures=(*raid.ninjas, *rolled),
        caskets=raid.caskets or caskets,
        prize=raid.prize or prize,
        infiltrator=infiltrator if raid.terms.infiltrator else None,
    )
    for space in manor.spaces:
        if not raid.blinded(space):
            umpire.reveal_figures(space)
