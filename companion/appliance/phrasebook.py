"""What one table can say in one game, for `companion phrases` and the card."""

from typing import NamedTuple

from msgspec.structs import replace

from companion.games.game import AnyGame, Opening
from companion.grammar import Grammar, Phrase, build_grammar
from companion.words import words


class Phrasebook(NamedTuple):
    """Each field maps the name of a call to its phrase."""

    first: dict[str, Phrase]
    """The few things most worth saying. They are in the other parts too."""
    shouts: dict[str, Phrase]
    commands: dict[str, Phrase]
    common: dict[str, Phrase]

    def spoken(self, call: str, example: str) -> str:
        return example if call in self.shouts else f"Sensei, {example}"


def phrasebook(name: str, game: AnyGame) -> Phrasebook:
    grammar = build_grammar(name, game.vocabulary(game.new(None, Opening())))
    shouts = {
        call: replace(phrase, examples=examples)
        for call, phrase in grammar.shout_phrases.items()
        if (examples := _shouts(grammar, call))
    }
    every = {**grammar.common_phrases, **grammar.game_phrases, **shouts}
    first = {call: every[call] for call in grammar.first}
    return Phrasebook(first, shouts, dict(grammar.game_phrases), dict(grammar.common_phrases))


def _shouts(grammar: Grammar, call: str) -> tuple[str, ...]:
    """A call whose words come from the settings is shown with those words, or left out if it has none."""
    wordings = (said for values in grammar.forms[call].slots.values() for ways in values.values() for said in ways)
    invented = tuple(f"{said}!" for said in wordings if {*words(said)} <= grammar.table_words)
    return invented or tuple(filter(grammar.read_shouts, grammar.shout_phrases[call].examples))
