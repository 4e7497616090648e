"""The state of one game of the raid, secrets included."""

from enum import StrEnum
from typing import Literal, TypeAlias

from msgspec import Struct

from companion.games.raid.manor import Manor
from companion.games.raid.options import Terms
from companion.inputs import Command

Side: TypeAlias = Literal["attacker", "defender"]
Weapon: TypeAlias = Literal["yumi", "teppo"]

NINJAS, GRENADES, HOOKS, CASKETS = 6, 3, 2, 2
USUAL_RANK = 3


class Kind(StrEnum):
    NINJA = "ninja"
    DAIMYO = "daimyo"
    WIFE = "wife"
    CAPTAIN = "captain"
    """The samurai of rank 4."""
    SAMURAI = "samurai"
    CIVILIAN = "civilian"


RANK_OF: dict[str, int] = {Kind.WIFE: 1, Kind.CIVILIAN: 1, Kind.CAPTAIN: 4}
WARRIORS = (Kind.CAPTAIN, Kind.SAMURAI)
FORCES = {Kind.DAIMYO: (1, 1), Kind.WIFE: (1, 1), Kind.CAPTAIN: (1, 1), Kind.SAMURAI: (9, 9), Kind.CIVILIAN: (5, 9)}
"""The fewest and the most of each. With the wife, that makes six to ten civilians."""
MOST_OF_A_KIND = 20
"""In any one space."""


class Stage(StrEnum):
    QUICK = "quick"
    """Only dice are rolled, and no figures are tracked."""
    SETUP = "setup"
    PLAY = "play"


class Phase(StrEnum):
    PRIORITY = "priority"
    MOVE = "move"
    COMBAT = "combat"
    ACTION = "action"
    END = "end"


class Figure(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    space: str | None = None
    """None for a ninja beyond the walls."""
    number: int = 0
    """0 until it is seen. Numbers go by order of sight, so that they say nothing of those still hidden."""
    awake: bool | None = None
    """None until its first roll."""
    wounds: int = 0
    stunned: bool = False
    out: bool = False
    escaped: bool = False

    @property
    def seen(self) -> bool:
        return self.number > 0

    @property
    def active(self) -> bool:
        return not self.out and not self.escaped

    @property
    def asleep(self) -> bool:
        return self.awake is False and self.active

    @property
    def order(self) -> tuple[int, bool, int]:
        return list(Kind).index(self.kind), not self.seen, self.number


class Casket(Struct, frozen=True, omit_defaults=True):
    space: str
    weapon: Weapon
    emptied_on: int | None = None
    """The turn that was spent on it."""


class Result(Struct, frozen=True):
    accomplished: bool
    ninjas_killed: int


class ThisTurn(Struct, frozen=True, omit_defaults=True):
    """All that a turn's end clears."""

    phase: Phase = Phase.PRIORITY
    priority: Side | None = None
    stirred: tuple[str, ...] = ()
    """The spaces whose sleepers have rolled for a moving ninja."""
    clouds: tuple[str | None, ...] = ()
    """Where each cloud of smoke is, if that was said."""
    hooks_thrown: int = 0
    dart_shot: bool = False
    noisy: bool = False
    moved: tuple[int, ...] = ()
    """The numbers of the ninjas who have moved."""


class Raid(Struct, frozen=True, omit_defaults=True):
    manor: Manor
    terms: Terms
    usual_terms: Terms
    """Those of the settings when this game was opened, so that the next can tell if they were edited."""
    figures: tuple[Figure, ...]
    first_game: Result | None = None
    """Set in the second game of a match."""
    stage: Stage = Stage.QUICK
    placed: Literal["not yet", "at random", "by the defender"] = "not yet"
    seed: int = 0
    """Every secret die follows from it. 0 until it has been rolled who is awake."""
    steps: int = 0
    """Counts rolls and secret commands, so that each is a step whether or not anything hidden changed."""
    revealed: tuple[str, ...] = ()
    scene: str | None = None
    """Where the ninjas last acted, which is where a command means if it names no space."""
    turn: int = 1
    this_turn: ThisTurn = ThisTurn()
    alarm: bool = False
    grenades: int = GRENADES
    hooks: int = HOOKS
    caskets: tuple[Casket, ...] = ()
    teppo_loaded: bool = False
    prize: str | None = None
    """Where it lies while nobody carries it."""
    bearer: int | None = None
    """The number of the ninja who carries the prize."""
    infiltrator: int | None = None
    """The number of the samurai who is one, until he is unmasked."""
    declared: Side | None = None
    last_roll: Command | None = None
    source: int | None = None
    """The checksum of the placement that a file gave."""

    @property
    def under_way(self) -> bool:
        return self.stage is Stage.PLAY and self.seed != 0

    @property
    def untouched(self) -> bool:
        """Nothing has happened that the next game would not inherit."""
        ninjas = starting_ninjas(self.terms)
        return self == Raid(self.manor, self.terms, self.usual_terms, ninjas, self.first_game, self.stage)

    @property
    def ninjas(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.kind is Kind.NINJA]

    @property
    def defenders(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.kind is not Kind.NINJA]

    def blinded(self, space: str) -> bool:
        return not self.manor.spaces[space].outside and space not in self.revealed

    def in_sight(self) -> dict[int, Figure]:
        """By index, in an order that does not depend on the hidden figures."""
        seen = [(index, figure) for index, figure in enumerate(self.figures) if figure.seen]
        return dict(sorted(seen, key=lambda pair: pair[1].order))


def starting_ninjas(terms: Terms) -> tuple[Figure, ...]:
    """They wait beyond the walls."""
    return tuple(Figure(Kind.NINJA, number=n + 1, awake=True) for n in range(NINJAS - terms.infiltrator))
