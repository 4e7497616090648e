"""What can sensibly be done in a session now.

A player is offered only what `legal.py` permits, and `seats.allows` leaves each seat only its own part. The table's
screen and the game master are offered more, so that they can overrule.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.games.offer import Offer, Rank, offer, offers
from companion.games.shinobigami.legal import why_not
from companion.games.shinobigami.ninja import CLOSE_COMBAT, Flashback, NinpoType
from companion.games.shinobigami.skills import CATEGORIES, SKILLS
from companion.games.shinobigami.state import Choice, Fight, Phase, Session
from companion.games.shinobigami.tables import Ailment, Fact, Gear, emotion_pair
from companion.games.shinobigami.umpire import without


def offers_for(session: Session, seat: str) -> Iterator[Offer]:
    if seat not in session.players:
        yield from _all(session, seat, list(session.ninjas))
        return
    for each in _all(session, seat, [seat]):
        for part in _split(session, seat, each):
            if not why_not(session, seat, part.call, part.args):
                yield _narrowed(session, seat, part)


def _all(session: Session, seat: str, actors: list[str]) -> Iterator[Offer]:
    yield from _answers(session, seat, actors)
    if session.fight:
        yield from _fight(session, session.fight, actors)
    elif session.players:
        yield from _scenes(session, actors)
    for who in actors:
        yield from _checks(session, who)
        yield from _trades_and_corrections(session, who)
    yield from _sheets(session, seat, actors)


def _split(session: Session, who: str, whole: Offer) -> Iterator[Offer]:
    """Whom a player may choose depends on the Ninpo or the fact, so each of those gets an offer of its own."""
    ninja, slots = session.ninjas[who], {slot.name: [c.value for c in slot.choices or ()] for slot in whole.slots}

    def part(label: str, **filled: str | list[str]) -> Offer:
        return offer(whole.call, whole.rank, label, whole.about, **whole.args | slots | filled)

    if whole.call in ("attack", "use") and slots["ninpo"]:
        for key in map(str, slots["ninpo"]):
            label = "Attack" if whole.call == "attack" and not slots["ninpo"][1:] else ninja.all_ninpo[key].name
            usual = key == CLOSE_COMBAT.key and whole.call == "attack"
            yield part(label, ninpo=[], skill=list(ninja.skills)) if usual else part(label, ninpo=key)
    elif whole.call in ("seek", "claim"):
        for fact in map(str, slots["fact"]):
            yield part(f"{whole.call.title()} {_a(fact)}", fact=fact)
    elif whole.call == "feel":
        for other, felt in ninja.emobonds.items():
            yield part(f"Feeling for {session.ninja(other).name}", other=other, emotion=list(emotion_pair(felt)))
    elif whole.call != "use":
        yield whole


def _narrowed(session: Session, who: str, given: Offer) -> Offer:
    def legal(slot: str, value: str | int) -> bool:
        return not why_not(session, who, given.call, given.args | {slot: value})

    slots = (replace(s, choices=tuple(c for c in s.choices or () if legal(s.name, c.value))) for s in given.slots)
    return replace(given, slots=tuple(slots))


def _a(fact: str) -> str:
    return f"{'an' if fact == Fact.OHGI else 'a'} {fact.title()}"


def _answers(session: Session, seat: str, actors: list[str]) -> Iterator[Offer]:
    """What the game has asked for."""
    if session.doubt:
        yield offer("answer", Rank.DUE, choice=())
    if session.aimed and session.aimed.who in actors:
        yield offer("roll_2d6", Rank.DUE, about=session.aimed.who, target=())
    for who in actors:
        if session.ninjas[who].owed:
            left = [each for each in CATEGORIES if each not in session.ninjas[who].lost]
            yield offer("lose", Rank.DUE, about=who, who=who, category=left)
    for question in dict.fromkeys(session.questions):
        who, ninja = question.who, session.ninja(question.who)
        if question.choice is Choice.RECOVERY and who in actors:
            yield offer("recover", Rank.DUE, about=who, who=who, category=ninja.lost)
            yield offer("cure", Rank.DUE, about=who, who=who, ailment=ninja.ailments)
        elif question.choice is Choice.AFFLICTION and (seat == question.by or seat not in session.players):
            label, new = f"Choose {ninja.name}'s ailment", [each for each in Ailment if each not in ninja.ailments]
            yield offer("suffer", Rank.DUE, label, question.by or who, who=who, ailment=new or list(Ailment))
    for who in session.jinxers:
        if who in actors:
            yield offer("reroll", Rank.DUE, "Force a reroll", who, who=who)
            yield offer("let_stand", Rank.DUE, about=who, who=who)
    if (victory := session.victory) and victory.winner in actors:
        who, rank = victory.winner, Rank.USUAL if session.phase is Phase.CLIMAX else Rank.DUE
        yield offer("claim", rank, about=who, who=who, other=victory.losers, fact=list(Fact))
        yield offer("claim_bond", rank, about=who, who=who, other=victory.losers)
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
    unspent = scene is not None and not scene.gained
    waiting = unspent or session.victory or session.question or session.aimed or session.jinxers
    skipping = f"{session.names([scene.player])} has had no check or fight in this scene." if scene and unspent else ""
    yield offer("next_scene", Rank.USUAL if waiting else Rank.DUE).warned(skipping and f"{skipping} This ends it.")
    yield offer("scene", Rank.RARE, who=session.ninjas).warned(skipping and f"{skipping} This may end it.")
    unplayed = session.names([who for who in session.players if who not in session.played])
    skips = f"This skips the scene of {unplayed}." if unplayed and session.phase is Phase.CYCLES else ""
    yield offer("cycle", Rank.RARE).warned(skips)
    yield from offers(Rank.RARE, "start_combat climax finish")
    for who in actors:
        rank = Rank.DUE if scene and unspent and scene.player == who else Rank.RARE
        others, ninja = without(session.ninjas, who), session.ninjas[who]
        drama = Rank.RARE if scene and scene.kind == "combat" else rank
        yield offer("seek", drama, about=who, who=who, other=others, fact=[Fact.LOCATION, Fact.SECRET])
        yield offer("bond", drama, about=who, who=who, other=others)
        if ninja.lost or ninja.ailments:
            yield offer("rest", drama, about=who, who=who)
        found = [each for each in others if session.knows(who, Fact.LOCATION, each)]
        for targets, when in ((found, rank), ([each for each in others if each not in found], Rank.RARE)):
            yield offer("attack", when, "Pick a fight", who, who=who, other=targets, ninpo=(), skill=())


def _fight(session: Session, fight: Fight, actors: list[str]) -> Iterator[Offer]:
    climax = session.phase is Phase.CLIMAX
    for who in actors:
        if who in session.awaited:
            yield offer("plot", Rank.DUE, about=who, who=who)
        elif who not in fight.standing:
            yield offer("enter", Rank.RARE if why_not(session, who, "enter", {}) else Rank.USUAL, about=who, who=who)
        elif not fight.revealed:
            yield offer("plot", Rank.RARE, "Change the Plot", who, who=who)
        if fight.hit_on(who):
            yield offer("dodge", Rank.DUE, about=who, who=who, skill=SKILLS)
            for call in ("take_hit",) if climax else ("escape", "take_hit"):
                yield offer(call, Rank.DUE, about=who, who=who)
        if fight.revealed and who in fight.able:
            yield from _moves(session, fight, who)
        if who in fight.standing and not climax:
            warning = f"{session.names([who])} leaves the fight, and cannot rejoin it."
            yield offer("withdraw", Rank.RARE, about=who, who=who).warned(warning)
    if fight.revealed:
        skipped = session.names(fight.yet_to_act)
        warning = f"This skips the turn of {skipped}." if skipped and not fight.hits else ""
        yield offer("next_round", Rank.USUAL if fight.hits or skipped else Rank.DUE).warned(warning)
    else:
        yield offer("reveal" if fight.plots else "countdown")
    yield offer("battlefield", Rank.RARE if fight.plots or fight.round > 1 else Rank.USUAL)
    yield offer("end_combat", Rank.RARE, who=fight.standing)


def _moves(session: Session, fight: Fight, who: str) -> Iterator[Offer]:
    ninja, foes = session.ninjas[who], without(fight.standing, who)
    spent = (*fight.used.get(who, ()), ninja.ailments.get(Ailment.CURSE))
    ready = {key: ninpo.type for key, ninpo in ninja.all_ninpo.items() if key not in spent}
    if who not in (*fight.attacked, *fight.passed):
        rank = Rank.DUE if who in fight.next_to_act and not fight.hits else Rank.USUAL
        attacks = [key for key, kind in ready.items() if kind is NinpoType.ATTACK]
        yield offer("attack", rank, about=who, who=who, other=foes, ninpo=attacks)
        if who in fight.yet_to_act:
            yield offer("pass_turn", rank, about=who, who=who)
    supports = [key for key, kind in ready.items() if kind is NinpoType.SUPPORT]
    yield offer("use", about=who, who=who, ninpo=supports, other=foes)
    if session.phase is Phase.CLIMAX and ninja.flashback is Flashback.UNUSED:
        warning = f"A flashback reveals {ninja.name}'s Secret to everyone. It can be had only once."
        yield offer("flashback", about=who, who=who).warned(warning)


def _checks(session: Session, who: str) -> Iterator[Offer]:
    ninja, last, user = session.ninjas[who], session.last, session.last_ohgi
    for call in ("check", "aim"):
        yield offer(call, about=who, who=who)
    yield _ohgi(session, who)
    if not session.fight:
        supports = [key for key, ninpo in ninja.all_ninpo.items() if ninpo.type is NinpoType.SUPPORT]
        yield offer("use", about=who, who=who, ninpo=supports, other=without(session.ninjas, who))
    if user and user != who and session.knows(who, Fact.OHGI, user):
        rank = Rank.USUAL if who in session.breakers else Rank.RARE
        yield offer("break_ohgi", rank, about=who, who=who, other=user, skill=SKILLS)
    if last and last.check.who == who:
        yield offer("meant", Rank.RARE, about=who)
    if last and who not in session.jinxers and ninja.can_use(Gear.LUCK if last.check.who == who else Gear.JINX):
        yield offer("reroll", about=who, who=who)
    if ninja.can_use(Gear.HEALING) and (ninja.lost or ninja.ailments):
        yield offer("heal", about=who, who=who)
    yield offer("treat", about=who, who=who, ailment=ninja.ailments)
    for call in ("assist", "hinder"):
        yield offer(call, Rank.RARE, about=who, who=who, other=without(session.ninjas, who))


def _ohgi(session: Session, who: str) -> Offer:
    name, fight = session.ninjas[who].name, session.fight
    if fight is None:
        return offer("ohgi", Rank.RARE, about=who, who=who).warned(f"This is {name}'s one use of it in this cycle.")
    if who not in fight.able:
        warning = "" if fight.settled else "The fighters will learn it."
        return offer("ohgi", Rank.RARE, about=who, who=who).warned(warning)
    learners = session.names([each for each in fight.standing if not session.knows(each, Fact.OHGI, who)])
    warning = learners and f"{learners} will learn {name}'s Ohgi, and may try to break it from then on."
    return offer("ohgi", about=who, who=who).warned(warning)


def _trades_and_corrections(session: Session, who: str) -> Iterator[Offer]:
    ninja, others = session.ninjas[who], without(session.ninjas, who)
    for fact in Fact:
        known = [of for of in others if session.knows(who, fact, of)] + [who] * (fact is Fact.LOCATION)
        telling = offer("share", Rank.USUAL, f"Tell {_a(fact)}", who, who=who, fact=fact, other=known, to=others)
        yield telling.warned(f"The one who is told will know that {fact.title()} for good.")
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
    yield from offers(Rank.RARE, "fix_secret clear_secret", who=[who for who in actors if session.ninjas[who].secret])
    yield from offers(Rank.USUAL, "show knowledge", who=actors)
    corrections = "lose damage suffer set_gear set_merit conviction erase claim_prize to_game_master to_player retire"
    yield from offers(Rank.RARE, corrections, who=actors)
    if len(session.ninjas) > 1:
        knowing = offer("know", Rank.RARE, who=actors, other=session.ninjas)
        yield knowing.warned("They will know it, and a Secret or an Ohgi will be shown on their page.")
        yield offer("unknow", Rank.RARE, who=actors, other=session.ninjas)
    yield offer("expose", Rank.RARE, who=actors).warned("This shows that Secret to every player.")
    if session.last_ohgi:
        yield offer("ohgi_broken", Rank.RARE, who=session.last_ohgi)
