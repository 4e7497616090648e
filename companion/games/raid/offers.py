"""What can sensibly be done in the raid now. It is drawn from the seat's view, so it can give nothing away."""

from collections.abc import Iterator
from typing import Any

from companion.games.offer import ANYONE, Offer, Rank, offer, offers
from companion.games.raid.state import NINJAS, Kind, Phase, Stage
from companion.games.raid.view import ATTACKER, DEFENDER, FigureView, SpaceView, View

_TERMS = "time_of_day mission variation"


def offers_for(view: View, *, under_way: bool, ready: bool) -> Iterator[Offer]:
    """`ready` means that the defenders were placed at random or from a file, so nobody is still placing them."""
    if view.outcome:
        yield offer("switch_sides" if view.game_number == 1 else "new_match", Rank.DUE)
    elif under_way:
        yield from _play(view)
    else:
        yield from _set_up(view, ready)
    if view.stage is not Stage.QUICK:
        yield from offers(Rank.RARE, "set_gear set_turn")
    if under_way:
        yield from _corrections(view)
    if view.seat not in (ATTACKER, DEFENDER):
        yield from offers(Rank.RARE, "declare new_match")
    elif not view.outcome:
        yield offer("declare", Rank.RARE, "Concede", side=DEFENDER if view.seat == ATTACKER else ATTACKER)


def _set_up(view: View, ready: bool) -> Iterator[Offer]:
    """The attacker does not touch the placement, nor begin while the defender may still be placing."""
    yield from offers(Rank.USUAL, _TERMS)
    if view.seat != ATTACKER or view.stage is Stage.QUICK:
        yield offer("place_at_random")
    if view.seat != ATTACKER or ready:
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
    yield from offers(Rank.RARE, "next_phase describe awake mission")
    yield offer("noise")
    if view.seat != DEFENDER:
        yield from _attackers(view)
    if view.seat != ATTACKER:
        yield from _defenders(view)


def _attackers(view: View) -> Iterator[Offer]:
    ninjas = [_naming(each)["number"] for each in _ninjas(view)]
    yield offer("enter", kind="ninja", number=ninjas)
    weapons = ["shuriken", *["blowpipe"] * view.blowpipe_ready]
    for figure, _ in _in_sight(view):
        if figure.kind is not Kind.NINJA:
            for call in (*(["kill"] if figure.awake is False else ["sneak", "attack"]), *weapons):
                yield offer(call, about=figure.name, **_naming(figure), space=())
    if view.seat == ANYONE:  # in speech a figure is as often "the sleeper in the kitchen"
        yield from offers(Rank.USUAL, f"kill sneak attack {' '.join(weapons)}")
    yield from offers(Rank.USUAL, "grapple " * bool(view.hooks_free) + "throw_smoke drop_smoke" * bool(view.grenades))
    for figure in _ninjas(view):
        carrying = figure.name == view.prize_bearer
        yield offer("escape", Rank.DUE if carrying else Rank.RARE, about=figure.name, **_naming(figure))
    if any(space.prize for space in view.spaces):
        yield offer("take_prize", Rank.DUE, kind="ninja", number=ninjas)
    if "infiltrator" in view.variations and NINJAS not in ninjas:
        yield offer("unmask", Rank.USUAL if view.infiltrator else Rank.RARE)


def _defenders(view: View) -> Iterator[Offer]:
    if not view.alarm:
        yield offer("alarm")
    blinded = [space.name for space in view.spaces if space.blinded]
    yield offer("unblind_now" if view.seat == DEFENDER else "unblind", space=blinded)
    if blinded:
        yield offer("turn_out", Rank.RARE)
    if any(figure.awake is None for figure, _ in _in_sight(view)):
        yield offer("sentries")
    yield offer("guard")
    for figure, space in _in_sight(view):
        if figure.kind is Kind.NINJA:
            yield offer("attack", Rank.USUAL, "Strike", figure.name, **_naming(figure), space=())
        elif figure.awake:
            others = [each.name for each in view.spaces if each is not space]
            yield offer("move", about=figure.name, **_naming(figure), space=(), to=others)
    if view.seat == ANYONE:
        yield offer("move")
    caskets = [(space.name, space.casket) for space in view.spaces if space.casket and not space.blinded]
    for name, casket in caskets:
        if not casket.emptied:
            yield offer("empty_casket", about=name, space=name)
    armed = sorted({casket.weapon for _, casket in caskets if casket.emptied})
    for figure in _ninjas(view):
        yield offer("shoot", about=figure.name, weapon=armed, **_naming(figure), space=())
    if view.seat == ANYONE:
        yield offer("shoot", weapon=armed)
    if "teppo" in armed:
        yield offer("load_teppo")


def _corrections(view: View) -> Iterator[Offer]:
    for figure in (*view.beyond_walls, *(each for space in view.spaces for each in space.figures)):
        if not figure.hidden:
            for call in ("condition",) if figure.out else ("condition", "wound", "put"):
                yield offer(call, Rank.RARE, about=figure.name, **_naming(figure), space=())
    if view.alarm:
        yield offer("all_quiet", Rank.RARE)
    if view.seat == DEFENDER:
        yield from offers(Rank.RARE, "place remove mark place_casket place_prize")


def _in_sight(view: View) -> list[tuple[FigureView, SpaceView]]:
    return [(each, space) for space in view.spaces for each in space.figures if not each.hidden and not each.out]


def _ninjas(view: View) -> list[FigureView]:
    figures = (*view.beyond_walls, *(figure for figure, _ in _in_sight(view)))
    return [each for each in figures if each.kind is Kind.NINJA and not each.out]


def _naming(figure: FigureView) -> dict[str, Any]:
    number = figure.name.removeprefix(figure.kind).strip()
    return {"kind": figure.kind.value, "number": int(number) if number else ()}
