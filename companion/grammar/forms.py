"""A call read backwards: which slots it takes, and which words give it with certain values."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, TypeAlias

from companion.grammar.graph import FREE, Arc, WordGraph
from companion.grammar.source import Phrase
from companion.inputs import Command

Values: TypeAlias = dict[str | int, list[str]]
"""The wordings of each value of a slot. Free text has the one value `FREE`."""


@dataclass(frozen=True, eq=False)
class Form:
    call: str
    phrase: Phrase
    slots: Mapping[str, Values]
    """The name of one that takes a list ends in `+`."""
    asks: Mapping[str, str]
    graph: WordGraph
    starts: tuple[int, ...]
    """The first node of each template."""

    @cached_property
    def shapes(self) -> frozenset[frozenset[str]]:
        """Each set of slots that some sentence fills."""

        @cache
        def onward(node: int) -> frozenset[frozenset[str]]:
            found = {frozenset[str]()} if node in self.graph.calls else set()
            for slot, target in {(arc.slot, arc.target) for arc in self._arcs(node)}:
                found |= {shape | {slot.rstrip("+")} for shape in onward(target)} if slot else onward(target)
            return frozenset(found)

        return frozenset(shape for start in self.starts for shape in onward(start))

    @property
    def takes_text(self) -> bool:
        return any(FREE in values for values in self.slots.values())

    def command(self, args: Mapping[str, Any]) -> Command | None:
        """The command with the shortest words that give just these values, or None if no words do."""

        @cache
        def onward(node: int, left: tuple[tuple[str, Any], ...], plural: bool | None = None) -> tuple[str, ...] | None:
            ways: list[tuple[str, ...]] = [()] if node in self.graph.calls and not left else []
            for arc in self._arcs(node):
                rest, written = left, arc.written
                if arc.slot:
                    at = next((at for at, (slot, _) in enumerate(left) if slot == arc.slot.rstrip("+")), None)
                    if at is None or (arc.word != FREE and arc.value != left[at][1]):
                        continue
                    rest, written = left[:at] + left[at + 1 :], str(left[at][1]) if arc.word == FREE else written
                if (
                    way := onward(arc.target, rest, arc.value != 1 if isinstance(arc.value, int) else None)
                ) is not None:
                    ways.append((written, *way))
            # Of two as short, the one that agrees with its number: "one star", but "two stars".
            return min(ways, key=lambda way: (len(way), plural == ("".join(way[:1])[-1:] != "s")), default=None)

        wanted = tuple(
            (slot, each) for slot, value in args.items() for each in (value if isinstance(value, list) else [value])
        )
        ways = [way for start in self.starts if (way := onward(start, wanted)) is not None]
        shortest = min(ways, key=len, default=None)
        return None if shortest is None else Command(self.call, dict(args), " ".join(filter(None, shortest)))

    def _arcs(self, node: int) -> list[Arc]:
        """Those in proper spellings, less the loop of free text."""
        return [arc for arc in self.graph.arcs[node] if not arc.alike and (arc.slot or arc.word != FREE)]
