"""The levels, the Roles, the `[ninjas]` table of the settings, and the house rules that are laid over it."""

from functools import cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.documents import Document
from companion.inputs import COLOURS
from companion.words import words

Rule: TypeAlias = Literal["stars", "five_stars", "roles", "timer", "swapping"]

LAST_LEVEL = 10
LEVELS = range(1, LAST_LEVEL + 1)
FIRST_LEVEL_OF: dict[Rule, int] = {"stars": 2, "five_stars": 2, "roles": 3, "timer": 6, "swapping": 10}
LONGEST_NAME = 30


@cache
def _key_of(name: str) -> str:
    """Cached, since each view of the exam asks for every Role's key several times."""
    return " ".join(words(name))


class Role(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    call: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)] | None = None
    """What its holder shouts, if that is not its name."""
    reminder: Annotated[str, Meta(max_length=300)] = ""

    @property
    def key(self) -> str:
        return _key_of(self.name)

    @property
    def call_key(self) -> str:
        return " ".join(words(self.call or self.name))


STANDARD_ROLES = (
    Role(
        "Goal",
        reminder="Shout Goal to change what the team is after. Give a Point for speed, a goal met or a boss beaten.",
    ),
    Role(
        "Enemy",
        reminder="Shout Enemy to bring in a foe or an event. Give a Point for style, or when Front adds an obstacle.",
    ),
    Role("Cheat", reminder="Shout Cheat to spring a twist. Give a Point for skill, cunning, dirty tricks and traps."),
)
STANDARD_KEYS = tuple(role.key for role in STANDARD_ROLES)
SPARE_ROLES = (
    Role("Stealth", reminder="Shout Stealth to bring in something to sneak past. Give a Point for going unseen."),
    Role("Trap", reminder="Shout Trap to spring a hazard on the team. Give a Point for a narrow escape."),
)
"""Sensei offers these when a newcomer has no Role."""
_NAMES = {*COLOURS, "sensei"}
_TAKEN = {*_NAMES, *STANDARD_KEYS, "place", "front", "point", "problem", "ninja down", "pass", "swap", "tag", "down"}


class Options(Struct, frozen=True):
    level: Annotated[int, Meta(ge=1, le=LAST_LEVEL)] = 6
    minutes: Annotated[float, Meta(ge=0.01, le=1440)] = 30.0
    warnings: tuple[Annotated[int, Meta(ge=1, le=86_400)], ...] = (900, 600, 300, 60, 30)
    ticks: Annotated[int, Meta(ge=0, le=60)] = 10
    rules: dict[Rule, bool] = {}
    roles: Annotated[tuple[Role, ...], Meta(max_length=8)] = ()
    """The Roles that the table invented."""

    @property
    def all_roles(self) -> dict[str, Role]:
        return {role.key: role for role in (*STANDARD_ROLES, *self.roles)}

    def role_name(self, key: str) -> str:
        """A dropped Role's calls still need a name."""
        role = self.all_roles.get(key)
        return role.name if role else key.title()

    def spare_roles(self, count: int) -> list[Role]:
        used = {said for role in self.roles for said in (role.key, role.call_key)}
        return [role for role in SPARE_ROLES if role.key not in used][:count]


class HouseRules(Struct, frozen=True, omit_defaults=True):
    """What the table has set by voice. Each exam hands it on to the next."""

    roles: tuple[Role, ...] = ()
    dropped: tuple[str, ...] = ()
    """The Roles of the settings that are out of play."""
    warnings: tuple[int, ...] = ()
    set_warnings: tuple[int, ...] | None = None
    """The warnings in the settings when the table chose its own. Editing the settings overrules that choice."""

    def applied_to(self, options: Options) -> Options:
        roles = {role.key: role for role in options.roles if role.key not in self.dropped}
        roles |= {role.key: role for role in self.roles if role.key not in roles}
        warnings = self.warnings if self.set_warnings == options.warnings else options.warnings
        return replace(options, roles=(*roles.values(),), warnings=warnings)


def has_another_use(key: str) -> bool:
    """Whether a shout of these words would be taken for something else than a Role's call."""
    return key in (*_TAKEN, "yes", "no") or {*key.split()} <= _TAKEN or not _NAMES.isdisjoint(key.split())


def read_options(settings: Document) -> Options:
    options = settings.convert(Options)
    taken = {*_TAKEN}
    for index, role in enumerate(options.roles):
        said = {"name": role.key, "call": role.call_key}
        for field, text in said.items():
            if not text or text in taken:
                problem = f'"{getattr(role, field)}" cannot be a Role\'s {field}, as it is no word or has another use.'
                raise settings.error(f"{problem} Choose another.", "roles", index, field)
        taken |= set(said.values())
    return options
