"""Shinobishonen's words and tones: few, and only in answer."""

from collections.abc import Iterator

from companion.cues import Ask, Cue, Say, Talk, Tone
from companion.events import Rolled
from companion.games.dice import read_out, show_roll
from companion.games.shinobishonen import happenings as told
from companion.games.shinobishonen.caltrops import ALL_ROLLS, Test
from companion.games.shinobishonen.happenings import Event, Loading, Refusal
from companion.games.shinobishonen.hours import HOURS, Hour, Player, scene_setter
from companion.games.shinobishonen.scroll import (
    DOMAINS,
    LEAST_AGES,
    LONGEST_LINE,
    MOST_AGES,
    PROTAGONISTS,
    TRIANGLE,
    Domain,
    Protagonist,
    Scroll,
    Track,
    Value,
    read_value,
    triangles,
)
from companion.games.shinobishonen.state import CLIMAX_HOURS, LONGEST_TITLE, Progress, Story, Tested
from companion.games.shinobishonen.view import View
from companion.games.umpire import Asked
from companion.inputs import Command
from companion.words import counted, duration, number

HELP = (
    "Say my name and then: test Moon body strength, sting turmoil, sting shame, next hour, seize the hour, "
    "or read the scroll. To fill it in: Moon is nineteen, set Moon body strength to three one, "
    "or write Moon body, and your words."
)
RESOLUTIONS = {"turmoil": Command("climax", text="the climax"), "shame": Command("face_shame", text="facing shame")}
_FIXED: dict[object, tuple[Cue, ...]] = {
    Event.CLIMAX_BEGAN: (Say("The climax begins. This is the first of its five hours."),),
    Event.FACING_SHAME: (Say("They face their shame. It falls when it is resolved, or when the hour ends."),),
    Event.SCENE_OVER: (Tone.CHIME, Say("The hour wanes.", Talk.NORMAL)),
    Refusal.ALREADY_SEIZED: (Say("That hour is already seized."),),
    Refusal.NOT_SEIZED: (Say("That hour was not seized."),),
    Refusal.OTHER_WATCH: (Say("I count seized hours only since the last sunrise or sunset."),),
    Refusal.IN_CLIMAX: (Say("The climax already holds this hour."),),
    Refusal.DOMAIN_FULL: (Say("All five lines there are written. Erase one first."),),
    Refusal.LINE_TOO_LONG: (Say(f"That is too long for one line. Keep it to {LONGEST_LINE} letters."),),
    Refusal.NO_SUCH_LINE: (Say("Nothing is written on that line."),),
    Refusal.TITLE_TOO_LONG: (Say(f"That is too long for a title. Keep it to {LONGEST_TITLE} letters."),),
    Refusal.TITLE_TAKEN: (Say("Another story has that title."),),
    Refusal.NO_SUCH_STORY: (Say("I keep no such story."),),
    Refusal.STORY_IN_PLAY: (Say("That story is in play. Open another first."),),
    told.Peaked("turmoil"): (Ask("Begin the five-hour climax?", yes=RESOLUTIONS["turmoil"]),),
    told.Peaked("shame"): (Ask("Will they face their shame?", yes=RESOLUTIONS["shame"]),),
}
_LOADED = {
    Loading.NEW: "The scroll is read.",
    Loading.REVISED: "The file replaces the scroll that I kept. Undo brings that back.",
    Loading.UNCHANGED: "The file has not changed, so the story goes on as you left it.",
}
_TURNS = {"hare": "Sunrise", "cock": "Sunset"}


def _hour(hour: Hour) -> str:
    return f"The hour of the {hour.title()}."


def _setter(hour: Hour) -> str:
    return f"The {scene_setter(hour).title()} player sets the scenes."


def _cast(men: dict[Player, Protagonist]) -> str:
    return " ".join(f"{player.title()} plays the {who.title()}." for player, who in men.items())


def _arrival(hour: Hour) -> str:
    return f"{_TURNS[hour]}. {_hour(hour)} {_setter(hour)}" if hour in _TURNS else _hour(hour)


PHRASES = (*map(_arrival, HOURS), *(cue.text for cues in _FIXED.values() for cue in cues if isinstance(cue, Say | Ask)))


def tell(happening: object) -> Iterator[Cue]:
    match happening:
        case Event() | Refusal() | told.Peaked():
            yield from _FIXED[happening]
        case Rolled():
            yield from show_roll(happening)
        case told.ChoiceDue(player):
            yield Ask(f"{player.title()}, will you play the Sun or the Moon?", calls=("choose",))
        case Asked(told.NoneToSeize(progress), yes):
            allowed = counted(triangles(progress.turmoil), "hour")
            yield Ask(f"Turmoil allows {allowed} {_watch(progress)}, and none is left. Seize it anyway?", yes=yes)
        case _:
            yield Say(_of_dice(happening) or _of_time(happening) or _of_scroll(happening) or _of_stories(happening))


def greeting(view: View) -> str:
    if view.lines_drawn:
        return f"{_hour(view.hour)} {_setter(view.hour)}"
    return f"Tell me the two ages and fill in the scroll, or simply begin. {_hour(view.hour)}"


def report(view: View) -> str:
    troubles = f"Turmoil is {say_value(read_value(view.turmoil))}. Shame is {say_value(read_value(view.shame))}."
    return _joined(f"Day {view.day}.", _hour(view.hour), troubles, _climax(view.climax_hours))


def _of_dice(happening: object) -> str | None:
    match happening:
        case Tested(test, rolled):
            result = "suffers" if rolled.outcome == "suffered" else "endures"
            return f"{_terms(test)} {_fall(rolled)} The {test.track.who.title()} {result}."
        case told.Odds(test, rolls):
            return f"{_terms(test)} The {test.track.who.title()} endures {_chance(rolls)}."
        case told.TroubleOdds(trouble, rolls):
            return f"{trouble.title()} grows {_chance(rolls)}."
        case told.Stung(trouble, rolled, value, grew):
            return f"{_fall(rolled)} {trouble.title()} {'grows to' if grew else 'stays at'} {say_value(value)}."
        case told.AlreadyStung(trouble):
            return f"{trouble.title()} was already stung this hour."
        case told.TroubleSet(trouble, value):
            return f"{trouble.title()} is {say_value(value)}."
        case told.NotPeaked(trouble, value):
            return f"{trouble.title()} is only {say_value(value)}. That waits for five triangles."
        case told.Resolved(trouble):
            return f"{trouble.title()} is resolved, and falls to one triangle."
    return None


def _of_time(happening: object) -> str | None:
    match happening:
        case told.HourBegan(progress):
            return _joined(_arrival(progress.hour), _climax(progress.climax_hours))
        case told.HourTold(progress):
            hour = progress.hour
            return _joined(f"Day {progress.day}.", _hour(hour), _setter(hour), _climax(progress.climax_hours))
        case told.Cast(men):
            return _cast(men)
        case told.Seized(progress):
            return f"{scene_setter(progress.hour).title()} seizes the hour. {_left_to_seize(progress)}"
        case told.Released(progress):
            return f"Released. {_left_to_seize(progress)}"
        case told.TimerSet(minutes):
            return f"I will chime {duration(minutes * 60)} into each scene." if minutes else "The scene timer is off."
    return None


def _of_scroll(happening: object) -> str | None:
    match happening:
        case told.AgeSet(who, age, scroll):
            usual = f"The ages come to {scroll.ages}, where the game asks for {LEAST_AGES} to {MOST_AGES}."
            return _joined(f"The {who.title()} is {age}.", "" if scroll.ages_fit else usual, _budget(scroll))
        case told.Drawn(track, scroll):
            return _joined(f"{_track(track)}, {say_value(scroll.value(track))}.", _budget(scroll))
        case told.Wrote(line):
            return f"Written: {_sentence(line)}"
        case told.Erased(line):
            return f"Erased: {_sentence(line)}"
        case told.ScrollRead(story):
            return _scroll(story)
        case told.DomainRead(who, domain, scroll):
            strength = say_value(scroll.value(Track(who, domain, "strength")))
            resilience = say_value(scroll.value(Track(who, domain, "resilience")))
            values = f"{who.title()} {domain}: strength {strength}, resilience {resilience}."
            return _joined(values, *map(_sentence, scroll.written(who, domain)))
        case told.WrittenRead(scroll):
            written = (_written(scroll, who, domain) for who in PROTAGONISTS for domain in DOMAINS)
            return _joined(*written) or "Nothing is written yet."
    return None


def _of_stories(happening: object) -> str:
    match happening:
        case told.Opened(story):
            return f"{story.name}. A blank scroll." if story.blank else _standing(story)
        case told.Loaded(story, how):
            return f"{_LOADED[how]} {_standing(story)}"
        case told.Named(title):
            return f"This story is called {_sentence(title)}"
        case told.Forgot(story):
            return f"{story.name} is forgotten. Undo brings it back."
        case told.Listed(stories):
            return _joined(*(_sentence(f"Story {story.number}, {story.title or 'untitled'}") for story in stories))
    raise TypeError(f"there are no words for {happening!r}")


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def say_value(value: Value) -> str:
    """Not as it is written: "one zero" sounds like ten."""
    closed, lines = divmod(value, TRIANGLE)
    said = f"{number(closed)} triangle{'s' * (closed > 1)}"
    return f"{said} and {number(lines)} line{'s' * (lines > 1)}" if lines else said


def _track(track: Track) -> str:
    return f"{track.who.title()} {track.domain} {track.aspect}"


def _terms(test: Test) -> str:
    """The track is said back, so that a mishearing shows."""
    return f"{_track(test.track)} at {say_value(test.value)}, {test.edge}."


def _fall(rolled: Rolled) -> str:
    return f"{read_out(rolled)}Sting {number(rolled.sting or 0)}."


def _chance(rolls: int) -> str:
    return f"in {rolls} of {ALL_ROLLS} rolls: {round(100 * rolls / ALL_ROLLS, 1):g} percent"


def _watch(progress: Progress) -> str:
    return "today" if scene_setter(progress.hour) == "day" else "tonight"


def _left_to_seize(progress: Progress) -> str:
    left = progress.hours_to_seize
    return f"{number(left).title() if left else 'No'} more {_watch(progress)}."


def _climax(hours_left: int) -> str:
    if hours_left == 1:
        return "The last hour of the climax."
    return f"Hour {number(CLIMAX_HOURS + 1 - hours_left)} of the climax." if hours_left else ""


def _budget(scroll: Scroll) -> str:
    left = scroll.budget - scroll.lines_drawn
    if left < 0:
        return f"That is {counted(-left, 'line')} over budget."
    return f"{counted(left, 'line')} left to draw." if scroll.ages else ""


def _standing(story: Story) -> str:
    return f"{_sentence(story.name)} Day {story.progress.day}. {_hour(story.progress.hour)}"


def _written(scroll: Scroll, who: Protagonist, domain: Domain) -> str:
    lines = scroll.written(who, domain)
    return _joined(f"{who.title()} {domain}:", *map(_sentence, lines)) if lines else ""


def _scroll(story: Story) -> str:
    scroll, progress = story.scroll, story.progress
    parts = [f"The {who.title()} is {age}." for who in PROTAGONISTS if (age := scroll.side(who).age)]
    for who, other in (PROTAGONISTS, reversed(PROTAGONISTS)):
        values = ", ".join(f"{domain} {say_value(scroll.value(Track(who, domain, 'strength')))}" for domain in DOMAINS)
        parts.append(f"{who.title()} strength and {other.title()} resilience: {values}.")
    return _joined(*parts, f"Turmoil is {say_value(progress.turmoil)}. Shame is {say_value(progress.shame)}.")
