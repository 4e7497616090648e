"""Splits a request that holds several orders, or one order beside a remark."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise, permutations

from companion.grammar.figures import numbers_in
from companion.understanding.matching import Match, Matcher
from companion.understanding.meanings import Meaning, Order, Query
from companion.understanding.quantities import NUMBER, Mention
from companion.understanding.sentence import Sentence, tidy

SCORE_TO_SPLIT = 0.55
"""What each of several orders in one request must score. Lower obeys more of them, and more halves of remarks."""

_MOST_CLAUSES = 5
_JOINS = frozenset(["and", "then", "also", "but", "because", "so"])


def by_clause(whole: Match, matcher: Matcher) -> list[Meaning]:
    """The meaning of each clause, if that accounts for more than the whole sentence's does."""
    sentence = whole.sentence
    edges = [0, *_seams(sentence, matcher), len(sentence.words)]
    if (
        (whole.clear and _JOINS.isdisjoint(sentence.words))
        or len(edges) > _MOST_CLAUSES + 1
        or _corrects_itself(sentence)
    ):
        return [whole.meaning]

    @cache
    def part(start: int, end: int) -> Match:
        stop = sentence.tokens[end].start if end < len(sentence.tokens) else None
        return matcher.match(tidy(sentence.text[sentence.tokens[start].start : stop]))

    splits = [[part(*span) for span in split] for split in _splits(edges)]
    for parts in (_for_each_listed(sentence, matcher), *splits):
        if parts and all(each.clear and each.score > max(whole.score * whole.clear, SCORE_TO_SPLIT) for each in parts):
            # One order may be said twice, as in "that was a mistake, undo it".
            return list({repr(getattr(each.meaning, "command", each.meaning)): each.meaning for each in parts}.values())
    halves = (pair for parts in splits if len(parts) == 2 for pair in permutations(parts))
    # A remark beside an order has no number: in "two are asleep, roll them" it is a part of the order.
    clear = [half for half, other in halves if half.clear and not numbers_in(other.sentence.text)]
    if not clear or isinstance(whole.meaning, Query) or getattr(whole.meaning, "command", None):
        return [whole.meaning]
    best = max(clear, key=lambda each: each.score)
    if best.candidates[0].answers or not isinstance(best.meaning, Order):
        return [best.meaning]
    hedged = matcher.known.hedges(sentence, best.meaning.call) - best.candidates[0].usage.hedges or sentence.trails_off
    return [whole.meaning if hedged else replace(best.meaning, sure=False)]


def _corrects_itself(sentence: Sentence) -> bool:
    """As in "roll a d6, no, a d8", which is not two rolls."""
    return not {"no", "sorry", "mean", "rather", "instead", "or"}.isdisjoint(sentence.words[1:])


def _for_each_listed(sentence: Sentence, matcher: Matcher) -> list[Match]:
    """One order for each item of a list, as in "sting turmoil and shame"."""
    words, mentions = sentence.words, matcher.known.mentions(sentence, "")
    counts = {at + 1: at for at, word in enumerate(words) if word in ("a", "an", "the")}
    counts |= {each.end: each.start for each in mentions if each.kind == NUMBER}
    run: list[Mention] = []
    for each in (replace(each, start=counts.get(each.start, each.start)) for each in mentions if each.kind != NUMBER):
        if run and each.kind == run[-1].kind and words[run[-1].end : each.start] in ((), ("and",)):
            run.append(each)
        elif len(run) < 2:
            run = [each]
    if not 1 < len(run) <= _MOST_CLAUSES or "and" not in words[run[0].end : run[-1].start]:
        return []
    parts = [matcher.match(sentence.with_text(run[0].start, run[-1].end, sentence.quote(e.start, e.end))) for e in run]
    return parts if len({each.candidates[0].intent for each in parts}) == 1 else []


def _seams(sentence: Sentence, matcher: Matcher) -> list[int]:
    """Where a second clause could begin: after punctuation, at a conjunction, or at a name that follows a number."""
    words, mentions = sentence.words, matcher.known.mentions(sentence)
    seams = {*sentence.breaks, *(at for at, word in enumerate(words) if word in _JOINS)}
    for before, each in pairwise(mentions):
        if before.kind == NUMBER and each.kind == NUMBER and {*words[before.end : each.start]} <= {"and", "a"}:
            seams -= {*range(before.end, each.end)}
        elif before.kind == NUMBER and before.end == each.start and each.kind in matcher.known.wordings.people:
            seams.add(each.start)
    within = {at for each in mentions for at in each.span[1:]}
    return sorted(at for at in seams - within if at and words[at - 1] not in _JOINS)


def _splits(edges: Sequence[int]) -> Iterator[list[tuple[int, int]]]:
    """Each way to cut a request at one or more of its seams."""
    for at in range(1, len(edges) - 1):
        yield [(edges[0], edges[at]), (edges[at], edges[-1])]
        yield from ([(edges[0], edges[at]), *rest] for rest in _splits(edges[at:]))
