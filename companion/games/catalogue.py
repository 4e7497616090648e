"""A game's wording as data: its `wording.yaml`, in which each sentence is a Jinja template."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, Literal

import jinja2
from msgspec import Struct

from companion import words
from companion.cues import Ask, Cue, Say, Talk, Tone
from companion.games.happening import Asked, Happening

_FILTERS = (words.counted, words.duration, words.listed, words.number, words.sentence, words.signed)


class Line(Struct, frozen=True, forbid_unknown_fields=True):
    """A tone, then a statement or a question. A template that comes out empty says nothing."""

    tone: str = ""
    """The name of a `Tone`, in lower case."""
    say: str = ""
    talk: Literal["quiet", "normal", "talkative"] = "quiet"
    urgent: bool = False
    ask: str = ""
    answered_by: tuple[str, ...] = ()
    """The calls that answer `ask`, besides a yes or a no."""
    lasting: bool = False
    """Shouts leave the question open."""


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of a `wording.yaml`."""

    report: str = ""
    greeting: str = "Ask me for help to hear what I can do."
    help: str = ""
    happenings: dict[str, str | Line | list[Line]] = {}
    answers: dict[str, str] = {}
    """To questions about play, by topic. Each template gets the table's `view`, and what the question is `about`."""
    terms: dict[str, Any] = {}
    """Tables that any template may look words up in."""
    panel: dict[str, str] = {}
    keys: dict[str, str] = {}

    def lines(self, happening: str) -> list[Line]:
        entry = self.happenings[happening]
        return entry if isinstance(entry, list) else [Line(say=entry) if isinstance(entry, str) else entry]


class Catalogue:
    """Turns happenings and views into words."""

    def __init__(self, wording: Wording, filters: Mapping[str, Callable[..., Any]]) -> None:
        self.wording = wording
        self.jinja = jinja2.Environment(undefined=jinja2.StrictUndefined)
        self.jinja.filters.update({each.__name__: each for each in _FILTERS}, **filters)
        self.jinja.filters.update(term=lambda key, table: table[key], capital=lambda text: words.sentence(text, ""))
        self.jinja.globals.update(wording.terms)
        self._compile = cache(self.jinja.from_string)

    def render(self, template: str, /, **values: object) -> str:
        """Spaces are tidied, so that a template can run over several lines and leave out sentences."""
        return " ".join(self._compile(template).render(values).split())

    def cues(self, happening: object) -> Iterator[Cue]:
        told, yes = (happening.question, happening.yes) if isinstance(happening, Asked) else (happening, None)
        name, details = (told.name, told.details) if isinstance(told, Happening) else (str(told), {})
        for line in self.wording.lines(name):
            if line.tone:
                yield Tone[self.render(line.tone, **details).upper()]
            if text := self.render(line.say, **details):
                yield Say(text, Talk[line.talk.upper()], line.urgent)
            if line.ask:
                yield Ask(self.render(line.ask, **details), line.answered_by, yes, lasting=line.lasting)

    def fixed_sentences(self) -> list[str]:
        lines = (line for name in self.wording.happenings for line in self.wording.lines(name))
        return [text for line in lines for text in (line.say, line.ask) if text and "{" not in text]
