"""The exam as the table sees it. Nothing in it is secret, so every seat sees the same."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from typing import Annotated, ClassVar

from msgspec import Struct
from rich.console import RenderableType

from companion.cues import BAR_LEDS, Glow, Lights
from companion.games.drawing import big_clock
from companion.games.game import TABLE, Moment, Played, Record
from companion.games.layout import Clock, Figure, Items, Name, Track, clock_text
from companion.games.ninjas.options import FIRST_LEVEL_OF, Options, Rule
from companion.games.ninjas.roll_call import called_lately
from companion.games.ninjas.scoresheet import likeliest_tallies
from companion.games.ninjas.state import Exam, Outcome, Phase
from companion.games.ninjas.tally import Throw, maker_of
from companion.games.ninjas.wording import stars_a_minute
from companion.words import listed

LOW_TIME_S = 60
RECENT_LISTED = 8


class RoleCard(Struct, frozen=True):
    name: str
    call: str
    reminder: str


class RecentCall(Struct, frozen=True):
    words: str
    by: str | None
    number: int
    """Its place among the exam's calls, from 1. It stays the same through every correction."""


def _counting(view: "View") -> bool:
    return view.counting


def _anyone_inherits(view: "View") -> bool:
    return "roles" in view.rules and any(view.inherited.values())


class View(Struct, frozen=True):
    level: Annotated[int, Figure("Level")]
    seconds_left: Annotated[int | None, Clock("left")]
    seconds_played: Annotated[int, Clock("played", when=lambda view: view.seconds_left is None or view.outcome)]
    score: Annotated[int, Figure("Team score", when=lambda view: view.counting and view.phase is not Phase.ROLL_CALL)]
    outcome: Annotated[Outcome | None, Figure("Result")]
    roles: Annotated[dict[str, str | None], Name("Role", when=lambda view: "roles" in view.rules)]
    inherited: Annotated[dict[str, tuple[str, ...]], Items("Also", when=_anyone_inherits)]
    """For each ninja, the names of the Roles that they took over from those who left."""
    stars: Annotated[dict[str, int], Track("Stars", mark="★", when=_counting)]
    thrown_by_team: Annotated[dict[str, int], Figure("Thrown", when=_counting)]
    status: Annotated[dict[str, str], Figure()]
    """For each ninja, a word or two such as "Front" or "Down", or nothing."""
    house_rules: Annotated[tuple[str, ...], Items("House rules")]
    """The invented Roles, and any warnings that the table chose, in words."""
    role_names: dict[str, str]
    """Of every Role that can be given."""
    warnings: tuple[int, ...]
    """The seconds left at which Sensei speaks."""
    thrown: dict[str, int]
    """Unlike `thrown_by_team`, it has those who have left."""
    front: str
    front_stars: int | None
    """None while stars are not counted."""
    role_to_swap: dict[str, str]
    """For each ninja whom a tag would make swap Roles, the name of the one that they have now."""
    minutes: float
    phase: Phase
    rules: tuple[Rule, ...]
    """The optional rules that are in force."""
    called: tuple[str, ...]
    """The colours heard so far in a roll call."""
    must_tag: bool
    role_cards: dict[str, RoleCard]
    """Only a ninja's own seat has these."""
    throw_times: tuple[float, ...]
    """The second of each throw, once the exam has an outcome."""
    recent: tuple[RecentCall, ...] = ()
    """The latest first. "Strike out call one" means the first of these."""
    earlier: tuple[tuple[str, str | None, int], ...] = ()
    """The same fields for all the calls before those. Only the table's view has them."""
    kept_aside: int = 0
    """The shouts since the Pass, which count if the exam is reopened."""

    page_only: ClassVar[tuple[str, ...]] = ("earlier", "house_rules", "thrown_by_team", "front_stars", "role_to_swap")

    @property
    def counting(self) -> bool:
        return "stars" in self.rules

    @property
    def down(self) -> list[str]:
        return [ninja for ninja, stars in self.stars.items() if self.counting and not stars]

    @property
    def low_on_time(self) -> bool:
        return self.seconds_left is not None and self.seconds_left <= LOW_TIME_S


def view_of(exam: Exam, options: Options, seat: str, moment: Moment) -> View:
    elapsed_s = exam.elapsed_s(moment.clock_s)
    cards = {key: RoleCard(role.name, role.call or role.name, role.reminder) for key, role in options.all_roles.items()}
    words = cache(partial(_words, cards))
    calls = ((words(call.kind, call.to), maker_of(call), call.number) for call in exam.latest())
    down = [ninja for ninja, stars in exam.best.stars.items() if not stars and exam.terms.swaps]
    return View(
        front=exam.best.front,
        stars=exam.best.stars,
        thrown=exam.best.thrown,
        thrown_by_team={ninja: exam.best.thrown[ninja] for ninja in exam.players},
        front_stars=exam.best.stars[exam.best.front] if exam.terms.has("stars") else None,
        role_to_swap={ninja: options.role_name(role) for ninja in down if (role := exam.roles[ninja])},
        roles=exam.roles,
        inherited={ninja: (*map(options.role_name, exam.roles_of(ninja)[1:]),) for ninja in exam.players},
        house_rules=(*_house_rules(exam, options),),
        role_names={key: card.name for key, card in cards.items()},
        warnings=options.warnings,
        seconds_left=Moment(exam.started_s + elapsed_s).seconds_until(exam.deadline_s),
        outcome=exam.outcome,
        status={ninja: _status(exam, ninja, moment) for ninja in exam.players},
        score=exam.score,
        level=exam.terms.level,
        minutes=exam.terms.minutes,
        phase=exam.phase,
        rules=tuple(rule for rule in FIRST_LEVEL_OF if exam.terms.has(rule)),
        called=tuple(called_lately(exam, moment)),
        must_tag=exam.must_tag,
        seconds_played=exam.seconds_played(moment.clock_s),
        role_cards=cards if seat in exam.players else {},
        throw_times=exam.throw_times if exam.outcome else (),
        recent=tuple(RecentCall(*call) for call in islice(calls, RECENT_LISTED)),
        earlier=tuple(calls) if seat == TABLE else (),
        kept_aside=len(exam.aside),
    )


def _house_rules(exam: Exam, options: Options) -> Iterator[str]:
    if exam.terms.has("roles"):
        yield from (f"{role.name} Role" for role in options.roles)
    if exam.terms.has("timer") and exam.house_rules.set_warnings is not None:
        yield f"warnings at {listed(map(clock_text, options.warnings))}" if options.warnings else "no warnings"


def _status(exam: Exam, ninja: str, moment: Moment) -> str:
    if ninja in called_lately(exam, moment):
        return "Here"
    if exam.phase is not Phase.PLAYING:
        return ""
    if ninja == exam.best.front:
        return "Front: tag!" if exam.must_tag else "Front"
    return "Down" if exam.terms.has("stars") and not exam.best.stars[ninja] else ""


def _words(cards: dict[str, RoleCard], kind: str, to: str | None) -> str:
    if kind == "down":
        return "Ninja Down"
    return f"{to.title()}, Front!" if to else f"{cards[kind].call if kind in cards else kind.title()}!"


def clock(view: View) -> RenderableType:
    style = "green3" if view.outcome is Outcome.PASSED else "red1" if view.low_on_time else "bold"
    digits = big_clock(view.seconds_played if view.seconds_left is None else view.seconds_left, style)
    shouts = " ".join(f'"{ninja.title()}!"' for ninja in view.stars)
    return digits.append(f"\nShout {shouts}", "not bold dim") if view.phase is Phase.ROLL_CALL else digits


def lights(view: View) -> Lights:
    if view.called or view.phase is Phase.ROLL_CALL:
        return Lights(dict.fromkeys(view.called, Glow.ON))
    if view.outcome:
        passed = view.outcome is Outcome.PASSED
        return Lights(dict.fromkeys(view.stars, Glow.ON), BAR_LEDS) if passed else Lights()
    players = dict.fromkeys(view.down, Glow.PULSE)
    players[view.front] = Glow.BLINK if view.must_tag else Glow.ON
    bar = min(BAR_LEDS, view.stars[view.front]) if view.counting else 0
    if view.low_on_time:
        return Lights(players, bar or BAR_LEDS, Glow.BLINK)
    return Lights(players, bar)


def record(exam: Exam, options: Options) -> Record | None:
    if exam.phase is Phase.ROLL_CALL:
        return Record(f"Level {exam.terms.level}, being set up") if exam.calls else None
    counting = exam.terms.has("stars")
    figures: dict[str, int | float | str] = {"level": exam.terms.level, **(exam.best.thrown if counting else {})}
    if exam.ended_s is not None:
        elapsed_s = exam.elapsed_s(exam.ended_s)
        figures["seconds"] = round(elapsed_s)
        if counting:
            figures["stars_a_minute"] = stars_a_minute(exam.score, elapsed_s)
    each = "".join(f", {ninja.title()} {thrown}" for ninja, thrown in exam.best.thrown.items() if counting)
    summary = f"Level {exam.terms.level}{each}"
    score, players = exam.score if counting else None, _played(exam, options) if exam.outcome else {}
    return Record(summary, exam.outcome is not None, exam.outcome, score, figures, players)


def _played(exam: Exam, options: Options) -> dict[str, Played]:
    """Each ninja's part, for those who left too. It replays the calls, so it waits for the result."""
    made: dict[str | None, Counter[str]] = defaultdict(Counter)
    for call, tally in zip(exam.calls, likeliest_tallies(exam.calls), strict=True):
        if isinstance(call, Throw) and not call.repeat:
            made[tally.last_thrower][options.role_name(call.kind)] += 1
    counting = exam.terms.has("stars")
    return {ninja: Played(thrown if counting else None, {**made[ninja]}) for ninja, thrown in exam.best.thrown.items()}
