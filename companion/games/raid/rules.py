"""From a command to its rule, and what holds for every command."""

import re

from companion.games.raid import combat, mission, setup, sleepers, turns, victory
from companion.games.raid.happenings import Ended, Event, Struck
from companion.games.raid.umpire import RaidUmpire, Ruling
from companion.inputs import Command

_ROLLS: dict[str, Ruling] = {
    "awake": sleepers.awake_roll,
    "guard": sleepers.move_guard,
    "enter": sleepers.enter,
    "noise": sleepers.noise,
    "grapple": combat.grapple,
    "throw_smoke": combat.smoke,
    "attack": combat.attack,
    **dict.fromkeys(("sneak", "kill"), combat.sneak),
    **dict.fromkeys(("blowpipe", "shuriken", "shoot"), combat.shoot),
    "priority": turns.priority,
}
PRIVATE: dict[str, Ruling] = {
    "place": setup.place,
    "remove": setup.remove,
    "mark": setup.mark,
    "place_casket": setup.place_casket,
    "place_prize": setup.place_prize,
}
DEFENDERS_OWN: dict[str, Ruling] = {**PRIVATE, "unblind_now": sleepers.unblind}
RULES: dict[str, Ruling] = {
    **_ROLLS,
    **DEFENDERS_OWN,
    **dict.fromkeys(("time_of_day", "mission", "variation"), setup.agree),
    "load": setup.load,
    "place_at_random": setup.place_at_random,
    "start": setup.start,
    "unblind": sleepers.unblind,
    "turn_out": sleepers.turn_out,
    "sentries": sleepers.sentries,
    "alarm": sleepers.alarm,
    "all_quiet": sleepers.all_quiet,
    "move": sleepers.move,
    "put": sleepers.put,
    "describe": sleepers.describe,
    "drop_smoke": combat.smoke,
    "wound": combat.wound,
    "condition": combat.condition,
    "set_gear": combat.set_gear,
    "next_turn": turns.next_turn,
    "next_phase": turns.next_phase,
    "set_turn": turns.set_turn,
    "take_prize": mission.take_prize,
    "escape": mission.escape,
    "empty_casket": mission.empty_casket,
    "load_teppo": mission.load_teppo,
    "unmask": mission.unmask,
    "declare": mission.declare,
    "switch_sides": mission.switch_sides,
    "new_match": mission.new_match,
}
_SPOKEN_FACES = re.compile(r" (I |we )?rolled .*")


def obey(umpire: RaidUmpire) -> None:
    before = victory.verdict(umpire.state)
    umpire.check_spaces()
    RULES[umpire.command.call](umpire)
    if umpire.command.call in _ROLLS:
        umpire.note(last_roll=_to_repeat(umpire))
    if not umpire.fresh and (verdict := victory.verdict(umpire.state)) != before:
        umpire.conclude(Ended(verdict) if verdict else Event.REOPENED)


def _to_repeat(umpire: RaidUmpire) -> Command:
    """The same roll with new dice. Once its target has fallen or woken, it is a quick roll."""
    call, text = umpire.command.call, _SPOKEN_FACES.sub("", umpire.command.text)
    args = {name: value for name, value in umpire.args.items() if name not in ("faces", "confirmed")}
    if call == "awake" and "faces" in umpire.args:
        args["count"] = len(umpire.args["faces"])
    if call == "kill" or any(isinstance(each, Struck) and each.down and each.foe for each in umpire.happenings):
        args = {name: value for name, value in args.items() if name not in ("kind", "number", "space")}
        text = f"the {call} roll"
    return Command(call, args, text)
