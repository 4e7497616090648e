"""The printable card: one page for each game, of what to say and what the buttons and lights mean."""

from collections.abc import Mapping
from pathlib import Path

from jinja2 import Template

from companion.appliance.phrasebook import phrasebook
from companion.games.game import AnyGame
from companion.grammar import Phrase
from companion.table.buttons import MEANINGS

STATUS_LIGHT = {"The status light": "swelling: starting. Steady: listening. Blips: muted. Three flashes: a fault"}


def cards(games: Mapping[str, AnyGame]) -> str:
    """A self-contained HTML page."""
    template: Template = Template(
        Path(__file__).with_suffix(".html.jinja").read_text("utf-8"), autoescape=True, trim_blocks=True
    )
    return template.render(cards={game.title: _sections(name, game) for name, game in games.items()})


def _sections(name: str, game: AnyGame) -> dict[str, list[tuple[str, str]]]:
    book = phrasebook(name, game)
    return {
        "first": [(book.spoken(call, each.examples[0]), each.help) for call, each in book.first.items()],
        "shouts": [
            (" ".join(each.examples), each.help) for call, each in book.shouts.items() if call not in book.first
        ],
        "commands": _spoken(book.commands, {*book.first}),
        "common": _spoken(book.common, {*book.first, *book.commands}),
        "panel": [*{**game.panel, **MEANINGS, **STATUS_LIGHT}.items()],
    }


def _spoken(phrases: Mapping[str, Phrase], shown: set[str]) -> list[tuple[str, str]]:
    left = (phrase for call, phrase in phrases.items() if call not in shown)
    return [(phrase.examples[0], phrase.help) for phrase in left if phrase.card and not phrase.typed]
