"""What a ninja does in a fight: Ninpo, dodges and the Ohgi."""

from msgspec.structs import replace

from companion.games.shinobigami import checks, combat, harm, information
from companion.games.shinobigami.ninja import CLOSE_COMBAT, OHGI, Ninja, Ninpo, NinpoType
from companion.games.shinobigami.skills import target_for, titled
from companion.games.shinobigami.state import Hit, Phase, Purpose
from companion.games.shinobigami.tables import Ailment, Fact
from companion.games.shinobigami.umpire import SessionUmpire, without
from companion.words import listed


def use(umpire: SessionUmpire) -> None:
    """Any Ninpo. An attack on someone new, before any Plot, picks the fight and rolls nothing yet."""
    key = umpire.args.get("ninpo", CLOSE_COMBAT.key)
    ninpo = umpire.ninja.all_ninpo.get(key)
    if ninpo is None:
        umpire.refuse("not_on_sheet", who=umpire.who, ninpo=titled(key))
    if ninpo.type is NinpoType.EQUIP:
        umpire.tell("equipped", ninpo=ninpo.name)
        return
    attacking, fight = ninpo.type is NinpoType.ATTACK, umpire.state.fight
    other = _target(umpire, ninpo) if attacking else umpire.args.get("other", "")
    if attacking and not (fight and (fight.plots or {umpire.who, other} <= {*fight.fighters})):
        combat.pick_fight(umpire, umpire.who, other)
        return
    combat.close_plotting(umpire, umpire.who)
    if umpire.ninja.ailments.get(Ailment.CURSE) == key:
        umpire.tell("cursed", ninpo=ninpo.name)
    if fight:
        _count_against_round(umpire, ninpo, other)
    skill = umpire.args.get("skill") or _skill_for(ninpo, umpire.ninja)
    checks.attempt(umpire, skill, Purpose.ATTACK if attacking else Purpose.SUPPORT, other, key)


def use_by_cost(umpire: SessionUmpire) -> None:
    """The one Ninpo of that cost. If the sheet has none, a fighter's Plot still pays for it."""
    who, cost, fight = umpire.who, umpire.args["cost"], umpire.state.fight
    found = [each for each in umpire.ninja.all_ninpo.values() if each.cost == cost and each.type is not NinpoType.EQUIP]
    if len(found) > 1:
        umpire.refuse("several_ninpo_cost", who=who, cost=cost, names=listed(each.name for each in found))
    if found:
        umpire.command = replace(umpire.command, args=umpire.args | {"ninpo": found[0].key})
        use(umpire)
        return
    if fight is None or who not in fight.plots:
        umpire.refuse("no_ninpo_costs", who=who, cost=cost)
    combat.close_plotting(umpire, who)
    if cost > (left := umpire.state.plot_left(who)):
        umpire.tell("too_costly", who=who, cost=f"That Ninpo costs {cost}", count=left)
    umpire.note_fight(paid={**fight.paid, who: fight.paid.get(who, 0) + cost})
    umpire.tell("paid", who=who, cost=cost, count=umpire.state.plot_left(who))


def dodge(umpire: SessionUmpire) -> None:
    checks.attempt(umpire, umpire.args.get("skill") or _waiting_hit(umpire).skill, Purpose.DODGE)


def escape(umpire: SessionUmpire) -> None:
    if umpire.state.phase is Phase.CLIMAX:
        umpire.confirm("confirm_no_escape")
    checks.attempt(umpire, "escape", Purpose.ESCAPE)


def take_hit(umpire: SessionUmpire) -> None:
    harm.land(umpire, _waiting_hit(umpire))


def ohgi(umpire: SessionUmpire) -> None:
    who, session, fight = umpire.who, umpire.state, umpire.state.fight
    if fight and fight.settled and who not in fight.able:
        umpire.confirm("confirm_outsiders_ohgi", name=umpire.ninja.name)
    checks.remind_if_unable(umpire, Purpose.SUPPORT)
    if fight:
        _note_used(umpire, OHGI, "The Ohgi")
    elif umpire.ninja.ohgi_used:
        umpire.tell("ohgi_this_cycle", who=who)
    umpire.note_ninja(who, ohgi_used=umpire.ninja.ohgi_used or not fight)
    present = without(fight.standing if fight else session.ninjas, who)
    breakers = tuple(other for other in present if session.knows(other, Fact.OHGI, who))
    umpire.note(last_ohgi=who, breakers=breakers)
    if breakers:
        umpire.tell("ask_break", who=who, names=umpire.names(breakers))
    else:
        umpire.tell("ohgi", who=who)
    for witness in present if fight else ():
        information.note_known(umpire, witness, Fact.OHGI, who)


def break_ohgi(umpire: SessionUmpire) -> None:
    user = umpire.args.get("other") or umpire.state.last_ohgi
    if user is None:
        umpire.refuse("no_ohgi")
    written = umpire.state.ninja(user).ohgi
    skill = umpire.args.get("skill") or (written and written.skill)
    if not skill:
        umpire.refuse("no_ohgi_skill", who=user)
    if not umpire.state.knows(umpire.who, Fact.OHGI, user):
        umpire.tell("does_not_know", who=umpire.who, other=user, fact="Ohgi")
    elif user == umpire.state.last_ohgi and umpire.who not in umpire.state.breakers:
        umpire.tell("cannot_break", who=umpire.who)
    umpire.note(breakers=without(umpire.state.breakers, umpire.who))
    checks.attempt(umpire, skill, Purpose.BREAK, user)


def _target(umpire: SessionUmpire, ninpo: Ninpo) -> str:
    """It need not be named in a fight between two."""
    if "other" in umpire.args:
        return umpire.other
    foes = without(umpire.state.fight.standing, umpire.who) if umpire.state.fight else ()
    return foes[0] if len(foes) == 1 else umpire.refuse("no_target", ninpo=ninpo.name)


def _skill_for(ninpo: Ninpo, ninja: Ninja) -> str:
    if ninpo.skills:
        return min(ninpo.skills, key=lambda skill: target_for(skill, ninja.usable, ninja.clan).target or 0)
    return next(iter((*ninja.usable, *ninja.skills)), "hand to hand")


def _waiting_hit(umpire: SessionUmpire) -> Hit:
    hit = umpire.state.fight and umpire.state.fight.hit_on(umpire.who)
    return hit or umpire.refuse("no_hit", who=umpire.who)


def _count_against_round(umpire: SessionUmpire, ninpo: Ninpo, other: str) -> None:
    who, fight, left = umpire.who, umpire.fight, umpire.state.plot_left(umpire.who)
    used = fight.used.get(who, ())
    if ninpo.type is NinpoType.ATTACK:
        if who in fight.attacked and ninpo.key not in used:
            umpire.tell("second_attack", who=who)
        umpire.note_fight(attacked=(*without(fight.attacked, who), who))
    _note_used(umpire, ninpo.key, ninpo.name)
    plot, their_plot = fight.plot(who), fight.plot(other)
    if plot is None:
        return
    if ninpo.cost > left:
        umpire.tell("too_costly", who=who, cost=f"{ninpo.name} costs {ninpo.cost}", count=left)
    farthest = fight.reach(ninpo)
    if their_plot is not None and abs(plot - their_plot) > farthest:
        umpire.tell("out_of_range", who=who, other=other, ninpo=ninpo.name, count=farthest)


def _note_used(umpire: SessionUmpire, key: str, name: str) -> None:
    used = umpire.fight.used.get(umpire.who, ())
    if key in used:
        umpire.tell("used_this_round", ninpo=name)
    umpire.note_fight(used={**umpire.fight.used, umpire.who: (*used, key)})
