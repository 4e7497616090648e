"""The printable card: one page for each game, of what to say and what the buttons and lights mean."""

from collections.abc import Iterable, Mapping
from html import escape

from companion.appliance.phrasebook import phrasebook
from companion.games.game import AnyGame
from companion.grammar import Phrase
from companion.table.buttons import MEANINGS

STATUS_LIGHT = {"The status light": "swelling: starting. Steady: listening. Blips: muted. Three flashes: a fault"}

# The card is as wide as A4 and as tall as Letter allow, so it fits both.
_STYLE = """
@page { margin: 11mm }
* { box-sizing: border-box; margin: 0 }
body { font: 9pt/1.22 "Helvetica Neue", Arial, "Liberation Sans", sans-serif; color: #111 }
article { max-width: 188mm; margin: auto; break-inside: avoid }
article + article { break-before: page }
header { display: flex; justify-content: space-between; align-items: baseline; border-bottom: 2pt solid }
h1 { font-size: 2.2em }
h2 { margin: .9em 0 .35em; font-size: 1.2em; color: #a3161a }
h2 small { margin-left: .5em; font-size: .8em; font-weight: normal; color: #444 }
dl { columns: 2; column-gap: 6mm }
dl div { padding: .14em 0 .14em 1em; text-indent: -1em; border-top: .4pt solid #ccc; break-inside: avoid }
dt, dd { display: inline }
dt { margin-right: .6em; font-weight: bold }
dd { color: #333 }
.first dt, .shouts dt { font-size: 1.2em }
@media screen { article { margin: 11mm auto; padding: 0 4mm } }
"""


def cards(games: Mapping[str, AnyGame]) -> str:
    """A self-contained HTML page."""
    title = ", ".join(game.title for game in games.values())
    return (
        f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>Sensei: {escape(title)}</title>\n'
        f"<style>{_STYLE}</style>\n{''.join(_card(name, game) for name, game in games.items())}</html>\n"
    )


def _card(name: str, game: AnyGame) -> str:
    book = phrasebook(name, game)
    first = [(book.spoken(call, phrase.examples[0]), phrase.help) for call, phrase in book.first.items()]
    shouts = [
        (" ".join(phrase.examples), phrase.help) for call, phrase in book.shouts.items() if call not in book.first
    ]
    named = 'begin with "Sensei, ..."'
    sections = (
        _section("first", "Start with these", "", first),
        _section("shouts", "More shouts", "these stand alone", shouts),
        _section("commands", "More commands", named, _spoken(book.commands, {*book.first})),
        _section("commands", "In every game", named, _spoken(book.common, {*book.first, *book.commands})),
        _section("panel", "Buttons and lights", "", {**game.panel, **MEANINGS, **STATUS_LIGHT}.items()),
    )
    head = f"<header><h1>{escape(game.title)}</h1><p>Misheard? Say <b>“Sensei, undo”</b>.</p></header>"
    return f"<article>\n{head}\n{''.join(sections)}</article>\n"


def _spoken(phrases: Mapping[str, Phrase], shown: set[str]) -> list[tuple[str, str]]:
    left = (phrase for call, phrase in phrases.items() if call not in shown)
    return [(phrase.examples[0], phrase.help) for phrase in left if phrase.card and not phrase.typed]


def _section(kind: str, title: str, hint: str, rows: Iterable[tuple[str, str]]) -> str:
    items = "".join(f"<div><dt>{escape(term)}</dt><dd>{escape(meaning)}</dd></div>\n" for term, meaning in rows)
    return f'<h2>{title}<small>{escape(hint)}</small></h2>\n<dl class="{kind}">\n{items}</dl>\n' if items else ""
