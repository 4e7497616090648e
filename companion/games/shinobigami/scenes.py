"""The game's course: scenes, cycles, a Drama Scene's gain, the Climax and merit."""

from msgspec.structs import replace

from companion.games.shinobigami import checks, harm
from companion.games.shinobigami.happenings import Event, Prompt, Refusal, Reminder, Told
from companion.games.shinobigami.skills import CATEGORIES
from companion.games.shinobigami.state import Fight, Phase, Purpose, Scene
from companion.games.shinobigami.tables import CURES, Ailment
from companion.games.shinobigami.umpire import SessionUmpire, adding, without


def next_scene(umpire: SessionUmpire) -> None:
    if not umpire.state.players:
        umpire.refuse(Refusal.NO_PLAYERS)
    if _make_room(umpire):
        _open_scene(umpire, next(who for who in umpire.state.players if who not in umpire.state.played), None)


def scene(umpire: SessionUmpire) -> None:
    """Straight after "next scene", it says whose that scene really is, and of what kind."""
    who, kind, current = umpire.who, umpire.args.get("scene"), umpire.state.scene
    umpire.mark(who)
    if current and current.kind is None and (current.player == who or not (current.named or umpire.state.last)):
        umpire.note(played=without(umpire.state.played, current.player))
    elif not (umpire.ninja.game_master and umpire.state.phase is Phase.CYCLES) and not _make_room(umpire):
        return
    if who in umpire.state.played:
        umpire.tell(Told(Reminder.SECOND_SCENE, who))
    _open_scene(umpire, who, kind)


def cycle(umpire: SessionUmpire) -> None:
    if "cycle" not in umpire.args and umpire.state.phase in (Phase.CLIMAX, Phase.ENDED):
        umpire.refuse(Refusal.NO_MORE_SCENES)
    _begin_cycle(umpire, umpire.args.get("cycle") or umpire.state.cycle + 1)


def climax(umpire: SessionUmpire) -> None:
    _close_scene(umpire)
    _wake_the_fallen(umpire)
    umpire.note(phase=Phase.CLIMAX, fight=Fight(umpire.state.players))
    umpire.tell(Event.CLIMAX)
    umpire.tell(Prompt.PLOTS)


def seek(umpire: SessionUmpire) -> None:
    _gain(umpire, umpire.args["skill"], Purpose.INFORMATION, umpire.other, umpire.args["fact"])


def bond(umpire: SessionUmpire) -> None:
    _gain(umpire, umpire.args["skill"], Purpose.EMOTION, umpire.other)


def rest(umpire: SessionUmpire) -> None:
    _gain(umpire, umpire.args["skill"], Purpose.RECOVERY)


def treat(umpire: SessionUmpire) -> None:
    ailment = Ailment(umpire.args["ailment"])
    checks.attempt(umpire, CURES[ailment], Purpose.CURE, subject=ailment)


def complete(umpire: SessionUmpire) -> None:
    """Saying it twice earns nothing more, and "did not complete" takes it back."""
    goal, ninja, done = umpire.args["goal"], umpire.ninja, umpire.command.call == "complete"
    worth = umpire.options.mission_merit if goal == "mission" else umpire.options.secret_merit
    merit = max(0, ninja.merit + worth * (done - (goal in ninja.completed)))
    umpire.mark(
        umpire.who, merit=merit, completed=adding(ninja.completed, goal) if done else without(ninja.completed, goal)
    )
    umpire.tell(Told(Event.MERIT_IS, umpire.who, count=merit))


def finish(umpire: SessionUmpire) -> None:
    if not umpire.state.players:
        umpire.refuse(Refusal.NO_PLAYERS)
    _close_scene(umpire)
    umpire.note(phase=Phase.ENDED)
    players = map(umpire.state.ninja, umpire.state.players)
    umpire.tell(Told(Event.MERIT, what=", ".join(f"{ninja.name} {ninja.merit}" for ninja in players)))


def timer(umpire: SessionUmpire) -> None:
    minutes = umpire.args.get("minutes")
    umpire.note(scene_minutes=minutes and float(minutes))
    _start_timer(umpire)
    umpire.tell(Told(Event.TIMER if minutes else Event.TIMER_OFF, count=minutes or 0))


def time_up(umpire: SessionUmpire) -> None:
    umpire.note(deadline_s=None)
    umpire.tell(Event.TIME_UP)


def _gain(umpire: SessionUmpire, skill: str, purpose: Purpose, other: str = "", subject: str = "") -> None:
    if current := umpire.state.scene:
        if current.player != umpire.who:
            umpire.tell(Told(Reminder.NOT_THEIR_SCENE, current.player))
        else:
            if current.gained:
                umpire.tell(Told(Reminder.SECOND_GAIN, umpire.who))
            umpire.note(scene=replace(current, kind=current.kind or "drama", gained=True))
    checks.attempt(umpire, skill, purpose, other, subject)


def _make_room(umpire: SessionUmpire) -> bool:
    """Turn the cycle if everyone has played. False if that began the Climax."""
    session = umpire.state
    if session.phase in (Phase.CLIMAX, Phase.ENDED):
        umpire.refuse(Refusal.NO_MORE_SCENES)
    if session.phase is Phase.INTRODUCTION or {*session.players} <= {*session.played}:
        _begin_cycle(umpire, session.cycle + 1)
    return umpire.state.phase is Phase.CYCLES


def _begin_cycle(umpire: SessionUmpire, number: int) -> None:
    _close_scene(umpire)
    umpire.note(played=())
    for who in umpire.state.ninjas:
        umpire.mark(who, shaken=False, ohgi_used=False)
    if number > umpire.options.cycles and "cycle" not in umpire.args:
        climax(umpire)
    else:
        umpire.note(phase=Phase.CYCLES, cycle=number)
        umpire.tell(Told(Event.CYCLE, count=number))


def _open_scene(umpire: SessionUmpire, who: str, kind: str | None) -> None:
    _close_scene(umpire)
    umpire.note(scene=Scene(who, kind, named="who" in umpire.args), played=adding(umpire.state.played, who), active=who)
    umpire.tell(Told(Event.SCENE, who, what=f"{kind or ''} scene".strip().capitalize()))
    _wake_the_fallen(umpire)
    _start_timer(umpire)


def _close_scene(umpire: SessionUmpire) -> None:
    harm.mark_what_is_owed(umpire)
    umpire.note(scene=None, fight=None, victory=None, last_ohgi=None, deadline_s=None)
    umpire.note(aimed=None, last=None, question=None)
    for who in umpire.state.ninjas:
        umpire.mark(who, aids={})


def _wake_the_fallen(umpire: SessionUmpire) -> None:
    for who, ninja in umpire.state.ninjas.items():
        if not ninja.life:
            harm.restore(umpire, who, ninja.clan.category if ninja.clan else CATEGORIES[0])


def _start_timer(umpire: SessionUmpire) -> None:
    minutes = umpire.state.scene_minutes
    umpire.note(deadline_s=umpire.moment.clock_s + minutes * 60 if minutes else None)
