"""Play from hour to hour: tests, turmoil and shame, and the scene timer. Each rule is named for its call."""

from msgspec.structs import replace

from companion.games.dice import Edge
from companion.games.shinobishonen import caltrops, hours
from companion.games.shinobishonen.scroll import other_man
from companion.games.shinobishonen.state import CLIMAX_HOURS, Tested, Trouble
from companion.games.shinobishonen.umpire import StoryUmpire
from companion.games.shinobishonen.values import HIGHEST, LOWEST, read_value, triangles
from companion.inputs import Command

RESOLUTIONS = {"turmoil": Command("climax", text="the climax"), "shame": Command("face_shame", text="facing shame")}


def test(umpire: StoryUmpire) -> None:
    prepared = umpire.test
    rolled, suffered = umpire.roll_against(prepared.value, prepared.edge)
    tested = Tested(prepared, replace(rolled, outcome="suffered" if suffered else "endured"))
    umpire.note_story(tests=umpire.state.story.tests + 1, last_test=tested)
    umpire.tell(tested.rolled)
    umpire.tell("tested", test=prepared, rolled=tested.rolled)


def odds(umpire: StoryUmpire) -> None:
    prepared = umpire.test
    suffering = caltrops.rolls_overcoming(prepared.value, prepared.edge)
    umpire.tell("odds", test=prepared, enduring_rolls=caltrops.ALL_ROLLS - suffering)


def trouble_odds(umpire: StoryUmpire) -> None:
    trouble = umpire.args["trouble"]
    value = umpire.progress.value(trouble)
    growing = caltrops.rolls_overcoming(value, Edge.PLAIN) if value < HIGHEST else 0
    umpire.tell("trouble_odds", trouble=trouble, growing_rolls=growing)


def sting(umpire: StoryUmpire) -> None:
    trouble, progress = umpire.args["trouble"], umpire.progress
    if trouble in progress.stung:
        umpire.refuse("already_stung", trouble=trouble)
    before = progress.value(trouble)
    rolled, overcome = umpire.roll_against(before, Edge.PLAIN)
    value = min(HIGHEST, before + 1) if overcome else before
    umpire.note_story(progress=replace(progress.with_value(trouble, value), stung=(*progress.stung, trouble)))
    umpire.tell(rolled)
    umpire.tell("stung", trouble=trouble, rolled=rolled, value=value, grew=value > before)
    _offer_resolution(umpire, trouble)


def set_trouble(umpire: StoryUmpire) -> None:
    trouble, value = umpire.args["trouble"], read_value(umpire.args["value"])
    umpire.note_story(progress=umpire.progress.with_value(trouble, value))
    umpire.tell("trouble_set", trouble=trouble, value=value)
    _offer_resolution(umpire, trouble)


def _offer_resolution(umpire: StoryUmpire, trouble: Trouble) -> None:
    if umpire.progress.value(trouble) == HIGHEST and not umpire.progress.under_way(trouble):
        yes = RESOLUTIONS[trouble]
        umpire.tell(umpire.asking("confirm_climax" if trouble == "turmoil" else "confirm_face_shame", yes))


def climax(umpire: StoryUmpire) -> None:
    progress = umpire.progress
    if progress.turmoil < HIGHEST:
        umpire.refuse("not_peaked", trouble="turmoil", value=progress.turmoil)
    if progress.climax_hours:
        umpire.refuse("in_climax")
    umpire.note_story(progress=replace(progress, climax_hours=CLIMAX_HOURS))
    umpire.tell("climax_began")


def face_shame(umpire: StoryUmpire) -> None:
    if umpire.progress.shame < HIGHEST:
        umpire.refuse("not_peaked", trouble="shame", value=umpire.progress.shame)
    umpire.note_story(progress=replace(umpire.progress, facing_shame=True))
    umpire.tell("facing_shame")


def resolve(umpire: StoryUmpire) -> None:
    trouble = umpire.args["trouble"]
    if (value := umpire.progress.value(trouble)) < HIGHEST:
        umpire.refuse("not_peaked", trouble=trouble, value=value)
    umpire.note_story(progress=umpire.progress.with_value(trouble, LOWEST))
    umpire.tell("resolved", trouble=trouble)


def next_hour(umpire: StoryUmpire) -> None:
    before = umpire.progress
    progress = before.at(*hours.later(before.day, before.hour, 1))
    progress = replace(progress, climax_hours=max(0, before.climax_hours - 1))
    ending: dict[Trouble, bool] = {"turmoil": before.climax_hours == 1, "shame": before.facing_shame}
    for trouble in (trouble for trouble, ends in ending.items() if ends):
        progress = progress.with_value(trouble, LOWEST)
        umpire.tell("resolved", trouble=trouble)
    umpire.note_story(progress=progress)
    umpire.restart_timer()
    umpire.tell("hour_began", progress=progress)
    if progress.scene_setter != before.scene_setter:
        umpire.tell("choice_due", player=hours.chooser(progress.hour))


def choose(umpire: StoryUmpire) -> None:
    """With no player named, it is the speaker's choice if that is known, or else that of the one who is to choose."""
    speaker = umpire.command.by if umpire.command.by in ("day", "night") else hours.chooser(umpire.progress.hour)
    player, who = umpire.args.get("player", speaker), umpire.args["who"]
    umpire.note_story(night_plays=who if player == "night" else other_man(who))
    read_cast(umpire)


def read_cast(umpire: StoryUmpire) -> None:
    cast = umpire.state.story.cast
    umpire.tell("cast" if cast else "choice_due", cast=cast, player=hours.chooser(umpire.progress.hour))


def what_hour(umpire: StoryUmpire) -> None:
    umpire.tell("hour_told", progress=umpire.progress)


def set_hour(umpire: StoryUmpire) -> None:
    progress = umpire.progress
    if way := hours.shortest_way(progress.hour, umpire.args["hour"]):
        umpire.note_story(progress=progress.at(*hours.later(progress.day, progress.hour, way)))
    what_hour(umpire)


def set_day(umpire: StoryUmpire) -> None:
    umpire.note_story(progress=replace(umpire.progress, day=umpire.args["day"]))
    what_hour(umpire)


def seize(umpire: StoryUmpire) -> None:
    progress = umpire.progress
    hour = umpire.args.get("hour", progress.hour)
    if hours.scene_setter(hour) != progress.scene_setter:
        umpire.refuse("other_watch")
    if progress.climax_hours and hour == progress.hour:
        umpire.refuse("in_climax")
    if hour in progress.seized:
        umpire.refuse("already_seized")
    if not progress.hours_to_seize:
        umpire.confirm("confirm_seize", allowed=triangles(progress.turmoil), watch=progress.scene_setter)
    progress = replace(progress, seized=(*progress.seized, hour))
    umpire.note_story(progress=progress)
    umpire.tell("seized", progress=progress)


def release(umpire: StoryUmpire) -> None:
    progress = umpire.progress
    hour = umpire.args.get("hour", progress.hour)
    if hour not in progress.seized:
        umpire.refuse("not_seized")
    progress = replace(progress, seized=tuple(each for each in progress.seized if each != hour))
    umpire.note_story(progress=progress)
    umpire.tell("released", progress=progress)


def timer(umpire: StoryUmpire) -> None:
    minutes = float(umpire.args.get("minutes", 0))
    umpire.note(minutes=minutes)
    umpire.restart_timer()
    umpire.tell("timer_set" if minutes else "timer_off", minutes=minutes)


def scene_over(umpire: StoryUmpire) -> None:
    umpire.note(scene_ends_s=None)
    umpire.tell("scene_over")
