"""Who sits on which side, what each side's page may do, and what cannot be had back."""

from companion.games.game import TABLE
from companion.games.raid import rules, victory
from companion.games.raid.state import Raid
from companion.games.raid.view import ATTACKER, DEFENDER
from companion.inputs import Command


def players(raid: Raid) -> dict[str, str]:
    """Player one attacks in the first game, and defends in the second."""
    return dict(zip((DEFENDER, ATTACKER) if raid.first_game else (ATTACKER, DEFENDER), ("one", "two"), strict=True))


def allows(raid: Raid, seat: str, command: Command) -> bool:
    """The offers keep each side to its own figures. These limits are the rest, and the first binds the table too."""
    if command.call in rules.PRIVATE or command.call == "unblind_now":
        return seat == DEFENDER
    for_the_defender = (command.call, command.args.get("kind")) in (("wound", None), ("attack", "ninja"))
    return not (for_the_defender and seat == ATTACKER)


def objection(raid: Raid, seat: str, command: Command, after: Raid) -> str | None:
    """Many commands place the defenders or begin the raid as a side effect, so this compares the states."""
    if seat == DEFENDER or raid.under_way or not raid.defenders or command.call in ("switch_sides", "new_match"):
        return None
    if _placement(after) != _placement(raid) and (seat == ATTACKER or raid.placed == "by the defender"):
        return "The defenders are placed already, and only the defender changes that."
    if after.under_way and not raid.seed and (seat, command.call) != (TABLE, "start"):
        return "The defender is still placing figures. Wait for the raid to start."
    return None


def warning(raid: Raid, command: Command, after: Raid) -> str:
    if not victory.result(raid) and (victory.result(after) or (raid.under_way and not after.under_way)):
        return "That ends the game."
    if raid.placed == "by the defender" and after.placed == "at random":
        return "That replaces the defender's own placement."
    return "The defender will learn which samurai he is." if command.call == "unmask" else ""


def disclosed(raid: Raid) -> set[tuple[str, str]]:
    """The start counts, as it shows the defender who is awake."""
    return {(TABLE, what) for what in (*raid.revealed, *["the start"] * raid.under_way)}


def _placement(raid: Raid) -> list[tuple[str, str]]:
    return sorted((each.kind, each.space or "") for each in raid.defenders)
