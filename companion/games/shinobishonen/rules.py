"""Play from hour to hour: tests, turmoil and shame, and the scene timer."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.games.dice import Edge
from companion.games.shinobishonen import caltrops, hours, writing
from companion.games.shinobishonen import happenings as told
from companion.games.shinobishonen.happenings import Event, Refusal
from companion.games.shinobishonen.scroll import HIGHEST, LOWEST, other_man, read_value
from companion.games.shinobishonen.state import CLIMAX_HOURS, Progress, Tested, Trouble
from companion.games.shinobishonen.umpire import StoryUmpire


def test(umpire: StoryUmpire) -> None:
    story, prepared = umpire.state.story, umpire.test
    rolled, suffered = umpire.roll_against(prepared.value, prepared.edge)
    tested = Tested(prepared, replace(rolled, outcome="suffered" if suffered else "endured"))
    umpire.note(story=replace(story, tests=story.tests + 1, last_test=tested))
    umpire.tell(tested.rolled, tested)


def odds(umpire: StoryUmpire) -> None:
    prepared = umpire.test
    suffering = caltrops.rolls_overcoming(prepared.value, prepared.edge)
    umpire.tell(told.Odds(prepared, caltrops.ALL_ROLLS - suffering))


def trouble_odds(umpire: StoryUmpire) -> None:
    trouble = umpire.args["trouble"]
    value = umpire.progress.value(trouble)
    growing = caltrops.rolls_overcoming(value, Edge.PLAIN) if value < HIGHEST else 0
    umpire.tell(told.TroubleOdds(trouble, growing))


def sting_trouble(umpire: StoryUmpire) -> None:
    trouble, progress = umpire.args["trouble"], umpire.progress
    if trouble in progress.stung:
        umpire.refuse(told.AlreadyStung(trouble))
    before = progress.value(trouble)
    rolled, overcome = umpire.roll_against(before, Edge.PLAIN)
    value = min(HIGHEST, before + 1) if overcome else before
    progress = replace(progress.with_value(trouble, value), stung=(*progress.stung, trouble))
    umpire.reach(progress, rolled, told.Stung(trouble, rolled, value, value > before), *_offer(progress, trouble))


def set_trouble(umpire: StoryUmpire) -> None:
    trouble, value = umpire.args["trouble"], read_value(umpire.args["value"])
    progress = umpire.progress.with_value(trouble, value)
    umpire.reach(progress, told.TroubleSet(trouble, value), *_offer(progress, trouble))


def _offer(progress: Progress, trouble: Trouble) -> list[told.Peaked]:
    return [told.Peaked(trouble)] if progress.value(trouble) == HIGHEST and not progress.under_way(trouble) else []


def climax(umpire: StoryUmpire) -> None:
    progress = umpire.progress
    if progress.turmoil < HIGHEST:
        umpire.refuse(told.NotPeaked("turmoil", progress.turmoil))
    if progress.climax_hours:
        umpire.refuse(Refusal.IN_CLIMAX)
    umpire.reach(replace(progress, climax_hours=CLIMAX_HOURS), Event.CLIMAX_BEGAN)


def face_shame(umpire: StoryUmpire) -> None:
    if umpire.progress.shame < HIGHEST:
        umpire.refuse(told.NotPeaked("shame", umpire.progress.shame))
    umpire.reach(replace(umpire.progress, facing_shame=True), Event.FACING_SHAME)


def resolve(umpire: StoryUmpire) -> None:
    trouble = umpire.args["trouble"]
    if (value := umpire.progress.value(trouble)) < HIGHEST:
        umpire.refuse(told.NotPeaked(trouble, value))
    umpire.reach(umpire.progress.with_value(trouble, LOWEST), told.Resolved(trouble))


def next_hour(umpire: StoryUmpire) -> None:
    before = umpire.progress
    progress = before.at(*hours.later(before.day, before.hour, 1))
    progress = replace(progress, climax_hours=max(0, before.climax_hours - 1))
    ending: dict[Trouble, bool] = {"turmoil": before.climax_hours == 1, "shame": before.facing_shame}
    resolved = [trouble for trouble, ends in ending.items() if ends]
    for trouble in resolved:
        progress = progress.with_value(trouble, LOWEST)
    umpire.begin_scene(umpire.state.with_progress(progress), *map(told.Resolved, resolved), told.HourBegan(progress))
    if hours.scene_setter(progress.hour) != hours.scene_setter(before.hour):
        umpire.tell(told.ChoiceDue(hours.chooser(progress.hour)))


def choose(umpire: StoryUmpire) -> None:
    """With no player named, it is the choice of the one whose turn it is to choose."""
    player, who = umpire.args.get("player", hours.chooser(umpire.progress.hour)), umpire.args["who"]
    umpire.note(story=replace(umpire.state.story, night_plays=who if player == "night" else other_man(who)))
    read_cast(umpire)


def read_cast(umpire: StoryUmpire) -> None:
    cast = umpire.state.story.cast
    umpire.tell(told.Cast(cast) if cast else told.ChoiceDue(hours.chooser(umpire.progress.hour)))


def what_hour(umpire: StoryUmpire) -> None:
    umpire.tell(told.HourTold(umpire.progress))


def set_hour(umpire: StoryUmpire) -> None:
    progress = umpire.progress
    if way := hours.shortest_way(progress.hour, umpire.args["hour"]):
        progress = progress.at(*hours.later(progress.day, progress.hour, way))
    umpire.reach(progress, told.HourTold(progress))


def set_day(umpire: StoryUmpire) -> None:
    progress = replace(umpire.progress, day=umpire.args["day"])
    umpire.reach(progress, told.HourTold(progress))


def seize(umpire: StoryUmpire) -> None:
    progress = umpire.progress
    hour = umpire.args.get("hour", progress.hour)
    if hours.scene_setter(hour) != hours.scene_setter(progress.hour):
        umpire.refuse(Refusal.OTHER_WATCH)
    if progress.climax_hours and hour == progress.hour:
        umpire.refuse(Refusal.IN_CLIMAX)
    if hour in progress.seized:
        umpire.refuse(Refusal.ALREADY_SEIZED)
    if not progress.hours_to_seize:
        umpire.confirm(told.NoneToSeize(progress, hour))
    progress = replace(progress, seized=(*progress.seized, hour))
    umpire.reach(progress, told.Seized(progress))


def release(umpire: StoryUmpire) -> None:
    progress = umpire.progress
    hour = umpire.args.get("hour", progress.hour)
    if hour not in progress.seized:
        umpire.refuse(Refusal.NOT_SEIZED)
    progress = replace(progress, seized=tuple(each for each in progress.seized if each != hour))
    umpire.reach(progress, told.Released(progress))


def timer(umpire: StoryUmpire) -> None:
    minutes = float(umpire.args.get("minutes", 0))
    umpire.begin_scene(replace(umpire.state, minutes=minutes), told.TimerSet(minutes))


def scene_over(umpire: StoryUmpire) -> None:
    umpire.note(scene_ends_s=None)
    umpire.tell(Event.SCENE_OVER)


RULES: dict[str, Callable[[StoryUmpire], None]] = {
    "test": test,
    "odds": odds,
    "trouble_odds": trouble_odds,
    "sting": sting_trouble,
    "set_trouble": set_trouble,
    "climax": climax,
    "face_shame": face_shame,
    "resolve": resolve,
    "next_hour": next_hour,
    "choose": choose,
    "read_cast": read_cast,
    "what_hour": what_hour,
    "set_hour": set_hour,
    "set_day": set_day,
    "seize": seize,
    "release": release,
    "timer": timer,
    "timer_off": timer,
    "scene_over": scene_over,
    "set_age": writing.set_age,
    "set_track": writing.set_track,
    "draw": writing.draw,
    "write": writing.write,
    "erase": writing.erase,
    "read_scroll": writing.read_scroll,
    "read_domain": writing.read_domain,
    "read_written": writing.read_written,
    "new_story": writing.new_story,
    "name_story": writing.name_story,
    "open_story": writing.open_story,
    "forget_story": writing.forget_story,
    "list_stories": writing.list_stories,
    "load": writing.load,
}
