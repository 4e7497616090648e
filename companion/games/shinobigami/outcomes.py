"""What follows from a check: the fumble table, a Critical's recovery, and whatever the check was for."""

from companion.games.dice import Outcome
from companion.games.shinobigami import combat, harm, information
from companion.games.shinobigami.happenings import Event, Prompt, Told
from companion.games.shinobigami.ninja import CLOSE_COMBAT, Flashback
from companion.games.shinobigami.skills import passed, titled
from companion.games.shinobigami.state import Blow, Check, Judged, Phase, Purpose
from companion.games.shinobigami.tables import Ailment, Battlefield, Fact, Mishap
from companion.games.shinobigami.umpire import SessionUmpire, adding, without


def follow(umpire: SessionUmpire, judged: Judged) -> None:
    check = judged.check
    if check.purpose is Purpose.ATTACK and umpire.state.fight:
        umpire.mark_fight(falling=without(umpire.fight.falling, check.who))
    if judged.outcome is Outcome.FUMBLE:
        _fumble(umpire, check.who)
    if check.purpose in (Purpose.DODGE, Purpose.ESCAPE):
        _defend(umpire, check, passed(judged.outcome))
    elif passed(judged.outcome):
        _achieve(umpire, check, critical=judged.outcome is Outcome.CRITICAL)
    elif check.purpose is Purpose.BREAK:
        umpire.tell(Event.OHGI_HOLDS)
    if judged.outcome is Outcome.CRITICAL and check.purpose is Purpose.RECOVERY:
        umpire.tell(Event.SECOND_RECOVERY)
    elif judged.outcome is Outcome.CRITICAL:
        harm.offer_recovery(umpire, check.who)


def _achieve(umpire: SessionUmpire, check: Check, *, critical: bool) -> None:
    match check.purpose:
        case Purpose.INFORMATION:
            information.gain(umpire, check.who, Fact(check.subject), check.other, earned=True)
        case Purpose.EMOTION:
            information.roll_emotion(umpire, check.who, check.other)
            information.roll_emotion(umpire, check.other, check.who)
        case Purpose.RECOVERY:
            harm.offer_recovery(umpire, check.who)
        case Purpose.CURE:
            harm.relieve(umpire, check.who, Ailment(check.subject))
        case Purpose.BREAK:
            umpire.tell(Event.OHGI_BROKEN)
        case Purpose.ATTACK if umpire.state.fight:
            _hit(umpire, check, critical=critical)


def _hit(umpire: SessionUmpire, check: Check, *, critical: bool) -> None:
    ninja = umpire.state.ninja(check.who)
    ninpo, extra = ninja.all_ninpo.get(check.subject, CLOSE_COMBAT), int(ninja.flashback is Flashback.DAMAGE)
    if extra:
        umpire.mark(check.who, flashback=Flashback.SPENT)
    blow = Blow(check.who, check.other, check.skill, ninpo.damage, ninpo.amount, critical, extra)
    umpire.mark_fight(blows=adding(umpire.fight.blows, blow))
    prompt = Prompt.DODGE_IN_CLIMAX if umpire.state.phase is Phase.CLIMAX else Prompt.DODGE
    umpire.tell(Told(prompt, check.other, what=titled(check.skill)))


def _defend(umpire: SessionUmpire, check: Check, success: bool) -> None:
    fight = umpire.state.fight
    blow = fight.blow_at(check.who) if fight else None
    if fight and success and check.purpose is Purpose.ESCAPE:
        combat.leave(umpire, check.who)
    elif fight and blow and success:
        umpire.mark_fight(blows=without(fight.blows, blow))
        umpire.tell(Told(Event.DODGED, check.who))
    elif blow:
        harm.land(umpire, blow)


def _fumble(umpire: SessionUmpire, who: str) -> None:
    fight = umpire.state.fight
    fighting = fight is not None and who in fight.fighters
    if fighting:
        umpire.mark_fight(fumbled=adding(umpire.fight.fumbled, who))
        umpire.tell(Told(Event.ROUND_LOST, who))
    if umpire.options.fumble_table == "always" or (umpire.options.fumble_table == "drama" and not fighting):
        _mishap(umpire, who, umpire.draw(list(Mishap)))
    if fighting and umpire.fight.battlefield is Battlefield.HIGH_PLACE:
        harm.hurt(umpire, who, Battlefield.HIGH_PLACE)


def _mishap(umpire: SessionUmpire, who: str, mishap: Mishap) -> None:
    gear = umpire.state.ninja(who).gear
    match mishap:
        case Mishap.SHAKEN:
            umpire.mark(who, shaken=True)
            umpire.tell(Told(Event.SHAKEN, who))
        case Mishap.GEAR if any(gear.values()):
            most = max(gear, key=gear.__getitem__)
            harm.take_gear(umpire, who, most)
            umpire.tell(Told(Event.DROPPED_GEAR, who, what=most))
        case Mishap.GEAR:
            umpire.tell(Told(Event.NO_GEAR_TO_DROP, who))
        case Mishap.LEAK:
            umpire.tell(Told(Event.LEAK, who))
        case Mishap.WOUND:
            harm.wound(umpire, who, (), 1)
        case Mishap.AILMENT:
            harm.afflict(umpire, who, umpire.draw(list(Ailment)))
        case Mishap.NOTHING:
            umpire.tell(Event.NO_HARM)
