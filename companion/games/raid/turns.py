"""Priority, phases and the turn's end."""

from msgspec.structs import replace

from companion.games.raid import rolls
from companion.games.raid.setup import begin_if_ready
from companion.games.raid.state import Phase, Stage, ThisTurn
from companion.games.raid.umpire import RaidUmpire


def priority(umpire: RaidUmpire) -> None:
    """It opens a turn, so it also ends one that has begun. A tie of real dice is for the players to roll again."""
    begin_if_ready(umpire)
    in_play = umpire.state.stage is Stage.PLAY
    if in_play and umpire.state.this_turn.phase is not Phase.PRIORITY:
        _end_turn(umpire)
    rolled = umpire.show(rolls.priority(umpire.dice, umpire.modifier))
    while rolled.outcome == "tie" and "faces" not in umpire.args:
        rolled = umpire.show(rolls.priority(umpire.dice, umpire.modifier))
    umpire.tell("priority_rolled", rolled=rolled)
    if in_play and rolled.outcome != "tie":
        umpire.note_turn(priority=rolled.outcome, phase=Phase.MOVE)


def next_turn(umpire: RaidUmpire) -> None:
    _keep_turns(umpire)
    _end_turn(umpire)


def next_phase(umpire: RaidUmpire) -> None:
    _keep_turns(umpire)
    order = list(Phase)
    ahead = order[order.index(umpire.state.this_turn.phase) + 1 :]
    if "phase" not in umpire.args and not ahead:
        _end_turn(umpire)
        return
    phase = Phase(umpire.args.get("phase") or ahead[0])
    umpire.note_turn(phase=phase)
    umpire.tell("phase_is", phase=phase)


def set_turn(umpire: RaidUmpire) -> None:
    _keep_turns(umpire)
    umpire.note(turn=umpire.args["turn"])
    umpire.tell("turn_is", turn=umpire.state.turn)


def _keep_turns(umpire: RaidUmpire) -> None:
    """A table that counts turns has its gear counted too, with or without figures in the manor."""
    begin_if_ready(umpire)
    umpire.count_step()
    umpire.note(stage=Stage.PLAY)


def _end_turn(umpire: RaidUmpire) -> None:
    raid = umpire.state
    if raid.this_turn.clouds:
        umpire.tell("smoke_clears")
    recovered = tuple(replace(each, stunned=False) for each in raid.figures)
    umpire.note(turn=raid.turn + 1, this_turn=ThisTurn(), figures=recovered)
    umpire.tell("turn_is", turn=umpire.state.turn)
