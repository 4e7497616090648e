"""What can sensibly be done in the raid now. It is drawn from the seat's view, so it can give nothing away."""

from collections.abc import Iterator
from typing import Any

from companion.games.offer import ANYONE, Offer, Rank, offer, offers, withheld
from companion.games.raid.state import NINJAS, Kind, Phase, Stage
from companion.games.raid.view import ATTACKER, DEFENDER, FigureView, SpaceView, View

_DEFENDERS = [*(kind.value for kind in Kind if kind is not Kind.NINJA), "guard", "sleeper"]
"""Each way to name one."""
_OWN = {ATTACKER: [Kind.NINJA.value], DEFENDER: _DEFENDERS}
_CORRECTIONS = "condition wound put"


def offers_for(view: View, *, under_way: bool, ready: bool) -> Iterator[Offer]:
    """`ready` means that the defenders were placed at random or from a file, so nobody is still placing them."""
    seated = view.seat in _OWN
    if not view.outcome:
        yield from _play(view) if under_way else _set_up(view, ready)
    elif not seated:
        yield offer("switch_sides" if view.game_number == 1 else "new_match", Rank.DUE)
    if view.stage is not Stage.QUICK:
        yield offer("set_turn", Rank.RARE)
        if view.seat != DEFENDER or not under_way:
            yield offer("set_gear", Rank.RARE)
    if under_way:
        yield from _corrections(view)
    if not seated:
        yield offer("declare", Rank.RARE).warned("This ends the game, with that side as the winner.")
        yield offer("new_match", Rank.RARE)
    elif not view.outcome:
        other = DEFENDER if view.seat == ATTACKER else ATTACKER
        yield offer("declare", Rank.RARE, "Concede", side=other).warned(f"This ends the game, and the {other} wins.")


def _set_up(view: View, ready: bool) -> Iterator[Offer]:
    """The attacker neither places the defenders nor begins for them."""
    yield from offers(Rank.USUAL, "time_of_day mission variation")
    if view.seat != ATTACKER:
        by_hand = not ready and any(space.figures for space in view.spaces)
        yield offer("place_at_random").warned("This replaces the figures that are placed already." * by_hand)
        placed = ready or (view.seat == DEFENDER and view.stage is Stage.SETUP and not view.faults)
        yield offer("start", Rank.DUE if placed or (view.seat == ANYONE and view.stage is Stage.SETUP) else Rank.USUAL)
    if view.seat == DEFENDER:
        yield offer("place", Rank.DUE if view.faults else Rank.USUAL)
        yield from offers(Rank.USUAL, "remove place_casket place_prize")
    if view.stage is not Stage.SETUP:
        quick = "awake sneak attack kill grapple throw_smoke blowpipe shuriken guard priority sentries"
        yield from offers(Rank.USUAL, quick, space=(), number=())
        yield from offers(Rank.RARE, "drop_smoke shoot next_turn")


def _play(view: View) -> Iterator[Offer]:
    yield offer("priority", Rank.DUE if view.phase is Phase.PRIORITY else Rank.RARE)
    yield offer("next_turn", Rank.DUE if view.phase is Phase.END else Rank.USUAL)
    yield from offers(Rank.RARE, "next_phase describe awake")
    if view.seat not in _OWN:
        yield offer("mission", Rank.RARE)
    yield offer("noise")
    if view.seat != DEFENDER:
        yield from _attackers(view)
    if view.seat != ATTACKER:
        yield from _defenders(view)


def _attackers(view: View) -> Iterator[Offer]:
    ninjas = [_naming(each)["number"] for each in _ninjas(view)]
    yield offer("enter", kind="ninja", number=ninjas)
    weapons = ["shuriken", *["blowpipe"] * view.blowpipe_ready]
    by: dict[str, Any] = {"by_kind": _OWN[ATTACKER]} if view.seat == ATTACKER else {}
    for figure, _ in _standing(view):
        if figure.kind is not Kind.NINJA:
            for call in (*(["kill"] if figure.awake is False else ["sneak", "attack"]), *weapons):
                yield offer(call, about=figure.name, **_naming(figure), **by, space=())
    strikes = f"kill sneak attack {' '.join(weapons)}"  # in words a figure is as often "the sleeper in the kitchen"
    if view.seat == ANYONE:
        yield from offers(Rank.USUAL, strikes)
    elif view.seat == ATTACKER:
        yield from offers(Rank.UNTIMELY, strikes, kind=_DEFENDERS, **by)
        yield offer("enter", Rank.UNTIMELY, number=ninjas)
    yield from offers(Rank.USUAL, "grapple " * bool(view.hooks_free) + "throw_smoke drop_smoke" * bool(view.grenades))
    yield from _spent_gear(view)
    for figure in sorted(_ninjas(view), key=lambda each: each.name != view.prize_bearer):  # "the ninja" is the bearer
        rank = Rank.DUE if figure.name == view.prize_bearer else Rank.RARE
        yield offer("escape", rank, about=figure.name, **_naming(figure)).warned(_escaping(view, figure))
    if any(space.prize for space in view.spaces):
        yield offer("take_prize", Rank.DUE, kind="ninja", number=ninjas)
    if "infiltrator" in view.variations and NINJAS not in ninjas:
        unmask = offer("unmask", Rank.USUAL if view.infiltrator else Rank.RARE)
        yield unmask.warned("The defender learns which samurai is the infiltrator, and he joins the ninjas.")


def _spent_gear(view: View) -> Iterator[Offer]:
    if not view.blowpipe_ready:
        yield withheld("blowpipe", "The blowpipe has been shot this turn.")
    if not view.hooks_free:
        yield withheld("grapple", "No hook is free this turn.")
    if not view.grenades:
        yield from (withheld(call, "No grenades are left.") for call in ("throw_smoke", "drop_smoke"))


def _escaping(view: View, ninja: FigureView) -> str:
    if ninja.name == view.prize_bearer:
        return f"{ninja.name.capitalize()} leaves with the prize, which ends the game."
    last = " He is the last ninja, so the mission may be lost." * (view.ninjas_left == 1)
    return f"{ninja.name.capitalize()} leaves the raid for good.{last}"


def _defenders(view: View) -> Iterator[Offer]:
    if not view.alarm:
        yield offer("alarm")
    blinded = [space.name for space in view.spaces if space.blinded]
    if view.seat == DEFENDER:
        yield offer("unblind_now", space=blinded).warned("The attacker will see everything in that room.")
    yield offer("unblind", Rank.UNTIMELY if view.seat == DEFENDER else Rank.USUAL, space=blinded)
    if blinded:
        yield offer("turn_out", Rank.RARE)
    if any(figure.awake is None for figure, _ in _standing(view)):
        yield offer("sentries")
    yield offer("guard")
    for figure, space in _standing(view):
        if figure.kind is Kind.NINJA:
            yield from _strikes(view, figure, space)
        elif figure.awake:
            others = [each.name for each in view.spaces if each is not space]
            yield offer("move", about=figure.name, **_naming(figure), space=(), to=others)
    caskets = [(space.name, space.casket) for space in view.spaces if space.casket and not space.blinded]
    for name, casket in caskets:
        if not casket.emptied:
            yield offer("empty_casket", about=name, space=name)
    armed = sorted({casket.weapon for _, casket in caskets if casket.emptied})
    for figure in _ninjas(view):
        yield offer("shoot", about=figure.name, weapon=armed, **_naming(figure), space=())
    if view.seat == ANYONE:
        yield offer("move")
        yield offer("shoot", weapon=armed)
    elif view.seat == DEFENDER:
        yield offer("move", Rank.UNTIMELY)
        yield from offers(Rank.UNTIMELY, "attack shoot", kind=_OWN[ATTACKER], by_kind=_DEFENDERS, weapon=armed)
    if "teppo" in armed:
        yield offer("load_teppo")


def _strikes(view: View, ninja: FigureView, where: SpaceView) -> Iterator[Offer]:
    """The striker's kind gives the rank. Those in the ninja's space come first, but a move may have gone unsaid."""
    target = {**_naming(ninja), "space": ()}
    if view.seat == ANYONE:
        yield offer("attack", Rank.USUAL, "Strike", ninja.name, **target)
        return
    able = [(each.kind, space) for each, space in _standing(view) if each.kind is not Kind.NINJA and each.awake]
    for kind in dict.fromkeys(kind for kind, _ in able):
        rank = Rank.USUAL if (kind, where) in able else Rank.RARE
        yield offer("attack", rank, f"Strike with the {kind}", ninja.name, by_kind=kind.value, **target)


def _corrections(view: View) -> Iterator[Offer]:
    own = _OWN.get(view.seat)
    for figure, _ in view.in_sight:
        if own is None or figure.kind in own:
            for call in ["condition"] if figure.out else _CORRECTIONS.split():
                yield offer(call, Rank.RARE, about=figure.name, **_naming(figure), space=())
    if own:
        yield from offers(Rank.UNTIMELY, _CORRECTIONS, kind=Kind.NINJA.value if view.seat == ATTACKER else own)
    if view.seat != ANYONE and not view.outcome:
        yield from _fatal_corrections(view, own)
    if view.alarm and view.seat != ATTACKER:
        yield offer("all_quiet", Rank.RARE)
    if view.seat == DEFENDER:
        yield from offers(Rank.RARE, "place remove mark" + " place_casket" * ("caskets" in view.variations))
        if any(space.prize and space.blinded for space in view.spaces):
            yield offer("place_prize", Rank.RARE)
        elif view.mission == "theft":
            yield withheld("place_prize", "The ninjas have found the prize, so it cannot be hidden again.")


def _fatal_corrections(view: View, own: list[str] | None) -> Iterator[Offer]:
    """These add only a warning to the corrections that could end the game."""
    fatal = {
        Kind.DAIMYO: "With the Daimyo out, the game ends." * (view.mission == "assassination"),
        Kind.NINJA: "With the last ninja out, the game may end." * (view.ninjas_left == 1),
    }
    for kind, warning in fatal.items():
        if warning and (own is None or kind in own):
            yield offer("condition", Rank.UNTIMELY, kind=kind.value, condition="out").warned(warning)
            yield offer("wound", Rank.UNTIMELY, kind=kind.value).warned(f"The wound may be fatal. {warning}")


def _standing(view: View) -> list[tuple[FigureView, SpaceView]]:
    return [(each, space) for each, space in view.in_sight if space and not each.out]


def _ninjas(view: View) -> list[FigureView]:
    return [each for each, _ in view.in_sight if each.kind is Kind.NINJA and not each.out]


def _naming(figure: FigureView) -> dict[str, Any]:
    number = figure.name.removeprefix(figure.kind).strip()
    return {"kind": figure.kind.value, "number": int(number) if number else ()}
