"""Life Points, damage, ailments and gear. `combat.settle` then decides who is out of a fight."""

from companion.games.shinobigami.skills import CATEGORIES, Category, titled
from companion.games.shinobigami.state import Choice, Hit, Question
from companion.games.shinobigami.tables import Ailment, Damage, Gear
from companion.games.shinobigami.umpire import SessionUmpire, adding, without, without_key
from companion.words import listed

# Commands


def lose(umpire: SessionUmpire) -> None:
    if not umpire.ninja.owed:
        _drop_hit(umpire)
    mark_off(umpire, umpire.who, Category(umpire.args["category"]))


def recover(umpire: SessionUmpire) -> None:
    restore(umpire, umpire.who, Category(umpire.args["category"]))
    if not umpire.ninja.owed:
        _answered(umpire, Choice.WOUND, umpire.who)


def damage(umpire: SessionUmpire) -> None:
    """If an attack is waiting to land, this is its damage, as the players have worked it out."""
    hit, kind, count = _drop_hit(umpire), Damage(umpire.args["damage"]), umpire.args.get("count", 1)
    deal(umpire, umpire.who, kind, count, critical="critical" in umpire.args, by=hit.attacker if hit else "")


def suffer(umpire: SessionUmpire) -> None:
    afflict(umpire, umpire.who, Ailment(umpire.args["ailment"]))


def cure(umpire: SessionUmpire) -> None:
    relieve(umpire, umpire.who, Ailment(umpire.args["ailment"]))


def heal(umpire: SessionUmpire) -> None:
    if umpire.ninja.lost or umpire.ninja.ailments:
        spend_gear(umpire, umpire.who, Gear.HEALING)
    offer_recovery(umpire, umpire.who)


def answer(umpire: SessionUmpire) -> None:
    """To "which Life Point?" or "which ailment?"."""
    choice = umpire.args.get("choice", "")
    match umpire.state.question:
        case Question(Choice.WOUND, who) if choice in CATEGORIES:
            mark_off(umpire, who, Category(choice))
        case Question(Choice.RECOVERY, who) if choice in CATEGORIES:
            restore(umpire, who, Category(choice))
        case Question(Choice.RECOVERY, who) if choice in list(Ailment):
            relieve(umpire, who, Ailment(choice))
        case Question(Choice.AFFLICTION, who) if choice in list(Ailment):
            afflict(umpire, who, Ailment(choice))
        case _:
            umpire.refuse("no_question")


# Damage


def land(umpire: SessionUmpire, hit: Hit) -> None:
    umpire.note_fight(hits=without(umpire.fight.hits, hit))
    deal(umpire, hit.target, hit.damage, hit.amount, critical=hit.critical, by=hit.attacker)
    if hit.extra:
        deal(umpire, hit.target, Damage.CLOSE, hit.extra)


def hurt(umpire: SessionUmpire, who: str, cause: str) -> None:
    """One point from an ailment or the battlefield."""
    umpire.tell("harmed_by", who=who, cause=titled(cause))
    deal(umpire, who, Damage.CLOSE, 1)


def deal(umpire: SessionUmpire, who: str, kind: Damage, amount: int, *, critical: bool = False, by: str = "") -> None:
    if kind is Damage.MOB and critical:
        _queue(umpire, Question(Choice.AFFLICTION, who, by))
        return
    if critical:
        amount = umpire.draw(range(1, 7))
        umpire.tell("damage", who=who, count=amount)
    if kind is Damage.MOB:
        for _ in range(amount):
            afflict(umpire, who, umpire.draw(list(Ailment)))
    elif kind is Damage.RANGED:
        wound(umpire, who, (), amount)
    else:
        struck = [umpire.draw(CATEGORIES) for _ in range(amount)]
        fresh = tuple(category for category in dict.fromkeys(struck) if category not in umpire.state.ninja(who).lost)
        wound(umpire, who, fresh, 0 if critical else amount - len(fresh))


def wound(umpire: SessionUmpire, who: str, categories: tuple[Category, ...], to_choose: int) -> None:
    """Mark off these Life Points, and ask for so many more. With no choice left, the rest go too."""
    ninja = umpire.state.ninja(who)
    lost, owed = adding(ninja.lost, *categories), ninja.owed + to_choose
    if len(lost) + owed >= len(CATEGORIES):
        lost, owed = adding(lost, *CATEGORIES), 0
    umpire.note_ninja(who, lost=lost, owed=owed)
    if len(lost) == len(CATEGORIES):
        umpire.tell("down", who=who)
    elif categories:
        umpire.tell("lost", who=who, categories=", ".join(map(titled, categories)))
    elif not to_choose:
        umpire.tell("no_harm")
    _ask_next(umpire)


def mark_off(umpire: SessionUmpire, who: str, category: Category) -> None:
    ninja = umpire.state.ninja(who)
    if category in ninja.lost:
        umpire.note(question=Question(Choice.WOUND, who), later=_choices(umpire))
        umpire.tell("ask_another_wound", who=who, category=titled(category))
        return
    umpire.note_ninja(who, owed=max(0, ninja.owed - 1))
    wound(umpire, who, (category,), 0)


def mark_owed_damage(umpire: SessionUmpire) -> None:
    """Play has moved on with "which Life Point?" unanswered. Those that switch off the fewest skills go."""
    for who, ninja in umpire.state.ninjas.items():
        if ninja.owed:
            taken = sorted((each for each in CATEGORIES if each not in ninja.lost), key=ninja.skills_in)[: ninja.owed]
            umpire.note_ninja(who, lost=(*ninja.lost, *taken), owed=0)
            umpire.tell("marked_for", who=who, categories=listed(map(titled, taken)))
    _answered(umpire, Choice.WOUND, umpire.state.question.who if umpire.state.question else "")


def choose_for_the_table(umpire: SessionUmpire) -> None:
    """The scene ends with choices unmade. Each is made now, so that no wound, ailment or recovery is dropped."""
    choices = _choices(umpire)
    umpire.note(question=None, later=())
    mark_owed_damage(umpire)
    for each in choices:
        ninja = umpire.state.ninja(each.who)
        if each.choice is Choice.AFFLICTION:
            afflict(umpire, each.who, umpire.draw(list(Ailment)))
        elif ninja.lost:
            restore(umpire, each.who, max(ninja.lost, key=ninja.skills_in))
        elif ninja.ailments:
            relieve(umpire, each.who, next(iter(ninja.ailments)))


def restore(umpire: SessionUmpire, who: str, category: Category) -> None:
    """If it was not lost, this cancels a point of damage that is still to be marked."""
    ninja = umpire.state.ninja(who)
    umpire.note_ninja(who, lost=without(ninja.lost, category), owed=max(0, ninja.owed - (category not in ninja.lost)))
    umpire.tell("recovered", who=who, category=titled(category))
    _answered(umpire, Choice.RECOVERY, who)


def afflict(umpire: SessionUmpire, who: str, ailment: Ailment) -> None:
    ninja = umpire.state.ninja(who)
    umpire.tell("suffers", who=who, ailment=ailment)
    if ailment not in ninja.ailments:
        switch_off(umpire, who, ailment)
    _answered(umpire, Choice.AFFLICTION, who)


def switch_off(umpire: SessionUmpire, who: str, ailment: Ailment) -> None:
    """Note the ailment, with the skill, Emobond or Ninpo that it draws."""
    ninja = umpire.state.ninja(who)
    at_risk = {
        Ailment.PARALYSIS: {skill: titled(skill) for skill in ninja.skills},
        Ailment.AMNESIA: {other: f"The Emobond with {umpire.names([other])}" for other in ninja.emobonds},
        Ailment.CURSE: {key: ninpo.name for key, ninpo in ninja.all_ninpo.items()},
    }.get(ailment, {})
    off = umpire.draw(list(at_risk)) if at_risk else ""
    umpire.note_ninja(who, ailments={**ninja.ailments, ailment: off})
    if off:
        umpire.tell("switched_off", thing=at_risk[off])


def relieve(umpire: SessionUmpire, who: str, ailment: Ailment) -> None:
    umpire.note_ninja(who, ailments=without_key(umpire.state.ninja(who).ailments, ailment))
    umpire.tell("cured", who=who, ailment=titled(ailment))
    _answered(umpire, Choice.RECOVERY, who)


def offer_recovery(umpire: SessionUmpire, who: str) -> None:
    if umpire.state.ninja(who).hurt:
        _queue(umpire, Question(Choice.RECOVERY, who))


def spend_gear(umpire: SessionUmpire, who: str, gear: Gear) -> None:
    ninja = umpire.state.ninja(who)
    if Ailment.BREAKDOWN in ninja.ailments:
        umpire.tell("breakdown", who=who)
    if take_gear(umpire, who, gear):
        umpire.tell("spent_gear", who=who, gear=gear, count=ninja.gear[gear] - 1)


def take_gear(umpire: SessionUmpire, who: str, gear: Gear) -> bool:
    held = umpire.state.ninja(who).gear
    if held.get(gear):
        umpire.note_ninja(who, gear={**held, gear: held[gear] - 1})
    else:
        umpire.tell("no_gear", who=who, gear=gear)
    return bool(held.get(gear))


def _drop_hit(umpire: SessionUmpire) -> Hit | None:
    hit = umpire.state.fight.hit_on(umpire.who) if umpire.state.fight else None
    if hit:
        umpire.note_fight(hits=without(umpire.fight.hits, hit))
    return hit


# Questions. Damage is marked first, and each recovery or ailment waits its turn.


def _choices(umpire: SessionUmpire) -> tuple[Question, ...]:
    """Wounds are left out, as each sheet counts its own."""
    return tuple(each for each in umpire.state.questions if each.choice is not Choice.WOUND)


def _queue(umpire: SessionUmpire, question: Question) -> None:
    umpire.note(later=(*umpire.state.later, question))
    if umpire.state.question is None:
        _ask_next(umpire)


def _answered(umpire: SessionUmpire, choice: Choice, who: str) -> None:
    if question := umpire.state.asked(choice, who):
        left = list(umpire.state.questions)
        left.remove(question)
        umpire.note(question=None, later=tuple(left))
        _ask_next(umpire)


def _ask_next(umpire: SessionUmpire) -> None:
    session = umpire.state
    wounds = [Question(Choice.WOUND, who) for who, ninja in session.ninjas.items() if ninja.owed]
    choices = [each for each in _choices(umpire) if each.choice is Choice.AFFLICTION or session.ninja(each.who).hurt]
    waiting = (*wounds[:1], *choices)
    umpire.note(question=next(iter(waiting), None), later=waiting[1:])
    if waiting:
        _ask(umpire, waiting[0])


def _ask(umpire: SessionUmpire, question: Question) -> None:
    ninja = umpire.state.ninja(question.who)
    if question.choice is Choice.RECOVERY:
        umpire.tell("ask_recovery", who=question.who, choices=listed(map(titled, (*ninja.lost, *ninja.ailments)), "or"))
    elif question.choice is Choice.WOUND:
        umpire.tell("ask_wound", who=question.who, count=ninja.owed)
    else:
        umpire.tell("ask_affliction", who=question.who)
