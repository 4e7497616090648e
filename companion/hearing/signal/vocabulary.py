"""The phrase lists that the decoders are given, made from a game's grammar."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace

from companion.errors import UserError
from companion.grammar import FREE, Arc, Grammar, WordGraph

Knows = Callable[[str], bool]
Words = tuple[str, ...]

# One spelling for each sound, so that a near word is never the same word spelled another way.
_ONSETS = "b bl br c ch cl cr d dr f fl fr g gl gr h j l m n p pl pr r s sh sl sp st t th tr v w".split()  # noqa: SIM905
_CODAS = "ch d f g k l ld m n nd nt p sh st t th".split()  # noqa: SIM905
_ONE_SYLLABLE = re.compile(r"([^aeiou]*)([aeiou]+)([^aeiou]*)(e?)")
_VOWELS = ("a", "e", "i", "o", "u", "ai", "ee", "oo")
_SPELLED_TOO = {"ea": "ee", "ee": "ea", "oa": "o", "ou": "ow", "oi": "oy"}
_LEAD_INS = ("yes", "no", "the", "in", "a", "sit", "who's")


def near_phrases(shout: Words, knows: Knows) -> set[Words]:
    """What differs from a shout in one sound, like "joint", or in one word, like "yes front" and "blue frog"."""
    if len(shout) > 1:
        led_in = {(word, *shout[1:]) for word in _LEAD_INS if knows(word)}
        return (led_in | {(*shout[:-1], *last) for last in near_phrases(shout[-1:], knows)}) - {shout}
    if not (parts := _ONE_SYLLABLE.fullmatch(shout[0])):
        return set()
    onset, vowel, coda, silent = parts.groups()
    others = [other for other in _ONSETS if other != onset.replace("k", "c").replace("wr", "r")]
    words = {other + each + coda + silent for other in others for each in (vowel, _SPELLED_TOO.get(vowel, vowel))}
    words |= {onset + other + coda + silent for other in _VOWELS if other != _SPELLED_TOO.get(vowel)}
    if coda and not silent:
        words |= {onset + vowel + other for other in _CODAS if other not in coda}  # a shout often loses its end
    return {(word,) for word in words - {shout[0]} if knows(word)}


def sentences(graph: WordGraph, node: int | None = None) -> Iterator[Words]:
    """Every sentence of a graph without free text."""
    here = graph.start if node is None else node
    if here in graph.calls:
        yield ()
    for arc in graph.arcs[here]:
        if arc.word != FREE:
            yield from ((arc.word, *rest) for rest in sentences(graph, arc.target))


def covering_sentences(graph: WordGraph) -> list[Words]:
    """Few sentences that between them hold every pair of neighbouring words, which is all that Vosk learns."""
    endings = _shortest_endings(graph)
    covered: set[tuple[str, str]] = set()
    found = []
    seen = set()
    waiting: deque[tuple[Words, int]] = deque([((), graph.start)])
    while waiting:
        before, node = waiting.popleft()
        onward = [(*before, arc.word, *endings[arc.target]) for arc in graph.arcs[node]]
        for sentence in [before] * (node in graph.calls) + onward:
            pairs = set(zip(("", *sentence), (*sentence, ""), strict=True))
            if not pairs <= covered:
                covered |= pairs
                found.append(sentence)
        for arc in graph.arcs[node]:
            if (arc.word, arc.target) not in seen:
                seen.add((arc.word, arc.target))
                waiting.append(((*before, arc.word), arc.target))
    return found


def _shortest_endings(graph: WordGraph) -> dict[int, Words]:
    """For each node from which a sentence can be finished, the fewest words that do it."""
    into: dict[int, list[tuple[int, str]]] = {}
    for node, arcs in enumerate(graph.arcs):
        for arc in arcs:
            into.setdefault(arc.target, []).append((node, arc.word))
    endings: dict[int, Words] = dict.fromkeys(graph.calls, ())
    waiting = deque(endings)
    while waiting:
        node = waiting.popleft()
        for source, word in into.get(node, ()):
            if source not in endings:
                endings[source] = (word, *endings[node])
                waiting.append(source)
    return endings


def hearable(grammar: Grammar, knows: Knows) -> tuple[Grammar, list[str]]:
    """The grammar without the words that the model lacks, and those of the table's own that are lost by it."""
    shouts, lost_shouts = _prune(grammar.shouts, knows)
    commands, lost_commands = _prune(grammar.commands, knows)
    lost = sorted(lost_shouts | lost_commands)
    if bundled := [word for word in lost if word not in grammar.table_words]:
        place = max(grammar.locate(bundled[0]), grammar.locate(bundled[0].title()), key=lambda at: ", line " in at)
        raise UserError(
            f'{place}: the speech model does not know "{bundled[0]}". '
            f"Spell it with words that it knows in {grammar.files[-1]}."
        )
    return replace(grammar, shouts=shouts, commands=commands), lost


def _prune(graph: WordGraph, knows: Knows) -> tuple[WordGraph, set[str]]:
    unknown = {word for word in {arc.word for arc in graph.reachable_arcs()} if word != FREE and not knows(word)}
    known = replace(graph, arcs=[[arc for arc in arcs if arc.word not in unknown] for arcs in graph.arcs])
    endings = _shortest_endings(known)
    pruned = replace(graph, arcs=[[arc for arc in arcs if arc.target in endings] for arcs in known.arcs])
    lost = {
        arc.word
        for arcs, siblings in zip(graph.arcs, known.arcs, strict=True)
        for arc in arcs
        if arc.word in unknown and not arc.alike and not any(_stands_in(other, arc, known) for other in siblings)
    }
    return pruned, lost


def _stands_in(other: Arc, arc: Arc, known: WordGraph) -> bool:
    """Whether `other` begins a sound-alike spelling of `arc` that is known to its last word."""
    if not other.alike or other.written != arc.written:
        return False
    while other.target != arc.target:
        onward = known.arcs[other.target]
        if len(onward) != 1 or not onward[0].alike:
            return False
        other = onward[0]
    return True
