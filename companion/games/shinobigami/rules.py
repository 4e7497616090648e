"""From a command to its rule, and what holds for every command."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.games.game import Dice
from companion.games.shinobigami import checks, combat, harm, information, loading, moves, privacy, scenes, sheets
from companion.games.shinobigami.ninja import MAX_PLAYERS, MAX_VILLAINS
from companion.games.shinobigami.skills import SKILLS, titled
from companion.games.shinobigami.state import Ambiguity, Phase, Session
from companion.games.shinobigami.umpire import SessionUmpire
from companion.games.umpire import functions_in

RULES = functions_in(checks, combat, harm, information, loading, moves, privacy, scenes, sheets) | {
    **dict.fromkeys(("assist", "hinder"), checks.aid),
    **dict.fromkeys(("ohgi_skill", "ohgi_effect"), privacy.write_ohgi),
    **dict.fromkeys(("to_game_master", "to_player", "enlist_by_name"), sheets.set_side),
    "join_by_name": sheets.join,
    "fail": scenes.complete,
    "attack": moves.use,
}
"""A call's rule is the function of the same name, unless it is listed here."""
_SETTLING_A_REWARD = ("claim", "claim_bond", "claim_prize", "reroll", "meant", "retire", "load")
_NAMING_SLOTS = ("who", "other", "to")
_MOVING_ON = ("next_round", "end_combat", "start_combat", "next_scene", "scene", "cycle", "climax", "finish")
_BEFORE_A_CHECK_STANDS = ("reroll", "meant", "let_stand", "answer", "recover", "cure", "show", "knowledge", "time_up")
"""After any other call, play has moved on and it is too late for a jinx."""


def obey(umpire: SessionUmpire) -> None:
    """Carry out a command, after asking about any word that was heard two ways."""
    before = umpire.state
    umpire.note(doubt=None)
    if before.doubt and umpire.command.call in ("answer", "meant"):
        _resolve(umpire, before.doubt)
    if not _ask_which(umpire):
        _carry_out(umpire)
    umpire.minor = replace(umpire.state, active=before.active, doubt=before.doubt) == before


def _carry_out(umpire: SessionUmpire) -> None:
    call, fighting = umpire.command.call, umpire.state.fight is not None
    if umpire.state.jinxers and call not in _BEFORE_A_CHECK_STANDS:
        information.release_secret(umpire)
    if call in _MOVING_ON:
        combat.land_waiting_hits(umpire)
        decided = fighting and umpire.state.fight is None
        if decided and (call in ("next_round", "end_combat") or _reward_waits(umpire.state)):
            return  # the hit has ended the fight
    before, last = umpire.state, umpire.state.last
    if "who" in umpire.args:
        umpire.note(active=umpire.who)
    RULES[call](umpire)
    privacy.follow_changes(umpire, before)
    _keep_reward(umpire, before)
    if umpire.state.last is last:  # a check settles the fight itself, so that a reroll can take that back
        combat.settle(umpire, before)
    players = len(umpire.state.players)
    if players > MAX_PLAYERS or len(umpire.state.ninjas) - players > MAX_VILLAINS:
        umpire.refuse("full_table", players=MAX_PLAYERS, villains=MAX_VILLAINS)


def _keep_reward(umpire: SessionUmpire, before: Session) -> None:
    """Ask before any command, whichever it is, drops a reward that has not been claimed."""
    moved_on = umpire.state.victory is None and umpire.command.call not in _SETTLING_A_REWARD
    if before.victory and _reward_waits(before) and moved_on:
        umpire.confirm("confirm_drop_reward", name=before.ninja(before.victory.winner).name)


def _reward_waits(session: Session) -> bool:
    """Nothing follows the Climax, so its reward is not waited for."""
    return session.victory is not None and session.phase is not Phase.CLIMAX


def _ask_which(umpire: SessionUmpire) -> bool:
    args = umpire.args
    # A Plot in doubt is asked about by the fight, without naming the two readings.
    doubted = [slot for slot in args if slot != "plot" and args.get(f"or_{slot}", args[slot]) != args[slot]]
    slot = "skill" if "skill" in doubted else next(iter(doubted), None)
    if slot:
        both = args[slot], args[f"or_{slot}"]
        said = [umpire.names([each]) if slot in _NAMING_SLOTS else titled(each) for each in both]
        umpire.note(doubt=Ambiguity(umpire.command, slot))
        umpire.tell("ask_which", choices=" or ".join(said))
    return slot is not None


def _resolve(umpire: SessionUmpire, doubt: Ambiguity) -> None:
    """Put the command that was in doubt in the place of its answer."""
    args = dict(doubt.command.args)
    both = args[doubt.slot], args.pop(f"or_{doubt.slot}")
    heard = [umpire.args[slot] for slot in ("choice", "skill", "or_choice", "or_skill") if slot in umpire.args]
    if "ordinal" in umpire.args:
        args[doubt.slot] = both[umpire.args["ordinal"] - 1]
    elif offered := [each for each in heard if each in both]:
        args[doubt.slot] = offered[0]
    elif doubt.slot == "skill" and heard[0] in SKILLS:
        args["skill"] = heard[0]
    else:
        return
    umpire.command = replace(doubt.command, args=args)
    umpire.turn = replace(umpire.turn, dice=_Spoken(args.get("faces", ()), umpire.dice))


class _Spoken:
    """The faces that came with a command in doubt, and then the table's dice."""

    def __init__(self, faces: Sequence[int], dice: Dice) -> None:
        self._faces, self._dice = tuple(faces), dice

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        faces, self._faces = self._faces, ()
        return faces if len(faces) == count else self._dice.roll(count, sides)
