"""From a command to its rule, and what holds for every command."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from companion.games.game import Dice, Step, Turn
from companion.games.shinobigami import checks, combat, harm, information, loading, moves, scenes, sheets
from companion.games.shinobigami.happenings import Prompt, Refusal, Told
from companion.games.shinobigami.ninja import MAX_PLAYERS, MAX_VILLAINS
from companion.games.shinobigami.options import Options
from companion.games.shinobigami.skills import SKILLS, titled
from companion.games.shinobigami.state import Doubt, Session
from companion.games.shinobigami.umpire import SessionUmpire
from companion.inputs import Command

_NAMING_SLOTS = ("who", "other", "to")
_MOVING_ON = ("next_round", "end_combat", "start_combat", "next_scene", "scene", "cycle", "climax", "finish")


def apply(session: Session, command: Command, turn: Turn, options: Options) -> Step[Session]:
    return SessionUmpire(session, command, turn, options).run(_clear_up)


def _clear_up(umpire: SessionUmpire) -> None:
    """Obey a command once no word of it is in doubt."""
    before = umpire.state
    umpire.note(doubt=None)
    if before.doubt and umpire.command.call in ("answer", "meant"):
        _resolve(umpire, before.doubt)
    if not _ask_which(umpire):
        _obey(umpire)
    umpire.minor = replace(umpire.state, active=before.active, doubt=before.doubt) == before


def _obey(umpire: SessionUmpire) -> None:
    call, fighting = umpire.command.call, umpire.state.fight is not None
    if call in _MOVING_ON:
        combat.land_waiting_hits(umpire)
        if fighting and umpire.state.fight is None and call in ("next_round", "end_combat"):
            return  # the hit has decided the fight
    before, last = umpire.state, umpire.state.last
    if "who" in umpire.args:
        umpire.note(active=umpire.who)
    RULES[call](umpire)
    if umpire.state.last is last:  # a check settles the fight itself, so that a reroll can take that back
        combat.settle(umpire, before)
    players = len(umpire.state.players)
    if players > MAX_PLAYERS or len(umpire.state.ninjas) - players > MAX_VILLAINS:
        umpire.refuse(Refusal.FULL_TABLE)


def _ask_which(umpire: SessionUmpire) -> bool:
    args = umpire.args
    # A Plot in doubt is asked about by the fight, without naming the two readings.
    doubted = [slot for slot in args if slot != "plot" and args.get(f"or_{slot}", args[slot]) != args[slot]]
    slot = "skill" if "skill" in doubted else next(iter(doubted), None)
    if slot:
        both = args[slot], args[f"or_{slot}"]
        said = [umpire.names([each]) if slot in _NAMING_SLOTS else titled(each) for each in both]
        umpire.note(doubt=Doubt(umpire.command, slot))
        umpire.tell(Told(Prompt.WHICH, what=" or ".join(said)))
    return slot is not None


def _resolve(umpire: SessionUmpire, doubt: Doubt) -> None:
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


RULES: dict[str, Callable[[SessionUmpire], None]] = {
    "check": checks.check,
    "aim": checks.aim,
    "roll_2d6": checks.roll_2d6,
    "meant": checks.meant,
    "reroll": checks.reroll,
    **dict.fromkeys(("assist", "hinder"), checks.aid),
    "flashback": checks.flashback,
    **dict.fromkeys(("join", "join_by_name"), sheets.join),
    "learn": sheets.learn,
    "forget": sheets.forget,
    "fights_with": sheets.fights_with,
    **dict.fromkeys(("ohgi_skill", "write_ohgi", "ohgi_effect"), sheets.write_ohgi),
    "clear_secret": sheets.clear_secret,
    "conviction": sheets.conviction,
    **dict.fromkeys(("to_game_master", "to_player", "enlist_by_name"), sheets.set_side),
    "retire": sheets.retire,
    "show": sheets.show,
    "set_gear": sheets.set_gear,
    "set_merit": sheets.set_merit,
    **dict.fromkeys(("write", "write_secret"), sheets.write),
    "add_ninpo": sheets.add_ninpo,
    "drop_ninpo": sheets.drop_ninpo,
    "load": loading.load,
    "answer": harm.answer,
    "lose": harm.lose,
    "recover": harm.recover,
    "damage": harm.damage,
    "suffer": harm.suffer,
    "cure": harm.cure,
    "heal": harm.heal,
    "next_scene": scenes.next_scene,
    "scene": scenes.scene,
    "cycle": scenes.cycle,
    "seek": scenes.seek,
    "bond": scenes.bond,
    "rest": scenes.rest,
    "treat": scenes.treat,
    "climax": scenes.climax,
    **dict.fromkeys(("complete", "fail"), scenes.complete),
    "finish": scenes.finish,
    "timer": scenes.timer,
    "time_up": scenes.time_up,
    "feel": information.feel,
    "know": information.know,
    "unknow": information.unknow,
    "knowledge": information.knowledge,
    "share": information.share,
    "give": information.give,
    "expose": information.expose,
    "claim": information.claim,
    "claim_bond": information.claim_bond,
    "claim_prize": information.claim_prize,
    "start_combat": combat.start,
    "battlefield": combat.battlefield,
    "enter": combat.enter,
    "plot": combat.plot,
    "countdown": combat.countdown,
    "reveal": combat.reveal,
    "withdraw": combat.withdraw,
    "next_round": combat.next_round,
    "end_combat": combat.end_combat,
    **dict.fromkeys(("attack", "use"), moves.use),
    "dodge": moves.dodge,
    "escape": moves.escape,
    "take_hit": moves.take_hit,
    "ohgi": moves.ohgi,
    "break_ohgi": moves.break_ohgi,
}
