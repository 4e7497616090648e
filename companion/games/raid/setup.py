"""From an empty manor to the first turn, and the defender's private corrections."""

import zlib

import msgspec
from msgspec.structs import replace

from companion.games.raid import happenings as told
from companion.games.raid import placement, rolls
from companion.games.raid.files import Placement
from companion.games.raid.happenings import Doubt, Event, Refusal
from companion.games.raid.manor import Manor
from companion.games.raid.state import CASKETS, FORCES, MOST_OF_A_KIND, Casket, Figure, Kind, Stage, Weapon, band
from companion.games.raid.umpire import RaidUmpire

SEED_SIDES = 2**48
"""Every secret roll follows from one die, so the open rolls' dice never show how many were rolled in secret."""
_WEAPONS: tuple[Weapon, ...] = ("yumi", "teppo")


def agree(umpire: RaidUmpire) -> None:
    """Change one of the terms."""
    args, raid = umpire.args, umpire.state
    ((term, value),) = ({args["variation"]: args["switch"] == "on"} if "variation" in args else args).items()
    terms = replace(raid.terms, **{term: value})
    umpire.tell(told.TermsAre(terms, term))
    if terms != raid.terms and term in ("time", "infiltrator"):
        _before_the_raid(umpire)
        umpire.note(terms=terms, figures=(*band(terms), *raid.defenders))
        if raid.seed:
            _deal(umpire)
            umpire.tell(*_broken(umpire))
    umpire.note(terms=terms)


def load(umpire: RaidUmpire) -> None:
    """A file's manor, its placement, or both."""
    if "manor" in umpire.args:
        manor = msgspec.convert(umpire.args["manor"], Manor)
        if manor != umpire.state.manor:
            _clear(umpire)
            umpire.note(manor=manor)
        umpire.tell(told.ManorIs(manor.name, len(manor.spaces)))
    if "placement" in umpire.args:
        source = zlib.crc32(msgspec.json.encode(umpire.args["placement"], order="sorted"))
        if source == umpire.state.source:  # loading it every evening must not take back what was done since
            umpire.tell(Event.PLACED_ALREADY)
            return
        _place_from_file(umpire, msgspec.convert(umpire.args["placement"], Placement))
        umpire.note(source=source)


def place_at_random(umpire: RaidUmpire) -> None:
    _clear(umpire)
    _deal(umpire)
    umpire.tell(Event.PLACED_AT_RANDOM)


def start(umpire: RaidUmpire) -> None:
    _before_the_raid(umpire)
    if broken := _broken(umpire):
        umpire.confirm(Doubt.FAULTY, *broken)
    _begin(umpire)


def enter_play(umpire: RaidUmpire) -> None:
    """For a command that needs the manor: do whatever set-up the table has skipped."""
    if not umpire.state.under_way:
        if not umpire.state.seed:
            umpire.tell(*_broken(umpire))
        _begin(umpire)


def join_play(umpire: RaidUmpire) -> None:
    """For a roll that needs no manor: begin the raid only if it stands ready."""
    if umpire.state.seed:
        enter_play(umpire)


def place(umpire: RaidUmpire) -> None:
    kind, space = Kind(umpire.args["kind"]), umpire.args["space"]
    _edit(umpire)
    raid = umpire.state
    if len(_within_reach(umpire)) < MOST_OF_A_KIND:
        awake = None
        if raid.under_way and not raid.manor.spaces[space].outside:
            awake = rolls.starts_awake(umpire.secret_dice(space).randint(1, 6), by_day=raid.terms.time == "day")
        umpire.note(figures=(*raid.figures, Figure(kind, space, awake=awake)))
    if not raid.blinded(space):
        umpire.sight(space)


def remove(umpire: RaidUmpire) -> None:
    _edit(umpire)
    gone = _within_reach(umpire)[-1:]
    umpire.note(figures=tuple(each for index, each in enumerate(umpire.state.figures) if index not in gone))


def mark(umpire: RaidUmpire) -> None:
    awake = umpire.args["sleep"] == "awake"
    for index in [each for each in _within_reach(umpire) if umpire.state.figures[each].awake != awake][:1]:
        umpire.note_figure(index, awake=awake)
    _in_private(umpire)


def place_casket(umpire: RaidUmpire) -> None:
    space = umpire.args["space"]
    others = [each for each in umpire.state.caskets if each.space != space]
    caskets = (*others, Casket(space, umpire.args["weapon"]))[-CASKETS:]
    umpire.note(caskets=caskets, terms=replace(umpire.state.terms, caskets=True))
    _in_private(umpire)


def place_prize(umpire: RaidUmpire) -> None:
    umpire.note(prize=umpire.args["space"], bearer=None)
    _in_private(umpire)


def _in_private(umpire: RaidUmpire) -> None:
    """The table notices the same whether or not the command found anything to change."""
    umpire.count_step()
    umpire.tell(Event.NOTED)
    if umpire.state.stage is Stage.QUICK:
        umpire.note(stage=Stage.SETUP)


def _edit(umpire: RaidUmpire) -> None:
    """Who is awake is rolled afresh after a change, so that the defender cannot pick the wakeful."""
    _in_private(umpire)
    if not umpire.state.under_way:
        unrolled = (replace(each, awake=None) for each in umpire.state.defenders)
        umpire.note(figures=(*umpire.state.ninjas, *unrolled), placed="by the defender", seed=0, stage=Stage.SETUP)


def _within_reach(umpire: RaidUmpire) -> list[int]:
    """The figures that a private command may mean. In a blinded room, changing a seen one would give the rest away."""
    kind, space = umpire.args["kind"], umpire.args["space"]
    wanted = kind, space, not umpire.state.blinded(space)
    return [index for index, each in enumerate(umpire.state.figures) if (each.kind, each.space, each.seen) == wanted]


def _before_the_raid(umpire: RaidUmpire) -> None:
    if umpire.state.under_way:
        umpire.refuse(Refusal.UNDER_WAY)


def _clear(umpire: RaidUmpire) -> None:
    _before_the_raid(umpire)
    figures = band(umpire.state.terms)
    umpire.note(figures=figures, stage=Stage.SETUP, placed="not yet", seed=0, caskets=(), prize=None, last_roll=None)
    umpire.note(source=None)


def _place_from_file(umpire: RaidUmpire, plan: Placement) -> None:
    _clear(umpire)
    raid = umpire.state
    if unknown := [name for name in plan.spaces_named if name not in raid.manor.spaces]:
        umpire.refuse(told.UnknownSpace(unknown[0], tuple(raid.manor.spaces)))
    defenders = (Figure(kind, space) for space, group in plan.figures.items() for kind in group.kinds())
    umpire.note(
        terms=replace(raid.terms, time=plan.time or raid.terms.time, caskets=raid.terms.caskets or bool(plan.caskets)),
        figures=(*raid.ninjas, *defenders),
        placed="by the defender",
        caskets=tuple(Casket(space, weapon) for space, weapon in plan.caskets.items()),
        prize=plan.prize,
    )
    _deal(umpire)
    umpire.tell(Event.PLACED_FROM_FILE, *_broken(umpire, in_full=True))


def _broken(umpire: RaidUmpire, *, in_full: bool = False) -> list[told.Broken]:
    """Only a file's faults are spelled out, since whoever typed it may have no private view open."""
    raid = umpire.state
    found = placement.faults(raid.manor, raid.terms.time, raid.defenders) if raid.placed == "by the defender" else ()
    rules = tuple(dict.fromkeys(fault.rule for fault in found))
    return [told.Broken(rules if in_full else ())] if rules else []


def _begin(umpire: RaidUmpire) -> None:
    if not umpire.state.seed:
        _deal(umpire)
        if umpire.state.placed == "at random":
            umpire.tell(Event.PLACED_AT_RANDOM)
    umpire.note(stage=Stage.PLAY)
    umpire.tell(told.Begun(umpire.state.terms))


def _deal(umpire: RaidUmpire) -> None:
    """Place whatever the defender has not, and roll who is awake indoors."""
    umpire.count_step()
    umpire.note(seed=umpire.dice.roll(1, SEED_SIDES)[0])
    raid = umpire.state
    manor, time, defenders = raid.manor, raid.terms.time, raid.defenders
    if raid.placed != "by the defender":
        defenders = placement.at_random(manor, time, umpire.secret_dice("the placement"))
        umpire.note(placed="at random")
    cups = {room: umpire.secret_dice(room) for room in manor.rooms}
    rolled = [
        replace(each, awake=rolls.starts_awake(cups[each.space].randint(1, 6), by_day=time == "day"))
        if each.space in cups
        else each
        for each in sorted(defenders, key=lambda each: each.order)
    ]
    chance = umpire.secret_dice("the rest")
    caskets = tuple(Casket(room, chance.choice(_WEAPONS)) for room in chance.sample(manor.rooms, CASKETS))
    prize, traitor = chance.choice(manor.rooms), chance.randint(1, FORCES[Kind.SAMURAI][0])
    umpire.note(
        figures=(*raid.ninjas, *rolled),
        caskets=raid.caskets or caskets,
        prize=raid.prize or prize,
        infiltrator=traitor if raid.terms.infiltrator else None,
    )
    for space in manor.spaces:
        if not raid.blinded(space):
            umpire.sight(space)
