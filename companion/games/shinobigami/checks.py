"""Skill checks: the target, the modifiers, the roll, and judging it again."""

from msgspec.structs import replace

from companion.events import Rolled
from companion.games import dice
from companion.games.dice import Outcome
from companion.games.shinobigami import combat, harm
from companion.games.shinobigami.changes import changes_between, taken_back
from companion.games.shinobigami.ninja import Flashback
from companion.games.shinobigami.outcomes import follow
from companion.games.shinobigami.skills import target_for, titled
from companion.games.shinobigami.state import Check, CheckResult, Conditions, Phase, Purpose, Session
from companion.games.shinobigami.tables import EMOTION_MODIFIERS, Ailment, Battlefield, Gear
from companion.games.shinobigami.umpire import SessionUmpire

FLASHBACK_BONUS, WATER_PENALTY = 3, 2
_HEAVY_WOUND_CHECKS = (Purpose.ATTACK, Purpose.INFORMATION, Purpose.EMOTION)
"""The checks that a Heavy Wound makes costly."""


def check(umpire: SessionUmpire) -> None:
    attempt(umpire, umpire.args["skill"], _plain_purpose(umpire))


def aim(umpire: SessionUmpire) -> None:
    combat.close_plotting(umpire, umpire.who)
    wanted = Check(umpire.who, umpire.args["skill"], umpire.args.get("modifier", 0), _plain_purpose(umpire))
    _wait(umpire, wanted, with_odds=True)


def attempt(
    umpire: SessionUmpire, skill: str, purpose: Purpose = Purpose.PLAIN, other: str = "", subject: str = ""
) -> None:
    """The check that a command asks of the ninja whom it names."""
    combat.close_plotting(umpire, umpire.who)
    if umpire.ninja.owed:  # the target depends on which skills are left
        harm.mark_owed_damage(umpire)
    remind_if_unable(umpire, purpose)
    wanted = Check(umpire.who, skill, umpire.args.get("modifier", 0), purpose, other, subject)
    if umpire.options.own_dice and "faces" not in umpire.args:
        _wait(umpire, wanted, with_odds=False)
    else:
        _roll(umpire, wanted)


def roll_2d6(umpire: SessionUmpire) -> None:
    waiting = umpire.state.waiting
    if waiting and "target" not in umpire.args:
        _roll(umpire, replace(waiting, modifier=umpire.args.get("modifier", waiting.modifier)))
    else:
        rolled = dice.roll(umpire.command, umpire.dice)
        umpire.tell(rolled)
        umpire.tell("plain_roll", rolled=rolled)


def meant(umpire: SessionUmpire) -> None:
    if aimed := umpire.state.aimed:
        _wait(umpire, replace(aimed, skill=umpire.args["skill"]), with_odds=not umpire.options.own_dice)
        return
    last = _last(umpire)
    judged = _judge(umpire, replace(last.check, skill=umpire.args["skill"]), last.terms, last.faces)
    # If the outcome is the same, so are its effects. A hit is the exception, as it is dodged with the new skill.
    if judged.outcome is last.outcome and (last.check.purpose, last.outcome) != (Purpose.ATTACK, Outcome.SUCCESS):
        umpire.note(last=replace(judged, changes=last.changes))
    else:
        _take_back(umpire, last)
        _follow(umpire, judged)


def reroll(umpire: SessionUmpire) -> None:
    last = _last(umpire)
    if umpire.state.last_showed_a_secret:
        umpire.confirm("confirm_late_reroll")
    _take_back(umpire, last)
    who = umpire.args.get("who", last.check.who)
    harm.spend_gear(umpire, who, Gear.LUCK if who == last.check.who else Gear.JINX)
    _follow(umpire, _judge(umpire, last.check, last.terms, umpire.dice.roll(2, 6)))


def aid(umpire: SessionUmpire) -> None:
    """An Emobond's modifier, or an onlooker's. Each helper counts once."""
    sign, fight = 1 if umpire.command.call == "assist" else -1, umpire.state.fight
    who, other = umpire.who, umpire.other
    if not (fight and who not in fight.standing):
        feeling = umpire.ninja.feeling(other)
        if feeling is None:
            umpire.tell("no_emobond", who=who, other=other)
        elif EMOTION_MODIFIERS[feeling] != sign:
            umpire.tell("wrong_emotion", who=who, other=other, emotion=titled(feeling))
    umpire.note_ninja(other, aids={**umpire.state.ninja(other).aids, who: sign})
    umpire.tell("aided", who=who, other=other, sign="Plus" if sign > 0 else "Minus")


def flashback(umpire: SessionUmpire) -> None:
    if umpire.ninja.flashback is Flashback.SPENT:
        umpire.confirm("confirm_second_flashback")
    elif umpire.state.phase is not Phase.CLIMAX:
        umpire.confirm("confirm_early_flashback")
    for_damage = "boost" in umpire.args
    umpire.note_ninja(umpire.who, flashback=Flashback.DAMAGE if for_damage else Flashback.CHECK, exposed=True)
    umpire.tell("flashback_damage" if for_damage else "flashback_check", who=umpire.who)


def remind_if_unable(umpire: SessionUmpire, purpose: Purpose = Purpose.PLAIN) -> None:
    who, fight, scene = umpire.who, umpire.state.fight, umpire.state.scene
    if fight and who in fight.falling:
        return
    if not umpire.ninja.life:
        umpire.tell("no_life", who=who)
    elif fight and who in fight.out and purpose in (Purpose.ATTACK, Purpose.SUPPORT):
        umpire.tell("is_out", who=who)
    elif fight and not fight.revealed and who in fight.fighters:
        umpire.tell("plots_missing")
    elif Ailment.MISSING in umpire.ninja.ailments and scene and scene.player != who:
        umpire.tell("missing", who=who)


def _plain_purpose(umpire: SessionUmpire) -> Purpose:
    """Checking the skill of an attack that is about to land is dodging it."""
    hit = umpire.state.fight and umpire.state.fight.hit_on(umpire.who)
    return Purpose.DODGE if hit and hit.skill == umpire.args["skill"] else Purpose.PLAIN


def _conditions(session: Session, wanted: Check) -> Conditions:
    ninja, fight = session.ninja(wanted.who), session.fight
    wading = fight and fight.battlefield is Battlefield.WATER and wanted.purpose in (Purpose.DODGE, Purpose.ESCAPE)
    modifier = wanted.modifier + sum(ninja.aids.values()) - ninja.shaken
    modifier += (FLASHBACK_BONUS if ninja.flashback is Flashback.CHECK else 0) - (WATER_PENALTY if wading else 0)
    doomed = bool(fight and wanted.who in fight.fumbled)
    return Conditions(ninja.usable, modifier, session.fumble_value(wanted.who), doomed)


def _wait(umpire: SessionUmpire, wanted: Check, *, with_odds: bool) -> None:
    ninja, terms = umpire.state.ninja(wanted.who), _conditions(umpire.state, wanted)
    umpire.note(aimed=wanted, active=wanted.who)
    needed = target_for(wanted.skill, terms.usable, ninja.clan)
    umpire.tell("aimed", name=ninja.name, check=wanted, terms=terms, needed=needed, with_odds=with_odds)


def _roll(umpire: SessionUmpire, wanted: Check) -> None:
    who, ninja, terms = wanted.who, umpire.state.ninja(wanted.who), _conditions(umpire.state, wanted)
    umpire.note(aimed=None, last=None, active=who)
    if ninja.aids:
        umpire.note_ninja(who, aids={})
    if ninja.flashback is Flashback.CHECK:
        umpire.note_ninja(who, flashback=Flashback.SPENT)
    _follow(umpire, _judge(umpire, wanted, terms, umpire.dice.roll(2, 6)))


def _judge(umpire: SessionUmpire, wanted: Check, terms: Conditions, faces: tuple[int, ...]) -> CheckResult:
    ninja = umpire.state.ninja(wanted.who)
    target, source = target_for(wanted.skill, terms.usable, ninja.clan)
    outcome = None if terms.doomed else dice.judge(faces, target, terms.modifier, terms.fumble_value)
    judged = CheckResult(wanted, terms, faces, target, source, outcome or Outcome.FAILURE)
    rolled = Rolled(faces, total=sum(faces) + terms.modifier, target=target, outcome=judged.outcome)
    umpire.tell(rolled)
    umpire.tell("checked", name=ninja.name, judged=judged, rolled=replace(rolled, own="faces" in umpire.args))
    return judged


def _follow(umpire: SessionUmpire, judged: CheckResult) -> None:
    """Act on the outcome, and note what that changed."""
    before, who = umpire.state, judged.check.who
    follow(umpire, judged)
    if judged.check.purpose in _HEAVY_WOUND_CHECKS and Ailment.HEAVY_WOUND in before.ninja(who).ailments:
        harm.hurt(umpire, who, Ailment.HEAVY_WOUND)
    combat.settle(umpire, before)
    umpire.note(last=replace(judged, changes=changes_between(before, umpire.state)))


def _take_back(umpire: SessionUmpire, last: CheckResult) -> None:
    umpire.state = taken_back(replace(umpire.state, last=None, jinxers=()), last.changes)


def _last(umpire: SessionUmpire) -> CheckResult:
    if umpire.state.last is None:
        umpire.refuse("no_check")
    return umpire.state.last
