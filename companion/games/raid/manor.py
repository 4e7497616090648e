"""The manor: its spaces, and how far apart they are."""

from typing import Annotated

from msgspec import Meta, Struct

MAX_SPACES = 40


class Space(Struct, frozen=True, omit_defaults=True):
    adjoins: Annotated[tuple[str, ...], Meta(max_length=MAX_SPACES)] = ()
    outside: bool = False
    sentry_post: bool = False
    """A sentry may stand here at night."""


class Manor(Struct, frozen=True):
    name: str
    spaces: dict[str, Space]
    """By spoken name. Each pair of neighbours is listed from both sides."""

    @property
    def rooms(self) -> list[str]:
        return [name for name, space in self.spaces.items() if not space.outside]

    def distances(self, origin: str) -> dict[str, int]:
        """The fewest steps to each space that can be reached."""
        steps, found = {origin: 0}, [origin]
        for here in found:  # breadth first: the list grows as it is read
            for neighbour in self.spaces[here].adjoins:
                if neighbour not in steps:
                    steps[neighbour] = steps[here] + 1
                    found.append(neighbour)
        return steps


WILLOW_MANOR = Manor(
    "Willow Manor",
    {
        "main gate": Space(("courtyard",), outside=True, sentry_post=True),
        "courtyard": Space(("barracks", "dojo", "great hall", "main gate"), outside=True, sentry_post=True),
        "barracks": Space(("courtyard", "pantry")),
        "dojo": Space(("courtyard", "library")),
        "great hall": Space(("corridor", "courtyard", "kitchen")),
        "pantry": Space(("barracks", "kitchen")),
        "kitchen": Space(("garden", "great hall", "pantry")),
        "corridor": Space(("bedroom", "great hall", "library", "tea room")),
        "library": Space(("corridor", "dojo", "shrine")),
        "shrine": Space(("bedroom", "library")),
        "bedroom": Space(("corridor", "shrine")),
        "tea room": Space(("corridor", "garden")),
        "garden": Space(("kitchen", "rear gate", "tea room"), outside=True),
        "rear gate": Space(("garden",), outside=True, sentry_post=True),
    },
)
"""It is played until another is loaded."""
