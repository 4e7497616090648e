"""Who knows what, who feels what, trades, and a winner's reward."""

from msgspec.structs import replace

from companion.games.shinobigami import harm
from companion.games.shinobigami.changes import changes_between
from companion.games.shinobigami.skills import titled
from companion.games.shinobigami.state import Check, Phase, Session
from companion.games.shinobigami.tables import EMOTIONS, Fact, Gear
from companion.games.shinobigami.umpire import SessionUmpire, adding, without, without_key
from companion.inputs import Command, Source


def know(umpire: SessionUmpire) -> None:
    gain(umpire, umpire.who, Fact(umpire.args["fact"]), umpire.other)


def unknow(umpire: SessionUmpire) -> None:
    fact, other = Fact(umpire.args["fact"]), umpire.other
    umpire.note_knowledge(umpire.who, other, without(umpire.ninja.knows.get(other, ()), fact))
    if fact is Fact.SECRET and umpire.state.ninja(other).exposed:
        umpire.note_ninja(other, exposed=False)
    umpire.tell("unknown", who=umpire.who, other=other, fact=titled(fact))


def knowledge(umpire: SessionUmpire) -> None:
    session, who = umpire.state, umpire.who
    known = {fact: [of for of in session.ninjas if of != who and session.knows(who, fact, of)] for fact in Fact}
    parts = [f"the {titled(fact)} of {umpire.names(many)}" for fact, many in known.items() if many]
    umpire.tell("knows" if parts else "knows_nothing", who=who, facts="; ".join(parts))


def share(umpire: SessionUmpire) -> None:
    fact, of = Fact(umpire.args["fact"]), umpire.args["other"]
    if fact is Fact.SECRET and of == umpire.who:
        umpire.confirm("confirm_own_secret")
    elif not umpire.state.knows(umpire.who, fact, of):
        umpire.tell("does_not_know", who=umpire.who, other=of, fact=titled(fact))
    gain(umpire, umpire.args["to"], fact, of)


def give(umpire: SessionUmpire) -> None:
    gear, other = Gear(umpire.args["gear"]), umpire.other
    harm.take_gear(umpire, umpire.who, gear)
    held = umpire.state.ninja(other).gear
    umpire.note_ninja(other, gear={**held, gear: held.get(gear, 0) + 1})
    umpire.tell("gear_is", who=other, gear=gear, count=held.get(gear, 0) + 1)


def expose(umpire: SessionUmpire) -> None:
    before = umpire.state
    umpire.note_ninja(umpire.who, exposed=True)
    umpire.tell("exposed", who=umpire.who)
    _offer_climax(umpire, before)


def feel(umpire: SessionUmpire) -> None:
    other, emotion, emobonds = umpire.other, umpire.args.get("emotion"), umpire.ninja.emobonds
    umpire.note_ninja(umpire.who, emobonds={**emobonds, other: emotion} if emotion else without_key(emobonds, other))
    umpire.tell("feels", who=umpire.who, other=other, emotion=titled(emotion) if emotion else "nothing")


def claim(umpire: SessionUmpire) -> None:
    _reward(umpire, umpire.other)
    gain(umpire, umpire.who, Fact(umpire.args["fact"]), umpire.other, earned=True)


def claim_bond(umpire: SessionUmpire) -> None:
    _reward(umpire, umpire.other)
    roll_emotion(umpire, umpire.who, umpire.other)


def claim_prize(umpire: SessionUmpire) -> None:
    if (victory := umpire.state.victory) and victory.winner == umpire.who:
        _close_victory(umpire)
    umpire.note(prize=umpire.who)
    umpire.note_ninja(umpire.who)
    umpire.tell("prize", who=umpire.who)


def let_stand(umpire: SessionUmpire) -> None:
    """One holder of jinx gear declines to use it, or with no name, they all do. A phone speaks for its holder."""
    if not umpire.state.jinxers:
        umpire.refuse("nothing_held")
    seat = umpire.command.by if umpire.command.source is Source.PAGE else None
    who = umpire.args.get("who", seat if seat in umpire.state.jinxers else None)
    if who and (left := without(umpire.state.jinxers, who)):
        umpire.note(jinxers=left)
        umpire.tell("ask_jinx", names=umpire.names(left))
    else:
        release_secret(umpire)


def find(umpire: SessionUmpire, check: Check) -> None:
    """A phone shows a Secret the moment it is known, so it first waits for any jinx. A script does not wait."""
    session = umpire.state
    jinxers = tuple(who for who, ninja in session.ninjas.items() if who != check.who and ninja.can_use(Gear.JINX))
    if jinxers and session.seeks_a_text(check) and umpire.command.source is not Source.TYPED:
        umpire.note(jinxers=jinxers)
        umpire.tell("ask_jinx", names=umpire.names(jinxers))
    else:
        gain(umpire, check.who, Fact(check.subject), check.other, earned=True)


def release_secret(umpire: SessionUmpire) -> None:
    umpire.note(jinxers=())
    before = umpire.state
    if last := before.last:
        gain(umpire, last.check.who, Fact.SECRET, last.check.other, earned=True)
        umpire.note(last=replace(last, changes=(*last.changes, *changes_between(before, umpire.state))))


def gain(umpire: SessionUmpire, who: str, fact: Fact, of: str, *, earned: bool = False) -> None:
    """What is earned, by a check or as a reward, also reaches each ninja with a working Emobond toward this one."""
    before = umpire.state
    note_known(umpire, who, fact, of)
    umpire.tell("knows", who=who, facts=f"the {titled(fact)} of {umpire.names([of])}")
    bonded = [each for each, ninja in before.ninjas.items() if ninja.feeling(who) and not before.knows(each, fact, of)]
    if earned and bonded and fact is not Fact.OHGI:
        for other in bonded:
            note_known(umpire, other, fact, of)
        umpire.tell("shared", names=umpire.names(bonded))
    _offer_climax(umpire, before)


def note_known(umpire: SessionUmpire, who: str, fact: Fact, of: str) -> None:
    if who != of:
        umpire.note_knowledge(who, of, adding(umpire.state.ninja(who).knows.get(of, ()), fact))


def roll_emotion(umpire: SessionUmpire, who: str, other: str) -> None:
    """The positive one of the pair stands until its holder chooses the other."""
    positive, negative = umpire.draw(EMOTIONS)
    umpire.note_ninja(who, emobonds={**umpire.state.ninja(who).emobonds, other: positive})
    umpire.tell("feels", who=who, other=other, emotion=f"{titled(positive)}, or if they prefer {titled(negative)},")


def _reward(umpire: SessionUmpire, loser: str) -> None:
    victory = umpire.state.victory
    if victory is None or victory.winner != umpire.who:
        umpire.tell("not_the_winner", who=umpire.who)
        return
    if loser not in victory.losers:
        umpire.tell("not_a_loser", who=loser)
    _close_victory(umpire)


def _close_victory(umpire: SessionUmpire) -> None:
    """The check that ended the fight can no longer be rolled again, or the fight could be won twice."""
    umpire.note(victory=None, last=None)


def _secrets_out(session: Session) -> bool:
    """Every player knows every other player's Secret, and each one that the game master has written."""
    holders = [who for who, ninja in session.ninjas.items() if ninja.secret or not ninja.game_master]
    pairs = [(who, of) for who in session.players for of in holders if who != of]
    return bool(pairs) and all(session.knows(who, Fact.SECRET, of) for who, of in pairs)


def _offer_climax(umpire: SessionUmpire, before: Session) -> None:
    early = umpire.state.phase in (Phase.INTRODUCTION, Phase.CYCLES)
    if early and _secrets_out(umpire.state) and not _secrets_out(before):
        umpire.tell(umpire.asking("confirm_secrets_out", Command("climax", text="start the Climax")))
