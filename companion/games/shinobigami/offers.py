"""What can sensibly be done in a session now. `seats.allows` then leaves each seat only its own part."""

from collections.abc import Iterator

from companion.games.offer import Offer, Rank, offer, offers
from companion.games.shinobigami.ninja import Flashback, NinpoType
from companion.games.shinobigami.skills import CATEGORIES
from companion.games.shinobigami.state import Choice, Fight, Phase, Session
from companion.games.shinobigami.tables import Ailment, Fact, Gear
from companion.games.shinobigami.umpire import without


def offers_for(session: Session, seat: str) -> Iterator[Offer]:
    actors = [seat] if seat in session.players else list(session.ninjas)
    yield from _answers(session, actors)
    if session.fight:
        yield from _fight(session, session.fight, actors)
    elif session.players:
        yield from _scenes(session, actors)
    for who in actors:
        yield from _checks(session, who)
        yield from _trades_and_corrections(session, who)
    yield from _sheets(session, seat, actors)


def _answers(session: Session, actors: list[str]) -> Iterator[Offer]:
    """What the game has asked for."""
    if session.doubt:
        yield offer("answer", Rank.DUE, choice=())
    if session.aimed and session.aimed.who in actors:
        yield offer("roll_2d6", Rank.DUE, about=session.aimed.who, target=())
    for who in actors:
        if session.ninjas[who].owed:
            left = [each for each in CATEGORIES if each not in session.ninjas[who].lost]
            yield offer("lose", Rank.DUE, about=who, who=who, category=left)
    if (question := session.question) and question.who in actors:
        who, ninja = question.who, session.ninjas[question.who]
        if question.choice is Choice.RECOVERY:
            yield offer("recover", Rank.DUE, about=who, who=who, category=ninja.lost)
            yield offer("cure", Rank.DUE, about=who, who=who, ailment=ninja.ailments)
        elif question.choice is Choice.AFFLICTION:
            yield offer("suffer", Rank.DUE, about=who, who=who, ailment=[a for a in Ailment if a not in ninja.ailments])
    if (victory := session.victory) and victory.winner in actors:
        who, rank = victory.winner, Rank.USUAL if session.phase is Phase.CLIMAX else Rank.DUE
        for call in ("claim", "claim_bond"):
            yield offer(call, rank, about=who, who=who, other=victory.losers)
        yield offer("claim_prize", rank, about=who, who=who)


def _scenes(session: Session, actors: list[str]) -> Iterator[Offer]:
    """From scene to scene, and what a scene's own player may try for."""
    scene = session.scene
    if session.phase in (Phase.CLIMAX, Phase.ENDED):
        yield offer("complete", who=[who for who in actors if who in session.players])
        if session.phase is Phase.CLIMAX:
            yield offer("finish", Rank.DUE)
        yield offer("cycle", Rank.RARE, "Back to cycle 1", cycle=1)
        return
    unspent = scene is not None and scene.kind != "combat" and not scene.gained
    waiting = unspent or session.victory or session.question or session.aimed
    yield offer("next_scene", Rank.USUAL if waiting else Rank.DUE)
    yield offer("scene", Rank.RARE, who=session.ninjas)
    yield from offers(Rank.RARE, "start_combat cycle climax finish")
    for who in actors:
        rank = Rank.DUE if scene and unspent and scene.player == who else Rank.RARE
        others, ninja = without(session.ninjas, who), session.ninjas[who]
        yield offer("seek", rank, about=who, who=who, other=others, fact=[Fact.LOCATION, Fact.SECRET])
        yield offer("bond", rank, about=who, who=who, other=others)
        if ninja.lost or ninja.ailments:
            yield offer("rest", rank, about=who, who=who)
        found = [each for each in others if session.knows(who, Fact.LOCATION, each)]
        for targets, when in ((found, rank), ([each for each in others if each not in found], Rank.RARE)):
            yield offer("attack", when, "Pick a fight", who, who=who, other=targets, ninpo=(), skill=())


def _fight(session: Session, fight: Fight, actors: list[str]) -> Iterator[Offer]:
    climax = session.phase is Phase.CLIMAX
    for who in actors:
        if who in session.awaited:
            yield offer("plot", Rank.DUE, about=who, who=who)
        elif who not in fight.standing:
            yield offer("enter", Rank.RARE, about=who, who=who)
        elif not fight.revealed:
            yield offer("plot", Rank.RARE, "Change the Plot", who, who=who)
        if fight.blow_at(who):
            for call in ("dodge", "take_hit") if climax else ("dodge", "escape", "take_hit"):
                yield offer(call, Rank.DUE, about=who, who=who)
        if fight.revealed and (who in fight.standing or who in fight.falling):
            yield from _moves(session, fight, who)
        if who in fight.standing and not climax:
            yield offer("withdraw", Rank.RARE, about=who, who=who)
    if fight.revealed:
        yield offer("next_round", Rank.USUAL if fight.blows or fight.next_to_act else Rank.DUE)
    else:
        yield offer("reveal" if fight.plots else "countdown")
    yield offer("battlefield", Rank.RARE if fight.plots or fight.round > 1 else Rank.USUAL)
    yield offer("end_combat", Rank.RARE, who=fight.standing)


def _moves(session: Session, fight: Fight, who: str) -> Iterator[Offer]:
    ninja, foes = session.ninjas[who], without(fight.standing, who)
    spent = (*fight.used.get(who, ()), ninja.ailments.get(Ailment.CURSE))
    ready = {key: ninpo.type for key, ninpo in ninja.all_ninpo.items() if key not in spent}
    if who not in fight.attacked:
        rank = Rank.DUE if who in fight.next_to_act and not fight.blows else Rank.USUAL
        attacks = [key for key, kind in ready.items() if kind is NinpoType.ATTACK]
        yield offer("attack", rank, about=who, who=who, other=foes, ninpo=attacks)
    supports = [key for key, kind in ready.items() if kind is NinpoType.SUPPORT]
    yield offer("use", about=who, who=who, ninpo=supports, other=foes)
    if session.phase is Phase.CLIMAX and ninja.flashback is Flashback.UNUSED:
        yield offer("flashback", about=who, who=who)


def _checks(session: Session, who: str) -> Iterator[Offer]:
    ninja, last, user = session.ninjas[who], session.last, session.last_ohgi
    for call in ("check", "aim"):
        yield offer(call, about=who, who=who)
    yield offer("ohgi", Rank.USUAL if session.fight else Rank.RARE, about=who, who=who)
    if not session.fight:
        supports = [key for key, ninpo in ninja.all_ninpo.items() if ninpo.type is NinpoType.SUPPORT]
        yield offer("use", about=who, who=who, ninpo=supports, other=without(session.ninjas, who))
    if user and user != who and session.knows(who, Fact.OHGI, user):
        yield offer("break_ohgi", about=who, who=who, other=user)
    if last and last.check.who == who:
        yield offer("meant", Rank.RARE, about=who)
    if Ailment.BREAKDOWN not in ninja.ailments:
        if last and ninja.gear.get(Gear.LUCK if last.check.who == who else Gear.JINX):
            yield offer("reroll", about=who, who=who)
        if ninja.gear.get(Gear.HEALING) and (ninja.lost or ninja.ailments):
            yield offer("heal", about=who, who=who)
    yield offer("treat", about=who, who=who, ailment=ninja.ailments)
    for call in ("assist", "hinder"):
        yield offer(call, Rank.RARE, about=who, who=who, other=without(session.ninjas, who))


def _trades_and_corrections(session: Session, who: str) -> Iterator[Offer]:
    ninja, others = session.ninjas[who], without(session.ninjas, who)
    for fact in Fact:
        known = [of for of in others if session.knows(who, fact, of)] + [who] * (fact is Fact.LOCATION)
        label = f"Tell {'an' if fact is Fact.OHGI else 'a'} {fact.title()}"
        yield offer("share", Rank.USUAL, label, who, who=who, fact=fact, other=known, to=others)
    yield offer("give", Rank.RARE, about=who, who=who, other=others, gear=[g for g, n in ninja.gear.items() if n])
    yield offer("feel", Rank.USUAL if ninja.emobonds else Rank.RARE, about=who, who=who, other=others)
    yield offer("recover", Rank.RARE, about=who, who=who, category=ninja.lost)
    yield offer("cure", Rank.RARE, about=who, who=who, ailment=ninja.ailments)
    yield offer("forget", Rank.RARE, about=who, who=who, skill=ninja.skills)
    yield offer("fail", Rank.RARE, about=who, who=who, goal=ninja.completed)
    yield offer("drop_ninpo", Rank.RARE, about=who, who=who, ninpo=[each.key for each in ninja.ninpo])


def _sheets(session: Session, seat: str, actors: list[str]) -> Iterator[Offer]:
    making = Rank.USUAL if session.phase is Phase.INTRODUCTION else Rank.RARE
    if seat in session.players:
        yield offer("join", making, "Choose a clan", who=seat)
    else:
        yield from offers(making if session.players else Rank.DUE, "join join_by_name")
        yield from offers(Rank.RARE, "enlist_by_name timer")
    lines = "learn fights_with ohgi_skill write_ohgi ohgi_effect write write_secret add_ninpo"
    yield from offers(making, lines, who=actors)
    yield offer("clear_secret", Rank.RARE, who=[who for who in actors if session.ninjas[who].secret])
    yield from offers(Rank.USUAL, "show knowledge", who=actors)
    corrections = "lose damage suffer set_gear set_merit conviction expose claim_prize to_game_master to_player retire"
    yield from offers(Rank.RARE, corrections, who=actors)
    if len(session.ninjas) > 1:
        yield from offers(Rank.RARE, "know unknow", who=actors, other=session.ninjas)
