"""What follows from a check: the fumble table, a Critical's recovery, and whatever the check was for."""

from companion.games.dice import Outcome
from companion.games.shinobigami import combat, harm, information
from companion.games.shinobigami.ninja import CLOSE_COMBAT, Flashback
from companion.games.shinobigami.skills import passed, titled
from companion.games.shinobigami.state import Check, CheckResult, Hit, Phase, Purpose
from companion.games.shinobigami.tables import Ailment, Battlefield, FumbleEffect
from companion.games.shinobigami.umpire import SessionUmpire, adding, without


def follow(umpire: SessionUmpire, judged: CheckResult) -> None:
    check = judged.check
    if check.purpose is Purpose.ATTACK and umpire.state.fight:
        umpire.note_fight(falling=without(umpire.fight.falling, check.who))
    if judged.outcome is Outcome.FUMBLE:
        _fumble(umpire, check.who)
    if check.purpose in (Purpose.DODGE, Purpose.ESCAPE):
        _defend(umpire, check, passed(judged.outcome))
    elif passed(judged.outcome):
        _achieve(umpire, check, critical=judged.outcome is Outcome.CRITICAL)
    elif check.purpose is Purpose.BREAK:
        umpire.tell("ohgi_holds")
    if judged.outcome is Outcome.CRITICAL and check.purpose is Purpose.RECOVERY:
        umpire.tell("second_recovery")
    if judged.outcome is Outcome.CRITICAL:
        harm.offer_recovery(umpire, check.who)


def _achieve(umpire: SessionUmpire, check: Check, *, critical: bool) -> None:
    match check.purpose:
        case Purpose.INFORMATION:
            information.find(umpire, check)
        case Purpose.EMOTION:
            information.roll_emotion(umpire, check.who, check.other)
            information.roll_emotion(umpire, check.other, check.who)
        case Purpose.RECOVERY:
            harm.offer_recovery(umpire, check.who)
        case Purpose.CURE:
            harm.relieve(umpire, check.who, Ailment(check.subject))
        case Purpose.BREAK:
            combat.ohgi_broken(umpire)
        case Purpose.ATTACK if umpire.state.fight:
            _hit(umpire, check, critical=critical)


def _hit(umpire: SessionUmpire, check: Check, *, critical: bool) -> None:
    ninja = umpire.state.ninja(check.who)
    ninpo, extra = ninja.all_ninpo.get(check.subject, CLOSE_COMBAT), int(ninja.flashback is Flashback.DAMAGE)
    if extra:
        umpire.note_ninja(check.who, flashback=Flashback.SPENT)
    hit = Hit(check.who, check.other, check.skill, ninpo.damage, ninpo.amount, critical, extra)
    umpire.note_fight(hits=adding(umpire.fight.hits, hit))
    climax = umpire.state.phase is Phase.CLIMAX
    umpire.tell("ask_dodge_in_climax" if climax else "ask_dodge", who=check.other, skill=titled(check.skill))


def _defend(umpire: SessionUmpire, check: Check, success: bool) -> None:
    fight = umpire.state.fight
    hit = fight.hit_on(check.who) if fight else None
    if fight and success and check.purpose is Purpose.ESCAPE:
        combat.leave(umpire, check.who)
    elif fight and hit and success:
        umpire.note_fight(hits=without(fight.hits, hit))
        umpire.tell("dodged", who=check.who)
    elif hit:
        harm.land(umpire, hit)


def _fumble(umpire: SessionUmpire, who: str) -> None:
    fight = umpire.state.fight
    fighting = fight is not None and who in fight.fighters
    if fighting:
        umpire.note_fight(fumbled=adding(umpire.fight.fumbled, who))
        umpire.tell("round_lost", who=who)
    if umpire.options.fumble_table == "always" or (umpire.options.fumble_table == "drama" and not fighting):
        _fumble_effect(umpire, who, umpire.draw(list(FumbleEffect)))
    if fighting and umpire.fight.battlefield is Battlefield.HIGH_PLACE:
        harm.hurt(umpire, who, Battlefield.HIGH_PLACE)


def _fumble_effect(umpire: SessionUmpire, who: str, effect: FumbleEffect) -> None:
    gear = umpire.state.ninja(who).gear
    match effect:
        case FumbleEffect.SHAKEN:
            umpire.note_ninja(who, shaken=True)
            umpire.tell("shaken", who=who)
        case FumbleEffect.GEAR if any(gear.values()):
            most = max(gear, key=gear.__getitem__)
            harm.take_gear(umpire, who, most)
            umpire.tell("dropped_gear", who=who, gear=most)
        case FumbleEffect.GEAR:
            umpire.tell("no_gear_to_drop", who=who)
        case FumbleEffect.LEAK:
            umpire.tell("leak", who=who)
        case FumbleEffect.WOUND:
            harm.wound(umpire, who, (), 1)
        case FumbleEffect.AILMENT:
            harm.afflict(umpire, who, umpire.draw(list(Ailment)))
        case FumbleEffect.NOTHING:
            umpire.tell("no_harm")
