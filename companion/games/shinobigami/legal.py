"""What the rules let a player do now. A phone is refused anything else, where a spoken order only gets a reminder."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from companion.games.shinobigami.ninja import (
    CLOSE_COMBAT,
    NINPO_EACH,
    OHGI,
    SKILLS_EACH,
    Flashback,
    Ninja,
    NinpoType,
    Ohgi,
    key_of,
)
from companion.games.shinobigami.skills import titled
from companion.games.shinobigami.state import Choice, Fight, Phase, Purpose, Session
from companion.games.shinobigami.tables import EMOTION_MODIFIERS, Ailment, Fact, Gear, emotion_pair
from companion.words import listed

T = TypeVar("T")


class _Barred(Exception):
    """Its text is the reason."""


def _require(needed: T | None, reason: str) -> T:
    if not needed:
        raise _Barred(reason)
    return needed


@dataclass(frozen=True)
class _Move:
    session: Session
    who: str
    call: str
    args: Mapping[str, Any]

    @property
    def ninja(self) -> Ninja:
        return self.session.ninja(self.who)

    @property
    def other(self) -> str | None:
        return self.args.get("other")

    @property
    def their_name(self) -> str:
        return self.session.names([self.other or ""])

    @property
    def fight(self) -> Fight:
        return _require(self.session.fight, "There is no fight.")


def why_not(session: Session, who: str, call: str, args: Mapping[str, Any]) -> str | None:
    """Why this player may not do it. Only the slots that are filled so far are checked."""
    try:
        if session.jinxers and call not in ("reroll", "let_stand", "recover", "cure", "answer", "show", "knowledge"):
            return f"{session.names(session.jinxers)} may still force a reroll. Wait for that."
        for condition in _CONDITIONS.get(call, ()):
            condition(_Move(session, who, call, args))
    except _Barred as barred:
        return str(barred)
    return None


# Scenes


def _alive(move: _Move) -> None:
    falling = move.session.fight and move.who in move.session.fight.falling
    _require(move.ninja.life or falling, "You have no Life Points, and cannot act.")


def _no_fight(move: _Move) -> None:
    _require(move.session.fight is None, "That must wait until the fight is over.")


def _own_scene(move: _Move) -> None:
    _no_fight(move)
    scene = _require(move.session.scene, "That is done in your own scene, and no scene has begun.")
    _require(scene.player == move.who, f"This scene belongs to {move.session.ninja(scene.player).name}.")
    _require(not scene.gained, "You have already had this scene's check or fight.")


def _drama(move: _Move) -> None:
    _require(move.session.scene and move.session.scene.kind != "combat", "That is done in a Drama Scene.")


def _seek(move: _Move) -> None:
    _require(move.args.get("fact") != Fact.OHGI, "An Ohgi is learned by seeing it, or as a reward.")


def _worth_learning(move: _Move) -> None:
    if move.other and "fact" in move.args:
        fact = Fact(move.args["fact"])
        _require(move.other in move.session.ninjas, f"{move.their_name} is not in this game.")
        _require(fact is not Fact.SECRET or move.session.ninja(move.other).secret, f"{move.their_name} has no Secret.")
        _require(not move.session.knows(move.who, fact, move.other), f"You know that {titled(fact)} already.")


def _next_scene(move: _Move) -> None:
    scene, victory = move.session.scene, move.session.victory
    if victory and victory.winner != move.who:
        raise _Barred(f"{move.session.ninja(victory.winner).name} has a reward to claim first.")
    if scene and not scene.gained and scene.player != move.who:
        raise _Barred(f"This scene belongs to {move.session.ninja(scene.player).name}, who has not finished.")


def _share(move: _Move) -> None:
    if move.other and "fact" in move.args:
        fact = Fact(move.args["fact"])
        _require((fact, move.other) != (Fact.SECRET, move.who), "A ninja may not tell their own Secret.")
        _require(move.session.knows(move.who, fact, move.other), f"You do not know that {titled(fact)}.")


def _feel(move: _Move) -> None:
    if move.other:
        no_bond = f"You have no Emobond with {move.their_name}. It takes a check or a won fight."
        pair = emotion_pair(_require(move.ninja.emobonds.get(move.other), no_bond))
        _require(move.args.get("emotion", pair[0]) in pair, f"The dice gave you {listed(map(titled, pair), 'or')}.")


def _aid(move: _Move) -> None:
    fight = move.session.fight
    if move.other and not (fight and move.who not in fight.standing):
        feeling = _require(move.ninja.feeling(move.other), f"You have no working Emobond with {move.their_name}.")
        _require((EMOTION_MODIFIERS[feeling] > 0) == (move.call == "assist"), f"{titled(feeling)} works the other way.")


# Checks


def _reroll(move: _Move) -> None:
    last = _require(move.session.last, "There is no check to roll again.")
    gear = Gear.LUCK if last.check.who == move.who else Gear.JINX
    _require(not move.session.last_showed_a_secret, "It is too late: the Secret has been shown.")
    _require(move.ninja.can_use(gear), f"You have no {gear} gear that you can use.")


def _meant(move: _Move) -> None:
    last = move.session.last
    plain = move.session.aimed or (last and last.check.purpose is Purpose.PLAIN)
    _require(plain, "The dice are rolled. Ask the game master to change the skill.")


def _heal(move: _Move) -> None:
    _require(move.ninja.can_use(Gear.HEALING), "You have no healing gear that you can use.")


# Fights


def _in_fight(move: _Move) -> None:
    fight = move.fight
    _require(move.who in fight.fighters, "You are not in this fight.")
    _require(move.who in fight.able, "You are out of this fight.")


def _plots_shown(move: _Move) -> None:
    _require(move.fight.revealed, "The Plots are not all in.")
    _require(move.who in move.fight.plots, "Choose your Plot first.")


def _enter(move: _Move) -> None:
    fight = move.fight
    _require(move.who not in fight.out, "You are out of this fight, and cannot rejoin it.")
    _require(move.who not in fight.fighters, "You are in this fight already.")
    open_to_all = not fight.settled or move.session.phase is Phase.CLIMAX
    _require(open_to_all or move.session.has_ally(move.who), "Joining takes an Emobond with someone in the fight.")


def _plot(move: _Move) -> None:
    fight = move.fight
    _require(move.who not in fight.out, "You are out of this fight, and cannot rejoin it.")
    _require(not fight.settled or move.who in fight.fighters, "You are not in this fight.")
    _require(not (fight.revealed and move.who in fight.plots), "The Plots are revealed, so yours stands.")


def _own_turn(move: _Move) -> None:
    fight = move.fight
    _require(move.who not in fight.fumbled, "You fumbled, and fail every check this round.")
    _require(move.who in fight.yet_to_act, "You have had your turn in this round.")
    _require(not fight.hits, "A hit still waits for its dodge.")
    _require(move.who in fight.next_to_act, f"It is the turn of {move.session.names(fight.next_to_act)}.")


def _use(move: _Move) -> None:
    """Any Ninpo. An attack outside a fight picks one."""
    ninpo = move.ninja.all_ninpo.get(move.args.get("ninpo", CLOSE_COMBAT.key))
    if ninpo is None or ninpo.type is NinpoType.EQUIP:
        return  # the rules say why
    attacking, fight = ninpo.type is NinpoType.ATTACK, move.session.fight
    if attacking and fight is None:
        _own_scene(move)
        found = not move.other or move.session.knows(move.who, Fact.LOCATION, move.other)
        _require(found, f"You do not know the Location of {move.their_name}.")
        return
    _require(move.ninja.ailments.get(Ailment.CURSE) != ninpo.key, f"{ninpo.name} is off, by the Curse.")
    if "skill" in move.args:
        own = ninpo.skills or move.ninja.skills
        _require(move.args["skill"] in own, f"That is not the skill of {ninpo.name}.")
    if fight is None:
        return
    _in_fight(move)
    _plots_shown(move)
    if attacking:
        _own_turn(move)
    _require(ninpo.key not in fight.used.get(move.who, ()), f"{ninpo.name} was already used this round.")
    left = move.session.plot_left(move.who)
    _require(ninpo.cost <= left, f"{ninpo.name} costs {ninpo.cost}, and you have {left} Plot left.")
    if move.other:
        _require(move.other in fight.standing, f"{move.their_name} is not in the fight.")
        _require(move.other in fight.plots, f"{move.their_name} has no Plot yet.")
        in_range = abs(fight.plots[move.who] - fight.plots[move.other]) <= fight.reach(ninpo)
        _require(in_range, f"{move.their_name} is out of range: {ninpo.name} reaches {fight.reach(ninpo)}.")


def _defend(move: _Move) -> None:
    hit = _require(move.fight.hit_on(move.who), "No attack is waiting for you.")
    _require(move.args.get("skill", hit.skill) == hit.skill, f"That attack is dodged with {titled(hit.skill)}.")


def _not_climax(move: _Move) -> None:
    _require(move.session.phase is not Phase.CLIMAX, "Nobody escapes the Climax.")


def _no_hit(move: _Move) -> None:
    _require(not move.fight.hit_on(move.who), "An attack is waiting for you. Dodge it, escape it or take it.")


def _next_round(move: _Move) -> None:
    fight = move.fight
    _require(fight.revealed, "The Plots are not all in.")
    _require(not fight.hits, "A hit still waits for its dodge.")
    waiting = [each for each in fight.yet_to_act if each != move.who]
    _require(not waiting, f"{move.session.names(waiting)} may still act in this round.")


def _battlefield(move: _Move) -> None:
    fight, scene = move.fight, move.session.scene
    _require(scene and scene.player == move.who, "The battlefield is chosen by the one whose scene it is.")
    _require(fight.round == 1 and not fight.plots, "The battlefield is chosen before the first Plot.")


def _ohgi(move: _Move) -> None:
    if fight := move.session.fight:
        _in_fight(move)
        _plots_shown(move)
        _require(OHGI not in fight.used.get(move.who, ()), "You have already used your Ohgi in this round.")
    else:
        _require(not move.ninja.ohgi_used, "You have already used your Ohgi in this cycle.")


def _break_ohgi(move: _Move) -> None:
    user = _require(move.session.last_ohgi, "No Ohgi is being used.")
    _require(move.other in (None, user), "No such Ohgi is being used.")
    _require(move.who in move.session.breakers, "Only one who knew the Ohgi before this use may try to break it, once.")
    ohgi = move.session.ninja(user).ohgi
    if ohgi and ohgi.skill:
        _require(move.args.get("skill", ohgi.skill) == ohgi.skill, "An Ohgi is broken with its own skill.")


def _flashback(move: _Move) -> None:
    _require(move.session.phase is Phase.CLIMAX, "A flashback belongs in the Climax.")
    _require(move.ninja.flashback is Flashback.UNUSED, "You have had your flashback.")


def _reward(move: _Move) -> None:
    no_reward = "That is the reward for winning a fight, and you have none to claim."
    victory = _require(move.session.victory, no_reward)
    _require(victory.winner == move.who, no_reward)
    _require(move.other in (None, *victory.losers), f"{move.their_name} was not in that fight.")


# The sheet


def _between_fights(move: _Move) -> None:
    _require(move.session.fight is None, "During a fight, the game master corrects the sheets.")


def _mark_damage(move: _Move) -> None:
    if not move.ninja.owed:
        _between_fights(move)


def _recover(move: _Move) -> None:
    if not move.session.asked(Choice.RECOVERY, move.who):
        _between_fights(move)


def _suffer(move: _Move) -> None:
    asked = move.session.asked(Choice.AFFLICTION, move.args.get("who", move.who))
    if asked:
        _require(asked.by == move.who, "The attacker chooses the ailment.")
    else:
        _between_fights(move)


def _learn(move: _Move) -> None:
    new = {*move.args.get("more", ()), move.args.get("skill")}
    _require(len({*move.ninja.skills, *new}) <= SKILLS_EACH, f"A ninja has {SKILLS_EACH} skills. Strike one out first.")


def _add_ninpo(move: _Move) -> None:
    known = move.ninja.all_ninpo
    _require(key_of(move.args.get("words", "")) not in known, "You have a Ninpo of that name. Drop it first.")
    _require(
        len(known) < NINPO_EACH, f"A ninja has {NINPO_EACH - 1} Ninpo besides Close Combat Attack. Drop one first."
    )


def _write_ohgi(move: _Move) -> None:
    """Changing it would make the others forget it."""
    seen = any(move.session.knows(each, Fact.OHGI, move.who) for each in move.session.ninjas if each != move.who)
    _require(not seen, "Your Ohgi has been seen, so only the game master can change it.")


def _load(move: _Move) -> None:
    """The arguments are the lines of the player's own sheet."""
    if "ohgi" in move.args and msgspec.convert(move.args["ohgi"], Ohgi) != move.ninja.ohgi:
        _write_ohgi(move)


_BY_CALLS: dict[str, tuple[Callable[[_Move], None], ...]] = {
    "seek": (_alive, _own_scene, _drama, _seek, _worth_learning),
    "bond rest": (_alive, _own_scene, _drama),
    "treat give": (_alive, _no_fight),
    "next_scene": (_no_fight, _next_scene),
    "share": (_no_fight, _share),
    "feel": (_feel,),
    "assist hinder": (_alive, _aid),
    "reroll": (_reroll,),
    "meant": (_meant,),
    "heal": (_alive, _heal),
    "enter": (_enter, _alive),
    "plot": (_plot, _alive),
    "attack use": (_alive, _use),
    "pass_turn": (_in_fight, _plots_shown, _own_turn),
    "dodge take_hit": (_defend,),
    "escape": (_not_climax, _defend),
    "withdraw": (_in_fight, _not_climax, _no_hit),
    "next_round": (_next_round,),
    "battlefield": (_battlefield,),
    "ohgi": (_alive, _ohgi),
    "break_ohgi": (_alive, _break_ohgi),
    "flashback": (_flashback, _in_fight),
    "claim": (_reward, _worth_learning),
    "claim_bond claim_prize": (_reward,),
    "lose": (_mark_damage,),
    "recover cure": (_recover,),
    "suffer": (_suffer,),
    "damage set_gear join forget fights_with drop_ninpo": (_between_fights,),
    "load": (_between_fights, _load),
    "learn": (_between_fights, _learn),
    "add_ninpo": (_between_fights, _add_ninpo),
    "write_ohgi ohgi_effect ohgi_skill": (_write_ohgi,),
}
_CONDITIONS = {call: conditions for calls, conditions in _BY_CALLS.items() for call in calls.split()}
