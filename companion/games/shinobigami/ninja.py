"""One character: the sheet, and what has happened to them in this game."""

from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from companion.games.shinobigami.skills import CATEGORIES, Category, Clan, category_of
from companion.games.shinobigami.tables import Ailment, Damage, Fact, Gear
from companion.inputs import COLOURS
from companion.words import words

PLAYER_COLOURS = (*COLOURS, "orange")
"""The sixth has no button."""
STOCK_VILLAINS = ("boss", "rival")
"""Names that the game master can speak with no sheet."""
GAME_MASTER = "gm"
"""The game master's seat."""
WHOLE_FILE = "file"
MAX_PLAYERS, MAX_VILLAINS = 6, 12
MAX_NAME, MAX_NAME_WORDS, MAX_TEXT, MAX_NINPO = 30, 3, 600, 12
SKILLS_EACH, CLAN_SKILLS, NINPO_EACH = 6, 3, 5
_RESERVED = {"sensei", "table", GAME_MASTER, "master", "secret", "ohgi"}
NAME_ADVICE = f"Use up to {MAX_NAME_WORDS} words and {MAX_NAME} letters, with no word that has another use here."


class NinpoType(StrEnum):
    ATTACK = "attack"
    SUPPORT = "support"
    EQUIP = "equip"


class Ninpo(Struct, frozen=True):
    name: str
    type: NinpoType = NinpoType.ATTACK
    skill: str | None = None
    """None stands for "Any", not yet chosen: the ninja's first usable skill."""
    range: int = 1
    cost: int = 0
    damage: Damage = Damage.CLOSE
    amount: int = 1
    other_skills: tuple[str, ...] = ()
    """The rest, where the sheet lists several. Its user takes whichever is easiest."""

    @property
    def skills(self) -> tuple[str, ...]:
        return (self.skill, *self.other_skills) if self.skill else ()

    @property
    def key(self) -> str:
        return key_of(self.name) or UNNAMED


CLOSE_COMBAT = Ninpo("Close Combat Attack")
OHGI = "the Ohgi"
"""Its entry among what was used in a round. No Ninpo's key has a capital."""
UNNAMED = "the unnamed ninpo"
"""The key of a Ninpo whose name has no word in it, which a saved game may hold."""


class Ohgi(Struct, frozen=True):
    name: str = ""
    skill: str | None = None
    effect: str = ""


class Flashback(StrEnum):
    UNUSED = "unused"
    CHECK = "check"
    DAMAGE = "damage"
    SPENT = "spent"


class Ninja(Struct, frozen=True, omit_defaults=True):
    name: str
    game_master: bool = False
    clan: Clan | None = None
    cover: str = ""
    conviction: str = ""
    skills: tuple[str, ...] = ()
    ninpo: tuple[Ninpo, ...] = ()
    """As written. `all_ninpo` adds the one that everybody has."""
    ohgi: Ohgi | None = None
    gear: dict[Gear, int] = {}
    merit: int = 0

    mission: str = ""
    secret: str = ""
    emobonds: dict[str, str] = {}
    lost: tuple[Category, ...] = ()
    ailments: dict[Ailment, str] = {}
    """Each with the skill, Emobond or Ninpo that it has switched off, if any."""

    owed: int = 0
    """Damage whose Life Points the player has yet to choose."""
    knows: dict[str, tuple[Fact, ...]] = {}
    exposed: bool = False
    """Their Secret is out."""
    shaken: bool = False
    """The fumble table's -1, for this cycle."""
    ohgi_used: bool = False
    """In a Drama Scene of this cycle."""
    aids: dict[str, int] = {}
    """What each Emobond holder or onlooker adds to their next check."""
    flashback: Flashback = Flashback.UNUSED
    completed: tuple[str, ...] = ()
    prepared: tuple[str, ...] = ()
    """The lines that were written after the session ended, and so belong to the next."""

    loaded: dict[str, int] = {}
    """The checksum of each line as a file last gave it, and under `WHOLE_FILE`, of all of that file."""

    @property
    def life(self) -> int:
        return len(CATEGORIES) - len(self.lost) - self.owed

    @property
    def usable(self) -> tuple[str, ...]:
        paralysed = self.ailments.get(Ailment.PARALYSIS)
        return tuple(skill for skill in self.skills if category_of(skill) not in self.lost and skill != paralysed)

    @property
    def all_ninpo(self) -> dict[str, Ninpo]:
        return {ninpo.key: ninpo for ninpo in (CLOSE_COMBAT, *self.ninpo)}

    @property
    def hurt(self) -> bool:
        return bool(self.lost or self.ailments or self.owed)

    @property
    def oddities(self) -> tuple[str, ...]:
        """How the sheet differs from a finished, ordinary one. The game master's may be anything."""
        found = {
            "no_clan": self.clan is None,
            "few_skills": len(self.skills) < SKILLS_EACH,
            "many_skills": len(self.skills) > SKILLS_EACH,
            "few_clan_skills": self.clan is not None and self.skills_in(self.clan.category) < CLAN_SKILLS,
            "many_ninpo": len(self.all_ninpo) > NINPO_EACH,
        }
        return () if self.game_master else tuple(oddity for oddity, odd in found.items() if odd)

    def skills_in(self, category: Category) -> int:
        return sum(category_of(skill) is category for skill in self.skills)

    def can_use(self, gear: Gear) -> bool:
        return bool(self.gear.get(gear)) and Ailment.BREAKDOWN not in self.ailments

    def feeling(self, other: str) -> str | None:
        return None if self.ailments.get(Ailment.AMNESIA) == other else self.emobonds.get(other)


@lru_cache(maxsize=1024)  # every command looks up every name
def key_of(name: str) -> str:
    return " ".join(words(name))


def is_name(name: str) -> bool:
    """Whether a character can be called this."""
    said = words(name)
    return 0 < len(said) <= MAX_NAME_WORDS and len(name) <= MAX_NAME and name.isprintable() and not _RESERVED & {*said}
