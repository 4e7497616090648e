"""What each seat may know. The table knows what the attacker does."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from companion.cues import BAR_LEDS, Glow, Lights
from companion.games import layout
from companion.games.game import TABLE, Record
from companion.games.raid import victory
from companion.games.raid.options import Mission, Time
from companion.games.raid.placement import Fault, faults
from companion.games.raid.state import FORCES, GRENADES, Figure, Kind, Phase, Raid, Side, Stage, Weapon
from companion.games.raid.victory import Match, Verdict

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


class ForceCount(Struct, frozen=True):
    """How many of one kind are placed, and how many there should be."""

    placed: int
    fewest: int
    most: int


def _in_play(view: "View") -> bool:
    return view.stage is Stage.PLAY and not view.outcome


class View(Struct, frozen=True):
    headline: Annotated[str, layout.Heading()]
    notes: Annotated[tuple[str, ...], layout.Items()]
    grenades: Annotated[int, layout.Track("Grenades", GRENADES, when=_in_play)]
    hooks_free: Annotated[int, layout.Figure("Hooks", when=_in_play)]
    blowpipe_ready: Annotated[bool, layout.Figure("Blowpipe ready", when=_in_play)]
    prize_bearer: Annotated[str | None, layout.Name("Prize")]
    infiltrator: Annotated[str | None, layout.Name("Your infiltrator")]
    """Only the attacker's view has it, once that samurai is in sight."""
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
    """There has been noise this turn."""
    clouds: int
    hooks: int
    ninjas_left: int
    beyond_walls: tuple[FigureView, ...]
    spaces: tuple[SpaceView, ...]
    last_roll: str | None
    outcome: str | None
    points: dict[str, int] | None
    match: Match | None
    seat: str
    forces: dict[Kind, ForceCount] | None
    """Only the defender's view has these and `faults`, until the raid is under way."""
    faults: tuple[Fault, ...]

    @property
    def in_sight(self) -> list[tuple[FigureView, SpaceView | None]]:
        """Each figure that the attacker has seen, with its space. A ninja beyond the walls has none."""
        inside = [(each, space) for space in self.spaces for each in space.figures if not each.hidden]
        return [*((each, None) for each in self.beyond_walls), *inside]

    @property
    def first_room(self) -> str:
        """A room to use in examples of what to say."""
        return next(space.name for space in self.spaces if not space.outside)


def name_of(figure: Figure) -> str:
    one_of_many = figure.kind in (Kind.NINJA, Kind.SAMURAI, Kind.CIVILIAN)
    return f"{figure.kind} {figure.number}" if one_of_many and figure.seen else figure.kind.value


def view_of(raid: Raid, seat: str) -> View:
    verdict, now, terms = victory.verdict(raid), raid.this_turn, raid.terms
    placing = seat == DEFENDER and not raid.under_way
    kinds = [figure.kind for figure in raid.figures]
    infiltrator = [each for each in raid.figures if (each.kind, each.number) == (Kind.SAMURAI, raid.infiltrator)]
    return View(
        headline=_headline(raid, verdict),
        notes=tuple(_notes(raid, verdict, seat)),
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
        forces={kind: ForceCount(kinds.count(kind), *span) for kind, span in FORCES.items()} if placing else None,
        faults=tuple(faults(raid.manor, terms.time, raid.defenders)) if placing and raid.defenders else (),
        infiltrator=name_of(infiltrator[0]) if infiltrator and seat == ATTACKER else None,
    )


def _headline(raid: Raid, verdict: Verdict | None) -> str:
    if verdict is None:
        stages = {Stage.QUICK: "Quick rolls", Stage.SETUP: "Setting up"}
        return stages.get(raid.stage, f"Turn {raid.turn}, {raid.this_turn.phase}")
    if verdict.match is None:
        return "A draw" if verdict.outcome == "draw" else f"The {verdict.outcome} wins"
    winners = {"player one": "Player one, the defender, wins", "player two": "Player two, the attacker, wins"}
    return "The match is drawn" if verdict.match.winner == "draw" else f"{winners[verdict.match.winner]} the match"


def _notes(raid: Raid, verdict: Verdict | None, seat: str) -> Iterator[str]:
    if verdict and (match := verdict.match):
        yield f"{match.player_one} to {match.player_two}"
        yield "this game drawn" if verdict.outcome == "draw" else f"this game to the {verdict.outcome}"
    yield from (raid.manor.name, f"{raid.terms.mission} by {raid.terms.time}", f"game {2 if raid.first_game else 1}")
    player_one = DEFENDER if raid.first_game else ATTACKER
    number = "one" if seat == player_one else "two"
    yield f"player one is the {player_one}" if seat == TABLE else f"you are player {number}"
    if raid.this_turn.priority and not verdict:
        yield f"{raid.this_turn.priority} first"
    if points := victory.points(raid):
        yield ", ".join(f"{side} {count}" for side, count in points.items())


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
