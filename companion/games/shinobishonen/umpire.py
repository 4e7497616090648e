"""Helpers for Shinobishonen's rules."""

from msgspec.structs import replace

from companion.events import Rolled
from companion.games.dice import Edge, roll_caltrops, sting
from companion.games.shinobishonen import caltrops
from companion.games.shinobishonen.options import Options
from companion.games.shinobishonen.scroll import Scroll, Track
from companion.games.shinobishonen.state import Progress, SavedStories, Story
from companion.games.shinobishonen.values import Value, triangles
from companion.games.umpire import Umpire


class StoryUmpire(Umpire[SavedStories, Options]):
    @property
    def scroll(self) -> Scroll:
        return self.state.story.scroll

    @property
    def progress(self) -> Progress:
        return self.state.story.progress

    @property
    def track(self) -> Track:
        return Track(self.args["who"], self.args["domain"], self.args["aspect"])

    @property
    def test(self) -> caltrops.Test:
        return caltrops.prepare(self.scroll, self.progress.shame, self.track, self.args.get("lines", 0))

    def note_story(self, **fields: object) -> None:
        self.note(story=replace(self.state.story, **fields))

    def restart_timer(self) -> None:
        self.state = self.state.timed_from(self.moment.clock_s, self.options.minutes)

    def switch_to(self, story: Story) -> None:
        """Each story has a sitting of its own, so that each has a line in the history."""
        before = self.state.story
        self.fresh = story.number != before.number and not before.blank
        resumed_s = 0.0 if story.blank else self.turn.past.played_s(str(story.number))
        clock_s = resumed_s if self.fresh else self.moment.clock_s
        self.state = self.state.opened(story).timed_from(clock_s, self.options.minutes)

    def roll_against(self, value: Value, edge: Edge) -> tuple[Rolled, bool]:
        """The roll, and whether its sting overcomes the value."""
        rolled = replace(roll_caltrops(self.dice, edge), target=triangles(value), own="faces" in self.args)
        return rolled, caltrops.overcomes(sting(rolled.faces, edge), value)
