"""What each seat may know. The table knows what the attacker does."""

from msgspec import Struct

from companion.cues import BAR_LEDS, Glow, Lights
from companion.games.game import Record
from companion.games.raid import victory
from companion.games.raid.options import Mission, Time
from companion.games.raid.placement import Fault, faults
from companion.games.raid.state import FORCES, Figure, Kind, Phase, Raid, Side, Stage, Weapon
from companion.games.raid.victory import Match

ATTACKER, DEFENDER = "attacker", "defender"


class FigureView(Struct, frozen=True):
    kind: Kind
    name: str
    """As commands name it, such as "samurai 2". One that is still hidden has only its kind."""
    awake: bool | None
    """None until its first roll."""
    wounds: int
    stunned: bool
    out: bool
    hidden: bool
    """The attacker has not seen it, so it is only in the defender's view."""


class CasketView(Struct, frozen=True):
    weapon: Weapon
    emptied: bool


class SpaceView(Struct, frozen=True):
    name: str
    outside: bool
    sentry_post: bool
    adjoins: tuple[str, ...]
    blinded: bool
    figures: tuple[FigureView, ...]
    smoke: bool
    prize: bool
    casket: CasketView | None


class Muster(Struct, frozen=True):
    """How many of one kind are placed, and how many there should be."""

    placed: int
    fewest: int
    most: int


class View(Struct, frozen=True):
    stage: Stage
    manor: str
    time: Time
    mission: Mission
    variations: tuple[str, ...]
    game_number: int
    turn: int
    phase: Phase
    priority: Side | None
    alarm: bool
    noise: bool
    """There has been some this turn."""
    grenades: int
    clouds: int
    hooks: int
    hooks_free: int
    blowpipe_ready: bool
    ninjas_left: int
    beyond_walls: tuple[FigureView, ...]
    prize_bearer: str | None
    spaces: tuple[SpaceView, ...]
    last_roll: str | None
    outcome: str | None
    points: dict[str, int] | None
    match: Match | None
    seat: str
    forces: dict[Kind, Muster] | None
    """The defender's, like `faults`, until the raid is under way."""
    faults: tuple[Fault, ...]
    infiltrator: str | None
    """The attacker's: the samurai who is one, once he is in sight."""


def name_of(figure: Figure) -> str:
    one_of_many = figure.kind in (Kind.NINJA, Kind.SAMURAI, Kind.CIVILIAN)
    return f"{figure.kind} {figure.number}" if one_of_many and figure.seen else figure.kind.value


def view_of(raid: Raid, seat: str) -> View:
    verdict, now, terms = victory.verdict(raid), raid.this_turn, raid.terms
    placing = seat == DEFENDER and not raid.under_way
    kinds = [figure.kind for figure in raid.figures]
    traitor = [each for each in raid.figures if (each.kind, each.number) == (Kind.SAMURAI, raid.infiltrator)]
    return View(
        stage=raid.stage,
        manor=raid.manor.name,
        time=terms.time,
        mission=terms.mission,
        variations=tuple(name for name in ("points", "caskets", "infiltrator") if getattr(terms, name)),
        game_number=2 if raid.first_game else 1,
        turn=raid.turn,
        phase=now.phase,
        priority=now.priority,
        alarm=raid.alarm,
        noise=now.noisy,
        grenades=raid.grenades,
        clouds=len(now.clouds),
        hooks=raid.hooks,
        hooks_free=max(0, raid.hooks - now.hooks_thrown),
        blowpipe_ready=not now.dart_shot,
        ninjas_left=sum(ninja.active for ninja in raid.ninjas),
        beyond_walls=_figures(raid, None, seat),
        prize_bearer=f"ninja {raid.bearer}" if raid.bearer else None,
        spaces=tuple(space_view(raid, name, seat) for name in raid.manor.spaces),
        last_roll=raid.last_roll.text if raid.last_roll else None,
        outcome=verdict.outcome if verdict else None,
        points=victory.points(raid),
        match=verdict.match if verdict else None,
        seat=seat,
        forces={kind: Muster(kinds.count(kind), *span) for kind, span in FORCES.items()} if placing else None,
        faults=tuple(faults(raid.manor, terms.time, raid.defenders)) if placing and raid.defenders else (),
        infiltrator=name_of(traitor[0]) if traitor and seat == ATTACKER else None,
    )


def space_view(raid: Raid, name: str, seat: str) -> SpaceView:
    space, blinded = raid.manor.spaces[name], raid.blinded(name)
    known = seat == DEFENDER or not blinded
    caskets = [CasketView(each.weapon, each.emptied_on is not None) for each in raid.caskets if each.space == name]
    return SpaceView(
        name=name,
        outside=space.outside,
        sentry_post=space.sentry_post,
        adjoins=space.adjoins,
        blinded=blinded,
        figures=_figures(raid, name, seat),
        smoke=name in raid.this_turn.clouds,
        prize=known and raid.terms.mission == "theft" and raid.prize == name,
        casket=caskets[0] if known and raid.terms.caskets and caskets else None,
    )


def _figures(raid: Raid, space: str | None, seat: str) -> tuple[FigureView, ...]:
    shown = [each for each in raid.figures if each.space == space and (each.seen or seat == DEFENDER)]
    return tuple(
        FigureView(each.kind, name_of(each), each.awake, each.wounds, each.stunned, each.out, not each.seen)
        for each in sorted(shown, key=lambda each: each.order)
        if not each.escaped
    )


def lights(view: View) -> Lights:
    if view.alarm:
        return Lights({"red": Glow.BLINK}, BAR_LEDS, Glow.BLINK)
    if view.noise:
        return Lights({"red": Glow.PULSE}, BAR_LEDS // 2, Glow.PULSE)
    return Lights({"green": Glow.ON})


def record(raid: Raid) -> Record | None:
    verdict, ended = victory.verdict(raid), victory.result(raid)
    if raid.untouched:
        return None
    if raid.stage is Stage.QUICK and not verdict:
        return Record("Quick rolls")
    summary = f"{raid.manor.name}, {raid.terms.mission} by {raid.terms.time}, game {2 if raid.first_game else 1}"
    if verdict is None or ended is None:
        return Record(summary)
    if match := verdict.match:
        summary += f", match {match.player_one} to {match.player_two}"
    figures: dict[str, int | float | str] = {"turns": raid.turn, "ninjas_killed": ended.ninjas_killed}
    return Record(summary, True, verdict.outcome, figures=figures | (verdict.points or {}))
