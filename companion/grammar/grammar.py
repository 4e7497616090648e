"""One game's phrases, joined with those of every game."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from companion.disk import paths
from companion.errors import UserError
from companion.grammar.compiler import Compiler, TemplateError
from companion.grammar.figures import in_figures
from companion.grammar.forms import Form
from companion.grammar.graph import WordGraph
from companion.grammar.source import Phrase, common_files, locate, read_common, read_grammar, read_sounds
from companion.inputs import Command
from companion.words import Token, tokens, words

NAME = "sensei"
MAX_WORDS = 120
"""A longer line is a story, not a command."""
_PLURALS = {"second": "seconds", "minute": "minutes", "hour": "hours"}
"""A typed "add 5 minute" is clear enough, though hearing must not listen for it."""


@dataclass(frozen=True, eq=False)
class Grammar:
    shouts: WordGraph
    commands: WordGraph
    """What may follow the name."""
    typed: WordGraph
    """The commands that are never spoken."""
    shout_phrases: Mapping[str, Phrase]
    game_phrases: Mapping[str, Phrase]
    common_phrases: Mapping[str, Phrase]
    table_words: frozenset[str]
    """The words that came from open lists, and so perhaps from the players."""
    files: tuple[Path, ...]
    forms: Mapping[str, Form] = field(default_factory=dict)
    """By call. A common command that the game takes over has the sentences of both."""
    doubts: frozenset[str] = frozenset()
    first: tuple[str, ...] = ()
    """The calls most worth saying."""
    shouted_lists: frozenset[str] = frozenset()
    """The open lists that shouts are made from."""
    compiler: Callable[..., Compiler] = field(kw_only=True)
    """Makes a compiler with this grammar's lists and rules. It must pickle, since hearing is another process."""

    @cached_property
    def _loose(self) -> WordGraph:
        """The `also` templates, in figures. Hearing and the shouts never need it, so it is built late."""
        compiler, phrases = self.compiler(figures=True), (*self.game_phrases.items(), *self.common_phrases.items())
        starts = [compiler.sentence(template, call) for call, phrase in phrases for template in phrase.also]
        compiler.graph.start = compiler.either(starts)
        return compiler.graph

    def read_command(self, text: str) -> tuple[Command | None, bool]:
        """The command that a typed line gives, and whether the line began with the name."""
        found = tokens(text)
        named = bool(found) and found[0].word == NAME
        found = found[named:]
        return _match(text, found, self.commands, self.typed), named

    def read_loosely(self, text: str) -> Command | None:
        """The command that one of the `also` templates gives. It may lack a slot."""
        found = [*in_figures(tokens(text))]
        return _match(text, found[1:] if found and found[0].word == NAME else found, self._loose)

    def read_shouts(self, text: str) -> list[Command]:
        """The shouts of a line such as "Point! Point!". One that ends in "!" may be followed by its explanation."""
        ends = [len(text), *(mark.start() for mark in re.finditer("!", text))]
        readings = (self._only_shouts(words(text[:end])) for end in sorted(ends, reverse=True))
        return next(filter(None, readings), [])

    def _only_shouts(self, left: list[str]) -> list[Command]:
        if len(left) > MAX_WORDS:
            return []
        shouts = []
        while left:
            longest = ((size, self.shouts.match(left[:size])) for size in range(len(left), 0, -1))
            size, shout = next(((size, shout) for size, shout in longest if shout), (0, None))
            if shout is None:
                return []
            shouts.append(shout)
            left = left[size:]
        return shouts

    def locate(self, word: str) -> str:
        """The file and line that bring a word in, for a message about it."""
        places = (locate(path, word) for path in self.files)
        return next((place for place in places if ", line " in place), str(self.files[0]))


def _match(text: str, found: Sequence[Token], *graphs: WordGraph) -> Command | None:
    if len(found) > MAX_WORDS:
        return None

    def quote(first: int, last: int) -> str:
        start = found[first - 1].end if first else found[first].start
        end = found[last + 1].start if last + 1 < len(found) else len(text)
        return text[start:end].strip().lstrip(",: ").rstrip(", " if end == len(text) else ",. ") or found[first].word

    said = [token.word for token in found]
    unowned = [word.removesuffix("'s") for word in said]  # "Blue's Secret" is "Blue Secret"
    readings = said, unowned, [_PLURALS.get(word, word) for word in said]
    return next(filter(None, (graph.match(reading, quote) for reading in readings for graph in graphs)), None)


def _with_names(values: Mapping[str, str | int], names: Mapping[str, str]) -> Mapping[str, str | int]:
    """A player's name is one more way to say their colour, unless the list has another use for it."""
    named = {name: colour for colour, name in names.items() if colour in values.values()}
    taken = [words(said) for said in values] if named else []
    return {**values, **{name: colour for name, colour in named.items() if words(name) not in taken}}


def build_grammar(
    game: str,
    vocabulary: Mapping[str, Mapping[str, str | int]],
    sounds: Mapping[str, Sequence[str]] | None = None,
    folder: Path | None = None,
    names: Mapping[str, str] | None = None,
) -> Grammar:
    """`vocabulary` fills the open lists, `sounds` adds sound-alike spellings, and `names` are by colour."""
    folder = folder or paths.bundled("grammars")
    own_path, sounds_path = folder / f"{game}.yaml", folder / "sounds.yaml"
    paths_in_order = own_path, *common_files(folder)  # the game wins a tie
    own, common = read_grammar(own_path), read_common(folder)
    lists: dict[str, Mapping[str, str | int]] = {name: vocabulary.get(name, {}) for name in (*common.open, *own.open)}
    table_words = frozenset(token.word for values in lists.values() for said in values for token in tokens(said))
    for name, values in {**common.lists, **own.lists}.items():
        lists[name] = values if isinstance(values, dict) else {said: said.lower() for said in values}
    if names:
        lists = {name: _with_names(values, names) for name, values in lists.items()}
        table_words |= {word for name in names.values() for word in words(name)}
    spellings = {**read_sounds(sounds_path), **(sounds or {})}

    forms: dict[str, Form] = {}
    asks = {**common.asks, **own.asks}
    new_compiler = partial(Compiler, lists, {**common.rules, **own.rules}, spellings)

    def graph(*sources: tuple[Path, Mapping[str, Phrase]]) -> WordGraph:
        compiler = new_compiler()
        starts: dict[str, list[int]] = {}
        in_order = []
        for path, phrases in sources:
            for call, template in ((call, template) for call, phrase in phrases.items() for template in phrase.say):
                try:
                    in_order.append(compiler.sentence(template, call))
                except TemplateError as error:
                    raise UserError(f'{locate(path, template)}: in "{template}", {error}') from None
                starts.setdefault(call, []).append(in_order[-1])
        compiler.graph.start = compiler.either(in_order)
        for call, nodes in starts.items():
            phrase = next(phrases[call] for _, phrases in sources if call in phrases)
            slots = dict(reversed(compiler.slots.get(call, {}).items()))
            forms[call] = Form(call, phrase, slots, asks, compiler.graph, tuple(nodes))
        return compiler.graph

    shouted = " ".join(template for phrase in own.shouts.values() for template in phrase.say)

    def commands(typed: bool) -> Iterator[tuple[Path, Mapping[str, Phrase]]]:
        for path in paths_in_order:
            yield path, {call: phrase for call, phrase in read_grammar(path).commands.items() if phrase.typed == typed}

    return Grammar(
        shouts=graph((own_path, own.shouts)),
        commands=graph(*commands(typed=False)),
        typed=graph(*commands(typed=True)),
        shout_phrases=own.shouts,
        game_phrases=own.commands,
        common_phrases=common.commands,
        table_words=table_words,
        files=(*paths_in_order, sounds_path),
        doubts=frozenset(own.doubts),
        forms=forms,
        first=(*own.first, *common.first),
        shouted_lists=frozenset(re.findall(r"\{(\w+)", shouted)) & {*own.open},
        compiler=new_compiler,
    )
