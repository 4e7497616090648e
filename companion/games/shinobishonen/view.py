"""The story as the table sees it. Nothing in it is secret, so both seats see the same."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from companion.cues import Glow, Lights
from companion.games.dice import Edge
from companion.games.game import Moment, Record
from companion.games.layout import Clock, Heading, Items
from companion.games.shinobishonen.hours import Hour, Player
from companion.games.shinobishonen.scroll import DOMAINS, PROTAGONISTS, Aspect, Domain, Protagonist, Scroll, Track
from companion.games.shinobishonen.state import TROUBLES, Progress, SavedStories, Story, Tested, Trouble
from companion.games.shinobishonen.values import HIGHEST, value_text
from companion.words import counted

TROUBLE_BUTTONS: dict[str, Trouble] = {"red": "turmoil", "blue": "shame"}
HOUR_BUTTON = "green"


class DomainView(Struct, frozen=True):
    """One protagonist's domain. Values are text, such as `2'1`."""

    strength: str
    resilience: str
    written: tuple[str, ...]


class TestView(Struct, frozen=True):
    who: Protagonist
    domain: Domain
    aspect: Aspect
    value: str
    edge: Edge
    faces: tuple[int, ...]
    sting: int | None
    outcome: str | None


class View(Struct, frozen=True):
    headline: Annotated[str, Heading()]
    notes: Annotated[tuple[str, ...], Items()]
    seconds_left: Annotated[int | None, Clock("left in the scene")]
    hour: Hour
    turmoil: str
    shame: str
    day: int
    scene_setter: Player
    stung: tuple[Trouble, ...]
    """In this hour."""
    seized: tuple[Hour, ...]
    """In this day or night."""
    hours_to_seize: int
    peaked: tuple[Trouble, ...]
    """Those at 5'0."""
    climax_hours: int
    """How many are left, counting this one."""
    facing_shame: bool
    ages: dict[Protagonist, int | None]
    budget: int
    lines_drawn: int
    scroll: dict[Protagonist, dict[Domain, DomainView]]
    last_test: TestView | None
    minutes: float
    """The scene timer's length, or 0 without one."""
    story: int
    title: str
    stories: dict[str, str]
    """The title of each, by its number."""
    cast: dict[Player, Protagonist] = {}
    """Who plays which man. It is empty until someone has chosen."""


def view_of(saved: SavedStories, default_minutes: float, moment: Moment) -> View:
    story = saved.story
    scroll, progress = story.scroll, story.progress
    minutes = saved.scene_minutes(default_minutes)
    return View(
        headline=f"{progress.scene_setter.title()} sets the scene",
        notes=tuple(_notes(progress)),
        hour=progress.hour,
        turmoil=value_text(progress.turmoil),
        shame=value_text(progress.shame),
        day=progress.day,
        scene_setter=progress.scene_setter,
        stung=progress.stung,
        seized=progress.seized,
        hours_to_seize=progress.hours_to_seize,
        peaked=tuple(trouble for trouble in TROUBLES if progress.value(trouble) == HIGHEST),
        climax_hours=progress.climax_hours,
        facing_shame=progress.facing_shame,
        ages={who: scroll.side(who).age for who in PROTAGONISTS},
        budget=scroll.budget,
        lines_drawn=scroll.lines_drawn,
        scroll={who: {domain: domain_view(scroll, who, domain) for domain in DOMAINS} for who in PROTAGONISTS},
        last_test=_test(story.last_test) if story.last_test else None,
        minutes=minutes,
        seconds_left=moment.seconds_until(saved.scene_ends_s or 0) if minutes else None,
        story=story.number,
        title=story.name,
        stories={str(each.number): each.name for each in saved.stories},
        cast=story.cast,
    )


def _notes(progress: Progress) -> Iterator[str]:
    if progress.climax_hours:
        yield f"The climax: {counted(progress.climax_hours, 'hour')} left"
    else:
        yield f"{counted(progress.hours_to_seize, 'hour')} to seize"
    if progress.seized:
        yield f"Seized: {', '.join(hour.title() for hour in progress.seized)}"
    if progress.facing_shame:
        yield "Facing shame"


def domain_view(scroll: Scroll, who: Protagonist, domain: Domain) -> DomainView:
    return DomainView(
        strength=value_text(scroll.value(Track(who, domain, "strength"))),
        resilience=value_text(scroll.value(Track(who, domain, "resilience"))),
        written=scroll.written(who, domain),
    )


def _test(tested: Tested) -> TestView:
    test, track, rolled = tested.test, tested.test.track, tested.rolled
    value = value_text(test.value)
    return TestView(track.who, track.domain, track.aspect, value, test.edge, rolled.faces, rolled.sting, rolled.outcome)


def lights(view: View) -> Lights:
    """The bar stays dark, so that all it ever shows is a sting."""
    players = {
        button: Glow.PULSE if trouble in view.peaked else Glow.ON
        for button, trouble in TROUBLE_BUTTONS.items()
        if trouble in view.peaked or trouble in view.stung
    }
    if view.seconds_left == 0:
        players[HOUR_BUTTON] = Glow.PULSE
    elif view.hour in view.seized or view.climax_hours:
        players[HOUR_BUTTON] = Glow.ON
    return Lights(players)


def record(story: Story) -> Record | None:
    """A story is never finished: it waits for the next evening."""
    if story.blank:
        return None
    progress = story.progress
    values = {str(trouble): value_text(progress.value(trouble)) for trouble in TROUBLES}
    summary = f"{story.name}, day {progress.day}, hour of the {progress.hour.title()}"
    return Record(summary, figures={"day": progress.day, **values, "tests": story.tests}, key=str(story.number))
