"""Revealing rooms, moves, noise and the alarm: everything that can wake a sleeper."""

from collections.abc import Mapping

from companion.events import Rolled
from companion.games.game import TABLE
from companion.games.raid import rolls
from companion.games.raid.setup import begin_if_ready, ensure_begun
from companion.games.raid.state import WARRIORS, Phase
from companion.games.raid.umpire import RaidUmpire
from companion.games.raid.view import space_view


def awake(umpire: RaidUmpire) -> None:
    """The quick roll, for sleepers that the table keeps track of."""
    args = umpire.args
    modifier = umpire.modifier + rolls.RUNNING * (args.get("pace") == "running")
    modifier += rolls.noise_bonus(args["distance"]) if "distance" in args else 0
    sleepers = args.get("count") or len(args.get("faces", ())) or 1
    umpire.tell("awake_roll", rolled=umpire.show(rolls.awake(umpire.dice, sleepers, modifier)))


def enter(umpire: RaidUmpire) -> None:
    space = umpire.args["space"]
    ninja = umpire.ninja_for(space)
    again = space in umpire.state.this_turn.stirred and _sleepers_in_sight(umpire, {space: 0})
    if umpire.state.blinded(space):
        umpire.confirm("confirm_reveal", space=space)
    ensure_begun(umpire)
    umpire.reach(Phase.MOVE)
    umpire.note(scene=space)
    umpire.note_turn(moved=tuple(sorted({*umpire.state.this_turn.moved, umpire.state.figures[ninja].number})))
    _move(umpire, ninja, space, origin_known="number" in umpire.args)
    if umpire.state.blinded(space):
        _reveal(umpire, space)
    if again and not umpire.args.get("confirmed"):
        umpire.tell(umpire.asking("confirm_rolled_already"))
        return
    umpire.note_turn(stirred=tuple(dict.fromkeys((*umpire.state.this_turn.stirred, space))))
    running = "running" in (umpire.args.get("pace"), umpire.args.get("gait"))
    _first_rolls(umpire, space)
    watched = any(each.seen and each.awake and each.active and each.space == space for each in umpire.state.defenders)
    if watched and not umpire.state.alarm and not umpire.state.manor.spaces[space].outside:
        umpire.tell("noticed")
    roll_to_wake(umpire, {space: umpire.modifier + rolls.RUNNING * running})


def noise(umpire: RaidUmpire) -> None:
    ensure_begun(umpire)
    umpire.note_turn(noisy=True)
    _first_rolls(umpire, None)
    steps = umpire.state.manor.distances(umpire.args["space"])
    roll_to_wake(umpire, {space: umpire.modifier + rolls.noise_bonus(distance) for space, distance in steps.items()})
    if any(map(umpire.state.blinded, steps)):
        umpire.tell("rolled_in_secret")


def alarm(umpire: RaidUmpire) -> None:
    """An alarm is noise. If its space is named, the roll is made at once, and otherwise it is offered."""
    (ensure_begun if "space" in umpire.args else begin_if_ready)(umpire)
    umpire.note(alarm=True)
    umpire.tell("alarm")
    if "space" in umpire.args:
        noise(umpire)
    else:
        umpire.make_noise(umpire.state.scene)


def all_quiet(umpire: RaidUmpire) -> None:
    umpire.note(alarm=False)
    umpire.note_turn(noisy=False)
    umpire.tell("all_quiet")


def unblind(umpire: RaidUmpire) -> None:
    space = umpire.args["space"]
    if umpire.state.blinded(space) and umpire.command.call != "unblind_now":
        umpire.confirm("confirm_reveal", space=space)
    ensure_begun(umpire)
    _reveal(umpire, space)


def turn_out(umpire: RaidUmpire) -> None:
    """What a defender would do on an alarm, for an attacker who plays alone."""
    umpire.confirm("confirm_turn_out")
    ensure_begun(umpire)
    raid = umpire.state
    roused = {each.space for each in raid.defenders if each.kind in WARRIORS and each.awake and not each.seen}
    for room in raid.manor.rooms:
        if room in roused:
            _reveal(umpire, room)
    if not roused:
        umpire.tell("nobody_turns_out")


def describe(umpire: RaidUmpire) -> None:
    umpire.tell("sighted", space=space_view(umpire.state, umpire.args["space"], TABLE))


def sentries(umpire: RaidUmpire) -> None:
    """With no defenders placed, it is the quick roll for one sentry."""
    if umpire.state.placed == "not yet":
        (face,) = umpire.dice.roll(1, 6)
        umpire.tell("sentry_roll", rolled=umpire.show(Rolled((face,), woke=int(rolls.starts_awake(face, by_day=True)))))
        return
    ensure_begun(umpire)
    if not _first_rolls(umpire, umpire.args.get("space")):
        umpire.tell("no_sentry")


def guard(umpire: RaidUmpire) -> None:
    """A guard whose space is named must first be awake."""
    begin_if_ready(umpire)
    if umpire.state.under_way and (space := umpire.args.get("space")):
        just_rolled = _first_rolls(umpire, space)
        figure = umpire.state.figures[umpire.named("guard", prefer=lambda each: each.awake)]
        if not figure.awake:
            if not just_rolled:
                umpire.tell("stands", figure=figure)
            return
    umpire.reach(Phase.MOVE)
    umpire.tell("patrolled", rolled=umpire.show(rolls.patrol(umpire.dice, umpire.modifier)))


def move(umpire: RaidUmpire) -> None:
    """A defender who moves is awake, even if recorded as asleep."""
    ensure_begun(umpire)
    index = umpire.named(prefer=lambda each: each.awake)
    if umpire.state.figures[index].awake is None:
        _first_rolls(umpire, umpire.state.figures[index].space)
        if umpire.state.figures[index].asleep:
            return
    umpire.reach(Phase.MOVE)
    origin, to = umpire.note_figure(index, awake=True).space, umpire.args["to"]
    _move(umpire, index, to, origin_known=True)
    if {origin, to} & {*umpire.state.this_turn.clouds}:
        (hour,) = umpire.show(Rolled(umpire.dice.roll(1, 12))).faces
        umpire.tell("strayed", figure=umpire.state.figures[index], hour=hour)


def put(umpire: RaidUmpire) -> None:
    ensure_begun(umpire)
    space = umpire.args["to"]
    index = umpire.ninja_for(space) if umpire.args["kind"] == "ninja" else umpire.named()
    _move(umpire, index, space, origin_known=False)


def roll_to_wake(umpire: RaidUmpire, modifiers: Mapping[str, int]) -> None:
    """An awake roll for each sleeper in these spaces: in the open for those in sight, and in secret for the rest."""
    umpire.count_step()
    dice = {space: umpire.secret_dice(space) for space in modifiers}
    for index, each in enumerate(umpire.state.figures):
        if each.asleep and not each.seen and each.space in dice:
            umpire.note_figure(index, awake=rolls.wakes(dice[each.space].randint(1, 6), modifiers[each.space]))
    if sleepers := _sleepers_in_sight(umpire, modifiers):
        faces = umpire.dice.roll(len(sleepers), 6)
        pairs = zip(sleepers.items(), faces, strict=True)
        woken = [umpire.note_figure(index, awake=True) for (index, bonus), face in pairs if rolls.wakes(face, bonus)]
        umpire.show(Rolled(faces, woke=len(woken)))
        umpire.tell("woke" if woken else "nobody_wakes", woken=woken)


def _sleepers_in_sight(umpire: RaidUmpire, modifiers: Mapping[str, int]) -> dict[int, int]:
    """The modifier of each, by its index."""
    spaces = {index: each.space for index, each in umpire.state.in_sight().items() if each.asleep and each.space}
    return {index: modifiers[space] for index, space in spaces.items() if space in modifiers}


def _first_rolls(umpire: RaidUmpire, space: str | None) -> bool:
    """The daytime roll that those outside make when they first matter. True if anyone was waiting for it."""
    seen = umpire.state.in_sight().items()
    waiting = [index for index, each in seen if each.awake is None and each.active and space in (None, each.space)]
    if waiting:
        faces = umpire.dice.roll(len(waiting), 6)
        pairs = zip(waiting, faces, strict=True)
        rolled = tuple(umpire.note_figure(index, awake=rolls.starts_awake(face, by_day=True)) for index, face in pairs)
        umpire.show(Rolled(faces, woke=sum(bool(each.awake) for each in rolled)))
        umpire.tell("sentries_rolled", sentries=rolled)
    return bool(waiting)


def _reveal(umpire: RaidUmpire, space: str) -> None:
    if umpire.state.blinded(space):
        umpire.note(revealed=(*umpire.state.revealed, space))
        umpire.reveal_figures(space)
    umpire.tell("sighted", space=space_view(umpire.state, space, TABLE))


def _move(umpire: RaidUmpire, index: int, space: str, *, origin_known: bool) -> None:
    """Any move is allowed, since one may cross a roof or several spaces."""
    origin = umpire.state.figures[index].space
    near = origin in (None, space, *umpire.state.manor.spaces[space].adjoins)
    figure = umpire.note_figure(index, space=space)
    umpire.tell("moved", figure=figure, leapt_from=origin if origin_known and not near else None)
