"""What can sensibly be done in a story now. Only choosing a man and seizing an hour belong to one player."""

from collections.abc import Iterator
from itertools import product

from companion.games.offer import Offer, Rank, offer, offers, withheld
from companion.games.shinobishonen.hours import HOURS, chooser, scene_setter
from companion.games.shinobishonen.scroll import DOMAINS, MOST_WRITTEN, PROTAGONISTS, Scroll
from companion.games.shinobishonen.state import TROUBLES, Progress, SavedStories, Story
from companion.games.shinobishonen.values import HIGHEST


def offers_for(saved: SavedStories, seat: str, default_minutes: float) -> Iterator[Offer]:
    story, timed = saved.story, saved.scene_minutes(default_minutes)
    yield from _scroll(story)
    yield from offers(Rank.USUAL, "test odds what_hour")
    yield from _choosing(story, seat)
    yield offer("read_cast", Rank.RARE)
    yield from _troubles(story.progress)
    yield offer("next_hour", Rank.DUE if timed and saved.scene_ends_s is None else Rank.USUAL)
    if seat == chooser(story.progress.hour):
        reason = f"{story.progress.scene_setter.title()} sets the scenes now, and so seizes the hours."
        yield from (withheld(call, reason) for call in ("seize", "release"))
    else:
        yield from _seizing(story.progress)
    yield from offers(Rank.RARE, "trouble_odds set_trouble set_hour set_day timer name_story list_stories")
    yield offer("new_story", Rank.RARE).warned("" if story.blank else f"{story.name} is saved, and a new one begins.")
    if timed:
        yield offer("timer_off", Rank.RARE)
    others = [each.number for each in saved.others]
    yield offer("open_story", Rank.RARE, story=others)
    yield offer("forget_story", Rank.RARE, story=others).warned("That story and its scroll are thrown away.")


def _choosing(story: Story, seat: str) -> Iterator[Offer]:
    hour, rank = story.progress.hour, Rank.USUAL if story.cast else Rank.DUE
    if seat == scene_setter(hour):
        yield withheld("choose", f"You set the scenes now, so {chooser(hour).title()} chooses which man to play.")
    else:
        yield offer("choose", rank, player=[seat]) if seat == chooser(hour) else offer("choose", rank)


def _scroll(story: Story) -> Iterator[Offer]:
    scroll, filling_in = story.scroll, not story.tests and story.progress.hour == Progress().hour
    if filling_in:
        yield offer("set_age", Rank.DUE, who=[who for who in PROTAGONISTS if scroll.side(who).age is None])
    to_draw = filling_in and scroll.lines_drawn < scroll.budget
    yield offer("set_track", (Rank.DUE if scroll.ages else Rank.USUAL) if to_draw else Rank.RARE)
    yield from offers(Rank.RARE, "set_age draw read_scroll read_domain read_written")
    yield from _lines(scroll)


def _lines(scroll: Scroll) -> Iterator[Offer]:
    for who, domain in product(PROTAGONISTS, DOMAINS):
        count, about = len(scroll.written(who, domain)), f"{who} {domain}"
        if count < MOST_WRITTEN:
            yield offer("write", about=about, who=who, domain=domain)
        yield offer("erase", Rank.RARE, about=about, who=who, domain=domain, place=range(1, count + 1))


def _troubles(progress: Progress) -> Iterator[Offer]:
    for trouble in TROUBLES:
        if progress.under_way(trouble):
            resolve = offer("resolve", Rank.USUAL, f"Resolve {trouble}", trouble, trouble=trouble)
            early = trouble == "turmoil" and progress.climax_hours > 1
            yield resolve.warned(f"The climax ends now, with {progress.climax_hours} of its hours left." * early)
        elif progress.value(trouble) == HIGHEST:
            yield offer("climax" if trouble == "turmoil" else "face_shame", Rank.DUE, about=trouble)
        elif trouble not in progress.stung:
            yield offer("sting", Rank.USUAL, f"Sting {trouble}", trouble, trouble=trouble)


def _seizing(progress: Progress) -> Iterator[Offer]:
    watch = [hour for hour in HOURS if scene_setter(hour) == scene_setter(progress.hour)]
    if progress.hour not in progress.seized and not progress.climax_hours:
        free = [hour for hour in watch if hour not in progress.seized]
        yield offer("seize", Rank.USUAL if progress.hours_to_seize else Rank.RARE, hour=free)
    for hour in progress.seized:
        yield offer("release", Rank.RARE, f"Release the {hour.title()}", hour, hour=hour)
