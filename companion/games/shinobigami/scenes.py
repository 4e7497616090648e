"""The game's course: scenes, cycles, a Drama Scene's check, the Climax and merit."""

from msgspec.structs import replace

from companion.games.shinobigami import checks, harm
from companion.games.shinobigami.skills import CATEGORIES
from companion.games.shinobigami.state import Fight, Phase, Purpose, Scene
from companion.games.shinobigami.tables import CURES, Ailment, Fact
from companion.games.shinobigami.umpire import SessionUmpire, adding, without


def next_scene(umpire: SessionUmpire) -> None:
    if not umpire.state.players:
        umpire.refuse("no_players")
    if _advance_cycle(umpire):
        _open_scene(umpire, next(who for who in umpire.state.players if who not in umpire.state.played), None)


def scene(umpire: SessionUmpire) -> None:
    """Straight after "next scene", it says whose that scene really is, and of what kind."""
    who, kind, current = umpire.who, umpire.args.get("scene"), umpire.state.scene
    umpire.note_ninja(who)
    if current and current.kind is None and (current.player == who or not (current.named or umpire.state.last)):
        umpire.note(played=without(umpire.state.played, current.player))
    elif not (umpire.ninja.game_master and umpire.state.phase is Phase.CYCLES) and not _advance_cycle(umpire):
        return
    if who in umpire.state.played:
        umpire.tell("second_scene", who=who)
    _open_scene(umpire, who, kind)


def cycle(umpire: SessionUmpire) -> None:
    if "cycle" not in umpire.args and umpire.state.phase in (Phase.CLIMAX, Phase.ENDED):
        umpire.refuse("no_more_scenes")
    _begin_cycle(umpire, umpire.args.get("cycle") or umpire.state.cycle + 1)


def climax(umpire: SessionUmpire) -> None:
    _close_scene(umpire)
    _revive_the_fallen(umpire)
    umpire.note(phase=Phase.CLIMAX, fight=Fight(umpire.state.players))
    umpire.tell("climax")
    umpire.tell("ask_plots")


def seek(umpire: SessionUmpire) -> None:
    on_paper = not any(ninja.secret for ninja in umpire.state.ninjas.values())
    if umpire.args["fact"] == Fact.SECRET and not (on_paper or umpire.state.ninja(umpire.other).secret):
        umpire.tell("no_secret", who=umpire.other)
    _drama_check(umpire, umpire.args["skill"], Purpose.INFORMATION, umpire.other, umpire.args["fact"])


def bond(umpire: SessionUmpire) -> None:
    _drama_check(umpire, umpire.args["skill"], Purpose.EMOTION, umpire.other)


def rest(umpire: SessionUmpire) -> None:
    _drama_check(umpire, umpire.args["skill"], Purpose.RECOVERY)


def treat(umpire: SessionUmpire) -> None:
    ailment = Ailment(umpire.args["ailment"])
    checks.attempt(umpire, CURES[ailment], Purpose.CURE, subject=ailment)


def complete(umpire: SessionUmpire) -> None:
    """Saying it twice earns nothing more, and "did not complete" takes it back."""
    goal, ninja, done = umpire.args["goal"], umpire.ninja, umpire.command.call == "complete"
    worth = umpire.options.mission_merit if goal == "mission" else umpire.options.secret_merit
    merit = max(0, ninja.merit + worth * (done - (goal in ninja.completed)))
    completed = adding(ninja.completed, goal) if done else without(ninja.completed, goal)
    umpire.note_ninja(umpire.who, merit=merit, completed=completed)
    umpire.tell("merit_is", who=umpire.who, count=merit)


def finish(umpire: SessionUmpire) -> None:
    if not umpire.state.players:
        umpire.refuse("no_players")
    _close_scene(umpire)
    umpire.note(phase=Phase.ENDED)
    players = map(umpire.state.ninja, umpire.state.players)
    umpire.tell("merit", scores=", ".join(f"{ninja.name} {ninja.merit}" for ninja in players))


def timer(umpire: SessionUmpire) -> None:
    minutes = umpire.args.get("minutes")
    umpire.note(scene_minutes=minutes and float(minutes))
    _start_timer(umpire)
    umpire.tell("timer" if minutes else "timer_off", minutes=minutes)


def time_up(umpire: SessionUmpire) -> None:
    umpire.note(deadline_s=None)
    umpire.tell("time_up")


def _drama_check(umpire: SessionUmpire, skill: str, purpose: Purpose, other: str = "", subject: str = "") -> None:
    if current := umpire.state.scene:
        if current.player != umpire.who:
            umpire.tell("not_their_scene", who=current.player)
        else:
            if current.gained:
                umpire.tell("second_gain", who=umpire.who)
            umpire.note(scene=replace(current, kind=current.kind or "drama", gained=True))
    checks.attempt(umpire, skill, purpose, other, subject)


def _advance_cycle(umpire: SessionUmpire) -> bool:
    """Turn the cycle if everyone has played. False if that began the Climax."""
    session = umpire.state
    if session.phase in (Phase.CLIMAX, Phase.ENDED):
        umpire.refuse("no_more_scenes")
    if session.phase is Phase.INTRODUCTION or {*session.players} <= {*session.played}:
        _begin_cycle(umpire, session.cycle + 1)
    return umpire.state.phase is Phase.CYCLES


def _begin_cycle(umpire: SessionUmpire, number: int) -> None:
    _close_scene(umpire)
    umpire.note(played=())
    for who in umpire.state.ninjas:
        umpire.note_ninja(who, shaken=False, ohgi_used=False)
    if number > umpire.options.cycles and "cycle" not in umpire.args:
        climax(umpire)
    else:
        umpire.note(phase=Phase.CYCLES, cycle=number)
        umpire.tell("cycle", count=number)


def _open_scene(umpire: SessionUmpire, who: str, kind: str | None) -> None:
    _close_scene(umpire)
    umpire.note(scene=Scene(who, kind, named="who" in umpire.args), played=adding(umpire.state.played, who), active=who)
    umpire.tell("scene", who=who, kind=f"{kind or ''} scene".strip().capitalize())
    _revive_the_fallen(umpire)
    _start_timer(umpire)


def _close_scene(umpire: SessionUmpire) -> None:
    harm.choose_for_the_table(umpire)
    umpire.note(scene=None, fight=None, victory=None, last_ohgi=None, breakers=(), deadline_s=None)
    umpire.note(aimed=None, last=None)
    for who in umpire.state.ninjas:
        umpire.note_ninja(who, aids={})


def _revive_the_fallen(umpire: SessionUmpire) -> None:
    for who, ninja in umpire.state.ninjas.items():
        if not ninja.life:
            harm.restore(umpire, who, ninja.clan.category if ninja.clan else CATEGORIES[0])


def _start_timer(umpire: SessionUmpire) -> None:
    minutes = umpire.state.scene_minutes
    umpire.note(deadline_s=umpire.moment.clock_s + minutes * 60 if minutes else None)
