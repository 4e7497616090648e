"""The state: the story in play, and those that are kept beside it."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import replace

from companion.events import Rolled
from companion.games.shinobishonen.caltrops import Test
from companion.games.shinobishonen.hours import Hour, Player, scene_setter
from companion.games.shinobishonen.scroll import Protagonist, Scroll, other_man
from companion.games.shinobishonen.values import HIGHEST, LOWEST, Value, triangles
from companion.words import words

Trouble: TypeAlias = Literal["turmoil", "shame"]

TROUBLES: tuple[Trouble, ...] = get_args(Trouble)
CLIMAX_HOURS = 5
LONGEST_TITLE = 40


class Progress(Struct, frozen=True, omit_defaults=True):
    """How far a story has come."""

    day: int = 1
    hour: Hour = "horse"
    turmoil: Value = LOWEST
    shame: Value = LOWEST
    stung: tuple[Trouble, ...] = ()
    """In this hour."""
    seized: tuple[Hour, ...] = ()
    """In this watch."""
    climax_hours: int = 0
    """How many are left, counting this one."""
    facing_shame: bool = False

    @property
    def scene_setter(self) -> Player:
        return scene_setter(self.hour)

    @property
    def hours_to_seize(self) -> int:
        return max(0, triangles(self.turmoil) - len(self.seized))

    def value(self, trouble: Trouble) -> Value:
        return self.turmoil if trouble == "turmoil" else self.shame

    def under_way(self, trouble: Trouble) -> bool:
        """Whether the climax, or the facing of shame, has begun."""
        return self.climax_hours > 0 if trouble == "turmoil" else self.facing_shame

    def with_value(self, trouble: Trouble, value: Value) -> "Progress":
        """Below 5'0 there is no climax, and no shame to face."""
        if trouble == "turmoil":
            return replace(self, turmoil=value, climax_hours=self.climax_hours if value == HIGHEST else 0)
        return replace(self, shame=value, facing_shame=self.facing_shame and value == HIGHEST)

    def at(self, day: int, hour: Hour) -> "Progress":
        """Another hour. Both troubles can be stung again, and sunrise or sunset clears the seized hours."""
        same_watch = (day, scene_setter(hour)) == (self.day, scene_setter(self.hour))
        return replace(self, day=day, hour=hour, stung=(), seized=self.seized if same_watch else ())


class Tested(Struct, frozen=True):
    test: Test
    rolled: Rolled


class Story(Struct, frozen=True, omit_defaults=True):
    number: int
    title: str = ""
    scroll: Scroll = Scroll()
    progress: Progress = Progress()
    tests: int = 0
    last_test: Tested | None = None
    source: int | None = None
    """The checksum of what was last loaded into it from a file."""
    night_plays: Protagonist | None = None
    """Day plays the other man. None until someone has chosen."""

    @property
    def name(self) -> str:
        return self.title or f"Story {self.number}"

    @property
    def cast(self) -> dict[Player, Protagonist]:
        if self.night_plays is None:
            return {}
        return {"day": other_man(self.night_plays), "night": self.night_plays}

    @property
    def blank(self) -> bool:
        return self == Story(self.number)


class SavedStories(Struct, frozen=True, omit_defaults=True):
    story: Story = Story(1)
    others: tuple[Story, ...] = ()
    minutes: float | None = None
    """The scene's length as the table chose it: 0 for no timer, None to follow the settings."""
    scene_ends_s: float | None = None
    """None unless the timer is running."""

    @property
    def stories(self) -> list[Story]:
        return sorted((self.story, *self.others), key=lambda story: story.number)

    def titled(self, title: str) -> Story | None:
        """Titles that are said alike are the same."""
        return next((story for story in self.stories if story.title and words(story.title) == words(title)), None)

    def blank_story(self) -> Story:
        return self.story if self.story.blank else Story(self.stories[-1].number + 1)

    def opened(self, story: Story) -> "SavedStories":
        """That story in play, in place of any with its number. A blank one is not worth keeping."""
        others = tuple(each for each in self.stories if each.number != story.number and not each.blank)
        return replace(self, story=story, others=others)

    def scene_minutes(self, default: float) -> float:
        return default if self.minutes is None else self.minutes

    def timed_from(self, clock_s: float, default_minutes: float) -> "SavedStories":
        minutes = self.scene_minutes(default_minutes)
        return replace(self, scene_ends_s=clock_s + minutes * 60 if minutes else None)
