"""A set of sentences as a graph of words."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from companion.inputs import Command

FREE = "*"
"""The word of an arc that takes any word: part of a free-text slot."""
FIGURE = "#"
"""The word of an arc that takes any number, once that has been put in figures."""
_MOST_DIGITS = 12


class Arc(NamedTuple):
    word: str
    target: int
    written: str = ""
    """What this arc adds to the command's text. In a run of arcs for one name or spelling, the first has it all."""
    slot: str | None = None
    value: str | int | None = None
    alike: bool = False
    """It is part of a sound-alike spelling."""


@dataclass
class WordGraph:
    """Each path from `start` to a node in `calls` is a sentence. Only free text loops."""

    arcs: list[list[Arc]] = field(default_factory=list)
    """The arcs that leave each node."""
    calls: dict[int, str] = field(default_factory=dict)
    """The call of a sentence that ends at a node."""
    start: int = 0

    def add_node(self, arcs: Sequence[Arc] = (), call: str | None = None) -> int:
        self.arcs.append(list(arcs))
        if call is not None:
            self.calls[len(self.arcs) - 1] = call
        return len(self.arcs) - 1

    def match(self, words: Sequence[str], quote: Callable[[int, int], str] | None = None) -> Command | None:
        """The command that exactly these words give. `quote(first, last)` gives free text as it was typed."""
        whole = [path for node, path in self._walk(words).items() if node in self.calls]
        return self.command(min(whole, key=_freedom), words, quote) if whole else None

    def can_go_on(self, words: Sequence[str]) -> bool:
        """Whether some longer sentence begins with these words."""
        return any(self.arcs[node] for node in self._walk(words))

    def can_change(self, words: Sequence[str]) -> bool:
        """Whether more words could make a command of these, or another one. The "that" of "undo that" cannot."""
        nodes = self._walk(words)
        calls = {self.calls[node] for node in nodes if node in self.calls}
        return any(
            arc.slot or arc.word == FREE or (arc.target in self.calls and {self.calls[arc.target]} != calls)
            for arc in self.reachable_arcs(nodes)
        )

    def command(
        self, path: Sequence[Arc], words: Sequence[str], quote: Callable[[int, int], str] | None = None
    ) -> Command:
        """The command of a whole path, which has one arc for each word."""
        args: dict[str, Any] = {}
        text = []
        for index, arc in enumerate(path):
            written, value = arc.written, arc.value
            if arc.word == FREE and arc.slot:
                last = index
                while last + 1 < len(path) and path[last + 1].word == FREE and not path[last + 1].slot:
                    last += 1
                written = value = quote(index, last) if quote else " ".join(words[index : last + 1])
            elif arc.word == FIGURE:
                written, value = words[index], int(words[index][:_MOST_DIGITS])
            if arc.slot and arc.slot.endswith("+"):
                args.setdefault(arc.slot[:-1], []).append(value)
            elif arc.slot:
                args[arc.slot] = value
            text.append(written)
        return Command(self.calls[path[-1].target], args, " ".join(filter(None, text)))

    def reachable_arcs(self, nodes: Iterable[int] | None = None) -> Iterator[Arc]:
        waiting = [self.start] if nodes is None else list(nodes)
        seen = set(waiting)
        while waiting:
            for arc in self.arcs[waiting.pop()]:
                yield arc
                if arc.target not in seen:
                    seen.add(arc.target)
                    waiting.append(arc.target)

    def sample(self, rng: random.Random, node: int | None = None) -> list[Arc]:
        """A random path to a sentence's end, in proper spellings."""
        path: list[Arc] = []
        here = self.start if node is None else node
        while True:
            onward = [arc for arc in self.arcs[here] if not arc.alike]
            if not onward or (path and here in self.calls and rng.random() < 0.5):
                return path
            path.append(rng.choice(onward))
            here = path[-1].target

    def _walk(self, words: Sequence[str]) -> dict[int, tuple[Arc, ...]]:
        paths: dict[int, tuple[Arc, ...]] = {self.start: ()}
        for word in words:
            onward: dict[int, tuple[Arc, ...]] = {}
            for node, path in paths.items():
                for arc in self.arcs[node]:
                    if arc.word in (word, FREE) or (arc.word == FIGURE and word.isdecimal()):
                        longer = (*path, arc)
                        onward[arc.target] = min(onward.get(arc.target, longer), longer, key=_freedom)
            paths = onward
        return paths


def _freedom(path: Sequence[Arc]) -> list[bool]:
    """The least free reading wins, word by word: what a line begins with decides, whatever its free text holds."""
    return [arc.word == FREE for arc in path]
