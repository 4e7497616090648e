"""What each seat may know. Secrets, Ohgi and unrevealed Plots are left out here, and so reach no output."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Struct, field
from msgspec.structs import replace

from companion.cues import BAR_LEDS, Glow, Lights
from companion.games.dice import Outcome
from companion.games.game import TABLE, Moment, Record
from companion.games.layout import Clock, Figure, Heading, Items, Name, Rows, Track
from companion.games.shinobigami.ninja import GAME_MASTER, Flashback, Ninpo, Ohgi
from companion.games.shinobigami.skills import CATEGORIES, Category, Clan, passed, targets, titled
from companion.games.shinobigami.state import Check, CheckResult, Choice, Fight, Phase, Scene, Session, Victory
from companion.games.shinobigami.tables import EMOTION_MODIFIERS, Ailment, Battlefield, Fact, Gear
from companion.inputs import COLOURS
from companion.words import listed

_PHASES = {Phase.INTRODUCTION: "Introduction", Phase.CLIMAX: "The Climax", Phase.ENDED: "The session is over"}
_PUBLIC_LINES = (
    *("name", "game_master", "clan", "cover", "conviction", "skills", "usable", "gear", "merit"),
    *("life", "lost", "emobonds", "knows", "mission", "flashback", "exposed"),
)


class Card(Struct, frozen=True):
    """A character. Other characters are named by their keys in `View.ninjas`."""

    name: Annotated[str, Figure()]
    life: Annotated[int, Track("Life Points", len(CATEGORIES))]
    clan: Annotated[Clan | None, Name("Clan")]
    fumble_value: Annotated[int, Figure("Fumble")]
    gear: Annotated[dict[Gear, int], Items("Gear")]
    notes: Annotated[tuple[str, ...], Items()]
    game_master: bool
    category: Category | None
    cover: str
    conviction: str
    skills: tuple[str, ...]
    usable: tuple[str, ...]
    ninpo: tuple[Ninpo, ...]
    ninpo_keys: tuple[str, ...]
    """What a command calls each of them."""
    lost: tuple[Category, ...]
    ailments: tuple[Ailment, ...]
    emobonds: dict[str, str]
    knows: dict[str, tuple[Fact, ...]]
    mission: str
    merit: int
    flashback: Flashback
    has_secret: bool
    exposed: bool
    secret: str | None
    """Only for a seat that knows it, as is `ohgi`. Never for the table."""
    ohgi: Ohgi | None


class Combat(Struct, frozen=True):
    round: int
    battlefield: Battlefield
    fighters: tuple[str, ...]
    out: tuple[str, ...]
    plotted: tuple[str, ...]
    awaited: tuple[str, ...]
    revealed: bool
    plots: dict[str, int]
    """Until they are revealed, only this seat's own."""
    fumbled: tuple[str, ...]


class Result(Struct, frozen=True):
    who: str
    skill: str
    source: str | None
    faces: tuple[int, ...]
    total: int
    target: int | None
    outcome: Outcome


class Choices(Struct, frozen=True):
    """What a sheet can be filled in with."""

    emotions: dict[str, int] = field(default_factory=EMOTION_MODIFIERS.copy)
    gear: tuple[Gear, ...] = tuple(Gear)
    ailments: tuple[Ailment, ...] = tuple(Ailment)


class View(Struct, frozen=True):
    headline: Annotated[str, Heading()]
    seconds_left: Annotated[int | None, Clock("left")]
    notes: Annotated[tuple[str, ...], Items()]
    ninjas: Annotated[dict[str, Card], Rows()]
    phase: Phase
    cycle: int
    cycles: int
    played: tuple[str, ...]
    scene: Scene | None
    minutes: float
    """The scene timer's length, or 0 without one."""
    active: str | None
    """Whose `targets` these are: a player's own ninja, or else the one who acted last."""
    targets: dict[Category, dict[str, int | None]]
    """The skill table, a column at a time. None means that only a Critical succeeds."""
    combat: Combat | None
    victory: Victory | None
    prize: str | None
    waiting: Check | None
    check: Result | None
    own: tuple[str, ...]
    """The characters that this seat plays."""
    choices: Choices | None
    """None for the table."""
    to_act: tuple[str, ...] = ()
    """Whose turn it is in a fight."""

    @property
    def players(self) -> list[Card]:
        return [card for card in self.ninjas.values() if not card.game_master]

    def names(self, many: Iterable[str]) -> str:
        return listed(self.ninjas[who].name if who in self.ninjas else titled(who) for who in many)


def view_of(session: Session, cycles: int, seat: str, moment: Moment) -> View:
    own = tuple(who for who, ninja in session.ninjas.items() if seat == (GAME_MASTER if ninja.game_master else who))
    active = seat if seat in own else session.active if session.active in session.ninjas else None
    active = active or next(iter(session.ninjas), None)
    ninja = session.ninja(active or "")
    return View(
        headline=_PHASES.get(session.phase, f"Cycle {session.cycle} of {cycles}"),
        notes=tuple(_notes(session)),
        phase=session.phase,
        cycle=session.cycle,
        cycles=cycles,
        played=session.played,
        scene=session.scene,
        minutes=session.scene_minutes or 0,
        seconds_left=moment.seconds_until(session.deadline_s),
        ninjas={who: _card(session, who, seat) for who in session.ninjas},
        active=active,
        targets=targets(ninja.usable, ninja.clan),
        combat=_combat(session, session.fight, own) if session.fight else None,
        victory=session.victory,
        prize=session.prize,
        waiting=session.waiting,
        check=_result(session.last) if session.last else None,
        own=own,
        choices=None if seat == TABLE else Choices(),
        to_act=session.fight.next_to_act if session.fight else (),
    )


def _notes(session: Session) -> Iterator[str]:
    if fight := session.fight:
        yield from (f"Round {fight.round}", titled(fight.battlefield))
    elif scene := session.scene:
        yield f"{session.ninja(scene.player).name}'s {f'{scene.kind} ' if scene.kind else ''}scene"
    if waiting := session.waiting:
        yield f"{session.ninja(waiting.who).name} rolls {titled(waiting.skill)}"
    elif fight and fight.next_to_act:
        yield f"{session.names(fight.next_to_act)} to act"
    if session.jinxers:
        yield f"{session.names(session.jinxers)} may force a reroll"
    if session.victory:
        yield f"{session.ninja(session.victory.winner).name} won the fight"
    if session.prize:
        yield f"{session.ninja(session.prize).name} has the Prize"


def _ninja_notes(session: Session, who: str) -> Iterator[str]:
    ninja = session.ninjas[who]
    if ninja.owed:
        yield f"{ninja.owed} damage to mark"
    if session.asked(Choice.RECOVERY, who):
        yield "May recover one"
    yield from map(titled, ninja.ailments)
    if session.fight and who in session.fight.out:
        yield "Out of the fight"
    if ninja.exposed:
        yield "Secret is out"
    if session.phase in (Phase.CLIMAX, Phase.ENDED) and not ninja.game_master:
        yield f"Merit {ninja.merit}"


def _card(session: Session, who: str, seat: str) -> Card:
    def shown(fact: Fact) -> bool:
        return seat == GAME_MASTER or (seat in session.players and session.knows(seat, fact, who))

    ninja = session.ninjas[who]
    return Card(
        **{line: getattr(ninja, line) for line in _PUBLIC_LINES},
        notes=tuple(_ninja_notes(session, who)),
        category=ninja.clan.category if ninja.clan else None,
        ninpo=tuple(ninja.all_ninpo.values()),
        ninpo_keys=tuple(ninja.all_ninpo),
        ailments=tuple(ninja.ailments),
        fumble_value=session.fumble_value(who),
        has_secret=bool(ninja.secret),
        secret=ninja.secret if shown(Fact.SECRET) else None,
        ohgi=ninja.ohgi if shown(Fact.OHGI) else None,
    )


def _combat(session: Session, fight: Fight, own: tuple[str, ...]) -> Combat:
    return Combat(
        round=fight.round,
        battlefield=fight.battlefield,
        fighters=fight.fighters,
        out=fight.out,
        plotted=tuple(fight.plots),
        awaited=session.awaited,
        revealed=fight.revealed,
        plots={who: plot for who, plot in fight.plots.items() if fight.revealed or who in own},
        fumbled=fight.fumbled,
    )


def _result(last: CheckResult) -> Result:
    total = sum(last.faces) + last.terms.modifier
    return Result(last.check.who, last.check.skill, last.source, last.faces, total, last.target, last.outcome)


def lights(view: View) -> Lights:
    if view.combat and not view.combat.revealed:
        glows = dict.fromkeys(view.combat.plotted, Glow.ON) | dict.fromkeys(view.combat.awaited, Glow.PULSE)
    else:
        glows = {view.active: Glow.ON} if view.active else {}
    glows |= {view.waiting.who: Glow.BLINK} if view.waiting else {}
    players = {who: glow for who, glow in glows.items() if who in COLOURS}
    if view.check is None:
        return Lights(players)
    extreme = view.check.outcome in (Outcome.CRITICAL, Outcome.FUMBLE)
    return Lights(players, BAR_LEDS if passed(view.check.outcome) else 1, Glow.BLINK if extreme else Glow.ON)


def record(session: Session) -> Record | None:
    start = {"phase": Phase.INTRODUCTION, "cycle": 0} if session.phase is Phase.CYCLES and session.cycle == 1 else {}
    if replace(session, active=None, **start) == session.carried_over():
        return None
    players = [session.ninjas[who] for who in session.players]
    stage = f"Cycle {session.cycle}" if session.phase is Phase.CYCLES else session.phase.capitalize()
    summary = f"{stage}: {session.names(session.players)}" if players else stage
    ended = session.phase is Phase.ENDED
    merit = {f"{ninja.name} merit": ninja.merit for ninja in players if ended}
    return Record(summary, ended, "ended" if ended else None, figures={**merit})
