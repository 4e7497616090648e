"""What each side's page may do, and who sits on which side."""

from companion.games.game import TABLE
from companion.games.raid import rules
from companion.games.raid.state import Raid
from companion.games.raid.view import ATTACKER, DEFENDER
from companion.inputs import Command

_OWN = {
    ATTACKER: {"enter", "take_prize", "escape", "unmask"},
    DEFENDER: {"move", "unblind", "turn_out", "empty_casket", "load_teppo"},
}
_OWN_ATTACKS = {
    ATTACKER: {"kill", "sneak", "blowpipe", "shuriken", "grapple", "throw_smoke", "drop_smoke", "set_gear"},
    DEFENDER: {"shoot"},
}
"""Until a raid is under way these are quick rolls, which anyone may make."""
_TERMS = {"time_of_day", "mission", "variation"}


def players(raid: Raid) -> dict[str, str]:
    """Player one attacks in the first game, and defends in the second."""
    return dict(zip((DEFENDER, ATTACKER) if raid.first_game else (ATTACKER, DEFENDER), ("one", "two"), strict=True))


def allows(raid: Raid, seat: str, command: Command) -> bool:
    call = command.call
    if call in rules.PRIVATE or call == "unblind_now":
        return seat == DEFENDER
    if seat == TABLE:
        return True
    other = DEFENDER if seat == ATTACKER else ATTACKER
    if call == "declare":
        return bool(command.args["side"] == other)
    anothers = _OWN[other] | (_OWN_ATTACKS[other] | _TERMS if raid.under_way else set())
    return call not in {*anothers, "switch_sides", "new_match"}


def objection(raid: Raid, seat: str, command: Command, after: Raid) -> str | None:
    """Many commands place the defenders or begin the raid on their way, so the placement itself is watched."""
    if seat == DEFENDER or raid.under_way or not raid.defenders or command.call in ("switch_sides", "new_match"):
        return None
    if _placement(after) != _placement(raid) and (seat == ATTACKER or raid.placed == "by the defender"):
        return "The defenders are placed already, and only the defender changes that."
    if after.under_way and not raid.seed and (seat, command.call) != (TABLE, "start"):
        return "The defender is still placing figures. Wait for the raid to start."
    return None


def disclosed(raid: Raid) -> set[tuple[str, str]]:
    """The start counts, as it shows the defender who is awake."""
    return {(TABLE, what) for what in (*raid.revealed, *["the start"] * raid.under_way)}


def _placement(raid: Raid) -> list[tuple[str, str]]:
    return sorted((each.kind, each.space or "") for each in raid.defenders)
