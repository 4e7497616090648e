"""Sentence templates, parsed by hassil, into a word graph."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import permutations

from hassil import expression as syntax
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError

from companion.errors import suggest
from companion.grammar.figures import in_figures
from companion.grammar.forms import Values
from companion.grammar.graph import FIGURE, FREE, Arc, WordGraph
from companion.words import number, tokens, words

FREE_TEXT = "text"
"""The list that takes any words."""
ANY_NUMBER = "number"
"""The list that takes any whole number. It works only in a graph that is compiled with `figures`."""

# The same few templates and names are compiled over and over, each time that a game's open lists change.
_tokens = lru_cache(maxsize=4096)(tokens)


@lru_cache(maxsize=1024)
def _parse(template: str) -> syntax.Expression:
    return parse_sentence(template, keep_text=True).expression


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
        self.slots: dict[str, dict[str, Values]] = {}
        """By call, with the last slot of a sentence first."""

    def sentence(self, template: str, call: str) -> int:
        """The node at which the template's sentences start."""
        self._call = call
        start = self._template(template, self.graph.add_node(call=call))
        if start in self.graph.calls:
            raise TemplateError("every word of it is optional. Take one out of its brackets.")
        return start

    def either(self, nodes: Iterable[int]) -> int:
        """A node that goes wherever any of these goes."""
        nodes = list(nodes)
        call = next((self.graph.calls[node] for node in nodes if node in self.graph.calls), None)
        return self.graph.add_node(list(dict.fromkeys(arc for node in nodes for arc in self.graph.arcs[node])), call)

    def _template(self, template: str, then: int) -> int:
        if any(template.count(left) != template.count(right) for left, right in ("()", "[]", "{}", "<>")):
            raise TemplateError("its brackets do not pair up. Close each one.")
        try:
            return self._build(_parse(template), then)
        except ParseError:
            raise TemplateError("it cannot be parsed. Check its brackets and bars.") from None

    def _build(self, part: syntax.Expression, then: int) -> int:
        if not self.graph.arcs[then] and then not in self.graph.calls:
            return then  # an empty open list lies ahead, so no sentence leads here
        match part:
            case syntax.TextChunk():
                return self._text(part.original_text, then)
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
        start = self._template(self._rules[name], then)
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
            values = {number(value): value for value in range(span[0], span[1] + 1, span[2])}
        elif part.list_name in self._lists:
            values = self._lists[part.list_name]
        else:
            raise TemplateError(f"there is no list {{{part.list_name}}}. {suggest(part.list_name, self._lists)}")
        arcs = []
        for said, value in values.items():
            if _tokens(said):
                wordings[value] = list(dict.fromkeys((*wordings.get(value, ()), said)))
                first = self.graph.arcs[self._text(said, then)]
                arcs += [arc._replace(slot=part.slot_name, value=value) for arc in first]
        return self.graph.add_node(arcs)

    def _text(self, text: str, then: int) -> int:
        for token in reversed([*in_figures(_tokens(text))] if self._figures else _tokens(text)):
            typed = text[token.start : token.end]
            written = typed if typed.isalpha() else token.word
            arcs = [Arc(token.word, then, written)]
            for spelling in self._sounds.get(token.word, ()):
                first, *rest = words(spelling)
                onward = then
                for word in reversed(rest):
                    onward = self.graph.add_node([Arc(word, onward, alike=True)])
                arcs.append(Arc(first, onward, written, alike=True))
            then = self.graph.add_node(arcs)
        return then
