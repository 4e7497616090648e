"""Filling in a scroll, reading it out, and keeping several. A spoken figure is taken even when it is over budget."""

import re
import zlib

import msgspec
from msgspec.structs import replace

from companion.games.shinobishonen.files import Contents
from companion.games.shinobishonen.scroll import DOMAINS, LONGEST_LINE, MOST_WRITTEN, PROTAGONISTS, one_line
from companion.games.shinobishonen.state import LONGEST_TITLE, Story
from companion.games.shinobishonen.umpire import StoryUmpire
from companion.games.shinobishonen.values import read_value
from companion.games.shinobishonen.view import domain_view


def set_age(umpire: StoryUmpire) -> None:
    who, age = umpire.args["who"], umpire.args["age"]
    umpire.note_story(scroll=umpire.scroll.with_age(who, age))
    umpire.tell("age_set", who=who, age=age, scroll=umpire.scroll)


def set_track(umpire: StoryUmpire) -> None:
    _drawn_to(umpire, read_value(umpire.args["value"]))


def draw(umpire: StoryUmpire) -> None:
    _drawn_to(umpire, umpire.scroll.value(umpire.track) + umpire.args["lines"])


def _drawn_to(umpire: StoryUmpire, value: int) -> None:
    umpire.note_story(scroll=umpire.scroll.with_value(umpire.track, value))
    umpire.tell("drawn", track=umpire.track, scroll=umpire.scroll)


def write(umpire: StoryUmpire) -> None:
    who, domain, line = umpire.args["who"], umpire.args["domain"], _unquoted(umpire.args["line"])
    lines = umpire.scroll.written(who, domain)
    if len(lines) >= MOST_WRITTEN:
        umpire.refuse("domain_full")
    if len(line) > LONGEST_LINE:
        umpire.refuse("line_too_long", limit=LONGEST_LINE)
    umpire.note_story(scroll=umpire.scroll.with_written(who, domain, (*lines, line)))
    umpire.tell("wrote", line=line)


def erase(umpire: StoryUmpire) -> None:
    who, domain, place = umpire.args["who"], umpire.args["domain"], umpire.args["place"]
    lines = list(umpire.scroll.written(who, domain))
    if place > len(lines):
        umpire.refuse("no_such_line")
    line = lines.pop(place - 1)
    umpire.note_story(scroll=umpire.scroll.with_written(who, domain, tuple(lines)))
    umpire.tell("erased", line=line)


def _unquoted(text: str) -> str:
    line = re.sub(r'(?<=["”])\.$', "", one_line(text)) if text[0] in '"“' else one_line(text)
    inner = line[1:-1].strip()
    return inner if inner and line[0] in '"“' and line[-1] in '"”' and not set(inner) & set('"“”') else line


def read_scroll(umpire: StoryUmpire) -> None:
    umpire.tell("scroll_read", story=umpire.state.story)


def read_domain(umpire: StoryUmpire) -> None:
    who, domain = umpire.args["who"], umpire.args["domain"]
    umpire.tell("domain_read", who=who, domain=domain, values=domain_view(umpire.scroll, who, domain))


def read_written(umpire: StoryUmpire) -> None:
    written = [(who, domain, umpire.scroll.written(who, domain)) for who in PROTAGONISTS for domain in DOMAINS]
    umpire.tell("written_read", written=[each for each in written if each[2]])


def new_story(umpire: StoryUmpire) -> None:
    story = umpire.state.blank_story()
    umpire.switch_to(story)
    umpire.tell("opened", story=story)


def name_story(umpire: StoryUmpire) -> None:
    saved, title = umpire.state, _unquoted(umpire.args["title"])
    title = title.rstrip(". ") or title
    if len(title) > LONGEST_TITLE:
        umpire.refuse("title_too_long", limit=LONGEST_TITLE)
    if saved.titled(title) in saved.others:
        umpire.refuse("title_taken")
    umpire.note_story(title=title)
    umpire.tell("named", title=title)


def open_story(umpire: StoryUmpire) -> None:
    story = _chosen(umpire)
    if story != umpire.state.story:
        umpire.switch_to(story)
    umpire.tell("opened", story=story)


def forget_story(umpire: StoryUmpire) -> None:
    saved, story = umpire.state, _chosen(umpire)
    if story == saved.story:
        umpire.refuse("story_in_play")
    umpire.note(others=tuple(each for each in saved.others if each != story))
    umpire.tell("forgot", story=story)


def _chosen(umpire: StoryUmpire) -> Story:
    chosen = next((story for story in umpire.state.stories if story.number == umpire.args["story"]), None)
    return chosen or umpire.refuse("no_such_story")


def list_stories(umpire: StoryUmpire) -> None:
    umpire.tell("listed", stories=umpire.state.stories)


def load(umpire: StoryUmpire) -> None:
    """Loading the same file every evening must not take back what was played since."""
    contents = msgspec.convert(umpire.args, Contents)
    source = zlib.crc32(msgspec.json.encode(contents, order="sorted"))
    unchanged = (story for story in umpire.state.stories if story.source == source)  # it may have a new title
    kept = next(unchanged, None) or umpire.state.titled(contents.title)
    if kept and kept.source == source:
        story = kept
        umpire.tell("unchanged", story=story)
    else:
        story = kept or umpire.state.blank_story()
        progress = contents.progress or story.progress
        story = replace(story, title=contents.title, scroll=contents.scroll, progress=progress, source=source)
        umpire.tell("reloaded" if kept else "loaded", story=story)
    if story != umpire.state.story:
        umpire.switch_to(story)
