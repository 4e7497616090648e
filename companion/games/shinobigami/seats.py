"""What each seat's page may do, and what of a command may be repeated to the table."""

from itertools import product

from companion.games.game import TABLE
from companion.games.shinobigami.legal import why_not
from companion.games.shinobigami.ninja import GAME_MASTER, is_name
from companion.games.shinobigami.state import Choice, Session
from companion.games.shinobigami.tables import Fact
from companion.inputs import Command

_GAME_MASTERS = {
    *("write_secret", "fix_secret", "clear_secret", "know", "unknow"),
    *("to_game_master", "to_player", "enlist_by_name", "enter_by_name", "retire", "load"),
}
"""Each would let a phone read, or take over, what is not its own."""
_PRIVATE = {"plot", "write_ohgi", "ohgi_skill", "ohgi_effect"}
_DISCLOSING = {"share", "claim", "expose", "flashback"}
_EVERYONES = {
    *("reveal", "start_combat", "end_combat", "ohgi_broken", "expose"),
    *("join_by_name", "scene", "cycle", "climax", "finish", "timer"),
}
"""These settle something for the whole table, so no one player gives them."""
_PUBLIC_WORDS = {
    "plot": "plots",
    "write_secret": "is given a Secret",
    "fix_secret": "has their Secret corrected",
    "write_ohgi": "names their Ohgi",
    "ohgi_skill": "chooses the skill of their Ohgi",
    "ohgi_effect": "writes what their Ohgi does",
}


def allows(session: Session, seat: str, command: Command) -> bool:
    call, args = command.call, command.args
    if seat == GAME_MASTER:
        return True
    if args.get("fact") == Fact.LOCATION:  # it has no text to give away
        return seat == TABLE or (seat == args["who"] and call not in _GAME_MASTERS)
    if call in _GAME_MASTERS or args.get("line") == "mission":
        return False
    if call in ("answer", "meant") and session.doubt:
        return allows(session, seat, session.doubt.command)
    if seat == TABLE:
        return call not in _PRIVATE | _DISCLOSING
    return _actor(session, command) in (None, seat) and call not in _EVERYONES


def _actor(session: Session, command: Command) -> str | None:
    """Whose move it is, even when the words name nobody."""
    who, question = command.args.get("who"), session.question
    if command.call == "suffer" and who and (asked := session.asked(Choice.AFFLICTION, who)):
        return asked.by
    if who:
        return str(who)
    if command.call == "answer" and question:
        return question.by if question.choice is Choice.AFFLICTION else question.who
    last = session.last.check if session.last else None
    acts = {
        "meant": session.aimed or last,
        "reroll": last,
        "roll_2d6": None if "target" in command.args else session.waiting,
    }
    return act.who if (act := acts.get(command.call)) else None


def objection(session: Session, seat: str, command: Command, after: Session) -> str | None:
    """A player is held to the rules. The table's screen and the game master may overrule them."""
    if command.call == "answer" and session.doubt:
        command = session.doubt.command
    illegal = why_not(session, seat, command.call, command.args) if seat in session.players else None
    return illegal or _name_in_use(session, seat, command)


def _name_in_use(session: Session, seat: str, command: Command) -> str | None:
    """Joining is for a new player. One who has a clan changes it on their own sheet."""
    if command.call not in ("join", "join_by_name"):
        return None
    who = command.args.get("who") or session.find(command.args["name"])
    ninja, by_sheet = session.ninjas.get(who or ""), command.call == "join" and seat != TABLE
    return f"{ninja.name} is playing already. Choose another name." if ninja and ninja.clan and not by_sheet else None


def disclosed(session: Session) -> set[tuple[str, str]]:
    shown = {
        (who, f"{fact} {of}")
        for who, of, fact in product(session.players, session.ninjas, (Fact.SECRET, Fact.OHGI))
        if who != of and session.knows(who, fact, of)
    }
    fight = session.fight
    return shown | {(TABLE, f"plot {fight.round} {who}") for who in fight.plots} if fight and fight.revealed else shown


def quote(command: Command) -> str:
    if command.call in _PUBLIC_WORDS:
        return f"{command.args['who'].title()} {_PUBLIC_WORDS[command.call]}"
    if "name" in command.args and not is_name(command.args["name"]):  # it may be a Secret that ends like a command
        return "a new character"
    return command.text
