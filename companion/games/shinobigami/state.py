"""The state of one game, from the introduction to merit."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from msgspec import Struct, field

from companion.games.dice import Outcome
from companion.games.shinobigami.ninja import PLAYER_COLOURS, STOCK_VILLAINS, WHOLE_FILE, Ninja, Ninpo, key_of
from companion.games.shinobigami.skills import passed, titled
from companion.games.shinobigami.tables import Battlefield, Damage, Fact
from companion.inputs import Command
from companion.words import listed

DRAMA_FUMBLE = 2
SCENARIO = ("mission", "secret", "emobonds")
"""The lines of a sheet that last for one session."""


class Phase(StrEnum):
    INTRODUCTION = "introduction"
    CYCLES = "cycles"
    CLIMAX = "climax"
    ENDED = "ended"


class Purpose(StrEnum):
    PLAIN = "plain"
    INFORMATION = "information"
    EMOTION = "emotion"
    RECOVERY = "recovery"
    CURE = "cure"
    ATTACK = "attack"
    SUPPORT = "support"
    DODGE = "dodge"
    ESCAPE = "escape"
    BREAK = "break"


class Check(Struct, frozen=True, omit_defaults=True):
    who: str
    skill: str
    modifier: int = 0
    """The one that was spoken."""
    purpose: Purpose = Purpose.PLAIN
    other: str = ""
    subject: str = ""
    """The fact sought, the ailment treated or the Ninpo used."""


class Conditions(Struct, frozen=True):
    """How things stood for a check, kept so that it can be judged again."""

    usable: tuple[str, ...]
    modifier: int
    fumble_value: int
    doomed: bool
    """The ninja had already fumbled this round, so the check fails."""


class Change(Struct, frozen=True, array_like=True):
    """One value of the session's JSON, before and after. None means that it is absent."""

    path: tuple[str, ...]
    before: Any
    after: Any


class CheckResult(Struct, frozen=True):
    check: Check
    terms: Conditions
    faces: tuple[int, ...]
    target: int | None
    source: str | None
    outcome: Outcome
    changes: tuple[Change, ...] = ()
    """What came of it."""


class Hit(Struct, frozen=True):
    """An attack that will land unless it is dodged."""

    attacker: str
    target: str
    skill: str
    damage: Damage
    amount: int
    critical: bool
    extra: int = 0
    """A flashback's close damage."""


class Fight(Struct, frozen=True):
    fighters: tuple[str, ...] = ()
    settled: bool = False
    """Who is in the fight is known. Until it is, anyone may still plot."""
    battlefield: Battlefield = Battlefield.LEVEL_GROUND
    round: int = 1
    out: tuple[str, ...] = ()

    plots: dict[str, int] = {}
    revealed: bool = False
    unseen: bool = False
    """A Plot was chosen on a phone, so the table has not seen it."""
    fumbled: tuple[str, ...] = ()
    attacked: tuple[str, ...] = ()
    passed: tuple[str, ...] = ()
    used: dict[str, tuple[str, ...]] = {}
    """The Ninpo, and the Ohgi, that each has used this round."""
    paid: dict[str, int] = {}
    """What each has paid this round for Ninpo that are not on their sheet."""
    hits: tuple[Hit, ...] = field(default=(), name="blows")
    falling: tuple[str, ...] = ()
    """Those put out by an attack on their own Plot, who may still strike back."""

    @property
    def standing(self) -> tuple[str, ...]:
        return tuple(who for who in self.fighters if who not in self.out)

    @property
    def order(self) -> dict[int, tuple[str, ...]]:
        """Who is on each Plot, from the first to act. It is empty until the Plots are revealed."""
        values = sorted({*self.plots.values()}, reverse=True) if self.revealed else []
        return {value: tuple(who for who in self.fighters if self.plots.get(who) == value) for value in values}

    @property
    def able(self) -> tuple[str, ...]:
        return tuple(who for who in self.fighters if who not in self.out or who in self.falling)

    @property
    def yet_to_act(self) -> tuple[str, ...]:
        return tuple(who for who in self.able if who not in (*self.attacked, *self.passed, *self.fumbled))

    @property
    def next_to_act(self) -> tuple[str, ...]:
        """Those on the highest Plot who have yet to act."""
        waiting = (tuple(who for who in tied if who in self.yet_to_act) for tied in self.order.values())
        return next(filter(None, waiting), ())

    def plot(self, who: str) -> int | None:
        return self.plots.get(who) if self.revealed else None

    def reach(self, ninpo: Ninpo) -> int:
        return ninpo.range + (self.battlefield is Battlefield.BAD_WEATHER)

    def hit_on(self, who: str) -> Hit | None:
        return next((hit for hit in self.hits if hit.target == who), None)


class Scene(Struct, frozen=True):
    player: str
    kind: str | None = None
    """`drama` or `combat`, once that is known."""
    gained: bool = False
    """The scene's one check has been made, or its fight has begun."""
    named: bool = False
    """The table said whose it is."""


class Victory(Struct, frozen=True):
    """A fight whose reward has not been claimed."""

    winner: str
    losers: tuple[str, ...]


class Choice(StrEnum):
    WOUND = "wound"
    RECOVERY = "recovery"
    AFFLICTION = "affliction"


class Question(Struct, frozen=True):
    choice: Choice
    who: str
    by: str = ""
    """The attacker who chooses an ailment, if that is known."""


class Ambiguity(Struct, frozen=True):
    """A command that waits for the table to say which of two words was meant."""

    command: Command
    slot: str


class Session(Struct, frozen=True, omit_defaults=True):
    ninjas: dict[str, Ninja] = {}
    """By colour, or else by name."""
    phase: Phase = Phase.INTRODUCTION
    cycle: int = 0
    played: tuple[str, ...] = ()
    """Who has had a scene in this cycle."""
    scene: Scene | None = None
    fight: Fight | None = None
    victory: Victory | None = None
    prize: str | None = None
    last_ohgi: str | None = None
    breakers: tuple[str, ...] = ()
    """Those who knew that Ohgi before it was used, and have not yet tried to break it."""
    scene_minutes: float | None = None
    deadline_s: float | None = None

    active: str | None = None
    """Whose targets the terminal shows."""
    aimed: Check | None = None
    last: CheckResult | None = None
    jinxers: tuple[str, ...] = ()
    """Those who may still force a reroll of the last check. The Secret that it found waits for them."""
    question: Question | None = None
    later: tuple[Question, ...] = ()
    """The recoveries and ailments to choose after that one."""
    doubt: Ambiguity | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(who for who, ninja in self.ninjas.items() if not ninja.game_master)

    @property
    def waiting(self) -> Check | None:
        """The check that the next dice are for."""
        if self.aimed or not (self.fight and self.fight.hits):
            return self.aimed
        hit = self.fight.hits[0]
        return Check(hit.target, hit.skill, purpose=Purpose.DODGE)

    @property
    def awaited(self) -> tuple[str, ...]:
        """Whose Plots are still to come. Once they are revealed, that is anyone who joined late."""
        if not self.fight:
            return ()
        alive = [who for who, ninja in self.ninjas.items() if ninja.life and who not in self.fight.out]
        expected = self.fight.standing if self.fight.settled else alive
        return tuple(who for who in expected if who not in self.fight.plots)

    @property
    def questions(self) -> tuple[Question, ...]:
        return (self.question, *self.later) if self.question else self.later

    @property
    def last_showed_a_secret(self) -> bool:
        """Whether the last check put a Secret on someone's page, which no reroll can take back."""
        last = self.last
        return bool(last and passed(last.outcome) and self.seeks_a_text(last.check) and not self.jinxers)

    def seeks_a_text(self, check: Check) -> bool:
        """Whether it is for a Secret that is written down here."""
        seeks = (check.purpose, check.subject) == (Purpose.INFORMATION, Fact.SECRET)
        return seeks and bool(self.ninja(check.other).secret)

    def has_ally(self, who: str) -> bool:
        """Whether they have a working Emobond with someone in the fight."""
        return any(map(self.ninja(who).feeling, self.fight.fighters if self.fight else ()))

    def asked(self, choice: Choice, who: str) -> Question | None:
        return next((each for each in self.questions if (each.choice, each.who) == (choice, who)), None)

    def ninja(self, who: str) -> Ninja:
        """Anyone who is named has a sheet, if only a blank one."""
        return self.ninjas.get(who) or Ninja(titled(who), game_master=who in STOCK_VILLAINS)

    def names(self, many: Iterable[str]) -> str:
        return listed(self.ninja(who).name for who in many if who)

    def find(self, name: str) -> str | None:
        """Who goes by this name or colour."""
        key = key_of(name)
        named = (who for who, ninja in self.ninjas.items() if key in (who, key_of(ninja.name)))
        return next(named, key if key in PLAYER_COLOURS else None)

    def knows(self, who: str, fact: Fact, of: str) -> bool:
        exposed = fact is Fact.SECRET and self.ninja(of).exposed
        return who == of or exposed or fact in self.ninja(who).knows.get(of, ())

    def fumble_value(self, who: str) -> int:
        if self.fight is None or (plot := self.fight.plot(who)) is None:
            return DRAMA_FUMBLE
        return plot + (self.fight.battlefield is Battlefield.CONGESTION)

    def plot_left(self, who: str) -> int:
        """What is left to pay for Ninpo with in this round."""
        if self.fight is None:
            return 0
        known = self.ninja(who).all_ninpo
        spent = sum(known[key].cost for key in self.fight.used.get(who, ()) if key in known)
        return max(0, (self.fight.plot(who) or 0) - spent - self.fight.paid.get(who, 0))

    def carried_over(self) -> "Session":
        """The same characters, rested. A scenario that has not been played yet stays on their sheets."""
        begun = self.played or self.cycle > 1 or self.phase in (Phase.CLIMAX, Phase.ENDED)
        ninjas = {}
        for who, old in self.ninjas.items():
            played = {*SCENARIO} - {*old.prepared} if begun else set()
            kept = {*_LASTING, *SCENARIO} - played
            # What is cleared here is for a file to give again, even an unchanged one.
            cleared = {*played, WHOLE_FILE} if old.loaded.keys() & played else ()
            loaded = {line: checksum for line, checksum in old.loaded.items() if line not in cleared}
            ninjas[who] = Ninja(old.name, loaded=loaded, **{field: getattr(old, field) for field in kept})
        return Session(ninjas, scene_minutes=self.scene_minutes)


_LASTING = ("game_master", "clan", "cover", "conviction", "skills", "ninpo", "ohgi", "gear", "merit")
