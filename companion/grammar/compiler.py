"""Sentence templates, parsed by hassil, into a word graph."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from hassil import expression as syntax
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError

from companion.errors import suggest
from companion.grammar.figures import in_figures
from companion.grammar.forms import Values
from companion.grammar.graph import FIGURE, FREE, Arc, WordGraph
from companion.words import number, tokens

FREE_TEXT = "text"
"""The list that takes any words."""
ANY_NUMBER = "number"
"""The list that takes any whole number. It works only in a graph that is compiled with `figures`."""


class _SpelledWord(NamedTuple):
    said: str
    written: str


# The same templates and names are compiled over and over, each time that a game's open lists change.
@lru_cache(maxsize=8192)
def _spelled_words(text: str, figures: bool = False) -> tuple[_SpelledWord, ...]:
    found = in_figures(tokens(text)) if figures else tokens(text)
    return tuple(
        _SpelledWord(word, text[start:end] if text[start:end].isalpha() else word) for word, start, end in found
    )


@lru_cache(maxsize=2048)
def _parse(template: str) -> syntax.Expression:
    if any(template.count(left) != template.count(right) for left, right in ("()", "[]", "{}", "<>")):
        raise TemplateError("its brackets do not pair up. Close each one.")
    try:
        return parse_sentence(template, keep_text=True).expression
    except ParseError:
        raise TemplateError("it cannot be parsed. Check its brackets and bars.") from None


@cache
def _numbers(first: int, last: int, step: int) -> Mapping[str, int]:
    return {number(value): value for value in range(first, last + 1, step)}


class TemplateError(Exception):
    """What is wrong with a template, and the cure."""


class Compiler:
    """Builds each template from its end backwards, so that the graph needs no empty arcs."""

    def __init__(
        self,
        lists: Mapping[str, Mapping[str, str | int]],
        rules: Mapping[str, str],
        sounds: Mapping[str, Sequence[str]],
        *,
        figures: bool = False,
    ) -> None:
        self._figures = figures
        self.graph = WordGraph()
        self._lists, self._rules, self._sounds = lists, rules, sounds
        self._open_rules: list[str] = []
        self._call = ""
        self._nodes: dict[tuple[_SpelledWord, int], int] = {}
        self.slots: dict[str, dict[str, Values]] = {}
        """By call, with the last slot of a sentence first."""

    def sentence(self, template: str, call: str) -> int:
        """The node at which the template's sentences start."""
        self._call = call
        start = self._build(_parse(template), self.graph.add_node(call=call))
        if start in self.graph.calls:
            raise TemplateError("every word of it is optional. Take one out of its brackets.")
        return start

    def either(self, nodes: Iterable[int]) -> int:
        """A node that goes wherever any of these goes."""
        nodes = list(nodes)
        call = next((self.graph.calls[node] for node in nodes if node in self.graph.calls), None)
        return self.graph.add_node(list(dict.fromkeys(arc for node in nodes for arc in self.graph.arcs[node])), call)

    def _build(self, part: syntax.Expression, then: int) -> int:
        if not self.graph.arcs[then] and then not in self.graph.calls:
            return then  # an empty open list lies ahead, so no sentence leads here
        match part:
            case syntax.TextChunk():
                return self._text(_spelled_words(part.original_text, self._figures), then)
            case syntax.Alternative():
                return self.either(self._build(item, then) for item in part.items)
            case syntax.Permutation():
                return self.either(self._in_order(order, then) for order in permutations(part.items))
            case syntax.Sequence():
                return self._in_order(part.items, then)
            case syntax.RuleReference():
                return self._rule(part.rule_name, then)
            case syntax.ListReference():
                return self._slot(part, then)
        raise TemplateError("it uses a form that is not supported. Use words, (a|b), [a], {list} and <rule>.")

    def _in_order(self, parts: Sequence[syntax.Expression], then: int) -> int:
        for part in reversed(parts):
            then = self._build(part, then)
        return then

    def _rule(self, name: str, then: int) -> int:
        if name not in self._rules:
            raise TemplateError(f"there is no rule <{name}>. {suggest(name, self._rules)}")
        if name in self._open_rules:
            raise TemplateError(f"the rule <{name}> uses itself. Write the repeats out.")
        self._open_rules.append(name)
        start = self._build(_parse(self._rules[name]), then)
        self._open_rules.pop()
        return start

    def _slot(self, part: syntax.ListReference, then: int) -> int:
        wordings = self.slots.setdefault(self._call, {}).setdefault(part.slot_name, {})
        if part.list_name == FREE_TEXT:
            wordings[FREE] = []
            more = self.either([then])
            self.graph.arcs[more].append(Arc(FREE, more))
            return self.graph.add_node([Arc(FREE, more, slot=part.slot_name)])
        if part.list_name == ANY_NUMBER and self._figures:
            return self.graph.add_node([Arc(FIGURE, then, slot=part.slot_name)])
        values: Mapping[str, str | int]
        if span := part.get_inline_range():
            values = _numbers(*span)
        elif part.list_name in self._lists:
            values = self._lists[part.list_name]
        else:
            raise TemplateError(f"there is no list {{{part.list_name}}}. {suggest(part.list_name, self._lists)}")
        arcs = []
        for said, value in values.items():
            if spoken := _spelled_words(said, self._figures):
                if said not in wordings.setdefault(value, []):
                    wordings[value].append(said)
                arcs += self._arcs(spoken[0], self._text(spoken[1:], then), part.slot_name, value)
        return self.graph.add_node(arcs)

    def _text(self, spoken: Sequence[_SpelledWord], then: int) -> int:
        for word in reversed(spoken):
            if (word, then) not in self._nodes:  # "twenty one" and "thirty one" share their ending
                self._nodes[word, then] = self.graph.add_node(self._arcs(word, then))
            then = self._nodes[word, then]
        return then

    def _arcs(
        self, word: _SpelledWord, then: int, slot: str | None = None, value: str | int | None = None
    ) -> list[Arc]:
        """For a word, and for each of its sound-alike spellings."""
        arcs = [Arc(word.said, then, word.written, slot, value)]
        for spelling in self._sounds.get(word.said, ()):
            first, *rest = (each.said for each in _spelled_words(spelling))
            onward = then
            for said in reversed(rest):
                onward = self.graph.add_node([Arc(said, onward, alike=True)])
            arcs.append(Arc(first, onward, word.written, slot, value, alike=True))
        return arcs
