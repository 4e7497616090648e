"""What each seat's page may do, and what of a command may be repeated to the table."""

from companion.games.game import TABLE
from companion.games.shinobigami.ninja import GAME_MASTER, is_name
from companion.games.shinobigami.state import Session
from companion.games.shinobigami.tables import Fact
from companion.inputs import Command

_GAME_MASTERS = {"write_secret", "know", "to_game_master", "to_player", "enlist_by_name", "retire", "load"}
"""Each would let a phone read, or take over, what is not its own."""
_PRIVATE = {"plot", "write_ohgi", "ohgi_skill"}
_DISCLOSING = {"share", "claim", "expose", "flashback"}
_HUSHED = {
    "plot": "plots",
    "write_secret": "is given a Secret",
    "write_ohgi": "names their Ohgi",
    "ohgi_skill": "chooses the skill of their Ohgi",
}


def seats(session: Session) -> dict[str, str]:
    return {GAME_MASTER: "Game master"} | {who: session.ninjas[who].name for who in session.players}


def allows(session: Session, seat: str, command: Command) -> bool:
    call, args = command.call, command.args
    if seat == GAME_MASTER:
        return True
    if args.get("fact") == Fact.LOCATION:  # it has no text to give away
        return seat in (TABLE, args["who"])
    if call in _GAME_MASTERS or args.get("line") == "mission":
        return False
    if seat == TABLE:
        return call not in _PRIVATE | _DISCLOSING
    if args.get("who", seat) != seat or call in ("reveal", "end_combat", "join_by_name"):
        return False
    if call == "share":
        return session.knows(seat, Fact(args["fact"]), args["other"])
    if call == "claim":
        return (
            session.victory is not None and session.victory.winner == seat and args["other"] in session.victory.losers
        )
    return True


def quote(command: Command) -> str:
    if command.call in _HUSHED:
        return f"{command.args['who'].title()} {_HUSHED[command.call]}"
    if "name" in command.args and not is_name(command.args["name"]):  # it may be a Secret that ends like a command
        return "a new character"
    return command.text
