"""Two orders in a breath, or one beside a remark, are clearer apart than together."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from companion.understanding.guessing import Guess, Guesser
from companion.understanding.hedges import hedges
from companion.understanding.meanings import Dropped, Order
from companion.understanding.quantities import NUMBER, Mention
from companion.understanding.tidying import Words

Span = tuple[int, int]

_MOST_CLAUSES = 5
_PLAINLY = 0.6
"""The least score of each of two orders with only a comma between. "That is wrong, ..." does not begin with an undo."""


def by_clause(words: Words, whole: Guess, guesser: Guesser) -> list[Guess]:
    if not whole.clear and (each := _for_each_listed(words, guesser)):
        return each
    seams = _seams(words, guesser)
    if not 0 < len(seams) < _MOST_CLAUSES or isinstance(whole.meaning, Dropped):
        return [whole]
    edges = [0, *seams, len(words.tokens)]
    parts = {span: guesser.guess(words.part(*span)) for span in combinations(edges, 2) if span != (0, edges[-1])}
    ways = []
    for split in _splits(edges):
        guesses = [parts[span] for span in split]
        joined = all(words.joins_at(at) for at, _ in split[1:])
        least = 0.0 if joined else max(_PLAINLY, whole.score * whole.clear)
        like_whole = [each.call == whole.call for each in guesses]
        as_one = whole.clear and whole.call and (all(like_whole) if joined else any(like_whole))
        if all(each.clear and each.score > least for each in guesses) and _are_distinct(guesses) and not as_one:
            ways.append(guesses)
    if ways:
        return max(ways, key=lambda guesses: min(each.score for each in guesses))
    return [whole if whole.clear else _clearest(words, whole, parts, guesser)]


def _for_each_listed(words: Words, guesser: Guesser) -> list[Guess]:
    """One order for each of a list, as in "sting turmoil and shame". Empty if it is not like that."""
    run: list[Mention] = []
    for each in (each for each in guesser.lexicon.mentions(words.said, "") if each.kind != NUMBER):
        if run and each.kind == run[-1].kind and words.said[run[-1].end : each.start] in ((), ("and",), ("and", "the")):
            run.append(each)
        elif len(run) < 2:
            run = [each]
    if not 1 < len(run) <= _MOST_CLAUSES or "and" not in words.said[run[0].end : run[-1].start]:
        return []
    before, after = words.tokens[: run[0].start], words.tokens[run[-1].end :]
    guesses = [guesser.guess(replace(words, tokens=before + words.tokens[e.start : e.end] + after)) for e in run]
    alike = all(each.clear and each.call and each.call == guesses[0].call for each in guesses)
    return guesses if alike and _are_distinct(guesses) else []


def _seams(words: Words, guesser: Guesser) -> list[int]:
    """No clause begins inside a value, or is one value alone, like the end of "Red learns Speed and Blade"."""
    mentions = guesser.lexicon.mentions(words.said)
    within = {at for each in mentions for at in range(each.start + 1, each.end)}
    lone = {each.start - 1 for each in mentions if each.end == len(words.said)}
    return [at for at in words.seams() if at not in within and not (at in lone and words.joins_at(at))]


def _clearest(words: Words, whole: Guess, parts: dict[Span, Guess], guesser: Guesser) -> Guess:
    """The one clear part of an unclear whole. It is only offered if the rest might change it."""
    clear = [span for span, each in parts.items() if each.clear]
    if not clear:
        return whole
    start, end = max(clear, key=lambda span: parts[span].score)
    part, lexicon = parts[start, end], guesser.lexicon
    if not isinstance(part.meaning, Order):
        return part
    call, before, after = part.meaning.command.call, words.said[:start], words.said[end:]
    more = any(any(lexicon.readings(each, call)) for each in lexicon.mentions(before + after, call))
    if more and whole.call == call:
        return whole
    rest = filter(None, (parts.get((0, start)), parts.get((end, len(words.tokens)))))
    asides = all(each.call == call or not each.clear for each in rest)
    harmless = guesser.situation.grammar.forms[call].phrase.kind == "question"
    sure = harmless or (asides and not (more or hedges(before) or hedges(after)))
    return replace(part, meaning=replace(part.meaning, sure=sure))


def _are_distinct(guesses: list[Guess]) -> bool:
    """One order may be said twice, as in "that was a mistake, undo it"."""
    said = [each.meaning.command.text if isinstance(each.meaning, Order) else repr(each.meaning) for each in guesses]
    return len(set(said)) == len(said)


def _splits(edges: Sequence[int]) -> Iterator[list[Span]]:
    """Each way to cut a request at one or more of its seams."""
    for at in range(1, len(edges) - 1):
        yield [(edges[0], edges[at]), (edges[at], edges[-1])]
        yield from ([(edges[0], edges[at]), *rest] for rest in _splits(edges[at:]))
