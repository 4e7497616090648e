"""How a fight goes: who is in it, the Plots, the rounds, and who wins."""

from msgspec.structs import replace

from companion.games.shinobigami import harm, sheets
from companion.games.shinobigami.state import Fight, Phase, Session, Victory
from companion.games.shinobigami.tables import Ailment, Battlefield, Fact
from companion.games.shinobigami.umpire import SessionUmpire, adding, without
from companion.inputs import Source


def start_combat(umpire: SessionUmpire) -> None:
    """Said of a fight that has only just been picked, it keeps those who are in it."""
    fight = umpire.state.fight
    if fight is None or (umpire.state.phase is not Phase.CLIMAX and (fight.revealed or fight.round > 1)):
        umpire.note(fight=None)
    _open(umpire)
    umpire.tell("combat")
    if "battlefield" in umpire.args:
        battlefield(umpire)
    umpire.tell("ask_plots")


def pick_fight(umpire: SessionUmpire, attacker: str, target: str) -> None:
    session = umpire.state
    if session.phase is not Phase.CLIMAX and not session.knows(attacker, Fact.LOCATION, target):
        umpire.tell("does_not_know", who=attacker, other=target, fact="Location")
    if session.fight is None and (scene := session.scene):
        if scene.player != attacker:
            umpire.tell("not_their_scene", who=scene.player)
        elif scene.gained:
            umpire.tell("second_gain", who=attacker)
    _enlist(umpire, attacker, target)
    umpire.note_fight(settled=True)
    umpire.tell("combat")
    if allies := [who for who in session.ninjas if who not in umpire.fight.fighters and umpire.state.has_ally(who)]:
        umpire.tell("may_join", names=umpire.names(allies))
    umpire.tell("ask_plots")


def battlefield(umpire: SessionUmpire) -> None:
    _open(umpire)
    umpire.note_fight(battlefield=Battlefield(umpire.args.get("battlefield") or umpire.draw(list(Battlefield))))
    umpire.tell("battlefield", battlefield=umpire.fight.battlefield)


def enter(umpire: SessionUmpire) -> None:
    _enlist(umpire, umpire.who)
    umpire.tell("entered", who=umpire.who)
    if umpire.fight.revealed and umpire.who not in umpire.fight.plots:
        umpire.tell("ask_late_plot", who=umpire.who)


def enter_by_name(umpire: SessionUmpire) -> None:
    """One of the game master's characters, who may be new."""
    sheets.set_side(umpire)
    _enlist(umpire, who := str(umpire.state.active))
    umpire.tell("entered", who=who)


def countdown(umpire: SessionUmpire) -> None:
    """So that real dice are shown at the same moment. It works with no fight in progress."""
    umpire.tell("ask_countdown")


def plot(umpire: SessionUmpire) -> None:
    who = umpire.who
    if "or_plot" in umpire.args:  # naming the two readings would give the Plot away
        umpire.tell("ask_plot_again", who=who)
        return
    _enlist(umpire, who)
    unseen = umpire.fight.unseen or umpire.command.source is Source.PAGE
    umpire.note_fight(plots={**umpire.fight.plots, who: umpire.args["plot"]}, unseen=unseen)
    count, awaited = len(umpire.fight.plots), umpire.state.awaited
    if umpire.fight.revealed or (count > 1 and not awaited):
        reveal(umpire)
    elif count == 2 and not umpire.fight.settled and not _missing_from_climax(umpire.state):
        umpire.tell("ask_more_fighters", who=who, names=umpire.names(awaited))
    else:
        umpire.tell("ask_next_plot", who=who)


def reveal(umpire: SessionUmpire) -> None:
    if not umpire.fight.plots:
        umpire.refuse("no_plots")
    if umpire.fight.unseen and not umpire.fight.revealed and {*umpire.state.awaited} & {*umpire.fight.fighters}:
        umpire.confirm("confirm_early_reveal")
    if absent := _missing_from_climax(umpire.state):
        umpire.tell("everyone_fights", names=umpire.names(absent))
    umpire.note_fight(revealed=True, settled=True)
    names = {value: tuple(umpire.names([who]) for who in tied) for value, tied in umpire.fight.order.items()}
    umpire.tell("order", plots=names, congested=umpire.fight.battlefield is Battlefield.CONGESTION)


def _missing_from_climax(session: Session) -> list[str]:
    """The players who have no Plot yet in the Climax, which nobody may sit out."""
    return [who for who in session.awaited if who in session.players] if session.phase is Phase.CLIMAX else []


def close_plotting(umpire: SessionUmpire, who: str) -> None:
    """When a ninja who has plotted acts, the spoken Plots are all in. Those chosen unseen stay hidden."""
    fight = umpire.state.fight
    if fight and not fight.revealed and not fight.unseen and who in fight.plots:
        reveal(umpire)


def pass_turn(umpire: SessionUmpire) -> None:
    close_plotting(umpire, umpire.who)
    fight = umpire.fight
    umpire.note_fight(passed=adding(fight.passed, umpire.who), falling=without(fight.falling, umpire.who))
    umpire.tell("passed", who=umpire.who)


def ohgi_broken(umpire: SessionUmpire) -> None:
    umpire.note(breakers=())
    umpire.tell("ohgi_broken")


def next_round(umpire: SessionUmpire) -> None:
    harm.mark_owed_damage(umpire)
    before, fight = umpire.state, umpire.fight
    if fight.battlefield is Battlefield.EXTREME and umpire.draw(range(1, 7)) <= fight.round:
        for who in fight.standing:
            harm.hurt(umpire, who, fight.battlefield)
    umpire.note(fight=Fight(fight.fighters, fight.settled, fight.battlefield, fight.round + 1, fight.out))
    umpire.note(aimed=None, last=None, breakers=())
    settle(umpire, before)
    if umpire.state.fight:
        umpire.tell("round", count=fight.round + 1)
        umpire.tell("ask_plots")


def land_waiting_hits(umpire: SessionUmpire) -> None:
    """Before the round or the scene moves on, so that no hit is dropped unasked."""
    before = umpire.state
    if before.fight and before.fight.hits:
        umpire.confirm("confirm_hit_waiting")
        for hit in before.fight.hits:
            harm.land(umpire, hit)
        settle(umpire, before)


def withdraw(umpire: SessionUmpire) -> None:
    if umpire.state.phase is Phase.CLIMAX:
        umpire.confirm("confirm_no_escape")
    leave(umpire, umpire.who)


def leave(umpire: SessionUmpire, who: str) -> None:
    fight = umpire.fight
    hits = tuple(hit for hit in fight.hits if hit.target != who)
    umpire.note_fight(fighters=adding(fight.fighters, who), out=adding(fight.out, who), hits=hits)
    umpire.tell("withdrew", who=who)
    if who not in fight.out:
        _drop_out(umpire, who)


def settle(umpire: SessionUmpire, before: Session) -> None:
    """Put out whoever has been wounded since `before`, and end the fight if that decides it."""
    if umpire.state.fight is None:
        return
    for who in umpire.fight.standing:
        life = umpire.state.ninja(who).life
        if life < before.ninja(who).life and not (life and umpire.state.phase is Phase.CLIMAX):
            _knock_out(umpire, who, before)
    fight = umpire.fight
    if fight.settled and fight.out and len(fight.standing) <= 1 and not fight.falling and not fight.hits:
        end(umpire)
    elif fight.settled and not fight.revealed and len(fight.plots) > 1 and not umpire.state.awaited:
        reveal(umpire)


def end_combat(umpire: SessionUmpire) -> None:
    end(umpire, umpire.args.get("who"))


def end(umpire: SessionUmpire, winner: str | None = None) -> None:
    fight = umpire.fight
    if winner is None and fight.out and len(fight.standing) == 1:
        (winner,) = fight.standing
    victory = Victory(winner, without(fight.fighters, winner)) if winner else None
    umpire.note(fight=None, victory=victory, aimed=None, breakers=())
    if winner:
        umpire.tell("won_climax" if umpire.state.phase is Phase.CLIMAX else "won", who=winner)
    else:
        umpire.tell("combat_over")


def _knock_out(umpire: SessionUmpire, who: str, before: Session) -> None:
    fight = umpire.fight
    hit = before.fight.hit_on(who) if before.fight else None
    simultaneous = hit and fight.plot(who) is not None and fight.plot(who) == fight.plot(hit.attacker)
    falling = simultaneous and who not in fight.attacked and who not in fight.fumbled
    umpire.note_fight(out=(*fight.out, who), falling=adding(fight.falling, who) if falling else fight.falling)
    umpire.tell("falling" if falling else "out", who=who)
    _drop_out(umpire, who)


def _drop_out(umpire: SessionUmpire, who: str) -> None:
    if umpire.fight.battlefield is Battlefield.EXTREME:
        harm.afflict(umpire, who, umpire.draw(list(Ailment)))


def _open(umpire: SessionUmpire) -> None:
    if umpire.state.fight is None:
        scene = umpire.state.scene
        fight = Fight(umpire.state.players if umpire.state.phase is Phase.CLIMAX else ())
        umpire.note(fight=fight, victory=None, aimed=None, last=None, breakers=())
        umpire.note(scene=scene and replace(scene, kind="combat", gained=True))


def _enlist(umpire: SessionUmpire, *many: str) -> None:
    _open(umpire)
    for who in many:
        if not umpire.state.ninja(who).life:
            umpire.tell("no_life", who=who)
        elif who in umpire.fight.out and umpire.command.call == "plot":
            umpire.tell("was_out", who=who)
        umpire.note_ninja(who)
        umpire.note_fight(fighters=adding(umpire.fight.fighters, who), out=without(umpire.fight.out, who))
