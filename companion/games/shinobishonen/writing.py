"""Filling in a scroll, reading it out, and keeping several. A spoken figure is taken even when it is over budget."""

import re
import zlib

import msgspec
from msgspec.structs import replace

from companion.games.shinobishonen import happenings as told
from companion.games.shinobishonen.files import Contents
from companion.games.shinobishonen.happenings import Loading, Refusal
from companion.games.shinobishonen.scroll import LONGEST_LINE, MOST_WRITTEN, Value, one_line, read_value
from companion.games.shinobishonen.state import LONGEST_TITLE, Story
from companion.games.shinobishonen.umpire import StoryUmpire


def set_age(umpire: StoryUmpire) -> None:
    who, age = umpire.args["who"], umpire.args["age"]
    scroll = umpire.scroll.with_age(who, age)
    umpire.ink(scroll, told.AgeSet(who, age, scroll))


def set_track(umpire: StoryUmpire) -> None:
    _drawn_to(umpire, read_value(umpire.args["value"]))


def draw(umpire: StoryUmpire) -> None:
    _drawn_to(umpire, umpire.scroll.value(umpire.track) + umpire.args["lines"])


def _drawn_to(umpire: StoryUmpire, value: Value) -> None:
    scroll = umpire.scroll.with_value(umpire.track, value)
    umpire.ink(scroll, told.Drawn(umpire.track, scroll))


def write(umpire: StoryUmpire) -> None:
    who, domain, line = umpire.args["who"], umpire.args["domain"], _unquoted(umpire.args["line"])
    lines = umpire.scroll.written(who, domain)
    if len(lines) >= MOST_WRITTEN:
        umpire.refuse(Refusal.DOMAIN_FULL)
    if len(line) > LONGEST_LINE:
        umpire.refuse(Refusal.LINE_TOO_LONG)
    umpire.ink(umpire.scroll.with_written(who, domain, (*lines, line)), told.Wrote(line))


def erase(umpire: StoryUmpire) -> None:
    who, domain, place = umpire.args["who"], umpire.args["domain"], umpire.args["place"]
    lines = list(umpire.scroll.written(who, domain))
    if place > len(lines):
        umpire.refuse(Refusal.NO_SUCH_LINE)
    line = lines.pop(place - 1)
    umpire.ink(umpire.scroll.with_written(who, domain, tuple(lines)), told.Erased(line))


def _unquoted(text: str) -> str:
    line = re.sub(r'(?<=["”])\.$', "", one_line(text)) if text[0] in '"“' else one_line(text)
    return line[1:-1].strip() if line[0] in '"“' and line[-1] in '"”' and not set(line[1:-1]) & set('"“”') else line


def read_scroll(umpire: StoryUmpire) -> None:
    umpire.tell(told.ScrollRead(umpire.state.story))


def read_domain(umpire: StoryUmpire) -> None:
    umpire.tell(told.DomainRead(umpire.args["who"], umpire.args["domain"], umpire.scroll))


def read_written(umpire: StoryUmpire) -> None:
    umpire.tell(told.WrittenRead(umpire.scroll))


def new_story(umpire: StoryUmpire) -> None:
    story = umpire.state.blank_story()
    umpire.begin_scene(umpire.state.opened(story), told.Opened(story))


def name_story(umpire: StoryUmpire) -> None:
    shelf, title = umpire.state, _unquoted(umpire.args["title"].rstrip(". "))
    if len(title) > LONGEST_TITLE:
        umpire.refuse(Refusal.TITLE_TOO_LONG)
    if shelf.titled(title) in shelf.others:
        umpire.refuse(Refusal.TITLE_TAKEN)
    umpire.note(story=replace(shelf.story, title=title))
    umpire.tell(told.Named(title))


def open_story(umpire: StoryUmpire) -> None:
    story = _chosen(umpire)
    if story == umpire.state.story:
        umpire.tell(told.Opened(story))
    else:
        umpire.begin_scene(umpire.state.opened(story), told.Opened(story))


def forget_story(umpire: StoryUmpire) -> None:
    shelf, story = umpire.state, _chosen(umpire)
    if story == shelf.story:
        umpire.refuse(Refusal.STORY_IN_PLAY)
    umpire.note(others=tuple(each for each in shelf.others if each != story))
    umpire.tell(told.Forgot(story))


def _chosen(umpire: StoryUmpire) -> Story:
    chosen = next((story for story in umpire.state.stories if story.number == umpire.args["story"]), None)
    return chosen or umpire.refuse(Refusal.NO_SUCH_STORY)


def list_stories(umpire: StoryUmpire) -> None:
    umpire.tell(told.Listed(umpire.state.stories))


def load(umpire: StoryUmpire) -> None:
    """Loading the same file every evening must not take back what was played since."""
    contents = msgspec.convert(umpire.args, Contents)
    source = zlib.crc32(msgspec.json.encode(contents, order="sorted"))
    unchanged = (story for story in umpire.state.stories if story.source == source)  # it may have a new title
    kept = next(unchanged, None) or umpire.state.titled(contents.title)
    if kept and kept.source == source:
        story, how = kept, Loading.UNCHANGED
    else:
        story, how = (kept, Loading.REVISED) if kept else (umpire.state.blank_story(), Loading.NEW)
        progress = contents.progress or story.progress
        story = replace(story, title=contents.title, scroll=contents.scroll, progress=progress, source=source)
    if story == umpire.state.story:
        umpire.tell(told.Loaded(story, how))
    else:
        umpire.begin_scene(umpire.state.opened(story), told.Loaded(story, how))
