"""The levels, the Roles, and the `[ninjas]` table of the settings."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from companion.documents import Document
from companion.inputs import COLOURS
from companion.words import words

Rule: TypeAlias = Literal["stars", "five_stars", "roles", "timer", "swapping"]

LAST_LEVEL = 10
LEVELS = range(1, LAST_LEVEL + 1)
FIRST_LEVEL_OF: dict[Rule, int] = {"stars": 2, "five_stars": 2, "roles": 3, "timer": 6, "swapping": 10}


class Role(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=30)]
    call: Annotated[str, Meta(min_length=1, max_length=30)] | None = None
    """What its holder shouts, if that is not its name."""
    reminder: Annotated[str, Meta(max_length=300)] = ""

    @property
    def key(self) -> str:
        return " ".join(words(self.name))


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
_TAKEN = {*COLOURS, "sensei", "place", "front", "point", "problem", "ninja down", "pass", "swap", "tag", "down"}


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


def read_options(settings: Document) -> Options:
    options = settings.convert(Options)
    taken = _TAKEN | {role.key for role in STANDARD_ROLES}
    for index, role in enumerate(options.roles):
        said = {"name": role.key, "call": " ".join(words(role.call or role.name))}
        for field, text in said.items():
            if not text or text in taken:
                problem = f'"{getattr(role, field)}" cannot be a Role\'s {field}, as it is no word or has another use.'
                raise settings.error(f"{problem} Choose another.", "roles", index, field)
        taken |= set(said.values())
    return options
