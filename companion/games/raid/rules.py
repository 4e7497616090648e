"""From a command to its rule, and what holds for every command."""

import re

from companion.games.happening import Asked, Happening
from companion.games.raid import combat, mission, setup, sleepers, turns, victory
from companion.games.raid.umpire import RaidUmpire
from companion.games.umpire import functions_in
from companion.inputs import Command

RULES = functions_in(combat, mission, setup, sleepers, turns) | {
    **dict.fromkeys(("time_of_day", "mission", "variation"), setup.set_term),
    **dict.fromkeys(("throw_smoke", "drop_smoke"), combat.smoke),
    **dict.fromkeys(("blowpipe", "shuriken"), combat.shoot),
    "kill": combat.sneak,
    "unblind_now": sleepers.unblind,
}
"""A call's rule is the function of the same name, unless it is listed here."""
PRIVATE = {"place", "remove", "mark", "place_casket", "place_prize"}
"""The defender's calls, which are never repeated aloud."""
_REPEATABLE = {
    *("awake", "guard", "enter", "noise", "priority"),
    *("grapple", "throw_smoke", "attack", "sneak", "kill", "blowpipe", "shuriken", "shoot"),
}
_SPOKEN_FACES = re.compile(r" (I |we )?rolled .*")


def obey(umpire: RaidUmpire) -> None:
    before = victory.verdict(umpire.state)
    umpire.check_spaces()
    RULES[umpire.command.call](umpire)
    if umpire.command.call in _REPEATABLE:
        umpire.note(last_roll=_to_repeat(umpire))
    if not umpire.fresh and (verdict := victory.verdict(umpire.state)) != before:
        umpire.happenings = [each for each in umpire.happenings if not isinstance(each, Asked)]
        umpire.tell("ended" if verdict else "reopened", result=verdict)


def _to_repeat(umpire: RaidUmpire) -> Command:
    """The same roll with new dice. Once its target has fallen or woken, it is a quick roll."""
    call, text = umpire.command.call, _SPOKEN_FACES.sub("", umpire.command.text)
    args = {name: value for name, value in umpire.args.items() if name not in ("faces", "confirmed")}
    if call == "awake" and "faces" in umpire.args:
        args["count"] = len(umpire.args["faces"])
    strikes = (each.details for each in umpire.happenings if isinstance(each, Happening) and each.name == "struck")
    if call == "kill" or any(strike["down"] and strike["foe"] for strike in strikes):
        args = {name: value for name, value in args.items() if name not in ("kind", "number", "space")}
        text = f"the {call} roll"
    return Command(call, args, text)
